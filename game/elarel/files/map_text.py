"""elarel's text format: two characters a cell, then one connection group a line."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from components.core.catalogue import Catalogue
from components.core.common import Piece
from components.core.faults import Fault, Faults, quoted
from components.core.geometry import Facing, Position
from components.elarel import pieces
from components.elarel.level import MAX_SIDE, Group, Map, MapCell, Meaning, Terminal, legend
from components.elarel.pieces import MapLayer
from game.elarel.files.map_layout import layout_doubt, map_lines
from game.storage.yaml_document import require_plain_text
from systems.elarel.world import ElarelWorld

MAX_FAULTS = 20
MAX_GROUPS = 1000

_TERMINAL = re.compile(r"\s*([bg])\s*\(\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*\)\s*", re.IGNORECASE)
_LIKE_CONNECTION = re.compile(r"\s*\{?\s*[bg]\s*\(\s*-?[0-9]", re.IGNORECASE)
_EXAMPLE = "a connection is written {b(2, 1), g(4, 3)}"

# Says what to do about a glyph that no loaded piece has.
Advise = Callable[[str], str]


class _Reader:
    """The reader of one map's text."""

    def __init__(self, catalogue: Catalogue, file: Path | str | None, advise: Advise) -> None:
        self.meanings = legend(catalogue)
        self.advise = advise
        self.unknown: set[str] = set()
        self.file = file
        self.indent = 0
        self.faults: list[Fault] = []
        self.misread_rows: set[int] = set()
        self.players: list[tuple[int, int]] = []

    def note(self, line: int, column: int, cause: str) -> None:
        self.faults.append(Fault(f"column {column + self.indent}: {cause}", self.file, line))
        if len(self.faults) >= MAX_FAULTS:
            raise Faults(self.faults)

    def row(self, number: int, line: str) -> list[MapCell]:
        if _LIKE_CONNECTION.match(line) and not set(line) <= {" ", *self.meanings}:
            self.note(number, len(line) - len(line.lstrip()) + 1, f"this cannot be read; {_EXAMPLE}")
            return []
        if len(line) > 2 * MAX_SIDE:
            self.note(number, 2 * MAX_SIDE + 1, f"the map is wider than the limit of {MAX_SIDE} cells")
            return []
        return [self._cell(number, start, line[start : start + 2]) for start in range(0, len(line), 2)]

    def _cell(self, number: int, start: int, glyphs: str) -> MapCell:
        board = ground = ""
        for column, glyph in enumerate(glyphs, start + 1):
            meaning = self.meanings.get(glyph)
            if glyph == " ":
                continue
            if meaning is None:
                self.note(number, column, f"unknown glyph {quoted(glyph)}{self._hint(glyph)}")
            elif not meaning.on_board:
                ground += glyph
            elif board:
                cause = f"{quoted(board)} and {quoted(glyph)} are both on the board, and a cell holds one"
                self.note(number, column, f"{cause}; each cell takes two characters")
            else:
                board = glyph
                if meaning.piece.has(pieces.Player):
                    self.players.append((number, column + self.indent))
        return MapCell(board, ground)

    def _hint(self, glyph: str) -> str:
        if glyph.isspace():
            return "; use spaces, two to a cell"
        if glyph in "“”‘’–—…":
            return "; a word processor has put it in place of plain signs, so type those again"
        advice = "" if glyph in self.unknown else self.advise(glyph)
        self.unknown.add(glyph)
        return advice and f"; {advice}"

    def group(self, number: int, line: str, level: Map) -> Group:
        at = len(line) - len(line.lstrip())
        if not line.startswith("{", at):
            self.note(number, at + 1, f"only connections may follow the first connection; {_EXAMPLE}")
            return ()
        at += 1
        terminals = []
        while line[at:].strip() != "}":
            match = _TERMINAL.match(line, at)
            if not match or line[match.end() : match.end() + 1] not in (",", "}"):
                self.note(number, (match.end() if match else at) + 1, f"this cannot be read; {_EXAMPLE}")
                return ()
            named = Terminal(Position(int(match[2]), int(match[3])), match[1].lower() == "b")
            if terminal := self._resolve(named, level, number, match.start(1) + 1):
                terminals.append(terminal)
            at = match.end() + line.startswith(",", match.end())
        return tuple(dict.fromkeys(terminals))

    def _resolve(self, named: Terminal, level: Map, line: int, column: int) -> Terminal | None:
        if not level.contains(named.position):
            size = f"x runs from 0 to {level.width - 1} and y from 0 to {level.height - 1}"
            self.note(line, column, f"{named} connects to nothing: it is off the map, where {size}")
            return None
        cell = level.cell(named.position)
        if not any(cell) and named.position.y not in self.misread_rows:
            self.note(line, column, f"{named} connects to nothing: that cell is empty (x and y count from 0)")
            return None
        return Terminal(named.position, bool(cell.board) if named.on_board else not cell.ground)


