"""A level of any game, read and found fit to play, before any window opens."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from components.core.catalogue import Catalogue
from game.kit.definition import GameDefinition


class Playable(NamedTuple):
    """A level that can be played, with its game, its file and the pieces that it uses."""

    game: GameDefinition[Any, Any]
    path: Path
    level: Any
    catalogue: Catalogue


def read_playable(game: GameDefinition[Any, Any], path: Path, mods: Sequence[Path] = ()) -> Playable:
    level, catalogue = game.read(path, mods)
    game.require_playable(level, catalogue, path)
    return Playable(game, path, level, catalogue)
