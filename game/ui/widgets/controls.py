"""Widgets that the player operates. Each shows the value it is given and reports changes by callback."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any

from arcade import key as keys

from game.ui.widgets import style
from game.ui.widgets.box import Box
from game.ui.widgets.painter import Painter
from game.ui.widgets.style import Color
from game.ui.widgets.widget import Widget

ACTIVATE = (keys.ENTER, keys.NUM_ENTER, keys.SPACE)
NOTE_LINE = 18
SIDEWAYS = {keys.LEFT: -1, keys.RIGHT: 1}

# Each kind of button: the top and bottom of its face, and its ink.
KINDS: dict[str, tuple[Color, Color, Color]] = {
    "normal": (style.CONTROL, style.CONTROL_LOW, style.TEXT),
    "primary": ((255, 219, 112, 255), (240, 160, 40, 255), style.INK),
    "danger": ((206, 72, 84, 245), (150, 40, 60, 245), style.WHITE),
    "go": ((58, 184, 118, 245), (28, 128, 88, 245), style.WHITE),
    "flat": ((150, 170, 255, 0), (150, 170, 255, 0), style.TEXT),
}


@dataclass(eq=False)
class PushButton(Widget):
    """A push button. `on_right_click` also answers to Shift+click, Shift+Enter and the gamepad's X."""

    text: str = ""
    on_click: Callable[[], object] | None = None
    _: KW_ONLY
    icon: str = ""
    kind: str = "normal"
    selected: bool = False
    size: float = style.BODY
    align: str = "center"
    color: Color | None = None
    sound: str = "click"
    on_right_click: Callable[[], object] | None = None
    draw: Callable[[Painter, Box], None] | None = None  # paints a face of one's own, under the text

    interactive = solid = True

    def paint(self, painter: Painter) -> None:
        top, bottom, ink = KINDS[self.kind]
        box, edge = self.shown, style.CLEAR if self.kind == "flat" else style.EDGE
        if self.selected:
            top, bottom, edge = (52, 112, 178, 245), (34, 74, 134, 245), style.ACCENT
        if self.hovered:
            light = (150, 170, 255, 40) if self.kind == "flat" and not self.selected else None
            top, bottom = (light or style.mix(shade, style.WHITE, 0.14) for shade in (top, bottom))
            if self.ui.pressed is self:
                top, bottom, box = bottom, top, box.moved(0, 1)
        if self.kind == "primary" and self.enabled:
            painter.rect(box.inset(3).moved(0, 3), (255, 170, 40, 70), radius=style.RADIUS + 4, blur=12)
        if top[3]:
            painter.rect(box, top, bottom, radius=min(style.RADIUS, box.h / 4), edge=edge)
        if self.draw:
            self.draw(painter, box)
        self._paint_caption(painter, box, self.color or ink)

    def _paint_caption(self, painter: Painter, box: Box, ink: Color) -> None:
        if not self.text:
            if self.icon:
                side = min(box.w, box.h) * 0.58
                painter.icon(box.place(side, side), self.icon, ink)
            return
        inner = box.inset(min(14, box.w * 0.07), 0)
        side = self.size * 1.25 if self.icon else 0
        gap = self.size * 0.55 if self.icon else 0
        width = min(inner.w, side + gap + painter.text_width(self.text, self.size, True))
        icon, words = inner.place(width, box.h, self.align).cut("left", side, gap)
        if self.icon:
            painter.icon(icon, self.icon, ink)
        painter.text(words, self.text, self.size, ink, bold=True)

    def click(self, x: float, y: float, right: bool) -> None:
        self.ui.call(self.on_right_click if right else self.on_click, sound=self.sound)

    def press_key(self, symbol: int, modifiers: int) -> bool:
        if symbol in ACTIVATE:
            self.click(0, 0, right=bool(modifiers & keys.MOD_SHIFT))
        return symbol in ACTIVATE


