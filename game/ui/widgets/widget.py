"""What every widget has, and the widgets that only show something."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar

from PIL import Image

from game.ui.widgets import style
from game.ui.widgets.box import Box
from game.ui.widgets.painter import Painter
from game.ui.widgets.style import Color

if TYPE_CHECKING:
    from game.ui.widgets.scroll import Scroll
    from game.ui.widgets.ui import UI


@dataclass(eq=False)
class Widget:
    """The base of all widgets: a box that can be painted and can take input."""

    box: Box
    _: KW_ONLY
    tip: str = ""
    key: str = ""  # names the widget across rebuilds; without one, its place does
    enabled: bool = True
    default: bool = False  # takes the keyboard's focus first
    nested: bool = False  # lies on a larger control, and the arrows pass between the two
    ui: UI = field(init=False, repr=False)
    scroll: Scroll | None = field(default=None, init=False, repr=False)

    interactive: ClassVar[bool] = False  # can be clicked and focused
    solid: ClassVar[bool] = False  # keeps the pointer from the scene behind
    ringed: ClassVar[bool] = True  # False for one that shows the focus in a way of its own

    @property
    def shown(self) -> Box:
        """Where the widget is now, after scrolling."""
        return self.box.moved(0, -self.scroll.offset) if self.scroll else self.box

    @property
    def hovered(self) -> bool:
        return self.ui.hover is self and self.enabled

    @property
    def focused(self) -> bool:
        return self.ui.focus is self

    def paint(self, painter: Painter) -> None:
        """Record the widget's look, inside `self.shown`."""

    def inherit(self, old: Any) -> None:
        """Take over the state of the widget that stood here before the screen was rebuilt."""

    def press(self, x: float, y: float) -> None:
        """The left button went down here."""

    def drag(self, x: float, y: float) -> None:
        """The pointer moved after `press`."""

    def click(self, x: float, y: float, right: bool) -> None:
        """A button went down and came up here."""

    def press_key(self, symbol: int, modifiers: int) -> bool:
        """A key was pressed while this widget has the focus. True if it was used."""
        return False


@dataclass(eq=False)
class Panel(Widget):
    """A dark, translucent background. `well` sinks it instead of raising it."""

    _: KW_ONLY
    radius: float = 14
    edge: Color = style.EDGE
    well: bool = False
    shadow: bool = False

    solid = True

    def paint(self, painter: Painter) -> None:
        if self.shadow:
            painter.rect(self.shown.moved(0, 8), style.SHADOW, radius=self.radius + 10, blur=22)
        top, bottom = (style.WELL, style.WELL) if self.well else (style.PANEL, style.PANEL_LOW)
        if self.shadow:
            top, bottom = (*top[:3], 252), (*bottom[:3], 252)
        painter.rect(self.shown, top, bottom, radius=self.radius, edge=self.edge)


@dataclass(eq=False)
class Label(Widget):
    """Text. With `wrap` it fills the box from the top, or from the middle with `middle`."""

    text: str
    size: float = style.BODY
    color: Color = style.TEXT
    _: KW_ONLY
    bold: bool = False
    align: str = "left"
    wrap: bool = False
    middle: bool = False
    shadow: bool = False  # keeps it legible straight over a scene
    plate: bool = False  # a dark strip behind one line, for small print over a bright scene

    def paint(self, painter: Painter) -> None:
        box = self.shown
        rows = [(box, self.text)]
        size = painter.size_to_fit(self.text, box, self.size, self.bold) if self.wrap else self.size
        if self.plate and self.text:
            width = min(box.w, painter.text_width(self.text, self.size, self.bold))
            plate = box.place(width, painter.line_height(size) * 1.25, self.align).inset(-12, 0)
            painter.rect(plate, (8, 10, 26, 150), radius=self.size)
        if self.wrap:
            height = painter.line_height(size)
            lines = list(painter.wrap(self.text, box.w, size, self.bold))
            room = max(1, int(box.h / height + 0.2))
            if len(lines) > room:
                lines[room - 1 :] = [lines[room - 1].rstrip() + "…"]
            block = box.place(box.w, height * len(lines), "center" if self.middle else "top")
            rows = list(zip(block.stack(len(lines), height, 0), map(str.rstrip, lines), strict=True))
        for row, line in rows:
            if self.scroll and not row.overlaps(self.scroll.box):
                continue
            if self.shadow:
                painter.text(row.moved(0, 1.5), line, size, (0, 0, 8, 190), bold=self.bold, align=self.align)
            painter.text(row, line, size, self.color, bold=self.bold, align=self.align)


@dataclass(eq=False)
class Icon(Widget):
    """One of the drawn icons, by name."""

    name: str
    color: Color = style.TEXT

    def paint(self, painter: Painter) -> None:
        painter.icon(self.shown, self.name, self.color)


@dataclass(eq=False)
class Picture(Widget):
    """An image with rounded corners, or a blank until there is one."""

    image: Image.Image | None
    radius: float = 8

    def paint(self, painter: Painter) -> None:
        if self.image is None:
            painter.rect(self.shown, style.WELL, radius=self.radius)
        else:
            painter.image(self.shown, self.image, radius=self.radius)


@dataclass(eq=False)
class ProgressBar(Widget):
    """A bar that is filled up to `fraction`."""

    fraction: float
    color: Color = style.GOLD

    def paint(self, painter: Painter) -> None:
        box = self.shown
        painter.rect(box, style.WELL, radius=box.h)
        if self.fraction > 0:
            painter.rect(box._replace(w=max(box.h, box.w * min(1, self.fraction))), self.color, radius=box.h)


@dataclass(eq=False)
class Drawing(Widget):
    """A widget that `draw(painter, box)` paints."""

    draw: Callable[[Painter, Box], None]

    def paint(self, painter: Painter) -> None:
        self.draw(painter, self.shown)
