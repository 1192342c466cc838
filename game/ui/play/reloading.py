"""Notices when a level's file, or any file of its mods, is saved."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

INTERVAL = 0.4
MOST_FILES = 400
WATCHED = (".yaml", ".yml", ".py", ".png", ".wav")


class FileWatch:
    """A watch on some files, and on the files of some folders."""

    def __init__(self, files: Iterable[Path], folders: Iterable[Path]) -> None:
        self._files, self._folders = list(files), list(folders)
        self._seen = self._reported = self._look()
        self._wait = INTERVAL

    def saved(self, seconds: float) -> bool:
        """True once for each change, when the files have stopped changing: a save can take several writes."""
        self._wait -= seconds
        if self._wait > 0:
            return False
        before, self._seen = self._seen, self._look()
        self._wait = INTERVAL if self._seen == before else INTERVAL / 4
        if self._seen != before or self._seen == self._reported:
            return False
        self._reported = self._seen
        return True

    def _look(self) -> dict[Path, tuple[int, int]]:
        paths = [*self._files]
        for folder in self._folders:
            with suppress(OSError):
                paths += (
                    path for path in islice(folder.rglob("*"), MOST_FILES) if path.suffix.lower() in WATCHED
                )
        stamps = {}
        for path in paths:
            with suppress(OSError):
                status = path.stat()
                stamps[path] = status.st_mtime_ns, status.st_size
        return stamps
