"""Solving the level that is being edited, in a worker process, so that no frame waits."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from components.core.catalogue import Catalogue
from game.kit.definition import GameDefinition
from game.kit.edited_level import EditedLevel
from game.kit.search import SearchLimits, SearchReport, search
from game.storage.workers import Job, Worker

LIMITS = SearchLimits(states=200_000)


class LevelSolver(ABC):
    """A worker that follows a document. What it knows is always about the present level.

    A subclass calls `_follow` before it answers anything, so that an edit is never missed.
    """

    def __init__(self, document: EditedLevel[Any]) -> None:
        self.document = document
        self._worker = Worker()
        self._job: Job | None = None
        self._level: Any = None

    @property
    def busy(self) -> bool:
        self._follow()
        return self._job is not None

    def update(self, seconds: float) -> None:
        """Call this every frame."""
        self._follow()
        if (job := self._job) is None:
            return
        if done := job.done:
            self._job = None
        if done and job.error:
            self._on_failure(job.cause)
        elif (report := job.result if done else job.progress) is not None:
            self._on_report(report, done)

    def close(self) -> None:
        self._worker.close()

    def _follow(self) -> None:
        before, self._level = self._level, self.document.level
        if self._level is not before:
            self._on_edit(before)

    def _submit(self, function: Callable[..., Any], *arguments: Any) -> None:
        self._job = self._worker.submit(function, *arguments)

    def _cancel(self) -> None:
        self._worker.cancel()
        self._job = None

    @abstractmethod
    def _on_edit(self, before: Any) -> None:
        """Drop what does not hold for the present level. `before` is None the first time."""

    @abstractmethod
    def _on_report(self, report: Any, done: bool) -> None: ...

    @abstractmethod
    def _on_failure(self, cause: str) -> None: ...


def search_level(
    game: GameDefinition[Any, Any],
    level: Any,
    catalogue: Catalogue,
    limits: SearchLimits,
    progress: Callable[[SearchReport[Any]], object],
) -> SearchReport[Any]:
    return search(game.rules(level, catalogue), limits, progress=progress)


class SharedSearch(LevelSolver):
    """The default solver: the search through a game's own systems, run on request.

    `found(solution, proved)` is told of a solution. `length_text` puts a number of Actions into words.
    """

    def __init__(
        self,
        document: EditedLevel[Any],
        game: GameDefinition[Any, Any],
        found: Callable[[tuple[Any, ...], bool], object],
        length_text: Callable[[int], str],
        limits: SearchLimits = LIMITS,
    ) -> None:
        super().__init__(document)
        self._game, self._found, self._length_text, self.limits = game, found, length_text, limits
        self._news = ""

    @property
    def news(self) -> str:
        """How far the search has got, or why it found nothing."""
        self._follow()
        return self._news

    def start(self) -> None:
        self._follow()
        self._submit(search_level, self._game, *self.document.playable(), self.limits)
        self._news = "Searching…"

    def stop(self) -> None:
        self._cancel()
        self._news = ""

    def _on_edit(self, before: Any) -> None:
        self.stop()

    def _on_report(self, report: SearchReport[Any], done: bool) -> None:
        least = self._length_text(report.at_least)
        if not done:
            self._news = f"Searching: at least {least}, {report.states:,} positions…"
        elif report.solution is not None:
            self._news = ""
            # Even at a limit it has the fewest Actions, and no Work is less than none.
            self._found(report.solution, report.status == "optimal" or not report.work)
        elif report.status == "unsolvable":
            self._news = f"It cannot be won: all {report.states:,} positions were tried."
        else:
            self._news = f"Too large to search. No solution is shorter than {least}."

    def _on_failure(self, cause: str) -> None:
        self._news = f"The search failed: {cause}"
