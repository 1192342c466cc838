"""The components of tiles: Floor, Slide, Corner, Ramp, Wall and Empty are made of these."""

from dataclasses import dataclass

from components.core.geometry import Side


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
