"""The level editor."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from arcade import key

from components.core.faults import Fault
from components.core.geometry import Direction, Position
from game.chromentum.editor.analyser import LevelAnalyser
from game.chromentum.editor.areas import Area
from game.chromentum.editor.bookmark import keep_bookmark
from game.chromentum.editor.brushes import KEYS
from game.chromentum.editor.level_document import LevelDocument
from game.chromentum.editor.level_editor import MESSAGE_NAMES, LevelEditor
from game.chromentum.files.level_model import MAX_NAME
from game.chromentum.screens.editor import panels, staging, testing
from game.chromentum.screens.editor.analysis_bar import analysis_bar, summary_of
from game.chromentum.screens.editor.canvas import CTRL, Canvas
from game.chromentum.screens.editor.cursor import ENTER, Cursor
from game.chromentum.screens.editor.files import Files, first_document
from game.chromentum.screens.editor.help import Help
from game.chromentum.screens.editor.inspector import Inspector
from game.chromentum.screens.editor.sharing import Share, copy_code, paste_code
from game.chromentum.screens.editor.toolbox import Toolbox
from game.chromentum.screens.editor.tools import Tool
from game.kit.themes import all_themes
from game.ui.app import App
from game.ui.dialogs import Prompt
from game.ui.screen import Screen
from game.ui.widgets import UI, Label
from systems.chromentum.rendering.scene import compass

BRUSH_KEYS = {getattr(key, name): name for name in KEYS}
ARROWS = dict(zip((key.UP, key.RIGHT, key.DOWN, key.LEFT), Direction, strict=True))


class ChromentumEditor(Screen):
    """Shows a Desk, and turns input into calls on its Bench. `mods` are the `--mod` folders."""

    menu = False

    def __init__(self, app: App, path: Path | None = None, mods: Sequence[Path] = ()) -> None:
        super().__init__(app)
        self._news: list[str] = []
        self.document = first_document(path, tuple(mods), self._news)
        self.analyser = LevelAnalyser(self.document)
        self.canvas, self.toolbox, self.files = Canvas(self), Toolbox(self), Files(self)
        self.cursor = Cursor(self)
        self.message_index = 0
        self._opening: bool | None = path is None  # until first shown: whether to offer any level's draft
        self._last_key = 0
        self._panels: object = None

    @property
    def level_editor(self) -> LevelEditor:
        return self.document.level_editor

    def sit_at(self, document: LevelDocument) -> None:
        if (
            self.level_editor.brush.piece in document.level_editor.catalogue.pieces
            and not self.level_editor.brush.settings
        ):
            document.level_editor.brush = self.level_editor.brush
        keep_bookmark(self.document.slot)
        self.document = self.analyser.document = document
        self.canvas.reset_view()
        self.ui.refresh()

    # The screen's life.

    def on_show(self) -> None:
        self.canvas.release()  # A dialog may have taken the release of the key that began a stroke.
        if self._opening is not None:
            anywhere, self._opening = self._opening, None
            for text in (*self._news[:1], *self.document.warnings):
                self.app.toast(text)
            self.files.offer_recovery(anywhere)

    def on_close(self) -> None:
        keep_bookmark(self.document.slot)
        self.analyser.close()
        self.canvas.view.release()

    def save_work(self) -> None:
        self.document.draft_writer.flush()

    def update(self, seconds: float) -> None:
        # Nothing that can wait competes with a stroke.
        if not self.canvas.dragging:
            self.document.draft_writer.update(seconds)
            self.analyser.update(seconds)
            if self.toolbox.pictures.wanted:
                self.toolbox.pictures.draw_next()
                self.ui.repaint()
        if any(look := self.app.gamepad.look):
            self.canvas.orbit(-120 * look[0] * seconds, 70 * look[1] * seconds)
            self.app.redraw()
        self._keep_up()

    def _keep_up(self) -> None:
        if self._outline() != self._panels:
            self.ui.refresh()

    def _outline(self) -> object:
        """What the panels show that can change with no button pressed. Few strokes change any of it."""
        level_editor, history, findings = self.level_editor, self.level_editor.history, self.analyser.findings
        return (
            *(
                level_editor.brush,
                level_editor.area,
                self.canvas.tool,
                history.undo_name,
                history.redo_name,
                history.dirty,
            ),
            *(summary_of(self.analyser), findings and findings.own, findings is None),
        )

    def build(self, ui: UI) -> None:
        self.canvas.follow()
        self._panels = self._outline()
        right, room = ui.bounds.inset(8).cut("right", 180)
        top, room = room.cut("top", 36)
        left, room = room.cut("left", 146)
        bottom, room = room.cut("bottom", 68, 4)
        panels.top_bar(self, ui, top)
        panels.level_panel(self, ui, left)
        self.toolbox.build(ui, right)
        analysis_bar(self, ui, bottom.place(min(bottom.w, 640), bottom.h))
        panels.view_buttons(self, ui, room)
        self.canvas.place(room)
        # The canvas writes its line here. This keeps toasts off it, however long it grows.
        ui.add(Label(room.place(room.w, 44, "bottom"), "", key="readout"))

    def wants_frame(self) -> bool:
        return bool(self.toolbox.pictures.wanted) or not self.canvas.view.settled

    def draw(self) -> None:
        self.canvas.draw()

    # Commands.

    def refuse(self, why: str) -> None:
        self.app.play_sound("refuse")
        self.app.toast(why)

    def attempt(self, edit: Callable[..., bool], *arguments: Any) -> None:
        try:
            if edit(*arguments):
                self.app.play_sound("tick")
        except Fault as fault:
            self.refuse(fault.cause)

    def undo(self) -> None:
        self.attempt(self.level_editor.undo)

    def redo(self) -> None:
        self.attempt(self.level_editor.redo)

    def brush_chosen(self) -> None:
        self.canvas.tool = Tool.PAINT

    def next_brush(self, by: int = 1) -> None:
        self.level_editor.cycle_brush(by)
        self.brush_chosen()

    def deselect(self) -> None:
        self.level_editor.area, self.canvas.tool = None, Tool.PAINT

    def fill(self) -> None:
        self.attempt(self.level_editor.fill, self.canvas.keeping())

    def nudge(self, on_screen: Direction) -> None:
        self.attempt(self.level_editor.nudge, compass(self.canvas.view.camera.yaw, on_screen))

    def flip(self, vertically: bool) -> None:
        axis = compass(self.canvas.view.camera.yaw, Direction.NORTH if vertically else Direction.EAST)
        self.attempt(self.level_editor.flip, axis in (Direction.NORTH, Direction.SOUTH))

    def resize(self, height: bool, by: int) -> None:
        if not self.level_editor.resize(by * (not height), by * height):
            self.refuse("A board is 3 to 25 tiles each way.")

    def cycle_theme(self, by: int) -> None:
        names, shown = list(all_themes(self.level_editor.catalogue)), self.canvas.view.theme.name
        self.level_editor.set("Theme", theme=names[(names.index(shown) + by) % len(names)])

    def rename(self) -> None:
        def accept(text: str) -> str | None:
            if not text.strip():
                return "A level needs a name."
            self.level_editor.set("Rename", name=text.strip())
            return None

        self.app.push(
            Prompt(self.app, "Level name", accept, text=self.level_editor.level.name, limit=MAX_NAME)
        )

    def next_message(self) -> None:
        self.message_index = (self.message_index + 1) % len(MESSAGE_NAMES)

    def edit_message(self) -> None:
        staging.edit_message(self.app, self.document, self.message_index)

    def set_up_camera(self) -> None:
        self.app.push(staging.CameraSetUp(self.app, self.document))

    def inspect(self, at: Position) -> None:
        self.app.push(Inspector(self.app, self.level_editor, at))

    def remove_solution(self) -> None:
        removed = self.level_editor.set("Remove solution", solution=None)
        self.app.toast("The solution is removed. " * removed + "Win the level in Test to record one.")

    def adopt(self) -> None:
        if (findings := self.analyser.findings) and findings.result:
            self.level_editor.set("Adopt solution", solution=findings.result.solution)

    def test(self) -> None:
        testing.test(self)

    def watch(self) -> None:
        testing.watch(self)

    def help(self) -> None:
        self.app.push(Help(self.app, by_mouse=self.canvas.device == "mouse"))

    def share(self) -> None:
        self.app.push(Share(self))

    def leave(self) -> None:
        self.files.when_safe(self.close)

    def back(self) -> None:
        if self.level_editor.area or self.canvas.tool is not Tool.PAINT:
            self.deselect()
        else:
            self.leave()

    # Input.

    def _shortcuts(self, modifiers: int) -> dict[int, Callable[[], object]]:
        canvas, level_editor = self.canvas, self.level_editor
        if modifiers & CTRL:
            return {
                key.Z: self.redo if modifiers & key.MOD_SHIFT else self.undo,
                key.Y: self.redo,
                key.S: self.files.save,
                key.C: partial(copy_code, self),
                key.V: partial(paste_code, self),
                key.A: partial(setattr, level_editor, "area", Area.whole(level_editor.level)),
            }
        return {
            key.F1: self.help,
            key.F2: self.rename,
            key.F5: self.test,
            key.I: partial(self.inspect, canvas.hover) if canvas.hover else partial(canvas.use, Tool.INSPECT),
            key.L: partial(canvas.use, Tool.LINK),
            key.PAGEUP: partial(self.attempt, level_editor.lift, 1, canvas.hover),
            key.PAGEDOWN: partial(self.attempt, level_editor.lift, -1, canvas.hover),
            key.HOME: canvas.reset_view,
            **dict.fromkeys((key.EQUAL, key.PLUS, key.NUM_ADD), partial(canvas.zoom, 1.3)),
            **dict.fromkeys((key.MINUS, key.NUM_SUBTRACT), partial(canvas.zoom, 1 / 1.3)),
        }

    def on_key(self, symbol: int, modifiers: int) -> bool:
        again, self._last_key = symbol == self._last_key, 0
        if command := self._shortcuts(modifiers).get(symbol):
            self.ui.call(command)
        elif symbol in BRUSH_KEYS and not modifiers & CTRL:
            self.level_editor.press_brush_key(BRUSH_KEYS[symbol], again)
            self.brush_chosen()
            self._last_key = symbol
        elif symbol in ARROWS or symbol in ENTER:
            # The gamepad's buttons arrive as keys too, but are never held.
            if symbol in self.app.window.held:
                self.canvas.device = "keys"
            self.cursor.press(modifiers) if symbol in ENTER else self.cursor.step(ARROWS[symbol], modifiers)
        else:
            return False
        self._keep_up()
        return True

    def on_pad(self, button: str) -> bool:
        """The other buttons act as their keys."""
        commands: dict[str, Callable[[], object]] = {
            "y": self.next_brush,
            "leftstick": self.undo,
            "rightstick": self.canvas.reset_view,
            "righttrigger": partial(self.canvas.zoom, 1.3),
            "lefttrigger": partial(self.canvas.zoom, 1 / 1.3),
        }
        self.canvas.device = "pad"
        self.ui.call(commands.get(button))
        return button in commands

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if symbol in ENTER:
            self.canvas.release()
        self.app.redraw()  # Letting go of Ctrl or Alt takes the copy's outline away.

    def on_mouse_motion(self, x: float, y: float) -> None:
        self.canvas.point(x, y)

    def on_mouse_leave(self) -> None:
        self.canvas.hover = None

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._last_key = 0
        self.canvas.press(x, y, button, modifiers)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        self.canvas.drag(x, y, dx, dy, modifiers)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.canvas.release()
        self._keep_up()

    def on_mouse_scroll(self, x: float, y: float, notches: float) -> None:
        self.canvas.scroll(x, y, notches)
