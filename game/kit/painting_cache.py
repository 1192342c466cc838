"""Skies, materials and scenery, kept in the cache folder once they have been painted."""

import hashlib
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
import PIL

import components
import systems
from game.storage.paths import cache_folder
from game.storage.source_digests import source_digest
from game.storage.trimming import trim_folder

MOST_BYTES = 120_000_000
_CHECK_BYTES = 4


@cache
def _edition() -> str:
    """A digest of the code that paints, so that a changed picture is painted again."""
    root = Path(systems.__file__).parent
    folders = root / "rendering", *root.glob("*/rendering"), Path(components.__file__).parent / "core"
    return f"{source_digest(*folders).hex()} {np.__version__} {PIL.__version__}"


def _check(name: str, painting: bytes) -> bytes:
    return zlib.crc32(painting, zlib.crc32(name.encode())).to_bytes(_CHECK_BYTES)


def cached_painting(key: object, paint: Callable[[], bytes]) -> bytes:
    """A damaged file is painted again. So one may be left half written, and no frame waits for the disk."""
    name = hashlib.sha256(f"{_edition()} {key!a}".encode()).hexdigest()[:32]
    path = cache_folder() / "paintings" / name
    with suppress(OSError), path.open("rb", buffering=0) as file:
        if file.read(_CHECK_BYTES) == _check(name, painting := file.readall()):
            with suppress(OSError):
                os.utime(path)
            return painting
    painting = paint()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as fresh:
            fresh.writelines((_check(name, painting), painting))
        trim_folder(path.parent, MOST_BYTES)
    return painting
