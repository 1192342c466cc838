"""A levelset as one file: a zip of its levels, with the YAML mods and themes that they use, and no code."""

import shutil
from dataclasses import replace
from itertools import count
from pathlib import Path

from components.core.faults import Fault, quoted
from game.chromentum.files.level import read_level
from game.chromentum.files.level_model import LevelFile
from game.kit.carrying import with_entry
from game.kit.themes import theme_file
from game.mods.search import MissingMod, find_mods, installed_folders, is_mod
from game.mods.source import CODE, read_mod
from game.storage.archives import blamed_on, pack, unpack
from game.storage.atomic import read_limited, write_atomically
from game.storage.downloads import FolderSearch
from game.storage.folder_files import FolderFiles, files_in
from game.storage.level_files import is_text_level
from game.storage.levelset import (
    MANIFEST,
    Levelset,
    holds_levels,
    is_levelset,
    levels_past_limit,
    manifest_of,
    read_levelset,
)
from game.storage.models import FORMAT, check_document
from game.storage.names import fold_name, yaml_stem
from game.storage.paths import SHIPPED_MODS, cache_folder, user_levels, user_mods
from game.storage.yaml_document import MAX_BYTES, format_document, parse_document


def mods_named(content: bytes, file: Path | None = None) -> tuple[str, ...]:
    return check_document(parse_document(content, file), LevelFile).mods


def mod_files(folder: Path) -> FolderFiles:
    """A YAML mod's files, by their place in a levelset's folder."""
    return {f"mods/{folder.name}/{name}": content for name, content in files_in(folder).items()}


def levelset_files(levelset: Levelset, for_elsewhere: bool = True) -> tuple[FolderFiles, list[str]]:
    """A copy that plays and looks the same by itself, and the mods that it needs and cannot carry.

    Unless it is `for_elsewhere`, installed mods stay behind, and a missing mod is not a fault.
    """
    lacking = _check(levelset)
    named = format_document({"format": FORMAT, "name": levelset.name[:80]}).encode()
    manifest = manifest_of(levelset.folder)
    files = {MANIFEST: read_limited(manifest, MAX_BYTES) if is_levelset(levelset.folder) else named}
    levels = {path: read_limited(path, MAX_BYTES) for path in levelset.paths}
    used = {path: _mods_of(content, path, for_elsewhere) for path, content in levels.items()}
    needed = list(dict.fromkeys(folder for folders in used.values() for folder in folders))
    with_code = [folder for folder in needed if read_mod(folder).info.has_code]
    staying = [*with_code, *([] if for_elsewhere else installed_folders())]
    mods: FolderFiles = {}
    for folder in needed:
        mods |= {} if folder in staying else mod_files(folder)
    for path, content in levels.items():
        files[path.name] = _with_theme(content, used[path], needed, mods) if for_elsewhere else content
    return files | mods, [folder.name for folder in with_code] if for_elsewhere else lacking


def _mods_of(content: bytes, path: Path, required: bool) -> list[Path]:
    folders = []
    for name in mods_named(content, path):
        try:
            folders += find_mods([name], path, to_run=False)
        except MissingMod as missing:
            if required:
                raise Fault(missing.cause, path) from None
    return folders


def _with_theme(content: bytes, used: list[Path], needed: list[Path], mods: FolderFiles) -> bytes:
    """A theme from a mod that the level does not name goes into `mods` as a mod of its own, which it does."""
    level = check_document(parse_document(content), LevelFile)
    file = theme_file(level.theme, used) if level.theme else None
    if file is None or file.parents[1] in used or file.is_relative_to(SHIPPED_MODS):
        return content
    theme, taken = fold_name(yaml_stem(file.name) or ""), {fold_name(folder.name) for folder in needed}
    name = next(each for n in count() if (each := f"theme-{theme}" + f"-{n + 1}" * (n > 0)) not in taken)
    mods[f"mods/{name}/mod.yaml"] = format_document(
        {"format": FORMAT, "title": f"The {theme} theme"}
    ).encode()
    mods[f"mods/{name}/themes/{theme}.yaml"] = read_limited(file, MAX_BYTES)
    return with_entry(content, "mods", (*level.mods, name))


def write_bundle(path: Path, levelset: Levelset) -> list[str]:
    """Returns the Python mods that the levels need, which the recipient must install and enable.

    It refuses whatever `read_bundle` would.
    """
    files, with_code = levelset_files(levelset)
    write_atomically(path, pack(files, path))
    return with_code


def read_bundle(path: Path) -> tuple[Levelset, list[str]]:
    """Unpack into the cache and check every level. Also returns the mods that are needed but not carried."""
    root = unpack(path, cache_folder() / "imports")
    try:
        for file in root.rglob("*"):
            if file.name.lower() == CODE and "mods" in map(str.lower, file.relative_to(root).parts):
                name = quoted(file.relative_to(root).as_posix())
                how = f"to play the rest, put the zip in {user_levels()}"
                raise Fault(f"is refused: {name} is code, which Import never takes; {how}", root)
        levelset = read_levelset(_only_levelset(root))
        lacking = _check(levelset)
    except Fault as fault:
        shutil.rmtree(root.parent, ignore_errors=True)
        raise blamed_on(path, root, fault.all[0]) from None
    name = path.stem[:80] if levelset.name == root.name else levelset.name[:80]
    return replace(levelset, name=name, requires=None, unlock=None, order=None), lacking


def _only_levelset(root: Path) -> Path:
    folders = FolderSearch(root, lambda folder: is_levelset(folder) or is_mod(folder)).folders
    loose = (folder for folder in folders if holds_levels(folder) and not is_mod(folder))
    found = list(filter(is_levelset, folders)) or list(loose)
    if len(found) > 1:
        raise Fault(
            f"holds {len(found)} Levelsets; drop it on the window, or put it in {user_levels()}", root
        )
    if not found and any(map(is_mod, folders)):
        raise Fault(f"is a mod, not a Levelset; drop it on the window, or put it in {user_mods()}", root)
    if not found and any(map(is_text_level, root.rglob("*"))):
        raise Fault("is not a Levelset; if it holds elarel maps, drop it on the window", root)
    if not found:
        raise Fault("is not a Levelset: it holds no level", root)
    return found[0]


def _check(levelset: Levelset) -> list[str]:
    """Returns the mods that are missing or are code."""
    for fault in levels_past_limit(levelset):
        raise fault
    return list(dict.fromkeys(name for level in levelset.paths for name in _check_level(level)))


def _check_level(path: Path) -> list[str]:
    """A level that needs code is checked only in outline, since reading its board would run that code."""
    lacking = []
    for name in mods_named(read_limited(path, MAX_BYTES), path):
        try:
            if any(read_mod(folder).info.has_code for folder in find_mods([name], path)):
                lacking.append(name)
        except MissingMod:
            lacking.append(name)
    if not lacking:
        read_level(path)
    return lacking
