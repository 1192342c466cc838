"""Players, and the categories in which each game keeps what a player has done."""

import secrets
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from components.core.faults import Fault
from game.storage.paths import data_folder
from game.storage.profile_store import Change, ProfileStore, Value

LONGEST_NAME = 32
EVERYONE = ""  # the owner of what belongs to no one player
PLAYERS = "players"


@dataclass(frozen=True)
class Profile:
    """One player's stored values, by category and key.

    Values are dicts that JSON can hold. Each change is on disk when its method returns.
    """

    store: ProfileStore
    id: str
    name: str

    def all(self, category: str) -> dict[str, Value]:
        return {key: value for (_, _, key), value in self.store.read(self.id, category).items()}

    def get(self, category: str, key: str) -> Value | None:
        return self.all(category).get(key)

    def put(self, category: str, key: str, value: Value) -> None:
        self.store.put({(self.id, category, key): value})

    def update(self, category: str, key: str, change: Change) -> None:
        """For records: atomic between copies of the game, and backed up at once. `change` may run twice."""
        self.store.update((self.id, category, key), change)

    def delete(self, category: str, key: str) -> None:
        self.store.put({(self.id, category, key): None})


class Profiles:
    """All the players of this installation, and the profile that they share."""

    def __init__(self, tell: Callable[[str], None], path: Path | None = None) -> None:
        self.store = ProfileStore(path or data_folder() / "profiles.sqlite", tell)
        self.shared = Profile(self.store, EVERYONE, "")

    def all(self) -> list[Profile]:
        players = [Profile(self.store, key, value["name"]) for key, value in self.shared.all(PLAYERS).items()]
        return sorted(players, key=lambda player: player.name.casefold())

    def create(self, name: str) -> Profile:
        return self.rename(Profile(self.store, secrets.token_hex(8), ""), name)

    def rename(self, profile: Profile, name: str) -> Profile:
        name = " ".join(unicodedata.normalize("NFC", name).split())
        if not any(unicodedata.category(character)[0] not in "CZM" for character in name):
            raise Fault("Type a name first.")
        if len(name) > LONGEST_NAME:
            raise Fault(f"A name has at most {LONGEST_NAME} characters.")
        if any(other.name.casefold() == name.casefold() and other.id != profile.id for other in self.all()):
            raise Fault(f"There is already a player called {name}.")
        self.shared.update(PLAYERS, profile.id, lambda _: {"name": name})
        return Profile(self.store, profile.id, name)

    def delete(self, profile: Profile) -> None:
        self.store.put(dict.fromkeys([*self.store.read(profile.id), (EVERYONE, PLAYERS, profile.id)]))
        self.store.flush()
