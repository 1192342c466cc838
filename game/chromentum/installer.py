"""Installing a downloaded Levelset."""

from dataclasses import replace
from itertools import count
from pathlib import Path

from game.chromentum.files.bundle import levelset_files
from game.kit.packs import InstalledPack, PackInstaller, new_folder
from game.storage.archives import write_folder
from game.storage.folder_files import FolderFiles, files_in
from game.storage.level_files import is_text_level, looks_like_text_level
from game.storage.levelset import (
    MANIFEST,
    Levelset,
    find_levelsets,
    holds_levels,
    read_levelset,
    write_levelset,
)
from game.storage.names import entries_in, fold_name
from game.storage.paths import user_levels


class LevelsetInstaller(PackInstaller):
    """The installer of Levelsets."""

    def is_pack(self, folder: Path) -> bool:
        """A manifest that lists only text levels makes another game's pack."""
        text_levels = set(filter(is_text_level, entries_in(folder)))
        return holds_levels(folder) and not (
            any(map(looks_like_text_level, text_levels)) and set(read_levelset(folder).paths) <= text_levels
        )

    def install(self, folder: Path) -> InstalledPack:
        levelset, lacking, new = _install(folder)
        news = f"“{levelset.name}” is {'now' if new else 'already'} among your Levelsets."
        if lacking:
            names = ", ".join(lacking)
            news += f" It needs these mods installed, and enabled in Options if they are code: {names}."
        return InstalledPack(levelset.name, levelset.folder, levelset.paths, news, "Choose one of its levels")


def _install(folder: Path) -> tuple[Levelset, list[str], bool]:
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
        new_folder(user_levels(), folder.name),
    )
    write_folder(target, files)
    if (copy := read_levelset(target)).name != name or copy.unlock:
        write_levelset(replace(copy, name=name, unlock=None, order=None))
    return read_levelset(target), lacking, True


def _holds(installed: Levelset, levelset: Levelset, files: FolderFiles) -> bool:
    return installed.levels == levelset.levels and files.items() <= files_in(installed.folder).items()
