"""elarel's level editor."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from arcade import MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT, key

from components.core.faults import Fault
from components.elarel.level import Map
from components.elarel.moves import Step
from game.elarel.commands import moves_text
from game.elarel.editor import editing
from game.elarel.editor.map_document import MapDocument
from game.elarel.files.map_files import MAX_INTRO, MAX_NAME, next_unused, user_maps
from game.elarel.files.saves import MapRun
from game.elarel.screens.controls import ARROWS, COMMAND_KEY, TOOLTIP_AFTER, ZOOM_KEYS, next_tileset
from game.elarel.screens.editor.canvas import CONNECT, ERASE, PLAYER, MapCanvas
from game.elarel.screens.editor.panels import build_panels
from game.elarel.screens.play import ElarelPlay
from game.elarel.screens.saving import map_places
from game.elarel.screens.view import MapView
from game.elarel.search import Search, shortest
from game.kit.drafts import Draft
from game.storage.level_files import is_text_level
from game.storage.workers import Job, Worker
from game.ui.app import App
from game.ui.dialogs import Answer, Prompt
from game.ui.editor.file_dialog import FileDialog
from game.ui.editor.unsaved import Then, ask_unsaved, greet, save_asking
from game.ui.screen import Screen
from game.ui.widgets import UI


class ElarelEditor(Screen):
    menu = False

    def __init__(
        self, app: App, path: Path | None = None, mods: Sequence[Path] = (), keep_shipped: bool = False
    ) -> None:
        super().__init__(app)
        self.mods = mods
        self.worker: Worker | None = None
        self.job: Job | None = None
        self._tooltip = False
        self._take(MapDocument(path, mods, keep_shipped))
        self._any_draft = path is None  # whether to offer the drafts of other levels too

    def _take(self, document: MapDocument) -> None:
        self.document, self._greeted, self._any_draft = document, False, False
        self._new_canvas()

    def _new_canvas(self) -> None:
        self.canvas = MapCanvas(self.app, self.document, self._changed)
        self.canvas.sync()

    @property
    def view(self) -> MapView:
        return self.canvas.view

    def _changed(self) -> None:
        self._stop_search()
        self.status = self._summary()
        self.ui.refresh()

    def _summary(self) -> str:
        level = self.document.level
        if not editing.has_player(level, self.document.catalogue):
            return "The level needs a player."
        if level.solution is None:
            return "No solution is stored. Win it in Test, or press Solve."
        if level.proved:
            return f"The shortest solution is {moves_text(len(level.solution))}."
        return f"Stored solution: {moves_text(len(level.solution))}. Saving drops it if it no longer wins."

    def build(self, ui: UI) -> None:
        self.canvas.sync()
        self.view.room = build_panels(ui, self)
        if self._tooltip and self.canvas.cursor:
            self.view.add_tooltip(ui, self.canvas.cursor)

    def on_show(self) -> None:
        if not self._greeted:
            self._greeted = True
            greet(self.app, self.document, self._recover, self._any_draft)

    def _recover(self, draft: Draft) -> None:
        document = self.document
        if not draft.is_for(document.target):
            try:
                document = MapDocument(draft.target, self.mods, keep_shipped=False)
            except Fault as fault:
                self.app.toast(f"The work is now a new level. {fault.all[0]}")
        document.recover(draft)
        self.document = document
        self._new_canvas()

    def update(self, seconds: float) -> None:
        self.document.draft_writer.update(seconds)
        self.canvas.update()
        self._poll_search()
        tooltip = bool(self.canvas.cursor) and self.app.idle >= 2 * TOOLTIP_AFTER and not self.canvas.painting
        if tooltip != self._tooltip:
            self._tooltip = tooltip
            self.ui.refresh()

    def draw(self) -> None:
        self.canvas.draw()

    # Files.

    def _leaving(self, then: Callable[[], object]) -> None:
        ask_unsaved(self.app, self.document, partial(self.save, None), then)

    def _open(self, document: MapDocument) -> None:
        self._take(document)
        self.on_show()

    def back(self) -> None:
        if self.canvas.source:
            self.canvas.source = None
        else:
            self._leaving(self.close)

    def new(self) -> None:
        self._leaving(lambda: self._open(MapDocument(None, self.mods)))

    def open(self) -> None:
        def accept(path: Path) -> None:
            if not path.exists():
                raise Fault("there is no such file", path)
            # It is read first, to refuse a broken one, and again once any changes to it are saved.
            MapDocument(path, self.mods)
            self._leaving(lambda: self._open(MapDocument(path, self.mods)))

        self.app.push(
            FileDialog(
                self.app,
                "Open a level",
                user_maps(),
                [".txt"],
                accept,
                places=map_places(),
                also=is_text_level,
            )
        )

    def save(self, path: Path | None = None, then: Then | None = None) -> None:
        save_as = Answer("Save as", self.save_as, tip="Keep both, yours under another name")
        save_asking(self.app, partial(self._save, path, then), save_as)

    def _save(self, path: Path | None, then: Then | None, overwrite: bool) -> None:
        saved = self.document.save(path, overwrite)
        self.app.play_sound("save")
        ready = editing.has_player(self.document.level, self.document.catalogue)
        lack = "" if ready else " It needs a player before it can be played."
        self.app.toast(f"Saved as {saved.name}.{lack}".encode(errors="replace").decode())
        self.ui.refresh()
        if then:
            then()

    def save_as(self) -> None:
        path = self.document.path or next_unused(user_maps())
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
                also=is_text_level,
            )
        )

    def save_work(self) -> None:
        self.document.draft_writer.flush()

    def on_close(self) -> None:
        self.view.close()
        if self.worker:
            self.worker.close()

    # The level as a whole.

    def resize(self, dx: int, dy: int, by: int) -> None:
        level = self.document.level
        self.canvas.record(editing.resize(level, level.width + dx * by, level.height + dy * by), "Resize")
        if editing.count_pieces(self.document.level) < editing.count_pieces(level):
            self.app.toast("Some pieces went with those cells. Undo brings them back.")

    def rename(self) -> None:
        def accept(text: str) -> None:
            self.canvas.record(replace(self.document.level, name=text.strip()), "Rename")

        self.app.push(
            Prompt(self.app, "The level's name", accept, text=self.document.level.name, limit=MAX_NAME)
        )

    def introduce(self) -> None:
        def accept(text: str) -> None:
            self.canvas.record(replace(self.document.level, intro=" ".join(text.split())), "Intro")

        level = self.document.level
        self.app.push(
            Prompt(
                self.app, "A line for the player", accept, text=level.intro, multiline=True, limit=MAX_INTRO
            )
        )

    def _playable(self) -> Map | None:
        if not editing.has_player(self.document.level, self.document.catalogue):
            self.canvas.choose(PLAYER)
            self.app.play_sound("refuse")
            self.app.toast("The level needs a player. Its brush is chosen: click where it starts.")
            return None
        return editing.without_stale_solution(self.document.level, self.document.catalogue)

    def test(self) -> None:
        if (level := self._playable()) is None:
            return
        self._stop_search()

        def won(game: MapRun) -> None:
            known = editing.without_stale_solution(self.document.level, self.document.catalogue).solution
            if game.level == level and (known is None or len(game.moves) < len(known)):
                self._store_solution(game.moves, proved=False)

        game = MapRun(level, self.document.catalogue, self.document.path)
        self.app.push(ElarelPlay(self.app, game, self.mods, won=won, testing=True))
        self.document.draft_writer.flush()

    def _store_solution(self, moves: tuple[Step, ...], proved: bool) -> None:
        self.document.history.record(
            replace(self.document.level, solution=moves, proved=proved), "Store the solution"
        )
        self.canvas.sync()

    def solve(self) -> None:
        if self.job:
            self._stop_search()
            self.status = self._summary()
            return
        if (level := self._playable()) is None:
            return
        self.worker = self.worker or Worker()
        self.job, self.status = self.worker.submit(shortest, level, self.document.catalogue), "Searching…"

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
            status = f"The search failed: {job.cause}" if job.error else self._conclude(job.result)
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

    # Input.

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.canvas.cursor = self.view.cell_at(x, y)
        if button != MOUSE_BUTTON_MIDDLE:
            self.canvas.press(button == MOUSE_BUTTON_RIGHT, modifiers)
            self.ui.refresh()

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        view = self.view
        if buttons & MOUSE_BUTTON_MIDDLE:
            points = view.side * self.app.points_per_unit
            view.look_at(view.centre[0] - dx / points, view.centre[1] + dy / points)
        else:
            self.canvas.drag(view.cell_at(x, y, clamp=True))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.canvas.release(self.view.cell_at(x, y))

    def on_mouse_motion(self, x: float, y: float) -> None:
        self.canvas.cursor = self.view.cell_at(x, y)

    def on_mouse_leave(self) -> None:
        self.canvas.cursor = None

    def on_mouse_scroll(self, x: float, y: float, notches: float) -> None:
        self.view.zoom_by(1 if notches > 0 else -1)
        if self.canvas.cursor and notches > 0:
            self.view.follow(self.canvas.cursor)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        self.canvas.release()
        history, shifted = self.document.history, modifiers & key.MOD_SHIFT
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
                key.C: partial(self.canvas.choose, CONNECT),
                key.E: partial(self.canvas.choose, ERASE),
                key.T: partial(next_tileset, self.app),
                **{each: partial(self.canvas.move_cursor, step) for each, step in ARROWS.items()},
                **{each: partial(self.view.zoom_by, by) for each, by in ZOOM_KEYS.items()},
                **dict.fromkeys((key.SPACE, key.ENTER), partial(self.canvas.stamp, False, modifiers)),
                **dict.fromkeys((key.DELETE, key.BACKSPACE), partial(self.canvas.stamp, True)),
            }
        if symbol in commands:
            commands[symbol]()
            self.ui.refresh()
        return symbol in commands
