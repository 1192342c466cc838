"""The editor's changes, each from one map to another."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from components.core.catalogue import Catalogue
from components.core.faults import Fault
from components.core.geometry import Position
from components.elarel import pieces
from components.elarel.level import MAX_SIDE, Group, Map, MapCell, Meaning, Terminal, legend
from game.elarel.commands import check_solution
from game.elarel.dialect import elarel_catalogue
from game.elarel.files.map_files import Notes, notes_of, with_notes
from game.elarel.files.map_text import format_map, is_player, parse_map
from game.kit.carrying import renamed
from game.mods.search import installed_mods
from game.storage.models import check_document
from game.storage.yaml_document import format_document, parse_document

_WIRABLE = (pieces.Toggles, pieces.Lever, pieces.Button, pieces.Plate)
_WALL = MapCell("O")
_DIVIDER = "\n,,,\n"


def new_map(catalogue: Catalogue) -> Map:
    inside = ["@" + " " * 23, *[" " * 24] * 6, " " * 22 + "H "]
    return parse_map("\n".join(["O " * 14, *(f"O {row}O" for row in inside), "O " * 14]), catalogue)


def brush_catalogue(names: Sequence[str], near: Path | None, given: Sequence[Path]) -> Catalogue:
    """The level's mods, and every other installed elarel mod that goes with them."""
    chosen, catalogue = list(names), elarel_catalogue(names, near, given)
    for mod in installed_mods()[0]:
        if mod.game == "elarel":
            with suppress(Fault):
                catalogue = elarel_catalogue([*chosen, mod.name], near, given)
                chosen.append(mod.name)
    return catalogue


def _edited(level: Map, cells: dict[Position, MapCell]) -> Map:
    """A connection goes when its piece does."""
    if all(level.cell(position) == cell for position, cell in cells.items()):
        return level
    rows = [list(row) for row in level.rows]
    for (x, y), cell in cells.items():
        rows[y][x] = cell
    return _pruned(replace(level, rows=tuple(map(tuple, rows)), proved=False))


def _pruned(level: Map, dropping: Terminal | None = None) -> Map:
    def stands(terminal: Terminal) -> bool:
        position, on_board = terminal
        return terminal != dropping and level.contains(position) and bool(level.cell(position)[not on_board])

    groups = [(group, tuple(filter(stands, group))) for group in level.groups]
    return replace(level, groups=tuple(left for group, left in groups if len(left) > 1 or left == group))


def paint(
    level: Map, catalogue: Catalogue, positions: Iterable[Position], glyph: str, stack: bool = False
) -> Map:
    """Into the glyph's own layer. With `stack`, a ground goes on top of the ground that is there."""
    meanings = legend(catalogue)
    inside = [position for position in positions if level.contains(position)]
    cells = {}
    if inside and is_player(meanings, glyph):
        inside = inside[-1:]
        cells = {at: cell._replace(board="") for at, cell in level.cells() if is_player(meanings, cell.board)}
    for position in inside:
        cell = level.cell(position)
        if meanings[glyph].on_board:
            cells[position] = MapCell(glyph, cell.ground[-1:])
        elif stack and cell.ground:
            cells[position] = cell if glyph in cell.ground else MapCell("", glyph + cell.ground[-1])
        else:
            cells[position] = cell._replace(ground=glyph)
    return _edited(level, cells)


def erase(level: Map, positions: Iterable[Position], on_board: bool) -> Map:
    empty = {"board" if on_board else "ground": ""}
    return _edited(level, {at: level.cell(at)._replace(**empty) for at in positions if level.contains(at)})


def resize(level: Map, width: int, height: int) -> Map:
    """Cells come and go at the right and the bottom: inside the border, where that side is all wall."""
    width, height = (min(max(side, 1), MAX_SIDE) for side in (width, height))
    if (width, height) == (level.width, level.height):
        return level
    return replace(_flipped(_widened(_flipped(_widened(level, width)), height)), proved=False)


