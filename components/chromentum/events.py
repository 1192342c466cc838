"""What Chromentum's systems report of its Chromates, in order."""

from dataclasses import dataclass
from typing import Literal

from components.core.events import Changed, Event
from components.core.geometry import Direction, Position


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
class Stepped(Advanced):
    """A behaviour took a Chromate to the next tile. The momenta only give the pace at which to show it."""


@dataclass(frozen=True, slots=True)
class Elevated(Changed):
    """A tile went up or down, with all that is on it."""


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
