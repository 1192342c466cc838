"""What a tile's components come to, side by side."""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from components.chromentum.cover import Cover
from components.chromentum.fence import Fence
from components.chromentum.tiles import Bend, Elevation, Friction, Slope, Surface
from components.core.geometry import DIRECTIONS, Direction, Facing, Side


class Ground(NamedTuple):
    """The shape of one tile, as the rules need it.

    Each tuple is indexed by Direction: `heights` by side (None if closed), the others by heading.
    """

    heights: tuple[int | None, ...]
    costs: tuple[int, ...]
    exits: tuple[Direction, ...]
    downhill: Direction | None
    fenced: frozenset[Direction]
    covered: bool


def read_ground(tile: Iterable[Any], extra: Iterable[Any]) -> Ground:
    """From the components of the tile and of its extra. Off the board, both are empty."""
    has = {type(component): component for component in tile}
    over = {type(component): component for component in extra}
    return _ground(
        has.get(Facing),
        has[Surface].sides if Surface in has else frozenset(),
        has[Elevation].height if Elevation in has else 0,
        has[Friction].cost if Friction in has else 0,
        Slope in has,
        Bend in has,
        frozenset(map(over[Facing].towards, over[Fence].sides) if Fence in over else ()),
        Cover in over,
    )


@cache
def _ground(
    facing: Facing | None,
    surface: frozenset[Side],
    height: int,
    friction: int,
    slopes: bool,
    bends: bool,
    fenced: frozenset[Direction],
    covered: bool,
) -> Ground:
    facing = facing or Facing()
    sides = {facing.towards(side) for side in surface}
    downhill = facing.towards(Side.FORWARD) if slopes else None
    uphill = None if downhill is None else downhill.opposite

    def exit_for(heading: Direction) -> Direction:
        return min(sides - {heading.opposite}) if bends and heading.opposite in sides else heading

    return Ground(
        heights=tuple(height + (side == uphill) if side in sides else None for side in DIRECTIONS),
        costs=tuple(friction + (heading == uphill) - (heading == downhill) for heading in DIRECTIONS),
        exits=tuple(map(exit_for, DIRECTIONS)),
        downhill=downhill,
        fenced=fenced,
        covered=covered,
    )
