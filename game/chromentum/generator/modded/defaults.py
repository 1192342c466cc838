"""The plan for a mod that has no `generate` key, read from its own levels and from its definitions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice

from components.chromentum.chromate import Controllable
from components.chromentum.level import MIN_SIZE, MOVE_AND_SHOOT, STOCK_ACTIONS, Cell, Level, Placement
from components.chromentum.pieces import Layer
from components.chromentum.tiles import Surface
from components.core.catalogue import Catalogue, FieldType, FieldValue, ModInfo
from components.core.faults import Fault
from components.core.geometry import DIRECTIONS, Position
from game.chromentum.files.level import parse_level
from game.chromentum.generator import design as stock
from game.chromentum.generator import piece_roles
from game.chromentum.generator.audit import uses_elevation
from game.chromentum.generator.design import open_ground
from game.chromentum.generator.modded.plan import FieldChoice, LevelPlan, PieceCount
from game.chromentum.generator.replays import replay
from game.chromentum.generator.shapes import LARGEST_HALL
from game.mods import footprint
from game.mods.nodes import footprints
from game.storage.atomic import read_limited
from game.storage.names import as_spelt, yaml_stem
from game.storage.yaml_document import MAX_BYTES
from systems.chromentum.rules import new_session

_MOST_EXAMPLES = 40
# A field with no more values than this takes them all, and any other keeps near its default.
_FEW_VALUES = 10
_MOST_OF_A_PIECE = 12
# So many examples that agree on a number are taken to mean it.
_CONVINCING = 3
_STOCK_PIECES = {
    stock.GOLD_CHROMATE.piece: PieceCount(0, 1),
    stock.SILVER_CHROMATE.piece: PieceCount(0, 3),
    stock.SILVER_CIRCLE.piece: PieceCount(0, 3),
    stock.GOLD_CIRCLE.piece: PieceCount(0, 1),
    stock.WALL.piece: PieceCount(0, 8),
}


def example_levels(mod: ModInfo, catalogue: Catalogue) -> list[Level]:
    """The levels in the mod's folder and in its `levels` folder."""
    paths = [*sorted(mod.folder.glob("*")), *sorted(as_spelt(mod.folder, "levels").rglob("*"))]
    levels = []
    for path in islice((path for path in paths if yaml_stem(path.name)), _MOST_EXAMPLES):
        # What cannot be read as a level is no example, and `check` reports it.
        with suppress(Fault):
            levels.append(parse_level(read_limited(path, MAX_BYTES), catalogue=catalogue).level)
    return levels


def _changes(tree: object) -> set[footprint.Change]:
    return {change for each, _ in footprints(tree) if each for change in each.changes}


def _own_pieces(mod: ModInfo, catalogue: Catalogue) -> list[str]:
    return [name for name in piece_roles.mod_pieces(catalogue) if catalogue.pieces[name].mod == mod.name]


def wins_its_own_way(mod: ModInfo, catalogue: Catalogue) -> bool:
    return any(each.win for each in catalogue.rules if each.mod == mod.name)


def default_actions(mod: ModInfo, catalogue: Catalogue, examples: Sequence[Level]) -> frozenset[str]:
    """With no example, Actions that only work the scenery join Move and Shoot, and others replace them."""
    own = [kind for kind in catalogue.actions.values() if kind.mod == mod.name]
    names = frozenset(kind.name for kind in own)
    shown = [level.actions for level in examples if level.actions & names or not names]
    if shown:
        return MOVE_AND_SHOOT if MOVE_AND_SHOOT in shown else Counter(shown).most_common(1)[0][0]
    plays_alone = own and (_moves_chromates(catalogue, names) or wins_its_own_way(mod, catalogue))
    return names if plays_alone else names | MOVE_AND_SHOOT


