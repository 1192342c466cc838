"""The notebook's look: its cover and pages, its tabs, and the drawings on its cards."""

import math

from game.ui.widgets import Box, Painter, PushButton, style
from game.ui.widgets.style import Color

INK: Color = (52, 42, 60, 255)
PENCIL: Color = (112, 96, 86, 255)
RED_INK: Color = (176, 58, 48, 255)
BLUE_INK: Color = (36, 104, 214, 255)
PAPER: Color = (253, 246, 226, 255)
OLD_PAPER: Color = (243, 230, 198, 255)
CARD: Color = (255, 254, 248, 255)
GRID: Color = (96, 140, 176, 26)
TAB_COLOURS: tuple[Color, ...] = (
    (244, 166, 140, 255),
    (248, 204, 120, 255),
    (206, 218, 128, 255),
    (146, 212, 160, 255),
    (134, 208, 214, 255),
    (150, 186, 240, 255),
    (194, 170, 236, 255),
    (238, 164, 204, 255),
    (206, 194, 176, 255),
)


class PaperButton(PushButton):
    """A button with no face but its `draw`. The usual white ring of the focus would not show on paper."""

    ringed = False

    def paint(self, painter: Painter) -> None:
        if self.draw:
            self.draw(painter, self.shown)
        self._paint_caption(painter, self.shown, self.color or INK)
        if self.focused if self.ui.owner.using_keys else self.hovered:
            painter.rect(self.shown.inset(-3), style.CLEAR, radius=8, edge=BLUE_INK, line=2.4)


def paint_cover(painter: Painter, box: Box) -> None:
    painter.rect(box.moved(0, 8), style.SHADOW, radius=26, blur=22)
    painter.rect(box, (128, 62, 50, 255), (84, 36, 36, 255), radius=16, edge=(40, 14, 14, 255))
    painter.rect(box.inset(4), style.CLEAR, radius=13, edge=(236, 190, 120, 110))


def paint_pages(painter: Painter, box: Box) -> None:
    """Two pages of squared paper, on the edges of those beneath."""
    for depth in (4, 2):
        painter.rect(box.inset(-depth, 0).moved(0, depth / 2), OLD_PAPER, radius=8, edge=(120, 90, 60, 120))
    painter.rect(box, PAPER, OLD_PAPER, radius=8)
    for x in range(12, int(box.w), 20):
        painter.rect(Box(box.x + x, box.y, 1, box.h), GRID)
    for y in range(12, int(box.h), 20):
        painter.rect(Box(box.x, box.y + y, box.w, 1), GRID)
    for width, strength in ((44, 10), (28, 12), (16, 16), (7, 24), (2, 70)):
        painter.rect(box.place(width, box.h), (90, 56, 30, strength))
    for step in range(7):
        stitch = box.y + box.h * (step + 0.5) / 7
        painter.line(box.cx, stitch - 14, box.cx, stitch + 14, (250, 240, 220, 255), 2)


def paint_photograph(painter: Painter, box: Box) -> None:
    painter.rect(box.moved(1, 3), (70, 44, 20, 90), radius=6, blur=7)
    painter.rect(box, CARD, radius=3)


def paint_tape(painter: Painter, box: Box, colour: Color) -> None:
    """Over the top corners of a photograph."""
    for x, side in ((box.x + 6, 1), (box.right - 6, -1)):
        for shift in range(-4, 5, 2):
            y = box.y + 6 + shift
            painter.line(x - (13 - shift) * side, y + 12, x + (13 + shift) * side, y - 12, colour, 3.6)


def paint_depth(painter: Painter, box: Box, tier: int, colour: Color) -> None:
    """Five dots, of which an idea's tier are filled."""
    for index in range(5):
        x = box.cx + (index - 2) * box.w / 5
        painter.disc(x, box.cy, box.w / 16, colour if index < tier else style.CLEAR, edge=colour, line=1)


def paint_dashes(painter: Painter, box: Box, colour: Color) -> None:
    """The outline of a card that is still to be stuck in."""
    corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
    for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1], strict=True):
        count = max(1, round(math.hypot(x1 - x0, y1 - y0) / 11))
        for step in range(count):
            start, end = (step + 0.25) / count, (step + 0.75) / count
            ends = (
                x0 + (x1 - x0) * start,
                y0 + (y1 - y0) * start,
                x0 + (x1 - x0) * end,
                y0 + (y1 - y0) * end,
            )
            painter.line(*ends, colour, 1.2)
