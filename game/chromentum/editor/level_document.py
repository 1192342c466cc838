"""Where the level being edited lives: opening it, saving it, and keeping its draft."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from components.chromentum.level import Level
from components.core.carried import CarriedMod
from components.core.catalogue import Catalogue
from components.core.faults import Fault
from components.core.geometry import Position
from game.chromentum.catalogue import catalogue_for
from game.chromentum.editor.brushes import EMPTY
from game.chromentum.editor.layout import UNTITLED, blank_level
from game.chromentum.editor.level_editor import LevelEditor
from game.chromentum.editor.lock_files import store_locks, stored_locks
from game.chromentum.editor.set_writer import SetWriter
from game.chromentum.editor.sets import Entry, new_file, own_copy, read_content, read_entry, user_set
from game.chromentum.files.bundle import level_export
from game.chromentum.files.level import (
    LoadedLevel,
    complete_for_saving,
    format_level,
    mods_outside,
    parse_level,
    read_level,
    write_level,
)
from game.chromentum.files.level_digest import level_digest
from game.chromentum.files.share import level_code, read_code
from game.chromentum.replay import score_of
from game.kit.carrying import ModCarrier, carry_given_mods
from game.kit.document import scratch_folder
from game.kit.drafts import Draft
from game.kit.edited_level import EditedLevel
from game.kit.share_codes import told_of_code
from game.kit.transfer import Export, arrival_news
from game.mods.search import installed_mods, mod_folders
from game.storage.atomic import check_name, read_limited, write_atomically
from game.storage.levelset import (
    MAX_LEVELS,
    USER_SET,
    Levelset,
    is_levelset,
    read_levelset,
    shipped_today,
    write_levelset,
)
from game.storage.paths import user_levels
from game.storage.settings import read_settings, settings_file
from game.storage.yaml_document import MAX_BYTES

DRAFT_KIND = "level"


@dataclass(frozen=True)
class Slot:
    """A place in a levelset, where the one past the last is a new level; or else a file on its own."""

    levelset: Levelset | None = None
    index: int = 0
    file: Path | None = None

    @classmethod
    def of(cls, path: Path) -> "Slot":
        """A levelset's folder stands for its next new level. A draft may name a shipped level's old file."""
        path = shipped_today(path.absolute())
        with suppress(Fault):
            if is_levelset(path):
                levelset = read_levelset(path)
                return cls(levelset, len(levelset.levels))
            if is_levelset(path.parent) and path.name in (levelset := read_levelset(path.parent)).levels:
                return cls(levelset, levelset.levels.index(path.name))
        return cls(file=path)

    @property
    def path(self) -> Path | None:
        if self.levelset and self.index < len(self.levelset.levels):
            return self.levelset.paths[self.index]
        return self.file

    @property
    def key(self) -> Path | None:
        """What `of` takes."""
        return self.path or (self.levelset.folder if self.levelset else None)

    @property
    def near(self) -> Path | None:
        """Where the level's mods are looked for."""
        return self.path or (self.levelset.folder / "new.yaml" if self.levelset else None)

    @property
    def makes_copy(self) -> bool:
        return bool(self.levelset and (self.levelset.is_island or self.levelset.is_attic))

    def again(self) -> "Slot":
        """After the levelset was rearranged: the same file if it is still listed, and else the same place."""
        if self.levelset is None:
            return self
        is_user = self.levelset.is_user_set
        if not is_user and not is_levelset(self.levelset.folder):
            return Slot(user_set())
        levelset = user_set() if is_user else read_levelset(self.levelset.folder)
        names, path = levelset.levels, self.path
        if path is None:
            return Slot(levelset, min(len(names), MAX_LEVELS - 1))
        return Slot(levelset, names.index(path.name) if path.name in names else min(self.index, len(names)))

    def neighbour(self, by: int) -> "Slot | None":
        if self.levelset is None:
            return None
        count = len(self.levelset.levels)
        return (
            replace(self, index=self.index + by)
            if 0 <= self.index + by < count + (count < MAX_LEVELS)
            else None
        )


