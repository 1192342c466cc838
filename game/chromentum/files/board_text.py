"""A board drawn as text: one row a line, and a cell as a tile's glyph followed by marks."""

import re
from collections.abc import Iterator, Mapping

from components.chromentum.chromate import Controllable
from components.chromentum.cover import Cover
from components.chromentum.level import MAX_ELEVATION, MAX_SIZE, MIN_SIZE, Cell, Placement, can_hold
from components.chromentum.pieces import Layer
from components.core.catalogue import Catalogue, FieldValue, PieceType
from components.core.faults import Fault, Faults, quoted, unknown
from components.core.geometry import DIRECTIONS, Direction, Facing, Position
from game.mods.component_types import parse_field_value

SELECTED = "*"
_MAX_CELL_LENGTH = 400
_MAX_FAULTS = 20
_FACINGS = {word: each for each in DIRECTIONS for word in (each.letter.lower(), each.name.lower())}
_OPTIONS = re.compile(r"\(([^()]*)\)")
# Spaces inside brackets, as in B(e, gain=4), do not end a cell.
_CELL = re.compile(r"(?:\([^()]*\)|\S)+")

Rows = tuple[tuple[Cell, ...], ...]


class Legend:
    """Which glyph stands for which piece. `overrides` are the level's own choices, by piece."""

    def __init__(self, catalogue: Catalogue, overrides: Mapping[str, str] | None = None) -> None:
        self.catalogue = catalogue
        self.glyphs = {name: piece.glyphs for name, piece in catalogue.pieces.items()}
        self.glyphs |= {name: (glyph,) for name, glyph in (overrides or {}).items()}
        self.claims: dict[str, list[tuple[PieceType, Direction]]] = {}
        for name, glyphs in self.glyphs.items():
            for direction, glyph in zip(DIRECTIONS, glyphs, strict=False):
                self.claims.setdefault(glyph, []).append((catalogue.pieces[name], direction))

    def read_cell(self, text: str) -> tuple[Cell, bool]:
        """The cell, and whether it is marked as selected. Raises ValueError with the cause."""
        if len(text) > _MAX_CELL_LENGTH:
            raise ValueError(f"a cell is at most {_MAX_CELL_LENGTH} characters long")
        placed: dict[str, Placement] = {}
        marks: dict[str, str] = {}
        rest = text
        while rest:
            glyph = rest[:2] if rest[:2] in self.claims else rest[0]
            if not placed and (glyph not in self.claims or self._claimant(glyph)[0].layer != Layer.TILE):
                raise ValueError(self._not_a_tile(glyph, text))
            rest = rest[len(glyph) :]
            if placed and glyph in "0123456789":
                if int(glyph) > MAX_ELEVATION:
                    raise ValueError(f"the elevation is from 0 to {MAX_ELEVATION}, not {glyph}")
                _once(marks, "elevation", glyph)
            elif glyph == SELECTED:
                _once(marks, SELECTED, glyph)
            elif glyph in self.claims:
                piece, direction = self._claimant(glyph)
                options = _OPTIONS.match(rest)
                rest = rest[options.end() :] if options else rest
                self._check_room(piece, placed)
                placed[piece.layer] = self._place(piece, direction, options[1] if options else "", marks)
            else:
                raise ValueError(self._not_a_mark(glyph))
        cell = Cell(placed.pop(Layer.TILE), int(marks.get("elevation", 0)), link=marks.get("link"), **placed)
        if SELECTED in marks and not can_select(cell, self.catalogue):
            raise ValueError(f"{SELECTED} goes only on a Gold Chromate that is not under a Cover")
        return cell, SELECTED in marks

    def write_cell(self, cell: Cell, selected: bool = False) -> str:
        from_mods = [each for each in cell.placements if self.catalogue.pieces[each.piece].mod]
        linked = (from_mods or [cell.tile])[0]
        tile, extra, circle, chromate = (
            self._write(each, cell.link if each is linked else None) if each else ""
            for each in (cell.tile, cell.extra, cell.circle, cell.chromate)
        )
        return f"{tile}{chromate}{SELECTED * selected}{circle}{cell.elevation or ''}{extra}"

    def _write(self, placement: Placement, link: str | None) -> str:
        piece, glyphs = self.catalogue.pieces[placement.piece], self.glyphs[placement.piece]
        facing = piece.canonical(placement.facing)
        options = [facing.direction.letter.lower()] if facing.direction and len(glyphs) == 1 else []
        options += ["mirrored"] * facing.mirrored
        names = [kind.name for _, kind, _ in self.catalogue.fields_of(piece)]
        for owner, name, value in placement.settings:
            shown = str(value).lower() if isinstance(value, bool) else value
            options.append(f"{name if names.count(name) == 1 else f'{owner}.{name}'}={shown}")
        options += [f"link={link}"] if link is not None else []
        return glyphs[facing.direction % len(glyphs)] + (f"({','.join(options)})" if options else "")

    def _claimant(self, glyph: str) -> tuple[PieceType, Direction]:
        first, *others = self.claims[glyph]
        if others:
            one, other = first[0], others[0][0]
            raise ValueError(
                f"the glyph '{glyph}' is claimed by {one.name} ({one.mod or 'stock'}) and {other.name} "
                f"({other.mod}); give one another in this level, as in 'glyphs: {{{other.name}: Q}}'"
            )
        return first

    def _not_a_tile(self, glyph: str, text: str) -> str:
        if glyph in self.claims or glyph in f"01234{SELECTED}":
            return f"a cell starts with its tile; for a Floor, write {quoted('.' + text)}"
        return self._not_a_mark(glyph)

    def _not_a_mark(self, glyph: str) -> str:
        if glyph == "|":
            return "a Fence is written |n, |e, |s or |w"
        if glyph in "()":
            return "brackets come in a pair, straight after a piece's glyph, as in B(e,gain=4)"
        if glyph.swapcase() in self.claims:
            return f"unknown glyph {quoted(glyph)}; did you mean '{glyph.swapcase()}'?"
        return f"unknown glyph {quoted(glyph)}; if it is a mod's, name the mod under 'mods'"

    def _check_room(self, piece: PieceType, placed: Mapping[str, Placement]) -> None:
        pieces = self.catalogue.pieces
        if piece.layer in placed:
            other = pieces[placed[piece.layer].piece].title
            advice = "; is a space missing?" if piece.layer == Layer.TILE else ""
            raise ValueError(f"one cell cannot hold both {other} and {piece.title}{advice}")
        if placed and not can_hold(tile := pieces[placed[Layer.TILE].piece], piece):
            raise ValueError(f"a {piece.title} cannot be on this {tile.title} tile")

    def _place(
        self, piece: PieceType, direction: Direction, options: str, marks: dict[str, str]
    ) -> Placement:
        if not options:
            return Placement(piece.name, piece.canonical(Facing(direction)))
        fields = self.catalogue.fields_of(piece)
        chosen: dict[tuple[str, str], FieldValue] = {}
        own: dict[str, str] = {}
        for option in re.sub(r"\s*[=:]\s*", "=", options).replace(",", " ").split():
            key, equals, value = option.partition("=")
            word = key.lower()
            named = [
                (o, kind) for o, kind, _ in fields if word in (kind.name.lower(), f"{o}.{kind.name}".lower())
            ]
            if not equals and word in _FACINGS:
                _once(own, "facing", word)
            elif not equals and word == "mirrored":
                own[word] = word
            elif word == "link":
                if not re.fullmatch(r"[\w-]{1,20}", value):
                    raise ValueError("a link is one short word, as in link=a")
                if marks.setdefault("link", value) != value:
                    raise ValueError("a cell has one link, which serves all its pieces")
            elif len(named) == 1:
                owner, kind = named[0]
                _once(own, f"{owner}.{kind.name}", value)
                chosen[owner, kind.name] = parse_field_value(kind, value if equals else "true")
            elif named:
                raise ValueError(f"{piece.title} has two fields '{key}'; write {named[0][0]}.{key}")
            else:
                known = [*"nesw", "mirrored", "link", *(kind.name for _, kind, _ in fields)]
                raise ValueError(unknown(f"field or facing for {piece.title}", key, known))
        if "facing" in own and len(self.glyphs[piece.name]) > 1:
            raise ValueError(f"the glyph of a {piece.title} gives its facing already")
        facing = Facing(_FACINGS.get(own.get("facing", ""), direction), "mirrored" in own)
        settings = ((o, k.name, chosen.get((o, k.name), usual), usual) for o, k, usual in fields)
        return Placement(
            piece.name, piece.canonical(facing), tuple((o, n, v) for o, n, v, u in settings if v != u)
        )


