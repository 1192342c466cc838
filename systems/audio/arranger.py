"""Turns a tune into stereo sound: an introduction, verse, bridge, a fuller verse and a last chord."""

import io
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from systems.audio.synth import RATE, Wave, bass, hiss, pad, pcm, reverberate
from systems.audio.tunes import Instrument, Section, Tune

RING = 3.0  # seconds for the last chord to die away
PEAK = 0.7


def _notes(bar: str) -> Iterator[tuple[int, int, int]]:
    """Each note of a bar as its start, its length and its degree."""
    words = bar.split()
    for start, word in enumerate(words):
        if word.isdigit():
            length = next(
                (n for n, later in enumerate(words[start + 1 :], 1) if later != "-"), len(words) - start
            )
            yield start, length, int(word)


def _shaker(note: float, seconds: float) -> Wave:
    return hiss(seconds, 7000, decay=40, attack=0.008)


class _Recording:
    """The stereo samples of a tune, filled in bar by bar."""

    def __init__(self, tune: Tune, bars: int) -> None:
        self.tune = tune
        self.eighth = 30 / tune.tempo
        self.steps = len(tune.beat)
        self.bar = 0
        self.samples = np.zeros((2, round((bars * self.steps * self.eighth + RING) * RATE)), np.float32)
        self._touch = np.random.default_rng(tune.tempo)
        self._sound = lru_cache(48)(lambda instrument, note, seconds: instrument(note, seconds))

    def note(
        self,
        instrument: Instrument,
        degree: int,
        step: float,
        seconds: float,
        loudness: float,
        pan: float = 0,
    ) -> None:
        octave, index = divmod(degree - 1, 7)
        wave = self._sound(instrument, self.tune.tonic + 12 * octave + self.tune.scale[index], seconds)
        # A player is never quite even, in time or in touch.
        start = round(((self.bar * self.steps + step) * self.eighth + self._touch.uniform(0, 0.012)) * RATE)
        loudness *= self._touch.uniform(0.85, 1)
        for channel, side in zip(self.samples, (1 - pan, 1 + pan), strict=True):
            room = channel[start : start + len(wave)]
            room += wave[: len(room)] * np.float32(loudness * side)

    def accompany(self, chord: int, fullness: int) -> None:
        tune, length = self.tune, self.steps * self.eighth
        root = chord - (7 if chord < 4 else 14)
        for interval, pan in ((0, -0.5), (4, 0.5), (9, 0)):
            self.note(pad, root + interval, 0, length + 0.8, 0.15, pan)
        for step, _, degree in _notes(tune.figure):
            self.note(tune.backing, root + degree - 1, step, 1.1, 0.2 if step else 0.24, 0.1 * (degree - 6))
        if fullness >= 1:
            self.note(bass, root - 7, 0, length * 0.7, 0.3)
        if fullness >= 2:
            self.note(bass, root - 3, self.steps - 2, self.eighth * 2, 0.17)
            for step in (step for step, mark in enumerate(tune.beat) if mark == "x"):
                self.note(_shaker, 1, step, 0.09, 0.05, 0.4)

    def play(
        self, section: Section, fullness: int, lead: Instrument | None, echo: Instrument | None = None
    ) -> None:
        bars = list(zip(section.chords.split(), section.melody.split("|"), strict=True))
        for chord, bar in bars if lead else bars[-4:]:
            self.accompany(int(chord), fullness)
            for step, length, degree in _notes(bar):
                seconds = length * self.eighth + 0.3
                if lead:
                    self.note(lead, degree, step, seconds, 0.42, -0.1)
                if echo and length > 1:
                    self.note(echo, degree - 7, step, seconds, 0.2, 0.4)
            self.bar += 1


def perform(tune: Tune) -> bytes:
    """Interleaved 16-bit stereo."""
    recording = _Recording(tune, bars=4 + 4 * 8 + 1)
    recording.play(tune.verse, 0, None)
    recording.play(tune.verse, 1, tune.lead)
    recording.play(tune.bridge, 1, tune.answer)
    recording.play(tune.verse, 2, tune.answer, echo=tune.lead)
    recording.play(tune.bridge, 2, tune.lead, echo=tune.answer)
    for step, degree in enumerate((-6, -2, 1, 3, 5, 8)):
        recording.note(tune.backing, degree, step / 2, RING, 0.24, 0.1 * (step - 3))
    recording.note(bass, -13, 0, RING, 0.3)
    for seed, channel in enumerate(recording.samples):
        channel[:] = reverberate(channel, 1.8, 0.4, seed)[: len(channel)]
    recording.samples *= PEAK / max(recording.samples.max(), -recording.samples.min())
    # A block at a time, or the copies would double the game's peak memory for the piece.
    out = io.BytesIO()
    out.writelines(pcm(block) for block in np.array_split(recording.samples.T, 32))
    return out.getvalue()
