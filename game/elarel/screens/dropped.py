"""Opening a saved game whose file is dropped on the window."""

from pathlib import Path

from game.elarel.definition import ELAREL
from game.elarel.files.saves import read_saved
from game.elarel.saved_runs import SavedRun
from game.ui.app import App
from game.ui.play.screen import PlayScreen


def open_saved(app: App, path: Path) -> None:
    run = SavedRun.taken_from(read_saved(path))
    app.push(
        PlayScreen(app, ELAREL, run.level, run.catalogue, path=run.path, remember=True, resume=run.attempt)
    )
