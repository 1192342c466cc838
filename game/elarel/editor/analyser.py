"""Keeps the analysis in step with the map that is being edited, without ever holding up a frame."""

from collections import Counter
from collections.abc import Callable

from components.core.geometry import Position
from components.elarel.level import Map, legend
from components.elarel.moves import MapMove
from game.elarel.commands import moves_text
from game.elarel.editor.analysis import MapAnalysis, analyse
from game.elarel.editor.map_document import MapDocument
from game.kit.definition import GameDefinition
from game.kit.level_solver import SharedSearch

PAUSE = 0.6  # seconds without an edit before the analysis starts
# How long the search has when it starts by itself, and when Solve is pressed.
GLANCE, THOROUGH = 4, 60
_MOST_NAMED = 3


class MapAnalyser(SharedSearch):
    """The solver of elarel's editor. It runs after each edit, and stores a solution on request."""

    document: MapDocument

    def __init__(
        self,
        document: MapDocument,
        game: GameDefinition[Map, MapMove],
        found: Callable[[tuple[MapMove, ...], bool], object],
    ) -> None:
        super().__init__(document, game, found, moves_text)
        self._analysis: MapAnalysis | None = None
        self._due: float | None = None
        self._requested = False

    @property
    def busy(self) -> bool:
        """Only a search that was asked for."""
        return super().busy and self._requested

    @property
    def analysis(self) -> MapAnalysis | None:
        self._follow()
        return self._analysis

    @property
    def solution(self) -> tuple[MapMove, ...] | None:
        return (self.analysis.report.solution or None) if self.analysis else None

    @property
    def needless_cells(self) -> list[Position]:
        return [cell for part in (self.analysis and self.analysis.needless) or () for cell in part.cells]

    @property
    def news(self) -> str:
        if not (analysis := self.analysis):
            return self._news
        return " ".join(filter(None, [self._verdict(analysis), *self._remarks(analysis)]))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._due is not None:
            self._due -= seconds
            if self._due <= 0:
                self._analyse(GLANCE)

    def start(self) -> None:
        self._follow()
        self._requested = True
        if self._analysis and not self._analysis.searching and self._analysis.report.status == "optimal":
            self._store()
        else:
            self._analysis, self._news = None, "Searching…"
            self._analyse(THOROUGH)

    def stop(self) -> None:
        """A solution that is in hand is stored."""
        super().stop()
        self._store()
        self._analysis, self._due = None, PAUSE

    def _analyse(self, seconds: float) -> None:
        self._due = None
        if self.document.has_player:
            self._submit(analyse, *self.document.playable(), seconds)

    def _store(self) -> None:
        asked, self._requested = self._requested, False
        if asked and self._analysis and (report := self._analysis.report).solution:
            self._found(report.solution, report.status == "optimal")

    def _on_edit(self, before: Map | None) -> None:
        level, found = self.document.level, self._analysis and self._analysis.report
        if before and _puzzle(before) == _puzzle(level):
            settled = found and (
                found.status in ("optimal", "unsolvable") or found.solution == level.solution
            )
            if settled or level.solution == before.solution:
                return
        self._cancel()
        self._analysis, self._news, self._due, self._requested = None, "", PAUSE, False

    def _on_report(self, report: MapAnalysis, done: bool) -> None:  # type: ignore[override]
        self._analysis, self._news = report, ""
        if not report.searching:
            self._store()

    def _on_failure(self, cause: str) -> None:
        super()._on_failure(cause)
        self._analysis, self._requested = None, False

    def _verdict(self, analysis: MapAnalysis) -> str:
        report, level = analysis.report, self.document.level
        least, length = moves_text(report.at_least), moves_text(len(report.solution or ()))
        if analysis.searching:
            return f"Searching: at least {least}" + f", at most {length}" * bool(report.solution) + "…"
        if report.status == "unsolvable":
            return "It cannot be won."
        if report.solution is None:
            return f"No solution was found yet, and none is under {least}. Solve looks for longer."
        if not report.solution:
            return "It is won before the first move: add a chest, a goal or stairs."
        kept = level.solution == report.solution or (level.proved and report.status == "optimal")
        stored = "" if kept else " Solve stores it."
        if report.status == "optimal":
            return f"The shortest solution is {length}.{stored}"
        return f"It can be won in {length}, and perhaps in as few as {report.at_least}.{stored}"

    def _remarks(self, analysis: MapAnalysis) -> list[str]:
        meanings = legend(self.document.catalogue)
        counts = Counter(
            meanings[part.glyph].piece.name.replace("-", " ") for part in analysis.needless or ()
        )
        named = [f"{name} ×{count}" if count > 1 else name for name, count in counts.most_common(_MOST_NAMED)]
        word = "Needless" if analysis.report.status == "optimal" else "Not used"
        return [
            "Walking straight wins it." * analysis.straight,
            f"{word}, framed in pink: {', '.join(named)}{', …' * (len(counts) > _MOST_NAMED)}" * bool(counts),
        ]


def _puzzle(level: Map) -> object:
    return level.rows, level.groups, level.mods, level.variables
