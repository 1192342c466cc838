"""Chromentum's campaign of Levelsets and Star Points, as the shared menus see it.

Screens are imported as they are needed, so that the main menu opens without waiting for them.
"""

from datetime import date
from pathlib import Path

from game.chromentum.progress.challenges import best_gold_run, daily, daily_order, streak
from game.chromentum.progress.found_ideas import found_ideas
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.making_ahead import coming_days, coming_endless, make_ahead
from game.chromentum.progress.player_progress import LATEST
from game.chromentum.screens.campaign import points_text, progress_of, statistics
from game.kit.background import BackgroundWork
from game.kit.solving import counted
from game.storage.priority import Priority
from game.storage.profiles import Profile
from game.ui.campaign import Campaign, EntryNote, PlayerScore, Resumption


class StarCampaign(Campaign):
    """The campaign of Chromentum."""

    def prepare(self) -> None:
        # A player's Star Points wait for it, but a new installation has none to show.
        awaited = bool(self.app.profiles.all())
        self.app.service(LevelIndex).index_in_background(Priority.BELOW_NORMAL if awaited else Priority.IDLE)
        work, (today, *later) = self.app.service(BackgroundWork), coming_days(date.today())
        make_ahead(work, [today])
        make_ahead(work, later, first=False)

    def prepare_for(self, profile: Profile) -> None:
        orders = daily_order(date.today()), *coming_endless(profile)
        make_ahead(self.app.service(BackgroundWork), orders)

    def score(self, profile: Profile) -> PlayerScore:
        progress = progress_of(self.app, profile)
        return PlayerScore(points_text(progress), statistics(progress))

    def resumption(self, profile: Profile) -> Resumption | None:
        latest = profile.get(*LATEST)

        def go() -> None:
            from game.chromentum.screens.world_map.screen import carry_on

            carry_on(self.app)

        return Resumption(latest["levelset"], go) if latest else Resumption("Tutorial", go, "Start")

    def notes(self, profile: Profile) -> dict[str, EntryNote]:
        today = date.today()
        days, done, run = streak(profile, today), bool(daily(profile, today).star), best_gold_run(profile)
        found = len(found_ideas(profile))
        return {
            "notebook": EntryNote(f"{counted(found, 'idea')} found" if found else "Your ideas"),
            "daily": EntryNote(f"{days}-day streak" if days else "New today", due=not done),
            "endless": EntryNote(f"Best run: {run}" if run else "Set a record"),
        }

    def show_demo(self) -> None:
        from game.chromentum.screens.demo import show_demo

        show_demo(self.app)

    def open_pack(self, folder: Path) -> bool:
        from game.chromentum.screens.world_map.screen import open_levelset

        open_levelset(self.app, folder)
        return True
