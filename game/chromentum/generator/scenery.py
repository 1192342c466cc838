"""Walls that finish the picture. They stand only on Empty tiles, so they change no puzzle."""

from collections.abc import Callable, Collection

from components.chromentum.level import Cell, Level
from components.core.catalogue import Catalogue
from components.core.geometry import Position
from game.chromentum.generator.design import EMPTY, WALL, open_ground
from game.chromentum.generator.shapes import beside, block, reach

_Tiles = Collection[Position]
# Any more would hide the outline that they are meant to set off.
_MOST_WALLS = 8


def _wells(tiles: _Tiles, gaps: _Tiles) -> set[Position]:
    """The gaps that the board surrounds."""
    return set(gaps) - reach(min(gaps), lambda at: beside(at, gaps))


def _nooks(tiles: _Tiles, gaps: _Tiles) -> set[Position]:
    """The inside corners of the outline."""
    return {at for at in gaps if len(beside(at, tiles)) >= 2}


STYLES: dict[str, Callable[[_Tiles, _Tiles], set[Position]]] = {
    "bare": lambda tiles, gaps: set(),
    "wells": _wells,
    "nooks": _nooks,
}


def with_scenery(level: Level, catalogue: Catalogue, style: str) -> Level:
    """Each Wall stands as high as the highest tile beside it."""
    tiles = open_ground(level, catalogue)
    gaps = set(block(Position(-1, -1), Position(level.width, level.height))) - set(tiles)
    walls = [at for at in STYLES[style](tiles, gaps) if level[at].tile == EMPTY]
    if len(walls) > _MOST_WALLS:
        return level
    heights = {at: max((level[near].elevation for near in beside(at, tiles)), default=0) for at in walls}
    return level.with_cells({at: Cell(WALL, height) for at, height in heights.items()})
