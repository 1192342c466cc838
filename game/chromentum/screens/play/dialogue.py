"""The panel under the board in which a scene is told, a line at a time."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from components.core.stage_models import Character, Mood
from components.core.theme import Theme, brightness
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.widgets import UI, Box, Drawing, Label, Painter, PushButton, style
from systems.chromentum.rendering.portraits import portrait_painter

WIDTH, PORTRAIT, SIZE = 760, 164, 18
NAME, FOOT, LEAST_WORDS, MOST_WORDS = 26, 36, 50, 130  # heights; longer narration scrolls
ENTRANCE = 0.25  # seconds
PARCHMENT: style.Color = (255, 240, 208, 255)


class Speech(NamedTuple):
    """A line as it is shown. One with no `title` is narration."""

    text: str
    title: str = ""
    character: Character | None = None
    mood: Mood = "calm"


def _ink(character: Character | None) -> style.Color:
    """A colour of the speaker's own that reads well on the panel."""
    if character is None:
        return style.GOLD
    colour = character.eyes or character.colour
    return style.mix((*colour, 255), style.WHITE, max(0.1, 0.9 - brightness(colour)))


class DialoguePanel(Screen):
    """A scene over a board that stays in view. Any click goes on, and Escape skips the rest.

    `heading` is the chapter's title and the level's. `on_line` is told of each line as it comes.
    """

    overlay = alone = True

    def __init__(
        self,
        app: App,
        lines: Sequence[Speech],
        heading: tuple[str, str],
        theme: Theme,
        *,
        last_word: str,
        on_line: Callable[[Speech], object],
        on_time: Callable[[float], bool],
        then: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self.lines, self._heading, self._theme, self._last_word = lines, heading, theme, last_word
        self._on_line, self._on_time, self._then = on_line, on_time, then
        self.index, self._age, self._stirring, self._pressed = 0, 0.0, False, False
        on_line(self.line)

    @property
    def line(self) -> Speech:
        return self.lines[self.index]

    @property
    def box(self) -> Box:
        """As tall as its longest line needs, so that the board stays put."""
        ui = self.ui
        ui.painter.scale, ui.painter.text_scale = self.app.pixels_per_unit, self.app.text_scale
        room = ui.bounds.inset(12).place(WIDTH, 0, "bottom")
        tallest = max(
            ui.text_height(line.text, self._words(room, line).w - 16, SIZE) + NAME * bool(line.title)
            for line in self.lines
        )
        return room.place(WIDTH, min(max(tallest, LEAST_WORDS + NAME), MOST_WORDS) + FOOT + 28, "bottom")

    @property
    def free(self) -> Box:
        """The part of the window that is left for the board."""
        top = 72 if self._heading[0] else 48
        return Box(16, top, self.ui.bounds.w - 32, self.box.y - 22 - top)

    @staticmethod
    def _words(box: Box, line: Speech) -> Box:
        return box.inset(22, 12).cut("left", (PORTRAIT - 26) * bool(line.character), 4)[1]

    def build(self, ui: UI) -> None:
        box, line, ink = self.box, self.line, _ink(self.line.character)
        self._add_heading(ui)
        ui.add(Drawing(box, self._paint_panel))
        foot, words = self._words(box, line).cut("bottom", FOOT - 4, 2)
        if line.title:
            name, words = words.cut("top", NAME, 0)
            ui.add(Label(name, line.title, 17, ink, bold=True, key="speaker"))
        colour, height = style.TEXT if line.title else PARCHMENT, ui.text_height(line.text, words.w, SIZE)
        if height > words.h + 1:
            with ui.scroll(words.inset(-4)) as inner:
                tall = inner._replace(h=ui.text_height(line.text, inner.w, SIZE))
                ui.add(Label(tall, line.text, SIZE, colour, wrap=True, key="words"))
        else:
            align, middle = ("left", False) if line.title else ("center", True)
            ui.add(Label(words, line.text, SIZE, colour, wrap=True, align=align, middle=middle, key="words"))
        self._add_buttons(ui, foot)
        if line.character:
            ui.add(
                Drawing(Box(box.x - 4, box.cy - PORTRAIT * 0.58, PORTRAIT, PORTRAIT), self._paint_portrait)
            )

    def _add_heading(self, ui: UI) -> None:
        chapter, name = self._heading
        width = min(max(ui.text_width(name, 22, True), ui.text_width(chapter.upper(), 12, True)) + 72, WIDTH)
        plate = ui.bounds.inset(10).place(width, 56 if chapter else 36, "top")
        ui.add(Drawing(plate, lambda painter, box: painter.rect(box, (8, 10, 26, 175), radius=box.h / 2)))
        if chapter:
            small, plate = plate.inset(16, 5).cut("top", 18, -2)
            ui.add(Label(small, chapter.upper(), 12, PARCHMENT, bold=True, align="center", key="chapter"))
        ui.add(Label(plate, name, 22, style.GOLD, bold=True, align="center"))

    def _add_buttons(self, ui: UI, foot: Box) -> None:
        last = self.index == len(self.lines) - 1
        onward, foot = foot.moved(10, 2).cut("right", 112, 6)
        caption, kind = (self._last_word, "primary") if last else ("Next", "normal")
        tip = "Go on. A click anywhere does this too"
        ui.add(
            PushButton(onward, caption, self.advance, kind=kind, size=15, default=True, key="onward", tip=tip)
        )
        if not last:
            skip, tip = f"Skip ({'B' if self.app.using_pad else 'Esc'})", "The pause menu can tell it again"
            box = foot.cut("right", 112)[0]
            ui.add(
                PushButton(box, skip, self.back, kind="flat", size=13, color=style.MUTED, key="skip", tip=tip)
            )

    def _paint_panel(self, painter: Painter, box: Box) -> None:
        ink = _ink(self.line.character)
        painter.rect(box.moved(0, 6), style.SHADOW, radius=28, blur=20)
        painter.rect(
            box, (*style.PANEL[:3], 248), (*style.PANEL_LOW[:3], 250), radius=20, edge=style.fade(ink, 0.6)
        )
        count = len(self.lines)
        for index in range(count if count > 1 else 0):
            colour = (
                ink if index == self.index else style.fade(style.MUTED, 0.7 if index < self.index else 0.25)
            )
            painter.disc(box.x + PORTRAIT + 4 + 13 * index, box.bottom - 24, 3.2, colour)

    def _paint_portrait(self, painter: Painter, box: Box) -> None:
        line = self.line
        assert line.character is not None
        share = 1 if self.app.settings.reduced_motion else min(self._age / ENTRANCE, 1)
        painter.disc(box.cx, box.cy + 16, 50, style.fade(_ink(line.character), 0.4), blur=22)
        picture = portrait_painter(self.app.ctx).portrait(line.character, line.mood, self._theme)
        painter.image(box.moved(0, -9 * math.sin(share * math.pi)), picture)

    def advance(self) -> None:
        if self.index == len(self.lines) - 1:
            self.back()
            return
        self.index, self._age = self.index + 1, 0
        self._on_line(self.line)
        self.ui.refresh(focus="onward")

    def back(self) -> None:
        self.close()
        self._then()

    def update(self, seconds: float) -> None:
        if self._age < ENTRANCE and not self.app.settings.reduced_motion:
            self.ui.repaint()
        self._age += seconds
        self._stirring = self._on_time(seconds)

    def wants_frame(self) -> bool:
        return self._stirring

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._pressed = True

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if self._pressed:
            self._pressed = False
            self.app.play_sound("click")
            self.advance()
