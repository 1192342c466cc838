"""The editor's ways from one level to another: along a levelset, and through the Manager."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from components.core.faults import Fault
from game.chromentum.editor.bookmark import bookmarked
from game.chromentum.editor.level_document import LevelDocument, Slot
from game.chromentum.editor.manager import Manager
from game.chromentum.editor.sets import Entry, user_set
from game.chromentum.screens.editor.manager import ManagerScreen
from game.storage.levelset import Levelset

if TYPE_CHECKING:
    from game.chromentum.screens.editor.screen import ChromentumEditor


class LevelsetNavigation:
    """The commands that take the editor to another level of a levelset."""

    def __init__(self, editor: ChromentumEditor) -> None:
        self.editor, self.app = editor, editor.app
        self._clipboard: Entry | None = None

    def step(self, by: int) -> None:
        editor, document = self.editor, self.editor.document
        # Saving a new level makes room for another after it.
        grows = by > 0 and document.slot.path is None and document.history.dirty
        if document.slot.neighbour(by) or grows:
            editor.when_safe(lambda: self._open(document.slot.neighbour(by) or document.slot))
        elif document.slot.levelset is None:
            editor.refuse("This file is in no Levelset. Click the thumbnail to choose one.")
        else:
            editor.refuse("This is the first level." if by < 0 else "This is the Levelset's last place.")

    def _open(self, slot: Slot) -> None:
        self.editor.switch_to(LevelDocument(slot, self.editor.mods))

    def manage(self) -> None:
        self.editor.when_safe(self._manage)

    def _manage(self) -> None:
        document = self.editor.document
        if document.history.dirty:
            document.load()
        fresh = Slot.of(document.slot.levelset.folder).levelset if document.slot.levelset else None
        manager = Manager(fresh or user_set(), self._clipboard)

        def back(chosen: tuple[Levelset, int] | None) -> None:
            self._clipboard = manager.clipboard
            slot = Slot(*chosen) if chosen else document.slot.again()
            if slot.key == document.slot.key and not document.changed_on_disk():
                document.slot = slot
            else:
                self._open(slot)

        self.app.push(ManagerScreen(self.app, manager, back))


def starting_document(path: Path | None, mods: tuple[Path, ...], problems: list[str]) -> LevelDocument:
    """With no file, the last edited or the first that opens: a broken level must not lock the user out."""
    if path is None and (last := bookmarked()):
        try:
            return LevelDocument(last, mods)
        except Fault as fault:
            problems.append(str(fault.all[0]))
    slot = Slot.of(path) if path else Slot(user_set(), len(user_set().levels))
    if slot.path:
        # Asked for by its path, even a shipped level is saved to that path.
        return LevelDocument(Slot(file=slot.path) if slot.levelset and slot.levelset.shipped else slot, mods)
    levelset = slot.levelset
    assert levelset is not None
    for index in range(len(levelset.levels)):
        try:
            return LevelDocument(Slot(levelset, index), mods)
        except Fault as fault:
            problems.append(str(fault.all[0]))
    return LevelDocument(Slot(levelset, len(levelset.levels)), mods)
