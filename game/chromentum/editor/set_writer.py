"""Writing a levelset's content to its folder, in such a way that undoing it leaves nothing behind."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from components.core.faults import Fault
from game.chromentum.editor.sets import Content, Entry, new_file, read_content, read_entry
from game.kit.carrying import ModCarrier, mods_in_use, take_back
from game.kit.deleted import move, move_to_deleted
from game.storage.atomic import write_atomically
from game.storage.folder_files import FolderFiles
from game.storage.levelset import Levelset, is_levelset, read_levelset, write_levelset
from game.storage.names import yaml_stem


class SetWriter:
    """A writer of levelsets, which remembers what it has added and removed for as long as undo can."""

    def __init__(self) -> None:
        self._copies: dict[Path, tuple[bytes, Entry]] = {}  # each file copied in: its bytes, and its source
        self._mods: dict[Path, FolderFiles] = {}  # each mod carried in
        self._deleted: dict[Path, Path] = {}  # where each removed level went

    def source_of(self, entry: Entry) -> Entry:
        """A copy stands for its source, whose mods are still there when the copy's have been taken back."""
        content, source = self._copies.get(entry.origin, (None, entry))
        return source if content == entry.content and source.origin.exists() else entry

    def write(self, content: Content) -> Levelset:
        """New files first, then the list, and only then the removals: a crash at any point loses no level."""
        folder = content.levelset.folder
        spare = list(read_content(read_levelset(folder)).entries) if is_levelset(folder) else []
        carrier = ModCarrier(folder)
        wanted = [
            each.content if each.origin.parent == folder else carrier.take_level(each.portable, each.origin)
            for each in content.entries
        ]
        self._mods |= carrier.write()
        paths = _kept_files(content, wanted, spare)
        names = []
        for index, (entry, text) in enumerate(zip(content.entries, wanted, strict=True)):
            names.append((paths.get(index) or self._add(folder, index, entry, text)).name)
        levelset = replace(content.levelset, levels=tuple(names))
        write_levelset(levelset)
        for entry in spare:
            if entry.origin.name not in names:
                self._remove(entry)
        self._take_back_mods(folder)
        return levelset

    def _add(self, folder: Path, index: int, entry: Entry, text: bytes) -> Path:
        if entry.origin.parent == folder and not os.path.lexists(entry.origin):
            path, kept = entry.origin, self._deleted.pop(entry.origin, None)
            if kept and os.path.lexists(kept) and read_entry(kept).content == text:
                return move(kept, path)
        else:
            path = new_file(folder, index, entry.name)
        write_atomically(path, text)
        self._copies[path] = text, entry
        return path

    def _remove(self, entry: Entry) -> None:
        """A file that cannot be moved only leaves the list."""
        content, source = self._copies.pop(entry.origin, (None, entry))
        with suppress(Fault, OSError):
            if content == entry.content and source.origin != entry.origin and _holds(source):
                entry.origin.unlink()
            elif os.path.lexists(entry.origin):
                self._deleted[entry.origin] = move_to_deleted(entry.origin)

    def _take_back_mods(self, folder: Path) -> None:
        if carried := [place for place in self._mods if place.parent.parent == folder.absolute()]:
            used = mods_in_use(path for path in folder.iterdir() if yaml_stem(path.name))
            # A deleted level may be moved back, so it keeps its mods.
            deleted = [read_entry(now).content for was, now in self._deleted.items() if was.parent == folder]
            if not any(place.name.encode() in content for place in carried for content in deleted):
                for place in carried:
                    if place.resolve() not in used:
                        take_back(place, self._mods.pop(place))


def _holds(source: Entry) -> bool:
    return bool(source.content) and read_entry(source.origin).content == source.content


def _kept_files(content: Content, wanted: list[bytes], spare: list[Entry]) -> dict[int, Path]:
    """A level that only changed places keeps its file, by index. What is left in `spare` is not wanted."""
    kept: dict[int, Path] = {}
    for own_file_only in (True, False):
        for index, entry in enumerate(content.entries):
            alike = (at for at, each in enumerate(spare) if each.content == wanted[index])
            twins = (at for at in alike if not own_file_only or spare[at].origin == entry.origin)
            if index not in kept and (at := next(twins, None)) is not None:
                kept[index] = spare.pop(at).origin
    return kept
