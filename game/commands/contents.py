"""The levels of either game in whatever a user points at: a file, a levelset, a mod, a folder or a zip."""

import os
from pathlib import Path

from components.core.faults import Fault
from game.elarel.files.map_files import maps_in
from game.storage.archives import is_archive
from game.storage.downloads import FolderSearch
from game.storage.level_files import holds_board, is_text_level, looks_like_text_level, noted_level
from game.storage.levelset import holds_levels, is_levelset, read_levelset
from game.storage.names import is_yaml_named, yaml_stem


def is_manifest(path: Path) -> bool:
    """A levelset's or a mod's, which stands for its folder."""
    named = any(is_yaml_named(path.name, stem) for stem in ("levelset", "mod"))
    return named and os.path.isfile(path) and not holds_board(path)  # noqa: PTH113


def holds_many(path: Path) -> bool:
    return os.path.isdir(path) or is_archive(path) or is_manifest(path)  # noqa: PTH112


def levels_in(path: Path) -> list[Path]:
    """In play order, and at least one. Any other file stands for itself."""
    if not holds_many(path):
        return [path]
    search = FolderSearch(path.parent if is_manifest(path) else path, is_levelset)
    found: list[Path] = []
    for folder in search.folders:
        try:
            levels = read_levelset(folder).paths if holds_levels(folder) else []
        except Fault as fault:
            raise search.told(fault) from None
        found += [*levels, *(each for each in maps_in(folder) if not levels or looks_like_text_level(each))]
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
    """Among other levels, maps are passed over."""
    if write and is_archive(path):
        raise Fault("cannot be written into; unzip it first", path)
    found = levels_in(path)
    if write and holds_many(path):
        within = path.parent if is_manifest(path) else path
        if zipped := next((each for each in found if not each.is_relative_to(within)), None):
            raise Fault(f"holds {zipped.name} in a zip, which cannot be written into; unzip it first", path)
    return [each for each in found if not is_text_level(each)] or found[:1]


def level_to_play(path: Path) -> Path:
    """A map's notes stand for the map."""
    return (yaml_stem(path.name) and noted_level(path)) or path
