"""The loops of music and ambience, kept in the cache folder once they have been synthesised."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import systems.audio
from game.storage.cached_files import read_or_make
from game.storage.source_digests import source_digest
from systems.audio.ambiences import ambience_loop
from systems.audio.arranger import perform
from systems.audio.tunes import TUNES

MOST_BYTES = 150_000_000


@cache
def _edition() -> bytes:
    """A digest of the code that makes the loops, so that a changed score is made again."""
    return source_digest(Path(systems.audio.__file__).parent)


def synthesise(kind: str, name: str) -> bytes:
    return perform(TUNES[name]) if kind == "music" else ambience_loop(name)


def cached_loop(folder: Path, kind: str, name: str, progress: Callable[..., None] | None = None) -> bytes:
    """Interleaved 16-bit stereo. A damaged file is made again, since it would play as loud noise."""
    return read_or_make(
        folder / f"{kind}-{name}.pcm", _edition(), partial(synthesise, kind, name), MOST_BYTES
    )
