"""The shipped sets as they were first released: their boards, their order, and what opened them."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.storage.levelset import ATTIC

LISTING = "released.json"
POINTS_PER_BONUS = 12
POINTS_FOR_TIPPLE = 72


class ReleasedLevel(NamedTuple):
    """A released board, by the set and the file that held it."""

    folder: str
    stem: str
    digest: str

    @property
    def label(self) -> str:
        """What the key `replaces` calls it."""
        return f"{self.folder}/{self.stem}"

    def attic_path(self, root: Path) -> Path:
        """Where it lies once it is retired."""
        return root / f"{ATTIC}{self.folder}" / f"{self.stem}.yaml"


class ReleasedSet(NamedTuple):
    """A released Levelset."""

    title: str
    unsolved_allowed: int
    requires: str | None
    unlock: str | None
    levels: tuple[ReleasedLevel, ...]


class ReleasedCampaign:
    """The released sets of the levels folder `root`, by their folders' names."""

    def __init__(self, root: Path) -> None:
        file = root / LISTING
        self.root = root
        self.sets: dict[str, ReleasedSet] = {}
        for folder, entry in (json.loads(file.read_bytes()) if file.exists() else {}).items():
            levels = tuple(ReleasedLevel(folder, *each) for each in entry.pop("levels").items())
            self.sets[folder] = ReleasedSet(**entry, levels=levels)
        self.by_label = {level.label: level for each in self.sets.values() for level in each.levels}
        self.by_digest = {level.digest: level for level in self.by_label.values()}

    def opened(self, passed: Callable[[ReleasedLevel], bool], points: int) -> tuple[list[str], list[str]]:
        """The sets that had opened, and the labels of the open, unsolved levels, by the released rules."""
        sets, levels, bought = [], [], points // POINTS_PER_BONUS
        for folder, each in self.sets.items():
            if each.unlock == "tipple" and points < POINTS_FOR_TIPPLE:
                continue
            if each.requires and not all(map(passed, self.sets[each.requires].levels)):
                continue
            sets.append(folder)
            if each.unlock == "bonus":
                levels += [level.label for level in each.levels[:bought] if not passed(level)]
                bought = max(0, bought - len(each.levels))
            else:
                levels += [level.label for level in each.levels if not passed(level)][: each.unsolved_allowed]
        return sets, levels
