"""The `deleted` folder, where whatever the user deletes in either game is kept."""

import os
import shutil
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from components.core.faults import Fault
from game.storage.atomic import cause_of, retry_while_in_use
from game.storage.paths import deleted_folder

# A map takes the YAML file of its name for its notes, so no two things there may share a stem.
_ENDINGS = ("", ".txt", ".yaml", ".yml", ".draft.json")


def free_stem(stem: str, endings: Iterable[str] = ()) -> str:
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    folder, endings = deleted_folder(), (*_ENDINGS, *endings)
    return next(s for s in stems if not any(os.path.lexists(folder / (s + ending)) for ending in endings))


def move(path: Path, place: Path) -> Path:
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        if path.lstat().st_dev == place.parent.stat().st_dev:
            # shutil.move answers a refused rename by copying and deleting, which can stop half way.
            retry_while_in_use(lambda: path.rename(place))
        else:
            shutil.move(path, place)
    except OSError as error:
        raise Fault(f"could not be moved to {place.parent}: {cause_of(error)}", path) from error
    return place


def move_to_deleted(path: Path) -> Path:
    """Move a file or a whole folder there, over nothing. Returns where it is."""
    stem, ending = (path.name, "") if path.is_dir() else (path.stem, path.suffix)
    return move(path, deleted_folder() / (free_stem(stem, [ending]) + ending))
