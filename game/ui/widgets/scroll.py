"""A window onto a column that is taller than the room for it."""

from __future__ import annotations

from dataclasses import dataclass, field

from arcade import key as keys

from game.ui.widgets import style
from game.ui.widgets.painter import Painter
from game.ui.widgets.widget import Widget

BAR = 12  # the strip kept free for the scroll bar
STEP = 56


@dataclass(eq=False)
class Scroll(Widget):
    """A scrolling column, made by `UI.scroll`. It takes the focus only when it holds nothing that can."""

    offset: float = field(default=0, init=False)
    height: float = field(default=0, init=False)
    _dragging: bool = field(default=False, init=False)

    interactive = solid = True

    @property
    def range(self) -> float:
        return max(0, self.height - self.box.h)

    def inherit(self, old: Scroll) -> None:
        self._dragging = old._dragging
        self.move(old.offset)

    def move(self, by: float) -> bool:
        before, self.offset = self.offset, min(self.range, max(0, self.offset + by))
        self.ui.repaint()
        return self.offset != before

    def reveal(self, widget: Widget) -> None:
        shown = widget.shown.inset(-6)
        self.move(shown.y - shown.within(self.box).y)

    def paint(self, painter: Painter) -> None:
        if self.range:
            track = self.box.place(5, self.box.h - 4, "right").moved(-1, 0)
            length = max(24, track.h * self.box.h / self.height)
            thumb = track._replace(y=track.y + (track.h - length) * self.offset / self.range, h=length)
            painter.rect(track, style.WELL, radius=3)
            painter.rect(thumb, style.MUTED, radius=3)

    def press(self, x: float, y: float) -> None:
        self._dragging = x >= self.box.right - BAR
        self.drag(x, y)

    def drag(self, x: float, y: float) -> None:
        if self._dragging:
            self.move((y - self.box.y) / self.box.h * self.height - self.box.h / 2 - self.offset)

    def press_key(self, symbol: int, modifiers: int) -> bool:
        return symbol in (keys.UP, keys.DOWN) and self.move(STEP if symbol == keys.DOWN else -STEP)
