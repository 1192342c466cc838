"""The picture on a challenge's card: its level, or a sign that this is still to be made."""

from contextlib import suppress
from pathlib import Path

from components.core.faults import Fault
from game.chromentum.progress.challenges import Challenge
from game.chromentum.progress.level_index import LevelIndex
from game.storage.atomic import write_atomically
from game.storage.paths import cache_folder
from game.storage.workers import Job
from game.ui.app import App
from game.ui.widgets import Box, Painter, style

SHADES = {
    "novice": ((58, 150, 112, 255), (18, 58, 66, 255)),
    "student": ((58, 122, 196, 255), (22, 44, 100, 255)),
    "scholar": ((138, 88, 200, 255), (46, 30, 100, 255)),
    "master": ((198, 84, 96, 255), (74, 26, 68, 255)),
}
TILE = 34


def level_file(app: App, challenge: Challenge) -> Path | None:
    """A copy of its level in the cache, since thumbnails go by files. None until the level is made."""
    if not (text := challenge.record.get("level")):
        return None
    path = cache_folder() / "generated" / f"{challenge.shelf}-{challenge.key}.yaml"
    with suppress(OSError):
        if path.read_bytes() == text.encode():
            return path
    with suppress(Fault):
        write_atomically(path, text.encode())
        app.service(LevelIndex).forget(path)
        return path
    return None


def search_text(job: Job) -> str:
    tally = job.progress
    if tally and tally.compiling:
        return "Preparing the solver. This happens only once."
    return f"Searching layout {tally.tried + 1 if tally else 1} for a good puzzle…"


def paint_unmade(painter: Painter, box: Box, difficulty: str) -> None:
    """A bare grid and a die, with room beneath the die for words."""
    painter.rect(box, *SHADES[difficulty], radius=7)
    across, down = int(box.w // TILE), int(box.h // TILE)
    for index, tile in enumerate(box.inset(4).stack(across * down, (box.h - 4) / down - 4, 4, across)):
        painter.rect(tile, style.fade(style.WHITE, 0.03 + 0.02 * (index * index % 7 % 3)), radius=5)
    painter.icon(box.place(56, 56).moved(0, -16), "dice", style.WHITE)
