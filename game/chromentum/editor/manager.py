"""The Levelset Manager: one levelset at a time, a clipboard, and undo for all of it."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from pydantic import ConfigDict, TypeAdapter, ValidationError

from components.core.faults import Fault, quoted
from game.chromentum.editor.set_writer import SetWriter
from game.chromentum.editor.sets import (
    Content,
    Entry,
    new_folder,
    new_name,
    own_copy,
    read_content,
    same_name,
    user_set,
)
from game.chromentum.files.bundle import check_arrival, read_bundle
from game.kit.deleted import move_to_deleted
from game.kit.document import EditedDocument, digest_of
from game.kit.drafts import Draft
from game.kit.history import History
from game.storage.atomic import cause_of, read_limited
from game.storage.levelset import MAX_LEVELS, USER_SET, Levelset, find_levelsets, is_levelset, read_levelset
from game.storage.paths import user_levels
from game.storage.yaml_document import MAX_BYTES

DRAFT_KIND = "levelset"
USUAL_SIZE = 24  # a page of levels, and the size of each shipped set


class ClipboardCommand(StrEnum):
    """What a right-click does to a level in the Manager."""

    COPY = "Copy"
    DELETE = "Delete"
    INSERT = "Insert"
    INSERT_LAST = "Insert Last"
    SWAP = "Swap"


@dataclass(frozen=True)
class ManagerState:
    """What undo brings back in the Manager, and what its draft holds."""

    __pydantic_config__ = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    content: Content
    clipboard: Entry | None = None


class _ManagerHistory(History[ManagerState]):
    """The Manager's history. Only the levelset on show can be unsaved: the clipboard is never stored."""

    def __init__(self, state: ManagerState) -> None:
        super().__init__(state)
        self.stored: dict[Path, Content] = {}

    @property
    def dirty(self) -> bool:
        return self.present.content != self.stored.get(self.present.content.levelset.folder)


