"""What the campaign's screens ask of the App: the index of levels, and where a player stands."""

from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import PlayerProgress
from game.storage.profiles import Profile
from game.ui.app import App


def progress_of(app: App, profile: Profile | None = None) -> PlayerProgress:
    """Where a player stands just now: by default the one who is playing."""
    profile = profile or app.profile
    assert profile is not None
    return PlayerProgress(app.service(LevelIndex), app.profiles, profile)
