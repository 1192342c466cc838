"""A search of a folder whose packs and mods lie as they were downloaded: zipped, or wrapped in folders."""

import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from components.core.faults import Fault
from game.storage.archives import blamed_on, is_archive, unpack
from game.storage.level_files import holds_board
from game.storage.names import entries_in, is_yaml_named
from game.storage.paths import cache_folder, data_folder

MAX_DEPTH = 5
MAX_FOLDERS = 2000


class FolderSearch:
    """The folders in and under a place, with each zip taken as a folder.

    It does not look inside a folder that `is_whole`. `faults` says why any zip could not be opened.
    """

    def __init__(self, place: Path, is_whole: Callable[[Path], bool]) -> None:
        self.folders: list[Path] = []
        self.faults: list[Fault] = []
        self.archives: dict[Path, Path] = {}  # by the folder that each is unpacked to
        self._is_whole = is_whole
        self._search(place, 0)

    def _search(self, place: Path, depth: int) -> None:
        if is_archive(place):
            try:
                self.archives[folder := unpacked(place)] = place
            except Fault as fault:
                self.faults.append(fault)
                return
            place = folder
        if not os.path.isdir(place):  # noqa: PTH112 (Path.is_dir raises in a forbidden folder)
            return
        if len(self.folders) >= MAX_FOLDERS:
            self.faults = self.faults or [Fault(f"is past the limit of {MAX_FOLDERS:,} folders", place)]
            return
        self.folders.append(place)
        if depth < MAX_DEPTH and not self._is_whole(place):
            for entry in entries_in(place):
                self._search(entry, depth + 1)

    def archive_of(self, path: Path) -> Path | None:
        return next(
            (archive for folder, archive in self.archives.items() if path.is_relative_to(folder)), None
        )

    def told(self, fault: Fault) -> Fault:
        """The fault, naming the zip if that is where it lies."""
        for folder, archive in self.archives.items():
            if Path(fault.file or "").is_relative_to(folder):
                return blamed_on(archive, folder, fault.all[0])
        return fault


def unpacked(archive: Path) -> Path:
    """An installed zip's levels can be edited, so they are not kept in the cache, which may be emptied."""
    installed = archive.absolute().is_relative_to(data_folder())
    store = (data_folder() if installed else cache_folder()) / "unzipped"
    try:
        status = archive.stat()
    except (OSError, ValueError):
        return unpack(archive, store)
    folder = _unpacked(archive.absolute(), store, (status.st_mtime_ns, status.st_size), archive)
    return folder if folder.is_dir() else unpack(archive, store)


@lru_cache(maxsize=512)
def _unpacked(_absolute: Path, store: Path, _stamp: tuple[int, int], archive: Path) -> Path:
    return unpack(archive, store)


def is_manifest(path: Path) -> bool:
    """A levelset's or a mod's, which stands for its folder."""
    named = any(is_yaml_named(path.name, stem) for stem in ("levelset", "mod"))
    return named and os.path.isfile(path) and not holds_board(path)  # noqa: PTH113


def holds_many(path: Path) -> bool:
    return os.path.isdir(path) or is_archive(path) or is_manifest(path)  # noqa: PTH112
