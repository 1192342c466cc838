"""Turns a tune into a stereo loop: two opening bars, verse and bridge, and then both again more fully."""

from functools import lru_cache

import numpy as np

from systems.audio.instruments import anvil, drum, shaker, woodblock
from systems.audio.mastering import MUSIC_LEVEL, add_round, echo_round, mastered
from systems.audio.notation import OPENING_BARS, Instrument, Section, Tune, notes_of
from systems.audio.synth import RATE, Wave, bass, pad

LOWEST_ROOT = 45  # of the chords, as a MIDI note; the bass is an octave lower
# Each mark of a beat: its instrument, loudness and place between left and right.
PERCUSSION = {
    "x": (shaker, 0.04, 0.4),
    "o": (drum, 0.3, 0),
    "t": (woodblock, 0.07, -0.4),
    "a": (anvil, 0.05, 0.3),
}


def _evened(instrument: Instrument, note: int, seconds: float) -> Wave:
    """Scaled by its loudest fifth of a second, so that any instrument can take any part."""
    wave, span = instrument(note, seconds).astype(np.float32), RATE // 5
    energy = np.add.reduceat(wave**2, np.arange(0, len(wave), span)).max()
    return wave * np.float32(0.4 / np.sqrt(energy / min(span, len(wave))))


class _Recording:
    """The stereo samples of a tune, filled in bar by bar."""

    def __init__(self, tune: Tune) -> None:
        self.tune = tune
        self.eighth = 30 / tune.tempo
        self.steps = len(tune.beat)
        self.bar = 0
        self.samples = np.zeros((2, round(tune.seconds * RATE)), np.float32)
        self._touch = np.random.default_rng(tune.tempo)
        self._sound = lru_cache(96)(_evened)

    def note(
        self,
        instrument: Instrument,
        degree: int,
        step: float,
        seconds: float,
        loudness: float,
        pan: float = 0,
    ) -> None:
        wave = self._sound(instrument, self.tune.pitch(degree), seconds)
        # A player is never quite even, in time or in touch.
        start = round(((self.bar * self.steps + step) * self.eighth + self._touch.uniform(0, 0.012)) * RATE)
        loudness *= self._touch.uniform(0.85, 1)
        for channel, side in zip(self.samples, (1 - pan, 1 + pan), strict=True):
            add_round(channel, start, wave * np.float32(loudness * side))

    def accompany(self, chord: int, fullness: int) -> None:
        tune, length = self.tune, self.steps * self.eighth
        root = chord - 7 * ((tune.pitch(chord) - LOWEST_ROOT) // 12)
        for interval, pan in ((0, -0.5), (4, 0.5), (9, 0)):
            self.note(pad, root + interval, 0, length + 0.6, 0.085, pan)
        for step, _, degree in notes_of(tune.figure):
            self.note(tune.backing, root + degree - 1, step, 1.0, 0.16 if step else 0.2, 0.07 * (degree - 6))
        self.note(bass, root - 7, 0, length * 0.7, 0.3)
        if fullness >= 2:
            self.note(bass, root - 3, self.steps - 2, self.eighth * 2, 0.17)
        for step, mark in enumerate(tune.beat):
            if fullness >= 1 and mark in PERCUSSION:
                instrument, loudness, side = PERCUSSION[mark]
                self.note(instrument, 1, step, 0.3, loudness * (0.4 + 0.3 * fullness), side)

    def play(self, section: Section, fullness: int, lead: Instrument, echo: Instrument | None = None) -> None:
        for chord, bar in section.bars:
            self.accompany(chord, fullness)
            for step, length, degree in notes_of(bar):
                seconds = length * self.eighth + 0.2
                self.note(lead, degree, step, seconds, 0.34 if step else 0.38, -0.1)
                if echo and length > 1:
                    self.note(echo, degree - 7, step, seconds, 0.15, 0.4)
            self.bar += 1


def perform(tune: Tune) -> bytes:
    """Interleaved 16-bit stereo, whose end runs into its start."""
    recording = _Recording(tune)
    for _ in range(OPENING_BARS):
        recording.accompany(1, 1)
        recording.bar += 1
    recording.play(tune.verse, 0, tune.lead)
    recording.play(tune.bridge, 1, tune.answer)
    recording.play(tune.verse, 2, tune.answer, echo=tune.lead)
    recording.play(tune.bridge, 1, tune.lead, echo=tune.answer)
    echo_round(recording.samples, tune.room, 0.25 + tune.room / 12)
    return mastered(recording.samples, MUSIC_LEVEL)
