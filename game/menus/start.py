"""Starting the application, with its routes and its way of opening dropped files."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.games import GAMES
from game.menus.routes import all_routes
from game.ui import launch

if TYPE_CHECKING:
    from game.ui.app import App


def connect(app: App) -> App:
    """Give a new App what lies above it in the layers."""
    app.routes, app.open_dropped = all_routes, open_dropped
    return app


def open_dropped(app: App, paths: list[Path]) -> None:
    """Levels open for play. Packs of levels and mods are installed, as folders or zips."""
    # Imported here, so that the window opens without waiting for the loaders.
    from game.menus.drop_handler import DropHandler

    DropHandler(app).take(paths)


def start_background_work(app: App) -> App:
    from game.kit.background import BackgroundTask, BackgroundWork

    work = app.service(BackgroundWork)
    work.add(*(BackgroundTask(name) for game in GAMES for name in game.background_tasks))
    work.start()
    return app


def run(first: Callable[[App], object] = lambda app: app.open("main menu")) -> None:
    """Run until the window closes. `first` opens the first screen."""
    launch.run(lambda app: first(start_background_work(connect(app))))
