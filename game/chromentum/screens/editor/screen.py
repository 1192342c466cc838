"""Chromentum's level editor."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from arcade import key

from components.core.faults import Fault
from components.core.geometry import Direction, Position
from components.core.soundscape import Soundscape
from game.chromentum.definition import CHROMENTUM
from game.chromentum.editor.analyser import LevelAnalyser
from game.chromentum.editor.analysis import has_goal
from game.chromentum.editor.areas import Area
from game.chromentum.editor.bookmark import keep_bookmark
from game.chromentum.editor.brushes import KEYS
from game.chromentum.editor.level_document import LevelDocument
from game.chromentum.editor.level_editor import MESSAGE_NAMES, LevelEditor
from game.chromentum.editor.sets import user_set
from game.chromentum.files.level_model import MAX_NAME
from game.chromentum.replay import score_text
from game.chromentum.screens.editor import analysis_bar, panels, staging, suggestion_strip
from game.chromentum.screens.editor.canvas import Canvas
from game.chromentum.screens.editor.cursor import ENTER, Cursor
from game.chromentum.screens.editor.help import Help
from game.chromentum.screens.editor.ideas_dialog import IdeasDialog, ideas_summary
from game.chromentum.screens.editor.inspector import Inspector
from game.chromentum.screens.editor.navigation import LevelsetNavigation, starting_document
from game.chromentum.screens.editor.rules_dialog import RulesDialog
from game.chromentum.screens.editor.sharing import Share, copy_code, paste_code, save_copy
from game.chromentum.screens.editor.toolbox import Toolbox
from game.chromentum.screens.editor.tools import Tool
from game.kit.replay import Score
from game.kit.themes import all_themes
from game.ui.app import App
from game.ui.dialogs import Answer
from game.ui.editor.frame import CTRL, EditorFrame, Shortcuts
from game.ui.widgets import UI, Label
from systems.chromentum.rendering.scene import compass

BRUSH_KEYS = {getattr(key, name): name for name in KEYS}
NUMBERS = key.KEY_1, key.KEY_2, key.KEY_3, key.KEY_4
ARROWS = dict(zip((key.UP, key.RIGHT, key.DOWN, key.LEFT), Direction, strict=True))


class ChromentumEditor(EditorFrame[LevelDocument, LevelAnalyser]):
    """The editor of Chromentum's levels. It turns input into calls on its document's `LevelEditor`."""

    game = CHROMENTUM
    longest_name, needs_name = MAX_NAME, True
    new_level_words = "a new level of the User set"
    edit_sound = "tick"

    def __init__(self, app: App, path: Path | None = None, mods: Sequence[Path] = ()) -> None:
        self._problems: list[str] = []  # with the levels that were passed over in opening
        super().__init__(app, path, mods)
        self._news = [*self._problems[:1], *self.document.warnings]
        self.suggestions = suggestion_strip.SuggestionStrip(self.solver, self.ui, self.attempt)
        self.canvas, self.toolbox = Canvas(self), Toolbox(self)
        self.cursor, self.navigation = Cursor(self), LevelsetNavigation(self)
        self.folder = Path.home()  # where the file dialog opens
        self.message_index = 0
        self._last_key = 0

    @property
    def level_editor(self) -> LevelEditor:
        return self.document.level_editor

    def first_document(self, path: Path | None) -> LevelDocument:
        return starting_document(path, self.mods, self._problems)

    def new_document(self) -> LevelDocument:
        return self.document_at(user_set().folder)

    def new_solver(self) -> LevelAnalyser:
        return LevelAnalyser(self.document)

    def on_new_document(self, old: LevelDocument) -> None:
        if old is not self.document:
            brush = old.level_editor.brush
            if brush.piece in self.level_editor.catalogue.pieces and not brush.settings:
                self.level_editor.brush = brush
            keep_bookmark(old.slot)
            self.canvas.reset_view()

    # The screen's life.

    def on_show(self) -> None:
        self.canvas.release()  # A dialog may have taken the release of the key that began a stroke.
        while self._news:
            self.app.toast(self._news.pop(0))
        super().on_show()

    def save_work(self) -> None:
        self.document.keep_locks()
        super().save_work()

    def on_close(self) -> None:
        super().on_close()
        keep_bookmark(self.document.slot)
        self.suggestions.close()
        self.canvas.view.release()

    @property
    def painting(self) -> bool:
        return self.canvas.dragging

    def update(self, seconds: float) -> None:
        self.suggestions.update(0 if self.painting else seconds)
        super().update(seconds)
        if not self.painting:
            self.document.keep_locks()
        if self.toolbox.pictures.wanted and not self.painting:
            self.toolbox.pictures.draw_next()
            self.ui.repaint()
        if any(look := self.app.gamepad.look):
            self.canvas.orbit(-120 * look[0] * seconds, 70 * look[1] * seconds)
            self.app.redraw()

    def panel_state(self) -> object:
        """Few strokes change any of it."""
        history, findings = self.document.history, self.solver.findings
        return (
            *(self.level_editor.brush, self.level_editor.area, self.canvas.tool),
            *(history.undo_name, history.redo_name, history.dirty),
            *(analysis_bar.summary_of(self.solver), findings and findings.own, findings is None),
            *(ideas_summary(self.solver), self.suggestions.state()),
        )

    def build_panels(self, ui: UI) -> None:
        self.canvas.follow()
        right, room = ui.bounds.inset(8).cut("right", 180)
        top, room = room.cut("top", 36)
        left, room = room.cut("left", 146)
        bottom, room = room.cut("bottom", analysis_bar.HEIGHT, 4)
        panels.top_bar(self, ui, top)
        panels.level_panel(self, ui, left)
        self.toolbox.build(ui, right)
        analysis_bar.analysis_bar(self, ui, bottom.place(min(bottom.w, 640), bottom.h))
        if self.suggestions.suggester.on:
            strip, room = room.cut("bottom", suggestion_strip.HEIGHT, 4)
            self.suggestions.build(ui, strip.place(min(strip.w, 640), strip.h))
        panels.view_buttons(self, ui, room)
        self.canvas.place(room)
        # The canvas writes its line here. This keeps toasts off it, however long it grows.
        ui.add(Label(room.place(room.w, 44, "bottom"), "", key="readout"))

    def wants_frame(self) -> bool:
        return bool(self.toolbox.pictures.wanted) or not self.canvas.view.settled

    def draw(self) -> None:
        self.canvas.draw()

    # Files.

    def write(self, overwrite: bool, news: str = "") -> str:
        document, findings = self.document, self.solver.findings
        copying = document.slot.makes_copy
        proved = not findings.cooked if findings and (findings.proved or findings.cooked) else None
        path = document.save(proved, overwrite)
        keep_bookmark(document.slot)
        words = [news or f"Saved {path.name}."]
        if copying and (levelset := document.slot.levelset):
            words.append(f"Shipped Levelsets stay as they are, so it is in “{levelset.name}”.")
        if document.level.solution is not None and not document.solution_wins():
            words.append("The stale solution was left out.")
        return " ".join(words)

    def keep_both(self) -> Answer:
        return Answer("Save a copy", partial(save_copy, self), tip="Keep both, yours in another file")

    def load(self) -> None:
        changed = self.document.history.dirty
        self.document.load()
        self.app.toast("Back to the last save." + " Undo brings your changes back." * changed)

    def open_file(self, path: Path) -> None:
        self.open_when_safe(partial(self.document_at, path))

    # Solutions.

    def ready_to_play(self) -> bool:
        """A level with no Circle can be tested too: that is how a mechanism is tried out."""
        if not has_goal(*self.document.playable()):
            self.app.toast("There is no Circle yet, so the level cannot be won.")
        return True

    def solution_just_proved(self) -> bool:
        findings = self.solver.findings
        return findings is not None and findings.proved and findings.own == findings.best

    def on_solution_recorded(self, score: Score) -> None:
        news = f"Recorded your solution: {score_text(*score)}."
        if self.document.slot.makes_copy:
            self.app.toast(f"{news} Save to keep it in a copy of this Levelset.")
            return
        try:
            self.save(write=partial(self.write, news=f"{news} The level is saved."))
        except Fault as fault:
            self.app.toast(f"{news} The level is not saved: {fault}")

    def watch_solver(self) -> None:
        if (findings := self.solver.findings) and findings.result and findings.result.solution is not None:
            subtitle = "The cook" if findings.cooked else "The solver's solution"
            self.watch(findings.result.solution, subtitle, intro="", messages=(), proved=findings.proved)

    def remove_solution(self) -> None:
        removed = self.level_editor.set("Remove solution", solution=None)
        self.app.toast("The solution is removed. " * removed + "Win the level in Test to record one.")

    def adopt(self) -> None:
        if (findings := self.solver.findings) and findings.result:
            self.level_editor.set("Adopt solution", solution=findings.result.solution)

    def explain_ideas(self) -> None:
        if appraisal := self.solver.appraisal:
            self.app.push(IdeasDialog(self.app, self.level_editor, appraisal))
        else:
            self.refuse("The ideas show once the level is solved.")

    def lock(self) -> None:
        """The area at once or, if there is none, whatever is clicked next."""
        if area := self.level_editor.area:
            self.attempt(self.level_editor.locks.toggle, area)
            self.deselect()
        else:
            self.canvas.use(Tool.LOCK)

    # Commands.

    def zoom(self, steps: int) -> None:
        self.canvas.zoom(1.3**steps)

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

    def soundscape(self) -> Soundscape:
        return self.canvas.view.theme.soundscape

    def cycle_theme(self, by: int) -> None:
        names, shown = list(all_themes(self.level_editor.catalogue)), self.canvas.view.theme.name
        self.level_editor.set("Theme", theme=names[(names.index(shown) + by) % len(names)])

    def next_message(self) -> None:
        self.message_index = (self.message_index + 1) % len(MESSAGE_NAMES)

    def edit_message(self) -> None:
        staging.edit_message(self.app, self.document, self.message_index)

    def stage_story(self) -> None:
        from game.chromentum.screens.editor.story_screen import StoryScreen

        self.app.push(StoryScreen(self.app, self.document))

    def set_up_camera(self) -> None:
        self.app.push(staging.CameraSetUp(self.app, self.document))

    def inspect(self, at: Position) -> None:
        self.app.push(Inspector(self.app, self.level_editor, at))

    def edit_rules(self) -> None:
        self.app.push(RulesDialog(self.app, self.level_editor))

    def help(self) -> None:
        self.app.push(Help(self.app, by_mouse=self.canvas.device == "mouse"))

    def share(self) -> None:
        self.app.push(Share(self))

    def back(self) -> None:
        if self.level_editor.area or self.canvas.tool is not Tool.PAINT:
            self.deselect()
        else:
            self.leave()

    # Input.

    def shortcuts(self, modifiers: int) -> Shortcuts:
        canvas, level_editor = self.canvas, self.level_editor
        if modifiers & CTRL:
            return {
                **super().shortcuts(modifiers),
                key.C: partial(copy_code, self),
                key.V: partial(paste_code, self),
                key.A: partial(setattr, level_editor, "area", Area.whole(level_editor.level)),
            }
        return {
            **super().shortcuts(modifiers),
            key.F1: self.help,
            key.I: partial(self.inspect, canvas.hover) if canvas.hover else partial(canvas.use, Tool.INSPECT),
            key.L: partial(canvas.use, Tool.LINK),
            key.K: self.lock,
            key.N: self.explain_ideas,
            key.U: self.suggestions.toggle,
            **{symbol: partial(self.suggestions.apply, index) for index, symbol in enumerate(NUMBERS)},
            key.PAGEUP: partial(self.attempt, level_editor.lift, 1, canvas.hover),
            key.PAGEDOWN: partial(self.attempt, level_editor.lift, -1, canvas.hover),
            key.HOME: canvas.reset_view,
        }

    def pad_buttons(self) -> dict[str, Callable[[], object]]:
        return super().pad_buttons() | {"rightstick": self.canvas.reset_view}

    def on_key(self, symbol: int, modifiers: int) -> bool:
        again, self._last_key = symbol == self._last_key, 0
        if super().on_key(symbol, modifiers):
            return True
        if symbol in BRUSH_KEYS and not modifiers & CTRL:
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
        self.refresh_panels()
        return True

    def on_pad(self, button: str) -> bool:
        self.canvas.device = "pad"
        return super().on_pad(button)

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
        self.refresh_panels()

    def on_mouse_scroll(self, x: float, y: float, notches: float) -> None:
        self.canvas.scroll(x, y, notches)
