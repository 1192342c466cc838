"""elarel's level editor."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from arcade import MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT, key

from components.core.faults import Fault
from components.core.geometry import Position
from components.elarel.level import legend
from game.elarel.commands import moves_text
from game.elarel.definition import ELAREL
from game.elarel.editor import editing
from game.elarel.editor.analyser import MapAnalyser
from game.elarel.editor.map_document import MapDocument
from game.elarel.files.map_files import MAX_INTRO, MAX_NAME, next_unused, user_maps
from game.elarel.screens.controls import ARROWS, TOOLTIP_AFTER, next_tileset
from game.elarel.screens.editor.canvas import CONNECT, ERASE, PLAYER, MapCanvas
from game.elarel.screens.editor.panels import build_panels
from game.elarel.screens.saving import map_places
from game.elarel.screens.sharing import MapSharing, SharedMap, copy_code, paste_code
from game.elarel.screens.view import MapView
from game.kit.edited_level import changed
from game.storage.level_files import is_text_level
from game.ui.app import App
from game.ui.dialogs import Answer, Prompt
from game.ui.editor.file_dialog import FileDialog
from game.ui.editor.frame import CTRL, Shortcuts
from game.ui.editor.toolbar_editor import ToolbarButton, ToolbarEditor
from game.ui.widgets import UI, Box

_map_dialog = partial(FileDialog, endings=[".txt"], also=is_text_level)


class ElarelEditor(ToolbarEditor[MapDocument]):
    """The editor of elarel's maps. With `keep_shipped`, a shipped map at `path` is saved as a new one."""

    game = ELAREL
    name_prompt, longest_name = "The level's name", MAX_NAME
    solution_edit = "Store the solution"
    save_tip = "Save. A new level becomes levelN in your levels/user folder"

    def __init__(
        self, app: App, path: Path | None = None, mods: Sequence[Path] = (), keep_shipped: bool = False
    ) -> None:
        self._keep_shipped, self._tooltip = keep_shipped, False
        self._marked: list[Position] = []
        super().__init__(app, path, mods)
        self.canvas = MapCanvas(app, self.document)

    def first_document(self, path: Path | None) -> MapDocument:
        return MapDocument(path, self.mods, self._keep_shipped)

    def document_at(self, path: Path) -> MapDocument:
        return MapDocument(path, self.mods, keep_shipped=False)

    def new_document(self) -> MapDocument:
        return MapDocument(None, self.mods)

    def new_solver(self) -> MapAnalyser:
        self.analyser = MapAnalyser(self.document, self.game, self.store_solution)
        return self.analyser

    def on_new_document(self, old: MapDocument) -> None:
        self.canvas = MapCanvas(self.app, self.document)

    # What is shown.

    @property
    def view(self) -> MapView:
        return self.canvas.view

    @property
    def painting(self) -> bool:
        return self.canvas.painting

    @property
    def status(self) -> str:
        return super().status if self.document.has_player else "The level needs a player."

    def length_text(self, count: int) -> str:
        return moves_text(count)

    def file_buttons(self, save: ToolbarButton) -> list[ToolbarButton]:
        return [
            ToolbarButton("New", "file", self.new, "Start a new level (Ctrl+N)"),
            ToolbarButton("Open", "folder", self.open, "Open a level (Ctrl+O)"),
            save,
            ToolbarButton("Save as", "copy", self.save_as, "Save under another name (Ctrl+Shift+S)"),
        ]

    def level_buttons(self) -> list[ToolbarButton]:
        return [ToolbarButton("Intro", "message", self.introduce, "Write a line for the player")]

    def build_board(self, ui: UI, room: Box) -> None:
        self.canvas.sync()
        self.view.room = build_panels(ui, self, room)
        if self._tooltip and self.canvas.cursor:
            self.view.add_tooltip(ui, self.canvas.cursor)

    def panel_state(self) -> object:
        return super().panel_state(), self._tooltip, self.analyser.solution is None

    def update(self, seconds: float) -> None:
        self._tooltip = bool(self.canvas.cursor) and self.app.idle >= 2 * TOOLTIP_AFTER and not self.painting
        super().update(seconds)
        self.canvas.update()
        if self.analyser.needless_cells != self._marked:
            self._marked = self.analyser.needless_cells
            self.app.redraw()

    def draw(self) -> None:
        self.canvas.draw(self.analyser.needless_cells)

    def on_close(self) -> None:
        super().on_close()
        self.view.close()

    # Files.

    def new(self) -> None:
        self.open_when_safe(self.new_document)

    def open(self) -> None:
        def accept(path: Path) -> None:
            if not path.exists():
                raise Fault("there is no such file", path)
            self.open_when_safe(partial(MapDocument, path, self.mods))

        places = map_places()
        self.app.push(_map_dialog(self.app, "Open a level", user_maps(), accept=accept, places=places))

    def save_as(self) -> None:
        def accept(path: Path) -> None:
            self.save(write=partial(self.write, path=path))

        path, places = self.document.path or next_unused(user_maps()), {"Mine": user_maps()}
        self.app.push(
            _map_dialog(self.app, "Save the level", path.parent, accept=accept, name=path.name, places=places)
        )

    def write(self, overwrite: bool, path: Path | None = None) -> str:
        saved = self.document.save(path, overwrite)
        self.app.play_sound("save")
        lack = "" if self.document.has_player else " It needs a player before it can be played."
        return f"Saved as {saved.name}.{lack}"

    def keep_both(self) -> Answer:
        return Answer("Save as", self.save_as, tip="Keep both, yours under another name")

    # The level as a whole.

    def set(self, name: str, /, **fields: Any) -> None:
        self.canvas.record(changed(self.document.level, **fields), name)

    def resize(self, dx: int, dy: int, by: int) -> None:
        level = self.document.level
        self.canvas.record(editing.resize(level, level.width + dx * by, level.height + dy * by), "Resize")
        if editing.count_pieces(self.document.level) < editing.count_pieces(level):
            self.app.toast("Some pieces went with those cells. Undo brings them back.")

    def introduce(self) -> None:
        def accept(text: str) -> None:
            self.set("Intro", intro=" ".join(text.split()))

        intro = self.document.level.intro
        self.app.push(
            Prompt(self.app, "A line for the player", accept, text=intro, multiline=True, limit=MAX_INTRO)
        )

    def write_nudge(self) -> None:
        def accept(text: str) -> None:
            self.set("Nudge", nudge=" ".join(text.split()))

        nudge, title = self.document.level.nudge, "The first hint, which gives no move"
        self.app.push(Prompt(self.app, title, accept, text=nudge, multiline=True, limit=MAX_INTRO))

    def watch_solution(self) -> None:
        if solution := self.analyser.solution:
            self.watch(solution, "The solver's solution", proved=False)
        else:
            self.refuse("There is no solution to watch yet.")

    def share(self) -> None:
        self.app.push(MapSharing(self.app, self._shared, self._open_arrival))

    def _shared(self) -> SharedMap:
        if not self.document.has_player:
            raise Fault("The level needs a player before it can be shared.")
        level, catalogue = self.document.playable()
        level = editing.without_stale_solution(changed(level, name=self.document.title[:MAX_NAME]), catalogue)
        return SharedMap(level, catalogue, self.document.mods_home, self.mods)

    def _open_arrival(self, path: Path) -> None:
        self.open_when_safe(partial(MapDocument, path, self.mods))

    def ready_to_play(self) -> bool:
        if not (ready := self.document.has_player):
            self.canvas.choose(PLAYER)
            self.refuse("The level needs a player. Its brush is chosen: click where it starts.")
        return ready

    # Input.

    def back(self) -> None:
        if self.canvas.source:
            self.canvas.source = None
        else:
            self.leave()

    def zoom(self, steps: int) -> None:
        self.view.zoom_by(steps)

    def next_brush(self, by: int = 1) -> None:
        """In the palette's order."""
        meanings = legend(self.document.catalogue)
        brushes = [ERASE, CONNECT, *sorted(meanings, key=lambda glyph: not meanings[glyph].on_board)]
        self.canvas.choose(brushes[(brushes.index(self.canvas.brush) + by) % len(brushes)])

    def shortcuts(self, modifiers: int) -> Shortcuts:
        canvas = self.canvas
        if modifiers & CTRL:
            save = self.save_as if modifiers & key.MOD_SHIFT else self.save
            codes: Shortcuts = {
                key.C: lambda: copy_code(self.app, self._shared()),
                key.V: partial(paste_code, self.app, self._open_arrival),
            }
            return super().shortcuts(modifiers) | {key.S: save, key.O: self.open, key.N: self.new, **codes}
        return {
            **super().shortcuts(modifiers),
            key.F4: self.watch_solution,
            key.C: partial(canvas.choose, CONNECT),
            key.E: partial(canvas.choose, ERASE),
            key.T: partial(next_tileset, self.app),
            **{each: partial(canvas.move_cursor, step) for each, step in ARROWS.items()},
            **dict.fromkeys((key.SPACE, key.ENTER), partial(canvas.stamp, False, modifiers)),
            **dict.fromkeys((key.DELETE, key.BACKSPACE), partial(canvas.stamp, True)),
        }

    def on_key(self, symbol: int, modifiers: int) -> bool:
        self.canvas.release()
        return super().on_key(symbol, modifiers)

    def on_pad(self, button: str) -> bool:
        self.canvas.release()
        return super().on_pad(button)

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
