"""The store of levels in progress, for every game."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from components.core.faults import Fault
from game.kit.definition import GameDefinition
from game.storage.atomic import read_limited, write_atomically
from game.storage.paths import data_folder
from game.storage.profile_store import Value
from game.storage.profiles import Profile

A = TypeVar("A")

POSITIONS = "positions"  # the usual shelf, keyed by a level's digest
POSITION_FIELDS = ("actions", "undone", "hinted", "watched")
MAX_BYTES = 4 << 20


@dataclass(frozen=True)
class Attempt(Generic[A]):
    """How far a player has got in a level. `undone` is what Redo would play, next first.

    `hinted` says that a hint showed an Action, and `watched` that the solution played. `start` is a game's
    own account of the state that the Actions start from, if that is not the start of the level.
    """

    actions: tuple[A, ...] = ()
    undone: tuple[A, ...] = ()
    work: int = 0
    hinted: bool = False
    watched: bool = False
    start: Any = None


class SavedValue:
    """One value on a shelf of a profile or, with no profile, in a file."""

    def __init__(self, profile: Profile | None, shelf: str, key: str, file: Path | None = None) -> None:
        self.profile, self.shelf, self.key = profile, shelf, key
        self.file = file or data_folder() / "positions" / f"{shelf}-{key}.json"

    def get(self) -> Value | None:
        if self.profile:
            return self.profile.get(self.shelf, self.key)
        with suppress(Fault, ValueError, RecursionError):
            if isinstance(value := json.loads(read_limited(self.file, MAX_BYTES)), dict):
                return value
        return None

    def put(self, value: Value | None) -> None:
        """None deletes it."""
        if self.profile and value is None:
            self.profile.delete(self.shelf, self.key)
        elif self.profile and value is not None:
            self.profile.put(self.shelf, self.key, value)
        elif value is not None:
            write_atomically(self.file, json.dumps(value) + "\n")
        else:
            with suppress(OSError):
                self.file.unlink()


class PositionStore(Generic[A]):
    """The place where one level's position is kept. Other fields of the same record are left alone.

    A game that stores more than its Actions overrides `fields`, `encode` and `decode`.
    """

    fields: tuple[str, ...] = POSITION_FIELDS

    def __init__(
        self, game: GameDefinition[Any, A], profile: Profile | None, key: str, shelf: str = POSITIONS
    ) -> None:
        self.game, self.stored = game, SavedValue(profile, shelf, key)

    def load(self) -> Attempt[A]:
        """A new attempt if none is stored, or what is stored cannot be read."""
        with suppress(Fault):
            if record := self.stored.get():
                return self.decode(record)
        return Attempt()

    def keep(self, attempt: Attempt[A], won: bool = False) -> None:
        """With what Redo has, so that a stray Restart loses nothing. A level that is won is not kept."""
        begun = attempt.actions or attempt.undone or attempt.hinted or attempt.watched or attempt.start
        others = {name: value for name, value in (self.stored.get() or {}).items() if name not in self.fields}
        self.stored.put(others | (self.encode(attempt) if begun and not won else {}) or None)

    def encode(self, attempt: Attempt[A]) -> Value:
        actions, undone = map(self.game.format_actions, (attempt.actions, attempt.undone))
        return dict(zip(POSITION_FIELDS, (actions, undone, attempt.hinted, attempt.watched), strict=True))

    def decode(self, record: Value) -> Attempt[A]:
        actions, undone, hinted, watched = (record.get(name, "") for name in POSITION_FIELDS)
        parse = self.game.parse_actions
        return Attempt(parse(str(actions)), parse(str(undone)), hinted=bool(hinted), watched=bool(watched))
