"""Finding the mods that a level names, and deciding whose code may run."""

import os
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from components.core.catalogue import ModInfo
from components.core.faults import Fault, quoted, unknown
from game.mods.source import CODE, manifests_in, read_mod
from game.storage.archives import is_archive
from game.storage.downloads import FolderSearch
from game.storage.names import (
    as_spelt,
    entries_in,
    fold_name,
    is_yaml_named,
    name_before_download,
    names_in,
    yaml_files,
)
from game.storage.paths import SHIPPED_LEVELS, SHIPPED_MODS, user_levels, user_mods
from game.storage.settings import read_settings, settings_file

MAX_MODS = 32
PYTHON_STAYS = "A Python mod never travels with a level"


class MissingMod(Fault):
    """A mod that is named but cannot be used. Whoever named it adds the file and line."""


class NeedsCode(MissingMod):
    """The mod is there, but the player has not allowed its code to run."""


def is_mod(folder: Path) -> bool:
    return bool(manifests_in(folder))


def _plain_mods(parent: Path) -> list[Path]:
    return [folder for name in names_in(parent) if is_mod(folder := parent / name)]


def mods_in(place: Path) -> list[Path]:
    """The mods that a folder or a zip is, or wraps."""
    return list(filter(is_mod, FolderSearch(place, is_mod).folders))


def mod_folders(parent: Path) -> list[Path]:
    """The mods in a mods folder: its own folders, and then those that are wrapped or zipped."""
    plain = _plain_mods(parent)
    others = sorted((entry for entry in entries_in(parent) if entry not in plain), key=is_archive)
    return [*plain, *(folder for entry in others for folder in mods_in(entry))]


def installed_folders() -> list[Path]:
    """Of two with one name, the first counts.

    Code that is wrapped or zipped comes last, so that it never inherits the consent given to another mod.
    """
    own = mod_folders(user_mods())
    late = [each for each in own if each.parent != user_mods() and as_spelt(each, CODE).exists()]
    return [*(each for each in own if each not in late), *_plain_mods(SHIPPED_MODS), *late]


def folder_meant(given: Path) -> Path:
    """People also name a mod by its manifest, its zip or a folder round it, and an installed one by name."""
    if is_yaml_named(given.name, "mod") and os.path.isfile(given):  # noqa: PTH113
        return given.parent
    if not os.path.lexists(given):
        name, installed = str(given), installed_folders()
        return next(iter(_called(name, installed) or _once_called(name, installed)), given)
    search = FolderSearch(given, is_mod)
    found = list(filter(is_mod, search.folders))
    if len(found) > 1:
        raise Fault(f"holds {len(found)} mods; name one, as in {found[0]}", given)
    if not found and is_archive(given):
        raise next(iter(search.faults), Fault("is not a mod: it holds no mod.yaml", given))
    return next(iter(found), given)


def installed_mods() -> tuple[list[ModInfo], list[Fault]]:
    """The user's mods and the shipped ones, with a fault for whatever cannot be used. No code runs."""
    mods: dict[str, ModInfo] = {}
    searches = {entry: FolderSearch(entry, is_mod) for entry in entries_in(user_mods())}
    faults = [fault for entry, search in searches.items() for fault in _why_unused(entry, search)]
    for folder in installed_folders():
        try:
            info = read_mod(folder).info
            first = mods.setdefault(fold_name(folder.name), info)
            if first.text_digest != info.text_digest and folder.parent != SHIPPED_MODS:
                cause = f"another mod is called {quoted(first.name)}, and is used; rename or remove one"
                raise Fault(cause, folder)
        except Fault as fault:
            faults.append(
                next((each.told(fault) for each in searches.values() if folder in each.folders), fault)
            )
    return list(mods.values()), faults


def _why_unused(entry: Path, search: FolderSearch) -> list[Fault]:
    if search.faults or any(map(is_mod, search.folders)):
        return search.faults
    if any(yaml_files(folder, "levelset") for folder in search.folders):
        return [Fault(f"is a Levelset, not a mod; move it to {user_levels()}", entry)]
    if is_yaml_named(entry.name, "mod"):
        return [Fault("lies loose; put it in a folder with the mod's name", entry)]
    holds_anything = search.folders and (is_archive(entry) or entries_in(entry))
    return [Fault("is not a mod: it holds no mod.yaml", entry)] if holds_anything else []


def _holding(level: Path) -> list[Path]:
    return list(filter(is_mod, level.absolute().parents[:2]))


def nearby_mods(level: Path) -> list[Path]:
    """Those in a `mods` folder in or beside the level's set."""
    return [each for folder in level.absolute().parents[:2] for each in mod_folders(as_spelt(folder, "mods"))]


def _shipped_for(level: Path | None) -> list[Path]:
    """For a level that comes with the game, the mods that do. It plays by those, code and all."""
    parents = level.resolve().parents if level else ()
    is_shipped = SHIPPED_LEVELS.resolve() in parents or SHIPPED_MODS.resolve() in parents
    return _plain_mods(SHIPPED_MODS) if is_shipped else []


