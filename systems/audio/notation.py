"""The notation of the music. Degrees count up the scale from 1, so 8 is the octave and 0 lies below 1.

A bar of melody is a row of eighth notes: a degree, `-` to hold the note before, or `.` to rest.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from systems.audio.synth import Wave

Instrument = Callable[[float, float], Wave]

MAJOR = (0, 2, 4, 5, 7, 9, 11)
LYDIAN = (0, 2, 4, 6, 7, 9, 11)
MIXOLYDIAN = (0, 2, 4, 5, 7, 9, 10)
DORIAN = (0, 2, 3, 5, 7, 9, 10)
MINOR = (0, 2, 3, 5, 7, 8, 10)
HARMONIC = (0, 2, 3, 5, 7, 8, 11)
PHRYGIAN = (0, 1, 3, 5, 7, 8, 10)
HIJAZ = (0, 1, 4, 5, 7, 8, 10)
OPENING_BARS = 2  # with no melody, which lets the tune breathe each time round


@dataclass(frozen=True)
class Section:
    """Eight bars: the degree at the root of each bar's chord, and the melody over them."""

    chords: str
    melody: str

    @property
    def bars(self) -> list[tuple[int, str]]:
        return list(zip(map(int, self.chords.split()), self.melody.split("|"), strict=True))


@dataclass(frozen=True)
class Tune:
    """A piece of music, as notation.

    `tempo` counts quarter notes, and `tonic` is a MIDI note. `figure` is the accompaniment's bar, in degrees
    above the chord's root. `beat` is the percussion's: x shaker, o drum, t woodblock, a anvil. `room` is how
    many seconds the echo lasts.
    """

    title: str
    tempo: int
    tonic: int
    scale: tuple[int, ...]
    lead: Instrument
    answer: Instrument
    backing: Instrument
    figure: str
    beat: str
    verse: Section
    bridge: Section
    room: float = 1.8

    @property
    def seconds(self) -> float:
        bars = OPENING_BARS + 2 * (len(self.verse.bars) + len(self.bridge.bars))
        return bars * len(self.beat) * 30 / self.tempo

    def pitch(self, degree: int) -> int:
        octave, index = divmod(degree - 1, 7)
        return self.tonic + 12 * octave + self.scale[index]


def notes_of(bar: str) -> Iterator[tuple[int, int, int]]:
    """Each note of a bar as its start, its length and its degree."""
    words = bar.split()
    for start, word in enumerate(words):
        if word.isdigit():
            length = next(
                (n for n, later in enumerate(words[start + 1 :], 1) if later != "-"), len(words) - start
            )
            yield start, length, int(word)
