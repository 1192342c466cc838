"""Ties the play screen to the player's profile: storing each win, and what comes next."""

from collections.abc import Callable, Sequence

from components.chromentum.actions import Action, format_actions, parse_actions
from components.chromentum.level import Level
from game.chromentum.definition import CHROMENTUM
from game.chromentum.files.level import read_level
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import LATEST, LevelRef, WinResult
from game.chromentum.replay import require_goal
from game.chromentum.screens.campaign import progress_of
from game.chromentum.screens.completion import Choices, Completion
from game.kit.positions import Attempt
from game.kit.replay import Score
from game.storage.levelset import Levelset
from game.ui.app import App
from game.ui.play.hooks import Hooks
from game.ui.play.screen import PlayScreen


class CampaignPlay:
    """One level of the campaign in play. `play` opens another.

    A Bonus level played straight from a win is a detour: OK goes on from `origin`, the level won.
    """

    def __init__(
        self,
        app: App,
        place: LevelRef,
        levelsets: Sequence[Levelset],
        play: Callable[[LevelRef, LevelRef | None], None],
        origin: LevelRef | None = None,
    ) -> None:
        assert app.profile is not None
        self.app, self.place, self.levelsets, self.play = app, place, levelsets, play
        self.profile, self.origin = app.profile, origin or place
        self.win: tuple[Attempt[Action], WinResult] | None = None
        path = place.path
        app.service(LevelIndex).forget(path)
        level, catalogue = read_level(path)
        require_goal(level, catalogue, path)
        self.profile.put(
            *LATEST,
            {
                "levelset": self.origin.levelset.name,
                "folder": self.origin.levelset.folder.name,
                "file": self.origin.path.name,
                "shipped": self.origin.levelset.shipped,
            },
        )
        self.screen = PlayScreen(
            app,
            CHROMENTUM,
            level,
            catalogue,
            Hooks(won=self._won, finished=self._finished),
            path=path,
            remember=True,
            subtitle=f"{place.levelset.name} · level {place.index + 1}",
        )
        self._offer_optimum()

    def _offer_optimum(self) -> None:
        if (better := progress_of(self.app).better_optimum(self.place.path)) is not None:
            self.screen.offer_solution(parse_actions(better))

    def _won(self, screen: PlayScreen[Level, Action], attempt: Attempt[Action]) -> None:
        path, score = self.place.path, Score(len(attempt.actions), attempt.work)
        # The play screen follows edits to the level's file.
        self.app.service(LevelIndex).forget(path)
        result = progress_of(self.app).record_win(
            path, format_actions(attempt.actions), score, hinted=attempt.hinted, watched=attempt.watched
        )
        self.win = attempt, result
        self._offer_optimum()

    def _finished(self, screen: PlayScreen[Level, Action], _: Attempt[Action]) -> None:
        if self.win is None:
            return
        attempt, result = self.win

        def closing(then: Callable[[], None]) -> Callable[[], None]:
            def choose() -> None:
                completion.close()
                then()

            return choose

        choices = Choices(
            replay=closing(lambda: screen.replay(attempt.actions)),
            retry=closing(lambda: self._go(self.place, self.origin)),
            onward=closing(lambda: self._go(self._next())),
            bonus=closing(lambda: self._go(result.bonus, self.origin)),
            leave=closing(screen.close),
        )
        completion = Completion(self.app, self.place, screen.level.ending, result, choices)
        self.app.push(completion)

    def _next(self) -> LevelRef | None:
        levelset, index = self.origin.levelset, self.origin.index + 1
        locks = progress_of(self.app).level_locks(levelset, self.levelsets)
        if index < len(locks) and not locks[index]:
            return LevelRef(levelset, index)
        if index < len(locks):
            self.app.toast(f"The next level is locked. {locks[index]}")
        elif all(progress_of(self.app).stars(levelset)):
            self.app.toast(f"You have finished {levelset.name}!")
        return None

    def _go(self, place: LevelRef | None, origin: LevelRef | None = None) -> None:
        self.screen.close()
        if place:
            self.play(place, origin)
