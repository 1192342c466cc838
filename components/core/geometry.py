"""Places and directions on a board."""

from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple


class Direction(IntEnum):
    """A compass direction, clockwise from north, which is also the order that settles a dead heat."""

    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    def turned(self, quarters: int) -> "Direction":
        return DIRECTIONS[(self + quarters) % 4]

    @property
    def opposite(self) -> "Direction":
        return DIRECTIONS[self ^ 2]

    @property
    def letter(self) -> str:
        return "NESW"[self]


DIRECTIONS = tuple(Direction)
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Side(IntEnum):
    """A side of a piece, as the piece itself sees it."""

    FORWARD = 0
    RIGHT = 1
    BACK = 2
    LEFT = 3


class Position(NamedTuple):
    """A tile, counted from 0 at the top left. It is also the component that puts an entity there."""

    x: int
    y: int

    @lru_cache(maxsize=1 << 16)  # noqa: B019  (the rules ask this more than anything else)
    def step(self, direction: Direction, distance: int = 1) -> "Position":
        dx, dy = STEPS[direction]
        return Position(self.x + dx * distance, self.y + dy * distance)

    def direction_to(self, other: "Position") -> Direction | None:
        """The way to a tile in the same row or column."""
        offset = ((other.x > self.x) - (other.x < self.x), (other.y > self.y) - (other.y < self.y))
        return DIRECTIONS[STEPS.index(offset)] if offset in STEPS else None

    @property
    def name(self) -> str:
        return f"{ascii_lowercase[self.x]}{self.y + 1}"


def reading_order(position: Position) -> tuple[int, int]:
    return position.y, position.x


@dataclass(frozen=True, slots=True)
class Facing:
    """How a piece is turned. A mirrored piece has its left and right exchanged."""

    direction: Direction = Direction.NORTH
    mirrored: bool = False

    def towards(self, side: int) -> Direction:
        return self.direction.turned(-side if self.mirrored else side)
