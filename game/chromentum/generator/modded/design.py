"""A mod's level in the making, and small random changes to it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from components.chromentum.level import Cell, Level, Placement
from components.chromentum.pieces import Layer
from components.chromentum.tiles import Surface
from components.core.catalogue import Catalogue, FieldValue, PieceType
from components.core.geometry import DIRECTIONS, Facing, Position
from game.chromentum.generator.design import FLOOR, Design, Mark, Terrain, holds
from game.chromentum.generator.edits import repaint, tidy_tiles
from game.chromentum.generator.modded.plan import FieldChoice, LevelPlan
from game.chromentum.generator.piece_roles import colour_of, uses_links
from game.chromentum.generator.shapes import beside, reach

LINK = "a"


@dataclass(frozen=True, eq=False)
class ModDesign:
    """A terrain, with pieces placed on it one by one.

    `marks` lie over `fills`, which cover the open tiles. The order of `marks` gives numbered fields their
    values.
    """

    plan: LevelPlan
    terrain: Terrain
    marks: tuple[Mark, ...] = ()
    fills: tuple[Mark, ...] = ()
    variables: tuple[tuple[str, FieldValue], ...] = ()

    @property
    def catalogue(self) -> Catalogue:
        return self.terrain.catalogue

    @property
    def key(self) -> object:
        return self.terrain.strokes, self.marks, self.fills, self.variables

    def piece(self, mark: Mark) -> PieceType:
        return self.catalogue.pieces[mark[1].piece]

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(placed.piece for _, placed in self._showing)

    @cached_property
    def _showing(self) -> list[Mark]:
        """A fill shows unless a mark has its layer there, or makes the tile solid."""
        taken = {(mark[0], self.piece(mark).layer) for mark in self.marks}
        solid = {mark[0] for mark in self.marks if is_solid(self.piece(mark))}
        fills = (f for f in self.fills if f[0] not in solid and (f[0], self.piece(f).layer) not in taken)
        return [*fills, *self.marks]

    @cached_property
    def level(self) -> Level:
        ground, numbers = self.terrain.level, Counter[tuple[str, str]]()
        cells: dict[Position, Cell] = {}
        for at, placed in self._showing:
            cell = cells.get(at) or ground[at]
            cell = cell.holding(self.catalogue.pieces[placed.piece].layer, self._derived(placed, numbers))
            cells[at] = replace(cell, link=LINK) if uses_links(self.catalogue, placed.piece) else cell
        variables = dict(self.variables)
        kinds = self.catalogue.variables.fields if self.catalogue.variables else {}
        for name, choice in self.plan.variables.items():
            if choice.counts:
                variables[name] = kinds[name].from_number(self.counts[choice.counts])
        starts = tuple(
            (name, variables[name])
            for name in kinds
            if variables.get(name, kinds[name].default) != kinds[name].default
        )
        return replace(ground.with_cells(cells), variables=starts)

    def _derived(self, placed: Placement, numbers: Counter[tuple[str, str]]) -> Placement:
        """With its numbered and counting fields worked out, and only the settings that are not its own."""
        if not self.plan.fields:
            return placed
        given, settings = {each[:2]: each[2] for each in placed.settings}, []
        for owner, kind, own in self.catalogue.fields_of(self.catalogue.pieces[placed.piece]):
            key = owner, kind.name
            choice, value = self.plan.fields.get(key, FieldChoice()), given.get(key, own)
            if choice.numbered:
                value = kind.from_number(int(choice.values[0]) + numbers[key])
                numbers[key] += 1
            elif choice.counts:
                value = kind.from_number(self.counts[choice.counts])
            if value != own:
                settings.append((*key, value))
        return replace(placed, settings=tuple(settings))

    def is_sound(self) -> bool:
        """Whether each piece has room, the open tiles are one board, and no Corner or Fence is pointless."""
        layers: dict[Position, list[str]] = {}
        ground = self.terrain.level
        for mark in self.marks:
            at, layer = mark[0], self.piece(mark).layer
            if at not in self.terrain.flat:
                return False
            if layer in (Layer.TILE, Layer.EXTRA) and (ground[at].extra or ground[at].tile != FLOOR):
                return False
            layers.setdefault(at, []).append(layer)
        if any(len(each) > 1 and sorted(each) != [Layer.CHROMATE, Layer.CIRCLE] for each in layers.values()):
            return False
        level, catalogue = self.level, self.catalogue
        if not all(
            holds(catalogue, level[at].tile.piece, each.piece)
            for at, each in self._showing
            if each.piece != level[at].tile.piece
        ):
            return False
        # A mod's wall may open, so only the others can cut the board in two.
        walls = {
            mark[0]
            for mark in self.marks
            if is_solid(piece := self.piece(mark)) and (not piece.mod or piece.name == self.plan.border)
        }
        tiles = self.terrain.grounds.keys() - walls
        if not tiles or (walls and reach(min(tiles), lambda at: beside(at, tiles)) != tiles):
            return False
        aimed = [mark[0] for mark in self.marks if self.piece(mark).turns and not self.piece(mark).mod]
        return not aimed or all(map(Terrain(level, catalogue, self.terrain.symmetry).fits, aimed))

    def is_within_plan(self) -> bool:
        return all(
            self.counts[name] == self.counts[count.matches]
            if count.matches
            else self.counts[name] >= count.fewest
            for name, count in self.plan.pieces.items()
        )

    def open_sides(self, at: Position) -> int:
        solid = {mark[0] for mark in self.marks if is_solid(self.piece(mark))}
        return sum(near not in solid for near in self.terrain.ways[at].values())

    def with_marks(self, marks: Iterable[Mark]) -> "ModDesign":
        return replace(self, marks=tuple(marks))

    def with_mark(self, index: int, mark: Mark) -> "ModDesign":
        return replace(self, marks=_exchanged(self.marks, index, mark))

    def stock_design(self) -> Design:
        def on(layer: str) -> tuple[Mark, ...]:
            return tuple(mark for mark in self.marks if self.piece(mark).layer == layer)

        return Design(self.terrain, on(Layer.CHROMATE), on(Layer.CIRCLE))

    def partners(self, name: str) -> list[str]:
        """The pieces whose number follows this one's."""
        return [other for other, count in self.plan.pieces.items() if count.matches == name]

    def goals(self, name: str) -> list[str]:
        """The Circles that this piece can fill, if it is a Chromate."""
        pieces = self.catalogue.pieces
        if pieces[name].layer != Layer.CHROMATE:
            return []
        circles = (other for other in self.plan.pieces if pieces[other].layer == Layer.CIRCLE)
        return [other for other in circles if colour_of(pieces[other]) == colour_of(pieces[name])]


