"""Opening a saved game from outside a level: dropped on the window, or chosen on the title screen."""

from pathlib import Path

from game.elarel.definition import ELAREL
from game.elarel.files.map_files import read_map
from game.elarel.files.saves import read_saved
from game.elarel.saved_runs import SavedRun
from game.elarel.screens.saving import load_dialog
from game.storage.level_files import is_text_level
from game.ui.app import App
from game.ui.play.screen import PlayScreen


def open_saved(app: App, path: Path) -> None:
    run = SavedRun.taken_from(read_saved(path))
    app.push(
        PlayScreen(app, ELAREL, run.level, run.catalogue, path=run.path, remember=True, resume=run.attempt)
    )


def choose_saved(app: App) -> None:
    def open_file(path: Path) -> None:
        if is_text_level(path):
            app.push(PlayScreen(app, ELAREL, *read_map(path), path=path, remember=True))
        else:
            open_saved(app, path)

    app.push(load_dialog(app, open_file))
