"""A levelset or a level as one file, with the YAML mods and themes that it uses, and no code."""

import os
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from components.core.faults import Fault, quoted
from game.chromentum.files.level import complete_for_saving, level_from
from game.chromentum.files.level_model import LevelFile
from game.kit.carrying import needs_of
from game.kit.needed_mods import NeededMods, with_mods_inside
from game.kit.transfer import Export, mods_inside
from game.mods.carried import faults_told_of
from game.mods.search import is_mod
from game.mods.source import CODE, read_mod
from game.storage.archives import ENDING, blamed_on, pack, unpack
from game.storage.atomic import read_limited, write_atomically
from game.storage.downloads import FolderSearch
from game.storage.folder_files import FolderFiles
from game.storage.level_files import is_text_level, text_level_beside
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
from game.storage.names import is_yaml_named, yaml_stem
from game.storage.paths import cache_folder, user_levels, user_mods
from game.storage.yaml_document import MAX_BYTES, format_document, parse_document


def levelset_files(
    levelset: Levelset, for_elsewhere: bool = True, given: Sequence[Path] = ()
) -> tuple[FolderFiles, list[str]]:
    """A copy that plays and looks the same by itself, and the mods that it needs and cannot carry.

    Unless it is `for_elsewhere`, installed mods stay behind, and a missing mod is not a fault.
    """
    for fault in levels_past_limit(levelset):
        raise fault
    manifest = manifest_of(levelset.folder)
    listed = is_levelset(levelset.folder)
    files = {MANIFEST: read_limited(manifest, MAX_BYTES) if listed else _manifest_named(_title(levelset))}
    needed, lacking = NeededMods(given, for_elsewhere, whole=not for_elsewhere), []
    for path in levelset.paths:
        content = read_limited(path, MAX_BYTES)
        needs = check_arrival(content, path, given)
        files[path.name] = needed.take(content, path, needs.unnamed)
        lacking += needs.lacking
    return files | needed.in_mods_folder(), needed.python if for_elsewhere else list(dict.fromkeys(lacking))


def _title(levelset: Levelset) -> str:
    """Of a set with no manifest. A mod's `levels` folder goes by the mod."""
    parent = levelset.folder.absolute().parent
    return read_mod(parent).info.title if is_mod(parent) else levelset.folder.resolve().name


def _manifest_named(name: str) -> bytes:
    return format_document({"format": FORMAT, "name": name[:80]}).encode()


def bundle_of(levelset: Levelset, output: Path, given: Sequence[Path] = ()) -> Export:
    """It refuses whatever `read_bundle` would. `output` is the file to name in a Fault."""
    files, python = levelset_files(levelset, given=given)
    beside = [place.split("/")[1] for place in files if place.startswith("mods/")]
    inside = [name for path in levelset.paths for name in mods_inside(path)]
    return Export(pack(files, output), list(dict.fromkeys([*beside, *inside])), python)


def write_bundle(path: Path, levelset: Levelset) -> Export:
    write_atomically(path, (export := bundle_of(levelset, path)).content)
    return export


def level_export(content: bytes, origin: Path | None, output: Path, given: Sequence[Path] = ()) -> Export:
    """One level as YAML with its mods inside or, if `output` is a zip, with them beside it."""
    needed, unnamed = NeededMods(given), check_arrival(content, origin, given).unnamed
    if output.suffix.lower() == ENDING:
        level = needed.take(content, origin, unnamed)
        files = {MANIFEST: _manifest_named(output.stem), "level.yaml": level, **needed.in_mods_folder()}
        return Export(pack(files, output), [*needs_of(level).carried, *needed.mods], needed.python)
    if yaml_stem(output.name) is None or is_yaml_named(output.name, "levelset"):
        raise Fault(f"is no name for a level; give one that ends in .yaml or {ENDING}", output)
    if not os.path.lexists(output) and (twin := text_level_beside(output)):
        raise Fault(f"would be taken for the notes of {twin.name}; choose another name", output)
    content = with_mods_inside(content, origin, needed, unnamed)
    return Export(content, needs_of(content).carried, needed.python)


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
    levels = (check_arrival(read_limited(path, MAX_BYTES), path) for path in levelset.paths)
    return list(dict.fromkeys(name for level in levels for name in level.lacking))


class OutsideMods(NamedTuple):
    """What a level needs beyond its file: mods that are missing or are code, and given ones that it omits."""

    lacking: list[str]
    unnamed: list[str]


def check_arrival(content: bytes, origin: Path | None, given: Sequence[Path] = ()) -> OutsideMods:
    """Reading a level runs its mods' code, so with none `given` such a level is checked only in outline."""
    document = parse_document(content, origin)
    named = check_document(document, LevelFile).mods
    needed = NeededMods(given, for_elsewhere=False)
    with faults_told_of(document):
        needed.take(content, origin)
    lacking = [*needed.missing, *needed.python]
    if needed.missing or (needed.python and not given):
        return OutsideMods(lacking, [])
    level, catalogue = level_from(document, origin, given)
    # Code can act with no piece on the board, and a mod can change the looks of the stock pieces.
    acting = (mod.name for mod in catalogue.mods if mod.has_code or read_mod(mod.folder).file.looks)
    in_use = dict.fromkeys((*complete_for_saving(level, catalogue).mods, *acting))
    offered = {read_mod(folder).info.name for folder in given}
    return OutsideMods(lacking, [name for name in in_use if name in offered and name not in named])
