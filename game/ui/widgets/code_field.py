"""A box to type indented text in, such as YAML."""

from dataclasses import dataclass

from arcade import key as keys

from game.ui.widgets import style
from game.ui.widgets.box import Box
from game.ui.widgets.painter import Painter
from game.ui.widgets.textfield import TextField


@dataclass(eq=False)
class CodeField(TextField):
    """A text field that is as tall as its text, for a scroll. Enter starts a line with the same indent.

    `marked` is the number of a line to pick out.
    """

    marked: int | None = None

    def __post_init__(self) -> None:
        self.multiline = True

    def grow_to_fit(self) -> None:
        height = (len(self._lines()) + 2) * self.ui.painter.line_height(self.size) + 12
        self.box = self.box._replace(h=max(self.box.h, height))

    def paint(self, painter: Painter) -> None:
        for box, start, _ in self._rows() if self.marked else ():
            if self.text.count("\n", 0, start) + 1 == self.marked:
                painter.rect(box.inset(-6, 0), style.RED, radius=4)
        super().paint(painter)

    def _reveal_caret(self) -> None:
        if self.scroll:
            height = self.ui.painter.line_height(self.size)
            line = Box(self.shown.x, self.shown.y + self._line_of_caret() * height, 1, 2 * height)
            self.scroll.move(line.y - line.within(self.scroll.box).y)

    def insert(self, typed: str) -> None:
        super().insert(typed)
        self._reveal_caret()

    def move(self, motion: int, select: bool) -> None:
        super().move(motion, select)
        self._reveal_caret()

    def press_key(self, symbol: int, modifiers: int) -> bool:
        if symbol not in (keys.ENTER, keys.NUM_ENTER):
            return super().press_key(symbol, modifiers)
        line = self.text[: min(self.caret, self.anchor)].rpartition("\n")[2]
        self.insert("\n" + " " * (len(line) - len(line.lstrip(" "))))
        return True
