"""The demo: solutions of random Tutorial levels, until the player does anything."""

import random
from pathlib import Path

from game.chromentum.files.level import read_level
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.screens.play.screen import PlayScreen
from game.ui.app import App
from game.ui.play.attempt import Hooks

TUTORIAL = "tutorial"


def show_demo(app: App, after: PlayScreen | None = None, last: Path | None = None) -> None:
    paths = [
        path
        for levelset in app.service(LevelIndex).scoring
        if levelset.folder.name == TUTORIAL
        for path in levelset.paths
    ]
    solved = [path for path in paths if app.service(LevelIndex).summary(path).solution is not None]
    if not solved:
        return
    path = random.choice([path for path in solved if path != last] or solved)
    hooks = Hooks(finished=lambda screen, _: show_demo(app, screen, path))
    screen = PlayScreen(app, *read_level(path), hooks, demo=True)
    app.replace(after, screen) if after else app.push(screen)
