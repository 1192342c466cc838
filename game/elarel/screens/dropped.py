"""Opening a saved game whose file is dropped on the window."""

from pathlib import Path

from game.elarel.files.saves import read_saved
from game.elarel.screens.play import ElarelPlay
from game.ui.app import App


def open_saved(app: App, path: Path) -> None:
    app.push(ElarelPlay(app, read_saved(path, ())))
