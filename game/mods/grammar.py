"""The nodes that belong to no one word: numbers, fields, directions, comparisons, lists and `if`."""

import operator
from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar, Literal

from components.core.catalogue import ComponentType, FieldType
from components.core.events import Changed
from components.core.geometry import DIRECTIONS, Direction, Facing, Position
from game.mods.footprint import Change, Footprint, Implication, Reads, WritesField, WritesVariable
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    BehaviourNode,
    Condition,
    EffectNode,
    StoredValue,
    Value,
    instructions,
)
from systems.core.behaviours import BehaviourFiring

Relation = Literal["==", "!=", ">=", "<=", ">", "<"]

COMPARERS = {
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
}
# Why an effect did nothing.
NO_DIRECTION = "there is no heading here; name a direction such as forward, north or chosen"
NO_SUBJECT = "nothing that moves is in view"
NO_TARGET = "there is no such piece on this tile"
OFF_THE_BOARD = "that way leads off the board"


def unchanged(bounds: FieldType, number: int) -> str:
    """Why writing this number left a stored value as it was."""
    if number > bounds.high:
        return "it is at its highest already"
    return "it is at its lowest already" if number < bounds.low else "it has that value already"


class Bearing(BehaviourNode):
    """A direction, as quarter turns clockwise (anticlockwise if self is mirrored) from self's facing, or from
    the heading.
    """

    quarters: int
    from_heading: bool = False

    def direction(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> Direction | None:
        base = interpreter.heading(firing) if self.from_heading else firing.facing.direction
        return None if base is None else Facing(base, firing.facing.mirrored).towards(self.quarters)

    def footprint(self) -> Footprint:
        facing = Reads.NOTHING if self.from_heading else Reads.FACING
        return Footprint(reads=facing | Reads.HANDEDNESS if self.quarters % 2 else facing)

    def instruction(self, code: Assembler) -> int:
        return code.bearing(self.quarters, "FROM_HEADING" if self.from_heading else "FROM_FACING")


class CompassBearing(Bearing):
    """A direction that is north, east, south or west, whichever way self faces."""

    def direction(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> Direction | None:
        return DIRECTIONS[self.quarters]

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler) -> int:
        return code.bearing(self.quarters, "FROM_NORTH")


class ChosenBearing(Bearing):
    """The direction of the Action in hand, for as long as it resolves."""

    def direction(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> Direction | None:
        return interpreter.chosen

    def footprint(self) -> Footprint:
        return Footprint(reads=Reads.ACTION)

    def instruction(self, code: Assembler) -> int:
        return code.bearing(0, "FROM_ACTION")


class Constant(Value):
    """A number that is written out."""

    amount: int

    def number(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> int:
        return self.amount

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, sign: int = 1) -> int:
        return code.operand("CONSTANT", self.amount, sign)


class FieldOf(StoredValue):
    """A field of self if `own`; otherwise of the first with the component: the subject, then the layers here.

    Where there is no such component it reads as the field's default, and writing it does nothing.
    """

    component: str
    field: str
    own: bool

    def holder(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> int | None:
        candidates = (firing.piece,) if self.own else (firing.subject, *interpreter.scenery(firing.here))
        return next((entity for entity in candidates if interpreter.has(entity, self.component)), None)

    def number(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> int:
        kind = interpreter.world.catalogue.component_types[self.component]
        field = kind.fields[self.field]
        component = interpreter.world.get(self.holder(interpreter, firing), kind.cls)
        return field.to_number(getattr(component, self.field, field.default))

    def bounds(self, types: Mapping[str, ComponentType]) -> FieldType:
        return types[self.component].fields[self.field]

    def write(self, number: int, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        if (entity := self.holder(interpreter, firing)) is None:
            return "no piece in view has that field"
        world = interpreter.world
        kind = world.catalogue.component_types[self.component]
        old = world.need(entity, kind.cls)
        new = replace(old, **{self.field: kind.fields[self.field].from_number(number)})
        if new != old:
            world.put(entity, new)
            before, after = (str(getattr(each, self.field)).lower() for each in (old, new))
            how = f"{kind.name}.{self.field} goes from {before} to {after}"
            world.emit(Changed(entity, world.need(entity, Position), how))
            return None
        return unchanged(kind.fields[self.field], number)

    def change(self) -> Change:
        return WritesField(self.component, self.field, self.own)

    def footprint(self) -> Footprint:
        return Footprint(fields=((self.component, self.field),))

    def instruction(self, code: Assembler, sign: int = 1) -> int:
        return code.operand(
            "OWN_FIELD" if self.own else "FIELD", code.field(self.component, self.field), sign
        )


class Variable(StoredValue):
    """One of the level's variables."""

    kind: FieldType

    def number(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> int:
        return self.kind.to_number(interpreter.variable(self.kind.name))

    def bounds(self, types: Mapping[str, ComponentType]) -> FieldType:
        return self.kind

    def write(self, number: int, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        changed = interpreter.set_variable(self.kind.name, self.kind.from_number(number))
        return None if changed else unchanged(self.kind, number)

    def change(self) -> Change:
        return WritesVariable(self.kind.name)

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, sign: int = 1) -> int:
        return code.operand("VARIABLE", code.variable(self.kind.name), sign)


class Negated(Value):
    """A value with a minus sign."""

    value: Value

    def number(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> int:
        return -self.value.number(interpreter, firing)

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, sign: int = 1) -> int:
        return self.value.instruction(code, -sign)


class Comparison(Condition):
    """A relation between two values."""

    left: Value
    relation: Relation
    right: Value

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        left, right = self.left.number(interpreter, firing), self.right.number(interpreter, firing)
        return bool(COMPARERS[self.relation](left, right))

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        first, second = (self.right, self.left) if self.relation in ("<=", ">") else (self.left, self.right)
        if self.relation in ("!=", ">", "<"):
            yes, no = no, yes
        op = "EQUALS" if self.relation in ("==", "!=") else "AT_LEAST"
        return code.emit(op, yes, no, first.instruction(code), second.instruction(code))


class AllOf(Condition):
    """Conditions that must all hold."""

    conditions: tuple[Condition, ...]

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        return all(interpreter.holds(each, firing) for each in self.conditions)

    def implies(self) -> tuple[Implication, ...]:
        return tuple(implied for each in self.conditions for implied in each.implies())

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        for each in reversed(self.conditions):
            yes = each.instruction(code, yes, no)
        return yes


class AnyOf(Condition):
    """Conditions of which one must hold."""

    conditions: tuple[Condition, ...]

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        return any(interpreter.holds(each, firing) for each in self.conditions)

    def implies(self) -> tuple[Implication, ...]:
        return self.conditions[0].implies() if len(self.conditions) == 1 else ()

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        for each in reversed(self.conditions):
            no = each.instruction(code, yes, no)
        return no


class NotCondition(Condition):
    """A condition that must not hold."""

    condition: Condition

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        return not self.condition.holds(interpreter, firing)

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        return self.condition.instruction(code, no, yes)


class Branch(EffectNode):
    """An `if`, with its `then` and its `else`."""

    nests: ClassVar[bool] = True

    condition: Condition
    then: tuple[EffectNode, ...]
    otherwise: tuple[EffectNode, ...] = ()

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> None:
        interpreter.run(self._chosen(interpreter, firing), firing)

    def blocks(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        return any(effect.blocks(interpreter, firing) for effect in self._chosen(interpreter, firing))

    def _chosen(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> tuple[EffectNode, ...]:
        return self.then if interpreter.holds(self.condition, firing) else self.otherwise

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, then: int) -> int:
        yes, no = instructions(code, self.then, then), instructions(code, self.otherwise, then)
        return self.condition.instruction(code, yes, no)


def together(effects: list[EffectNode]) -> EffectNode:
    """Several effects as one."""
    return effects[0] if len(effects) == 1 else Branch(AllOf(()), tuple(effects))


BEARINGS = {
    **{word: Bearing(i) for i, word in enumerate(("forward", "right", "back", "left"))},
    **{word: Bearing(i, True) for i, word in enumerate(("onward", "clockwise", "reverse", "anticlockwise"))},
    **{direction.name.lower(): CompassBearing(direction) for direction in DIRECTIONS},
    "chosen": ChosenBearing(0),
}
RELATIONS: dict[str, Relation] = {
    "is": "==",
    "is_not": "!=",
    "at_least": ">=",
    "at_most": "<=",
    "above": ">",
    "below": "<",
}