def is_solid(piece: PieceType) -> bool:
    return piece.layer == Layer.TILE and not piece.has(Surface)


def _placement(random: Random, design: ModDesign, name: str) -> Placement:
    piece = design.catalogue.pieces[name]
    settings = tuple(
        (owner, kind.name, random.choice(choice.values))
        for owner, kind, _ in design.catalogue.fields_of(piece)
        if (choice := design.plan.fields.get((owner, kind.name))) and choice.values
    )
    return Placement(
        name, piece.canonical(Facing(random.choice(DIRECTIONS), random.random() < 0.5)), settings
    )


def _variables(random: Random, plan: LevelPlan) -> tuple[tuple[str, FieldValue], ...]:
    return tuple((name, random.choice(each.values)) for name, each in plan.variables.items() if each.values)


def _free_tile(random: Random, design: ModDesign) -> Position:
    """Often one in line with another piece, since that is where pieces meet."""
    taken = [at for at, _ in design.marks]
    free = [at for at in design.terrain.flat if at not in taken] or design.terrain.flat
    if taken and random.randrange(3) < (1 if design.plan.complete else 2):
        other = random.choice(taken)
        free = [at for at in free if at.x == other.x or at.y == other.y] or free
    return random.choice(free)


def _with_piece(random: Random, design: ModDesign, name: str, is_goal: bool = False) -> ModDesign:
    """One more of the piece, and of each that matches it, where there is room if a few tries find any."""
    for each in (name, *design.partners(name)):
        for _ in range(8):
            at = _free_tile(random, design)
            if design.catalogue.pieces[each].layer == Layer.CHROMATE:
                # One at an edge can often never leave it.
                at = max(at, _free_tile(random, design), key=design.open_sides)
            elif (is_goal or each != name) and random.randrange(2):
                # A goal close to its Chromate can be reached, and later edits move the two apart.
                at = design.marks[-1][0].step(random.choice(DIRECTIONS), random.randint(1, 2))
            added = design.with_marks((*design.marks, (at, _placement(random, design, each))))
            if added.is_sound():
                break
        design = added
    return design


def first_design(random: Random, plan: LevelPlan, terrain: Terrain, counts: Mapping[str, int]) -> ModDesign:
    design = ModDesign(plan, terrain, variables=_variables(random, plan))
    plain = [at for at in terrain.flat if terrain.level[at].tile == FLOOR]
    filling = [name for name, count in plan.pieces.items() if count.fills]
    design = replace(
        design, fills=tuple((at, _placement(random, design, name)) for name in filling for at in plain)
    )
    for name in sorted(counts, key=lambda name: not is_solid(design.catalogue.pieces[name])):
        for _ in range(counts[name]):
            design = _with_piece(random, design, name)
    return design


