"""The list of games. No other module outside a game imports that game."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from components.core.faults import Fault, unknown
from game.chromentum.definition import CHROMENTUM
from game.elarel.definition import ELAREL
from game.kit.definition import GameDefinition

GAMES: list[GameDefinition[Any, Any]] = [CHROMENTUM, ELAREL]


def game_of(path: Path) -> GameDefinition[Any, Any]:
    """The game that recognises this file. The main game reads any other, and says what is wrong with it."""
    return next((game for game in GAMES if game.recognises(path)), main_game())


def main_game() -> GameDefinition[Any, Any]:
    """The game that a command means when it is given no level."""
    return GAMES[0]


def game_named(name: str, file: Path | None) -> GameDefinition[Any, Any]:
    """`file` is the one that names it."""
    games = {game.name: game for game in GAMES}
    if name not in games:
        raise Fault(unknown("game", name, games), file)
    return games[name]


def game_to_generate(name: str | None, mods: Sequence[Path]) -> GameDefinition[Any, Any]:
    """The game that is named, or else that of the first mod, or else the main one."""
    from game.mods.source import read_mod

    if name is not None:
        return game_named(name.strip().lower(), None)
    # A mod that cannot be read is for the generator to report.
    with suppress(Fault):
        if mods:
            return game_named(read_mod(mods[0]).info.game, None)
    return main_game()


def is_level(path: Path) -> bool:
    return any(game.recognises(path) for game in GAMES)
