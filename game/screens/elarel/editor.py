"""elarel's level editor."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from arcade import MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT, key

from components.catalogue import Catalogue
from components.elarel import stock
from components.elarel.level import Map, Terminal
from components.elarel.moves import Step
from components.faults import Fault
from components.geometry import Position
from game.app.app import App
from game.app.dialogs import Prompt
from game.app.screen import Screen
from game.editor.drafts import Draft, draft_for
from game.elarel import editing
from game.elarel.art.tilesets import Art
from game.elarel.commands import moves_text
from game.elarel.desk import KIND, Desk
from game.elarel.files import MAX_INTRO, MAX_NAME, is_map, next_unused, user_maps
from game.elarel.saves import Game
from game.elarel.scene import EFFECTS, Card, Scene, dotted, scene_of, show_edit
from game.elarel.search import Search, shortest
from game.screens.editor.file_dialog import FileDialog
from game.screens.editor.unsaved import ask_unsaved, offer_draft
from game.screens.elarel.editor_panels import CONNECT, ERASE, build_panels
from game.screens.elarel.play import (
    ARROWS,
    COMMAND_KEY,
    TOOLTIP_AFTER,
    ZOOM_KEYS,
    ElarelPlay,
    map_places,
    next_tileset,
)
from game.screens.elarel.view import MapView
from game.widgets import UI
from game.workers import Job, Worker

# The pieces that pass for blocks in play carry a mark here.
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


class ElarelEditor(Screen):
    menu = False

    def __init__(
        self, app: App, path: Path | None = None, mods: Sequence[Path] = (), keep_shipped: bool = False
    ) -> None:
        super().__init__(app)
        self.mods, self.brush = mods, "O"
        self.cursor: Position | None = None
        self.worker: Worker | None = None
        self.job: Job | None = None
        self._tooltip = False
        self._take(Desk(path, mods, keep_shipped))

    def _take(self, desk: Desk) -> None:
        self.desk, self._greeted = desk, False
        self.brush_art: dict[str, Art] = {}
        self.brush = "O"
        self._shown: Map | None = None
        self._stroke: _Stroke | None = None
        self._source: Terminal | None = None
        self._sync()

    def _sync(self) -> None:
        """Show the history's present value, whatever changed it."""
        level, before = self.desk.level, self._shown
        if level is before:
            return
        if before is None or (level.width, level.height) != (before.width, before.height):
            scene = Scene(self.desk.catalogue, level.width, level.height)
            self.view, before, self.cursor = MapView(self.app, scene, always_whole=True), None, None
        show_edit(self.view.scene, level, before)
        self._shown, self._traced = level, False
        self._wires = list(self.view.scene.wire_cards()) if level.groups else []
        self._marks = [
            at for at, cell in level.cells() if cell.board in _DISGUISED or _DISGUISED[1] in cell.ground
        ]
        self._stop_search()
        self.status = self._summary()
        self.ui.refresh()

    def _summary(self) -> str:
        level = self.desk.level
        if not editing.has_player(level, self.desk.catalogue):
            return "The level needs a player."
        if level.solution is None:
            return "No solution is stored. Win it in Test, or press Solve."
        if level.proved:
            return f"The shortest solution is {moves_text(len(level.solution))}."
        return f"Stored solution: {moves_text(len(level.solution))}. Saving drops it if it no longer wins."

    def _record(self, level: Map, name: str, join: bool = False) -> None:
        if self.desk.history.record(level, name, join=join):
            self.app.play_sound("erase" if name == "Erase" else "place")
        self._sync()

    def build(self, ui: UI) -> None:
        self._sync()
        self.view.room = build_panels(ui, self)
        if self._tooltip and self.cursor:
            self.view.add_tooltip(ui, self.cursor)

    def on_show(self) -> None:
        if not self._greeted:
            self._greeted = True
            if draft := draft_for(KIND, self.desk.path):
                offer_draft(self.app, draft, self._recover)

    def _recover(self, draft: Draft) -> None:
        self.desk.recover(draft)
        self._shown = None
        self._sync()

    def update(self, seconds: float) -> None:
        self.desk.keeper.update(seconds)
        self._sync()
        self._poll_search()
        scene = self.view.scene
        if not self._traced and self._stroke is None:
            self._traced = True
            scene.beams = (
                scene_of(self.desk.level, self.desk.catalogue).beams if scene.having(stock.Laser) else {}
            )
            self.app.redraw()
        tooltip = bool(self.cursor) and self.app.idle >= 2 * TOOLTIP_AFTER and self._stroke is None
        if tooltip != self._tooltip:
            self._tooltip = tooltip
            self.ui.refresh()

    def draw(self) -> None:
        effects = [*self.view.scene.beam_cards(), *self._wires]
        effects += [Card(Art("ring"), *at, EFFECTS, 0.5, 0.5, 0.9) for at in self._marks]
        if self.cursor:
            if self._source:
                effects += dotted(self._source.position, self.cursor, (255, 255, 255))
            elif self.brush in self.brush_art and self._stroke is None:
                effects.append(Card(self.brush_art[self.brush], *self.cursor, EFFECTS, opacity=0.55))
            effects.append(Card(Art("frame"), *self.cursor, EFFECTS))
        self.view.draw(effects)

    # Files.

    def _leaving(self, then: Callable[[], object]) -> None:
        def save(then: Callable[[], object]) -> None:
            self.save()
            then()

        ask_unsaved(self.app, self.desk.title, self.desk.keeper, save, then)

    def _open(self, desk: Desk) -> None:
        self._take(desk)
        self.on_show()

    def back(self) -> None:
        if self._source:
            self._source = None
        else:
            self._leaving(self.close)

    def new(self) -> None:
        self._leaving(lambda: self._open(Desk(None, self.mods)))

    def open(self) -> None:
        def accept(path: Path) -> None:
            if not path.exists():
                raise Fault("there is no such file", path)
            # It is read first, to refuse a broken one, and again once any changes to it are saved.
            Desk(path, self.mods)
            self._leaving(lambda: self._open(Desk(path, self.mods)))

        self.app.push(
            FileDialog(
                self.app, "Open a level", user_maps(), [".txt"], accept, places=map_places(), also=is_map
            )
        )

    def save(self, path: Path | None = None) -> None:
        saved = self.desk.save(path)
        self.app.play_sound("save")
        self.app.toast(f"Saved as {saved.name}.".encode(errors="replace").decode())
        self.ui.refresh()

    def save_as(self) -> None:
        path = self.desk.path or next_unused(user_maps())
        places = {"Mine": user_maps()}
        self.app.push(
            FileDialog(
                self.app,
                "Save the level",
                path.parent,
                [".txt"],
                self.save,
                name=path.name,
                places=places,
                also=is_map,
            )
        )

    def save_work(self) -> None:
        self.desk.keeper.flush()

    def on_close(self) -> None:
        self.view.close()
        if self.worker:
            self.worker.close()

    # The level as a whole.

    def resize(self, dx: int, dy: int, by: int) -> None:
        level = self.desk.level
        self._record(editing.resize(level, level.width + dx * by, level.height + dy * by), "Resize")

    def rename(self) -> None:
        def accept(text: str) -> None:
            self._record(replace(self.desk.level, name=text.strip()), "Rename")

        self.app.push(Prompt(self.app, "The level's name", accept, text=self.desk.level.name, limit=MAX_NAME))

    def introduce(self) -> None:
        def accept(text: str) -> None:
            self._record(replace(self.desk.level, intro=" ".join(text.split())), "Intro")

        level = self.desk.level
        self.app.push(
            Prompt(
                self.app, "A line for the player", accept, text=level.intro, multiline=True, limit=MAX_INTRO
            )
        )

    def _playable(self) -> Map:
        if not editing.has_player(self.desk.level, self.desk.catalogue):
            raise Fault("The level needs a player. Choose the first brush and click a cell.")
        return editing.without_stale_solution(self.desk.level, self.desk.catalogue)

    def test(self) -> None:
        level = self._playable()
        self._stop_search()

        def won(game: Game) -> None:
            known = editing.without_stale_solution(self.desk.level, self.desk.catalogue).solution
            if game.level == level and (known is None or len(game.moves) < len(known)):
                self._store_solution(game.moves, proved=False)

        self.app.push(
            ElarelPlay(self.app, Game(level, self.desk.catalogue), self.mods, won=won, testing=True)
        )
        self.desk.keeper.flush()

    def _store_solution(self, moves: tuple[Step, ...], proved: bool) -> None:
        self.desk.history.record(
            replace(self.desk.level, solution=moves, proved=proved), "Store the solution"
        )
        self._sync()

    def solve(self) -> None:
        if self.job:
            self._stop_search()
            self.status = self._summary()
            return
        level = self._playable()
        self.worker = self.worker or Worker()
        self.job, self.status = self.worker.submit(shortest, level, self.desk.catalogue), "Searching…"

    def _stop_search(self) -> None:
        if self.job:
            self.job.cancel()
        self.job = None

    def _poll_search(self) -> None:
        if (job := self.job) is None:
            return
        status = self.status
        if not job.done:
            if job.progress:
                least, states = moves_text(job.progress.at_least), job.progress.states
                status = f"Searching: at least {least}, {states:,} positions…"
        else:
            self.job = None
            status = f"The search failed: {job.error}" if job.error else self._conclude(job.result)
        if status != self.status or job.done:
            self.status = status
            self.ui.refresh()

    def _conclude(self, found: Search) -> str:
        if found.solution is not None:
            self._store_solution(found.solution, proved=True)
            return self._summary()
        if found.status == "unsolvable":
            return f"It cannot be won: all {found.states:,} positions were tried."
        return f"Too large to search. No solution is shorter than {moves_text(found.at_least)}."

    # Painting.

    def _press(self, cell: Position, erasing: bool, modifiers: int) -> None:
        level, catalogue = self.desk.level, self.desk.catalogue
        if modifiers & key.MOD_ALT:
            self.brush = "".join(level.cell(cell))[:1] or ERASE
            self.ui.refresh()
        elif self.brush == CONNECT and erasing:
            self._source = None
            self._record(editing.disconnect(level, cell), "Disconnect")
        elif self.brush == CONNECT:
            self._connect(cell) if self._source else setattr(
                self, "_source", editing.terminal_at(level, catalogue, cell)
            )
        else:
            name, apply = "Paint", partial(_painted, catalogue, self.brush, bool(modifiers & key.MOD_SHIFT))
            if erasing or self.brush == ERASE:
                on_board = bool(level.cell(cell).board) or not level.cell(cell).ground
                name, apply = "Erase", partial(editing.erase, on_board=on_board)
            self._stroke = _Stroke(name, apply, level, cell, cell, bool(modifiers & COMMAND_KEY))
            self._extend(cell)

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
            level = stroke.apply(self.desk.level, line)
        stroke.last = cell
        self._record(level, stroke.name, join=True)

    def _end_stroke(self) -> None:
        self._stroke = None
        self.desk.history.end_stroke()

    def _connect(self, cell: Position) -> None:
        level, source, self._source = self.desk.level, self._source, None
        target = editing.terminal_at(level, self.desk.catalogue, cell)
        if source and target and editing.terminal_at(level, self.desk.catalogue, source.position) == source:
            self._record(editing.connect(level, source, target), "Connect")

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.cursor = self.view.cell_at(x, y)
        if self.cursor and button != MOUSE_BUTTON_MIDDLE:
            self._press(self.cursor, button == MOUSE_BUTTON_RIGHT, modifiers)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        view = self.view
        if buttons & MOUSE_BUTTON_MIDDLE:
            points = view.side * self.app.points_per_unit
            view.look_at(view.centre[0] - dx / points, view.centre[1] + dy / points)
        elif (
            (cell := view.cell_at(x, y, clamp=True))
            and cell != self.cursor
            and (self._stroke or self._source)
        ):
            self.cursor = cell
            self._extend(cell)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._end_stroke()
        if self._source and (cell := self.view.cell_at(x, y)) and cell != self._source.position:
            self._connect(cell)

    def on_mouse_motion(self, x: float, y: float) -> None:
        self.cursor = self.view.cell_at(x, y)

    def on_mouse_leave(self) -> None:
        self.cursor = None

    def on_mouse_scroll(self, x: float, y: float, notches: float) -> None:
        self.view.zoom_by(1 if notches > 0 else -1)
        if self.cursor and notches > 0:
            self.view.follow(self.cursor)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        self._end_stroke()
        history, shifted = self.desk.history, modifiers & key.MOD_SHIFT
        commands: dict[int, Callable[[], object]]
        if modifiers & COMMAND_KEY:
            commands = {
                key.S: self.save_as if shifted else self.save,
                key.Z: history.redo if shifted else history.undo,
                key.Y: history.redo,
                key.O: self.open,
                key.N: self.new,
            }
        else:
            commands = {
                key.F5: self.test,
                key.C: partial(setattr, self, "brush", CONNECT),
                key.E: partial(setattr, self, "brush", ERASE),
                key.T: partial(next_tileset, self.app),
                **{each: partial(self._move_cursor, step) for each, step in ARROWS.items()},
                **{each: partial(self.view.zoom_by, by) for each, by in ZOOM_KEYS.items()},
                **dict.fromkeys((key.SPACE, key.ENTER), partial(self._stamp, False, modifiers)),
                **dict.fromkeys((key.DELETE, key.BACKSPACE), partial(self._stamp, True, 0)),
            }
        if symbol in commands:
            commands[symbol]()
            self.ui.refresh()
        return symbol in commands

    def _move_cursor(self, step: Step) -> None:
        assert step.direction is not None
        there = self.cursor.step(step.direction) if self.cursor else Position(0, 0)
        if self.desk.level.contains(there):
            self.cursor = there
            self.view.follow(there)

    def _stamp(self, erasing: bool, modifiers: int) -> None:
        if self.cursor:
            self._press(self.cursor, erasing, modifiers)
            self._end_stroke()


def _painted(catalogue: Catalogue, glyph: str, stack: bool, level: Map, cells: list[Position]) -> Map:
    return editing.paint(level, catalogue, cells, glyph, stack)
