"""The editor's frame as a new game wants it: with a toolbar, a status line and the shared search."""

from abc import abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from game.kit.level_solver import SharedSearch
from game.ui.editor.frame import D, EditorFrame
from game.ui.editor.parts import tool
from game.ui.widgets import UI, Box, Label, style


class ToolbarButton(NamedTuple):
    """A button of the toolbar."""

    caption: str
    icon: str
    run: Callable[[], object]
    tip: str
    enabled: bool = True
    kind: str = "normal"


class ToolbarEditor(EditorFrame[D, SharedSearch]):
    """An editor with a toolbar along the top, whose Solve button runs the shared search."""

    save_tip = "Save the level"

    @abstractmethod
    def build_board(self, ui: UI, room: Box) -> None:
        """Fill the room under the toolbar, and show `status` somewhere in it."""

    def file_buttons(self, save: ToolbarButton) -> list[ToolbarButton]:
        return [save]

    def level_buttons(self) -> list[ToolbarButton]:
        """Those for the level's settings, other than its name."""
        return []

    def length_text(self, count: int) -> str:
        return f"{count} Action{'s' * (count != 1)}"

    def new_solver(self) -> SharedSearch:
        return SharedSearch(self.document, self.game, self.store_solution, self.length_text)

    def solve(self) -> None:
        """Start the search, or stop it."""
        if self.solver.busy:
            self.solver.stop()
        elif self.ready_to_play():
            self.solver.start()

    def test(self) -> None:
        if self.solver.busy:
            self.solver.stop()
        super().test()

    @property
    def status(self) -> str:
        level = self.document.level
        if news := self.solver.news:
            return news
        if level.solution is None:
            return "No solution is stored. Win it in Test, or press Solve."
        length = self.length_text(len(level.solution))
        if level.proved:
            return f"The shortest solution is {length}."
        return f"Stored solution: {length}. Saving drops it if it no longer wins."

    def panel_state(self) -> object:
        history = self.document.history
        return history.present, history.saved, self.solver.news, self.solver.busy

    def build_panels(self, ui: UI) -> None:
        bar, room = ui.bounds.inset(8).cut("top", 44)
        for caption, icon, run, tip, enabled, kind in self._buttons():
            box, bar = bar.cut("left", 51, 3)
            tool(ui, box, icon, caption, run, tip, enabled=enabled, kind=kind)
        title = self.document.title + " •" * self.document.history.dirty
        ui.add(Label(bar.inset(8, 0), title, 17, style.GOLD, bold=True, align="right"))
        self.build_board(ui, room)

    def _buttons(self) -> list[ToolbarButton]:
        undo, redo = self.document.history.undo_name or "", self.document.history.redo_name or ""
        caption, icon = ("Stop", "stop") if self.solver.busy else ("Solve", "search")
        test_tip = "Play the level. A win is stored as its solution (F5)"
        return [
            ToolbarButton("Back", "left", self.back, "Leave the editor (Esc)"),
            *self.file_buttons(ToolbarButton("Save", "save", self.save, f"{self.save_tip} (Ctrl+S)")),
            ToolbarButton("Undo", "undo", self.undo, f"Undo {undo} (Ctrl+Z)", bool(undo)),
            ToolbarButton("Redo", "redo", self.redo, f"Redo {redo} (Ctrl+Y)", bool(redo)),
            ToolbarButton("Name", "pencil", self.rename, "Give the level a name"),
            *self.level_buttons(),
            ToolbarButton(caption, icon, self.solve, "Find the shortest solution"),
            ToolbarButton("Test", "play", self.test, test_tip, kind="go"),
        ]
