"""What a win of the campaign has to announce: a Bonus level, or the end of a set."""

from collections.abc import Callable
from pathlib import Path

from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.released import POINTS_PER_BONUS
from game.chromentum.screens.campaign import progress_of
from game.chromentum.screens.island_art.islands import ISLANDS, paint_island, paint_sea
from game.chromentum.screens.level_page import SEA
from game.chromentum.screens.sketch import thumbnail_or_sketch
from game.kit.solving import counted
from game.kit.stars import Star
from game.storage.levelset import Levelset
from game.ui.app import App
from game.ui.play.hooks import Offer
from game.ui.play.unlocks import Unlock
from game.ui.widgets import Box, Painter

_PICTURE = Box(0, 0, 432, 200)


def first_bonus(app: App, path: Path, go: Callable[[], object]) -> Unlock:
    def paint(painter: Painter, box: Box) -> None:
        if image := thumbnail_or_sketch(app, path, _PICTURE):
            painter.image(box, image, radius=12)

    thumbnail_or_sketch(app, path, _PICTURE)  # It is drawn while the win is being shown.
    about = (
        "You have earned a machine to set going. A Gold Star is 2 Star Points, any other win is 1, "
        f"and every {POINTS_PER_BONUS} open another."
    )
    name = app.service(LevelIndex).summary(path).name
    return Unlock(name, about, go, heading="Your first Bonus level!", picture=paint)


def later_bonus(app: App, path: Path, go: Callable[[], object]) -> Offer:
    text = f"New Bonus level: {app.service(LevelIndex).summary(path).name}"
    tip = "Play it now, and afterwards go on from here. It also waits on the map"
    return Offer("bonus", "diamond", text, tip, go, news=True, leaves=True)


def finished_set(app: App, levelset: Levelset, go: Callable[[], object]) -> Unlock:
    stars, island = progress_of(app).stars(levelset), ISLANDS.get(levelset.folder.name)

    def paint(painter: Painter, box: Box) -> None:
        paint_sea(painter, box, *SEA, radius=12)
        if island:
            paint_island(painter, island, box.cx, box.cy + 28, 1.5)

    gold = stars.count(Star.GOLD)
    won = "every one with a Gold Star" if gold == len(stars) else f"with {counted(gold, 'Gold Star')}"
    about = f"{counted(len(stars), 'level')} solved, {won}. The Chromates are proud of you."
    return Unlock(f"{levelset.name} complete!", about, go, "flag", "Well rolled!", paint, "On to the map")
