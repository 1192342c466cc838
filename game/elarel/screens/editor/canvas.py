"""The map in elarel's editor: showing it, and painting on it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from arcade import key

from components.core.geometry import Position
from components.elarel import pieces
from components.elarel.level import Map, Terminal
from components.elarel.moves import MapMove
from game.elarel.editor import editing
from game.elarel.editor.map_document import MapDocument
from game.elarel.screens.view import MapView
from game.ui.app import App
from game.ui.editor.frame import CTRL
from systems.elarel.rendering.art.tilesets import Art
from systems.elarel.rendering.scene import Scene, dotted, scene_of, show_edit
from systems.elarel.rendering.sprites import EFFECTS, Sprite

CONNECT, ERASE, PLAYER = "connect", "erase", "@"
# The pieces that pass for blocks in play carry a mark here.
_NEEDLESS = (255, 110, 200)
_DISGUISED = ("X", "8")


@dataclass
class _Stroke:
    """A drag in progress. `apply` is the edit that it makes to some cells."""

    name: str
    apply: Callable[[Map, list[Position]], Map]
    base: Map
    start: Position
    last: Position
    rectangle: bool


class MapCanvas:
    """The map on show, with the brush and the cursor.

    `brush` is a glyph, CONNECT or ERASE. `source` is the piece at which a connection has been begun.
    """

    def __init__(self, app: App, document: MapDocument) -> None:
        self.app, self.document = app, document
        self.brush = "O"
        self.brush_art: dict[str, Art] = {}
        self.cursor: Position | None = None
        self.source: Terminal | None = None
        self._stroke: _Stroke | None = None
        self._shown: Map | None = None
        self.sync()

    @property
    def painting(self) -> bool:
        return self._stroke is not None

    def choose(self, brush: str) -> None:
        self.brush = brush

    def sync(self) -> None:
        """Show the history's present value, whatever changed it."""
        level, before = self.document.level, self._shown
        if level is before:
            return
        if before is None or (level.width, level.height) != (before.width, before.height):
            scene = Scene(self.document.catalogue, level.width, level.height)
            self.view, before, self.cursor = MapView(self.app, scene, always_whole=True), None, None
        show_edit(self.view.scene, level, before)
        self._shown, self._traced = level, False
        self._wires = list(self.view.scene.wire_sprites()) if level.groups else []
        self._marks = [
            at for at, cell in level.cells() if cell.board in _DISGUISED or _DISGUISED[1] in cell.ground
        ]

    def update(self) -> None:
        self.sync()
        if not self._traced and not self.painting:
            scene, self._traced = self.view.scene, True
            lit = scene.having(pieces.Laser)
            scene.beams = scene_of(self.document.level, self.document.catalogue).beams if lit else {}
            self.app.redraw()

    def draw(self, needless: list[Position]) -> None:
        effects = [*self.view.scene.beam_sprites(), *self._wires]
        effects += [Sprite(Art("ring"), *at, EFFECTS, 0.5, 0.5, 0.9) for at in self._marks]
        effects += [Sprite(Art("frame"), *at, EFFECTS, 0.9, 0.9, tint=_NEEDLESS) for at in needless]
        if self.cursor:
            if self.source:
                effects += dotted(self.source.position, self.cursor, (255, 255, 255))
            elif self.brush in self.brush_art and not self.painting:
                effects.append(Sprite(self.brush_art[self.brush], *self.cursor, EFFECTS, opacity=0.55))
            effects.append(Sprite(Art("frame"), *self.cursor, EFFECTS))
        self.view.draw(effects)

    def record(self, level: Map, name: str, join: bool = False) -> None:
        if self.document.history.record(level, name, join=join):
            self.app.play_sound("erase" if name == "Erase" else "place")
        self.sync()

    def press(self, erasing: bool, modifiers: int) -> None:
        """Use the brush at the cursor."""
        level, catalogue, cell = self.document.level, self.document.catalogue, self.cursor
        if cell is None:
            return
        if modifiers & key.MOD_ALT:
            self.brush = "".join(level.cell(cell))[:1] or ERASE
        elif self.brush == CONNECT and erasing:
            self.source = None
            self.record(editing.disconnect(level, cell), "Disconnect")
        elif self.brush == CONNECT and self.source:
            self._connect(cell)
        elif self.brush == CONNECT:
            self.source = editing.terminal_at(level, catalogue, cell)
        else:
            name, apply = "Paint", partial(self._painted, self.brush, bool(modifiers & key.MOD_SHIFT))
            if erasing or self.brush == ERASE:
                on_board = bool(level.cell(cell).board) or not level.cell(cell).ground
                name, apply = "Erase", partial(editing.erase, on_board=on_board)
            self._stroke = _Stroke(name, apply, level, cell, cell, bool(modifiers & CTRL))
            self._extend(cell)

    def drag(self, cell: Position | None) -> None:
        if cell and cell != self.cursor and (self.painting or self.source):
            self.cursor = cell
            self._extend(cell)

    def release(self, cell: Position | None = None) -> None:
        self._stroke = None
        self.document.history.end_stroke()
        if self.source and cell and cell != self.source.position:
            self._connect(cell)

    def stamp(self, erasing: bool, modifiers: int = 0) -> None:
        self.press(erasing, modifiers)
        self.release()

    def move_cursor(self, step: MapMove) -> None:
        assert step.direction is not None
        there = self.cursor.step(step.direction) if self.cursor else Position(0, 0)
        if self.document.level.contains(there):
            self.cursor = there
            self.view.follow(there)

    def _painted(self, glyph: str, stack: bool, level: Map, cells: list[Position]) -> Map:
        return editing.paint(level, self.document.catalogue, cells, glyph, stack)

    def _extend(self, cell: Position) -> None:
        if (stroke := self._stroke) is None:
            return
        if stroke.rectangle:
            xs, ys = (range(min(a, b), max(a, b) + 1) for a, b in zip(stroke.start, cell, strict=True))
            level = stroke.apply(stroke.base, [Position(x, y) for y in ys for x in xs])
        else:
            (x0, y0), (x1, y1) = stroke.last, cell
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            line = [
                Position(round(x0 + (x1 - x0) * i / steps), round(y0 + (y1 - y0) * i / steps))
                for i in range(steps + 1)
            ]
            level = stroke.apply(self.document.level, line)
        stroke.last = cell
        self.record(level, stroke.name, join=True)

    def _connect(self, cell: Position) -> None:
        level, source, self.source = self.document.level, self.source, None
        target = editing.terminal_at(level, self.document.catalogue, cell)
        if (
            source
            and target
            and editing.terminal_at(level, self.document.catalogue, source.position) == source
        ):
            self.record(editing.connect(level, source, target), "Connect")
