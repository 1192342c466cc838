"""The components that Chromentum's rule systems ask for."""

from dataclasses import dataclass
from enum import StrEnum

from components.geometry import Direction, Side

# Above anything that Ramps can add in one resolving, and small enough for 32-bit arithmetic.
UNLIMITED = 1 << 28
GOLD = "gold"
SILVER = "silver"


class Layer(StrEnum):
    """The layers of a tile, in the order in which their pieces react."""

    TILE = "tile"
    EXTRA = "extra"
    CIRCLE = "circle"
    CHROMATE = "chromate"


@dataclass(frozen=True, slots=True)
class Elevation:
    """A tile's height, 0 to 4. The level sets it, not the piece."""

    height: int = 0


@dataclass(frozen=True, slots=True)
class Surface:
    """A tile that can be rolled on, and its open sides."""

    sides: frozenset[Side] = frozenset(Side)


@dataclass(frozen=True, slots=True)
class Friction:
    """The half units of momentum that half of this tile costs."""

    cost: int = 1


@dataclass(frozen=True, slots=True)
class Bend:
    """What enters by one of the tile's two open sides heads for the other."""


@dataclass(frozen=True, slots=True)
class Slope:
    """The tile falls forward: its back is one higher, and it holds no Circle or Cover."""


@dataclass(frozen=True, slots=True)
class Void:
    """The tile holds nothing."""


@dataclass(frozen=True, slots=True)
class Fence:
    """Closes these sides of its tile to everything but a strike."""

    sides: frozenset[Side] = frozenset({Side.FORWARD})


@dataclass(frozen=True, slots=True)
class Cover:
    """Keeps Moves and Shoots off its tile."""


@dataclass(frozen=True, slots=True)
class Circle:
    """Wants a resting Chromate of this colour."""

    colour: str = SILVER


@dataclass(frozen=True, slots=True)
class Chromate:
    """A ball of this colour."""

    colour: str = SILVER


@dataclass(frozen=True, slots=True)
class Controllable:
    """The player can Move and Shoot this Chromate."""


@dataclass(frozen=True, slots=True)
class Rolling:
    """A Chromate without this is resting. Momentum is in half units."""

    heading: Direction
    momentum: int


# The ones that a piece may list in YAML, each with the layer that it belongs on.
PIECE_COMPONENTS: dict[type, Layer] = {
    Surface: Layer.TILE,
    Friction: Layer.TILE,
    Bend: Layer.TILE,
    Slope: Layer.TILE,
    Void: Layer.TILE,
    Fence: Layer.EXTRA,
    Cover: Layer.EXTRA,
    Circle: Layer.CIRCLE,
    Chromate: Layer.CHROMATE,
    Controllable: Layer.CHROMATE,
}

# A tile with the key cannot hold a piece with any of the values. `object` is every piece.
CANNOT_HOLD: dict[type, tuple[type, ...]] = {Void: (object,), Slope: (Circle, Cover)}
