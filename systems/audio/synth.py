"""The building blocks of every sound: oscillators, instruments, mixing and reverberation."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 32_000
Wave = NDArray[np.float32]


def hertz(note: float) -> float:
    """The pitch of a MIDI note number: 60 is middle C."""
    return float(440 * 2 ** ((note - 69) / 12))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def shaped(wave: Wave, attack: float = 0.003, release: float = 0.02) -> Wave:
    """Fade both ends, since a wave that starts or stops abruptly clicks."""
    time = clock(len(wave) / RATE)
    return wave * np.minimum(1, time / attack) * np.minimum(1, time[::-1] / release)


def partials(note: float, seconds: float, recipe: Iterable[tuple[float, float, float]]) -> Wave:
    """A sum of sines, each given as (multiple of the pitch, loudness, decays a second)."""
    time = clock(seconds)
    wave = np.zeros_like(time)
    for multiple, loudness, decay in recipe:
        if (pitch := hertz(note) * multiple) < RATE / 2:
            wave += loudness * np.sin(2 * np.pi * pitch * time) * np.exp(-decay * time)
    return shaped(wave, 0.002, seconds / 4)


def bell(note: float, seconds: float = 1.2) -> Wave:
    return partials(note, seconds, [(1, 0.7, 3.2), (2, 0.18, 5), (3.01, 0.1, 8), (4.2, 0.05, 14)])


def marimba(note: float, seconds: float = 0.5) -> Wave:
    return partials(note, seconds, [(1, 0.85, 7), (3.99, 0.2, 28), (9.8, 0.05, 70)])


def harp(note: float, seconds: float = 1.4) -> Wave:
    return partials(note, seconds, [(n, 0.55 / n**1.5, 1.6 + 1.5 * n) for n in range(1, 7)])


def steel(note: float, seconds: float = 0.14) -> Wave:
    """Two chrome balls meeting: partials that are not in tune with one another."""
    return partials(note, seconds, [(1, 0.5, 42), (1.59, 0.3, 60), (2.14, 0.22, 80), (2.92, 0.15, 120)])


def piano(note: float, seconds: float = 1.6) -> Wave:
    """An electric piano: a sine bent by another, less and less."""
    time = clock(seconds)
    phase = 2 * np.pi * hertz(note) * time
    wave = np.sin(phase + 1.3 * np.exp(-4 * time) * np.sin(phase)) * np.exp(-1.7 * time)
    return shaped(0.7 * wave, 0.004, seconds / 4)


def flute(note: float, seconds: float = 1.0) -> Wave:
    time = clock(seconds)
    phase = 2 * np.pi * hertz(note) * time + 0.5 * np.minimum(1, time * 1.5) * np.sin(2 * np.pi * 5 * time)
    return shaped(
        0.45 * np.sin(phase) + 0.09 * np.sin(2 * phase) + 0.03 * np.sin(3 * phase), 0.06, seconds / 3
    )


def pad(note: float, seconds: float = 4.0) -> Wave:
    recipe = [(n * detune, 0.22 / n**1.8, 0.1) for n in (1, 2, 3) for detune in (0.9975, 1.0025)]
    return shaped(partials(note, seconds, recipe), seconds / 4, seconds / 4)


def bass(note: float, seconds: float = 1.0) -> Wave:
    return shaped(partials(note, seconds, [(1, 0.8, 1.4), (2, 0.3, 3), (3, 0.1, 6)]), 0.012)


def glide(notes: Iterable[float], seconds: float, *, decay: float = 6, voice: float = 0) -> Wave:
    """A tone that slides through the notes. `voice` adds the overtones that make it a little creature's."""
    time, pitches = clock(seconds), [hertz(note) for note in notes]
    phase = 2 * np.pi * np.cumsum(np.interp(time, np.linspace(0, seconds, len(pitches)), pitches)) / RATE
    wave = np.sin(phase) + voice * (0.45 * np.sin(2 * phase) + 0.2 * np.sin(3 * phase))
    return shaped((wave * np.exp(-decay * time) / (1 + voice / 2)).astype(np.float32), 0.006, seconds / 3)


def hiss(seconds: float, centre: float, *, decay: float = 0, attack: float = 0.003) -> Wave:
    """Noise in a recording about an octave wide round `centre` hertz."""
    time = clock(seconds)
    spectrum = np.fft.rfft(np.random.default_rng(round(centre)).standard_normal(len(time)))
    octaves = np.log2(np.maximum(1, np.fft.rfftfreq(len(time), 1 / RATE)) / centre)
    wave = np.fft.irfft(spectrum * np.exp(-2 * octaves**2), len(time)).astype(np.float32)
    return shaped(wave / np.abs(wave).max() * np.exp(-decay * time), attack, seconds / 2)


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Add up waves, each given as (start in seconds, loudness, wave)."""
    total = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in parts), np.float32)
    for start, loudness, wave in parts:
        total[round(start * RATE) :][: len(wave)] += loudness * wave
    return total


def reverberate(wave: Wave, seconds: float, wet: float, seed: int = 0) -> Wave:
    """Convolve with a room made of fading, dulled noise, a block at a time to keep memory small."""
    time = clock(seconds)
    noise = np.convolve(np.random.default_rng(seed).standard_normal(len(time)), np.hanning(9), "same")
    room = noise * np.exp(-6.5 * time / seconds) * np.minimum(1, time / 0.03)
    room *= wet / np.sqrt(np.sum(room**2))
    room[0] = 1
    size = 1 << (2 * len(room)).bit_length()
    block, response = size - len(room), np.fft.rfft(room, size)
    total = np.zeros(len(wave) + size, np.float32)
    for start in range(0, len(wave), block):
        total[start : start + size] += np.fft.irfft(np.fft.rfft(wave[start : start + block], size) * response)
    return total[: len(wave) + len(room)]


def pcm(wave: Wave) -> bytes:
    return (np.clip(wave, -1, 1) * 32767).astype("<i2").tobytes()
