"""Installing a download: its levelsets, its maps or its mods. Nothing is replaced unasked, or run."""

import os
import shutil
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from components.core.faults import Fault
from game.chromentum.files.bundle import levelset_files
from game.elarel.files.map_files import downloaded_maps, maps_in, user_maps
from game.mods.search import installed_folders, is_mod, nearby_mods
from game.mods.source import read_mod
from game.storage.archives import write_folder
from game.storage.atomic import cause_of
from game.storage.downloads import FolderSearch
from game.storage.folder_files import FolderFiles, files_in
from game.storage.level_files import looks_like_text_level
from game.storage.levelset import (
    MANIFEST,
    USER_SET,
    Levelset,
    find_levelsets,
    holds_levels,
    is_levelset,
    read_levelset,
    write_levelset,
)
from game.storage.names import entries_in, fold_name, is_usable_name, name_before_download
from game.storage.paths import SHIPPED_LEVELS, deleted_folder, user_levels, user_mods
from game.storage.settings import read_settings, settings_file, store_settings


@dataclass(frozen=True)
class Download:
    """What a folder or a zip holds, by folder. A pack's own mods go with it, and are not among `mods`."""

    search: FolderSearch
    levelsets: list[Path]
    map_packs: list[Path]
    mods: list[Path]


def look_into(place: Path) -> Download:
    search = FolderSearch(place, lambda folder: is_levelset(folder) or is_mod(folder))
    mods = [folder for folder in search.folders if is_mod(folder) and not is_levelset(folder)]
    others = [folder for folder in search.folders if folder not in mods]
    map_packs = [folder for folder in others if any(map(looks_like_text_level, maps_in(folder)))]
    levelsets = [folder for folder in others if holds_levels(folder) and not _lists_maps(folder, map_packs)]
    carried = {mod for folder in (*levelsets, *map_packs) for mod in nearby_mods(folder / MANIFEST)}
    # Code is never copied with a pack, and can be enabled only once it is installed.
    mods = [mod for mod in (*mods, *sorted(carried - set(mods))) if _stands_alone(mod, carried, search)]
    if not (levelsets or map_packs or mods):
        raise next(iter(search.faults), Fault("holds no level, Levelset or mod", place))
    return Download(search, levelsets, map_packs, mods)


def _lists_maps(folder: Path, map_packs: list[Path]) -> bool:
    return folder in map_packs and set(read_levelset(folder).paths) <= set(maps_in(folder))


def _stands_alone(mod: Path, carried: set[Path], search: FolderSearch) -> bool:
    return mod not in carried or (mod.is_relative_to(search.folders[0]) and read_mod(mod).info.has_code)


def _new_folder(parent: Path, name: str) -> Path:
    name = name if is_usable_name(name) and not name.startswith((".", "__")) else "download"
    taken = {
        "mods",
        USER_SET,
        *(fold_name(each.name) for each in entries_in(parent) + entries_in(SHIPPED_LEVELS)),
    }
    names = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return parent / next(each for each in names if fold_name(each) not in taken)


def install_levelset(folder: Path) -> tuple[Levelset, list[str], bool]:
    """The set as it is installed, the mods that it still needs, and whether it is new."""
    levelset, installed = read_levelset(folder), find_levelsets()[0]
    files, lacking = levelset_files(levelset, for_elsewhere=False)
    wanted = {name: content for name, content in files.items() if name != MANIFEST}
    for each in installed:
        if each.folder.resolve() == folder.resolve() or _holds(each, levelset, wanted):
            return each, lacking, False
    titles = {fold_name(each.name) for each in installed}
    names = (levelset.name[:80] if n == 1 else f"{levelset.name[:75]} {n}" for n in count(1))
    name, target = (
        next(each for each in names if fold_name(each) not in titles),
        _new_folder(user_levels(), folder.name),
    )
    write_folder(target, files)
    if (copy := read_levelset(target)).name != name or copy.unlock:
        write_levelset(replace(copy, name=name, unlock=None, order=None))
    return read_levelset(target), lacking, True


def _holds(installed: Levelset, levelset: Levelset, files: FolderFiles) -> bool:
    return installed.levels == levelset.levels and files.items() <= files_in(installed.folder).items()


def install_maps(folder: Path) -> tuple[Path, bool]:
    """Where they are, and whether they are new there."""
    if {each.resolve() for each in maps_in(folder)} <= {each.resolve() for each in _installed_maps()}:
        return folder, False
    files = {name: content for name, content in files_in(folder).items() if "/" not in name}
    for mod in reversed(nearby_mods(folder / MANIFEST)):
        if not read_mod(mod).info.has_code:
            files |= {f"mods/{mod.name}/{name}": content for name, content in files_in(mod).items()}
    for each in entries_in(user_levels()):
        if maps_in(each) and files_in(each) == files:
            return each, False
    write_folder(target := _new_folder(user_levels(), folder.name), files)
    return target, True


def _installed_maps() -> list[Path]:
    return [*maps_in(user_maps()), *downloaded_maps()]


def rival_of(mod: Path) -> Path | None:
    """The installed mod that levels may mean by this one's name."""
    name, installed = mod.resolve().name, installed_folders()
    alike = [each for each in installed if name_before_download(each.name) == name_before_download(name)]
    return min(alike, key=lambda each: fold_name(each.name) != fold_name(name), default=None)


def same_mod(one: Path, other: Path) -> bool:
    return files_in(one, with_code=True) == files_in(other, with_code=True)


def install_mod(mod: Path, instead_of: Path | None = None) -> Path:
    """Its code is left disabled. A folder that it replaces moves to the deleted folder."""
    info, files = read_mod(mod).info, files_in(mod, with_code=True)
    target = user_mods() / (instead_of.name if instead_of else info.name)
    enabled = read_settings(settings_file()).mods
    others = [name for name in enabled if fold_name(name) != fold_name(target.name)]
    if info.has_code and len(others) < len(enabled):
        store_settings({"mods": others})
    if os.path.lexists(target):
        if instead_of is None or not instead_of.is_relative_to(target):
            raise Fault("is in the way of this mod; move or rename it", target)
        try:
            deleted_folder().mkdir(parents=True, exist_ok=True)
            shutil.move(target, _new_folder(deleted_folder(), target.name))
        except OSError as error:
            raise Fault(f"could not be moved to {deleted_folder()}: {cause_of(error)}", target) from None
    write_folder(target, files)
    return target
