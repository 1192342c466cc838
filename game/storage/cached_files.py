"""Files of the cache that carry their own check, and are made again when it fails."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.storage.trimming import trim_folder

_CHECK_BYTES = 4


def _check(edition: bytes, content: bytes) -> bytes:
    return zlib.crc32(content, zlib.crc32(edition)).to_bytes(_CHECK_BYTES)


def read_or_make(path: Path, edition: bytes, make: Callable[[], bytes], most_bytes: int) -> bytes:
    """What the file holds, unless it is damaged or of another `edition`. Its folder is kept to `most_bytes`.

    A file that is left half written fails its check, so nobody waits for the disk.
    """
    with suppress(OSError), path.open("rb", buffering=0) as file:
        if file.read(_CHECK_BYTES) == _check(edition, content := file.readall()):
            with suppress(OSError):
                os.utime(path)
            return content
    content = make()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as fresh:
            fresh.writelines((_check(edition, content), content))
        trim_folder(path.parent, most_bytes)
    return content
