"""Finding the mods that a level names, and deciding whose code may run."""

import os
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from components.catalogue import Catalogue, ModInfo
from components.faults import Fault, quoted, unknown
from game.files.paths import SHIPPED_MODS, user_mods
from game.files.settings import read_settings, settings_file
from game.mods.chromentum_dialect import chromentum_dialect
from game.mods.loader import Game, load_catalogue, stock_catalogue
from game.mods.source import MANIFESTS, manifests_in, read_mod

MAX_MODS = 32


class MissingMod(Fault):
    """A mod that is named but cannot be used. Whoever named it adds the file and line."""


class NeedsCode(MissingMod):
    """The mod is there, but the player has not allowed its code to run."""


def _key(name: str) -> str:
    # File systems differ in how they keep capitals and accents.
    return unicodedata.normalize("NFC", name).casefold()


def mod_folders(parent: Path) -> list[Path]:
    try:
        return sorted(folder for folder in parent.iterdir() if manifests_in(folder))
    except OSError:
        return []


def _installed() -> list[Path]:
    return [*mod_folders(user_mods()), *mod_folders(SHIPPED_MODS)]


def folder_meant(given: Path) -> Path:
    if given.name in MANIFESTS and os.path.isfile(given):  # noqa: PTH113
        return given.parent
    if os.path.lexists(given):
        return given
    return next((each for each in _installed() if _key(each.name) == _key(str(given))), given)


def installed_mods() -> tuple[list[ModInfo], list[Fault]]:
    """The user's mods and the shipped ones, with a fault for each that is broken. No code runs."""
    mods: dict[str, ModInfo] = {}
    faults = []
    for folder in _installed():
        try:
            mods.setdefault(_key(folder.name), read_mod(folder).info)
        except Fault as fault:
            faults.append(fault)
    return list(mods.values()), faults


def _nearby(level: Path) -> list[Path]:
    """The mod that holds the level, and those in a `mods` folder in or beside its levelset."""
    folders = level.absolute().parents[:2]
    holding = [folder for folder in folders if manifests_in(folder)]
    siblings = [each for folder in holding for each in mod_folders(folder.parent)]
    return [*holding, *(each for folder in folders for each in mod_folders(folder / "mods")), *siblings]


def _may_run(folder: Path, given: Sequence[Path]) -> bool:
    """A name in the options enables only the installed mod of that name, never one that came with a level."""
    if folder.resolve() in (each.resolve() for each in given):
        return True
    installed = next((each for each in _installed() if _key(each.name) == _key(folder.name)), None)
    if installed is None or installed.resolve() != folder.resolve():
        return False
    return _key(folder.name) in map(_key, read_settings(settings_file()).mods)


def _find(name: str, candidates: Sequence[Path], given: Sequence[Path]) -> Path:
    named = [
        folder for folder in candidates if _key(name) in (_key(folder.name), _key(folder.resolve().name))
    ]
    if not named:
        known = sorted({folder.name for folder in candidates if folder.name})
        guess = unknown("mod", name, known).partition("; ")[2]
        hint = f" ({guess})" if guess.startswith("did") else ""
        raise MissingMod(
            f"the mod {quoted(name)} is not installed{hint}; "
            f"put its folder in {user_mods()}, or in a mods folder beside the level, or pass --mod FOLDER"
        )
    for folder in named:
        if not read_mod(folder).info.has_code or _may_run(folder, given):
            return folder
    installed = named[0].resolve() in (each.resolve() for each in _installed())
    how = "enable it in Options" if installed else f"copy it to {user_mods()} and enable it in Options"
    raise NeedsCode(
        f"the mod {quoted(name)} is Python code; if you trust it, {how}, or pass --mod {named[0]}"
    )


def find_mods(names: Iterable[str], near: Path | None = None, given: Sequence[Path] = ()) -> list[Path]:
    """The named mods, then the other `given` ones, each after those that it requires."""
    wanted = [*names, *(read_mod(folder).info.name for folder in given)]
    if not wanted:
        return []
    beside_given = [each for folder in given for each in mod_folders(folder.resolve().parent)]
    candidates = [*given, *(_nearby(near) if near else ()), *_installed(), *beside_given]
    found: dict[Path, None] = {}

    def add(name: str, needed_by: tuple[Path, ...]) -> None:
        folder = _find(name, candidates, given)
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


def catalogue_for(
    names: Iterable[str],
    near: Path | None = None,
    given: Sequence[Path] = (),
    game: Game = chromentum_dialect,
) -> Catalogue:
    """The stock pieces and the named mods. `near` is the level's file, and `given` the `--mod` folders."""
    folders = find_mods(names, near, given)
    return load_catalogue(folders, game) if folders else stock_catalogue(game)
