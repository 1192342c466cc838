"""`chromentum edit`."""

import os
import pkgutil
from pathlib import Path
from typing import Annotated

import typer

from components.core.faults import Fault
from game.cli.common import ModOption
from game.games import game_of, main_game

LevelToEdit = Annotated[
    Path | None,
    typer.Argument(metavar="LEVEL", help="A level file, which need not exist yet.", show_default=False),
]


def edit(level: LevelToEdit = None, mods: ModOption = None) -> None:
    """Open the editor. Ctrl+S saves to LEVEL; with none, it opens the level last edited."""
    from game.menus.start import run
    from game.storage.archives import is_archive

    game, folders = game_of(level) if level else main_game(), tuple(mods or ())
    if level:
        if is_archive(level):
            raise Fault("cannot be edited as it is; unzip it, or use Import in the Levelset Manager", level)
        if not os.path.lexists(level) and not game.recognises(level):
            raise Fault(f"there is no such file; the name of a new level ends in {game.ending}", level)
        # A file that cannot be used is reported before any window opens.
        game.open_document(level, folders)
    run(lambda app: app.push(pkgutil.resolve_name(game.editor)(app, level, folders)))
