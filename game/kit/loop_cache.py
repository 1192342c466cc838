"""The loops of music and ambience, kept in the cache folder once they have been synthesised."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import systems.audio
from components.core.faults import Fault
from game.storage.atomic import write_atomically
from game.storage.source_digests import source_digest
from game.storage.trimming import trim_folder
from systems.audio.ambiences import ambience_loop
from systems.audio.arranger import perform
from systems.audio.tunes import TUNES

MOST_BYTES = 150_000_000
_CHECK_BYTES = hashlib.sha256().digest_size


@cache
def _edition() -> bytes:
    """A digest of the code that makes the loops, so that a changed score is made again."""
    return source_digest(Path(systems.audio.__file__).parent)


def _check(samples: bytes) -> bytes:
    return hashlib.sha256(_edition() + samples).digest()


def synthesise(kind: str, name: str) -> bytes:
    return perform(TUNES[name]) if kind == "music" else ambience_loop(name)


def cached_loop(folder: Path, kind: str, name: str, progress: Callable[..., None] | None = None) -> bytes:
    """Interleaved 16-bit stereo. A damaged file is made again, since it would play as loud noise."""
    path = folder / f"{kind}-{name}.pcm"
    with suppress(OSError):
        stored = path.read_bytes()
        if stored[:_CHECK_BYTES] == _check(samples := stored[_CHECK_BYTES:]):
            with suppress(OSError):
                os.utime(path)
            return samples
    samples = synthesise(kind, name)
    with suppress(Fault, OSError):
        write_atomically(path, _check(samples) + samples)
        trim_folder(folder, MOST_BYTES)
    return samples
