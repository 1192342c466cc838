"""The words that read and write the fields of a mod's components, and the level's variables."""

from typing import Any

from game.mods.compiler import Scope
from game.mods.footprint import (
    Footprint,
)
from game.mods.grammar import AllOf, together
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    Condition,
    ConditionShorthand,
    EffectNode,
    StoredValue,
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
from systems.core.behaviours import BehaviourFiring


class FieldCondition(ConditionShorthand):
    """The condition `field`."""

    syntax = Syntax(
        "field",
        "Each field or variable has the value, or lies within the bounds.",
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
        "Give each field or variable the value, held within its bounds.",
        ("set: {open: true}", "set: {count: momentum}", "set: {count: count * 2 + 1}"),
        each_key(VALUE),
    )

    field: StoredValue
    value: Value

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        fields = [(scope.field(name), value) for name, value in node.entries()]
        return together([cls(field, scope.value(value, field)) for field, value in fields])

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return {sampler.number_field(): sampler.value()}

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        return self.field.write(self.value.number(interpreter, firing), interpreter, firing)

    def footprint(self) -> Footprint:
        return Footprint((self.field.change(),))

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("ASSIGN", then, a=self.field.instruction(code), b=self.value.instruction(code))


class AddEffect(EffectNode):
    """The effect `add`, for one field."""

    syntax = Syntax(
        "add",
        "Add to each field or variable, held within its bounds.",
        ("add: {count: -1}",),
        each_key(VALUE),
        mistaken=dict.fromkeys(
            ("subtract", "increment", "decrement", "increase", "decrease"), "write 'add: {count: -1}'"
        ),
    )

    field: StoredValue
    value: Value

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        fields = [(scope.field(name), value) for name, value in node.entries()]
        return together([cls(field, scope.value(value)) for field, value in fields])

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return {sampler.number_field(): sampler.value()}

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        total = self.field.number(interpreter, firing) + self.value.number(interpreter, firing)
        return self.field.write(total, interpreter, firing)

    def footprint(self) -> Footprint:
        return Footprint((self.field.change(),))

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("ADD", then, a=self.field.instruction(code), b=self.value.instruction(code))


class ToggleEffect(EffectNode):
    """The effect `toggle`."""

    syntax = Syntax(
        "toggle",
        "Step a field or variable to its next value, and from its last to its first.",
        ("toggle: open",),
        TEXT,
    )

    field: StoredValue

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        return cls(scope.field(node))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.any_field()

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        bounds = self.field.bounds(interpreter.world.catalogue.component_types)
        now = self.field.number(interpreter, firing)
        return self.field.write(bounds.low if now >= bounds.high else now + 1, interpreter, firing)

    def footprint(self) -> Footprint:
        return Footprint((self.field.change(),))

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("TOGGLE", then, a=self.field.instruction(code))
