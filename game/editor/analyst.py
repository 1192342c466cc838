"""Keeps the solver's findings in step with the level, without ever holding up a frame."""

from components.faults import Fault
from components.level import Level
from game.editor import analysis
from game.editor.analysis import Findings, Survey
from game.editor.bench import same_puzzle
from game.editor.desk import Desk
from game.workers import Job, Worker

PAUSE = 0.25  # seconds without an edit before the solver starts
SPARE, HEATS = "spare", "heats"


class Analyst:
    """What it holds is always about the desk's present level: an edit wipes it before anyone can look."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.worker = Worker()
        self._level: Level | None = None
        self._job: Job | None = None
        self._follow()

    def close(self) -> None:
        self.worker.close()

    def _follow(self) -> None:
        level, before = self.desk.bench.level, self._level
        self._level = level
        if level is before or (before and same_puzzle(level, before) and level.solution == before.solution):
            return
        self.worker.cancel()
        self._job, self._due = None, PAUSE
        self._findings: Findings | None = None
        self._request, self._survey = "", Survey(0, 0)

    @property
    def findings(self) -> Findings | None:
        """None until even the designer's solution has been looked at."""
        self._follow()
        return self._findings

    @property
    def request(self) -> str:
        """SPARE or HEATS while that survey is being made or shown."""
        self._follow()
        return self._request

    @property
    def survey(self) -> Survey:
        self._follow()
        return self._survey

    @property
    def busy(self) -> bool:
        self._follow()
        return self._job is not None or self._findings is None

    def ask(self, request: str) -> None:
        """Asking for the survey on show dismisses it."""
        findings, shown = self.findings, self.request
        if not (findings and findings.result):
            return
        self.worker.cancel()
        self._job, self._request, self._survey = None, "" if request == shown else request, Survey(0, 0)
        if self._request == SPARE:
            self._job = self.worker.submit(analysis.spare_pieces, *self.desk.playable(), findings.best)
        elif self._request == HEATS:
            self._job = self.worker.submit(analysis.dead_heats, *self.desk.playable(), findings.result)

    def update(self, seconds: float) -> None:
        self._follow()
        if job := self._job:
            done = job.done
            latest = job.result if done else job.progress
            if done and job.error:
                self._findings, self._request = Findings(str(job.error).strip().splitlines()[-1]), ""
            elif isinstance(latest, Survey):
                self._survey = latest
            elif latest:
                self._findings = latest
            self._job = None if done else job
        elif self._findings is None:
            self._due -= seconds
            if self._due <= 0:
                self._start()

    def _start(self) -> None:
        try:
            level, catalogue = self.desk.playable()
        except Fault as fault:
            self._findings = Findings(fault.cause)
            return
        if analysis.has_goal(level, catalogue):
            self._job = self.worker.submit(analysis.analyse, level, catalogue)
        else:
            self._findings = Findings("add a Circle for a Chromate to rest on")
