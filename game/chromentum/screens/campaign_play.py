"""Ties the play screen to the player's profile: resuming, storing each win, and what comes next."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from components.chromentum.actions import format_actions, parse_actions
from components.chromentum.level import Level
from game.chromentum.files.level import read_level
from game.chromentum.files.level_digest import level_digest
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import LATEST, POSITIONS, LevelRef, WinResult
from game.chromentum.replay import require_goal
from game.chromentum.screens.campaign import progress_of
from game.chromentum.screens.completion import Choices, Completion
from game.chromentum.screens.play.screen import PlayScreen
from game.kit.replay import Score
from game.storage.levelset import Levelset
from game.ui.app import App
from game.ui.play.attempt import Attempt, Hooks


class CampaignPlay:
    """One stay in one level. `play` opens another place.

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
        self.win: tuple[Attempt, WinResult] | None = None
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
            self._with_optimum(level),
            catalogue,
            Hooks(won=self._won, finished=self._finished, changed=self._changed),
            path=path,
            resume=self._resumed(level_digest(level, catalogue)),
            subtitle=f"{place.levelset.name} · level {place.index + 1}",
        )

    def _with_optimum(self, level: Level) -> Level:
        better = progress_of(self.app).better_optimum(self.place.path)
        return level if better is None else replace(level, solution=parse_actions(better), proved=False)

    def _resumed(self, digest: str) -> Attempt:
        stored = self.profile.get(POSITIONS, digest)
        if stored is None:
            return Attempt()
        actions, undone = parse_actions(stored["actions"]), parse_actions(stored["undone"])
        return Attempt(actions, undone, hinted=stored["hinted"], watched=stored["watched"])

    def _changed(self, screen: PlayScreen, attempt: Attempt) -> None:
        if self.win and attempt.actions == self.win[0].actions:
            return
        position = {
            "actions": format_actions(attempt.actions),
            "undone": format_actions(attempt.undone),
            "hinted": attempt.hinted,
            "watched": attempt.watched,
        }
        digest = level_digest(screen.level, screen.catalogue)
        if any(position.values()):
            self.profile.put(POSITIONS, digest, position)
        else:
            self.profile.delete(POSITIONS, digest)

    def _won(self, screen: PlayScreen, attempt: Attempt) -> None:
        path, score = self.place.path, Score(len(attempt.actions), attempt.work)
        # The play screen follows edits to the level's file.
        self.app.service(LevelIndex).forget(path)
        result = progress_of(self.app).record_win(
            path, format_actions(attempt.actions), score, hinted=attempt.hinted, watched=attempt.watched
        )
        self.win = attempt, result
        screen.level = self._with_optimum(screen.level)

    def _finished(self, screen: PlayScreen, _: Attempt) -> None:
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
