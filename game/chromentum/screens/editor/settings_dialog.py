"""The base of the editor's dialogs that list settings in rows."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from components.core.catalogue import FieldType, FieldValue
from game.chromentum.editor.level_editor import LevelEditor
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.widgets import UI, Box, Choice, Label, PushButton, TextField, Toggle, style

ROW, GAP = 34, 4
LONGEST_CHOICE = 12  # a number with more values than this is typed
Row = Callable[[Box], object]


class SettingsDialog(Dialog):
    """A dialog with a row for each setting. Changes apply at once."""

    def __init__(self, app: App, level_editor: LevelEditor, heading: str) -> None:
        super().__init__(app)
        self.level_editor, self._heading, self.problem = level_editor, heading, ""
        level_editor.history.end_stroke()

    def on_close(self) -> None:
        self.level_editor.history.end_stroke()

    def build(self, ui: UI) -> None:
        rows = list(self._rows(ui))
        footer, body = self.frame(self._heading, 420, len(rows) * (ROW + GAP) + 58).cut("bottom", 40, 10)
        with ui.scroll(body.inset(-4), key="rows") as inner:
            for row, box in zip(rows, inner.stack(len(rows), ROW, GAP), strict=True):
                row(box)
        done, note = footer.cut("right", 110)
        ui.add(Label(note, self.problem, 13, style.RED, wrap=True, middle=True))
        ui.add(
            PushButton(done, "Done", self.close, kind="primary", default=True, tip="Back to the board (Esc)")
        )

    def _rows(self, ui: UI) -> Iterator[Row]:
        raise NotImplementedError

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
