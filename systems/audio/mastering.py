"""What is done to every stereo loop: its ends are joined, and it is brought to a set loudness and peak."""

import io
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from systems.audio.synth import RATE, Wave, pcm, reverberate


class LevelTarget(NamedTuple):
    """The loudness of a kind of loop in LUFS, and the share of full scale that no sample passes."""

    loudness: float
    ceiling: float


MUSIC_LEVEL, AMBIENCE_LEVEL = LevelTarget(-20, 0.42), LevelTarget(-32, 0.15)
# The two filters of ITU-R BS.1770's K-weighting, at 48 kHz.
_K_FILTERS = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
)
_LIMITER_BLOCK = RATE // 200


def add_round(loop: Wave, start: int, wave: Wave) -> None:
    """Add a wave to one channel. What rings past the end is heard at the start."""
    start %= len(loop)
    head = wave[: len(loop) - start]
    loop[start : start + len(head)] += head
    loop[: len(wave) - len(head)] += wave[len(head) :]


def echo_round(loop: Wave, seconds: float, wet: float) -> None:
    for seed, channel in enumerate(loop):
        echoed = reverberate(channel, seconds, wet, seed)
        channel[:] = 0
        add_round(channel, 0, echoed)


def loudness(loop: Wave) -> float:
    """In LUFS, with no gate, since a loop has no silence to leave out."""
    size = 8192
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(size, 1 / RATE) / 48_000)
    weight = np.prod([abs(np.polyval(b, delay) / np.polyval(a, delay)) ** 2 for b, a in _K_FILTERS], axis=0)
    starts = range(0, loop.shape[1] - size + 1, size)
    power = sum(float(np.sum(abs(np.fft.rfft(loop[:, at : at + size])) ** 2 * weight)) for at in starts)
    return float(-0.691 + 10 * np.log10(2 * power / size**2 / len(starts)))


def _limit(loop: Wave, ceiling: float) -> None:
    """Turn down smoothly round each peak that is too high, which unlike clipping adds no overtones."""
    starts = np.arange(0, loop.shape[1], _LIMITER_BLOCK)
    peaks = np.maximum.reduceat(np.maximum(abs(loop[0]), abs(loop[1])), starts)
    needed = np.pad(ceiling / np.maximum(peaks, ceiling), 10, "wrap")
    gains = np.convolve(sliding_window_view(needed, 13).min(axis=1), np.ones(9) / 9, "valid")
    for index in np.flatnonzero((gains < 0.9999) | (np.roll(gains, -1) < 0.9999)):
        block = loop[:, starts[index] : starts[index] + _LIMITER_BLOCK]
        block *= np.linspace(gains[index], gains[(index + 1) % len(gains)], block.shape[1], endpoint=False)


def mastered(loop: Wave, target: LevelTarget) -> bytes:
    """Interleaved 16-bit stereo. `loop` is changed."""
    loop -= loop.mean(axis=1, keepdims=True)
    loop *= 10 ** ((target.loudness - loudness(loop)) / 20)
    _limit(loop, 0.99 * target.ceiling)
    # A block at a time, or the copies would double the peak memory.
    out = io.BytesIO()
    out.writelines(pcm(block) for block in np.array_split(loop.T, 32))
    return out.getvalue()
