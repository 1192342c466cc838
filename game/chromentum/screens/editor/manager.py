"""The Levelset Manager."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from arcade import key
from PIL import Image

from components.core.faults import Fault
from game.chromentum.editor.manager import USUAL_SIZE, ClipboardCommand, Manager
from game.chromentum.editor.sets import MAX_SET_NAME, Entry, read_entry
from game.chromentum.files.bundle import write_bundle
from game.chromentum.files.level import LEVEL_ENDINGS, parse_level
from game.chromentum.screens.editor.canvas import CTRL
from game.chromentum.screens.play.pictures import level_picture
from game.chromentum.screens.sketch import thumbnail_or_sketch
from game.kit.transfer import arrival_news, export_news, lacking_news, mods_inside, mods_with, sentences
from game.storage.archives import ENDING
from game.storage.levelset import MAX_LEVELS, Levelset, find_levelsets
from game.storage.paths import deleted_folder
from game.ui.app import App
from game.ui.dialogs import Answer, Prompt
from game.ui.editor.file_dialog import FileDialog
from game.ui.editor.parts import SIZE, stepper
from game.ui.editor.unsaved import Then, ask_unsaved, offer_drafts, save_asking
from game.ui.page import add_name, name_height
from game.ui.screen import Screen
from game.ui.widgets import UI, Box, Label, Painter, Panel, PushButton, TextField, style

PICTURE = 320, 180
COMMANDS = {
    ClipboardCommand.COPY: ("copy", "Copy this level to the clipboard"),
    ClipboardCommand.DELETE: ("trash", "Remove this level from the Levelset"),
    ClipboardCommand.INSERT: ("paste", "Insert the clipboard's level here"),
    ClipboardCommand.INSERT_LAST: ("import", "Add the clipboard's level at the end"),
    ClipboardCommand.SWAP: ("swap", "Swap this level with the clipboard's"),
}


def _picture_of(entry: Entry) -> Path | Image.Image | Fault:
    """The game's thumbnails go by files, so a level whose file has gone or changed is drawn here."""
    if not entry.content:
        return Fault("is empty, or cannot be read", entry.origin)
    try:
        loaded = parse_level(entry.content, near=entry.origin)
    except Fault as fault:
        return fault.all[0]
    return entry.origin if read_entry(entry.origin) == entry else level_picture(*loaded, PICTURE)


