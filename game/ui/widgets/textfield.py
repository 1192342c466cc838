"""A box to type in, with selection, the clipboard and, if asked, several lines."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from itertools import accumulate

from arcade import key as keys

from game.ui.widgets import style, text
from game.ui.widgets.box import Box
from game.ui.widgets.painter import Painter
from game.ui.widgets.widget import Widget


@dataclass(eq=False)
class TextField(Widget):
    """A box to type in.

    While it has the focus it keeps what is typed; otherwise it shows the `text` it was built with.

    Enter submits. In a multi-line field, Ctrl+Enter or Shift+Enter starts a new line.
    """

    text: str = ""
    on_change: Callable[[str], object] | None = None
    _: KW_ONLY
    on_submit: Callable[[str], object] | None = None
    placeholder: str = ""
    multiline: bool = False
    limit: int = 2000
    size: float = style.BODY
    caret: int = field(default=0, init=False)
    anchor: int = field(default=0, init=False)  # the other end of the selection

    interactive = solid = True

    def __post_init__(self) -> None:
        self.caret = len(self.text)
        self.anchor = self.caret if self.multiline else 0

    def inherit(self, old: TextField) -> None:
        if old.focused:
            self.text, self.caret, self.anchor = old.text, old.caret, old.anchor

    def _rows(self) -> list[tuple[Box, int, str]]:
        """The visible lines: where each goes, the index of its first character, and its text."""
        painter, inner = self.ui.painter, self.shown.inset(10, 6)
        if not self.multiline:
            before = self.text[: self.caret if self.focused else 0]
            pixels, room = painter.font_size(self.size), (inner.w - 4) * painter.scale
            start = len(before) - text.fitting(before[::-1], pixels, False, room)
            count = text.fitting(self.text[start:], pixels, False, inner.w * painter.scale)
            return [(inner, start, self.text[start : start + count])]
        lines, height = self._lines(), painter.line_height(self.size)
        room = max(1, int(inner.h / height))
        first = max(0, self._line_of_caret() - room + 1) if self.focused else 0
        boxes = inner.stack(room, height, 0)
        return [(box, start, line) for box, (start, line) in zip(boxes, lines[first:], strict=False)]

    def _lines(self) -> list[tuple[int, str]]:
        if not self.multiline:
            return [(0, self.text)]
        lines = self.ui.painter.wrap(self.text, self.box.w - 24, self.size)
        return list(
            zip(accumulate(map(len, lines), initial=0), (n.rstrip("\n") for n in lines), strict=False)
        )

    def _line_of_caret(self) -> int:
        return sum(start <= self.caret for start, _ in self._lines()) - 1

    def paint(self, painter: Painter) -> None:
        painter.rect(self.shown, style.WELL, radius=8, edge=style.ACCENT if self.focused else style.EDGE)
        rows = self._rows()
        if not self.text:
            painter.text(rows[0][0].moved(3, 0), self.placeholder, self.size, style.FAINT)
        caret = None
        for box, start, line in rows:
            low, high, at = (
                box.x + painter.text_width(line[: max(0, index - start)], self.size)
                for index in (*sorted((self.caret, self.anchor)), self.caret)
            )
            height = self.size * painter.text_scale * 1.25
            if self.focused:
                painter.rect(
                    Box(low, box.cy - height / 2, high - low, height), style.fade(style.ACCENT, 0.35)
                )
                if start <= self.caret:
                    caret = Box.around(at, box.cy, 2, height)
            painter.text(box, line.rstrip(), self.size)
        if caret:
            painter.rect(caret, style.GOLD)

    def press(self, x: float, y: float) -> None:
        self.drag(x, y)
        self.anchor = self.caret

    def drag(self, x: float, y: float) -> None:
        box, start, line = min(self._rows(), key=lambda row: abs(row[0].cy - y))
        painter = self.ui.painter
        room = (x - box.x + self.size / 4) * painter.scale
        self.caret = start + text.fitting(line, painter.font_size(self.size), False, room)
        self.ui.repaint()

    def insert(self, typed: str) -> None:
        """Replace the selection."""
        if not self.multiline and "\n" in typed:
            typed = typed.strip()
        typed = typed.replace("\r\n", "\n").replace("\t", " ").replace("\n", "\n" if self.multiline else " ")
        typed = "".join(c for c in typed if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs"))
        low, high = sorted((self.caret, self.anchor))
        room = max(0, self.limit - len(self.text) + high - low)
        if len(typed) > room:
            self.ui.owner.toast(f"This box holds at most {self.limit:,} characters.")
        self.text = self.text[:low] + typed[:room] + self.text[high:]
        self.caret = self.anchor = low + len(typed[:room])
        self.ui.repaint()
        self.ui.call(self.on_change, self.text)

    def move(self, motion: int, select: bool) -> None:
        """Follow one of pyglet's text motions, which repeat while their key is held."""
        lines, row = self._lines(), self._line_of_caret()
        start, line = lines[row]
        above, below = lines[max(0, row - 1)], lines[min(len(lines) - 1, row + 1)]
        targets = {
            keys.MOTION_LEFT: self.caret - 1,
            keys.MOTION_RIGHT: self.caret + 1,
            keys.MOTION_BACKSPACE: self.caret - 1,
            keys.MOTION_DELETE: self.caret + 1,
            keys.MOTION_UP: above[0] + min(self.caret - start, len(above[1])),
            keys.MOTION_DOWN: below[0] + min(self.caret - start, len(below[1])),
            keys.MOTION_PREVIOUS_WORD: self.text[: self.caret].rstrip().rfind(" ") + 1,
            keys.MOTION_NEXT_WORD: (self.text + " ").find(" ", self.caret) + 1,
            keys.MOTION_BEGINNING_OF_LINE: start,
            keys.MOTION_END_OF_LINE: start + len(line),
            keys.MOTION_BEGINNING_OF_FILE: 0,
            keys.MOTION_END_OF_FILE: len(self.text),
        }
        if motion not in targets:
            return
        target = min(len(self.text), max(0, targets[motion]))
        if motion in (keys.MOTION_BACKSPACE, keys.MOTION_DELETE):
            if self.caret == self.anchor:
                self.caret = target
            self.insert("")
        else:
            self.caret, self.anchor = target, self.anchor if select else target
            self.ui.repaint()

    def press_key(self, symbol: int, modifiers: int) -> bool:
        shortcut = modifiers & (keys.MOD_CTRL | keys.MOD_COMMAND)
        low, high = sorted((self.caret, self.anchor))
        if symbol in (keys.ENTER, keys.NUM_ENTER):
            if self.multiline and (shortcut or modifiers & keys.MOD_SHIFT):
                self.insert("\n")
            else:
                self.ui.call(self.on_submit, self.text, sound="click")
                if not self.ui.menu:
                    self.ui.set_focus(None)
        elif shortcut and symbol == keys.A:
            self.anchor, self.caret = 0, len(self.text)
            self.ui.repaint()
        elif shortcut and symbol in (keys.C, keys.X) and low < high:
            self.ui.owner.clipboard = self.text[low:high]
            if symbol == keys.X:
                self.insert("")
        elif shortcut and symbol == keys.V:
            self.insert(self.ui.owner.clipboard)
        elif symbol in (keys.UP, keys.DOWN):
            return self._line_of_caret() != (0 if symbol == keys.UP else len(self._lines()) - 1)
        # Every other key is swallowed, so that no hotkey fires while the player types.
        return symbol not in (keys.TAB, keys.ESCAPE)
