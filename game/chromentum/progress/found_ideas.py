"""The ideas that a player has found, each with the win that first showed it.

The detectors are imported late, so that the main menu can count the finds without them.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from components.chromentum.actions import Action, parse_actions
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.faults import Fault
from game.chromentum.files.level import LoadedLevel, format_level, parse_level, read_level
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import RECORDS
from game.kit.service import Service
from game.storage.levelset import ATTIC, Levelset
from game.storage.paths import SHIPPED_LEVELS
from game.storage.profile_store import Value
from game.storage.profiles import Profile
from game.storage.workers import Job, Worker

FOUND = "ideas"  # the category, keyed by an idea's name
SEARCHED = "ideas-searched", "records"  # notes that the wins from before the notebook have been read


class Find(NamedTuple):
    """Where an idea was found. `level` is the level's file with the player's solution, so that it lasts."""

    title: str
    place: str
    level: str
    near: str  # where its mods were found, if it has any

    def loaded(self) -> LoadedLevel | None:
        """None if its mods have gone."""
        with suppress(Fault):
            return parse_level(self.level, near=Path(self.near) if self.near else None)
        return None


def found_ideas(profile: Profile) -> dict[str, Find]:
    return {
        name: Find(*(str(value.get(field, "")) for field in Find._fields))
        for name, value in profile.all(FOUND).items()
    }


def is_machine(path: Path | None) -> bool:
    """A Bonus level runs by itself, so what it shows is not the player's idea."""
    shipped = path is not None and path.parent.parent == SHIPPED_LEVELS
    return bool(shipped and path and path.parent.name.removeprefix(ATTIC).startswith("bonus"))


def finds_in(
    level: Level, catalogue: Catalogue, actions: Sequence[Action], place: str, path: Path | None
) -> dict[str, Find]:
    """What one win shows, deepest first."""
    from game.chromentum.ideas.catalogue import ideas_in

    if is_machine(path) or not (names := ideas_in(level, catalogue, actions)):
        return {}
    kept = ("actions", "selected", "theme", "camera", "mods", "glyphs", "variables", "carried")
    bare = Level(level.rows, solution=tuple(actions), **{name: getattr(level, name) for name in kept})
    near = str(path) if path and catalogue.mods else ""
    return dict.fromkeys(names, Find(level.name or "Untitled", place, format_level(bare, catalogue), near))


def keep_finds(profile: Profile, finds: dict[str, Find]) -> tuple[str, ...]:
    """The names of those that are new."""
    known = profile.all(FOUND)
    new = {name: find._asdict() for name, find in finds.items() if name not in known}
    if new:
        profile.store.put({(profile.id, FOUND, name): value for name, value in new.items()})
    return tuple(new)


def _finds_in_records(
    levels: Iterable[tuple[Path, str]], records: dict[str, Value], progress: Callable[[None], object]
) -> dict[str, Find]:
    """Runs in the worker. The earliest level that shows an idea is where it was found."""
    index, finds = LevelIndex(), dict[str, Find]()
    for path, place in levels:
        progress(None)
        for entry in records.get(index.summary(path).digest, {}).get("solutions", ()):
            if index.score(path, entry["actions"]):
                with suppress(Fault):
                    finds = finds_in(*read_level(path), parse_actions(entry["actions"]), place, path) | finds
    return finds


class IdeaSearch(Service):
    """The search, made once for each player, of the wins that were stored before there was a notebook."""

    def __init__(self) -> None:
        self._worker = Worker()
        self._running: tuple[Profile, Job] | None = None

    @property
    def busy(self) -> bool:
        return self._running is not None

    def catch_up(self, profile: Profile, installed: Sequence[Levelset]) -> None:
        if (self._running and self._running[0].id == profile.id) or profile.get(*SEARCHED):
            return
        if records := profile.all(RECORDS):
            levels = [(path, each.name) for each in installed for path in each.paths]
            self._running = profile, self._worker.submit(_finds_in_records, levels, records)
        else:
            profile.put(*SEARCHED, {"done": True})

    def update(self, seconds: float) -> bool:
        if not (self._running and self._running[1].done):
            return False
        (profile, job), self._running = self._running, None
        self._worker.close()
        # A player who was deleted meanwhile has no records left.
        if not job.error and profile.all(RECORDS):
            keep_finds(profile, job.result)
            profile.put(*SEARCHED, {"done": True})
        return True

    def close(self) -> None:
        self._worker.close()
