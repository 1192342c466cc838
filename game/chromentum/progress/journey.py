"""A player's way through the shipped Levelsets: where they are, what is next, and what has just opened."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from game.chromentum.progress.player_progress import (
    LATEST,
    POINTS_FOR_TIPPLE,
    POINTS_PER_BONUS,
    PlayerProgress,
)
from game.storage.levelset import Levelset
from game.storage.profiles import Profile

REVEALED = "revealed"  # the category of the sets whose opening the map has shown, by folder
HIDDEN_TITLE = "Undiscovered"


class Reward(NamedTuple):
    """What the next Star Points open, in words that keep its secret, and the totals that it lies between."""

    what: str
    start: int
    goal: int


def last_played(profile: Profile, installed: Sequence[Levelset]) -> Levelset | None:
    """It is known by its folder's name. Where sets share that, as the mods' do, their titles decide."""
    if (latest := profile.get(*LATEST)) is None:
        return None
    alike = (
        each
        for each in installed
        if (each.folder_name, each.shipped) == (latest["folder"], latest["shipped"])
    )
    return min(alike, key=lambda each: each.name != latest["levelset"], default=None)


class Journey:
    """A snapshot of one player's journey over the sets that earn Star Points."""

    def __init__(self, progress: PlayerProgress, installed: Sequence[Levelset]) -> None:
        self.progress, self._installed = progress, installed
        self.levelsets = [each for each in installed if each.earns_points]

    def lock(self, levelset: Levelset) -> str:
        return self.progress.entry_lock(levelset, self._installed)

    def solved(self, levelset: Levelset) -> int:
        return sum(map(bool, self.progress.stars(levelset)))

    def waiting(self, levelset: Levelset) -> bool:
        """Whether it has a level that is open and has no star."""
        if self.lock(levelset):
            return False
        if levelset.unlock == "bonus":
            opened = self.progress.bonus_levels[: self.progress.points // POINTS_PER_BONUS]
            return any(each.levelset == levelset and not self.progress.star(each.path) for each in opened)
        return self.solved(levelset) < len(levelset.levels)

    @cached_property
    def here(self) -> Levelset | None:
        """The set that was played last. If that is not on the journey, the first with something to solve."""
        waiting = filter(self.waiting, self.levelsets)
        last = last_played(self.progress.profile, self.levelsets)
        return last or next(waiting, None) or next(iter(self.levelsets), None)

    @cached_property
    def next(self) -> Levelset | None:
        """The first set after this one that has something to solve, or else the first before it."""
        at = self.levelsets.index(self.here) if self.here else 0
        return next(filter(self.waiting, self.levelsets[at + 1 :] + self.levelsets[:at]), None)

    @property
    def reward(self) -> Reward | None:
        points, rewards = self.progress.points, []
        if points < POINTS_FOR_TIPPLE and any(each.unlock == "tipple" for each in self.levelsets):
            rewards.append(Reward("a new island", POINTS_FOR_TIPPLE - POINTS_PER_BONUS, POINTS_FOR_TIPPLE))
        if more := self.progress.points_to_next_bonus:
            first = self.progress.bonus_levels[points // POINTS_PER_BONUS].index == 0
            what = "a new island" if first else "a Bonus level"
            rewards.append(Reward(what, points + more - POINTS_PER_BONUS, points + more))
        return min(rewards, key=lambda reward: reward.goal, default=None)

    def is_new(self, levelset: Levelset) -> bool:
        """Whether the player has opened it, and has yet to earn a star there."""
        gated = levelset.unlock or levelset.prerequisite(self._installed)
        return bool(gated) and not self.lock(levelset) and not self.solved(levelset)

    def unrevealed(self) -> list[Levelset]:
        shown = self.progress.profile.all(REVEALED)
        return [each for each in self.levelsets if each.folder.name not in shown and self.is_new(each)]

    def note_revealed(self, levelset: Levelset) -> None:
        self.progress.profile.put(REVEALED, levelset.folder.name, {"shown": True})
