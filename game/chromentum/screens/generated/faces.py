"""The picture on a challenge's card: its level, or an island while that is still to be made."""

from contextlib import suppress
from pathlib import Path

from components.core.faults import Fault
from game.chromentum.progress.challenges import Challenge
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.screens.island_art.islands import ISLANDS, paint_island, paint_sea
from game.storage.atomic import write_atomically
from game.storage.paths import cache_folder
from game.storage.workers import Job
from game.ui.app import App
from game.ui.widgets import Box, Painter

SHADES = {
    "novice": ((74, 178, 214, 255), (34, 128, 168, 255)),
    "student": ((52, 120, 204, 255), (24, 70, 146, 255)),
    "scholar": ((214, 124, 132, 255), (92, 56, 140, 255)),
    "master": ((64, 56, 140, 255), (18, 24, 72, 255)),
}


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


def waiting_text(job: Job) -> str:
    if job.progress and job.progress.compiling:
        return "The first one takes a little longer."
    return "A new puzzle is on its way…"


def paint_unmade(painter: Painter, box: Box, difficulty: str) -> None:
    """The island of the Levelset that is as hard, with room beneath it for words."""
    paint_sea(painter, box, *SHADES[difficulty], radius=7)
    size = min(box.w / 190, (box.h - 26) / 122, 1.9)
    paint_island(painter, ISLANDS[difficulty], box.cx, box.cy + 14 * size - 12, size)
