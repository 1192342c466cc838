"""What the rule systems report, in order. Rendering, audio and the trace read it; no rule does."""

from dataclasses import dataclass
from typing import Literal

from components.common import Outcome
from components.geometry import Direction, Position


@dataclass(frozen=True, slots=True)
class Event:
    """The base of everything that the rule systems report."""


@dataclass(frozen=True, slots=True)
class Travelled(Event):
    """A Chromate went along a Move's path or a Shoot's red line, both ends included."""

    entity: int
    path: tuple[Position, ...]
    shoot: bool


@dataclass(frozen=True, slots=True)
class Tilted(Event):
    """The board was tilted."""

    direction: Direction


@dataclass(frozen=True, slots=True)
class Started(Event):
    """A resting Chromate began to roll."""

    entity: int
    position: Position
    heading: Direction
    momentum: int
    cause: Literal["shoot", "tilt", "gravity", "strike", "behaviour"]


@dataclass(frozen=True, slots=True)
class Advanced(Event):
    """A Chromate rolled from the middle of one tile to the middle of the next."""

    entity: int
    origin: Position
    position: Position
    heading: Direction
    new_heading: Direction
    momentum: int
    new_momentum: int
    crawled: bool


@dataclass(frozen=True, slots=True)
class Struck(Event):
    """A strike: `entity` hit the first Chromate of `line`, and it ran down the rest."""

    entity: int
    position: Position
    heading: Direction
    momentum: int
    line: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Stopped(Event):
    """A Chromate stopped.

    `barred` is a Wall, Fence, step or edge; `yielded` is another rolling Chromate.
    """

    entity: int
    position: Position
    heading: Direction
    momentum: int
    cause: Literal["spent", "strike", "barred", "yielded", "behaviour"]


@dataclass(frozen=True, slots=True)
class Teleported(Event):
    """A piece jumped to another tile."""

    entity: int
    origin: Position
    position: Position


@dataclass(frozen=True, slots=True)
class Changed(Event):
    """A piece turned, changed a field or became another piece. `how` says which, for the trace."""

    entity: int
    position: Position
    how: str = ""


@dataclass(frozen=True, slots=True)
class Spawned(Event):
    """A behaviour made a piece."""

    entity: int
    position: Position
    piece: str


@dataclass(frozen=True, slots=True)
class Removed(Event):
    """A behaviour took a piece off the board."""

    entity: int
    position: Position
    piece: str


@dataclass(frozen=True, slots=True)
class Sounded(Event):
    """A behaviour played a sound.

    `sound` is the name of one of the game's sounds, or the full path of a mod's WAV file.
    """

    sound: str
    position: Position


@dataclass(frozen=True, slots=True)
class Fired(Event):
    """A behaviour had an effect."""

    position: Position
    component: str
    trigger: str


@dataclass(frozen=True, slots=True)
class Settled(Event):
    """The end of resolving, with its outcome."""

    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Restored(Event):
    """The world jumped, by undo or by more events than the queue holds: read it afresh."""
