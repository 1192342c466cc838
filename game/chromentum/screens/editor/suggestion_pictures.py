"""The pictures of suggestions. A worker process draws them, so that no frame waits."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from PIL import Image

from components.chromentum.level import Level
from components.chromentum.staging import Staging
from components.core.camera import Camera
from components.core.catalogue import Catalogue
from components.core.geometry import Position
from game.chromentum.editor.analyser import LevelAnalyser
from game.chromentum.editor.brushes import EMPTY
from game.chromentum.editor.suggesting.suggestions import Suggestion
from game.chromentum.progress.level_index import plan_of
from game.chromentum.screens.sketch import HEIGHT, sketch
from game.chromentum.screens.thumbnails import with_graphics
from game.storage.workers import Job, Worker
from systems.chromentum.rendering.marks import Mark, PathMark, TileMark

CHANGED = (255, 84, 200)
SIZE = 400, 240
# Of a larger board, a picture shows about this many tiles around the change.
COLUMNS, ROWS = 11, 7


def change_marks(suggestion: Suggestion, corner: Position = Position(0, 0)) -> list[Mark]:  # noqa: B008
    """On a board that begins at `corner`."""

    def shown(at: Position) -> Position:
        return Position(at.x - corner.x, at.y - corner.y)

    # Faint, and with no arrowhead, so that the new piece can be made out.
    looks = ("fill", 0.2), ("outline", 1)
    marks: list[Mark] = [TileMark(shown(at), CHANGED, *look) for at in suggestion.tiles for look in looks]
    moves = (tuple(shown(at) for at, _ in edit.cells) for edit in suggestion.edits if len(edit.cells) == 2)
    return marks + [PathMark(path, CHANGED, "none", 0.8, dashed=True) for path in moves]


def _span(used: Collection[int], changed: Collection[int], most: int) -> range:
    """All that is used, or else a part with the change in its middle."""
    size = min(max(most, max(changed) - min(changed) + 1), max(used) - min(used) + 1)
    first = min(max((min(changed) + max(changed) + 1 - size) // 2, min(used)), max(used) + 1 - size)
    return range(first, first + size)


def close_up(level: Level, changed: Collection[Position]) -> tuple[Level, Position]:
    """The part of the board to show, with no story around it, and its top left corner."""
    used = [*changed, *(at for at, cell in level.cells() if cell.tile != EMPTY.tile)]
    xs = _span([at.x for at in used], [at.x for at in changed], COLUMNS)
    ys = _span([at.y for at in used], [at.y for at in changed], ROWS)
    rows = tuple(tuple(level.rows[y][x] for x in xs) for y in ys)
    part = replace(level, rows=rows, camera=Camera(pitch=64), staging=Staging(), selected=None)
    return part, Position(xs[0], ys[0])


def draw_suggestion(level: Level, catalogue: Catalogue, suggestion: Suggestion) -> Image.Image:
    """Runs in the worker."""
    from game.chromentum.screens.play.pictures import level_picture

    part, corner = close_up(suggestion.applied(level), suggestion.tiles)
    return level_picture(part, catalogue, SIZE, marks=change_marks(suggestion, corner)).convert("RGBA")


def sketch_suggestion(level: Level, catalogue: Catalogue, suggestion: Suggestion) -> Image.Image:
    part, _ = close_up(suggestion.applied(level), suggestion.tiles)
    return sketch(plan_of(part, catalogue), level.theme, HEIGHT * SIZE[0] // SIZE[1])


def _subject(analyser: LevelAnalyser) -> tuple[Level, Catalogue] | None:
    """The level that was analysed, in the theme that it has now."""
    if not analyser.analysed:
        return None
    level, catalogue = analyser.analysed
    return replace(level, theme=analyser.document.level.theme), catalogue


class SuggestionPictures:
    """The pictures of the suggestions on show. One that could not be drawn is None.

    Each has a sketch, which stands in until then.
    """

    def __init__(self) -> None:
        self.ready: dict[Suggestion, Image.Image | None] = {}
        self.sketches: dict[Suggestion, Image.Image] = {}
        self._worker = Worker()
        self._drawing: tuple[Suggestion, Job] | None = None

    def sketch_ahead(self, analyser: LevelAnalyser, wanted: Sequence[Suggestion]) -> bool:
        """Make one sketch, since several would make a frame late. True if none was missing."""
        self.sketches = {each: self.sketches[each] for each in wanted if each in self.sketches}
        missing = next((each for each in wanted if each not in self.sketches), None)
        if missing and (subject := _subject(analyser)):
            self.sketches[missing] = sketch_suggestion(*subject, missing)
            return False
        return True

    def update(self, analyser: LevelAnalyser, wanted: Sequence[Suggestion]) -> None:
        self.ready = {each: self.ready[each] for each in wanted if each in self.ready}
        if self._drawing and self._drawing[0] not in wanted:
            # To cancel a job that is still starting OpenGL would end its process, so it runs out.
            self._drawing = None if self._drawing[1].done else self._drawing
        elif self._drawing and self._drawing[1].done:
            (suggestion, job), self._drawing = self._drawing, None
            self.ready[suggestion] = job.result
        missing = next((each for each in wanted if each not in self.ready), None)
        if missing and not self._drawing and (subject := _subject(analyser)):
            draw = f"{__name__}:{draw_suggestion.__name__}"
            self._drawing = missing, self._worker.submit(with_graphics, draw, *subject, missing)

    def close(self) -> None:
        self._worker.close()
        self.ready, self.sketches, self._drawing = {}, {}, None
