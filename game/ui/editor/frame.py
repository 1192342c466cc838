"""The frame of every game's level editor: all that an editor does but show and paint a board."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar, cast

from arcade import key

from components.core.catalogue import Catalogue
from components.core.faults import Fault
from game.kit.definition import GameDefinition
from game.kit.drafts import Draft
from game.kit.edited_level import EditedLevel, changed
from game.kit.level_solver import LevelSolver
from game.kit.replay import Score, score_of
from game.ui.app import App
from game.ui.dialogs import Answer, Prompt
from game.ui.editor.parts import printable
from game.ui.editor.unsaved import Then, ask_unsaved, greet, save_asking
from game.ui.play.opening import open_test
from game.ui.screen import Screen
from game.ui.widgets import UI

D = TypeVar("D", bound=EditedLevel[Any])
S = TypeVar("S", bound=LevelSolver)

CTRL = key.MOD_CTRL | key.MOD_COMMAND
ZOOM_KEYS = {key.EQUAL: 1, key.PLUS: 1, key.NUM_ADD: 1, key.MINUS: -1, key.NUM_SUBTRACT: -1}

Shortcuts = dict[int, Callable[[], object]]


class EditorFrame(Screen, ABC, Generic[D, S]):
    """The screen that edits a document D of any game, with a solver S. `mods` are the `--mod` folders.

    A game's subclass supplies the canvas, the brushes and the panels. `ToolbarEditor` is the usual base.
    """

    menu = False
    game: ClassVar[GameDefinition[Any, Any]]

    # Words and sounds that a game may choose.
    name_prompt, longest_name, needs_name = "Level name", 100, False
    new_level_words = "a new level"
    solution_edit = "Record solution"
    edit_sound = ""

    def __init__(self, app: App, path: Path | None = None, mods: Sequence[Path] = ()) -> None:
        super().__init__(app)
        self.mods = tuple(mods)
        self.document = self.first_document(path)
        self.solver = self.new_solver()
        self._opening: bool | None = path is None  # until first shown: whether to offer any level's draft
        self._shown: object = None

    # What a game supplies.

    @abstractmethod
    def new_document(self) -> D:
        """An empty level."""

    @abstractmethod
    def new_solver(self) -> S: ...

    @abstractmethod
    def build_panels(self, ui: UI) -> None: ...

    @abstractmethod
    def panel_state(self) -> object:
        """What the panels show. They are built again whenever it changes."""

    # What a game may supply.

    def document_at(self, path: Path) -> D:
        return cast(D, self.game.open_document(path, self.mods))

    def first_document(self, path: Path | None) -> D:
        return self.document_at(path) if path else self.new_document()

    def on_new_document(self, old: D) -> None:
        """Another document has taken the place of `old`, or a draft has been recovered into it."""

    @property
    def painting(self) -> bool:
        """True during a stroke, with which nothing that can wait competes."""
        return False

    def zoom(self, steps: int) -> None: ...

    def next_brush(self, by: int = 1) -> None: ...

    def ready_to_play(self) -> bool:
        """Asked before Test. If the level cannot be played, say why."""
        return True

    def on_solution_recorded(self, score: Score) -> None:
        """A win in Test has beaten the level's solution, and replaced it."""

    def write(self, overwrite: bool) -> str:
        """Save the document. Returns what to tell the user."""
        return f"Saved {self.document.save(overwrite=overwrite).name}."

    def keep_both(self) -> Answer | None:
        """The way to save when the file has changed on disk, without overwriting it."""
        return None

    # The screen's life.

    def on_show(self) -> None:
        if self._opening is not None:
            anywhere, self._opening = self._opening, None
            self.greet(anywhere)

    def update(self, seconds: float) -> None:
        if not self.painting:
            self.document.draft_writer.update(seconds)
            self.solver.update(seconds)
        self.refresh_panels()

    def build(self, ui: UI) -> None:
        self.build_panels(ui)
        self._shown = self.panel_state()

    def refresh_panels(self) -> None:
        if self.panel_state() != self._shown:
            self.ui.refresh()

    def save_work(self) -> None:
        self.document.draft_writer.flush()

    def on_close(self) -> None:
        self.solver.close()

    def leave(self) -> None:
        self.when_safe(self.close)

    def back(self) -> None:
        self.leave()

    # Opening.

    def when_safe(self, then: Then) -> None:
        """Every way out of a document passes here, to ask about its unsaved changes."""
        ask_unsaved(self.app, self.document, self.save, then)

    def open_when_safe(self, read: Callable[[], D]) -> None:
        # It is read first, to refuse a broken one, and again once any changes to it are saved.
        read()
        self.when_safe(lambda: self.switch_to(read()))

    def switch_to(self, document: D) -> None:
        """Only once it is safe to drop the present document."""
        self._take(document)
        self.greet()

    def _take(self, document: D) -> None:
        old = self.document
        self.document = self.solver.document = document
        self.on_new_document(old)
        self.ui.refresh()

    def greet(self, anywhere: bool = False) -> None:
        """Show the file's warnings, then offer its drafts and, with `anywhere`, those of other levels."""
        files = self.document.files
        warnings = self.game.warnings(files[0]) if files else []
        greet(self.app, self.document, warnings, self._recover, anywhere)

    def _recover(self, draft: Draft) -> None:
        document = self.document
        if not draft.is_for(document.target):
            try:
                document = self.document_at(draft.target) if draft.target else self.new_document()
            except Fault as fault:
                self.app.toast(f"The work is now {self.new_level_words}. {fault.all[0]}")
                document = self.new_document()
        document.recover(draft)
        self._take(document)

    # Saving.

    def save(self, then: Then | None = None, write: Callable[[bool], str] | None = None) -> None:
        """`then` is called only if it did save. `write` stands in for the method of that name."""
        save_asking(self.app, partial(self._save, then, write or self.write), self.keep_both())

    def _save(self, then: Then | None, write: Callable[[bool], str], overwrite: bool) -> None:
        news = write(overwrite)
        self.app.files_changed()
        self.app.toast(printable(news))
        self.ui.refresh()
        if then:
            then()

    # Editing.

    def refuse(self, why: str) -> None:
        self.app.play_sound("refuse")
        self.app.toast(why)

    def attempt(self, edit: Callable[..., bool], *arguments: Any) -> None:
        """Make an edit, or say why it is refused."""
        try:
            if edit(*arguments) and self.edit_sound:
                self.app.play_sound(self.edit_sound)
        except Fault as fault:
            self.refuse(fault.cause)

    def set(self, name: str, /, **fields: Any) -> None:
        """Change some of the level's fields, as one step to undo."""
        self.document.set(name, **fields)

    def undo(self) -> None:
        self.attempt(self.document.undo)

    def redo(self) -> None:
        self.attempt(self.document.redo)

    def rename(self) -> None:
        def accept(text: str) -> str | None:
            if self.needs_name and not text.strip():
                return "A level needs a name."
            self.set("Rename", name=text.strip())
            return None

        name = self.document.level.name
        self.app.push(Prompt(self.app, self.name_prompt, accept, text=name, limit=self.longest_name))

    # Playing. The editor stays beneath, with its draft and its history.

    def store_solution(self, solution: Sequence[Any], proved: bool = False) -> None:
        self.document.set(self.solution_edit, solution=tuple(solution), proved=proved)

    def solution_just_proved(self) -> bool:
        """Whether an analysis has proved the stored solution optimal, which the level may not say yet."""
        return False

    def test(self) -> None:
        if not self.ready_to_play():
            return
        level, catalogue = self.document.playable()
        best: Score | None = None
        if level.solution is not None:
            with suppress(Fault), self.game.new_session(level, catalogue) as session:
                best = score_of(session, level.solution)
        if best is None:
            level = changed(level, solution=None, proved=False)
        elif self.solution_just_proved():
            level = changed(level, proved=True)

        def won(actions: Sequence[Any], work: int) -> None:
            nonlocal best
            score = Score(len(actions), work)
            if best is None or score < best:
                best = score
                self.store_solution(actions)
                self.on_solution_recorded(score)

        self._play(level, catalogue, won=won, subtitle="Test")

    def watch(self, solution: Sequence[Any], subtitle: str, **fields: Any) -> None:
        """Play a solution on the board, with some of the level's fields changed for the showing."""
        level, catalogue = self.document.playable()
        level = changed(level, solution=solution, **fields)
        self._play(level, catalogue, script=solution, subtitle=subtitle)

    def _play(self, level: Any, catalogue: Catalogue, **how: Any) -> None:
        with suppress(Fault):  # A full disk is no reason not to play.
            self.save_work()
        near = self.document.near
        self.app.push(open_test(self.app, self.game, level, catalogue, near=near, mods=self.mods, **how))

    # Input.

    def shortcuts(self, modifiers: int) -> Shortcuts:
        """The keys of every editor. A game adds its own."""
        if modifiers & CTRL:
            undo = self.redo if modifiers & key.MOD_SHIFT else self.undo
            return {key.Z: undo, key.Y: self.redo, key.S: self.save}
        zooms = {symbol: partial(self.zoom, steps) for symbol, steps in ZOOM_KEYS.items()}
        return {key.F2: self.rename, key.F5: self.test, **zooms}

    def pad_buttons(self) -> dict[str, Callable[[], object]]:
        """The gamepad buttons of every editor. The others act as their keys."""
        return {
            "y": self.next_brush,
            "leftstick": self.undo,
            "righttrigger": partial(self.zoom, 1),
            "lefttrigger": partial(self.zoom, -1),
        }

    def on_key(self, symbol: int, modifiers: int) -> bool:
        self.ui.call(command := self.shortcuts(modifiers).get(symbol))
        return command is not None

    def on_pad(self, button: str) -> bool:
        self.ui.call(command := self.pad_buttons().get(button))
        return command is not None
