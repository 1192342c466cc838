"""The nodes that belong to no one word: numbers, fields, directions, comparisons, lists and `if`."""

import operator
from typing import ClassVar, Literal

from components.core.geometry import Direction, Facing
from game.mods.footprint import Footprint, Reads
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    BehaviourNode,
    Condition,
    EffectNode,
    Value,
    instructions,
)
from systems.core.behaviours import Firing

_RELATIONS = {"==": operator.eq, ">=": operator.ge, "<=": operator.le}


class Bearing(BehaviourNode):
    """Quarter turns clockwise (anticlockwise if self is mirrored) from self's facing, or from the heading."""

    quarters: int
    from_heading: bool = False

    def direction(self, interpreter: AnyInterpreter, firing: Firing) -> Direction | None:
        base = interpreter.heading(firing) if self.from_heading else firing.facing.direction
        return None if base is None else Facing(base, firing.facing.mirrored).towards(self.quarters)

    def footprint(self) -> Footprint:
        facing = Reads.NOTHING if self.from_heading else Reads.FACING
        return Footprint(reads=facing | Reads.HANDEDNESS if self.quarters % 2 else facing)

    def instruction(self, code: Assembler) -> int:
        return code.bearing(self.quarters, self.from_heading)


class Constant(Value):
    """A number that is written out."""

    amount: int

    def number(self, interpreter: AnyInterpreter, firing: Firing) -> int:
        return self.amount

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, sign: int = 1) -> int:
        return code.operand("CONSTANT", self.amount, sign)


class FieldOf(Value):
    """A field of self if `own`; otherwise of the first with the component: the subject, then the layers here.

    Where there is no such component it reads as the field's default, and writing it does nothing.
    """

    component: str
    field: str
    own: bool

    def holder(self, interpreter: AnyInterpreter, firing: Firing) -> int | None:
        candidates = (firing.piece,) if self.own else (firing.subject, *interpreter.scenery(firing.here))
        return next((entity for entity in candidates if interpreter.has(entity, self.component)), None)

    def number(self, interpreter: AnyInterpreter, firing: Firing) -> int:
        kind = interpreter.world.catalogue.component_types[self.component]
        field = kind.fields[self.field]
        component = interpreter.world.get(self.holder(interpreter, firing), kind.cls)
        return field.to_number(getattr(component, self.field, field.default))

    def footprint(self) -> Footprint:
        return Footprint(fields=((self.component, self.field),))

    def instruction(self, code: Assembler, sign: int = 1) -> int:
        return code.operand(
            "OWN_FIELD" if self.own else "FIELD", code.field(self.component, self.field), sign
        )


class Negated(Value):
    """A value with a minus sign."""

    value: Value

    def number(self, interpreter: AnyInterpreter, firing: Firing) -> int:
        return -self.value.number(interpreter, firing)

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, sign: int = 1) -> int:
        return self.value.instruction(code, -sign)


class Comparison(Condition):
    """A relation between two values."""

    left: Value
    relation: Literal["==", ">=", "<="]
    right: Value

    def holds(self, interpreter: AnyInterpreter, firing: Firing) -> bool:
        left, right = self.left.number(interpreter, firing), self.right.number(interpreter, firing)
        return bool(_RELATIONS[self.relation](left, right))

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        first, second = (self.right, self.left) if self.relation == "<=" else (self.left, self.right)
        op = "EQUALS" if self.relation == "==" else "AT_LEAST"
        return code.emit(op, yes, no, first.instruction(code), second.instruction(code))


class AllOf(Condition):
    """Conditions that must all hold."""

    conditions: tuple[Condition, ...]

    def holds(self, interpreter: AnyInterpreter, firing: Firing) -> bool:
        return all(interpreter.holds(each, firing) for each in self.conditions)

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        for each in reversed(self.conditions):
            yes = each.instruction(code, yes, no)
        return yes


class AnyOf(Condition):
    """Conditions of which one must hold."""

    conditions: tuple[Condition, ...]

    def holds(self, interpreter: AnyInterpreter, firing: Firing) -> bool:
        return any(interpreter.holds(each, firing) for each in self.conditions)

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        for each in reversed(self.conditions):
            no = each.instruction(code, yes, no)
        return no


class Branch(EffectNode):
    """An `if`, with its `then` and its `else`."""

    nests: ClassVar[bool] = True

    condition: Condition
    then: tuple[EffectNode, ...]
    otherwise: tuple[EffectNode, ...] = ()

    def apply(self, interpreter: AnyInterpreter, firing: Firing) -> None:
        interpreter.run(self._chosen(interpreter, firing), firing)

    def blocks(self, interpreter: AnyInterpreter, firing: Firing) -> bool:
        return any(effect.blocks(interpreter, firing) for effect in self._chosen(interpreter, firing))

    def _chosen(self, interpreter: AnyInterpreter, firing: Firing) -> tuple[EffectNode, ...]:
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
}
RELATIONS: dict[str, Literal["==", ">=", "<="]] = {"is": "==", "at_least": ">=", "at_most": "<="}
