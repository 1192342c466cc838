"""Choosing a file to open or to write."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from components.core.faults import Fault
from game.storage.atomic import check_name
from game.storage.paths import user_levels
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.editor.parts import printable
from game.ui.widgets import UI, Box, Label, Panel, PushButton, TextField, style

MAX_SHOWN = 300


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises in a forbidden folder)


class FileDialog(Dialog):
    """A list of the files with one of `endings`. With a `name` it is for saving, and asks before replacing.

    `accept(path)` does the work. If it raises a Fault, the dialog shows the cause and stays open.
    """

    def __init__(
        self,
        app: App,
        title: str,
        folder: Path,
        endings: Sequence[str],
        accept: Callable[[Path], object],
        *,
        name: str | None = None,
        places: Mapping[str, Path] | None = None,
        also: Callable[[Path], bool] = lambda path: False,
    ) -> None:
        super().__init__(app)
        self.title, self.endings, self.accept, self.also = title, tuple(endings), accept, also
        self.saving, self.name = name is not None, name or ""
        self.places = {"Home": Path.home(), **(places or {"My levels": user_levels()})}
        self.problem = ""
        self._visit(folder.absolute())

    def _visit(self, folder: Path) -> None:
        self.folder, self.problem = folder, ""
        try:
            entries = [path for path in folder.iterdir() if not path.name.startswith(".")]
        except FileNotFoundError:
            entries = []
        except OSError as error:
            entries, self.problem = [], f"This folder cannot be read: {error.strerror}."
        listed = [(not _is_folder(path), path) for path in entries]
        listed = [(is_file, path) for is_file, path in listed if not is_file or self._fits(path)]
        self.entries = sorted(listed, key=lambda entry: (entry[0], entry[1].name.casefold()))

    def _fits(self, path: Path) -> bool:
        return path.name.lower().endswith(self.endings) or self.also(path)

    def build(self, ui: UI) -> None:
        top, rest = self.frame(self.title, 620, 440).cut("top", 34)
        up, top = top.cut("left", 40)
        ui.add(
            PushButton(up, "", lambda: self._visit(self.folder.parent), icon="arrow-up", tip="Up one folder")
        )
        for caption, folder in self.places.items():
            box, top = top.cut("right", ui.text_width(caption, 13, True) + 24, 6)
            ui.add(
                PushButton(box, caption, partial(self._visit, folder), size=13, tip=printable(str(folder)))
            )
        where = printable(str(self.folder))
        while len(where) > 2 and ui.text_width(where, 14) > top.w:
            where = "…" + where[2:]
        ui.add(Label(top, where, 14, style.MUTED))
        row, rest = rest.cut("bottom", 42)
        note, rest = rest.cut("bottom", max(18, min(80, ui.text_height(self.problem, rest.w, 13))), 6)
        self._list(ui, rest)
        hidden = len(self.entries) - MAX_SHOWN
        more = f"{hidden:,} more are not listed; type a name to reach them." if hidden > 0 else ""
        ui.add(Label(note, self.problem or more, 13, style.RED if self.problem else style.MUTED, wrap=True))
        entry, ok, cancel = row.columns((3.6, 1, 1))
        ui.add(
            TextField(
                entry,
                self.name,
                partial(setattr, self, "name"),
                on_submit=lambda _: self._submit(),
                placeholder="A file name, or a whole path",
                default=True,
                key="entry",
                tip="Type a name or a path, then press Enter",
            )
        )
        verb = "Save" if self.saving else "Open"
        ui.add(PushButton(ok, verb, self._submit, kind="primary", tip=f"{verb} the file named on the left"))
        ui.add(PushButton(cancel, "Cancel", self.back, sound="", tip="Leave things as they were (Esc)"))

    def _list(self, ui: UI, box: Box) -> None:
        ui.add(Panel(box, well=True, radius=10))
        if not self.entries:
            nothing = f"No folders or {', '.join(self.endings)} files here"
            ui.add(Label(box, nothing, 14, style.FAINT, align="center"))
        entries = self.entries[:MAX_SHOWN]
        with ui.scroll(box.inset(2), key=str(self.folder)) as inner:
            for row, (is_file, path) in zip(inner.stack(len(entries), 30, 2, 2), entries, strict=True):
                ui.add(
                    PushButton(
                        row,
                        printable(path.name),
                        partial(self._choose if is_file else self._visit, path),
                        icon="file" if is_file else "folder",
                        kind="flat",
                        align="left",
                        size=14,
                        color=style.TEXT if is_file else style.GOLD,
                        tip=printable(path.name),
                    )
                )

    def _submit(self) -> None:
        # File managers put quotes round a copied path.
        typed = self.name.strip().strip("\"'")
        path = self.folder / os.path.expanduser(typed)  # noqa: PTH111 (Path.expanduser raises on ~nobody)
        if not typed:
            self.problem = "Type a name first." if self.saving else "Click a file, or type its name."
        elif _is_folder(path):
            self._visit(Path(os.path.normpath(path)))
            self.name = ""
            self.ui.set_focus(None)
        elif self._fits(path) or (not self.saving and os.path.lexists(path)):
            self._choose(path)
        else:
            self._choose(path.with_name(path.name + self.endings[0]))

    def _choose(self, path: Path) -> None:
        try:
            check_name(path)
        except Fault as fault:
            self.problem = printable(str(fault))
            return
        if self.saving and os.path.lexists(path):
            text = f"“{printable(path.name)}” is already there."
            self.app.confirm("Replace the file?", text, "Replace", partial(self._finish, path))
        else:
            self._finish(path)

    def _finish(self, path: Path) -> None:
        self.close()
        try:
            self.accept(path)
        except Fault as fault:
            self.problem = printable(str(fault))
            self.app.play_sound("refuse")
            self.app.push(self)
