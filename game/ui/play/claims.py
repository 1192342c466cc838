"""Settles a level's `proved: true` while the level is played."""

from typing import Any, Generic, NamedTuple, TypeVar

from components.core.catalogue import Catalogue
from game.kit.definition import GameDefinition
from game.storage.workers import Job, Worker

A = TypeVar("A")


class SettledClaim(NamedTuple):
    """The best solution that is known, and whether it is proved optimal."""

    solution: tuple[Any, ...]
    proved: bool


class ClaimCheck(Generic[A]):
    """The search, in a worker, that confirms or beats a claimed solution. It starts with the first `poll`."""

    def __init__(self, game: GameDefinition[Any, A], level: Any, catalogue: Catalogue) -> None:
        self._game, self._level, self._catalogue = game, level, catalogue
        self._worker = Worker()
        self._job: Job | None = None
        self.over = not level.claimed

    def poll(self) -> SettledClaim | None:
        """The answer, once. If the search runs out or fails there is none, and the claim stays unproved."""
        if self.over or (self._job and not self._job.done):
            return None
        game, level = self._game, self._level
        known = game.known_optimum(level, self._catalogue)
        if known is None and self._job is None:
            self._job = self._worker.submit(game.settle_claim, level, self._catalogue)
            return None
        self.close()
        if known is not None:
            return SettledClaim(known, True)
        found = self._job.result if self._job else None
        return None if found is None else SettledClaim(found, found == level.solution)

    def close(self) -> None:
        self.over = True
        self._worker.close()
