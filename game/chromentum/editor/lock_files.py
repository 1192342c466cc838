"""The locks of saved levels, kept in the data folder, since they are no part of a level's own file."""

import hashlib
import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from components.core.faults import Fault
from components.core.geometry import Position
from game.storage.atomic import read_limited, write_atomically
from game.storage.models import FORMAT
from game.storage.paths import data_folder
from game.storage.yaml_document import MAX_BYTES


class _LockFile(BaseModel):
    """One level's locks as they are stored. By its `puzzle`, a level is known after its file has moved."""

    format: int
    target: str
    puzzle: str
    locks: tuple[Position, ...]


def _file(level: Path) -> Path:
    name = hashlib.sha256(os.fsencode(os.path.realpath(level))).hexdigest()[:16]
    return data_folder() / "locks" / f"{name}.json"


def _readable(*files: Path) -> Iterator[tuple[Path, _LockFile]]:
    for file in files:
        with suppress(Fault, ValidationError):
            if (stored := _LockFile.model_validate_json(read_limited(file, MAX_BYTES))).format <= FORMAT:
                yield file, stored


def stored_locks(level: Path, puzzle: str) -> frozenset[Position]:
    """Those of this file, or else those of the same puzzle in a file that has gone."""
    own = _file(level)
    for _, stored in _readable(own):
        return frozenset(stored.locks)
    for file, stored in _readable(*own.parent.glob("*.json")):
        if stored.puzzle == puzzle and not os.path.lexists(stored.target):
            with suppress(Fault, OSError):
                _write(level, puzzle, stored.locks)
                file.unlink()
            return frozenset(stored.locks)
    return frozenset()


def store_locks(level: Path, puzzle: str, tiles: Collection[Position]) -> None:
    # A full disk is reported by Save; here it would interrupt the locking.
    with suppress(Fault, OSError):
        if tiles:
            _write(level, puzzle, tiles)
        else:
            _file(level).unlink()


def _write(level: Path, puzzle: str, tiles: Collection[Position]) -> None:
    target = str(level.absolute()).encode(errors="replace").decode()
    stored = _LockFile(format=FORMAT, target=target, puzzle=puzzle, locks=tuple(sorted(tiles)))
    write_atomically(_file(level), stored.model_dump_json())
