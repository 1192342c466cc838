"""What Endless mode and the daily puzzle share: having a level made, and playing it."""

from collections.abc import Callable
from dataclasses import replace

from components.chromentum.actions import Action
from components.chromentum.level import Level
from game.chromentum.catalogue import stock_catalogue
from game.chromentum.definition import CHROMENTUM
from game.chromentum.progress.challenges import Challenge, has_tilted
from game.chromentum.progress.level_orders import LevelOrder, make_level
from game.chromentum.progress.player_progress import WinResult
from game.chromentum.replay import score_of
from game.chromentum.screens.completion import report_of
from game.chromentum.screens.generated.dialogs import MakingLevel
from game.chromentum.screens.level_page import LevelPage
from game.kit.positions import Attempt, PositionStore
from game.kit.replay import Score
from game.kit.stars import Star
from game.storage.workers import Job, Worker
from game.ui.app import App
from game.ui.play.hooks import Hooks
from game.ui.play.screen import PlayScreen

TILT_INTRO = (
    "This puzzle is played by Tilting the board, with the four buttons or the arrow keys. "
    "A Tilt is one push: every Chromate rolls that way until it is stopped. "
    "Bring one of the right colour to rest in every Circle."
)


def positions_of(challenge: Challenge) -> PositionStore[Action]:
    """A challenge's position is kept in its own record."""
    return PositionStore(CHROMENTUM, challenge.profile, challenge.key, challenge.shelf)


class ChallengeMenu(LevelPage):
    """A menu of challenges. A level that is not ready is made in a worker process, so no frame waits."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        assert app.profile is not None
        self.profile = app.profile
        self._worker = Worker()
        self._order: tuple[LevelOrder, Job] | None = None

    def on_show(self) -> None:
        self.ui.refresh()

    def on_close(self) -> None:
        self._worker.close()

    def order(self, challenge: Challenge) -> Job:
        """Start making its level, unless that is under way already."""
        if (
            self._order is None
            or self._order[0] != challenge.order
            or self._order[1].cancelled
            or self._order[1].error
        ):
            self._order = challenge.order, self._worker.submit(make_level, challenge.order)
        return self._order[1]

    def play(self, challenge: Challenge) -> None:
        def made(level: Level) -> None:
            challenge.keep_level(level)
            self._open(challenge, level)

        if level := challenge.take_level():
            self._open(challenge, level)
        else:
            title, job = self.caption(challenge), self.order(challenge)
            self.app.push(MakingLevel(self.app, title, job, challenge.order.ready_level, made))

    def caption(self, challenge: Challenge) -> str:
        raise NotImplementedError

    def onward(self, challenge: Challenge) -> Callable[[], None] | None:
        """Called as a level opens. Returns what leads to the level after it, if there is one."""
        return None

    def _open(self, challenge: Challenge, level: Level) -> None:
        app, catalogue, onward = self.app, stock_catalogue(), self.onward(challenge)
        win: list[WinResult] = []

        def won(_: PlayScreen[Level, Action], attempt: Attempt[Action]) -> None:
            score, optimum = (
                Score(len(attempt.actions), attempt.work),
                score_of(level, catalogue, level.solution),
            )
            earned = Star.GOLD if score == optimum and not attempt.hinted else Star.SILVER
            star = Star.NONE if attempt.watched else earned
            challenge.keep_win(star)
            win[:] = [WinResult(score, optimum, star, attempt.hinted, attempt.watched)]

        def finished(screen: PlayScreen[Level, Action], _: Attempt[Action]) -> None:
            if win:
                report = report_of(screen, win[0])
                report.star_tip = "Generated levels earn stars of their own, but no Star Points"
                report.retry = screen.leaving(lambda: self.play(challenge))
                report.onward, report.way_out = onward and screen.leaving(onward), "Done"
                screen.show_win(report)

        hooks = Hooks(won=won, finished=finished)
        positions, subtitle = positions_of(challenge), self.caption(challenge)
        if challenge.tilts and not has_tilted(self.profile):
            level = replace(level, intro=TILT_INTRO)
        app.push(PlayScreen(app, CHROMENTUM, level, catalogue, hooks, positions=positions, subtitle=subtitle))
