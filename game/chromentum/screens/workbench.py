"""The page on which a shipped level is taken apart: its mod's text, and the way to the level editor."""

from functools import partial
from pathlib import Path

from components.core.catalogue import ModInfo
from components.core.faults import Fault
from game.chromentum.definition import CHROMENTUM
from game.chromentum.editor.level_copy import LevelCopy
from game.chromentum.files.level import LoadedLevel, read_level
from game.chromentum.replay import require_goal
from game.chromentum.screens.sketch import thumbnail_or_sketch
from game.storage.yaml_document import MAX_BYTES
from game.ui.app import App
from game.ui.page import Page
from game.ui.play.screen import PlayScreen
from game.ui.widgets import UI, Box, Drawing, Label, Painter, Panel, PushButton, style
from game.ui.widgets.code_field import CodeField

SIDE, TEXT_SIZE = 236, 14
CHECK_AFTER = 0.8  # seconds without typing


class Workbench(Page):
    """The page that changes a copy of a level's mods. What is typed is saved, whether it works yet or not."""

    def __init__(self, app: App, original: Path) -> None:
        super().__init__(app)
        self.copy = LevelCopy(original)
        self.mod = self.copy.mods[0]
        self.text = ""
        self.fault: Fault | None = None
        self._unsaved_for: float | None = None

    def on_show(self) -> None:
        self._open(self.mod)

    def _open(self, mod: ModInfo) -> None:
        self.save_work()
        self.mod, self.text = mod, self.copy.text(mod)
        if self.copy.path.exists():
            self._load()

    def _typed(self, text: str) -> None:
        self.text, self._unsaved_for = text, 0.0

    def update(self, seconds: float) -> None:
        if self._unsaved_for is not None:
            self._unsaved_for += seconds
            if self._unsaved_for >= CHECK_AFTER:
                self._load()
                self.ui.refresh()

    def save_work(self) -> None:
        if self._unsaved_for is not None:
            self.copy.write(self.mod, self.text)
            self._unsaved_for = None
            self.app.files_changed()

    def close(self) -> None:
        # If the disk refuses, that is said; it must not keep the player from leaving.
        try:
            self.save_work()
        finally:
            super().close()

    def _load(self) -> LoadedLevel | None:
        """The copy as it stands, or else None and the `fault`."""
        try:
            self.save_work()
            loaded = read_level(self.copy.make(), self.copy.given)
        except Fault as fault:
            self.fault = fault.all[0]
            self._unsaved_for = None if self._unsaved_for is None else 0.0
            return None
        self.fault = None
        return loaded

    def _play(self) -> None:
        if (loaded := self._load()) is None:
            self.app.play_sound("refuse")
            return
        path, mods = self.copy.path, self.copy.given
        require_goal(*loaded, path)
        self.app.push(
            PlayScreen(
                self.app, CHROMENTUM, *loaded, path=path, mods=mods, subtitle="Your copy", way_back="Back"
            )
        )

    def _edit(self) -> None:
        if self._load() is None:
            self.app.play_sound("refuse")
        else:
            self.app.open("editor", self.copy.path, self.copy.given)

    def _restore(self) -> None:
        self._typed(self.copy.shipped_text(self.mod))
        self._load()

    def _copy_place(self) -> None:
        self._load()
        self.app.clipboard = str(self.copy.file_of(self.mod))
        self.app.toast("The place of the mod's file is copied. Any text editor can open it.")

    def build(self, ui: UI) -> None:
        _, body = self.header("Take it apart")
        side, sheet = body.cut("right", SIDE, 12)
        self._sheet(sheet)
        self._side(side)

    def _sheet(self, box: Box) -> None:
        ui, mods = self.ui, self.copy.mods
        ui.add(Panel(box, tip="The text of the mod"))
        tabs, rest = box.inset(10).cut("top", 34)
        for cell, mod in zip(
            tabs.place(min(tabs.w, 180 * len(mods)), 34, "left").columns(len(mods), 4), mods, strict=True
        ):
            choose, tip = partial(self._open, mod), mod.description or mod.title
            ui.add(
                PushButton(cell, mod.title, choose, icon="plug", size=14, selected=mod == self.mod, tip=tip)
            )
        status, rest = rest.cut("bottom", 56, 6)
        words, ink = self._status()
        ui.add(Label(status.inset(4, 0), words, 13, ink, wrap=True, middle=True, tip=words, key="status"))
        with ui.scroll(rest.inset(-4), key=self.mod.name) as inner:
            if self.mod.has_code:
                height = ui.text_height(self.text, inner.w - 20, TEXT_SIZE)
                ui.add(
                    Label(
                        inner.inset(10, 0)._replace(h=height), self.text, TEXT_SIZE, style.SILVER, wrap=True
                    )
                )
                return
            in_mod = self.fault and self.fault.file and Path(self.fault.file).parent.name == self.mod.name
            field = CodeField(
                inner,
                self.text,
                self._typed,
                size=TEXT_SIZE,
                limit=MAX_BYTES // 8,
                key=f"text of {self.mod.name}",
            )
            field.marked = self.fault.line if self.fault and in_mod else None
            field.tip = "Click and type. Tab leaves the text"
            ui.add(field).grow_to_fit()

    def _status(self) -> tuple[str, style.Color]:
        if fault := self.fault:
            file = Path(fault.file or "")
            where = "The level" if file == self.copy.path else file.parent.name
            return f"{where}{f', line {fault.line}' * bool(fault.line)}: {fault.cause}", style.RED
        if self.mod.has_code:
            words = "This mod is Python, so it is only shown. For levels of your own, enable it in Options."
            return words, style.MUTED
        if self.text != self.copy.shipped_text(self.mod):
            return f"It works, and is saved in “{self.copy.title}”, under More puzzles.", style.GREEN
        return (
            "This is the whole mod. Change a number or a word, and play. The original stays as it is.",
            style.MUTED,
        )

    def _side(self, box: Box) -> None:
        ui, mod = self.ui, self.mod
        ui.add(Panel(box, tip="Your copy of the level"))
        picture, rest = box.inset(10).cut("top", 150, 6)
        image = thumbnail_or_sketch(self.app, self.copy.original, picture)

        def paint(painter: Painter, box: Box) -> None:
            if image:
                painter.image(box, image, radius=8)

        ui.add(Drawing(picture, paint))
        name, rest = rest.cut("top", 26, 2)
        ui.add(Label(name, self.copy.level.name, 17, style.GOLD, bold=True))
        buttons, about = rest.cut("bottom", 180)
        ui.add(Label(about, mod.description, 13, style.SILVER, wrap=True))
        play, edit, restore, place = buttons.rows((5, 5, 3.5, 3.5), 6)
        ui.add(
            PushButton(
                play,
                "Play the copy",
                self._play,
                icon="play",
                kind="primary",
                default=True,
                tip="With your changes",
            )
        )
        ui.add(
            PushButton(edit, "Edit the level", self._edit, icon="pencil", tip="Open the copy in the editor")
        )
        text = f"Your changes to {mod.title} will be lost. The level stays as you have it."
        ask = partial(self.app.confirm, "Restore the mod?", text, "Restore", self._restore)
        changed, tip = self.text != self.copy.shipped_text(mod), "Go back to the mod as it came"
        ui.add(
            PushButton(
                restore,
                "Restore the mod",
                ask,
                icon="restart",
                kind="flat",
                size=13,
                enabled=changed,
                tip=tip,
            )
        )
        tip = "To change the mod in another program. Saving it there reloads the level"
        ui.add(
            PushButton(
                place,
                "Copy the file's place",
                self._copy_place,
                icon="copy",
                kind="flat",
                size=13,
                enabled=not mod.has_code,
                tip=tip,
            )
        )
