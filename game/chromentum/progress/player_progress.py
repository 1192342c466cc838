"""Where one player stands. Only solutions are stored; stars are worked out from them afresh."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.faults import Fault
from game.chromentum.files.level import read_level
from game.chromentum.files.level_digest import level_digest, released_level_digest, typed_level_digest
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.released import POINTS_FOR_TIPPLE, POINTS_PER_BONUS, ReleasedLevel
from game.kit.migration import note_mod_texts, refile, released_texts
from game.kit.positions import POSITIONS
from game.kit.replay import Score
from game.kit.stars import Star
from game.kit.succession import credited
from game.storage.levelset import ATTIC, Levelset
from game.storage.profile_store import Value
from game.storage.profiles import Profile, Profiles

# Categories, all keyed by a level's digest.
RECORDS = "records"  # solutions: [{actions, hinted}], and whether the stored solution was watched
OPTIMA = "optima"  # shared by all players: solutions that beat a level's own

LATEST = "latest", "level"  # the category and key that say where the player last was
KEPT_OPEN = "kept-open", "released"  # the sets and levels that were open to the player in the first release


@dataclass(frozen=True)
class LevelRef:
    """A level, by its levelset and its position there."""

    levelset: Levelset
    index: int

    @property
    def path(self) -> Path:
        return self.levelset.folder / self.levelset.levels[self.index]


@dataclass(frozen=True)
class WinResult:
    """One win. `optimum` is the one that stood before it, and `bonus` a level that it has just unlocked."""

    score: Score
    optimum: Score | None
    star: Star
    hinted: bool
    watched: bool
    bonus: LevelRef | None = None
    tipple: bool = False


class PlayerProgress:
    """A snapshot of one player's stars, points and unlocks. Make a new one to see changes."""

    def __init__(self, level_index: LevelIndex, profiles: Profiles, profile: Profile) -> None:
        self.level_index, self.profiles, self.profile = level_index, profiles, profile
        self._stars: dict[Path, Star] = {}
        note_mod_texts(profiles)
        self._read()

    def _read(self) -> None:
        self.records = self.profile.all(RECORDS)
        self._optima = self.profiles.shared.all(OPTIMA)

    def _digest(self, path: Path) -> str:
        """The key of the level's records, once any that lie under an older key have been moved there."""
        summary = self.level_index.summary(path)
        if summary.modded and (path, summary.digest) not in self.level_index.refiled:
            self.level_index.refiled.add((path, summary.digest))
            with suppress(Fault):
                refile_records(self.profiles, *read_level(path))
            self._read()
        return summary.digest

    def begun(self, paths: Sequence[Path]) -> set[Path]:
        """Those of the levels in which the player has left a position."""
        digests = {path: self._digest(path) for path in paths}
        positions = self.profile.all(POSITIONS)
        return {path for path, digest in digests.items() if digest in positions}

    def _record(self, path: Path) -> Value:
        # A new player's menus open no level at all.
        if not self.records:
            return {}
        digest = self._digest(path)
        return self.records.get(digest, {})

    def _replaying(self, path: Path, record: Value) -> list[tuple[Score, Value]]:
        scored = [
            (self.level_index.score(path, entry["actions"]), entry) for entry in record.get("solutions", ())
        ]
        return sorted(((score, entry) for score, entry in scored if score), key=lambda pair: pair[0])

    def better_optimum(self, path: Path) -> str | None:
        """The Actions with which some player here beat the level's stored solution."""
        digest = self._digest(path)
        for score, entry in self._replaying(path, self._optima.get(digest, {})):
            stored = self.level_index.optimum(path)
            if stored is None or score < stored:
                return str(entry["actions"])
        return None

    def optimum(self, path: Path) -> Score | None:
        better = self.better_optimum(path)
        return self.level_index.optimum(path) if better is None else self.level_index.score(path, better)

    def best(self, path: Path) -> Score | None:
        return next((score for score, _ in self._replaying(path, self._record(path))), None)

    def own_star(self, path: Path) -> Star:
        """The star that was earned on this very board."""
        if path not in self._stars:
            wins = self._replaying(path, self._record(path))
            stars = [_star(score, self.optimum(path), _capped(entry)) for score, entry in wins]
            self._stars[path] = max(stars, default=Star.NONE)
        return self._stars[path]

    def _retired(self, path: Path) -> Path | None:
        """The level that this one replaces, if the player has a record there."""
        index = self.level_index
        retired = index.retired_for(path) if self.records else None
        return retired.attic_path(index.released.root) if retired and retired.digest in self.records else None

    def retired_star(self, path: Path) -> Star:
        retired = self._retired(path)
        return self.own_star(retired) if retired else Star.NONE

    def star(self, path: Path) -> Star:
        """The star that it counts with, which may have been earned on the level that it replaces."""
        return credited(self.own_star(path), self.retired_star(path)).star

    def is_new(self, path: Path) -> bool:
        """Whether the player has passed the level that it replaces, and has yet to solve this one."""
        retired = self._retired(path)
        return bool(retired and self._played(retired) and not self.own_star(path))

    def _played(self, path: Path) -> bool:
        """Solved or watched, itself or as the level that it replaces."""
        boards = filter(None, (path, self._retired(path)))
        return any(self._record(each).get("watched") or self.own_star(each) for each in boards)

    def passed(self, path: Path) -> bool:
        """Solved, or watched; and a level that cannot be opened or won must not bar the way."""
        if self._played(path):
            return True
        summary = self.level_index.summary(path)
        return bool(summary.fault or summary.unfinished)

    def stars(self, levelset: Levelset) -> list[Star]:
        return [self.star(path) for path in levelset.paths]

    @cached_property
    def scoring_stars(self) -> list[Star]:
        return [star for levelset in self.level_index.scoring for star in self.stars(levelset)]

    @property
    def counted(self) -> bool:
        """False while working out the points would mean reading every level here and now."""
        return not (self.records and self.level_index.indexing)

    @property
    def points(self) -> int:
        return sum(self.scoring_stars)

    @property
    def most_points(self) -> int:
        return Star.GOLD * len(self.scoring_stars)

    @cached_property
    def bonus_levels(self) -> list[LevelRef]:
        sets = [levelset for levelset in self.level_index.scoring if levelset.unlock == "bonus"]
        return [LevelRef(levelset, index) for levelset in sets for index in range(len(levelset.levels))]

    @property
    def points_to_next_bonus(self) -> int | None:
        more = self.points // POINTS_PER_BONUS < len(self.bonus_levels)
        return POINTS_PER_BONUS - self.points % POINTS_PER_BONUS if more else None

    @cached_property
    def kept_open(self) -> Value:
        """What the first release had opened for this player, which stays open whatever the order is today.

        It is noted before the first level is played, so a new player has nothing in it.
        """
        if (noted := self.profile.get(*KEPT_OPEN)) is not None:
            return noted
        sets: list[str] = []
        levels: list[str] = []
        if self.records or self.profile.get(*LATEST):
            sets, levels = self.level_index.released.opened(self._passed_as_released, self.points)
        value = {"sets": sets, "levels": levels}
        self.profile.update(*KEPT_OPEN, lambda old: old or value)
        return value

    def _passed_as_released(self, level: ReleasedLevel) -> bool:
        heir = self.level_index.heirs.get(level.label) if level.digest in self.records else None
        return bool(heir and self.passed(heir))

    def _is_kept_open(self, levelset: Levelset, path: Path) -> bool:
        labels = self.kept_open["levels"]
        origin = self.level_index.origin(path) if labels and levelset.earns_points else None
        return bool(origin and origin.label in labels)

    def heir_of(self, retired: Path) -> LevelRef | None:
        """The level that has taken the place of one in the Attic."""
        return self.place_of(f"{retired.parent.name.removeprefix(ATTIC)}/{retired.stem}")

    def place_of(self, label: str) -> LevelRef | None:
        """Where the level is that stands for a released one."""
        path = self.level_index.heirs.get(label)
        sets = (each for each in self.level_index.scoring if path and each.folder == path.parent)
        return next((LevelRef(each, each.paths.index(path)) for each in sets if path), None)

    def _attic_locks(self, attic: Levelset, others: Sequence[Levelset]) -> list[str]:
        """A retired level is open when its replacement is, so the Attic gives nothing away."""
        locks_in = cache(lambda levelset: self.level_locks(levelset, others))
        begun = self.profile.all(POSITIONS)

        def is_open(path: Path) -> bool:
            heir = self.heir_of(path)
            return not (heir and locks_in(heir.levelset)[heir.index]) or self._digest(path) in begun

        return ["" if is_open(path) else "Opens with the level that took its place." for path in attic.paths]

    def set_lock(self, levelset: Levelset, others: Sequence[Levelset]) -> str:
        """What it takes to open the set, or nothing if it is open."""
        if levelset.earns_points and levelset.folder.name in self.kept_open["sets"]:
            return ""
        if levelset.earns_points and levelset.unlock == "tipple" and self.points < POINTS_FOR_TIPPLE:
            return f"Opens at {POINTS_FOR_TIPPLE} Star Points. You have {self.points}."
        needed = levelset.prerequisite(others)
        if needed and not all(map(self.passed, needed.paths)):
            return f"Opens when you have finished {needed.name}."
        return ""

    def price(self, levelset: Levelset) -> int:
        """The Star Points that open the set's first level."""
        if LevelRef(levelset, 0) in self.bonus_levels:
            return POINTS_PER_BONUS * (self.bonus_levels.index(LevelRef(levelset, 0)) + 1)
        return POINTS_FOR_TIPPLE if levelset.earns_points and levelset.unlock == "tipple" else 0

    def entry_lock(self, levelset: Levelset, others: Sequence[Levelset]) -> str:
        """What it takes to open any level of the set. One that was passed before stays open."""
        if levelset.is_attic:
            is_shut = all(self._attic_locks(levelset, others))
            return "Opens with the levels that took the place of these." * is_shut
        lock = self.set_lock(levelset, others)
        if not lock and self.points < (price := self.price(levelset)):
            lock = f"Opens at {price} Star Points. You have {self.points}."
        played = (self._played(path) or self._is_kept_open(levelset, path) for path in levelset.paths)
        return lock if lock and not any(played) else ""

    def level_locks(self, levelset: Levelset, others: Sequence[Levelset]) -> list[str]:
        """For each level, what it takes to open it, or nothing if it is open."""
        if levelset.is_attic:
            return self._attic_locks(levelset, others)
        whole = self.set_lock(levelset, others)
        locks, unsolved = [], 0
        for index, path in enumerate(levelset.paths):
            passed, ref = self.passed(path), LevelRef(levelset, index)
            if passed:
                lock = ""
            elif levelset.unlock == "bonus" and ref in self.bonus_levels:
                needed = POINTS_PER_BONUS * (self.bonus_levels.index(ref) + 1)
                lock = f"Opens at {needed} Star Points. You have {self.points}." * (self.points < needed)
            elif unsolved >= levelset.unsolved_allowed:
                more = unsolved - levelset.unsolved_allowed + 1
                lock = f"Opens when you have solved {more} more of the levels before it."
            else:
                lock = ""
            locks.append("" if passed or self._is_kept_open(levelset, path) else whole or lock)
            unsolved += not passed
        return locks

    def note_playing(self, place: LevelRef, board: Path) -> None:
        """For Continue. `board` is the level at `place`, or the retired one that it replaces."""
        _ = self.kept_open
        levelset = place.levelset
        where = {"levelset": levelset.name, "folder": levelset.folder_name, "file": place.path.name}
        self.profile.put(*LATEST, where | {"shipped": levelset.shipped, "digest": self._digest(board)})

    def record_win(self, path: Path, actions: str, score: Score, *, hinted: bool, watched: bool) -> WinResult:
        """Store a win at once. `watched` means that the stored solution did the work."""
        digest, optimum, before = self._digest(path), self.optimum(path), self.points
        _ = self.kept_open
        entry = {"actions": actions, "hinted": hinted}
        # Noted with the win, so that finding a claim false takes away no star that was already earned.
        if (proved := self.level_index.proved_optimum(path)) and optimum and proved < optimum:
            optimum = proved
            entry |= {"beaten": True} if proved < score else {}

        def improved(record: Value | None, entry: Value = entry) -> Value:
            record = record or {}
            if watched:
                return record | {"watched": True}
            entries = [*record.get("solutions", ()), entry]
            ranked = [each for _, each in self._replaying(path, {"solutions": entries})]
            best = ranked[:1] + [each for each in ranked if not _capped(each)][:1]
            # What does not replay today may replay again, so it is never dropped.
            kept = [each for each in entries if each in best or each not in ranked]
            return record | {"solutions": [each for at, each in enumerate(kept) if each not in kept[:at]]}

        self.profile.update(RECORDS, digest, improved)
        if not watched and (optimum is None or score < optimum):
            self.profiles.shared.update(OPTIMA, digest, lambda old: improved(old, entry | {"hinted": False}))
        self.profile.delete(POSITIONS, digest)
        after = PlayerProgress(self.level_index, self.profiles, self.profile).points
        bought = self.bonus_levels[before // POINTS_PER_BONUS : after // POINTS_PER_BONUS]
        # The first release sold them in another order, so the player may have this one already.
        unlocked = [
            each
            for each in bought
            if not (self._played(each.path) or self._is_kept_open(each.levelset, each.path))
        ]
        star = Star.NONE if watched else _star(score, optimum, hinted)
        tipple = before < POINTS_FOR_TIPPLE <= after
        return WinResult(score, optimum, star, hinted, watched, unlocked[0] if unlocked else None, tipple)


def _capped(entry: Value) -> bool:
    """Whether a win earns Silver at most: it was hinted, or the solver knew a better one than was stored."""
    return bool(entry["hinted"] or entry.get("beaten"))


def refile_records(profiles: Profiles, level: Level, catalogue: Catalogue) -> None:
    """Move what earlier releases filed under other keys to the digest of a level with mods."""
    old_keys = [
        released_level_digest(level, each) for each in released_texts(profiles.shared, catalogue.mods)
    ]
    old_keys.append(typed_level_digest(level, catalogue))
    digest = level_digest(level, catalogue)
    for owner in (*profiles.all(), profiles.shared):
        refile(owner, (RECORDS, POSITIONS, OPTIMA), old_keys, digest, _merged)


def _merged(category: str, present: Value | None, old: Value) -> Value:
    if present is None or category == POSITIONS:
        return present or old
    return old | present | {"solutions": [*old.get("solutions", ()), *present.get("solutions", ())]}


def _star(score: Score, optimum: Score | None, hinted: bool) -> Star:
    return Star.GOLD if not hinted and (optimum is None or score <= optimum) else Star.SILVER
