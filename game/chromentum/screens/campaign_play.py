"""Ties the play screen to the player's profile: storing each win, and what comes next."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from components.chromentum.actions import Action, format_actions, parse_actions
from components.chromentum.level import Level
from game.chromentum.definition import CHROMENTUM
from game.chromentum.files.level import read_level
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import LevelRef, WinResult
from game.chromentum.replay import require_goal
from game.chromentum.screens.announcements import finished_set, first_bonus, later_bonus
from game.chromentum.screens.campaign import progress_of, statistics
from game.chromentum.screens.completion import comment, report_of
from game.chromentum.screens.demo import TUTORIAL
from game.chromentum.screens.play.mode import ChromentumPlay
from game.kit.positions import Attempt
from game.kit.replay import Score
from game.kit.stars import Star
from game.storage.levelset import Levelset
from game.ui.app import App
from game.ui.play.hooks import Hooks, Offer
from game.ui.play.screen import PlayScreen
from game.ui.play.unlocks import Unlock

WORK_TAUGHT_IN = 2  # the level of the Tutorial. Work decides no star before it, and is not shown.
_WORTH = (
    "No star: the solution was watched.",
    "A Silver Star is 1 Star Point.",
    "A Gold Star is 2 Star Points.",
)


class CampaignPlay:
    """One level of the campaign in play. `play` opens another.

    A Bonus level played straight from a win is a detour: Next goes on from `origin`, the level won.
    So is a retired level that Continue resumes, whose `origin` is its replacement.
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
        self.win: WinResult | None = None
        self._unlocks: list[Unlock] = []
        self._news: list[Offer] = []
        self._ends_set = False
        tutorial = place.levelset.shipped and place.levelset.folder.name == TUTORIAL
        path = place.path
        app.service(LevelIndex).forget(path)
        level, catalogue = read_level(path)
        require_goal(level, catalogue, path)
        if self.origin.levelset.unlock != "bonus":  # Continue keeps to the journey.
            board = path if place.levelset.is_attic else self.origin.path
            progress_of(app).note_playing(self.origin, board)
        self.screen = PlayScreen(
            app,
            CHROMENTUM,
            level,
            catalogue,
            Hooks(won=self._won, finished=self._finished, offers=self._offers(bool(catalogue.mods))),
            path=path,
            remember=True,
            subtitle=f"{place.levelset.name} · level {place.index + 1} of {len(place.levelset.levels)}",
            plain_score=tutorial and place.index + 1 < WORK_TAUGHT_IN,
        )
        self._offer_optimum()
        cast(ChromentumPlay, self.screen.mode).teaches_work = tutorial and place.index + 1 == WORK_TAUGHT_IN

    def _offers(self, modded: bool) -> tuple[Offer, ...]:
        def take_apart() -> None:
            from game.chromentum.screens.workbench import Workbench

            self.screen.open_over(Workbench(self.app, self.place.path))

        tip = "Open a copy of this level and its mod, and change either"
        offer = Offer("take apart", "flask", "Take it apart", tip, take_apart)
        return (offer,) if modded and self.place.levelset.shipped else ()

    def _offer_optimum(self) -> None:
        if (better := progress_of(self.app).better_optimum(self.place.path)) is not None:
            self.screen.offer_solution(parse_actions(better))

    def _won(self, screen: PlayScreen[Level, Action], attempt: Attempt[Action]) -> None:
        path, score = self.place.path, Score(len(attempt.actions), attempt.work)
        # The play screen follows edits to the level's file.
        self.app.service(LevelIndex).forget(path)
        locked, levelset = self._locked_sets(), self.place.levelset
        unfinished = levelset.is_island and not all(progress_of(self.app).stars(levelset))
        result = progress_of(self.app).record_win(
            path, format_actions(attempt.actions), score, hinted=attempt.hinted, watched=attempt.watched
        )
        self.win = result
        if result.bonus:
            go = partial(self._go, result.bonus, self.origin)
            if result.bonus == progress_of(self.app).bonus_levels[0]:
                self._unlocks.append(first_bonus(self.app, result.bonus.path, go))
            else:
                self._news.append(later_bonus(self.app, result.bonus.path, go))
        if unfinished and self.origin == self.place and all(progress_of(self.app).stars(levelset)):
            self._ends_set = True
            self._unlocks.insert(0, finished_set(self.app, levelset, partial(self._go, None)))
            # The map, which comes next, parts the clouds over new islands itself.
            locked = [each for each in locked if not each.is_island]
        # A set that is bought level by level opens with its first level, which is announced already.
        locked = [each for each in locked if not (result.bonus and result.bonus.levelset == each)]
        still_locked = self._locked_sets()
        for levelset in (each for each in locked if each not in still_locked and each.levels):
            about = levelset.description or f"{len(levelset.levels)} new levels."
            self._unlocks.append(Unlock(levelset.name, about, partial(self._go, LevelRef(levelset, 0))))
        self._offer_optimum()

    def _locked_sets(self) -> list[Levelset]:
        progress = progress_of(self.app)
        return [each for each in self.levelsets if progress.set_lock(each, self.levelsets)]

    def _finished(self, screen: PlayScreen[Level, Action], _: Attempt[Action]) -> None:
        if (result := self.win) is None:
            return
        report = report_of(screen, result)
        report.words = report.words or comment(result, self.place.index)
        report.star_tip = f"{self._worth(result.star)}\n{statistics(progress_of(self.app))}"
        report.onward = lambda: self._go(None if self._ends_set else self._next())
        report.retry = partial(self._go, self.place, self.origin)
        report.way_out, report.unlocks = "Levels", self._unlocks
        report.offers += self._news
        screen.show_win(report)

    def _worth(self, star: Star) -> str:
        levelset = self.place.levelset
        if levelset.is_attic:
            return "A star in the Attic counts for the level that took this one's place, if it is the better."
        if not levelset.earns_points:
            return f"{'Laboratory' if levelset.is_laboratory else 'User'} levels add no Star Points."
        kept = progress_of(self.app).retired_star(self.place.path) > star
        return _WORTH[star] + " Your better star from the level that stood here still counts." * kept

    def _next(self) -> LevelRef | None:
        levelset, index = self.origin.levelset, self.origin.index + 1
        locks = progress_of(self.app).level_locks(levelset, self.levelsets)
        if index < len(locks) and not locks[index]:
            return LevelRef(levelset, index)
        if index < len(locks):
            self.app.toast(f"The next level is locked. {locks[index]}")
        elif not levelset.is_island and all(progress_of(self.app).stars(levelset)):
            self.app.toast(f"You have finished {levelset.name}!")
        return None

    def _go(self, place: LevelRef | None, origin: LevelRef | None = None) -> None:
        self.app.acknowledge()
        self.screen.close()
        if place:
            self.play(place, origin)
