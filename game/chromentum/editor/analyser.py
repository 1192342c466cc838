"""Keeps the solver's findings in step with the level, without ever holding up a frame."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum

from components.chromentum.level import Level
from components.core.faults import Fault
from game.chromentum.editor import analysis
from game.chromentum.editor.analysis import Findings, Survey
from game.chromentum.editor.appraisal import Appraisal, appraise
from game.chromentum.editor.level_document import LevelDocument
from game.chromentum.editor.level_editor import same_puzzle
from game.chromentum.files.level import LoadedLevel
from game.chromentum.replay import score_of
from game.chromentum.solver.results import Status
from game.kit.level_solver import LevelSolver
from game.kit.solving import Progress

PAUSE = 0.25  # seconds without an edit before the solver starts
NO_GOAL = "add a Circle for a Chromate to rest on"


class SurveyKind(StrEnum):
    """A further question about the level, by its button's caption."""

    SPARE = "Spare"
    HEATS = "Heats"
    REACH = "Reach"


_SURVEYS: dict[SurveyKind, Callable[..., Survey]] = {
    SurveyKind.SPARE: analysis.spare_pieces,
    SurveyKind.HEATS: analysis.dead_heats,
    SurveyKind.REACH: analysis.reach,
}


class LevelAnalyser(LevelSolver):
    """The solver of Chromentum's editor. It starts after each edit, and makes surveys on request.

    When it has nothing else to do, it appraises a solved level. That does not count as being `busy`.
    """

    document: LevelDocument

    def __init__(self, document: LevelDocument) -> None:
        super().__init__(document)
        self._findings: Findings | None = None
        self._request: SurveyKind | None = None
        # The puzzle that the findings are about. It is kept, since finding its mods can take a frame.
        self.analysed: LoadedLevel | None = None
        self._appraisal: Appraisal | None = None
        self._appraising, self._appraisal_failure = False, ""
        self._follow()

    def _on_edit(self, before: Level | None) -> None:
        level = self.document.level
        if before and same_puzzle(level, before):
            if level.solution == before.solution:
                return
            # Only the author's solution differs, and the search need not be made again for that.
            if self._findings and self._findings.result and not self._request:
                own = score_of(*self.document.playable(), level.solution)
                self._findings = replace(self._findings, own=own)
                return
        self._cancel()
        self._due = PAUSE
        self._appraisal, self._appraising, self._appraisal_failure = None, False, ""
        has_goal = analysis.has_goal(level, self.document.level_editor.catalogue)
        self._findings = None if has_goal else Findings(NO_GOAL)
        self._request, self._survey = None, Survey(0, 0)

    @property
    def findings(self) -> Findings | None:
        """None until even the author's solution has been looked at."""
        self._follow()
        return self._findings

    @property
    def request(self) -> SurveyKind | None:
        """The survey that is being made or shown."""
        self._follow()
        return self._request

    @property
    def survey(self) -> Survey:
        self._follow()
        return self._survey

    @property
    def appraisal(self) -> Appraisal | None:
        self._follow()
        return self._appraisal

    @property
    def appraisal_failure(self) -> str:
        self._follow()
        return self._appraisal_failure

    @property
    def busy(self) -> bool:
        return (super().busy and not self._appraising) or self._findings is None

    def can_ask(self, request: SurveyKind) -> bool:
        findings = self.findings
        if not (findings and findings.result):
            return False
        if request is SurveyKind.REACH:
            return findings.result.status is Status.UNSOLVABLE and findings.stock and not findings.shortage
        return findings.proved or request is SurveyKind.HEATS

    def ask(self, request: SurveyKind) -> None:
        """Asking for the survey on show dismisses it."""
        if not self.can_ask(request):
            return
        self._cancel()
        self._survey, self._appraising = Survey(0, 0), False
        self._request = None if request is self._request else request
        if self._request:
            self._submit(_SURVEYS[request], *self.document.playable(), self._findings)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._job is None and self._findings is None:
            self._due -= seconds
            if self._due <= 0:
                self._start()
        elif self._job is None and not (self._appraisal or self._appraisal_failure):
            self._start_appraising()

    def _start_appraising(self) -> None:
        if self.analysed and self._findings and self._findings.proved:
            self._submit(appraise, *self.analysed, self._findings.result)
            self._appraising = True

    def _on_report(self, report: Findings | Survey | Appraisal | Progress, done: bool) -> None:
        if isinstance(report, Survey):
            self._survey = report
        elif isinstance(report, Appraisal):
            self._appraisal = report
        elif isinstance(report, Findings):
            self._findings = report

    def _on_failure(self, cause: str) -> None:
        if self._appraising:
            self._appraisal_failure = cause
        else:
            self._findings, self._request = Findings(cause), None

    def _start(self) -> None:
        try:
            level, catalogue = self.analysed = self.document.playable()
        except Fault as fault:
            self._findings = Findings(fault.cause)
            return
        if analysis.has_goal(level, catalogue):
            self._submit(analysis.analyse, level, catalogue)
        else:
            self._findings = Findings(NO_GOAL)