def _moves_chromates(catalogue: Catalogue, actions: frozenset[str]) -> bool:
    moves = footprint.StepsSubject | footprint.SteersSubject | footprint.MovesSubject | footprint.MovesOthers
    effects = tuple(kind.effects for kind in catalogue.actions.values() if kind.name in actions)
    return bool(actions & STOCK_ACTIONS) or any(isinstance(each, moves) for each in _changes(effects))


def default_plan(mod: ModInfo, catalogue: Catalogue, actions: frozenset[str] | None = None) -> LevelPlan:
    examples = example_levels(mod, catalogue)
    actions = actions or default_actions(mod, catalogue, examples)
    complete = not actions & STOCK_ACTIONS or wins_its_own_way(mod, catalogue)
    if complete:
        examples = [level for level in examples if level.actions & actions]
    border = _border(examples, catalogue) if complete else None
    if not complete:
        pieces = _added_pieces(mod, catalogue)
    elif examples:
        pieces = _pieces_like(examples, catalogue, border)
    else:
        pieces = _guessed_pieces(mod, catalogue, actions)
    themes = {level.theme for level in examples} - {None}
    themes = themes or {yaml_stem(path.name) for path in as_spelt(mod.folder, "themes").glob("*")} - {None}
    lifts = footprint.ElevatesTile() in _changes(piece_roles.all_behaviours(catalogue))
    return LevelPlan(
        actions,
        pieces,
        complete,
        fields=_fields(mod, catalogue, examples, complete),
        variables=_variables(mod, catalogue, examples),
        sides=_sides(examples, catalogue) if complete else None,
        border=border,
        elevation=all(uses_elevation(each, catalogue) for each in examples) if examples else lifts,
        theme=themes.pop() if complete and len(themes) == 1 else None,
    )


def usual_count(catalogue: Catalogue, name: str, fewest: int = 0) -> PieceCount:
    piece = catalogue.pieces[name]
    if piece.has(Controllable):
        return PieceCount(fewest, 1)
    return PieceCount(fewest, 3 if piece.layer in (Layer.CHROMATE, Layer.CIRCLE) else 4 if piece.mod else 8)


def _added_pieces(mod: ModInfo, catalogue: Catalogue) -> dict[str, PieceCount]:
    useful = (name for name in _own_pieces(mod, catalogue) if piece_roles.adds_something(catalogue, name))
    return {name: usual_count(catalogue, name) for name in useful}


def _guessed_pieces(mod: ModInfo, catalogue: Catalogue, actions: frozenset[str]) -> dict[str, PieceCount]:
    """Any of the mod's pieces, and the stock ones that it has no child of. The search finds which can win."""
    own = _own_pieces(mod, catalogue)
    pieces = {name: usual_count(catalogue, name) for name in own}
    picks = [name for each in catalogue.actions.values() for names in each.picks for name in names]
    picked = [catalogue.pieces[name] for name in own if any(map(catalogue.pieces[name].answers_to, picks))]
    if picked and picked[0].layer == Layer.TILE and not _moves_chromates(catalogue, actions):
        # A game in which nothing moves is played on the tiles themselves.
        return pieces | {picked[0].name: PieceCount(fills=True)}
    replaced = {each.name for name in own for each in piece_roles.ancestors(catalogue, name)} - {
        stock.WALL.piece
    }
    return {name: count for name, count in _STOCK_PIECES.items() if name not in replaced} | pieces


def _inside(level: Level, catalogue: Catalogue) -> list[Position]:
    """The rectangle that holds the open tiles and the mods' tiles."""
    ground = open_ground(level, catalogue)
    tiles = [at for at, cell in level.cells() if at in ground or catalogue.pieces[cell.tile.piece].mod]
    xs, ys = [at.x for at in ground or tiles], [at.y for at in ground or tiles]
    return [
        at for at, _ in level.cells() if tiles and min(xs) <= at.x <= max(xs) and min(ys) <= at.y <= max(ys)
    ]


