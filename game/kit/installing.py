"""Installing a download: its packs of levels or its mods. Nothing is replaced unasked, or run."""

import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from components.core.faults import Fault
from game.kit.definition import GameDefinition
from game.kit.packs import PackInstaller, new_folder
from game.mods.search import installed_folders, is_mod, nearby_mods
from game.mods.source import read_mod
from game.storage.archives import write_folder
from game.storage.atomic import cause_of
from game.storage.downloads import FolderSearch
from game.storage.folder_files import files_in
from game.storage.levelset import (
    MANIFEST,
    is_levelset,
)
from game.storage.names import fold_name, name_before_download
from game.storage.paths import deleted_folder, user_mods
from game.storage.settings import read_settings, settings_file, store_settings


@dataclass(frozen=True)
class Download:
    """The contents of a folder or a zip, by folder. A pack's own mods go with it, and are not among `mods`.

    `loose` are the levels of games that install no packs.
    """

    search: FolderSearch
    packs: list[tuple[GameDefinition[Any, Any], PackInstaller, Path]]
    mods: list[Path]
    loose: list[Path]


def look_into(place: Path, games: Sequence[GameDefinition[Any, Any]]) -> Download:
    search = FolderSearch(place, lambda folder: is_levelset(folder) or is_mod(folder))
    # Absolute, as `nearby_mods` gives them.
    mods = [folder.absolute() for folder in search.folders if is_mod(folder) and not is_levelset(folder)]
    others = [folder for folder in search.folders if folder.absolute() not in mods]
    packs, loose = [], []
    for game in games:
        if installer := game.installer():
            packs += [(game, installer, folder) for folder in others if installer.is_pack(folder)]
        else:
            loose += [level for folder in others for level in game.levels_in(folder, doubtful=False)]
    carried = {mod for *_, folder in packs for mod in nearby_mods(folder / MANIFEST)}
    # Code is never copied with a pack, and can be enabled only once it is installed.
    mods = [mod for mod in (*mods, *sorted(carried - set(mods))) if _stands_alone(mod, carried, search)]
    if not (packs or mods or loose):
        raise next(iter(search.faults), Fault("holds no level, Levelset or mod", place))
    return Download(search, packs, mods, loose)


def _stands_alone(mod: Path, carried: set[Path], search: FolderSearch) -> bool:
    return mod not in carried or (
        mod.is_relative_to(search.folders[0].absolute()) and read_mod(mod).info.has_code
    )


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
            shutil.move(target, new_folder(deleted_folder(), target.name))
        except OSError as error:
            raise Fault(f"could not be moved to {deleted_folder()}: {cause_of(error)}", target) from None
    write_folder(target, files)
    return target
