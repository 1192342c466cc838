"""A level in the making: a base, the symmetric strokes painted on it, and its Chromates and Circles."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache

from components.chromentum.level import Cell, Level, Placement, can_hold
from components.core.catalogue import Catalogue
from components.core.geometry import DIRECTIONS, Direction, Position
from game.chromentum.generator.shapes import reach
from game.chromentum.generator.symmetries import Symmetry
from systems.chromentum.ground import Ground, read_ground

# The stock pieces that the generator paints with.
FLOOR, WALL, EMPTY = Placement("floor"), Placement("wall"), Placement("empty")
SLIDE, SLIDE_CORNER = Placement("slide"), Placement("slide-corner")
GOLD_CHROMATE, SILVER_CHROMATE = Placement("gold-chromate"), Placement("silver-chromate")
GOLD_CIRCLE, SILVER_CIRCLE = Placement("gold-circle"), Placement("silver-circle")

Mark = tuple[Position, Placement]


@dataclass(frozen=True)
class Stroke:
    """One piece, painted on some tiles and on all their images."""

    piece: str
    marks: tuple[Mark, ...]


@lru_cache(maxsize=4096)
def _ground(catalogue: Catalogue, tile: Placement, extra: Placement | None, elevation: int) -> Ground:
    def built(placed: Placement | None) -> list[object]:
        return catalogue.pieces[placed.piece].build(placed.facing, placed.settings) if placed else []

    ground = read_ground(built(tile), built(extra))
    return ground._replace(heights=tuple(None if h is None else h + elevation for h in ground.heights))


def open_ground(level: Level, catalogue: Catalogue) -> dict[Position, Ground]:
    """The tiles that can be rolled on, in reading order."""
    grounds = ((at, _ground(catalogue, c.tile, c.extra, c.elevation)) for at, c in level.cells())
    return {at: ground for at, ground in grounds if ground.heights != (None,) * 4}


@cache
def _east_and_south(at: Position) -> list[tuple[Direction, Direction, Position]]:
    return [(way, way.opposite, at.step(way)) for way in (Direction.EAST, Direction.SOUTH)]


@cache
def holds(catalogue: Catalogue, tile: str, piece: str) -> bool:
    return can_hold(catalogue.pieces[tile], catalogue.pieces[piece])


@dataclass(frozen=True, eq=False)
class Terrain:
    """A level without its Chromates and Circles. Strokes paint only on the base's plain Floor."""

    base: Level
    catalogue: Catalogue
    symmetry: Symmetry
    strokes: tuple[Stroke, ...] = ()

    @cached_property
    def level(self) -> Level:
        cells: dict[Position, Cell] = {}
        for stroke in self.strokes:
            piece = self.catalogue.pieces[stroke.piece]
            for at, placement in stroke.marks:
                cells[at] = (cells.get(at) or self.base[at]).holding(piece.layer, placement)
        return self.base.with_cells(cells)

    @cached_property
    def grounds(self) -> dict[Position, Ground]:
        return open_ground(self.level, self.catalogue)

    @cached_property
    def ways(self) -> dict[Position, dict[Direction, Position]]:
        """For each open tile, the tiles that it is joined to."""
        grounds = self.grounds
        ways: dict[Position, dict[Direction, Position]] = {at: {} for at in grounds}
        for at, ground in grounds.items():
            for way, back, near in _east_and_south(at):
                height = ground.heights[way]
                if height is not None and near in grounds and grounds[near].heights[back] == height:
                    ways[at][way], ways[near][back] = near, at
        return ways

    @cached_property
    def flat(self) -> list[Position]:
        """Where a Chromate may start and a Circle may lie: not on a Ramp."""
        return [at for at, ground in self.grounds.items() if ground.downhill is None]

    def painted(self, strokes: Iterable[Stroke]) -> "Terrain":
        return replace(self, strokes=tuple(strokes))

    def is_sound(self) -> bool:
        """Whether it makes sense to the eye: all one board, and no piece that leads or guards nowhere."""
        for stroke in self.strokes:
            for at, placement in stroke.marks:
                cell = self.level[at]
                if cell.extra and not holds(self.catalogue, cell.tile.piece, cell.extra.piece):
                    return False
                if placement not in (cell.tile, cell.extra) or not self.fits(at):
                    return False
        return bool(self.flat) and self.parts() == 1

    def parts(self) -> int:
        """The number of regions that nothing joins to each other."""
        left, count = set(self.grounds), 0
        while left:
            left -= reach(min(left), lambda at: self.ways[at].values())
            count += 1
        return count

    def fits(self, at: Position) -> bool:
        """Whether the Corner, Ramp or Fence there, if any, leads or guards somewhere."""
        grounds = self.grounds
        if at not in grounds:
            return self.level[at].extra is None
        ground = grounds[at]
        sides = [way for way in DIRECTIONS if ground.heights[way] is not None]
        if len(sides) == 2:
            # A Ramp at the rim, which sends a Chromate back, is the one tile that may lead nowhere.
            leads = (
                w in self.ways[at] or (w.opposite == ground.downhill and at.step(w) not in grounds)
                for w in sides
            )
            if not all(leads):
                return False
        return all(w in self.ways[at] and w.opposite not in grounds[at.step(w)].fenced for w in ground.fenced)


@dataclass(frozen=True, eq=False)
class Design:
    """A level in the making: a terrain, with Chromates and Circles on it."""

    terrain: Terrain
    chromates: tuple[Mark, ...] = ()
    circles: tuple[Mark, ...] = ()

    @cached_property
    def level(self) -> Level:
        ground = self.terrain.level
        cells = {at: replace(ground[at], chromate=placement) for at, placement in self.chromates}
        for at, placement in self.circles:
            cells[at] = replace(cells.get(at) or ground[at], circle=placement)
        return ground.with_cells(cells)

    def is_sound(self) -> bool:
        flat, level = self.terrain.flat, self.terrain.level
        for marks in (self.chromates, self.circles):
            if len({at for at, _ in marks}) < len(marks):
                return False
            for at, placed in marks:
                if at not in flat or not holds(self.terrain.catalogue, level[at].tile.piece, placed.piece):
                    return False
        return True
