"""The wait while a level is made."""

import math
from collections.abc import Callable

from components.chromentum.level import Level
from game.chromentum.screens.generated.faces import waiting_text
from game.storage.workers import Job
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.widgets import UI, Box, Drawing, Label, Painter, PushButton, style

_BALLS = 5
# Where the processor also does the drawing, every frame is taken from the search.
_FRAME_RATE = 12


class MakingLevel(Dialog):
    """The dialog that shows while a level is made. `ready` gives it if background work gets there first."""

    def __init__(
        self, app: App, title: str, job: Job, ready: Callable[[], Level | None], then: Callable[[Level], None]
    ) -> None:
        super().__init__(app)
        self.title, self.job, self.ready, self.then = title, job, ready, then
        self._age = 0.0
        self._shown = waiting_text(job)

    def build(self, ui: UI) -> None:
        swing, words, _, row = self.frame(self.title, 400, 170, closable=False).rows((56, 50, 4, 40), 6)
        ui.add(Drawing(swing, self._paint_cradle))
        ui.add(Label(words, waiting_text(self.job), color=style.MUTED, align="center"))
        ui.add(PushButton(row.place(150, row.h), "Cancel", self.back, default=True, tip="Stop waiting (Esc)"))

    def _paint_cradle(self, painter: Painter, box: Box) -> None:
        swing = math.sin(self._age * 3.5) * 0.75
        for index in range(_BALLS):
            angle = min(swing, 0) if index == 0 else max(swing, 0) if index == _BALLS - 1 else 0
            hook = box.cx + (index - _BALLS // 2) * 22
            x, y = hook + 42 * math.sin(angle), box.y + 42 * math.cos(angle)
            painter.line(hook, box.y, x, y, style.FAINT)
            painter.disc(x, y, 11, *((style.WHITE, style.MUTED) if index else (style.GOLD, style.DEEP_GOLD)))

    def update(self, seconds: float) -> None:
        job = self.job
        if job.done:
            self.close()
            if job.error:
                self.app.tell("No level could be made", job.cause)
            else:
                self.then(job.result)
        elif level := self.ready():
            self.back()
            self.then(level)
        elif waiting_text(job) != self._shown:
            self._shown = waiting_text(job)
            self.ui.refresh()
        elif not self.app.settings.reduced_motion:
            before, self._age = self._age, self._age + seconds
            if int(before * _FRAME_RATE) != int(self._age * _FRAME_RATE):
                self.ui.repaint()

    def back(self) -> None:
        self.job.cancel()
        super().back()
