"""Rectangles of tiles, and what can be done to one."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from components.chromentum.level import MAX_ELEVATION, Cell, Level, Placement
from components.chromentum.symmetry import mirror_cell, turn_cell
from components.core.catalogue import Catalogue
from components.core.geometry import Position
from game.chromentum.editor.brushes import EMPTY, fits, like, put, turned


@dataclass(frozen=True)
class Area:
    """A rectangle of tiles. Both ends of each range are inside."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def between(cls, one: Position, other: Position) -> "Area":
        return cls(min(one.x, other.x), min(one.y, other.y), max(one.x, other.x), max(one.y, other.y))

    @classmethod
    def whole(cls, level: Level) -> "Area":
        return cls(0, 0, level.width - 1, level.height - 1)

    @property
    def pivot(self) -> Position:
        return Position(self.left, self.top)

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left + 1, self.bottom - self.top + 1

    def __iter__(self) -> Iterator[Position]:
        rows, columns = range(self.top, self.bottom + 1), range(self.left, self.right + 1)
        return (Position(x, y) for y in rows for x in columns)

    def __contains__(self, at: Position) -> bool:
        return self.left <= at.x <= self.right and self.top <= at.y <= self.bottom

    def moved(self, dx: int, dy: int) -> "Area":
        return Area(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def clipped(self, level: Level) -> "Area | None":
        right, bottom = min(self.right, level.width - 1), min(self.bottom, level.height - 1)
        area = Area(max(self.left, 0), max(self.top, 0), right, bottom)
        return area if min(area.size) > 0 else None

    def image(self, at: Position, to: Position, rotate: bool) -> Position:
        """Where a tile goes when the pivot goes `to`, and the area perhaps turns clockwise about it."""
        dx, dy = at.x - self.left, at.y - self.top
        return Position(to.x - dy, to.y + dx) if rotate else Position(to.x + dx, to.y + dy)

    def landing(self, to: Position, rotate: bool) -> "Area":
        return Area.between(to, self.image(Position(self.right, self.bottom), to, rotate))


def tiles_towards(start: Position, end: Position) -> list[Position]:
    """Those on a straight line, after `start`."""
    steps = max(abs(end.x - start.x), abs(end.y - start.y))
    return [
        Position(*(a + round((b - a) * step / steps) for a, b in zip(start, end, strict=True)))
        for step in range(1, steps + 1)
    ]


def filled(level: Level, area: Area, brush: Placement, catalogue: Catalogue, keep: bool = False) -> Level:
    """An area that is already full of a piece that turns is turned instead."""
    piece = catalogue.pieces[brush.piece]
    cells = {at: level[at] for at in area if fits(level[at], piece, catalogue)}
    present = {at: found for at, cell in cells.items() if (found := like(cell, piece))}
    if piece.turns and len(present) == len(cells):
        changes = {
            at: cells[at].holding(piece.layer, turned(each, catalogue)) for at, each in present.items()
        }
        return level.with_cells(changes)
    return level.with_cells({at: put(cell, brush, catalogue, keep) for at, cell in cells.items()})


def raised(level: Level, area: Area, by: int) -> Level:
    return level.with_cells(
        {
            at: replace(level[at], elevation=min(max(level[at].elevation + by, 0), MAX_ELEVATION))
            for at in area
        }
    )


def _stamped(
    under: Level,
    source: Level,
    area: Area,
    place: Callable[[Position], Position],
    face: Callable[[Cell], Cell],
) -> Level:
    """What falls off the board is left out. A starting Chromate that is covered over is no longer one."""
    changes = {place(at): face(source[at]) for at in area if place(at) in under}
    selected = under.selected
    if selected in changes:
        selected = place(source.selected) if source.selected and source.selected in area else None
    return replace(under.with_cells(changes), selected=selected)


def _staging_moved(level: Level, area: Area, place: Callable[[Position], Position]) -> Level:
    """The cast and the props on an area's tiles go with those tiles."""

    def carried(x: float, y: float) -> tuple[float, float]:
        tile = Position(math.floor(x + 0.5), math.floor(y + 0.5))
        end = place(tile) if tile in area else tile
        return x + end.x - tile.x, y + end.y - tile.y

    return replace(level, staging=level.staging.moved(carried))


def moved(level: Level, area: Area, dx: int, dy: int) -> Level:
    """The area leaves Empty tiles behind."""

    def place(at: Position) -> Position:
        return Position(at.x + dx, at.y + dy)

    level = _staging_moved(level, area, place)
    result = _stamped(level.with_cells(dict.fromkeys(area, EMPTY)), level, area, place, lambda cell: cell)
    return (
        replace(result, selected=place(level.selected))
        if level.selected and level.selected in area
        else result
    )


def flipped(level: Level, area: Area, catalogue: Catalogue, vertically: bool) -> Level:
    def place(at: Position) -> Position:
        if vertically:
            return Position(at.x, area.top + area.bottom - at.y)
        return Position(area.left + area.right - at.x, at.y)

    def face(cell: Cell) -> Cell:
        return turn_cell(mirror_cell(cell, catalogue), catalogue, 2 * vertically)

    return _stamped(_staging_moved(level, area, place), level, area, place, face)


def copied(level: Level, area: Area, to: Position, catalogue: Catalogue, rotate: bool = False) -> Level:
    return _stamped(
        level,
        level,
        area,
        lambda at: area.image(at, to, rotate),
        lambda cell: turn_cell(cell, catalogue, int(rotate)),
    )
