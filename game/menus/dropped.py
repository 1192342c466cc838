"""The way in for files and folders that are dropped on the window."""

from pathlib import Path

from game.ui.app import App


def open_dropped(app: App, paths: list[Path]) -> None:
    """Levels and maps open for play. Levelsets, packs of maps and mods are installed, as folders or zips."""
    # Imported here, so that the window opens without waiting for the loaders of both games.
    from game.menus.drop_handler import DropHandler

    DropHandler(app).take(paths)
