"""A player's way through the shipped Levelsets: where they are, what is next, and what has just opened."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from game.chromentum.progress.player_progress import LATEST, LevelRef, PlayerProgress
from game.chromentum.progress.released import POINTS_FOR_TIPPLE, POINTS_PER_BONUS
from game.kit.positions import POSITIONS
from game.storage.levelset import Levelset
from game.storage.profiles import Profile

REVEALED = "revealed"  # the category of the sets whose opening the map has shown, by folder
SEEN = "seen"  # the category of what was new in a set when the player last looked at its levels, by folder
HIDDEN_TITLE = "Undiscovered"
LEADING = "tutorial", "quest-1"  # the folders of the sets that are suggested before all others


class Reward(NamedTuple):
    """What the next Star Points open, in words that keep its secret, and the totals that it lies between."""

    what: str
    start: int
    goal: int


class News(NamedTuple):
    """What a set has that the player has yet to look at. Levels are given by their digests."""

    opened: bool = False  # the set itself
    bought: frozenset[str] = frozenset()  # Bonus levels
    replacements: frozenset[str] = frozenset()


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


class LastLevel(NamedTuple):
    """Where the player last was. `retired` is the level that stood there, if it was left unfinished."""

    place: LevelRef
    retired: LevelRef | None = None


def last_level(progress: PlayerProgress, installed: Sequence[Levelset]) -> LastLevel | None:
    """A released level is followed to wherever it has been moved, or to its replacement."""
    levelset, latest = last_played(progress.profile, installed), progress.profile.get(*LATEST) or {}
    if levelset is None:
        return None
    index, file = progress.level_index, latest.get("file", "")
    if levelset.earns_points:
        # The first release noted no digest, and its file names are those of the listing.
        released = (
            index.released.by_digest.get(latest["digest"])
            if "digest" in latest
            else index.released.by_label.get(f"{levelset.folder.name}/{Path(file).stem}")
        )
        if released and (heir := progress.place_of(released.label)):
            path = released.attic_path(index.released.root)
            attics = (each for each in installed if path in each.paths)
            attic = next(attics, None) if released.digest in progress.profile.all(POSITIONS) else None
            return LastLevel(heir, LevelRef(attic, attic.paths.index(path)) if attic else None)
    if file in levelset.levels:
        return LastLevel(LevelRef(levelset, levelset.levels.index(file)))
    alike = (
        at for at, path in enumerate(levelset.paths) if index.summary(path).digest == latest.get("digest")
    )
    return LastLevel(LevelRef(levelset, next(alike, 0))) if levelset.levels else None


class Journey:
    """A snapshot of one player's journey over the sets of the map."""

    def __init__(self, progress: PlayerProgress, installed: Sequence[Levelset]) -> None:
        self.progress, self._installed = progress, installed
        self.levelsets = [each for each in installed if each.is_island]

    def lock(self, levelset: Levelset) -> str:
        return self.progress.entry_lock(levelset, self._installed)

    def solved(self, levelset: Levelset) -> int:
        return sum(map(bool, self.progress.stars(levelset)))

    def waiting(self, levelset: Levelset) -> bool:
        """Whether it has a level that is open, and that the player has not solved."""
        if self.lock(levelset):
            return False
        if levelset.unlock == "bonus":
            locks = zip(levelset.paths, self.progress.level_locks(levelset, self._installed), strict=True)
            return any(not lock and not self.progress.own_star(path) for path, lock in locks)
        return self.solved(levelset) < len(levelset.levels) or bool(self.replacements(levelset))

    def replacements(self, levelset: Levelset) -> int:
        """How many of its levels are new in the place of one that the player had passed."""
        return sum(map(self.progress.is_new, levelset.paths))

    @cached_property
    def here(self) -> Levelset | None:
        """The set that was played last. If that is not on the journey, the first with something to solve."""
        waiting = filter(self.waiting, self.levelsets)
        last = last_level(self.progress, self.levelsets)
        return (last and last.place.levelset) or next(waiting, None) or next(iter(self.levelsets), None)

    @cached_property
    def next(self) -> Levelset | None:
        """The first set after this one that has something to solve, or else the first before it."""
        route = sorted(self.levelsets, key=lambda each: each.folder.name not in LEADING)
        at = route.index(self.here) if self.here else 0
        return next(filter(self.waiting, route[at + 1 :] + route[:at]), None)

    @property
    def knows_attic(self) -> bool:
        """Whether the player holds a record or a position in a level that has been retired."""
        held = {*self.progress.records, *self.progress.profile.all(POSITIONS)}
        released = self.progress.level_index.released
        retired = {path for each in self._installed if each.is_attic for path in each.paths}
        boards = filter(None, map(released.by_digest.get, held))
        return any(each.attic_path(released.root) in retired for each in boards)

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

    def _is_first_added(self, levelset: Levelset) -> bool:
        """Whether it is the first set that the release which the player knew did not have."""
        released = self.progress.level_index.released.sets
        added = (each for each in self.levelsets if each.folder.name not in released)
        is_first = levelset == next(added, None)
        return is_first and bool(self.progress.kept_open["sets"]) and not self.solved(levelset)

    def news(self, levelset: Levelset) -> News:
        if not levelset.is_island or self.lock(levelset):
            return News()
        progress = self.progress
        seen = progress.profile.get(SEEN, levelset.folder.name)

        def unseen(paths: Iterable[Path]) -> frozenset[str]:
            digests = frozenset(progress.level_index.summary(path).digest for path in paths)
            return digests.difference(seen["levels"] if seen else ())

        bought: list[Path] = []
        if levelset.unlock == "bonus":
            locks = zip(levelset.paths, progress.level_locks(levelset, self._installed), strict=True)
            bought = [path for path, lock in locks if not (lock or progress.passed(path))]
        opened = seen is None and (self.is_new(levelset) or self._is_first_added(levelset))
        return News(opened, unseen(bought), unseen(filter(progress.is_new, levelset.paths)))

    def note_seen(self, levelset: Levelset) -> None:
        if any(news := self.news(levelset)):
            profile, name = self.progress.profile, levelset.folder.name
            before = (profile.get(SEEN, name) or {}).get("levels", ())
            profile.put(SEEN, name, {"levels": sorted(news.bought.union(news.replacements, before))})

    def unrevealed(self) -> list[Levelset]:
        shown = self.progress.profile.all(REVEALED)
        return [each for each in self.levelsets if each.folder.name not in shown and self.is_new(each)]

    def note_revealed(self, levelset: Levelset) -> None:
        self.progress.profile.put(REVEALED, levelset.folder.name, {"shown": True})
