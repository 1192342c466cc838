"""A level of either game, read and found fit to play, before any window opens."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from components.catalogue import Catalogue
from game.elarel.files import read_map
from game.elarel.names import is_map
from game.files.level import read_level
from game.replay import require_playable


class Playable(NamedTuple):
    """A file, with its level or map and the pieces that it uses."""

    path: Path
    loaded: tuple[Any, Catalogue]


def read_playable(path: Path, mods: Sequence[Path] = ()) -> Playable:
    if is_map(path):
        return Playable(path, read_map(path, mods))
    level, catalogue = read_level(path, mods)
    require_playable(level, catalogue, path)
    return Playable(path, (level, catalogue))