def _once(marks: dict[str, str], what: str, value: str) -> None:
    if what in marks:
        raise ValueError(f"the {what} is given twice")
    marks[what] = value


def can_select(cell: Cell, catalogue: Catalogue) -> bool:
    pieces = [catalogue.pieces[each.piece] for each in cell.placements]
    return any(piece.has(Controllable) for piece in pieces) and not any(piece.has(Cover) for piece in pieces)


def _lines(text: str) -> Iterator[tuple[int, list[str]]]:
    for offset, line in enumerate(text.split("\n")):
        if cells := _CELL.findall(line):
            yield offset, cells


def read_board(text: str, legend: Legend) -> tuple[Rows, Position | None]:
    """The rows and the selected tile. A fault's line counts from 0 at the first line of `text`."""
    lines = list(_lines(text))
    faults, rows = list(_size_faults(lines)), []
    # A board that is too large is refused at once, and the cells of one that is no grid would mislead.
    widest = max((len(cells) for _, cells in lines), default=0)
    if not (2 <= len(lines) <= MAX_SIZE and 2 <= widest <= MAX_SIZE + 1):
        raise Faults(faults[:_MAX_FAULTS])
    selected: list[Position] = []
    known: dict[str, tuple[Cell, bool]] = {}
    for y, (offset, cells) in enumerate(lines):
        row = []
        for x, word in enumerate(cells):
            try:
                cell, marked = known.get(word) or known.setdefault(word, legend.read_cell(word))
                if marked and selected:
                    raise ValueError(
                        f"only one Chromate is selected, and {selected[0].name} has the * already"
                    )
            except ValueError as error:
                faults.append(Fault(f"cell {Position(x, y).name}: {error}", line=offset))
                continue
            row.append(cell)
            selected += [Position(x, y)] * marked
        rows.append(tuple(row))
    if len(faults) > _MAX_FAULTS:
        rest = faults[_MAX_FAULTS:]
        faults[_MAX_FAULTS:] = [Fault(f"and {len(rest)} more faults in the board", line=rest[0].line)]
    if faults:
        raise Faults(faults)
    return tuple(rows), next(iter(selected), None)


