"""The sounds that a worker makes. The loops of music and ambience are kept in the cache folder."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path

import systems.audio
from game.storage.cached_files import read_or_make
from game.storage.source_digests import source_digest
from systems.audio.ambiences import ambience_loop
from systems.audio.arranger import perform
from systems.audio.effects import CUTE, PLAIN, effect
from systems.audio.synth import pcm
from systems.audio.tunes import TUNES

MOST_BYTES = 150_000_000
PART_BYTES = 1 << 19


@cache
def _edition() -> bytes:
    """A digest of the code that makes the loops, so that a changed score is made again."""
    return source_digest(Path(systems.audio.__file__).parent)


def synthesise(kind: str, name: str) -> bytes:
    return perform(TUNES[name]) if kind == "music" else ambience_loop(name)


def cached_loop(folder: Path, kind: str, name: str) -> bytes:
    """Interleaved 16-bit stereo. A damaged file is made again, since it would play as loud noise."""
    return read_or_make(
        folder / f"{kind}-{name}.pcm", _edition(), partial(synthesise, kind, name), MOST_BYTES
    )


_loop_in_hand = lru_cache(maxsize=1)(cached_loop)


def loop_part(
    folder: Path, kind: str, name: str, start: int, progress: Callable[..., None]
) -> tuple[bytes, int]:
    """A worker's job: some bytes of a loop from `start` on, and how many it has in all."""
    samples = _loop_in_hand(folder, kind, name)
    if start + PART_BYTES >= len(samples):
        _loop_in_hand.cache_clear()
    return samples[start : start + PART_BYTES], len(samples)


def all_effects(progress: Callable[..., None]) -> dict[tuple[str, bool], bytes]:
    """A worker's job. By name, and whether it is cute."""
    plain = {name: pcm(effect(name, False)) for name in PLAIN}
    cute = plain | {name: pcm(effect(name, True)) for name in CUTE}
    return {(name, each is cute): samples for each in (plain, cute) for name, samples in each.items()}
