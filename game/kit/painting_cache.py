"""Skies, materials and scenery, kept in the cache folder once they have been painted."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
import PIL

import components
import systems
from game.storage.cached_files import read_or_make
from game.storage.paths import cache_folder
from game.storage.source_digests import source_digest

MOST_BYTES = 120_000_000


@cache
def _edition() -> str:
    """A digest of the code that paints, so that a changed picture is painted again."""
    root = Path(systems.__file__).parent
    folders = root / "rendering", *root.glob("*/rendering"), Path(components.__file__).parent / "core"
    return f"{source_digest(*folders).hex()} {np.__version__} {PIL.__version__}"


def cached_painting(key: object, paint: Callable[[], bytes]) -> bytes:
    name = hashlib.sha256(f"{_edition()} {key!a}".encode()).hexdigest()[:32]
    return read_or_make(cache_folder() / "paintings" / name, name.encode(), paint, MOST_BYTES)