class ManagerScreen(Screen):
    """The Levelset Manager.

    `done` gets the levelset and index of the level to edit, or None. If it raises, the screen stays.
    """

    def __init__(
        self, app: App, manager: Manager, done: Callable[[tuple[Levelset, int] | None], None]
    ) -> None:
        super().__init__(app)
        self.manager, self.done = manager, done
        self._pictures: dict[Entry, Path | Image.Image | Fault] = {}
        self._shown = False
        self._page = 0, manager.content.levelset.folder

    def on_show(self) -> None:
        first, self._shown = not self._shown, True
        if first:
            offer_drafts(
                self.app, self.manager, self.manager.drafts(), partial(self._do, self.manager.recover)
            )

    def save_work(self) -> None:
        self.manager.draft_writer.flush()

    def update(self, seconds: float) -> None:
        self.manager.draft_writer.update(seconds)
        wanted = (self.manager.clipboard, *self._page_entries())
        if entry := next((each for each in wanted if each and each not in self._pictures), None):
            self._pictures[entry] = _picture_of(entry)
            self.ui.refresh()

    @property
    def pages(self) -> int:
        """There is always a place for a new level, until the set is full."""
        return min(len(self.manager.content.entries), MAX_LEVELS - 1) // USUAL_SIZE + 1

    @property
    def page(self) -> int:
        page, folder = self._page
        return min(page, self.pages - 1) if folder == self.manager.content.levelset.folder else 0

    def _turn_page(self, by: int) -> None:
        self._page = (self.page + by) % self.pages, self.manager.content.levelset.folder

    def _page_entries(self) -> tuple[Entry, ...]:
        return self.manager.content.entries[self.page * USUAL_SIZE :][:USUAL_SIZE]

    def build(self, ui: UI) -> None:
        room = ui.bounds.place(min(1180, ui.bounds.w), min(760, ui.bounds.h)).inset(14, 12)
        top, room = room.cut("top", 64, 10)
        bottom, room = room.cut("bottom", 38, 6)
        note, room = room.cut("bottom", 26 if self.pages > 1 else 20, 6)
        self._top(ui, top)
        self._bottom(ui, bottom)
        levelset, command = self.manager.content.levelset, self.manager.command
        first_words = "Your changes go to a copy." if levelset.shipped else "Click a level to edit it."
        words = f"{first_words} Right-click a level, or click its corner, to {command.lower()}."
        if self.pages > 1:
            pager, note = note.cut("right", 150)
            text, tip = f"Page {self.page + 1} / {self.pages}", "Show the Levelset's next levels"
            stepper(ui, pager, text, self._turn_page, tip, "Page")
        ui.add(Label(note, words, SIZE, style.MUTED, align="center", shadow=True))
        entries = self.manager.content.entries
        with ui.scroll(room.inset(-4)._replace(w=room.w + 18), key=str(levelset.folder)) as inner:
            first = self.page * USUAL_SIZE
            boxes = inner.stack(min(USUAL_SIZE, MAX_LEVELS - first), (inner.h - 25) / 4, 8, 6)
            caption = name_height(ui, [entry.name for entry in self._page_entries()], boxes[0])
            for index, box in enumerate(boxes, first):
                self._card(ui, box, index, entries, caption)

    def _top(self, ui: UI, box: Box) -> None:
        manager, history = self.manager, self.manager.history
        clipboard, box = box.cut("left", 206)
        self._clipboard(ui, clipboard)
        leave, box = box.place(box.w, 42).cut("left", 80, 14)
        ui.add(
            PushButton(
                leave, "Exit", self.back, icon="close", size=SIZE, sound="", tip="Back to the editor (Esc)"
            )
        )
        for name, act, step, keys in (
            ("Redo", history.redo, history.redo_name, "Ctrl+Y"),
            ("Undo", history.undo, history.undo_name, "Ctrl+Z"),
        ):
            corner, box = box.cut("right", 42, 4)
            tip = " ".join(filter(None, (name, step, f"({keys})")))
            ui.add(PushButton(corner, "", act, icon=name.lower(), enabled=bool(step), key=name, tip=tip))
        before, box = box.cut("right", 10, 0)[1].cut("left", 42, 4)
        after, title = box.cut("right", 42, 4)
        for corner, icon, by, word in (
            (before, "arrow-left", -1, "previous"),
            (after, "arrow-right", 1, "next"),
        ):
            turn = partial(self._when_safe, partial(self._turn, by))
            ui.add(PushButton(corner, "", turn, icon=icon, kind="go", tip=f"Go to the {word} Levelset"))
        rename = partial(self._rename, title)
        ui.add(
            PushButton(
                title, manager.content.levelset.name, rename, size=20, key="Name", tip="Rename this Levelset"
            )
        )

    def _clipboard(self, ui: UI, box: Box) -> None:
        manager, held = self.manager, self.manager.clipboard
        picture, words = box.inset(4).cut("left", 84, 6)
        ui.add(
            PushButton(
                box,
                on_click=partial(manager.cycle, 1),
                on_right_click=partial(manager.cycle, -1),
                draw=lambda painter, _: self._paint_picture(painter, picture, held, "paste"),
                key="Clipboard",
                tip="The clipboard. Click for its next command: Copy, Delete, Insert, Insert Last or Swap",
            )
        )
        command, name = words.inset(0, 6).rows(2, 0)
        colour = style.RED if manager.command is ClipboardCommand.DELETE else style.GOLD
        ui.add(Label(command, manager.command.value, 17, colour, bold=True))
        ui.add(Label(name, held.name if held else "Empty clipboard", 12, style.MUTED))

    def _bottom(self, ui: UI, box: Box) -> None:
        manager = self.manager
        roomy = box.w > 900
        create, take, give, delete, unsolved, reload, save = box.columns((1, 1, 1, 1.25, 2.7, 1, 1))
        for cell, text, icon, act, tip in (
            (create, "Create", "plus", partial(self._when_safe, self._create), "Start a new Levelset"),
            (take, "Import", "import", partial(self._when_safe, self._import), "Add a Levelset or a level"),
            (
                give,
                "Export",
                "share",
                partial(self._when_safe, self._export),
                "Write this Levelset as one file",
            ),
            (delete, "Delete set", "trash", self._ask_to_delete, "Remove a saved Levelset of your own"),
            (reload, "Reload", "restart", partial(self._do, manager.reload), "Go back to the saved Levelset"),
            (save, "Save", "save", self._save, "Save the changes to this Levelset (Ctrl+S)"),
        ):
            kind = "primary" if text == "Save" and manager.history.dirty else "normal"
            enabled = cell is not delete or manager.can_delete
            ui.add(
                PushButton(cell, text, act, icon=icon * roomy, kind=kind, size=14, enabled=enabled, tip=tip)
            )
        text = f"Unsolved allowed {manager.content.levelset.unsolved_allowed:02}"
        tip = "How many unsolved levels a player may have open: from 1, for strict order, to all of them"
        stepper(ui, unsolved, text, manager.allow_unsolved, tip, "Unsolved", signs=True)

    def _paint_picture(self, painter: Painter, box: Box, entry: Entry | None, otherwise: str) -> None:
        picture = self._pictures.get(entry) if entry else None
        if isinstance(picture, Path):
            picture = thumbnail_or_sketch(self.app, picture, box)
        if isinstance(picture, Image.Image):
            painter.image(box, picture, radius=7)
            return
        painter.rect(box, style.WELL, radius=7)
        if picture or not entry:
            painter.icon(
                box.place(26, 26), "warning" if picture else otherwise, style.RED if picture else style.MUTED
            )

    def _card(self, ui: UI, box: Box, index: int, entries: tuple[Entry, ...], caption: float) -> None:
        if index > len(entries):
            ui.add(Panel(box, radius=10, well=True, edge=style.fade(style.EDGE, 0.4)))
            return
        entry, command = entries[index] if index < len(entries) else None, self.manager.command
        name, apply = entry.name if entry else "New level", partial(self._do, self.manager.apply, index)
        problem = self._pictures.get(entry) if entry else None
        ui.add(
            PushButton(
                box,
                on_click=partial(self._edit, index),
                on_right_click=apply,
                draw=lambda painter, b: self._paint_picture(
                    painter, b.inset(4).cut("bottom", caption - 4, 0)[1], entry, "plus"
                ),
                key=f"level {index + 1}",
                default=index % USUAL_SIZE == 0,
                tip=f"{name}\n{problem if isinstance(problem, Fault) else 'Click to edit'}",
            )
        )
        add_name(ui, box, caption, name)
        ui.add(Label(box.inset(10, 8).place(40, 18, "top left"), str(index + 1), 15, bold=True, shadow=True))
        if entry or command in (ClipboardCommand.INSERT, ClipboardCommand.INSERT_LAST):
            icon, tip = COMMANDS[command]
            kind = "danger" if command is ClipboardCommand.DELETE else "normal"
            corner = box.inset(6).place(26, 26, "top right")
            ui.add(
                PushButton(
                    corner,
                    "",
                    apply,
                    icon=icon,
                    kind=kind,
                    on_right_click=apply,
                    key=f"apply {index + 1}",
                    tip=tip,
                )
            )

    # Commands.

    def _do(self, operation: Callable[..., object], *arguments: object) -> None:
        try:
            operation(*arguments)
        except Fault as fault:
            self.app.play_sound("refuse")
            self.app.toast(str(fault))
        self.ui.refresh()

    def _save(self, then: Then | None = None) -> None:
        tip = "Show the Levelset as it is on disk. Undo then brings yours back"
        reload = Answer("Reload", partial(self._do, self.manager.reload), tip=tip)
        save_asking(self.app, partial(self._write, then), reload, "Levelset")

    def _write(self, then: Then | None, overwrite: bool) -> None:
        changed = self.manager.history.dirty
        levelset = self.manager.save(overwrite)
        self.app.files_changed()
        self._pictures.clear()
        if changed or not then:
            self.app.toast(f"Saved “{levelset.name}”." if changed else "There are no changes to save.")
        self.ui.refresh()
        if then:
            then()

    def _when_safe(self, then: Then) -> None:
        def go_on() -> None:
            # After Discard. What was dropped can still be had back by undoing.
            if self.manager.history.dirty:
                self.manager.discard()
            then()
            self.ui.refresh()

        ask_unsaved(self.app, self.manager, self._save, go_on)

    def _leave(self, chosen: tuple[Levelset, int] | None) -> None:
        self.close()
        try:
            self.done(chosen)
        except Fault:
            if chosen:
                self.app.push(self)
            raise

    def back(self) -> None:
        self._when_safe(partial(self._leave, None))

    def _edit(self, index: int) -> None:
        """The level must be on disk to be edited, so this saves; but it asks before that would delete any."""

        def edit() -> None:
            self._leave((self.manager.save(), index))

        if self.manager.loses_levels:
            text = "To edit a level, the Levelset is saved. The levels that you removed go to "
            text += str(deleted_folder())
            self.app.confirm("Save the Levelset?", text, "Save", partial(self._save, edit))
        else:
            self._save(edit)

    def _turn(self, by: int) -> None:
        levelsets, faults = find_levelsets()
        names = [each.folder for each in levelsets]
        here = self.manager.on_disk()
        index = names.index(here.folder) if here and here.folder in names else -1
        self.manager.open(levelsets[(index + by) % len(levelsets)])
        if faults and index + by in (-1, len(levelsets)):
            self.app.toast(f"A folder was left out. {faults[0].all[0]}")

    def _rename(self, box: Box) -> None:
        rename = partial(self._do, self.manager.rename)
        self.app.push(_Renaming(self.app, box, self.manager.content.levelset.name, rename))

    def _create(self) -> None:
        def accept(name: str) -> str | None:
            try:
                self.manager.create(name)
            except Fault as fault:
                return fault.cause
            return None

        note = "If a Levelset has this name already, you are taken to it."
        self.app.push(Prompt(self.app, "Name the new Levelset", accept, note=note, limit=MAX_SET_NAME))

    def _ask_to_delete(self) -> None:
        name = self.manager.content.levelset.name

        def delete() -> None:
            place = self.manager.delete()
            self.app.files_changed()
            self._pictures.clear()
            self.ui.refresh(focus="level 1")
            self.app.toast(f"“{name}” is now in {place}")

        text = (
            f"“{name}” will leave the game. Its folder is not destroyed, but moved to {deleted_folder()}"
            "\n\nTo have it again, move it back to your levels folder."
        )
        if self.manager.content.levelset.is_user_set:
            text += (
                " A fresh User set takes its place. Your own elarel levels share the folder, and go with it."
            )
        self.app.confirm("Delete this Levelset?", text, "Delete", delete)

    def _import(self) -> None:
        def accept(path: Path) -> None:
            manager = self.manager
            if path.suffix.lower() == ENDING:
                lacking = manager.import_bundle(path)
                name, carried = (
                    manager.content.levelset.name,
                    mods_with(e.origin for e in manager.content.entries),
                )
            else:
                lacking = manager.import_level(path)
                name, carried = manager.content.entries[-1].name, mods_inside(path)
            self.app.toast(sentences(f"Save to keep “{name}”.", arrival_news(carried)))
            if lacking:
                self.app.tell("Mods are needed", lacking_news(lacking))

        endings = [ENDING, *LEVEL_ENDINGS]
        self.app.push(FileDialog(self.app, "Import a Levelset or a level", Path.home(), endings, accept))

    def _export(self) -> None:
        levelset = self.manager.save()

        def accept(path: Path) -> None:
            self.app.toast(sentences(f"Wrote {path}.", export_news(write_bundle(path, levelset))))

        name = levelset.folder_name + ENDING
        self.app.push(FileDialog(self.app, "Export this Levelset", Path.home(), [ENDING], accept, name=name))

    def on_key(self, symbol: int, modifiers: int) -> bool:
        history = self.manager.history
        commands: dict[int, Callable[[], object]] = {
            key.PAGEUP: partial(self._when_safe, partial(self._turn, -1)),
            key.PAGEDOWN: partial(self._when_safe, partial(self._turn, 1)),
        }
        if modifiers & CTRL:
            undo = history.redo if modifiers & key.MOD_SHIFT else history.undo
            commands = {key.Z: undo, key.Y: history.redo, key.S: self._save}
        self.ui.call(commands.get(symbol), sound="tick")
        return symbol in commands


class _Renaming(Screen):
    """A text field over the name. Enter accepts; Escape or a click elsewhere leaves the name as it was."""

    overlay = True

    def __init__(self, app: App, box: Box, text: str, accept: Callable[[str], object]) -> None:
        super().__init__(app)
        self.box, self.text, self.accept = box, text, accept

    def build(self, ui: UI) -> None:
        ui.add(Panel(self.box, radius=8, shadow=True))
        tip = "Type a name, then press Enter. Esc keeps the old one"
        ui.add(TextField(self.box, self.text, on_submit=self._submit, limit=MAX_SET_NAME, size=20, tip=tip))

    def _submit(self, text: str) -> None:
        self.close()
        self.accept(text)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.back()
