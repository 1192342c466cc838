"""One screen's widgets: builds them on demand, routes input to them, and keeps the focus."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol, TypeVar

from arcade import key as keys

from game.ui.widgets import style
from game.ui.widgets.box import Box
from game.ui.widgets.painter import Painter, UiResources
from game.ui.widgets.scroll import BAR, STEP, Scroll
from game.ui.widgets.textfield import TextField
from game.ui.widgets.widget import Widget

W = TypeVar("W", bound=Widget)
ARROWS = {keys.LEFT: (-1, 0), keys.RIGHT: (1, 0), keys.UP: (0, -1), keys.DOWN: (0, 1)}


class UiOwner(Protocol):
    """What widgets need from the window."""

    resources: UiResources
    bounds: Box
    pixels_per_unit: float
    text_scale: float
    using_keys: bool  # the last input was a key or the gamepad, so the focus is shown

    @property
    def clipboard(self) -> str: ...
    @clipboard.setter
    def clipboard(self, text: str) -> None: ...
    def play_sound(self, name: str) -> None: ...
    def toast(self, text: str) -> None: ...
    def redraw(self) -> None: ...


class UI:
    """One screen's widgets and its focus.

    Widgets are cheap values: `build` makes them all afresh after any callback, resize or `refresh`.

    In a `menu` something always has the focus. Over a board, nothing has until the player asks.
    """

    def __init__(self, owner: UiOwner, build: Callable[[UI], None], menu: bool = True) -> None:
        self.owner, self.menu = owner, menu
        self.painter = Painter(owner.resources)
        self.widgets: list[Widget] = []
        self.hover: Widget | None = None
        self.pressed: Widget | None = None
        self.focus: Widget | None = None
        self.exploring = False  # the player has moved the focus, so it is not just where it started
        self.kept_clear: Box | None = None  # tooltips open above or below this, and never on it
        self._build = build
        self._scroll: Scroll | None = None
        self._pointer: tuple[float, float] | None = None
        self._wanted = ""
        self._stale = self._dirty = True
        self._held = self._just_painted = False

    @property
    def bounds(self) -> Box:
        """The whole window: at least 800 x 600 units."""
        return self.owner.bounds

    def add(self, widget: W) -> W:
        widget.ui, widget.scroll = self, self._scroll
        self.widgets.append(widget)
        return widget

    @contextmanager
    def scroll(self, box: Box, key: str = "") -> Iterator[Box]:
        """Widgets added inside the block scroll within `box`. Lay them out in the box that is yielded."""
        self._scroll = scroll = self.add(Scroll(box, key=key))
        yield Box(box.x + 4, box.y + 4, box.w - BAR - 6, box.h - 8)
        self._scroll = None
        scroll.height = max((w.box.bottom + 4 for w in self.widgets if w.scroll is scroll), default=0) - box.y

    def text_width(self, text: str, size: float = style.BODY, bold: bool = False) -> float:
        return self.painter.text_width(text, size, bold)

    def text_height(self, text: str, width: float, size: float = style.BODY, bold: bool = False) -> float:
        return len(self.painter.wrap(text, width, size, bold)) * self.painter.line_height(size)

    def refresh(self, focus: str = "") -> None:
        """Build again before the next frame, and then focus the widget with the key `focus`, if given."""
        self._stale, self._wanted = True, focus or self._wanted
        self.repaint()

    def repaint(self) -> None:
        """Paint the same widgets again, for one whose look depends on time."""
        self._dirty = True
        self.owner.redraw()

    @property
    def steady(self) -> bool:
        """The last `draw` had nothing to paint, and nothing has changed since."""
        return not (self._dirty or self._just_painted)

    def hold_picture(self) -> bool:
        """If a rebuild is due, let the next `draw` do only that, and leave the painting to the one after."""
        self._held = self._stale
        return self._held

    def call(self, callback: Callable[..., object] | None, *values: object, sound: str = "") -> None:
        if callback:
            callback(*values)
            self.refresh()
            if sound:
                self.owner.play_sound(sound)

    def settle(self) -> None:
        """Rebuild if that is due, carrying state over from each old widget to its successor."""
        if not self._stale:
            return
        self._stale, self._scroll = False, None
        self.painter.scale, self.painter.text_scale = self.owner.pixels_per_unit, self.owner.text_scale
        old, self.widgets = self.widgets, []
        self._build(self)
        named = {_identity(widget): widget for widget in self.widgets}
        successors: dict[Widget | None, Widget] = {}
        for index, widget in enumerate(old):
            successor = named.get(_identity(widget))
            if successor is None and not widget.key and len(old) == len(self.widgets):
                successor = self.widgets[index]
            if successor and type(successor) is type(widget):
                successor.inherit(widget)
                successors[widget] = successor
        self.pressed, self.focus = successors.get(self.pressed), successors.get(self.focus)
        if wanted := next((w for w in self.widgets if self._wanted and w.key == self._wanted), None):
            self.set_focus(wanted)
        self._wanted = ""
        if self.menu and self.focus is None:
            self.focus_first()
        self.hover = self.widget_at(*self._pointer) if self._pointer else None

    def draw(self, opacity: float = 1, zoom: float = 1) -> None:
        self.settle()
        held, self._held = self._held, False
        self._just_painted = (
            self._dirty and not held
        ) or self.painter.edition != self.owner.resources.edition
        if self._just_painted:
            self._dirty = False
            self.painter.record(self._paint)
        self.painter.draw(opacity, zoom)

    def _paint(self, painter: Painter) -> None:
        for widget in self.widgets:
            if widget.scroll and not widget.shown.overlaps(widget.scroll.box):
                continue
            painter.clip(widget.scroll.box if widget.scroll else None)
            painter.opacity = 1 if widget.enabled else 0.42
            widget.paint(painter)
            if widget is self.focus and widget.ringed and self.owner.using_keys and not self.typing:
                painter.opacity = 1
                ring = widget.shown.inset(-3)
                painter.rect(ring, style.CLEAR, radius=style.RADIUS + 3, edge=style.WHITE, line=2)

    # The pointer. Each method says whether the widgets took the event.

    def widget_at(self, x: float, y: float) -> Widget | None:
        self.settle()
        hits = [
            widget
            for widget in reversed(self.widgets)
            if (widget.solid or widget.tip)
            and widget.shown.contains(x, y)
            and (widget.scroll is None or widget.scroll.box.contains(x, y))
        ]
        return hits[0] if hits else None

    def point(self, x: float, y: float) -> bool:
        self._pointer = x, y
        hover = self.widget_at(x, y)
        if hover is not self.hover:
            if any(widget and widget.interactive for widget in (hover, self.hover)):
                self.repaint()
            self.hover = hover
        return hover is not None

    def forget_pointer(self) -> None:
        self._pointer = self.hover = self.pressed = None
        self.repaint()

    def press(self, x: float, y: float, right: bool) -> bool:
        self.point(x, y)
        widget = self.hover if self.hover and self.hover.interactive and self.hover.enabled else None
        if not self.menu:
            self.set_focus(widget if isinstance(widget, TextField) else None)
        elif widget and not isinstance(widget, Scroll):
            self.focus = widget
        self.pressed = widget
        if widget and not right:
            widget.press(x, y)
        self.repaint()
        return self.hover is not None

    def drag(self, x: float, y: float) -> None:
        self.point(x, y)
        if self.pressed:
            self.pressed.drag(x, y)

    def release(self, x: float, y: float, right: bool) -> None:
        self.point(x, y)
        widget, self.pressed = self.pressed, None
        if widget and widget is self.hover and widget.enabled:
            widget.click(x, y, right)
        self.repaint()

    def wheel(self, x: float, y: float, notches: float) -> bool:
        self.point(x, y)
        for widget in self.widgets:
            if isinstance(widget, Scroll) and widget.box.contains(x, y):
                widget.move(-notches * STEP)
        return self.point(x, y)

    # The keyboard and the gamepad.

    @property
    def typing(self) -> TextField | None:
        return self.focus if isinstance(self.focus, TextField) else None

    def focusable(self) -> list[Widget]:
        widgets = [widget for widget in self.widgets if widget.interactive and widget.enabled]
        occupied = {widget.scroll for widget in widgets}
        return [w for w in widgets if not isinstance(w, Scroll) or (w.range and w not in occupied)]

    def set_focus(self, widget: Widget | None) -> None:
        self.focus = widget
        if widget and widget.scroll:
            widget.scroll.reveal(widget)
        self.repaint()

    def focus_first(self) -> None:
        widgets = self.focusable()
        self.set_focus(
            next((widget for widget in widgets if widget.default), widgets[0] if widgets else None)
        )

    def press_key(self, symbol: int, modifiers: int) -> bool:
        self.settle()
        if self.focus is None:
            return False
        if self.focus.enabled and self.focus.press_key(symbol, modifiers):
            return True
        widgets = self.focusable()
        if symbol == keys.TAB and widgets:
            index = widgets.index(self.focus) if self.focus in widgets else 0
            target: Widget | None = widgets[
                (index + (-1 if modifiers & keys.MOD_SHIFT else 1)) % len(widgets)
            ]
        elif symbol in ARROWS:
            target = _neighbour(self.focus, widgets, *ARROWS[symbol])
        elif symbol == keys.ESCAPE and not self.menu:
            self.set_focus(None)
            return True
        else:
            return False
        self.exploring = True
        if target:
            self.set_focus(target)
            self.owner.play_sound("tick")
        return True


def _identity(widget: Widget) -> tuple[type, object]:
    return type(widget), widget.key or widget.box


def _neighbour(start: Widget, widgets: list[Widget], dx: int, dy: int) -> Widget | None:
    """The nearest widget in a direction, preferring those in line and those in the same scrolling list."""

    def cost(widget: Widget) -> float | None:
        a, b = start.shown, widget.shown
        if widget.scroll and widget.scroll is not start.scroll and not b.overlaps(widget.scroll.box):
            return None
        if (start.nested or widget.nested) and a.overlaps(b):
            return -1 if (b.cx - a.cx) * dx + (b.cy - a.cy) * dy > 0 else None
        if dy:
            a, b = (Box(box.y, box.x, box.h, box.w) for box in (a, b))
        ahead = b.x - a.right if dx + dy > 0 else a.x - b.right
        if ahead < -4:
            return None
        aside = max(0, b.y - a.bottom + 1, a.y - b.bottom + 1)
        leaves = start.scroll is not None and widget.scroll is not start.scroll and dy != 0
        return ahead + 3 * aside + 40 * bool(aside) + abs(a.cy - b.cy) / 20 + 1e4 * leaves

    costs = {
        widget: value for widget in widgets if widget is not start and (value := cost(widget)) is not None
    }
    return min(costs, key=costs.__getitem__, default=None)
