"""Chromentum's catalogue: its stock pieces, and those of the mods that a level names."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from components.core.carried import CarriedMod
from components.core.catalogue import Catalogue
from game.mods.carried import unpack_mod
from game.mods.search import find_mods


def stock_catalogue() -> Catalogue:
    return catalogue_of(())


def catalogue_of(folders: Sequence[Path]) -> Catalogue:
    # Imported here, so that the main menu opens without waiting for the mod language.
    from game.chromentum.dialect import chromentum_dialect
    from game.mods.loader import load_catalogue

    return load_catalogue(folders, chromentum_dialect)


def catalogue_for(
    names: Iterable[str],
    near: Path | None = None,
    given: Sequence[Path] = (),
    carried: Sequence[CarriedMod] = (),
) -> Catalogue:
    """The stock pieces and the named mods. `near` is the level's file, and `given` the `--mod` folders."""
    return catalogue_of(find_mods(names, near, given, [unpack_mod(mod) for mod in carried]))