def count_pieces(level: Map) -> int:
    """Walls apart."""
    return sum(glyph != _WALL.board for _, cell in level.cells() for glyph in "".join(cell))


def _is_wall(cells: Iterable[MapCell]) -> bool:
    return all(cell.board == _WALL.board for cell in cells)


def _regrouped(level: Map, moved: Callable[[int, int], Position]) -> tuple[Group, ...]:
    return tuple(
        tuple(each._replace(position=moved(*each.position)) for each in group) for group in level.groups
    )


def _flipped(level: Map) -> Map:
    """Rows for columns."""
    groups = _regrouped(level, lambda x, y: Position(y, x))
    return replace(level, rows=tuple(zip(*level.rows, strict=True)), groups=groups)


def _widened(level: Map, width: int) -> Map:
    border = int(min(width, level.width) > 1 and _is_wall(row[-1] for row in level.rows))
    old, new = level.width - border, width - border
    rows = []
    for y, row in enumerate(level.rows):
        filling = _WALL if y in (0, level.height - 1) and _is_wall(row) else MapCell()
        rows.append((*(*row[:old], *[filling] * new)[:new], *row[old:]))
    # The connections of a column that is gone are put off the map, to be pruned.
    groups = _regrouped(level, lambda x, y: Position(new if x == old else x if x < new else -1, y))
    return _pruned(replace(level, rows=tuple(rows), groups=groups))


def terminal_at(level: Map, catalogue: Catalogue, position: Position) -> Terminal | None:
    """What a connection to this cell means: the board's piece, unless only the ground has a use for one."""
    if not level.contains(position) or not any(cell := level.cell(position)):
        return None
    meanings = legend(catalogue)
    board, ground = (any(_wirable(meanings[glyph]) for glyph in glyphs) for glyphs in cell)
    return Terminal(position, bool(cell.board) and (board or not ground))


def _wirable(meaning: Meaning) -> bool:
    return bool(meaning.piece.mod) or any(map(meaning.piece.has, _WIRABLE))


def connect(level: Map, source: Terminal, target: Terminal) -> Map:
    """The target joins the source's group, which is made if there is none."""
    if source == target or any(source in group and target in group for group in level.groups):
        return level
    groups = list(level.groups)
    index = next((i for i, group in enumerate(groups) if source in group), None)
    if index is None:
        groups.append((source, target))
    else:
        groups[index] += (target,)
    return replace(level, groups=tuple(groups), proved=False)


def disconnect(level: Map, position: Position) -> Map:
    result = _pruned(_pruned(level, Terminal(position, True)), Terminal(position, False))
    return level if result == level else replace(result, proved=False)


def without_stale_solution(level: Map, catalogue: Catalogue) -> Map:
    try:
        check_solution(level, catalogue)
    except Fault:
        return replace(level, solution=None, proved=False)
    return level


def draft_text(level: Map, catalogue: Catalogue, renames: Mapping[str, str]) -> str:
    notes = {"format": 1, **notes_of(level, catalogue)}
    if "mods" in notes:
        notes["mods"] = renamed(notes["mods"], renames)
    return format_map(level) + _DIVIDER + format_document(notes)


def name_in_draft(text: str) -> str:
    with suppress(Fault):
        return check_document(parse_document(text.partition(_DIVIDER)[2]), Notes).name
    return ""


def from_draft(text: str, near: Path | None, given: Sequence[Path]) -> tuple[Map, Catalogue]:
    drawn, _, written = text.partition(_DIVIDER)
    notes = check_document(parse_document(written), Notes)
    catalogue = brush_catalogue(notes.mods, near, given)
    level = parse_map(drawn, catalogue, size=notes.size, needs_player=False)
    return with_notes(level, notes, catalogue), catalogue


def has_player(level: Map, catalogue: Catalogue) -> bool:
    meanings = legend(catalogue)
    return any(is_player(meanings, cell.board) for _, cell in level.cells())