class Manager(EditedDocument[ManagerState]):
    """The levelset that is open in the Manager. A refused operation raises a Fault and changes nothing."""

    draft_kind = DRAFT_KIND
    history: _ManagerHistory

    def __init__(self, levelset: Levelset, clipboard: Entry | None = None) -> None:
        self.command = ClipboardCommand.COPY
        self._writer = SetWriter()
        self._planned: list[Path] = []  # folders of new sets, which undo may yet bring back
        self._moved: dict[Path, Path] = {}  # where each deleted set's folder went
        self._versions: dict[Path, tuple[str, ...]] = {}  # of each set, when it was last read or written
        self.history = _ManagerHistory(ManagerState(Content(levelset)))
        self.history.present = self.history.saved = ManagerState(self._read(levelset), clipboard)
        self._begin(self.history)

    @property
    def files(self) -> Sequence[Path]:
        return [self.content.levelset.folder]

    @property
    def target(self) -> None:
        """The Manager goes from set to set, so its drafts belong to none."""

    @property
    def title(self) -> str:
        return self.content.levelset.name

    def _versions_now(self) -> tuple[str, ...]:
        return _version_of(self.content.levelset.folder)

    @property
    def seen(self) -> tuple[str, ...]:
        return self._versions.get(self.content.levelset.folder, ())

    @seen.setter
    def seen(self, versions: tuple[str, ...]) -> None:
        self._versions[self.content.levelset.folder] = versions

    def _draft_text(self, value: ManagerState) -> str:
        return TypeAdapter(ManagerState).dump_json(value).decode()

    def draft_title(self, draft: Draft) -> str:
        try:
            return _content_in(draft).levelset.name
        except Fault:
            return "a Levelset"

    def _restore(self, draft: Draft) -> None:
        content = _content_in(draft)
        if is_levelset(folder := content.levelset.folder):
            self.open(read_levelset(folder))
        self._show(content, "Recover")

    @property
    def content(self) -> Content:
        return self.history.present.content

    @property
    def clipboard(self) -> Entry | None:
        return self.history.present.clipboard

    @property
    def loses_levels(self) -> bool:
        """Whether saving would remove a level from the disk."""
        stored = self.history.stored.get(self.content.levelset.folder)
        return stored is not None and not set(stored.entries) <= set(self.content.entries)

    def _read(self, levelset: Levelset) -> Content:
        version, content = _version_of(levelset.folder), read_content(levelset)
        content = replace(content, entries=tuple(map(self._writer.source_of, content.entries)))
        content = own_copy(content) if levelset.is_user_set else content
        self.history.stored[content.levelset.folder] = content
        self._versions[content.levelset.folder] = (
            version if content.levelset.folder == levelset.folder else ()
        )
        return content

    def _show(self, content: Content, name: str) -> None:
        self._planned.append(content.levelset.folder)
        self.history.record(ManagerState(content, self.clipboard), name)

    def _editable(self) -> Content:
        return own_copy(self.content, self._planned)

    # Which levelset.

    def open(self, levelset: Levelset) -> None:
        self._show(self._read(levelset), f"Open {levelset.name}")

    def on_disk(self) -> Levelset | None:
        """The levelset as it is saved, if it is."""
        folder = self.content.levelset.folder
        if folder == user_levels() / USER_SET:
            return user_set()
        return read_levelset(folder) if is_levelset(folder) else None

    def reload(self) -> None:
        if (levelset := self.on_disk()) is None:
            raise Fault("This Levelset has not been saved yet.")
        self._show(self._read(levelset), "Reload")

    def discard(self) -> None:
        """A levelset that was never saved gives way to the User set."""
        self._show(self._read(self.on_disk() or user_set()), "Discard")

    def create(self, name: str) -> None:
        """If a Levelset has that name already, open it instead."""
        name = _checked(name)
        if existing := _named(name):
            self.open(existing)
        else:
            self._show(Content(Levelset(new_folder(name, self._planned), name)), "Create")

    @property
    def can_delete(self) -> bool:
        levelset = self.content.levelset
        return levelset.folder.parent == user_levels() and is_levelset(levelset.folder)

    def delete(self) -> Path:
        """Move the levelset aside, say where, and show the User set. Undo brings it back, unsaved."""
        if not self.can_delete:
            raise Fault("Only a saved Levelset of your own can be deleted.")
        folder = self.content.levelset.folder
        # Read first, so that a broken User set refuses the whole operation.
        following = None if self.content.levelset.is_user_set else user_set()
        place = self._moved[folder] = move_to_deleted(folder)
        self.history.stored.pop(folder, None)
        self._planned.append(folder)
        self._show(self._read(following or user_set()), "Delete Levelset")
        self.draft_writer.flush()
        return place

    def _with_origins(self, content: Content) -> Content:
        """A level of a deleted set finds its mods where that set went."""

        def traced(entry: Entry) -> Entry:
            place = self._moved.get(entry.origin.parent)
            return replace(entry, origin=place / entry.origin.name) if place else entry

        return replace(content, entries=tuple(e if e.origin.exists() else traced(e) for e in content.entries))

    def import_bundle(self, path: Path) -> list[str]:
        """Show it as a new, unsaved levelset. Returns the mods that it needs and does not carry."""
        levelset, lacking = read_bundle(path)
        name = new_name(levelset.name)
        self._show(
            read_content(levelset).changed(name=name, folder=new_folder(name, self._planned)), "Import"
        )
        return lacking

    def import_level(self, path: Path) -> list[str]:
        """Add one level at the end. Returns the mods that it needs and does not carry."""
        entry = Entry(read_limited(path, MAX_BYTES), path)
        lacking = check_arrival(entry.content, path).lacking
        if len(self.content.entries) >= MAX_LEVELS:
            raise Fault(f"A Levelset holds at most {MAX_LEVELS} levels.")
        self._show(replace(self._editable(), entries=(*self.content.entries, entry)), "Import")
        return lacking

    def save(self, overwrite: bool = False) -> Levelset:
        """The levels that leave the set go to the deleted folder, even those that `overwrite` drops."""
        content, levelset = self.content, self.on_disk()
        if levelset and not self.history.dirty:
            return levelset
        with self._saving(overwrite):
            self._bring_back(content)
            levelset = self._writer.write(self._with_origins(content))
            self.history.stored[levelset.folder] = content
        return levelset

    def _bring_back(self, content: Content) -> None:
        """A set whose deletion is undone gets all that its folder held, and not only its levels."""
        folder = content.levelset.folder
        place, own = self._moved.get(folder), any(each.origin.parent == folder for each in content.entries)
        if place and place.is_dir() and not folder.exists() and own:
            try:
                shutil.copytree(place, folder, symlinks=True)
            except OSError as error:
                raise Fault(f"could not be brought back: {cause_of(error)}", place) from error

    # Changes to it.

    def rename(self, name: str) -> None:
        name = _checked(name)
        if name == self.content.levelset.name:
            return
        content = self._editable()
        other = _named(name)
        if other and (other.earns_points or other.folder_name != content.levelset.folder_name):
            raise Fault(f"There is a Levelset called {quoted(other.name)} already.")
        self._show(content.changed(name=name), "Rename")

    def allow_unsolved(self, by: int) -> None:
        before = self.content.levelset.unsolved_allowed
        if (number := min(max(before + by, 1), max(before, USUAL_SIZE, len(self.content.entries)))) != before:
            self._show(self._editable().changed(unsolved_allowed=number), "Unsolved levels allowed")

    def cycle(self, by: int) -> None:
        commands = list(ClipboardCommand)
        self.command = commands[(commands.index(self.command) + by) % len(commands)]

    def apply(self, index: int) -> None:
        """Carry out the clipboard's command on a level. Past the last level, inserting adds to the end."""
        entries, held, command = list(self.content.entries), self.clipboard, self.command
        inserting = command in (ClipboardCommand.INSERT, ClipboardCommand.INSERT_LAST)
        if not inserting and index >= len(entries):
            raise Fault(f"There is no level here to {command.lower()}.")
        if command in (ClipboardCommand.COPY, ClipboardCommand.SWAP) and not entries[index].content:
            raise Fault("That level's file cannot be read.")
        if command is ClipboardCommand.COPY:
            self.history.record(ManagerState(self.content, entries[index]), command)
            return
        if command is ClipboardCommand.DELETE:
            del entries[index]
        elif held is None:
            raise Fault("The clipboard is empty. Copy a level first.")
        elif command is ClipboardCommand.SWAP:
            entries[index], held = held, entries[index]
        elif len(entries) >= MAX_LEVELS:
            raise Fault(f"A Levelset holds at most {MAX_LEVELS} levels.")
        else:
            entries.insert(index if command is ClipboardCommand.INSERT else len(entries), held)
        content = replace(self._editable(), entries=tuple(entries))
        self._planned.append(content.levelset.folder)
        self.history.record(ManagerState(content, held), command)


def _version_of(folder: Path) -> tuple[str]:
    """One digest of the set's list and levels, or "" if there is no set."""
    if not is_levelset(folder):
        return ("",)
    try:
        levelset = read_levelset(folder)
    except Fault:
        return ("unreadable",)
    levels = [digest_of(entry.content) for entry in read_content(levelset).entries]
    return (digest_of(ascii((levelset, levels)).encode()),)


def _content_in(draft: Draft) -> Content:
    try:
        return TypeAdapter(ManagerState).validate_json(draft.text).content
    except ValidationError:
        raise Fault("is a damaged draft", draft.file) from None


def _checked(name: str) -> str:
    if not (name := " ".join(name.split())):
        raise Fault("A Levelset needs a name.")
    return name


def _named(name: str) -> Levelset | None:
    return next((levelset for levelset in find_levelsets()[0] if same_name(levelset.name, name)), None)
