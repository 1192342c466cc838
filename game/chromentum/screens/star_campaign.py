"""Chromentum's campaign of Levelsets and Star Points, as the shared menus see it.

Screens are imported as they are needed, so that the main menu opens without waiting for them.
"""

from pathlib import Path

from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import LATEST
from game.chromentum.screens.campaign import points_text, progress_of, statistics
from game.storage.profiles import Profile
from game.ui.campaign import Campaign, PlayerScore, Resumption


class StarCampaign(Campaign):
    """The campaign of Chromentum."""

    def prepare(self) -> None:
        self.app.service(LevelIndex).index_in_background()

    def score(self, profile: Profile) -> PlayerScore:
        progress = progress_of(self.app, profile)
        return PlayerScore(points_text(progress), statistics(progress))

    def resumption(self, profile: Profile) -> Resumption | None:
        if not (latest := profile.get(*LATEST)):
            return None

        def go() -> None:
            from game.chromentum.screens.levelsets import carry_on

            carry_on(self.app, latest)

        return Resumption(latest["levelset"], go)

    def show_demo(self) -> None:
        from game.chromentum.screens.demo import show_demo

        show_demo(self.app)

    def open_pack(self, folder: Path) -> bool:
        from game.chromentum.screens.levelsets import open_levelset

        open_levelset(self.app, folder)
        return True
