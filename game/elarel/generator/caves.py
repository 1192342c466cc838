"""A cave in the making: its shape, its pieces, and small random changes to both."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random

from components.core.catalogue import Catalogue, PieceType
from components.core.geometry import Position
from components.elarel import pieces
from components.elarel.level import Map, MapCell, Terminal
from components.elarel.pieces import MapLayer
from systems.elarel.world import neighbours

ROCK = "O"
_OPEN_SHARE = 0.62
_STANDING = (pieces.Player, pieces.Stairs, pieces.Treasure, pieces.Goal, pieces.Lever, pieces.Ballast)
_BARRING = (pieces.Toggles, pieces.Hole, pieces.Collapses, pieces.OneWay, pieces.Breakable, pieces.PlayerOnly)


@dataclass(frozen=True)
class CaveDraft:
    """The open cells of a cave, and the glyph in each that has one."""

    width: int
    height: int
    open: frozenset[Position]
    glyphs: Mapping[Position, str]


def carve(random: Random, width: int, height: int) -> frozenset[Position]:
    """Low, wide chambers, each joined to an earlier one by a gallery and a shaft, until enough is open."""
    inside = {Position(x, y) for x in range(1, width - 1) for y in range(1, height - 1)}
    cells: set[Position] = set()
    middles: list[Position] = []
    while len(cells) < _OPEN_SHARE * len(inside):
        # The further of a few tries, so that the chambers spread out.
        tries = random.sample(sorted(inside - cells), 3)
        x, y = middle = max(tries, key=lambda at: min((_apart(at, each) for each in middles), default=0))
        across, up = random.uniform(1.3, 2 + width / 10), random.uniform(0.8, 1.2 + height / 14)
        cells |= {at for at in inside if ((at.x - x) / across) ** 2 + ((at.y - y) / up) ** 2 <= 1.2}
        if middles:
            to = min(middles, key=lambda each: _apart(middle, each))
            cells |= {Position(each, y) for each in range(min(x, to.x), max(x, to.x) + 1)}
            cells |= {Position(to.x, each) for each in range(min(y, to.y), max(y, to.y) + 1)}
        middles.append(middle)
    # Ledges, for things to stand on.
    for at in random.sample(sorted(cells), len(cells) // 7):
        if all(each in cells for each in neighbours(at)) and _is_one_cave(cells - {at}):
            cells.remove(at)
    return frozenset(cells)


def _apart(one: Position, other: Position) -> int:
    return abs(one.x - other.x) + abs(one.y - other.y)


def _is_one_cave(cells: Iterable[Position]) -> bool:
    left = set(cells)
    reached = [left.pop()]
    for at in reached:
        reached += (found := left.intersection(neighbours(at)))
        left -= found
    return not left


class CaveBuilder:
    """The builder of one seed's caves, from the names of their pieces. The `wired` ones are one group."""

    def __init__(
        self, random: Random, catalogue: Catalogue, laid: list[str], wired: set[str], patches: set[str]
    ) -> None:
        self._random, self._wired, self._patches = random, wired, patches
        self.laid = [catalogue.pieces[name] for name in laid]
        self.kinds = {glyph: piece for piece in self.laid for glyph in piece.glyphs}
        self._mods = tuple(mod.name for mod in catalogue.mods)

    def first(self, width: int, height: int) -> CaveDraft:
        draft = CaveDraft(width, height, carve(self._random, width, height), {})
        for piece in self.laid:
            draft = self._with(draft, piece)
            for _ in range(self._random.randint(2, 5) * (piece.name in self._patches)):
                draft = self._grown(draft, next(reversed(list(draft.glyphs))))
        return draft

    def changed(self, draft: CaveDraft) -> CaveDraft:
        random = self._random
        at = random.choice(list(draft.glyphs))
        piece, chance = self.kinds[draft.glyphs[at]], random.random()
        without = replace(draft, glyphs={cell: glyph for cell, glyph in draft.glyphs.items() if cell != at})
        count = sum(self.kinds[glyph] is piece for glyph in draft.glyphs.values())
        if chance < 0.3:
            return self._reshaped(draft)
        if piece.name in self._patches:
            return without if count > 3 and chance < 0.55 else self._grown(draft, at)
        single = piece.has(pieces.Player) or piece.has(pieces.Stairs) or piece.name in self._wired
        if chance < 0.42 and not single and count <= self.laid.count(piece):
            return self._with(draft, piece)
        return self._with(without, piece, near=at if chance < 0.65 else None)

    def level(self, draft: CaveDraft) -> Map:
        def cell(at: Position) -> MapCell:
            glyph = draft.glyphs.get(at, "" if at in draft.open else ROCK)
            return MapCell("", glyph) if glyph in self.kinds and not on_board(glyph) else MapCell(glyph)

        def on_board(glyph: str) -> bool:
            return self.kinds[glyph].layer != MapLayer.GROUND

        rows = tuple(tuple(cell(Position(x, y)) for x in range(draft.width)) for y in range(draft.height))
        placed = sorted(draft.glyphs.items())
        group = tuple(
            Terminal(at, on_board(each)) for at, each in placed if self.kinds[each].name in self._wired
        )
        return Map(rows, (group,) * (len(group) > 1), mods=self._mods)

    def _with(self, draft: CaveDraft, piece: PieceType, near: Position | None = None) -> CaveDraft:
        """Things stand on a floor, and what bars a way is in a narrow one, more often than not."""
        free = sorted(draft.open.difference(draft.glyphs))
        if not free:
            return draft
        stands, bars = (any(map(piece.has, kinds)) for kinds in (_STANDING, _BARRING))

        def weight(at: Position) -> float:
            north, east, south, west = (each not in draft.open for each in neighbours(at))
            floor = south or (piece.has(pieces.Ballast) and neighbours(at)[2] in draft.glyphs)
            liking = (1 if floor else 1e-9) if stands else 1
            narrow = (north and south) or (east and west)
            return liking * (6 if bars and narrow else 1) / (1 + _apart(at, near) ** 3 if near else 1)

        (at,) = self._random.choices(free, list(map(weight, free)))
        return replace(draft, glyphs={**draft.glyphs, at: self._random.choice(piece.glyphs)})

    def _grown(self, draft: CaveDraft, at: Position) -> CaveDraft:
        free = [each for each in neighbours(at) if each in draft.open and each not in draft.glyphs]
        if not free:
            return draft
        return replace(draft, glyphs={**draft.glyphs, self._random.choice(free): draft.glyphs[at]})

    def _reshaped(self, draft: CaveDraft) -> CaveDraft:
        """Open or fill one cell. The cave stays in one piece, about as roomy, and nothing loses its floor."""
        at = Position(self._random.randint(1, draft.width - 2), self._random.randint(1, draft.height - 2))
        cells = draft.open ^ {at}
        share = len(cells) / ((draft.width - 2) * (draft.height - 2))
        above = self.kinds.get(draft.glyphs.get(neighbours(at)[0], ""))
        undermines = at in cells and above is not None and any(map(above.has, _STANDING))
        cramped = at not in cells and share < _OPEN_SHARE - 0.08
        fits = at not in draft.glyphs and not (undermines or cramped) and _is_one_cave(cells)
        return replace(draft, open=cells) if fits else draft
