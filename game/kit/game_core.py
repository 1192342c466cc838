"""The part of a game's definition that every game writes: how its levels are read and played."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

if TYPE_CHECKING:
    from components.core.catalogue import Catalogue
    from game.kit.search import SearchReport
    from systems.core.rule_set import RuleSet
    from systems.core.session import Session

CLAIM_STATES = 200_000  # the most that are searched to settle a file's `proved: true`

A = TypeVar("A")


class AnyLevel(Protocol):
    """A level of any game, as shared code reads it. It is a frozen dataclass."""

    @property
    def name(self) -> str: ...

    @property
    def solution(self) -> Sequence[Any] | None: ...

    @property
    def proved(self) -> bool: ...

    @property
    def claimed(self) -> bool: ...


L = TypeVar("L", bound=AnyLevel)


class GameCore(ABC, Generic[L, A]):
    """A game's levels, of type L, and its Actions, of type A. The commands' defaults need no more."""

    name: str
    title: str

    @abstractmethod
    def recognises(self, path: Path) -> bool:
        """Whether a file of this name, which need not exist, is one of this game's levels."""

    @abstractmethod
    def read(self, path: Path, mods: Sequence[Path] = ()) -> tuple[L, Catalogue]:
        """`mods` are the `--mod` folders."""

    @abstractmethod
    def digest(self, level: L, catalogue: Catalogue) -> str:
        """Names the puzzle itself. Records, positions and proofs are filed under it."""

    @abstractmethod
    def rules(self, level: L, catalogue: Catalogue) -> RuleSet[A]: ...

    @abstractmethod
    def parse_actions(self, text: str) -> tuple[A, ...]:
        """Reads what `format_actions` wrote."""

    def parse_typed_actions(self, text: str, level: L, catalogue: Catalogue) -> tuple[A, ...]:
        """Reads what a user typed for this level, whose mods may have Actions of their own."""
        return self.parse_actions(text)

    def format_actions(self, actions: Iterable[A]) -> str:
        return " ".join(map(str, actions))

    def new_session(self, level: L, catalogue: Catalogue) -> Session[A]:
        from systems.core.session import Session

        return Session(self.rules(level, catalogue))

    def require_playable(self, level: L, catalogue: Catalogue, file: Path | None = None) -> None:
        """Raise a Fault for a level that can be read and edited, but not played."""

    # A file's `proved: true`.

    def known_optimum(self, level: L, catalogue: Catalogue) -> tuple[A, ...] | None:
        """What an earlier search found of the stored solution: that it is optimal, or a better one."""
        from game.storage.proofs import known_optimum

        if level.solution is None:
            return None
        known = known_optimum(self.digest(level, catalogue), self.format_actions(level.solution))
        return None if known is None else self.parse_typed_actions(known, level, catalogue)

    def settle_claim(
        self, level: L, catalogue: Catalogue, progress: Callable[..., object] | None = None
    ) -> tuple[A, ...] | None:
        """The stored solution if it is optimal, a better one if it is not, or None if that is not known."""
        from game.storage.proofs import record_optimum

        if (known := self.known_optimum(level, catalogue)) is not None or level.solution is None:
            return known
        ours, found = self.stored_score(level, catalogue), self.search_for_claim(level, catalogue, progress)
        theirs = None if found.solution is None else (len(found.solution), found.work or 0)
        # Even a search that ran out has ruled out anything better than this.
        bound = theirs if theirs and found.status == "optimal" else (found.at_least, 0)
        unbeaten = ours is not None and ours <= bound
        optimum = tuple(level.solution) if unbeaten else found.solution
        if optimum is not None and (unbeaten or found.status == "optimal"):
            texts = map(self.format_actions, (level.solution, optimum))
            record_optimum(self.digest(level, catalogue), *texts)
            return optimum
        return found.solution if theirs and (ours is None or theirs < ours) else None

    def stored_score(self, level: L, catalogue: Catalogue) -> tuple[int, int] | None:
        """The Actions and the Work of the stored solution. None unless it wins."""
        from game.kit.replay import score_of

        with self.new_session(level, catalogue) as session:
            return score_of(session, level.solution or ())

    def search_for_claim(
        self, level: L, catalogue: Catalogue, progress: Callable[..., object] | None
    ) -> SearchReport[A]:
        """A search for the optimum that ends in reasonable time."""
        from game.kit.search import SearchLimits, search

        return search(self.rules(level, catalogue), SearchLimits(states=CLAIM_STATES), progress=progress)
