"""`chromentum play`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.common import ModOption, print_warnings
from game.games import game_of
from game.kit.collector import sweep_rarely

if TYPE_CHECKING:
    from game.ui.app import App

LevelToPlay = Annotated[
    Path,
    typer.Argument(metavar="LEVEL", help="A level file, or a folder or zip of them.", show_default=False),
]


def play(level: LevelToPlay, mods: ModOption = None) -> None:
    """Open straight into one level, or a list of several. A win prints its Actions as one line."""
    sweep_rarely()
    from game.commands.contents import levels_in
    from game.kit.playable import read_playable
    from game.kit.transfer import arrival_news, mods_inside, mods_with
    from game.menus.start import run
    from game.storage.downloads import holds_many
    from game.storage.level_files import level_meant

    paths, folders, won = levels_in(level_meant(level)), mods or [], partial(print, flush=True)
    # One level that cannot be played is reported before any window opens.
    only = read_playable(game_of(paths[0]), paths[0], folders) if len(paths) == 1 else None
    if only:
        print_warnings(only.path)

    def first(app: "App") -> None:
        from game.menus.loose import LooseLevels
        from game.ui.play.opening import open_level

        title = level.resolve().stem.encode(errors="replace").decode()
        app.push(
            open_level(app, *only, folders, won=won) if only else LooseLevels(app, title, paths, folders, won)
        )
        if news := arrival_news(mods_with(paths) if holds_many(level) else mods_inside(paths[0])):
            app.toast(news)

    run(first)
