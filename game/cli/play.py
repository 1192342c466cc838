"""`chromentum play`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.common import LevelArgument, ModOption
from game.elarel.names import is_map

if TYPE_CHECKING:
    from game.app.app import App
    from game.app.screen import Screen


def play(level: LevelArgument, mods: ModOption = None) -> None:
    """Open straight into one level. A win prints its Actions as one line."""
    (_play_map if is_map(level) else _play_level)(level, mods or [])


def _play_level(path: Path, mods: Sequence[Path]) -> None:
    from components.actions import format_actions
    from game.app import run
    from game.files.level import read_level
    from game.replay import require_playable
    from game.screens.play.attempt import Hooks

    level, catalogue = read_level(path, mods)
    require_playable(level, catalogue, path)
    hooks = Hooks(won=lambda _, attempt: print(format_actions(attempt.actions), flush=True))

    def first(app: "App") -> "Screen":
        from game.screens.play.screen import PlayScreen

        return PlayScreen(app, level, catalogue, hooks, path=path, mods=mods)

    run(first)


def _play_map(path: Path, mods: Sequence[Path]) -> None:
    from components.elarel.moves import format_moves
    from game.app import run
    from game.elarel.files import read_map
    from game.elarel.saves import Game

    game = Game(*read_map(path, mods), path)

    def first(app: "App") -> "Screen":
        from game.screens.elarel.play import ElarelPlay

        return ElarelPlay(app, game, mods, won=lambda won: print(format_moves(won.moves), flush=True))

    run(first)
