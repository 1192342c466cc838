"""What the campaign's screens ask of the App: the index of levels, and where a player stands."""

from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import PlayerProgress
from game.chromentum.progress.released import POINTS_FOR_TIPPLE
from game.kit.stars import Star
from game.storage.profiles import Profile
from game.ui.app import App


def progress_of(app: App, profile: Profile | None = None) -> PlayerProgress:
    """Where a player stands just now: by default the one who is playing."""
    profile = profile or app.profile
    assert profile is not None
    return PlayerProgress(app.service(LevelIndex), app.profiles, profile)


def points_text(player_progress: PlayerProgress) -> str:
    return str(player_progress.points) if player_progress.counted else "…"


def statistics(player_progress: PlayerProgress) -> str:
    if not player_progress.counted:
        return f"{player_progress.profile.name}\nCounting the stars…"
    stars, points, most = player_progress.scoring_stars, player_progress.points, player_progress.most_points
    lines = [
        player_progress.profile.name,
        f"{points} of {most} Star Points ({points / max(1, most):.0%})",
        f"Gold Stars: {stars.count(Star.GOLD)}    Silver Stars: {stars.count(Star.SILVER)}",
        f"Levels solved: {len(stars) - stars.count(Star.NONE)} of {len(stars)}",
    ]
    if player_progress.points_to_next_bonus:
        lines.append(f"Points to the next Bonus level: {player_progress.points_to_next_bonus}")
    if points < POINTS_FOR_TIPPLE:
        lines.append(f"Points to a new way to play: {POINTS_FOR_TIPPLE - points}")
    return "\n".join(lines)
