"""The levels of any game in whatever a user points at: a file, a levelset, a mod, a folder or a zip."""

from pathlib import Path

from components.core.faults import Fault
from game.games import GAMES
from game.storage.archives import is_archive
from game.storage.downloads import FolderSearch, holds_many, is_manifest
from game.storage.levelset import is_levelset


def levels_in(path: Path) -> list[Path]:
    """In play order, and at least one. Any other file stands for itself."""
    if not holds_many(path):
        return [path]
    search = FolderSearch(path.parent if is_manifest(path) else path, is_levelset)
    found: list[Path] = []
    for folder in search.folders:
        before = len(found)
        for game in GAMES:
            try:
                # Among another game's levels, a file that only its name marks is more likely a note.
                found += game.levels_in(folder, doubtful=len(found) == before)
            except Fault as fault:
                raise search.told(fault) from None
    if not found:
        raise next(iter(search.faults), Fault("holds no level", path))
    return list(dict.fromkeys(found))


def level_in(path: Path) -> Path:
    """For a command that takes one level."""
    first, *others = levels_in(path)
    if others:
        how = "unzip it and name one" if is_archive(path) else f"name one, as in {first}"
        raise Fault(f"holds {len(others) + 1} levels; {how}", path)
    return first


def levels_to_solve(path: Path, write: bool) -> list[Path]:
    if write and is_archive(path):
        raise Fault("cannot be written into; unzip it first", path)
    found = levels_in(path)
    if write and holds_many(path):
        within = path.parent if is_manifest(path) else path
        if zipped := next((each for each in found if not each.is_relative_to(within)), None):
            raise Fault(f"holds {zipped.name} in a zip, which cannot be written into; unzip it first", path)
    return found