def _exchanged(marks: tuple[Mark, ...], index: int, mark: Mark) -> tuple[Mark, ...]:
    return (*marks[:index], mark, *marks[index + 1 :])


def _move(random: Random, design: ModDesign) -> ModDesign | None:
    index = random.randrange(len(design.marks))
    at, placed = design.marks[index]
    to = at.step(random.choice(DIRECTIONS)) if random.randrange(2) else _free_tile(random, design)
    return design.with_mark(index, (to, placed))


def _swap(random: Random, design: ModDesign) -> ModDesign | None:
    one, other = (random.randrange(len(design.marks)) for _ in range(2))
    marks = _exchanged(design.marks, one, (design.marks[other][0], design.marks[one][1]))
    return design.with_marks(_exchanged(marks, other, (design.marks[one][0], design.marks[other][1])))


def _arrange(random: Random, design: ModDesign) -> ModDesign | None:
    """All of one piece, in a new and symmetric arrangement."""
    name = random.choice(design.marks)[1].piece
    tiles = tidy_tiles(random, design.terrain, sum(placed.piece == name for _, placed in design.marks))
    if not tiles:
        return None
    return design.with_marks(
        (tiles.pop() if placed.piece == name else at, placed) for at, placed in design.marks
    )


def _reset(random: Random, design: ModDesign) -> ModDesign | None:
    """Another facing and other fields for one piece, or other values for the variables."""
    marks = (*design.marks, *design.fills)
    fresh = [(at, _placement(random, design, placed.piece)) for at, placed in marks]
    changed = [index for index, mark in enumerate(marks) if fresh[index] != mark]
    if design.variables and (not changed or random.randrange(3) == 0):
        return replace(design, variables=_variables(random, design.plan))
    if not changed:
        return None
    index = random.choice(changed)
    marks = _exchanged(marks, index, fresh[index])
    return replace(design, marks=marks[: len(design.marks)], fills=marks[len(design.marks) :])


def _add(random: Random, design: ModDesign) -> ModDesign | None:
    room = [name for name, count in design.plan.pieces.items() if design.counts[name] < count.most]
    if not room:
        return None
    name = random.choice(room)
    goals = [each for each in design.goals(name) if each in room]
    design = _with_piece(random, design, name)
    return (
        _with_piece(random, design, random.choice(goals), is_goal=True)
        if goals and random.randrange(4)
        else design
    )


def removals(design: ModDesign, index: int) -> list[ModDesign]:
    """The ways to take one mark away: with a piece of each that matches it, and perhaps with a Circle."""
    name = design.marks[index][1].piece

    def spare(name: str) -> bool:
        count = design.plan.pieces[name]
        return not count.matches and design.counts[name] > count.fewest

    def indexes(names: Iterable[str]) -> list[int]:
        return [index for index, (_, placed) in enumerate(design.marks) if placed.piece in names]

    if not spare(name):
        return []
    options = [{index}]
    for partner in design.partners(name):
        options = [each | {other} for each in options for other in indexes([partner])]
    options += [
        each | {other} for each in options for other in indexes(list(filter(spare, design.goals(name))))
    ]
    return [design.with_marks(m for at, m in enumerate(design.marks) if at not in each) for each in options]


def _remove(random: Random, design: ModDesign) -> ModDesign | None:
    options = removals(design, random.randrange(len(design.marks)))
    return random.choice(options) if options else None


def _repaint(random: Random, design: ModDesign) -> ModDesign | None:
    strokes = design.terrain.strokes
    painted = repaint(random, Design(design.terrain), [], 0) if strokes and not design.fills else None
    return replace(design, terrain=painted.terrain) if painted else None


_Edit = Callable[[Random, ModDesign], ModDesign | None]
_EDITS: tuple[_Edit, ...] = (*[_move] * 8, _swap, *[_reset] * 3, *[_add] * 3, _remove, _repaint)


def edited(random: Random, design: ModDesign) -> ModDesign | None:
    """One small change, or two, which may leave it unsound. None if this try comes to nothing."""
    edits = _EDITS if design.plan.complete else (*_EDITS, *[_arrange] * 4)
    if design.fills:
        edits += (_reset,) * 10
    changed: ModDesign | None = design
    for _ in range(random.choice((1, 1, 1, 2))):
        if changed:
            changed = random.choice(edits if changed.marks else (_reset, _reset, _reset, _add))(
                random, changed
            )
    return changed
