"""The Share dialog: level codes, level files, pictures and GIFs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from components.core.faults import Fault
from game.chromentum.editor.sets import slug
from game.chromentum.files.level import LEVEL_ENDINGS, LoadedLevel
from game.kit.transfer import arrival_news, export_news, mods_inside, sentences
from game.storage.archives import ENDING
from game.storage.names import fold_name
from game.storage.workers import Worker
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.editor.file_dialog import FileDialog
from game.ui.widgets import UI, Label, ProgressBar, PushButton, style

if TYPE_CHECKING:
    from game.chromentum.screens.editor.screen import ChromentumEditor


def copy_code(editor: ChromentumEditor) -> None:
    try:
        export = editor.document.code()
    except Fault as fault:
        editor.refuse(fault.cause)
    else:
        editor.app.clipboard = code = export.content.decode()
        news = f"The level's code is on the clipboard: {len(code):,} characters."
        editor.app.toast(sentences(news, export_news(export)))


def paste_code(editor: ChromentumEditor) -> None:
    try:
        editor.document.paste(editor.app.clipboard)
    except Fault as fault:
        editor.refuse(fault.cause)
    else:
        level, catalogue = editor.document.playable()
        named = set(map(fold_name, level.mods))
        python = [mod.name for mod in catalogue.mods if mod.has_code and fold_name(mod.name) in named]
        editor.app.toast(
            sentences(
                f"Pasted “{level.name}” over this level.",
                arrival_news([mod.name for mod in level.carried]),
                f"It uses Python that you have enabled: {', '.join(python)}." * bool(python),
                "Undo brings yours back.",
            )
        )


def _ask_where(
    editor: ChromentumEditor, title: str, ending: str, accept: Callable[[Path], object], *other_endings: str
) -> None:
    def write(path: Path) -> None:
        accept(path)
        editor.folder = path.parent

    name = slug(editor.level_editor.level.name, "level") + ending
    editor.app.push(FileDialog(editor.app, title, editor.folder, [ending, *other_endings], write, name=name))


def export_file(editor: ChromentumEditor) -> None:
    def write(path: Path) -> None:
        if editor.document.is_own_file(path):
            raise Fault("is the level that you are editing; choose another name", path)
        export = editor.document.export(path)
        editor.app.files_changed()
        editor.app.toast(sentences(f"Wrote {path}.", export_news(export)))

    _ask_where(editor, "Export this level", LEVEL_ENDINGS[0], write, ENDING)


def save_copy(editor: ChromentumEditor) -> None:
    def write(path: Path) -> None:
        if editor.document.is_own_file(path):
            editor.save()
            return
        editor.document.save_copy(path)
        editor.app.files_changed()
        editor.app.toast(f"Wrote {path}")

    _ask_where(editor, "Save a copy", LEVEL_ENDINGS[0], write)


class Share(Dialog):
    """The dialog of ways to share a level."""

    def __init__(self, editor: ChromentumEditor) -> None:
        super().__init__(editor.app)
        self.editor = editor

    def build(self, ui: UI) -> None:
        editor = self.editor
        choices: tuple[tuple[str, str, Callable[[], object], str], ...] = (
            (
                "Copy code",
                "copy",
                partial(copy_code, editor),
                "The level and its mods as a line of text (Ctrl+C)",
            ),
            (
                "Paste code",
                "paste",
                partial(paste_code, editor),
                "Replace this level with a copied code (Ctrl+V)",
            ),
            ("Export", "share", partial(export_file, editor), "One file to send, with its mods inside"),
            ("Save a copy", "save", partial(save_copy, editor), "A file to work on, with its mods beside it"),
            ("Open a file", "folder", self._open, "Edit a level file from anywhere"),
            ("Picture", "camera", partial(self._picture, ".png"), "A PNG of the level, from its camera"),
            (
                "Solution GIF",
                "play",
                partial(self._picture, ".gif"),
                "Its solution or, if it has none, the solver's",
            ),
        )
        note, room = self.frame("Share", 500, len(choices) * 46 + 26).cut("bottom", 18)
        for row, (text, icon, act, words) in zip(room.stack(len(choices), 40, 6), choices, strict=True):
            button, rest = row.cut("left", 160, 14)
            ui.add(
                PushButton(
                    button, text, partial(self._choose, act), icon=icon, align="left", size=15, tip=words
                )
            )
            ui.add(Label(rest, words, 14, style.MUTED))
        ui.add(Label(note, "To share a whole Levelset, use Export in the Levelset Manager.", 13, style.MUTED))

    def _choose(self, act: Callable[[], object]) -> None:
        self.close()
        act()

    def _open(self) -> None:
        def accept(path: Path) -> None:
            self.editor.open_file(path)
            if news := arrival_news(mods_inside(path), path.name):
                self.app.toast(news)

        self.app.push(FileDialog(self.app, "Open a level", self.editor.folder, LEVEL_ENDINGS, accept))

    def _picture(self, ending: str) -> None:
        document, findings = self.editor.document, self.editor.solver.findings
        level, catalogue = document.playable()
        if ending == ".gif" and not document.solution_wins():
            level = replace(
                level, solution=findings.result.solution if findings and findings.result else None
            )
            if level.solution is None:
                self.editor.refuse("There is no solution to show yet. Win the level in Test first.")
                return
        loaded = LoadedLevel(level, catalogue)
        title = "Save a GIF" if ending == ".gif" else "Save a picture"
        _ask_where(self.editor, title, ending, lambda path: self.app.push(Exporting(self.app, loaded, path)))


class Exporting(Dialog):
    """The wait for a picture. Another process draws it, so that the wait can be cancelled."""

    def __init__(self, app: App, loaded: LoadedLevel, path: Path) -> None:
        super().__init__(app)
        self.path, self.worker, self.fraction = path, Worker(), 0.0
        self.job = self.worker.submit("game.chromentum.screens.exports:export_level", *loaded, path)

    def build(self, ui: UI) -> None:
        cancel, bar = self.frame(f"Drawing {self.path.name}", 400, 76, closable=False).cut("bottom", 40)
        ui.add(ProgressBar(bar.place(bar.w, 10, "top"), self.fraction))
        ui.add(
            PushButton(
                cancel.place(140, 40), "Cancel", self.back, sound="", tip="Stop, and write nothing (Esc)"
            )
        )

    def update(self, seconds: float) -> None:
        job = self.job
        if job.done:
            self.close()
            if job.error:
                self.app.tell("That did not work", job.cause)
            else:
                self.app.toast(f"Wrote {self.path}")
        elif (job.progress or 0) != self.fraction:
            self.fraction = job.progress
            self.ui.refresh()

    def on_close(self) -> None:
        self.worker.close()
