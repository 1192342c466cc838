"""The undo system: one snapshot for each Action, holding only what that Action touched."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from components.core.common import Outcome
from systems.core.world import Journal, World

A = TypeVar("A")


@dataclass(slots=True)
class Snapshot(Generic[A]):
    """One Action, with what is needed to take it back."""

    action: A
    tallies: Counter[str]
    digest: int
    work: int = 0
    journal: Journal = field(default_factory=dict)


class UndoSnapshots(Generic[A]):
    """The undo stack of one world.

    The newest snapshot's journal stays open, so whatever happens until the next Action belongs to it.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self.taken: list[Snapshot[A]] = []

    def take(self, action: A) -> Snapshot[A]:
        self.taken.append(Snapshot(action, self._world.tallies.copy(), self._world.digest))
        self._world.journal = self.taken[-1].journal
        return self.taken[-1]

    def newest_changed_something(self) -> bool:
        return self._world.digest != self.taken[-1].digest

    def changes(self) -> Hashable:
        """How the world differs from before the first Action. Like pieces are interchangeable."""
        first: Journal = {}
        for snapshot in reversed(self.taken):
            first |= snapshot.journal
        counts = Counter((now[0].parts, now[1]) for now in map(self._world.placing, first) if now)
        counts.subtract((then[0].parts, then[1]) for then in first.values() if then)
        return frozenset(item for item in counts.items() if item[1])

    def restore(self, keep_tallies: bool = False) -> A:
        """Return the world to just before the newest Action, and return that Action."""
        world, snapshot = self._world, self.taken.pop()
        world.roll_back(snapshot.journal)
        world.journal = self.taken[-1].journal if self.taken else None
        world.outcome, world.resolving = Outcome.PLAYING, False
        if not keep_tallies:
            world.tallies = snapshot.tallies
        return snapshot.action