class LevelDocument(EditedLevel[Level]):
    """A Chromentum level that is open in the editor.

    `warnings` names the mods that its file carries, and says why any enabled mod gave no brushes.
    """

    draft_kind = DRAFT_KIND

    def __init__(self, slot: Slot, mods: Sequence[Path] = ()) -> None:
        self.slot, self.mods = slot, tuple(mods)
        self.warnings: list[str] = []
        self._carried: tuple[CarriedMod, ...] = ()  # what the present catalogue was made with
        self._mod_names: dict[tuple[CarriedMod, ...], list[str]] = {}
        self._unnamed = False
        self._puzzle = ""  # the digest of the level as it is saved
        self._kept_locks: frozenset[Position] = frozenset()
        self._look()
        level = self._read()
        if level.carried:
            self.warnings.append(arrival_news([mod.name for mod in level.carried], "This level"))
        self.level_editor = LevelEditor(level, self._brush_catalogue(level))
        self._begin(self.level_editor.history)
        self.draft_writer.locks = lambda: tuple(sorted(self.level_editor.locks.tiles))
        self._take_saved_locks()

    @property
    def files(self) -> Sequence[Path]:
        return [self.slot.path] if self.slot.path else []

    @property
    def target(self) -> Path | None:
        return self.slot.key

    @property
    def near(self) -> Path | None:
        return self.slot.near

    def edit(self, level: Level, name: str) -> bool:
        return self.level_editor.edit(level, name)

    def undo(self) -> bool:
        undone = self.level_editor.undo()
        self._fit_catalogue(self.level)
        return undone

    def redo(self) -> bool:
        redone = self.level_editor.redo()
        self._fit_catalogue(self.level)
        return redone

    def _draft_text(self, value: Level) -> str:
        return format_level(value, self.level_editor.catalogue)

    def draft_title(self, draft: Draft) -> str:
        return Entry(draft.text.encode(), draft.target or Path(UNTITLED)).name

    def _restore(self, draft: Draft) -> None:
        self._adopt(parse_level(draft.text, self.mods, self.slot.near).level, "Recover")
        if draft.locks is not None:
            locks = self.level_editor.locks
            tiles = {at for at in draft.locks if at in self.level}
            # Had they fitted the saved level, they would have been stored for that too.
            locks.take(tiles, moved=tiles != locks.tiles)

    def _take_saved_locks(self) -> None:
        locks, path = self.level_editor.locks, self.slot.path
        self._puzzle = level_digest(self.level, self.level_editor.catalogue)
        stored = stored_locks(path, self._puzzle) if path and os.path.lexists(path) else frozenset()
        # Another program may have made the board smaller.
        locks.take(at for at in stored if at in self.level)
        self._kept_locks = locks.tiles

    def keep_locks(self) -> None:
        """If they have changed, store them with the draft and, as far as they fit it, for the saved level."""
        locks = self.level_editor.locks
        if locks.tiles != self._kept_locks:
            self._kept_locks = locks.tiles
            if self.slot.path and locks.fit_saved_level:
                store_locks(self.slot.path, self._puzzle, locks.tiles)
            with suppress(Fault):
                self.draft_writer.flush()

    def _read(self) -> Level:
        path = self.slot.path
        if path and os.path.lexists(path) and read_limited(path, MAX_BYTES).strip():
            return read_level(path, self.mods).level
        return blank_level(path.stem[:100]) if path else blank_level()

    def _brush_catalogue(self, level: Level) -> Catalogue:
        """The mods of every level that undo can bring back, the levelset's own, and the enabled ones.

        Levels that carry other mods are left out, since the same names may mean other pieces to them.
        """
        near, carried = self.slot.near, level.carried
        names = list(dict.fromkeys((*self._mod_names.get(carried, ()), *level.mods)))
        catalogue = catalogue_for(names, near, self.mods, carried)
        other_game = {mod.name for mod in installed_mods()[0] if mod.game != "chromentum"}
        local = [folder.name for folder in mod_folders(near.parent / "mods")] if near else []
        for name in (*local, *read_settings(settings_file()).mods):
            if name not in names and name not in other_game:
                try:
                    catalogue = catalogue_for((*names, name), near, self.mods, carried)
                    names.append(name)
                except Fault as fault:
                    self.warnings.append(f"The mod {name} gives no brushes. {fault.all[0]}")
        self._carried, self._mod_names[carried] = carried, names
        return catalogue

    def _fit_catalogue(self, level: Level) -> None:
        editor = self.level_editor
        if level.carried != self._carried:
            editor.catalogue = self._brush_catalogue(level)
            if editor.brush.settings or editor.brush.piece not in editor.catalogue.pieces:
                editor.brush = EMPTY.tile

    def _adopt(self, level: Level, name: str) -> None:
        self._fit_catalogue(level)
        if not set(level.mods) <= set(self._mod_names[level.carried]):
            self.level_editor.catalogue = self._brush_catalogue(level)
        self.level_editor.area = None
        self.history.record(level, name)

    def playable(self) -> LoadedLevel:
        """The level with just the mods that its file will name, which is how players will meet it."""
        level = complete_for_saving(self.level, self.level_editor.catalogue)
        level = replace(level, messages=tuple(message for message in level.messages if message.text))
        return LoadedLevel(level, catalogue_for(level.mods, self.slot.near, self.mods, level.carried))

    def solution_wins(self) -> bool:
        return score_of(*self.playable(), self.level.solution) is not None

    def _publishable(self, proved: bool | None = None) -> Level:
        """A solution that no longer wins is left out."""
        level = self.playable().level
        if not self.solution_wins():
            return replace(level, solution=None, proved=False)
        return level if proved is None else replace(level, proved=proved, claim=None)

    def load(self) -> None:
        """Go back to the last save. That is itself an edit, and can be undone."""
        seen = self._versions_now()
        self._adopt(self._read(), "Load")
        self.seen = seen
        self._take_saved_locks()
        self._mark_saved()

    def code(self) -> Export:
        return level_code(self._publishable(), self.level_editor.catalogue, self.slot.near, self.mods)

    def export(self, path: Path) -> Export:
        """Write one file that holds the level and its mods."""
        check_name(path)
        export = level_export(self._file_text(self._publishable()), self.slot.near, path, self.mods)
        write_atomically(path, export.content)
        return export

    def paste(self, code: str) -> None:
        try:
            level = parse_level(read_code(code), self.mods, self.slot.near).level
        except Fault as fault:
            raise told_of_code(fault) from None
        self._adopt(replace(level, name=level.name or self.level.name, proved=False, claim=None), "Paste")

    def save(self, proved: bool | None = None, overwrite: bool = False) -> Path:
        """`proved` says whether the solution is the optimum, if the solver has just settled that."""
        with self._saving(overwrite):
            slot, level = self._own_slot(), self._publishable(proved)
            path = slot.path
            # Winning a Test saves a level, often before it has a name to call its file by.
            if slot.levelset and (path is None or (self._unnamed and level.name != UNTITLED)):
                slot = self._save_under_new_name(_as_it_is(slot.levelset), path, level)
                self._unnamed = level.name == UNTITLED
            elif path:
                write_level(path, level, self.level_editor.catalogue)
                slot = _listed(slot.levelset, path) if slot.levelset else slot
            self.slot = slot
            if slot.path:
                carry_given_mods(mods_outside(level), slot.path, self.mods)
        assert slot.path is not None
        locks, self._puzzle = self.level_editor.locks, level_digest(self.level, self.level_editor.catalogue)
        locks.take(locks.tiles)
        store_locks(slot.path, self._puzzle, locks.tiles)
        return slot.path

    def _save_under_new_name(self, levelset: Levelset, old: Path | None, level: Level) -> Slot:
        names = list(levelset.levels)
        index = names.index(old.name) if old and old.name in names else len(names)
        if index == len(names) >= MAX_LEVELS:
            raise Fault(
                f"is full, at {MAX_LEVELS} levels; use Share to save this one as a file", levelset.folder
            )
        path = new_file(levelset.folder, index, level.name)
        write_atomically(path, self._file_text(level))
        names[index : index + 1] = [path.name]
        write_levelset(levelset := replace(levelset, levels=tuple(names)))
        if old:
            with suppress(OSError):
                old.unlink()
        return Slot(levelset, index)

    def _file_text(self, level: Level) -> bytes:
        """What Save would write, with the comments of the level's own file."""
        with scratch_folder() as folder:
            copy = folder / "level.yaml"
            if self.slot.path:
                copy.write_bytes(read_entry(self.slot.path).content)
            try:
                write_level(copy, level, self.level_editor.catalogue)
            except Fault as fault:
                raise Fault(f"The level {fault.cause}") from fault
            return copy.read_bytes()

    def save_copy(self, path: Path) -> None:
        """With the mods that it needs there."""
        check_name(path)
        if not os.path.lexists(path) and os.path.lexists(twin := path.with_suffix(".txt")):
            raise Fault(f"would be taken for the notes of {twin.name}; choose another name", path)
        carrier = ModCarrier(path.parent, self.mods, replacing=[path])
        content = carrier.take_level(self._file_text(self._publishable()), self.slot.near)
        carrier.write()
        write_atomically(path, content)

    def _own_slot(self) -> Slot:
        """A shipped levelset is copied to the user's folder when it is first saved to."""
        levelset = self.slot.levelset
        if levelset is None or not levelset.shipped:
            return self.slot
        if levelset.folder.name == USER_SET and is_levelset(own := user_levels() / USER_SET):
            # Another window has made the copy meanwhile, so this level joins it.
            levelset = read_levelset(own)
            return Slot(levelset, len(levelset.levels))
        self.slot = replace(self.slot, levelset=SetWriter().write(own_copy(read_content(levelset))))
        return self.slot


def _as_it_is(levelset: Levelset) -> Levelset:
    """Another window may have rearranged or deleted the levelset meanwhile."""
    return read_levelset(levelset.folder) if is_levelset(levelset.folder) else replace(levelset, levels=())


def _listed(levelset: Levelset, path: Path) -> Slot:
    """A level that has left the list is put back, or else saving it would leave it where nobody looks."""
    try:
        levelset = _as_it_is(levelset)
    except Fault:
        return Slot(levelset, levelset.levels.index(path.name))
    if path.name not in levelset.levels:
        if len(levelset.levels) >= MAX_LEVELS:
            return Slot(file=path)
        write_levelset(levelset := replace(levelset, levels=(*levelset.levels, path.name)))
    return Slot(levelset, levelset.levels.index(path.name))