def _may_run(folder: Path, given: Sequence[Path]) -> bool:
    """A name in the options enables only the installed mod of that name, never one that came with a level."""
    if folder.resolve() in (each.resolve() for each in given):
        return True
    name = fold_name(folder.name)
    installed = [each for each in installed_folders() if fold_name(each.name) == name]
    if not installed or installed[0].resolve() != folder.resolve():
        return False
    # Among downloads of one name, nothing says which was enabled.
    is_download = installed[0].parent not in (user_mods(), SHIPPED_MODS)
    if is_download and len({read_mod(each).info.text_digest for each in installed}) > 1:
        raise NeedsCode(f"more than one download in {user_mods()} is the Python mod {quoted(name)}; keep one")
    return name in map(fold_name, read_settings(settings_file()).mods)


def _called(name: str, candidates: Sequence[Path]) -> list[Path]:
    return [
        each for each in candidates if fold_name(name) in map(fold_name, (each.name, each.resolve().name))
    ]


def _once_called(name: str, candidates: Sequence[Path]) -> list[Path]:
    """Before a download renamed them. A number in the name that is asked for is part of it."""
    wanted = name_before_download(name, keep_numbers=True)
    spellings = (name_before_download, partial(name_before_download, keep_numbers=True))
    return [each for each in candidates if any(spelt(each.resolve().name) == wanted for spelt in spellings)]


def _find(name: str, own: Sequence[Path], candidates: Sequence[Path], given: Sequence[Path] | None) -> Path:
    """`own` are the level's own mods, which win under a download's name. With no `given`, none is to run."""
    exact = _called(name, candidates)
    renamed = [] if set(exact) & set(own) else _once_called(name, own)
    named = [*renamed, *exact] or _once_called(name, candidates)
    if not (exact or renamed):
        rivals = {read_mod(each).info.digest: each.name for each in named if each.parent == named[0].parent}
        if len(rivals) > 1:
            which = " or ".join(map(quoted, rivals.values()))
            raise MissingMod(f"the mod {quoted(name)} could be {which}, which differ; remove one")
    if not named:
        known = sorted({folder.name for folder in candidates if folder.name})
        guess = unknown("mod", name, known).partition("; ")[2]
        hint = f" ({guess})" if guess.startswith("did") else ""
        raise MissingMod(
            f"the mod {quoted(name)} is not installed{hint}; "
            f"put its folder in {user_mods()}, or in a mods folder beside the level, or pass --mod FOLDER"
            + f". {PYTHON_STAYS}"
            * (not hint)
        )
    for folder in named:
        if given is None or not read_mod(folder).info.has_code or _may_run(folder, given):
            return folder
    installed = named[0].resolve() in (each.resolve() for each in installed_folders())
    how = "enable it in Options" if installed else f"copy it to {user_mods()} and enable it in Options"
    raise NeedsCode(
        f"the mod {quoted(name)} is Python code; if you trust it, {how}, or pass --mod {named[0]}"
    )


def _candidates(holding: Sequence[Path], near: Path | None, given: Sequence[Path]) -> list[Path]:
    return [
        *given,
        *holding,
        *_shipped_for(near),
        *(nearby_mods(near) if near else ()),
        *(each for folder in holding for each in _plain_mods(folder.parent)),
        *installed_folders(),
        *(each for folder in given for each in _plain_mods(folder.resolve().parent)),
    ]


def folder_named(
    name: str, near: Path | None, given: Sequence[Path] = (), carried: Sequence[Path] = ()
) -> Path:
    """One mod, to copy or to list. It may be code that the player has not allowed."""
    holding = _holding(near) if near else []
    inside = next(iter(_called(name, carried)), None)
    return inside or _find(name, [*given, *holding], _candidates(holding, near, given), None)


def find_mods(
    names: Iterable[str], near: Path | None = None, given: Sequence[Path] = (), carried: Sequence[Path] = ()
) -> list[Path]:
    """The named mods, then the other `given` ones, each after those that it requires.

    `carried` are those from inside the level's file. Each wins over any other mod of its name.
    """
    given = [each for each in given if not any(_once_called(own.name, [each]) for own in carried)]
    wanted = [*names, *(read_mod(folder).info.name for folder in given)]
    if not wanted:
        return []
    holding = _holding(near) if near else []
    candidates = _candidates(holding, near, given)
    trusted = [*given, *_shipped_for(near)]
    found: dict[Path, None] = {}

    def add(name: str, needed_by: tuple[Path, ...]) -> None:
        own = [] if needed_by else [*given, *holding]
        folder = next(iter(_called(name, carried)), None) or _find(name, own, candidates, trusted)
        if any(folder.resolve() == each.resolve() for each in found):
            return
        source = read_mod(folder)
        requires = source.root.at("requires")
        if folder in needed_by:
            raise requires.fault("mods require each other in a cycle; move what they share into a third")
        if len(found) + len(needed_by) >= MAX_MODS:
            raise MissingMod(f"needs more than the limit of {MAX_MODS} mods")
        for required in requires.items():
            try:
                add(required.text(), (*needed_by, folder))
            except MissingMod as missing:
                if missing.file:
                    raise
                raise type(missing)(missing.cause, required.document.file, required.line) from None
        found[folder] = None

    for name in wanted:
        add(name, ())
    return list(found)
