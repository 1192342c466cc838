"""The words that read and write the fields of a mod's components."""

from dataclasses import replace
from typing import Any

from components.core.events import Changed
from components.core.geometry import Position
from game.mods.compiler import Scope
from game.mods.footprint import (
    Footprint,
    WritesField,
)
from game.mods.grammar import AllOf, FieldOf, together
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    Condition,
    ConditionShorthand,
    EffectNode,
    Value,
)
from game.mods.source import Node
from game.mods.syntax import (
    COMPARISON,
    TEXT,
    VALUE,
    Sampler,
    Syntax,
    each_key,
)
from systems.core.behaviours import Firing


class FieldCondition(ConditionShorthand):
    """The condition `field`."""

    syntax = Syntax(
        "field",
        "Each field has the value, or lies within the bounds.",
        ("field: {open: true}", "field: {count: {at_least: 2}}"),
        each_key(COMPARISON),
    )

    @staticmethod
    def parse(scope: Scope, node: Node) -> Condition:
        return AllOf(tuple(scope.comparison(scope.field(name), value) for name, value in node.entries()))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.pick([{sampler.number_field(): sampler.comparison()}, {sampler.flag_field(): True}])


class SetEffect(EffectNode):
    """The effect `set`, for one field."""

    syntax = Syntax(
        "set",
        "Give each field the value, held within its bounds.",
        ("set: {open: true}", "set: {count: momentum}"),
        each_key(VALUE),
    )

    field: FieldOf
    value: Value

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        fields = [(scope.field(name), value) for name, value in node.entries()]
        return together([cls(field, scope.value(value, field)) for field, value in fields])

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return {sampler.number_field(): sampler.value()}

    def apply(self, interpreter: AnyInterpreter, firing: Firing) -> None:
        _write(self.field, self.value.number(interpreter, firing), interpreter, firing)

    def footprint(self) -> Footprint:
        return _writes(self.field)

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("ASSIGN", then, a=self.field.instruction(code), b=self.value.instruction(code))


class AddEffect(EffectNode):
    """The effect `add`, for one field."""

    syntax = Syntax(
        "add", "Add to each field, held within its bounds.", ("add: {count: -1}",), each_key(VALUE)
    )

    field: FieldOf
    value: Value

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        fields = [(scope.field(name), value) for name, value in node.entries()]
        return together([cls(field, scope.value(value)) for field, value in fields])

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return {sampler.number_field(): sampler.value()}

    def apply(self, interpreter: AnyInterpreter, firing: Firing) -> None:
        total = self.field.number(interpreter, firing) + self.value.number(interpreter, firing)
        _write(self.field, total, interpreter, firing)

    def footprint(self) -> Footprint:
        return _writes(self.field)

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("ADD", then, a=self.field.instruction(code), b=self.value.instruction(code))


class ToggleEffect(EffectNode):
    """The effect `toggle`."""

    syntax = Syntax(
        "toggle", "Step a field to its next value, and from its last to its first.", ("toggle: open",), TEXT
    )

    field: FieldOf

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        return cls(scope.field(node))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.any_field()

    def apply(self, interpreter: AnyInterpreter, firing: Firing) -> None:
        bounds = interpreter.world.catalogue.component_types[self.field.component].fields[self.field.field]
        now = self.field.number(interpreter, firing)
        _write(self.field, bounds.low if now >= bounds.high else now + 1, interpreter, firing)

    def footprint(self) -> Footprint:
        return _writes(self.field)

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("TOGGLE", then, a=self.field.instruction(code))


def _writes(field: FieldOf) -> Footprint:
    return Footprint((WritesField(field.component, field.field, field.own),))


def _write(field: FieldOf, number: int, interpreter: AnyInterpreter, firing: Firing) -> None:
    if (entity := field.holder(interpreter, firing)) is None:
        return
    world = interpreter.world
    kind = world.catalogue.component_types[field.component]
    old = world.need(entity, kind.cls)
    new = replace(old, **{field.field: kind.fields[field.field].from_number(number)})
    if new != old:
        world.put(entity, new)
        before, after = (str(getattr(each, field.field)).lower() for each in (old, new))
        how = f"{kind.name}.{field.field} goes from {before} to {after}"
        world.emit(Changed(entity, world.need(entity, Position), how))
