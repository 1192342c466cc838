"""Keeps the suggestions in step with the level and its locks, without ever holding up a frame."""

from components.chromentum.level import Level
from components.core.geometry import Position
from game.chromentum.editor.analyser import PAUSE, LevelAnalyser
from game.chromentum.editor.level_editor import same_puzzle
from game.chromentum.editor.suggesting.suggestions import Offers, Suggestion
from game.chromentum.solver.results import Status
from game.storage.workers import Job, Worker

# By name, so that only the worker loads the solver.
_SEARCH = "game.chromentum.editor.suggesting.search:suggest"


class Suggester:
    """Suggest for the level that an analyser follows. While `on`, it starts again after each change."""

    def __init__(self, analyser: LevelAnalyser) -> None:
        self._analyser, self._worker = analyser, Worker()
        self.on = False
        self._about: tuple[Level, frozenset[Position]] | None = None
        self._forget()

    def _forget(self) -> None:
        self._worker.cancel()
        self._job: Job | None = None
        self._due = PAUSE

    def switch(self, on: bool) -> None:
        self.on = on
        self._forget()
        if not on:
            self._worker.close()

    def follow(self) -> None:
        """Stop the search, and drop what it found, if the puzzle or the locks have changed."""
        editor, about = self._analyser.document.level_editor, self._about
        level, locked = self._about = editor.level, editor.locks.tiles
        if about is None or locked != about[1] or not (level is about[0] or same_puzzle(level, about[0])):
            self._forget()

    @property
    def offers(self) -> Offers:
        self.follow()
        job = self._job
        return (job and not job.error and (job.result or job.progress)) or Offers()

    @property
    def busy(self) -> bool:
        self.follow()
        return self.on and not self.obstacle and not (self._job and self._job.done)

    @property
    def obstacle(self) -> str:
        """Why there can be no suggestions, if that is known."""
        findings = self._analyser.findings
        if self._job and self._job.done and self._job.error:
            return f"The search failed: {self._job.cause}"
        if findings and findings.problem:
            return "Suggest needs a level that can be played."
        if findings and findings.result and findings.result.status is Status.LIMIT:
            return "This level is too large for Suggest."
        return self._analyser.appraisal_failure

    def update(self, seconds: float) -> None:
        """Call this every frame. The search waits for the analysis, with which it compares each edit."""
        if not self.busy or self._job:
            return
        self._due -= seconds
        findings, appraisal = self._analyser.findings, self._analyser.appraisal
        puzzle = self._analyser.analysed
        if self._due <= 0 and puzzle and findings and findings.result and (appraisal or not findings.proved):
            locked = self._analyser.document.level_editor.locks.on(puzzle.level)
            self._job = self._worker.submit(_SEARCH, *puzzle, findings.result, appraisal, locked)

    def apply(self, suggestion: Suggestion) -> bool:
        """As one step to undo."""
        editor = self._analyser.document.level_editor
        return editor.edit(suggestion.applied(editor.level), "Suggestion")