def _pieces_like(
    examples: Sequence[Level], catalogue: Catalogue, border: str | None
) -> dict[str, PieceCount]:
    insides = [[level[at] for at in _inside(level, catalogue)] for level in examples]
    counts = [Counter(each.piece for cell in cells for each in cell.placements) for cells in insides]
    total = sum(counts, Counter[str]())
    tiles = [name for name, _ in total.most_common() if catalogue.pieces[name].layer == Layer.TILE]
    ground = next((name for name in tiles if catalogue.pieces[name].has(Surface)), None) or next(
        iter(tiles), ""
    )
    pieces = {} if ground in (stock.FLOOR.piece, "") else {ground: PieceCount(fills=True)}
    # Chromates come first, so that other pieces can match them.
    for name in sorted(total, key=lambda name: catalogue.pieces[name].layer != Layer.CHROMATE):
        if name not in (ground, stock.EMPTY.piece):
            pieces[name] = _count_like(catalogue, name, counts, pieces)
    if stock.WALL.piece not in pieces and border in (None, stock.WALL.piece) and ground == stock.FLOOR.piece:
        pieces[stock.WALL.piece] = _STOCK_PIECES[stock.WALL.piece]
    return pieces


def _count_like(
    catalogue: Catalogue, name: str, counts: Sequence[Counter[str]], earlier: dict[str, PieceCount]
) -> PieceCount:
    piece, seen = catalogue.pieces[name], [each[name] for each in counts]
    # A piece that the examples have as many of as of some Chromate is that Chromate's goal.
    for other in sorted(earlier, key=lambda each: catalogue.pieces[each].has(Controllable)):
        chromate = catalogue.pieces[other]
        if chromate.layer == Layer.CHROMATE and seen == [each[other] for each in counts]:
            same_colour = piece_roles.colour_of(piece) == piece_roles.colour_of(chromate)
            if piece.layer != Layer.CHROMATE and (same_colour or len(set(seen)) > 1):
                return PieceCount(matches=other)
    if len(set(seen)) == 1 and (len(seen) >= _CONVINCING or piece.has(Controllable)):
        return PieceCount(min(seen[0], _MOST_OF_A_PIECE), min(seen[0], _MOST_OF_A_PIECE))
    most = min(max(*seen, usual_count(catalogue, name).most), _MOST_OF_A_PIECE)
    return PieceCount(min(*seen, 2), most)


def _border(examples: Sequence[Level], catalogue: Catalogue) -> str | None:
    """The commonest tile beside the open ones, if no example leaves an edge open."""
    beside = Counter(
        level[near].tile.piece if near in level else stock.EMPTY.piece
        for level in examples
        for ground in [open_ground(level, catalogue)]
        for at in ground
        for way in DIRECTIONS
        if (near := at.step(way)) not in ground
    )
    return beside.most_common(1)[0][0] if beside and stock.EMPTY.piece not in beside else None