def _size_faults(lines: list[tuple[int, list[str]]]) -> Iterator[Fault]:
    widths = [len(cells) for _, cells in lines]
    usual = max(widths[: MAX_SIZE + 1], key=widths[: MAX_SIZE + 1].count, default=0)
    if not MIN_SIZE <= len(lines) <= MAX_SIZE:
        advice = "; write 'board: |' and then one row a line" if len(lines) < 2 else ""
        yield Fault(f"a board has {MIN_SIZE} to {MAX_SIZE} rows, not {len(lines)}{advice}", line=0)
        if not 2 <= len(lines) <= MAX_SIZE:
            return
    for number, (offset, cells) in enumerate(lines, 1):
        if len(cells) != usual:
            cause = f"row {number} has {len(cells)} cells, but row {widths.index(usual) + 1} has {usual}"
            yield Fault(f"{cause}; all rows have equal length", line=offset)
    if not MIN_SIZE <= usual <= MAX_SIZE:
        cause = f"a row has {MIN_SIZE} to {MAX_SIZE} cells with spaces between them, not {usual}"
        yield Fault(cause, line=lines[0][0])


def write_board(rows: Rows, legend: Legend, selected: Position | None = None) -> str:
    """With the columns lined up."""
    words = [
        [legend.write_cell(c, selected == (x, y)) for x, c in enumerate(row)] for y, row in enumerate(rows)
    ]
    widths = [max(map(len, column)) for column in zip(*words, strict=True)]
    return "".join(" ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in words)
