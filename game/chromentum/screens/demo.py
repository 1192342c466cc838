"""The demo: solutions of random Tutorial levels, for a while or until the player does anything."""

import random
from pathlib import Path

from game.chromentum.definition import CHROMENTUM
from game.chromentum.files.level import read_level
from game.chromentum.progress.level_index import LevelIndex
from game.ui.app import App
from game.ui.play.hooks import Hooks
from game.ui.play.screen import PlayScreen
from game.ui.screen import Screen

TUTORIAL = "tutorial"
DEMO_UNTIL = 120  # seconds without input, after which no further level begins


def show_demo(app: App, after: Screen | None = None, last: Path | None = None) -> None:
    paths = [
        path
        for levelset in app.service(LevelIndex).scoring
        if levelset.folder.name == TUTORIAL
        for path in levelset.paths
    ]
    solved = [path for path in paths if app.service(LevelIndex).summary(path).solution is not None]
    if not solved or app.unattended >= DEMO_UNTIL:
        if after:
            after.close()
        return
    path = random.choice([path for path in solved if path != last] or solved)
    hooks = Hooks(finished=lambda screen, _: show_demo(app, screen, path))
    screen = PlayScreen(app, CHROMENTUM, *read_level(path), hooks, demo=True)
    app.replace(after, screen) if after else app.push(screen)
