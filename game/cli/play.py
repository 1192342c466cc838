"""`chromentum play`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.common import ModOption, print_warnings

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.screen import Screen

LevelToPlay = Annotated[
    Path,
    typer.Argument(metavar="LEVEL", help="A level file, or a folder or zip of them.", show_default=False),
]


def play(level: LevelToPlay, mods: ModOption = None) -> None:
    """Open straight into one level, or a list of several. A win prints its Actions as one line."""
    from game.commands.contents import level_to_play, levels_in
    from game.commands.playable import read_playable
    from game.menus.start import run

    paths, folders, won = levels_in(level_to_play(level)), mods or [], partial(print, flush=True)
    # One level that cannot be played is reported before any window opens.
    only = read_playable(paths[0], folders) if len(paths) == 1 else None
    if only:
        print_warnings(only.path)

    def first(app: "App") -> "Screen":
        from game.menus.loose import LooseLevels, play_screen

        if only:
            return play_screen(app, only, folders, won)
        return LooseLevels(app, level.resolve().stem.encode(errors="replace").decode(), paths, folders, won)

    run(lambda app: app.push(first(app)))
