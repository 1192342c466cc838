"""The small edits that can be made to a level, outside its locked tiles."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from random import Random

from components.chromentum.level import MOVE_AND_SHOOT, STOCK_ACTIONS, Cell, Level, Placement
from components.chromentum.pieces import Layer
from components.core.catalogue import Catalogue
from components.core.geometry import DIRECTIONS, Position
from game.chromentum.editor.brushes import EMPTY, KEYS, fits, put, turned
from game.chromentum.editor.ramps import loose_ramps
from game.chromentum.generator import design as stock
from game.chromentum.generator.design import Terrain, open_ground
from game.chromentum.generator.piece_roles import uses_links
from game.chromentum.generator.symmetries import Symmetry
from game.chromentum.ideas.steps import gap

# Of every kind of edit, so that a large board does not spend its time on making the list.
MOST_OF_A_KIND = 1500
_STOCK_BRUSHES = [name for names in KEYS.values() for name in names if name != "empty"]


@dataclass(frozen=True)
class SmallEdit:
    """New contents for a tile or two. `carries` is the start and the end of a Chromate that it moves."""

    words: str
    cells: tuple[tuple[Position, Cell], ...]
    carries: tuple[Position, Position] | None = None

    @property
    def tiles(self) -> frozenset[Position]:
        return frozenset(at for at, _ in self.cells)

    def applied(self, level: Level) -> Level:
        """A Chromate that moves keeps its part in the story, and stays the one selected at the start."""
        level = level.with_cells(dict(self.cells))

        def place(at: Position) -> Position | None:
            at = self.carries[1] if self.carries and at == self.carries[0] else at
            return at if level[at].chromate else None

        cast = tuple((to, name) for at, name in level.staging.cast if (to := place(at)))
        selected = level.selected and place(level.selected)
        return replace(level, selected=selected, staging=replace(level.staging, cast=cast))


def small_edits(
    level: Level, catalogue: Catalogue, locked: Collection[Position], random: Random
) -> list[SmallEdit]:
    """The kinds take turns, so that a search which is cut short has tried some of each."""
    maker = _EditMaker(level, catalogue, locked, random)
    kinds = maker.removals(), maker.moves(), maker.turns(), maker.additions(), maker.moves(far=True)
    lists = [list(kind) for kind in kinds]
    picked = [random.sample(each, min(len(each), MOST_OF_A_KIND)) for each in lists]
    return [edit for turn in zip_longest(*picked) for edit in turn if edit]


def looks_sound(before: Level, after: Level, catalogue: Catalogue) -> bool:
    """Whether it has no new Corner, Ramp or Fence that leads or guards nowhere."""

    def faults(level: Level) -> set[Position]:
        terrain = Terrain(level, catalogue, Symmetry(level.width, level.height))
        return {at for at in terrain.grounds if not terrain.fits(at)} | set(loose_ramps(level, catalogue))

    new = faults(after)
    return not new or new <= faults(before)


class _EditMaker:
    """The edits of one level, kind by kind. On a large board, each kind takes a sample of the tiles."""

    MOST_TILES = 100

    def __init__(
        self, level: Level, catalogue: Catalogue, locked: Collection[Position], random: Random
    ) -> None:
        self._level, self._catalogue = level, catalogue
        self._grounds = open_ground(level, catalogue)
        self._free = {at: cell for at, cell in level.cells() if at not in locked}
        near = [at for at in self._free if at in self._grounds or self._beside(at)]
        self._sample = random.sample(near, min(len(near), self.MOST_TILES))
        self._counts = Counter(each for _, cell in level.cells() for each in cell.placements)

    def _beside(self, at: Position) -> list[Position]:
        return [near for way in DIRECTIONS if (near := at.step(way)) in self._grounds]

    def _title(self, placed: Placement) -> str:
        return self._catalogue.pieces[placed.piece].title

    def _pieces(self) -> Iterator[tuple[Position, Cell, Placement, str]]:
        """All but plain Floor and Empty, each with its layer."""
        for at, cell in self._free.items():
            for placed in cell.placements:
                if placed not in (stock.FLOOR, EMPTY.tile):
                    yield at, cell, placed, self._catalogue.pieces[placed.piece].layer

    def _facings(self, placed: Placement) -> list[Placement]:
        facings = [placed]
        while (following := turned(facings[-1], self._catalogue)) not in facings:
            facings.append(following)
        return facings

    def _without(self, cell: Cell, layer: str) -> Cell:
        return cell.holding(layer, stock.FLOOR if layer == Layer.TILE else None)

    def _with(self, cell: Cell, placed: Placement) -> Cell | None:
        """None unless there is room for it, with nothing lost but plain Floor."""
        piece = self._catalogue.pieces[placed.piece]
        if cell.on(piece.layer) not in (None, stock.FLOOR) or not fits(cell, piece, self._catalogue):
            return None
        new = put(cell, placed, self._catalogue, keep=True)
        kept = len(new.placements) >= len(cell.placements)
        return new if kept and new != cell and not (new.chromate and piece.layer == Layer.EXTRA) else None

    def _is_linked(self, cell: Cell, placed: Placement) -> bool:
        return cell.link is not None and uses_links(self._catalogue, placed.piece)

    def removals(self) -> Iterator[SmallEdit]:
        """The last of a mod's pieces stays, for the level would then be about something else."""
        kinds = Counter(each.piece for each in self._counts.elements())
        for at, cell, placed, layer in self._pieces():
            last = self._catalogue.pieces[placed.piece].mod and kinds[placed.piece] == 1
            if not last and not self._is_linked(cell, placed):
                words = f"Remove the {self._title(placed)} on {at.name}"
                yield SmallEdit(words, ((at, self._without(cell, layer)),))
            if layer == Layer.CHROMATE and cell.circle and not last:
                bare = replace(cell, chromate=None, circle=None)
                yield SmallEdit(
                    f"Remove the {self._title(placed)} and its Circle on {at.name}", ((at, bare),)
                )

    def turns(self) -> Iterator[SmallEdit]:
        for at, cell, placed, layer in self._pieces():
            for facing in self._facings(placed)[1:]:
                words = f"Turn the {self._title(placed)} on {at.name}"
                yield SmallEdit(words, ((at, cell.holding(layer, facing)),))

    def moves(self, far: bool = False) -> Iterator[SmallEdit]:
        """By one or two tiles, or else `far`. A piece takes its link along."""
        for at, cell, placed, layer in self._pieces():
            if far and layer == Layer.TILE and not self._catalogue.pieces[placed.piece].mod:
                continue
            steps = (Position(at.x + x, at.y + y) for y in range(-2, 3) for x in range(-2, 3))
            linked = self._is_linked(cell, placed)
            for to in self._sample if far else filter(self._free.__contains__, steps):
                new = self._with(self._free[to], placed) if (gap(at, to) > 2) == far and to != at else None
                if new is None or to not in self._grounds or (linked and new.link):
                    continue
                old = self._without(cell, layer)
                if linked:
                    old, new = replace(old, link=None), replace(new, link=cell.link)
                words = f"Move the {self._title(placed)} from {at.name} to {to.name}"
                yield SmallEdit(words, ((at, old), (to, new)), (at, to) if layer == Layer.CHROMATE else None)

    def _palette(self) -> list[Placement]:
        """What the level holds. Unless a mod's Actions make it another game, the stock pieces as well."""
        pieces, actions = self._catalogue.pieces, self._level.actions
        held = [each for each in self._counts if each != EMPTY.tile]
        held = [
            each for each in held if not (pieces[each.piece].mod and uses_links(self._catalogue, each.piece))
        ]
        names = [name for name in _STOCK_BRUSHES if name != "cover" or actions & MOVE_AND_SHOOT]
        held += map(Placement, names if actions & STOCK_ACTIONS else ())
        return list(dict.fromkeys(facing for each in held for facing in self._facings(each)))

    def additions(self) -> Iterator[SmallEdit]:
        palette = self._palette()
        for at in self._sample:
            cell = self._free[at]
            if cell.tile == EMPTY.tile:
                for elevation in sorted({self._level[near].elevation for near in self._beside(at)}):
                    yield SmallEdit(f"Add Floor on {at.name}", ((at, Cell(stock.FLOOR, elevation)),))
            for placed in palette if at in self._grounds else ():
                if new := self._with(cell, placed):
                    yield SmallEdit(f"Add a {self._title(placed)} on {at.name}", ((at, new),))
