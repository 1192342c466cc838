"""The installed levelsets, and the few facts about each level that menus need, cached on disk."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

import components
import systems
from components.chromentum.actions import format_actions, parse_actions
from components.chromentum.chromate import GOLD, Controllable
from components.chromentum.circle import Circle
from components.chromentum.level import Cell, Level
from components.core.catalogue import Catalogue
from components.core.faults import Fault
from game.chromentum.files.level import read_level
from game.chromentum.files.level_digest import level_digest
from game.chromentum.progress.released import ReleasedCampaign, ReleasedLevel
from game.chromentum.replay import require_goal, score_of
from game.kit.replay import Score
from game.kit.service import Service
from game.storage.atomic import read_limited, write_atomically
from game.storage.levelset import LABORATORY, Levelset, find_levelsets
from game.storage.paths import SHIPPED_LEVELS, SHIPPED_MODS, cache_folder
from game.storage.priority import Priority
from game.storage.proofs import known_optimum
from game.storage.workers import Job, Worker
from game.storage.yaml_document import MAX_BYTES

WORTH_A_WORKER = 100  # levels that are not in the cache


class LevelSummary(NamedTuple):
    """What menus need to know of a level. A level that cannot be opened has a `fault` and no digest."""

    digest: str
    name: str
    solution: str | None = None
    theme: str | None = None
    plan: str = ""  # a word for each row, of _ (Empty), # (Wall), ~ (Slide), G, S, g, s (Circles) and .
    fault: str = ""
    unfinished: bool = False  # it has no Circle yet
    modded: bool = False
    replaces: str = ""


class IndexCache(NamedTuple):
    """The index as it is stored on disk. It is valid while `stamp` matches the code."""

    stamp: str
    summary: dict[str, LevelSummary]  # by the hash of a file's name and bytes
    scores: dict[str, Score | None]  # by a level's digest and a solution


def plan_of(level: Level, catalogue: Catalogue) -> str:
    def mark(cell: Cell) -> str:
        if cell.chromate:
            return "G" if catalogue.pieces[cell.chromate.piece].has(Controllable) else "S"
        pieces = (catalogue.pieces[each.piece] for each in cell.placements)
        if circle := next(filter(None, (piece.get(Circle) for piece in pieces)), None):
            return "g" if circle.colour == GOLD else "s"
        return {"none": "_", "wall": "#", "slide": "~"}.get(catalogue.pieces[cell.tile.piece].look.shape, ".")

    return " ".join("".join(map(mark, row)) for row in level.rows)


def stamp_of(*folders: Path) -> str:
    """Changes when any file in the folders does, so that a cache does not outlive the code that filled it."""
    files = sorted(path for folder in folders for path in folder.rglob("*.*") if path.suffix != ".pyc")
    marks = [(path.name, (status := path.lstat()).st_size, status.st_mtime_ns) for path in files]
    return hashlib.sha256(repr(marks).encode()).hexdigest()[:16]


@cache
def _rules_stamp() -> str:
    rules = Path(systems.__file__).parent
    return stamp_of(
        Path(components.__file__).parent, rules / "core", rules / "chromentum", Path(__file__).parent
    )


@cache
def _shipped_mods_stamp() -> str:
    return stamp_of(SHIPPED_MODS, Path(__file__).parents[2] / "mods", Path(__file__).parents[1] / "words")


class LevelIndex(Service):
    """The summaries and scores of the installed levels.

    Nothing is read until it is asked for, so start-up does not grow with what is installed.
    """

    def __init__(self) -> None:
        self._file = cache_folder() / "levels.json"
        self._known: dict[Path, LevelSummary] = {}
        self.refiled: set[tuple[Path, str]] = set()  # modded levels, with their digests
        self._unwritten = False
        self._worker: Worker | None = None
        self._job: Job | None = None

    @cached_property
    def shipped(self) -> list[Levelset]:
        """The sets of the map and of the Attic."""
        return [each for each in find_levelsets(user=False)[0] if each.is_island or each.is_attic]

    @cached_property
    def scoring(self) -> list[Levelset]:
        """The sets that earn Star Points."""
        return [levelset for levelset in self.shipped if levelset.earns_points]

    @cached_property
    def _scoring_folders(self) -> set[Path]:
        return {levelset.folder for levelset in self.scoring}

    @cached_property
    def released(self) -> ReleasedCampaign:
        return ReleasedCampaign(self.scoring[0].folder.parent if self.scoring else SHIPPED_LEVELS)

    def retired_for(self, path: Path) -> ReleasedLevel | None:
        """The level that this one replaces. A copy in a user's set replaces nothing."""
        if path.parent not in self._scoring_folders:
            return None
        return self.released.by_label.get(self.summary(path).replaces)

    def origin(self, path: Path) -> ReleasedLevel | None:
        """The released level that this one is, or replaces."""
        return self.retired_for(path) or self.released.by_digest.get(self.summary(path).digest)

    @cached_property
    def heirs(self) -> dict[str, Path]:
        """By a released level's label, the level that stands for it today: itself, or its replacement."""
        origins = ((self.origin(path), path) for levelset in self.scoring for path in levelset.paths)
        return {origin.label: path for origin, path in origins if origin}

    @cached_property
    def _cache(self) -> IndexCache:
        with suppress(OSError, ValidationError):
            stored = TypeAdapter(IndexCache).validate_json(self._file.read_bytes())
            if stored.stamp == _rules_stamp():
                return stored
        return IndexCache(_rules_stamp(), {}, {})

    def forget(self, path: Path | None = None) -> None:
        """Look again at one level, or at all of the user's: the editor or the user may have changed them."""
        shipped = {levelset.folder for levelset in self.shipped}
        for known in [path] if path else [known for known in self._known if known.parent not in shipped]:
            self._known.pop(known, None)

    def on_files_changed(self) -> None:
        self.forget()

    def summary(self, path: Path) -> LevelSummary:
        if path not in self._known:
            try:
                self._known[path] = self._summarise(path)
            except Fault as fault:
                self._known[path] = LevelSummary("", path.stem, fault=str(fault))
        return self._known[path]

    def _summarise(self, path: Path) -> LevelSummary:
        # A level without a name takes its file's.
        content = os.fsencode(path.name) + read_limited(path, MAX_BYTES)
        # The Laboratory's mods are the shipped ones, whatever the user has installed.
        in_laboratory = path.parent.parent == SHIPPED_LEVELS and path.parent.name.startswith(LABORATORY)
        content += _shipped_mods_stamp().encode() if in_laboratory else b""
        key = hashlib.sha256(content).hexdigest()[:32]
        summary = self._cache.summary.get(key)
        if summary is None:
            level, catalogue = read_level(path)
            solution = None if level.solution is None else format_actions(level.solution)
            summary = LevelSummary(
                level_digest(level, catalogue), level.name, solution, level.theme, plan_of(level, catalogue)
            )._replace(replaces=level.replaces)
            try:
                require_goal(level, catalogue)
            except Fault:
                summary = summary._replace(unfinished=True)
            # A mod can change while the level's file does not.
            if catalogue.mods and not in_laboratory:
                summary = summary._replace(modded=True)
            else:
                self._cache.summary[key], self._unwritten = summary, True
        return summary

    def optimum(self, path: Path) -> Score | None:
        solution = self.summary(path).solution
        return None if solution is None else self.score(path, solution)

    def proved_optimum(self, path: Path) -> Score | None:
        """The score that the solver found when it tested the stored solution, if it has."""
        summary = self.summary(path)
        known = None if summary.solution is None else known_optimum(summary.digest, summary.solution)
        return None if known is None else self.score(path, known)

    def score(self, path: Path, solution: str) -> Score | None:
        """Under today's rules, or None if the solution does not win."""
        digest = self.summary(path).digest
        key, scores = f"{digest} {solution}", self._cache.scores
        if key not in scores:
            try:
                level, catalogue = read_level(path)
                actions = parse_actions(solution)
            except Fault:
                return None
            if level_digest(level, catalogue) != digest:
                del self._known[path]
                return None
            scores[key], self._unwritten = score_of(level, catalogue, actions), True
        return scores[key]

    def index_in_background(self, priority: Priority = Priority.BELOW_NORMAL) -> None:
        """Have a worker read the shipped levels, so that a first win need not read them all at once."""
        shipped = [path for levelset in self.shipped for path in levelset.paths]
        if self._job is None and len(self._cache.summary) < len(shipped) - WORTH_A_WORKER:
            self._worker = Worker(priority)
            self._job = self._worker.submit(_index_levels, shipped)

    @property
    def indexing(self) -> bool:
        return self._job is not None

    def update(self, seconds: float = 0) -> bool:
        """True when the worker has just finished."""
        finished = self._job is not None and self._job.done
        if self._job and self._worker and finished:
            indexed, self._job = self._job.result, None
            self._worker.close()
            if indexed:
                self._cache.summary.update(indexed.summary)
                self._cache.scores.update(indexed.scores)
                self._unwritten = True  # The worker has saved its own, so no frame need wait for the disk.
        return finished

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self.save()

    def save(self) -> None:
        if self._unwritten:
            self._unwritten = False
            with suppress(Fault):  # It is only a cache.
                write_atomically(self._file, json.dumps(self._cache))


def _index_levels(paths: list[Path], progress: Callable[[], None]) -> IndexCache:
    level_index = LevelIndex()
    for path in paths:
        level_index.optimum(path)
        progress()
    level_index.save()
    return level_index._cache
