"""Lines of play that a load has replaced, kept so that the player can go back to them."""

from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from components.core.catalogue import Catalogue
from components.core.faults import Fault
from components.elarel.level import Map
from components.elarel.moves import MapMove, format_moves, parse_moves
from game.elarel.files.map_files import map_digest
from game.elarel.files.saves import MapRun, SavedState, from_saved, to_saved
from game.kit.positions import Attempt


@dataclass(frozen=True)
class SavedRun:
    """A game without its world, so any number can be kept."""

    level: Map
    catalogue: Catalogue
    path: Path | None
    origin: SavedState | None
    played: tuple[MapMove, ...]
    undone: tuple[MapMove, ...]

    @classmethod
    def of(cls, game: MapRun) -> "SavedRun":
        session = game.session
        return cls(game.level, game.catalogue, game.path, game.origin, session.history, session.undone)

    @classmethod
    def taken_from(cls, game: MapRun) -> "SavedRun":
        """The run is closed."""
        with closing(game):
            return cls.of(game)

    @classmethod
    def at(cls, attempt: Attempt[MapMove], like: MapRun) -> "SavedRun":
        """An attempt at the level that `like` plays."""
        return cls(like.level, like.catalogue, like.path, attempt.start, attempt.actions, attempt.undone)

    @property
    def attempt(self) -> Attempt[MapMove]:
        return Attempt(self.played, self.undone, start=self.origin)

    @classmethod
    def from_stored(cls, stored: Any, like: MapRun) -> "SavedRun":
        """A line of the level that `like` plays."""
        if not isinstance(stored, dict):
            raise Fault("is a damaged line of play")
        played, undone = (
            parse_moves(str(stored.get(key, "")), like.catalogue) for key in ("played", "undone")
        )
        origin = None
        if "origin" in stored:
            with closing(from_saved(stored["origin"], catalogue=like.catalogue)) as start:
                origin, played = start.origin, start.session.history + played
        return cls(like.level, like.catalogue, like.path, origin, played, undone)

    @cached_property
    def stored(self) -> dict[str, Any]:
        """Just the moves, since a line is filed under its level."""
        stored: dict[str, Any] = {"played": format_moves(self.played), "undone": format_moves(self.undone)}
        if self.origin:
            with closing(MapRun(self.level, self.catalogue, self.path, self.origin)) as start:
                stored["origin"] = to_saved(start)
        return stored

    @cached_property
    def key(self) -> str:
        return map_digest(self.level, self.catalogue)

    @property
    def whole(self) -> tuple[MapMove, ...]:
        return self.played + self.undone

    def starts_like(self, other: "SavedRun") -> bool:
        return self.key == other.key and self.origin == other.origin

    def leads_to(self, other: "SavedRun") -> bool:
        """Whether the other line makes all of this one's moves, and perhaps more."""
        return other.whole[: len(self.whole)] == self.whole and self.starts_like(other)

    def covers(self, other: "SavedRun") -> bool:
        """Whether it is at the same position, with at least the other's Redo."""
        return self.played == other.played and other.leads_to(self)


def with_redo(loaded: SavedRun, before: SavedRun) -> SavedRun:
    """If the loaded position lies on the line that was being played, Redo has the rest of that line."""
    return replace(loaded, undone=before.whole[len(loaded.played) :]) if loaded.leads_to(before) else loaded


class ReplacedRuns:
    """The runs to go back to, newest last. None is dropped for another, so each comes round in turn."""

    def __init__(self) -> None:
        self.lines: list[SavedRun] = []

    def of_level(self, key: str) -> list[SavedRun]:
        return [line for line in self.lines if line.key == key]

    def drop(self, now: SavedRun) -> None:
        self.lines = [line for line in self.lines if not now.covers(line)]

    def keep(self, line: SavedRun, now: SavedRun, oldest: bool = False) -> bool:
        """False if nothing would be lost: the line has no play, or is the one that is `now` in play."""

        if not (line.whole or line.origin) or now.covers(line):
            return False
        others = [each for each in self.lines if not line.covers(each)]
        self.lines = [line, *others] if oldest else [*others, line]
        return True
