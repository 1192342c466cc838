"""Hints for any game: what a search finds about the player's position, and the worker that is asked."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from components.core.common import Outcome
from game.kit.search import SearchReport
from game.kit.solving import Progress
from game.storage.workers import Job, Worker
from systems.core.session import Session

Line = tuple[Any, ...]


class Verdict(Enum):
    """The finding of a hint about a position."""

    WINNABLE = auto()
    DEAD_END = auto()
    ASTRAY = auto()  # neither a win nor a proof was found, but an earlier position can be won
    UNSOLVABLE = auto()
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class HintFinding:
    """The answer to one request for a hint.

    `solution` wins from the position `undo` Actions back. It is `exact` if proved the shortest.

    At a dead end, `exact` says instead that no fewer undos will do.
    """

    verdict: Verdict
    solution: Line = ()
    undo: int = 0
    exact: bool = True
    reason: str = ""
    shortest: bool = True  # at a dead end: whether `solution` is proved the shortest


H = TypeVar("H", bound=HintFinding)


class HintSource(Generic[H]):
    """The hints for one level. `ask`, and then `poll` every frame until it gives one; neither waits.

    In the worker, `find` is given a history, and after how many of its Actions it is known to be winnable.
    `by_position` has the hints that need no search, by `Session.changes`, with the level's start first.
    """

    def __init__(
        self, kind: type[H], find: Callable[..., H], by_position: Mapping[Hashable, H], worker: Worker | None
    ) -> None:
        self._kind, self._find = kind, find
        self._worker = worker or Worker()
        self._owns_worker = worker is None
        self._by_position = by_position
        self._by_history: dict[Line, H] = {}
        if self._by_position:
            self._remember((), next(iter(self._by_position.values())))
        self._asked: Line = ()
        self._job: Job | None = None
        self._hint: H | None = None

    @property
    def searching(self) -> bool:
        return self._job is not None

    @property
    def progress(self) -> Progress:
        return (self._job and self._job.progress) or Progress()

    def ask(self, session: Session[Any]) -> H | None:
        """Begin on the session's position, as it will be once it rests.

        Gives the hint if it is known already.
        """
        self.cancel()
        self._asked = history = session.history
        at_rest = not session.resolving and session.outcome is Outcome.PLAYING
        self._hint = self._by_history.get(history)
        if self._hint is None and at_rest and self._by_position:
            self._hint = self._by_position.get(session.changes())
        if self._hint is None:
            known = (done for done, hint in self._by_history.items() if hint.verdict is Verdict.WINNABLE)
            winnable = max((len(done) for done in known if done == history[: len(done)]), default=-1)
            self._job = self._worker.submit(self._find, history, winnable)
        return self._hint

    def poll(self) -> H | None:
        """The hint that was last asked for, once it is ready."""
        if self._job and self._job.done:
            job, self._job = self._job, None
            if job.error:
                self._hint = self._kind(Verdict.UNKNOWN, reason=f"The search failed: {job.cause}")
            else:
                self._hint = job.result
                self._remember(self._asked, job.result)
        return self._hint

    def cancel(self) -> None:
        """Forget the question, as when the position changes."""
        if self._job:
            self._job.cancel()
        self._job = self._hint = None

    def close(self) -> None:
        self.cancel()
        if self._owns_worker:
            self._worker.close()

    def _remember(self, history: Line, hint: H) -> None:
        """A player who follows a hint gets the next one at once."""
        if hint.verdict is Verdict.WINNABLE:
            for done in range(len(hint.solution) + 1):
                rest = self._kind(Verdict.WINNABLE, hint.solution[done:], exact=hint.exact)
                self._by_history.setdefault(history + hint.solution[:done], rest)
        elif hint.verdict is not Verdict.UNKNOWN:
            self._by_history[history] = hint
            if hint.solution:
                self._remember(
                    history[: -hint.undo], self._kind(Verdict.WINNABLE, hint.solution, exact=hint.shortest)
                )


def judge_history(
    kind: type[H],
    taken: int,
    winnable: int,
    search: Callable[[int], SearchReport[Any]],
    unknown: Callable[[SearchReport[Any]], str],
    steps_back: bool = False,
) -> H:
    """Judge the position after `taken` Actions. `search(n)` searches the one after the first n of them.

    That after `winnable` Actions is known to be winnable. If the present one is beyond the search, the hint
    has the words of `unknown` or, with `steps_back`, the way back to a position that is not.
    """
    present = search(taken)
    if present.solution is not None:
        return kind(Verdict.WINNABLE, present.solution, exact=present.at_least >= len(present.solution))
    dead = present.status == "unsolvable"
    if not (dead or steps_back):
        return kind(Verdict.UNKNOWN, reason=unknown(present))
    hint, failed, proved = kind(Verdict.DEAD_END if dead else Verdict.ASTRAY), taken, dead
    # Before a winnable position all are winnable, so the last one can be found by bisection.
    while failed - winnable > 1:
        trial = (winnable + failed + 1) // 2
        found = search(trial)
        if found.solution is None:
            failed, proved = trial, found.status == "unsolvable"
        else:
            winnable = trial
            hint = replace(hint, solution=found.solution, shortest=found.at_least >= len(found.solution))
    if failed == 0 and proved:
        return kind(Verdict.UNSOLVABLE)
    if winnable < 0 and not dead:
        return kind(Verdict.UNKNOWN, reason=unknown(present))
    return replace(hint, undo=taken - max(winnable, 0), exact=proved)
