"""`chromentum edit`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from components.core.faults import Fault
from game.cli.common import ModOption
from game.storage.level_files import is_text_level

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.screen import Screen

LevelToEdit = Annotated[
    Path | None,
    typer.Argument(metavar="LEVEL", help="A level file, which need not exist yet.", show_default=False),
]


def edit(level: LevelToEdit = None, mods: ModOption = None) -> None:
    """Open the editor. Ctrl+S saves to LEVEL; with none, it opens the level last edited."""
    from game.chromentum.editor.level_document import LevelDocument, Slot
    from game.menus.start import run
    from game.storage.archives import is_archive

    if level and is_archive(level):
        raise Fault("cannot be edited as it is; unzip it, or use Import in the Levelset Manager", level)
    folders = tuple(mods or ())
    elarel = level is not None and is_text_level(level)
    if level and not elarel:
        if not os.path.lexists(level) and level.suffix.lower() not in (".yaml", ".yml"):
            raise Fault("there is no such file; the name of a new level ends in .yaml", level)
        # A file that cannot be used is reported before any window opens.
        LevelDocument(Slot.of(level), folders)
    elif level:
        from game.elarel.editor.map_document import MapDocument

        MapDocument(level, folders)

    def screen(app: "App") -> "Screen":
        if elarel:
            from game.elarel.screens.editor.screen import ElarelEditor

            return ElarelEditor(app, level, folders)
        from game.chromentum.screens.editor.screen import ChromentumEditor

        return ChromentumEditor(app, level, folders)

    run(lambda app: app.push(screen(app)))
