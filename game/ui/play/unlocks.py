"""The announcement of something that a win has opened."""

import math
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.widgets import UI, Box, Drawing, Label, Painter, Panel, PushButton, style

OPENING = 0.9  # seconds
RAYS, CONFETTI = 14, 70


class Unlock(NamedTuple):
    """Something newly open: its name, a sentence about it, and what takes the player there.

    A `picture` stands in place of the icon. With `farewell` it is the end of something, and that is the
    caption of its one button.
    """

    name: str
    about: str
    go: Callable[[], object]
    icon: str = "flag"
    heading: str = "Unlocked!"
    picture: Callable[[Painter, Box], None] | None = None
    farewell: str = ""


class UnlockDialog(Dialog):
    """The dialog that announces an unlock, and waits for an answer."""

    alone = True

    def __init__(
        self, app: App, unlock: Unlock, go: Callable[[], object], later: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self.unlock, self._go, self._later = unlock, go, later
        self._age = 0.0
        app.play_sound("unlock")

    def update(self, seconds: float) -> None:
        if self._age < OPENING and not self.app.settings.reduced_motion:
            self.ui.repaint()
        self._age += seconds

    def build(self, ui: UI) -> None:
        ui.add(Drawing(ui.bounds, lambda painter, box: painter.rect(box, (3, 4, 14, 170))))
        box = ui.bounds.place(480, 380 + 70 * bool(self.unlock.picture))
        ui.add(Panel(box, radius=20, edge=style.GOLD, shadow=True, tip="Your win has opened this"))
        emblem, heading, name, about, row = box.inset(24).rows(
            (150 + 70 * bool(self.unlock.picture), 24, 42, 56, 46), 4
        )
        ui.add(Drawing(emblem, self._paint_emblem))
        ui.add(Label(heading, self.unlock.heading, 17, style.GREEN, bold=True, align="center"))
        ui.add(Label(name, self.unlock.name, style.TITLE, style.GOLD, bold=True, align="center"))
        ui.add(Label(about, self.unlock.about, 15, align="center", wrap=True))
        if farewell := self.unlock.farewell:
            ui.add(Drawing(ui.bounds, self._paint_confetti))
            leave = partial(self._answer, self._go)
            ui.add(PushButton(row, farewell, leave, icon="right", kind="primary", default=True, tip=farewell))
            return
        later, go = row.columns(2)
        ui.add(PushButton(later, "Later", self.back, sound="", tip="It will wait for you (Esc)"))
        choose, tip = partial(self._answer, self._go), f"Go to {self.unlock.name}"
        ui.add(PushButton(go, "Play it now", choose, icon="play", kind="primary", default=True, tip=tip))

    @property
    def _opened(self) -> float:
        """How far the opening has come, from 0 to 1."""
        return 1 if self.app.settings.reduced_motion else 1 - (1 - min(1, self._age / OPENING)) ** 3

    def _paint_emblem(self, painter: Painter, box: Box) -> None:
        share = self._opened
        if self.unlock.picture:
            self.unlock.picture(painter, box.inset(16 * (1 - share), 6 + 8 * (1 - share)))
            return
        painter.disc(box.cx, box.cy, 46, style.fade(style.GOLD, 0.45 * share), blur=30)
        for index in range(RAYS):
            angle, reach = math.tau * (index + share) / RAYS, 52 + share * (20 - index % 2 * 9)
            dx, dy = math.sin(angle), math.cos(angle)
            ends = (box.cx + 52 * dx, box.cy + 52 * dy, box.cx + (reach + 1) * dx, box.cy + (reach + 1) * dy)
            painter.line(*ends, style.fade(style.GOLD, share), 3)
        painter.disc(box.cx, box.cy, 43, style.GOLD, style.DEEP_GOLD)
        painter.icon(box.place(48, 48), self.unlock.icon if share > 0.7 else "lock", style.INK)

    def _paint_confetti(self, painter: Painter, box: Box) -> None:
        """It bursts out to each side of the panel, and stays there."""
        share = self._opened
        random = Random(1)
        for index in range(CONFETTI):
            x = box.cx + (-1) ** index * (252 + share * random.random() ** 2 * (box.w / 2 - 260))
            y, side = box.cy + share * random.uniform(-0.46, 0.46) * box.h, random.choice((12, 18, 26))
            colour = random.choice((style.GOLD, style.GOLD, style.SILVER, style.ACCENT, style.GREEN))
            painter.icon(Box.around(x, y, side, side), random.choice(("star", "sparkle")), colour)

    def _answer(self, then: Callable[[], object]) -> None:
        self.close()
        then()

    def back(self) -> None:
        self._answer(self._later)
