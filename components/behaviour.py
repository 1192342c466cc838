"""A mod's behaviours once they are checked: a small tree that the systems interpret and the solver compiles.

Every value is an integer: a boolean is 0 or 1, and an enum is the index of its option. A behaviour runs
with a tile (*here*), the piece that has it (*self*) and perhaps a Chromate (the *subject*).
docs/modding.md gives the order in which behaviours fire.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, is_dataclass
from enum import StrEnum
from typing import Any, Literal

MOMENTUM_CAP = 1000
SIGNAL_BUDGET = 100_000


class Trigger(StrEnum):
    ENTERING = "when_entering"
    LEAVING = "when_leaving"
    ENTERED = "when_entered"
    LEFT = "when_left"
    BUMPED = "when_bumped"
    RESTED = "when_rested"
    STRUCK = "when_struck"
    SIGNALLED = "when_signalled"
    LEVEL_STARTS = "when_level_starts"
    TICK = "when_tick"
    ACTION_ENDS = "when_action_ends"


# These are asked many times, even while the player only aims, so they may block and do nothing else.
TESTS = frozenset({Trigger.ENTERING, Trigger.LEAVING})


@dataclass(frozen=True, slots=True)
class Bearing:
    """Quarter turns clockwise (anticlockwise if self is mirrored) from self's facing, or from the heading."""

    quarters: int
    from_heading: bool = False


@dataclass(frozen=True, slots=True)
class Value:
    pass


@dataclass(frozen=True, slots=True)
class Constant(Value):
    number: int


@dataclass(frozen=True, slots=True)
class FieldOf(Value):
    """A field of self if `own`; otherwise of the first with the component: the subject, then the layers here.

    Where there is no such component it reads as the field's default, and writing it does nothing.
    """

    component: str
    field: str
    own: bool


@dataclass(frozen=True, slots=True)
class CurrentMomentum(Value):
    """The subject's while it rolls, and otherwise the trigger's."""


@dataclass(frozen=True, slots=True)
class SignalValue(Value):
    """What the signal being handled carries; 0 under any other trigger."""


@dataclass(frozen=True, slots=True)
class Negated(Value):
    value: Value


@dataclass(frozen=True, slots=True)
class Condition:
    pass


@dataclass(frozen=True, slots=True)
class Compare(Condition):
    left: Value
    relation: Literal["==", ">=", "<="]
    right: Value


@dataclass(frozen=True, slots=True)
class Not(Condition):
    condition: Condition


@dataclass(frozen=True, slots=True)
class AllOf(Condition):
    conditions: tuple[Condition, ...]


@dataclass(frozen=True, slots=True)
class AnyOf(Condition):
    conditions: tuple[Condition, ...]


@dataclass(frozen=True, slots=True)
class ColourIs(Condition):
    colour: str


@dataclass(frozen=True, slots=True)
class HeadingIs(Condition):
    bearing: Bearing


@dataclass(frozen=True, slots=True)
class TileHas(Condition):
    """Some piece here, other than a Chromate, has the component."""

    component: str


@dataclass(frozen=True, slots=True)
class SubjectHas(Condition):
    component: str


@dataclass(frozen=True, slots=True)
class Occupied(Condition):
    """A Chromate is here."""


@dataclass(frozen=True, slots=True)
class IsRolling(Condition):
    """The subject is rolling."""


@dataclass(frozen=True, slots=True)
class Travelling(Condition):
    """The trigger comes from a Move's path or a red line."""


@dataclass(frozen=True, slots=True)
class Clear(Condition):
    """The way from here is passable for the subject, and the tile there holds no Chromate."""

    bearing: Bearing


@dataclass(frozen=True, slots=True)
class HoldsBeside(Condition):
    """The condition holds with the next tile as here and its occupant as subject. False off the board."""

    bearing: Bearing
    condition: Condition
    far: bool = False


@dataclass(frozen=True, slots=True)
class HoldsLinked(Condition):
    """The condition holds, in the same way, on some other tile with here's link."""

    condition: Condition


@dataclass(frozen=True, slots=True)
class Effect:
    pass


@dataclass(frozen=True, slots=True)
class If(Effect):
    condition: Condition
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()


@dataclass(frozen=True, slots=True)
class Beside(Effect):
    """Run effects with the next tile as here and its occupant as subject. Nothing happens off the board.

    With `far` (HoldsBeside too), it goes on from there until a tile is occupied or its way is impassable.
    """

    bearing: Bearing
    effects: tuple[Effect, ...]
    far: bool = False


@dataclass(frozen=True, slots=True)
class Block(Effect):
    pass


@dataclass(frozen=True, slots=True)
class Stop(Effect):
    pass


@dataclass(frozen=True, slots=True)
class Roll(Effect):
    """Set the subject rolling, whether it was or not."""

    bearing: Bearing
    momentum: Value


@dataclass(frozen=True, slots=True)
class Turn(Effect):
    bearing: Bearing


@dataclass(frozen=True, slots=True)
class AddMomentum(Effect):
    """Leaves unlimited momentum as it is."""

    amount: Value


@dataclass(frozen=True, slots=True)
class SetMomentum(Effect):
    amount: Value


@dataclass(frozen=True, slots=True)
class Teleport(Effect):
    """Put the subject `distance` tiles from here or, with no bearing, on the next tile with here's link."""

    bearing: Bearing | None = None
    distance: int = 1


@dataclass(frozen=True, slots=True)
class Become(Effect):
    """`target` is the piece's layer, here. As a target, the Chromate layer always means the subject."""

    target: str
    piece: str


@dataclass(frozen=True, slots=True)
class Remove(Effect):
    """`target` is a layer or `self`."""

    target: str


@dataclass(frozen=True, slots=True)
class Rotate(Effect):
    """Turn a piece clockwise, or anticlockwise if self is mirrored. A piece that does not turn ignores it."""

    target: str
    quarters: int


@dataclass(frozen=True, slots=True)
class Spawn(Effect):
    """Put a piece here, facing as self does, if its layer is free and the tile can hold it.

    Where there was no subject, a new Chromate becomes it.
    """

    piece: str


@dataclass(frozen=True, slots=True)
class Assign(Effect):
    """Set a field, or add to it, within its bounds."""

    field: FieldOf
    value: Value
    add: bool = False


@dataclass(frozen=True, slots=True)
class Toggle(Effect):
    """Step a field to its next value, and from its last to its first."""

    field: FieldOf


@dataclass(frozen=True, slots=True)
class Signal(Effect):
    value: Value


@dataclass(frozen=True, slots=True)
class Lose(Effect):
    pass


@dataclass(frozen=True, slots=True)
class PlaySound(Effect):
    sound: str


@dataclass(frozen=True, slots=True)
class CodeCondition(Condition):
    """A Python mod's own word. The solver cannot compile it."""

    function: Callable[[Any, Any], bool]
    argument: Any


@dataclass(frozen=True, slots=True)
class CodeEffect(Effect):
    """A Python mod's own word. The solver cannot compile it."""

    function: Callable[[Any, Any], None]
    argument: Any


def walk(node: object) -> Iterator[object]:
    """Every node of a behaviour, parents first."""
    if isinstance(node, tuple):
        for each in node:
            yield from walk(each)
    elif is_dataclass(node):
        yield node
        for field in fields(node):
            yield from walk(getattr(node, field.name))