@dataclass(eq=False)
class Row(Widget):
    """A caption on the left and a control on the right. If `explained`, its note or tip is printed too."""

    text: str
    _: KW_ONLY
    size: float = style.BODY
    explained: bool = False
    note: str = ""  # makes the row grow, unlike the tip

    interactive = solid = True

    @property
    def control(self) -> Box:
        inner = self.shown.inset(10 if self.text else 2, 0)
        return inner.place(min(230, inner.w * 0.56), inner.h, "right") if self.text else inner

    @property
    def caption_box(self) -> Box:
        box = self.shown
        return Box(box.x + 12, box.y, self.control.x - box.x - 16, box.h)

    def grow_to_fit(self) -> None:
        """Make room for all the lines of the note."""
        lines = self.ui.painter.wrap(self.note, self.caption_box.w, style.SMALL)
        self.box = self.box._replace(h=self.box.h + NOTE_LINE * (len(lines) - 1))

    def paint(self, painter: Painter) -> None:
        box = self.shown
        painter.rect(box, (150, 170, 255, 34 if self.hovered else 14), radius=style.RADIUS)
        caption = self.caption_box
        if self.explained:
            lines = painter.wrap(self.note or self.tip, caption.w, style.SMALL)
            if not self.note and 22 + NOTE_LINE * len(lines) > box.h:
                lines = (self.tip,)
            caption, note = caption.place(caption.w, 22 + NOTE_LINE * len(lines)).cut("top", 22, 0)
            for row, line in zip(note.rows(len(lines), 0), lines, strict=True):
                painter.text(row, line.rstrip(), style.SMALL, style.MUTED)
        painter.text(caption, self.text, self.size, bold=self.explained)


@dataclass(eq=False)
class Toggle(Row):
    """A row with an on-off switch."""

    value: bool
    on_change: Callable[[bool], object]

    @property
    def control(self) -> Box:
        return self.shown.inset(10, 0).place(42, 22, "right")

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        track = self.control
        top, bottom, _ = KINDS["go"] if self.value else (style.WELL, style.WELL, None)
        painter.rect(track, top, bottom, radius=11, edge=style.EDGE)
        x = track.right - 11 if self.value else track.x + 11
        painter.disc(x, track.cy, 8, style.WHITE if self.value else style.FAINT)

    def click(self, x: float, y: float, right: bool) -> None:
        self.ui.call(self.on_change, not self.value, sound="toggle")

    def press_key(self, symbol: int, modifiers: int) -> bool:
        if symbol in ACTIVATE:
            self.click(0, 0, False)
        return symbol in ACTIVATE


@dataclass(eq=False)
class Slider(Row):
    """A row with a slider, for a number in a range."""

    value: float
    on_change: Callable[[float], object]
    _: KW_ONLY
    low: float = 0
    high: float = 1
    step: float = 0.05
    caption: Callable[[float], str] = "{:.0%}".format

    @property
    def track(self) -> Box:
        rest = self.control.cut("right", 46)[1]
        return rest.place(rest.w - 16, 6)

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        track = self.track
        filled = track._replace(w=track.w * (self.value - self.low) / (self.high - self.low))
        painter.rect(track, style.WELL, radius=3, edge=style.EDGE)
        painter.rect(filled, style.GOLD, style.DEEP_GOLD, radius=3)
        painter.disc(filled.right, track.cy, 9, style.WHITE, style.SILVER)
        value = self.control.cut("right", 46)[0]
        painter.text(value, self.caption(self.value), self.size - 2, style.MUTED, align="right")

    def _set(self, value: float) -> None:
        value = self.low + round((value - self.low) / self.step) * self.step
        value = round(min(self.high, max(self.low, value)), 6)
        if value != self.value:
            self.value = value
            self.ui.call(self.on_change, value, sound="tick")

    def press(self, x: float, y: float) -> None:
        if x >= self.control.x:
            self.drag(x, y)

    def drag(self, x: float, y: float) -> None:
        self._set(self.low + (self.high - self.low) * (x - self.track.x) / max(1, self.track.w))

    def press_key(self, symbol: int, modifiers: int) -> bool:
        if symbol in SIDEWAYS:
            self._set(self.value + self.step * SIDEWAYS[symbol])
        return symbol in SIDEWAYS


@dataclass(eq=False)
class Choice(Row):
    """A row that steps through `options`, a mapping from each value to its caption."""

    value: Any
    options: Mapping[Any, str]
    on_change: Callable[[Any], object]

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        control = self.control
        painter.icon(control.place(16, 16, "left").moved(2, 0), "left", style.GOLD)
        painter.icon(control.place(16, 16, "right").moved(-2, 0), "right", style.GOLD)
        caption = self.options.get(self.value, str(self.value))
        painter.text(control.inset(19, 0), caption, self.size - 1, bold=True, align="center")

    def _step(self, by: int) -> None:
        if values := list(self.options):
            index = values.index(self.value) + by if self.value in values else 0
            self.ui.call(self.on_change, values[index % len(values)], sound="tick")

    def click(self, x: float, y: float, right: bool) -> None:
        control = self.control
        self._step(-1 if right or control.x - 8 <= x < control.x + control.w / 3 else 1)

    def press_key(self, symbol: int, modifiers: int) -> bool:
        by = SIDEWAYS.get(symbol, int(symbol in ACTIVATE))
        if by:
            self._step(by)
        return bool(by)
