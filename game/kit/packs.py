"""Packs: folders of levels that a player has downloaded, and what a game needs to install one."""

from abc import ABC, abstractmethod
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.storage.levelset import USER_SET
from game.storage.names import entries_in, fold_name, is_usable_name
from game.storage.paths import SHIPPED_LEVELS


class InstalledPack(NamedTuple):
    """A pack in its place. `news` tells the player so, and `tip` goes with the offer to play it."""

    title: str
    folder: Path
    levels: list[Path]
    news: str
    tip: str


class PackInstaller(ABC):
    """One game's way of installing its packs. It replaces nothing, and copies no code."""

    @abstractmethod
    def is_pack(self, folder: Path) -> bool: ...

    @abstractmethod
    def install(self, folder: Path) -> InstalledPack:
        """A pack that is installed already is left as it is."""


def new_folder(parent: Path, name: str) -> Path:
    """A place for a download, under a name that nothing there or among the shipped sets has."""
    name = name if is_usable_name(name) and not name.startswith((".", "__")) else "download"
    taken = {
        "mods",
        USER_SET,
        *(fold_name(each.name) for each in entries_in(parent) + entries_in(SHIPPED_LEVELS)),
    }
    names = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return parent / next(each for each in names if fold_name(each) not in taken)
