"""The wait while a level is made, and the result when it is won."""

import math
from collections.abc import Callable

from components.chromentum.actions import Action
from components.chromentum.level import Level
from game.chromentum.progress.player_progress import WinResult
from game.chromentum.screens.completion import comparison
from game.chromentum.screens.generated.faces import search_text
from game.storage.workers import Job
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.page import paint_star
from game.ui.play.screen import PlayScreen
from game.ui.widgets import UI, Box, Button, Drawing, Label, Painter, Panel, style

_BALLS = 5
# Where the processor also does the drawing, every frame is taken from the search.
_FRAME_RATE = 12


class MakingLevel(Dialog):
    """The dialog that shows while a level is made."""

    def __init__(self, app: App, title: str, job: Job, then: Callable[[Level], None]) -> None:
        super().__init__(app)
        self.title, self.job, self.then = title, job, then
        self._age = 0.0
        self._shown = job.progress

    def build(self, ui: UI) -> None:
        swing, words, _, row = self.frame(self.title, 400, 170, closable=False).rows((56, 50, 4, 40), 6)
        ui.add(Drawing(swing, self._paint_cradle))
        ui.add(Label(words, search_text(self.job), color=style.MUTED, align="center"))
        ui.add(Button(row.place(150, row.h), "Cancel", self.back, default=True, tip="Stop searching (Esc)"))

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
        elif job.progress != self._shown:
            self._shown = job.progress
            self.ui.refresh()
        elif not self.app.settings.reduced_motion:
            before, self._age = self._age, self._age + seconds
            if int(before * _FRAME_RATE) != int(self._age * _FRAME_RATE):
                self.ui.repaint()

    def back(self) -> None:
        self.job.cancel()
        super().back()


class Solved(Dialog):
    """The dialog that gives a generated level's result. Every answer closes the play screen beneath."""

    def __init__(
        self,
        app: App,
        played: PlayScreen[Level, Action],
        result: WinResult,
        again: Callable[[], None],
        onward: Callable[[], None] | None,
    ) -> None:
        super().__init__(app)
        self.played, self.result, self.again, self.onward = played, result, again, onward
        if result.star:
            app.play_sound(result.star.name.lower())

    def build(self, ui: UI) -> None:
        result = self.result
        inside = self.frame(self.played.level.name, 440, 290, closable=False)
        award, wells, verdict, row = inside.rows((92, 66, 40, 44), 14)
        tip = "Generated levels earn stars of their own, but no Star Points"
        ui.add(
            Drawing(award.place(88, 88), lambda painter, box: paint_star(painter, box, result.star), tip=tip)
        )
        for index, (well, title) in enumerate(
            zip(wells.inset(60, 0).columns(2, 10), ("Actions", "Work"), strict=True)
        ):
            ui.add(Panel(well, well=True, radius=12, tip=f"Your {title}, and the optimum's"))
            caption, figure = well.inset(6).cut("top", 16, 0)
            best = f"  (optimum {result.optimum[index]})" if result.optimum else ""
            ui.add(Label(caption, title + best, 12, style.MUTED, align="center"))
            ui.add(Label(figure, str(result.score[index]), 28, bold=True, align="center"))
        helped = ", with a hint" * (result.hinted and not result.watched)
        ui.add(Label(verdict, comparison(result) + helped, 17, bold=True, align="center"))
        again, *rest = row.columns(3 if self.onward else 2)
        ui.add(
            Button(again, "Try again", lambda: self._leave(self.again), icon="restart", tip="From the start")
        )
        kind = "normal" if self.onward else "primary"
        ui.add(
            Button(
                rest[0], "Done", self.back, kind=kind, default=not self.onward, tip="Back to the menu (Esc)"
            )
        )
        if self.onward:
            tip = "On to a new level"
            ui.add(
                Button(
                    rest[1], "Next", lambda: self._leave(self.onward), kind="primary", default=True, tip=tip
                )
            )

    def back(self) -> None:
        self._leave(None)

    def _leave(self, then: Callable[[], None] | None) -> None:
        self.close()
        self.played.close()
        if then:
            then()
