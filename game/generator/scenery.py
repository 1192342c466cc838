"""Walls that finish the picture. They stand only on Empty tiles, so they change no puzzle."""

from collections.abc import Callable, Collection
from dataclasses import replace

from components.actions import Action, Tilt
from components.catalogue import Catalogue
from components.geometry import Position
from components.level import MAX_SIZE, Cell, Level
from game.generator.design import EMPTY, WALL, open_ground
from game.generator.shapes import beside, block, reach

_Tiles = Collection[Position]


def _around(at: Position) -> list[Position]:
    return block(Position(at.x - 1, at.y - 1), Position(at.x + 1, at.y + 1))


def _wells(tiles: _Tiles, gaps: _Tiles) -> set[Position]:
    """The gaps that the board surrounds."""
    return set(gaps) - reach(min(gaps), lambda at: beside(at, gaps))


def _nooks(tiles: _Tiles, gaps: _Tiles) -> set[Position]:
    """The inside corners of the outline."""
    return {at for at in gaps if len(beside(at, tiles)) >= 2}


def _posts(tiles: _Tiles, gaps: _Tiles) -> set[Position]:
    """The outside corners of the outline."""
    return {at for at in gaps if not beside(at, tiles) and sum(near in tiles for near in _around(at)) == 1}


def _rampart(tiles: _Tiles, gaps: _Tiles) -> set[Position]:
    return {at for at in gaps if beside(at, tiles)} - _wells(tiles, gaps)


STYLES: dict[str, Callable[[_Tiles, _Tiles], set[Position]]] = {
    "bare": lambda tiles, gaps: set(),
    "wells": _wells,
    "nooks": _nooks,
    "posts": _posts,
    "rampart": _rampart,
}


def with_scenery(level: Level, catalogue: Catalogue, style: str) -> Level:
    """The board grows by a tile on any side where the style needs that and the largest size allows it."""
    tiles = open_ground(level, catalogue)
    gaps = set(block(Position(-1, -1), Position(level.width, level.height))) - set(tiles)
    walls = {at for at in STYLES[style](tiles, gaps) if at not in level or level[at].tile == EMPTY}
    cells = dict(level.cells())
    for at in walls:
        cells[at] = Cell(
            WALL, max((level[near].elevation for near in _around(at) if near in tiles), default=0)
        )
    first, last = (Position(*(end(each) for each in zip(*cells, strict=True))) for end in (min, max))
    if max(last.x - first.x, last.y - first.y) >= MAX_SIZE:
        return level
    rows = tuple(
        tuple(cells.get(Position(x, y), Cell(EMPTY)) for x in range(first.x, last.x + 1))
        for y in range(first.y, last.y + 1)
    )

    def shifted(at: Position) -> Position:
        return Position(at.x - first.x, at.y - first.y)

    def moved(action: Action) -> Action:
        return (
            action
            if isinstance(action, Tilt)
            else type(action)(shifted(action.start), shifted(action.target))
        )

    solution = level.solution and tuple(map(moved, level.solution))
    return replace(level, rows=rows, solution=solution, selected=level.selected and shifted(level.selected))
