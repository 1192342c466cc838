"""The editor's comings and goings: every way to another level passes the unsaved-changes question here."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from components.core.faults import Fault
from game.chromentum.editor.bookmark import bookmarked, keep_bookmark
from game.chromentum.editor.level_document import LevelDocument, Slot
from game.chromentum.editor.manager import Manager
from game.chromentum.editor.sets import Entry, user_set
from game.chromentum.screens.editor.manager import ManagerScreen
from game.chromentum.screens.editor.sharing import save_copy
from game.kit.drafts import Draft
from game.storage.levelset import Levelset
from game.ui.dialogs import Answer
from game.ui.editor.unsaved import Then, ask_unsaved, greet, save_asking

if TYPE_CHECKING:
    from game.chromentum.screens.editor.screen import ChromentumEditor


class Files:
    def __init__(self, editor: ChromentumEditor) -> None:
        self.editor, self.app = editor, editor.app
        self.folder = Path.home()  # where the file dialog opens
        self._clipboard: Entry | None = None

    def when_safe(self, then: Then) -> None:
        ask_unsaved(self.app, self.editor.document, self.save, then)

    def save(self, then: Then | None = None, news: str = "") -> None:
        copy = Answer("Save a copy", partial(save_copy, self.editor), tip="Keep both, yours in another file")
        save_asking(self.app, partial(self._save, then, news), copy)

    def _save(self, then: Then | None, news: str, overwrite: bool) -> None:
        document, findings = self.editor.document, self.editor.analyser.findings
        copying = document.slot.makes_copy
        proved = not findings.cooked if findings and (findings.proved or findings.cooked) else None
        path = document.save(proved, overwrite)
        self.app.files_changed()
        keep_bookmark(document.slot)
        levelset = document.slot.levelset
        words = [news or f"Saved {path.name}."]
        if copying and levelset:
            words.append(f"Shipped Levelsets stay as they are, so it is in “{levelset.name}”.")
        if document.level_editor.level.solution is not None and not document.solution_wins():
            words.append("The stale solution was left out.")
        self.app.toast(" ".join(words))
        self.editor.ui.refresh()
        if then:
            then()

    def load(self) -> None:
        changed = self.editor.level_editor.history.dirty
        self.editor.document.load()
        self.app.toast("Back to the last save." + " Undo brings your changes back." * changed)

    def step(self, by: int) -> None:
        document = self.editor.document
        # Saving a new level makes room for another after it.
        grows = by > 0 and document.slot.path is None and document.level_editor.history.dirty
        if document.slot.neighbour(by) or grows:
            self.when_safe(lambda: self.open(document.slot.neighbour(by) or document.slot))
        elif document.slot.levelset is None:
            self.editor.refuse("This file is in no Levelset. Click the thumbnail to choose one.")
        else:
            self.editor.refuse("This is the first level." if by < 0 else "This is the Levelset's last place.")

    def open(self, slot: Slot) -> None:
        """Only once it is safe to drop the present level."""
        self.editor.sit_at(LevelDocument(slot, self.editor.document.given))
        self.offer_recovery()

    def open_file(self, path: Path) -> None:
        document = LevelDocument(Slot.of(path), self.editor.document.given)

        def sit() -> None:
            self.editor.sit_at(document)
            self.offer_recovery()

        self.when_safe(sit)

    def offer_recovery(self, anywhere: bool = False) -> None:
        """Of the present level and then, if asked, of whichever others were left unsaved."""
        greet(self.app, self.editor.document, self._recover, anywhere)

    def _recover(self, draft: Draft) -> None:
        editor = self.editor
        if draft.target and not draft.is_for(editor.document.target):
            try:
                document = LevelDocument(Slot.of(draft.target), editor.document.given)
            except Fault as fault:
                self.app.toast(f"The work is now a new level of the User set. {fault.all[0]}")
                document = LevelDocument(Slot.of(user_set().folder), editor.document.given)
            editor.sit_at(document)
        editor.document.recover(draft)
        editor.ui.refresh()

    def manage(self) -> None:
        self.when_safe(self._manage)

    def _manage(self) -> None:
        document = self.editor.document
        if document.level_editor.history.dirty:
            document.load()
        fresh = Slot.of(document.slot.levelset.folder).levelset if document.slot.levelset else None
        manager = Manager(fresh or user_set(), self._clipboard)

        def back(chosen: tuple[Levelset, int] | None) -> None:
            self._clipboard = manager.clipboard
            slot = Slot(*chosen) if chosen else document.slot.again()
            if slot.key == document.slot.key and not document.changed_on_disk():
                document.slot = slot
            else:
                self.open(slot)

        self.app.push(ManagerScreen(self.app, manager, back))


def first_document(path: Path | None, given: tuple[Path, ...], problems: list[str]) -> LevelDocument:
    """With no file, the last edited or the first that opens: a broken level must not lock the user out."""
    if path is None and (last := bookmarked()):
        try:
            return LevelDocument(last, given)
        except Fault as fault:
            problems.append(str(fault.all[0]))
    slot = Slot.of(path) if path else Slot(user_set(), len(user_set().levels))
    if slot.path:
        # Asked for by its path, even a shipped level is saved to that path.
        return LevelDocument(Slot(file=slot.path) if slot.levelset and slot.levelset.shipped else slot, given)
    levelset = slot.levelset
    assert levelset is not None
    for index in range(len(levelset.levels)):
        try:
            return LevelDocument(Slot(levelset, index), given)
        except Fault as fault:
            problems.append(str(fault.all[0]))
    return LevelDocument(Slot(levelset, len(levelset.levels)), given)