def _sides(examples: Sequence[Level], catalogue: Catalogue) -> tuple[int, int] | None:
    """From the middling side of the examples, since a mod's first levels are often mere corridors."""
    insides = filter(None, (_inside(level, catalogue) for level in examples))
    sides = sorted(
        last - first + 1 for tiles in insides for first, last in zip(tiles[0], tiles[-1], strict=True)
    )
    if len(examples) < _CONVINCING or not sides:
        return None
    middle = min(max(sides[len(sides) // 2], MIN_SIZE + 1), LARGEST_HALL - 1)
    return middle - 1, middle + 1


def values_of(kind: FieldType) -> tuple[FieldValue, ...]:
    low, high = kind.low, kind.high
    if high - low >= _FEW_VALUES and kind.kind == "integer":
        start = int(kind.default)
        low, high = max(low, start - 2, min(start, 1)), min(high, start + 2)
    return tuple(map(kind.from_number, range(low, high + 1)))


def _choice(
    groups: Iterable[list[FieldValue]], kind: FieldType, own: Iterable[FieldValue] = ()
) -> FieldChoice:
    """From the values that each example gives the field."""
    groups = [sorted(values) for values in groups if values]
    seen = tuple(sorted({*own, *(value for values in groups for value in values)}, key=kind.to_number))
    if kind.kind == "integer" and any(len(values) > 1 for values in groups):
        first = int(groups[0][0])
        if all(values == list(range(first, first + len(values))) for values in groups):
            return FieldChoice((first,), numbered=True)
    return FieldChoice(seen)


def _fields(
    mod: ModInfo, catalogue: Catalogue, examples: Sequence[Level], complete: bool
) -> dict[tuple[str, str], FieldChoice]:
    """A field that some example sets takes the examples' values. With no example, so does any with few."""
    seen: dict[tuple[str, str], list[list[FieldValue]]] = defaultdict(lambda: [[] for _ in examples])
    ever_set: set[tuple[str, str]] = set()
    for number, level in enumerate(examples):
        for placed in (each for _, cell in level.cells() for each in cell.placements):
            settings = {(owner, name): value for owner, name, value in placed.settings}
            ever_set |= settings.keys()
            for owner, kind, value in catalogue.fields_of(catalogue.pieces[placed.piece]):
                seen[owner, kind.name][number].append(settings.get((owner, kind.name), value))
    changes = _changes(piece_roles.all_behaviours(catalogue))
    written = {(each.component, each.field) for each in changes if isinstance(each, footprint.WritesField)}
    fields = {}
    for name in _own_pieces(mod, catalogue):
        for owner, kind, _ in catalogue.fields_of(catalogue.pieces[name]):
            key = owner, kind.name
            if key in ever_set:
                fields[key] = _choice(seen[key], kind)
            elif not examples and kind.high - kind.low < _FEW_VALUES and (complete or key not in written):
                fields[key] = FieldChoice(values_of(kind))
    return fields


def _variables(mod: ModInfo, catalogue: Catalogue, examples: Sequence[Level]) -> dict[str, FieldChoice]:
    """One that the examples set follows the number of some piece if it always does there, or else varies."""
    counts = [
        Counter(each.piece for _, cell in level.cells() for each in cell.placements) for level in examples
    ]
    variables = {}
    for name in sorted({name for level in examples for name, _ in level.variables}):
        assert catalogue.variables is not None
        kind = catalogue.variables.fields[name]
        values = [dict(level.variables).get(name, kind.default) for level in examples]
        counted = (
            each for each in _own_pieces(mod, catalogue) if values == [count[each] for count in counts]
        )
        piece = next(counted, None) if kind.kind == "integer" else None
        variables[name] = FieldChoice(counts=piece) if piece else _choice([[each] for each in values], kind)
    return variables


def takes_small_steps(plan: LevelPlan, catalogue: Catalogue) -> bool:
    """Whether, on an open floor, Actions walk one or two Chromates, a tile at a time."""
    kinds = [kind for kind in catalogue.actions.values() if kind.name in plan.actions]
    picks = [name for kind in kinds for names in kind.picks for name in names]
    picked = (
        count for name, count in plan.pieces.items() if any(map(catalogue.pieces[name].answers_to, picks))
    )
    if plan.actions & STOCK_ACTIONS or sum(count.most for count in picked) > 2:
        return False
    middle, distances = Position(3, 3), set()
    for name in (name for name in plan.pieces if catalogue.pieces[name].layer == Layer.CHROMATE):
        floor = Level(((Cell(stock.FLOOR),) * 7,) * 7, actions=plan.actions)
        level = floor.with_cells({middle: Cell(stock.FLOOR, chromate=Placement(name))})
        # With no way to win or lose, since a board this bare may be over at once.
        bare = piece_roles.without_rules(catalogue)
        with new_session(level, bare) as session:
            session.settle()
            actions = session.rules.legal_actions()
        for action in actions:
            for change in (each for step in replay(level, bare, [action]).steps for each in step):
                if change.origin and change.position:
                    distances.add(
                        abs(change.origin.x - change.position.x) + abs(change.origin.y - change.position.y)
                    )
    return max(distances, default=0) == 1
