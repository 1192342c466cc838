"""A level of either game, read and found fit to play, before any window opens."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from components.core.catalogue import Catalogue
from game.chromentum.files.level import read_level
from game.chromentum.replay import require_playable
from game.elarel.files.map_files import read_map
from game.storage.level_files import is_text_level


class Playable(NamedTuple):
    """A file, with its level or map and the pieces that it uses."""

    path: Path
    loaded: tuple[Any, Catalogue]


def read_playable(path: Path, mods: Sequence[Path] = ()) -> Playable:
    if is_text_level(path):
        return Playable(path, read_map(path, mods))
    level, catalogue = read_level(path, mods)
    require_playable(level, catalogue, path)
    return Playable(path, (level, catalogue))