def board_glyphs(catalogue: Catalogue) -> set[str]:
    return {glyph for glyph, meaning in legend(catalogue).items() if meaning.on_board}


def parse_map(
    source: bytes | str,
    catalogue: Catalogue,
    file: Path | str | None = None,
    size: tuple[int, int] = (1, 1),
    needs_player: bool = True,
    advise: Advise = lambda glyph: "",
) -> Map:
    """Trailing spaces and blank last lines count for nothing, so `size` gives any empty margin."""
    require_plain_text(source if isinstance(source, bytes) else b"", file)
    try:
        text = source.decode("utf-8-sig") if isinstance(source, bytes) else source
    except UnicodeDecodeError as error:
        raise Fault(f"is not UTF-8 text ({error.reason}); save it as UTF-8", file) from error
    on_board = board_glyphs(catalogue)
    lines, listed, indent = map_lines(text, on_board, sized=size != (1, 1))
    height = len(lines)
    if height == 0 and needs_player:
        raise Fault("column 1: there is no map; draw one, with @ for the player", file, 1)
    if height > MAX_SIDE:
        raise Fault(
            f"column 1: the map is taller than the limit of {MAX_SIDE} rows", file, lines[MAX_SIDE][0]
        )
    reader = _Reader(catalogue, file, advise)
    reader.indent = indent
    rows = [reader.row(number, line) for number, line in lines]
    reader.indent = 0
    # A row that could not be read at all may hold the player, and what the connections name.
    if any(line.strip() and not row for (_, line), row in zip(lines, rows, strict=True)):
        raise Faults(reader.faults)
    misread = bool(reader.faults)
    reader.misread_rows = {
        y for y, (number, _) in enumerate(lines) if any(each.line == number for each in reader.faults)
    }
    if needs_player and not reader.players and not (misread and "@" in text):
        reader.note(1, 1, "the map has no player; put an @ on it")
    for line, column in reader.players[1:]:
        first = "line {}, column {}".format(*reader.players[0])
        reader.note(line, column, f"a second player; the first is at {first}")
    width = max([size[0], *map(len, rows)])
    rows += [[]] * (size[1] - height)
    level = Map(tuple((*row, *[MapCell()] * (width - len(row))) for row in rows))
    if len(listed) > MAX_GROUPS:
        raise Fault(f"column 1: more than the limit of {MAX_GROUPS} connections", file, listed[MAX_GROUPS][0])
    groups = [reader.group(number, line, level) for number, line in listed]
    if reader.faults:
        doubt = None if misread else layout_doubt(text, on_board)
        raise Faults([*reader.faults, *([Fault(f"column 1: {doubt[1]}", file, doubt[0])] if doubt else [])])
    return Map(level.rows, tuple(filter(None, groups)))


def format_rows(rows: Iterable[Iterable[MapCell]]) -> list[str]:
    return ["".join(_cell_text(cell) for cell in row).rstrip() for row in rows]


def _cell_text(cell: MapCell) -> str:
    return (cell.board + cell.ground)[:2].ljust(2) if cell.board else cell.ground.rjust(2)


def format_map(level: Map) -> str:
    groups = ["{" + ", ".join(map(str, group)) + "}" for group in level.groups]
    return "".join(f"{line}\n" for line in (*format_rows(level.rows), *groups))


def glyph_of(catalogue: Catalogue, traits: Mapping[type, object]) -> str:
    """A piece with no glyph, such as a laser that is off, is written as the piece that it toggles into."""
    piece, facing = traits[Piece], traits[Facing]
    assert isinstance(piece, Piece) and isinstance(facing, Facing)
    kind = catalogue.pieces[piece.name]
    if not kind.glyphs and (toggles := kind.get(pieces.Toggles)) and toggles.into:
        kind = catalogue.pieces[toggles.into]
    return kind.glyphs[facing.direction % len(kind.glyphs)] if kind.glyphs else "?"


def board_rows(board: ElarelWorld) -> list[str]:
    """The position as a map. Where a cell holds more than two characters can say, the top ones show."""

    def cell(position: Position) -> MapCell:
        def glyphs(*layers: MapLayer) -> str:
            found = (board.at(position, layer) for layer in layers)
            return "".join(
                glyph_of(board.catalogue, board.traits[each]) for each in found if each is not None
            )

        return MapCell(glyphs(MapLayer.BOARD, MapLayer.FRAME)[:1], glyphs(MapLayer.GROUND, MapLayer.UNDER))

    return format_rows([cell(Position(x, y)) for x in range(board.width)] for y in range(board.height))


def is_player(meanings: Mapping[str, Meaning], glyph: str) -> bool:
    return bool(glyph) and meanings[glyph].piece.has(pieces.Player)
