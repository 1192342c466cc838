"""What elarel's systems report, in order. The view and the sounds read it; no rule does."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from components.core.events import Event
from components.core.geometry import Direction, Position

# `walk`, `push` and `creep` are a single cell; the others can run on.
Gait = Literal["walk", "push", "slide", "fly", "carry", "creep", "lunge", "teleport"]
Ending = Literal["collected", "broken", "popped", "sunk", "filled", "killed", "entered", "removed"]


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """A piece went from one cell to another."""

    entity: int
    origin: Position
    position: Position
    gait: Gait


@dataclass(frozen=True, slots=True)
class Became(Event):
    """A piece appeared or changed. `traits` are its components now, by type."""

    entity: int
    position: Position
    traits: Mapping[type, Any]


@dataclass(frozen=True, slots=True)
class Vanished(Event):
    """A piece left the board, in the way that `ending` says."""

    entity: int
    position: Position
    ending: Ending


@dataclass(frozen=True, slots=True)
class Blocked(Event):
    """The player's step was refused, or a flight ended against something."""

    entity: int
    position: Position
    heading: Direction


@dataclass(frozen=True, slots=True)
class Signalled(Event):
    """The piece at `position` toggled those at `targets`."""

    position: Position
    targets: tuple[Position, ...]


@dataclass(frozen=True, slots=True)
class Beamed(Event):
    """A laser's beam now runs from the laser to the last cell, which stops it. Empty if it is off."""

    entity: int
    path: tuple[Position, ...]


@dataclass(frozen=True, slots=True)
class Died(Event):
    """The player died, of a cause that is worded for them. `killer` is the piece that did it, if one did."""

    position: Position
    cause: str
    killer: int | None = None
