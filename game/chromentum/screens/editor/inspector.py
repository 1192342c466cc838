"""Everything about one tile: its elevation, its link, and each piece's facing and fields."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from components.chromentum.level import MAX_ELEVATION, Cell, Placement
from components.core.catalogue import FieldType, FieldValue, PieceType
from components.core.geometry import DIRECTIONS, Position
from game.chromentum.editor.level_editor import LevelEditor
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.widgets import UI, Box, Button, Choice, Label, TextField, Toggle, style

ROW, GAP = 34, 4
LONGEST_CHOICE = 12  # a number with more values than this is typed
Row = Callable[[Box], object]


class Inspector(Dialog):
    """The dialog of one tile's settings. Changes apply at once, and are one step to undo."""

    def __init__(self, app: App, level_editor: LevelEditor, at: Position) -> None:
        super().__init__(app)
        self.level_editor, self.at, self.problem = level_editor, at, ""
        level_editor.history.end_stroke()

    @property
    def cell(self) -> Cell:
        return self.level_editor.level[self.at]

    def on_close(self) -> None:
        self.level_editor.history.end_stroke()

    def build(self, ui: UI) -> None:
        rows = list(self._rows(ui))
        footer, body = self.frame(f"Tile {self.at.name}", 420, len(rows) * (ROW + GAP) + 58).cut(
            "bottom", 40, 10
        )
        with ui.scroll(body.inset(-4), key="rows") as inner:
            for row, box in zip(rows, inner.stack(len(rows), ROW, GAP), strict=True):
                row(box)
        done, note = footer.cut("right", 110)
        ui.add(Label(note, self.problem, 13, style.RED, wrap=True, middle=True))
        ui.add(Button(done, "Done", self.close, kind="primary", default=True, tip="Back to the board (Esc)"))

    def _rows(self, ui: UI) -> Iterator[Row]:
        cell, heights = self.cell, {height: str(height) for height in range(MAX_ELEVATION + 1)}
        yield self._row(Choice, "Elevation", cell.elevation, heights, lambda to: self._set(elevation=to))
        tip = "Tiles with the same word are linked. Leave it empty for no link"
        yield partial(self._typed, "Link", cell.link or "", self._set_link, tip)
        for placement in cell.placements:
            piece = self.level_editor.catalogue.pieces[placement.piece]
            fields, facing = self.level_editor.catalogue.fields_of(piece), placement.facing
            if piece.turns or piece.handed or fields:
                yield lambda box, p=piece: ui.add(
                    Label(box, p.title, 16, style.GOLD, bold=True, tip=p.tooltip)
                )  # type: ignore[misc]
            if piece.turns:
                ways = {way: way.name.title() for way in DIRECTIONS}
                yield self._row(
                    Choice, "Facing", facing.direction, ways, partial(self._face, piece, "direction")
                )
            if piece.handed:
                yield self._row(Toggle, "Mirrored", facing.mirrored, partial(self._face, piece, "mirrored"))
            chosen = {(owner, name): value for owner, name, value in placement.settings}
            for owner, kind, usual in fields:
                yield self._field(
                    kind, chosen.get((owner, kind.name), usual), partial(self._assign, piece, owner, kind)
                )

    def _row(self, widget: Any, caption: str, *arguments: Any) -> Row:
        return lambda box: self.ui.add(widget(box, caption, *arguments, tip=f"Change {caption.lower()}"))

    def _field(self, kind: FieldType, value: FieldValue, assign: Callable[[Any], None]) -> Row:
        caption = kind.name.replace("_", " ").capitalize()
        if kind.kind == "boolean":
            return self._row(Toggle, caption, value, assign)
        if kind.kind == "enum" or kind.high - kind.low < LONGEST_CHOICE:
            values = map(kind.from_number, range(kind.low, kind.high + 1))
            return self._row(Choice, caption, value, {each: str(each) for each in values}, assign)
        limits = f"{caption} is a whole number from {kind.low} to {kind.high}."

        def typed(text: str) -> None:
            valid = re.fullmatch(r"\s*[-+]?[0-9]+\s*", text) and kind.low <= int(text) <= kind.high
            self.problem = "" if valid else limits
            if valid:
                assign(int(text))

        return partial(self._typed, caption, str(value), typed, limits)

    def _typed(self, caption: str, text: str, change: Callable[[str], None], tip: str, box: Box) -> None:
        entry, words = box.inset(10, 1).cut("right", 200)
        self.ui.add(Label(words.inset(2, 0), caption))
        key = f"{caption} {box.y}"
        self.ui.add(TextField(entry, text, change, on_submit=self._submit, limit=20, tip=tip, key=key))

    def _submit(self, _: str) -> None:
        if not self.problem:
            self.close()

    def _set(self, **fields: Any) -> None:
        self.level_editor.set_cell(self.at, replace(self.cell, **fields))

    def _set_link(self, text: str) -> None:
        valid = re.fullmatch(r"[\w-]*", text.strip())
        self.problem = "" if valid else "A link is one word of letters, digits and hyphens."
        if valid:
            self._set(link=text.strip() or None)

    def _placed(self, piece: PieceType) -> Placement:
        placement = self.cell.on(piece.layer)
        assert placement is not None
        return placement

    def _face(self, piece: PieceType, part: str, value: Any) -> None:
        placement = self._placed(piece)
        facing = piece.canonical(replace(placement.facing, **{part: value}))
        self._set(**{piece.layer: replace(placement, facing=facing)})

    def _assign(self, piece: PieceType, owner: str, kind: FieldType, value: FieldValue) -> None:
        placement = self._placed(piece)
        chosen = {(o, name): v for o, name, v in placement.settings} | {(owner, kind.name): value}
        settings = tuple(
            (o, each.name, chosen[o, each.name])
            for o, each, usual in self.level_editor.catalogue.fields_of(piece)
            if chosen.get((o, each.name), usual) != usual
        )
        self._set(**{piece.layer: replace(placement, settings=settings)})
