"""The Levelset Manager: one levelset at a time, a clipboard, and undo for all of it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from pydantic import ConfigDict, TypeAdapter, ValidationError

from components.faults import Fault, quoted
from game.editor.drafts import Draft, DraftKeeper
from game.editor.history import History
from game.editor.sets import (
    SET_SIZE,
    Content,
    Entry,
    move_aside,
    new_folder,
    new_name,
    own_copy,
    read_content,
    same_name,
    user_set,
    write_content,
)
from game.files.bundle import read_bundle
from game.files.levelset import USER_SET, Levelset, find_levelsets, is_levelset, read_levelset
from game.files.paths import user_levels

DRAFT_KIND = "levelset"


class Command(StrEnum):
    COPY = "Copy"
    DELETE = "Delete"
    INSERT = "Insert"
    INSERT_LAST = "Insert Last"
    SWAP = "Swap"


@dataclass(frozen=True)
class State:
    __pydantic_config__ = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    content: Content
    clipboard: Entry | None = None


class _States(History[State]):
    """Only the levelset on show can be unsaved: the clipboard is never stored."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.stored: dict[Path, Content] = {}

    @property
    def dirty(self) -> bool:
        return self.present.content != self.stored.get(self.present.content.levelset.folder)


class Manager:
    """A refused operation raises a Fault that says why, and changes nothing."""

    def __init__(self, levelset: Levelset, clipboard: Entry | None = None) -> None:
        self.command = Command.COPY
        self.history = _States(State(Content(levelset)))
        self.history.present = self.history.saved = State(self._read(levelset), clipboard)
        self.keeper = DraftKeeper(
            DRAFT_KIND, None, self.history, lambda s: TypeAdapter(State).dump_json(s).decode()
        )
        self._planned: list[Path] = []  # folders of new sets, which undo may yet bring back
        self._moved: dict[Path, Path] = {}  # where each deleted set's folder went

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
        content = read_content(levelset)
        content = own_copy(content) if levelset.folder.name == USER_SET else content
        self.history.stored[content.levelset.folder] = content
        return content

    def _show(self, content: Content, name: str) -> None:
        self._planned.append(content.levelset.folder)
        self.history.record(State(content, self.clipboard), name)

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
        following = None if folder.name == USER_SET else user_set()
        place = self._moved[folder] = move_aside(folder)
        self.history.stored.pop(folder, None)
        self._planned.append(folder)
        self._show(self._read(following or user_set()), "Delete Levelset")
        self.keeper.flush()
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
        if len(levelset.levels) > SET_SIZE:
            raise Fault(f"holds {len(levelset.levels)} levels, and a Levelset holds at most {SET_SIZE}", path)
        name = new_name(levelset.name)
        self._show(
            read_content(levelset).changed(name=name, folder=new_folder(name, self._planned)), "Import"
        )
        return lacking

    def recover(self, draft: Draft) -> None:
        try:
            content = TypeAdapter(State).validate_json(draft.text).content
        except ValidationError:
            raise Fault("is a damaged draft", draft.file) from None
        if is_levelset(folder := content.levelset.folder):
            self.open(read_levelset(folder))
        self._show(content, "Recover")
        draft.discard()
        self.keeper.flush()

    def save(self) -> Levelset:
        content, levelset = self.content, self.on_disk()
        if levelset and not self.history.dirty:
            return levelset
        folder = content.levelset.folder
        if is_levelset(folder) and read_content(read_levelset(folder)) != self.history.stored.get(folder):
            raise Fault("The Levelset has changed on disk. Reload to see it; Undo then brings yours back.")
        levelset = write_content(self._with_origins(content))
        self.history.stored[folder] = content
        self.history.mark_saved()
        self.keeper.flush()
        return levelset

    # Changes to it.

    def rename(self, name: str) -> None:
        name = _checked(name)
        if name == self.content.levelset.name:
            return
        content = self._editable()
        other = _named(name)
        if other and (other.earns_points or other.folder.name != content.levelset.folder.name):
            raise Fault(f"There is a Levelset called {quoted(other.name)} already.")
        self._show(content.changed(name=name), "Rename")

    def allow_unsolved(self, by: int) -> None:
        before = self.content.levelset.unsolved_allowed
        if (number := min(max(before + by, 1), SET_SIZE)) != before:
            self._show(self._editable().changed(unsolved_allowed=number), "Unsolved levels allowed")

    def cycle(self, by: int) -> None:
        commands = list(Command)
        self.command = commands[(commands.index(self.command) + by) % len(commands)]

    def apply(self, index: int) -> None:
        """Carry out the clipboard's command on a level. Past the last level, inserting adds to the end."""
        entries, held, command = list(self.content.entries), self.clipboard, self.command
        inserting = command in (Command.INSERT, Command.INSERT_LAST)
        if not inserting and index >= len(entries):
            raise Fault(f"There is no level here to {command.lower()}.")
        if command in (Command.COPY, Command.SWAP) and not entries[index].content:
            raise Fault("That level's file cannot be read.")
        if command is Command.COPY:
            self.history.record(State(self.content, entries[index]), command)
            return
        if command is Command.DELETE:
            del entries[index]
        elif held is None:
            raise Fault("The clipboard is empty. Copy a level first.")
        elif command is Command.SWAP:
            entries[index], held = held, entries[index]
        elif len(entries) >= SET_SIZE:
            raise Fault(f"A Levelset holds at most {SET_SIZE} levels.")
        else:
            entries.insert(index if command is Command.INSERT else len(entries), held)
        content = replace(self._editable(), entries=tuple(entries))
        self._planned.append(content.levelset.folder)
        self.history.record(State(content, held), command)


def _checked(name: str) -> str:
    if not (name := " ".join(name.split())):
        raise Fault("A Levelset needs a name.")
    return name


def _named(name: str) -> Levelset | None:
    return next((levelset for levelset in find_levelsets()[0] if same_name(levelset.name, name)), None)
