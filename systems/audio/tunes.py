"""The music, as notation. Degrees count up the piece's scale from 1, so 8 is the octave and 0 lies below 1.

A bar of melody is a row of eighth notes: a degree, `-` to hold the note before, or `.` to rest.
"""

from collections.abc import Callable
from dataclasses import dataclass

from systems.audio.synth import Wave, bell, flute, harp, marimba, piano

Instrument = Callable[[float, float], Wave]

MAJOR = (0, 2, 4, 5, 7, 9, 11)
LYDIAN = (0, 2, 4, 6, 7, 9, 11)
MIXOLYDIAN = (0, 2, 4, 5, 7, 9, 10)
DORIAN = (0, 2, 3, 5, 7, 9, 10)
MINOR = (0, 2, 3, 5, 7, 8, 10)


@dataclass(frozen=True)
class Section:
    """Eight bars: the degree at the root of each bar's chord, and the melody over them."""

    chords: str
    melody: str


@dataclass(frozen=True)
class Tune:
    """A piece of music, as notation.

    `figure` is the accompaniment's bar, in degrees above the chord's root. `beat` marks the shaker.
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


TUNES = (
    Tune(
        "Cradle Song", 88, 65, MAJOR, bell, flute, harp, "1 5 8 10 8 5 8 5", "..x...x.",
        Section(
            "1 6 4 5 1 3 4 1",
            "5 - 3 5 8 - - 7 | 6 - 3 - - - 1 3 | 4 - 6 8 10 - 9 8 | 9 - - - 5 - - . |"
            "5 - 3 5 8 - - 9 | 10 - 7 - 5 - - 7 | 8 - 6 4 6 - 5 2 | 3 - - - - - . .",
        ),
        Section(
            "4 5 3 6 2 3 4 5",
            ". 6 8 - 11 - 10 8 | 9 - - 7 5 - - - | . 5 7 - 10 - 9 7 | 8 - - 6 3 - - - |"
            "4 - 6 - 9 - - 8 | 7 - 5 - 10 - - 9 | 8 - - 6 8 - 10 - | 9 - - - - - . .",
        ),
    ),
    Tune(
        "Half a Unit", 104, 62, DORIAN, marimba, piano, piano, "1 . . 5 7 . 10 .", "x.xx.x.x",
        Section(
            "1 4 1 4 3 7 4 1",
            "5 . 5 7 8 - . 5 | 6 - 4 . 6 8 - . | 5 . 5 7 8 - 10 9 | 8 - 6 - - - . . |"
            "10 . 9 7 5 - 7 . | 9 . 7 4 2 - 4 . | 6 - 8 6 4 - 3 2 | 1 - - - . . . .",
        ),
        Section(
            "3 4 5 5 3 4 7 5",
            "7 - - 10 - - 12 - | 11 - - 8 - - 6 - | 9 - 7 5 7 - 9 - | 12 - - - . . 11 9 |"
            "10 - - 7 - - 5 - | 8 - - 6 - - 11 - | 9 - 11 9 7 - 4 - | 5 - - - . . . .",
        ),
    ),
    Tune(
        "The Land of Principia", 96, 67, MIXOLYDIAN, flute, bell, harp, "1 5 8 10 8 5", "..x.x.",
        Section(
            "1 7 4 1 6 4 7 1",
            "1 - 3 - 5 - | 7 - - 6 4 - | 6 - 8 - 6 4 | 5 - - - - . |"
            "8 - - 7 6 - | 4 - 6 - 8 - | 9 - 7 - 4 2 | 1 - - - - .",
        ),
        Section(
            "2 6 4 1 2 6 7 7",
            "9 - - 8 6 - | 8 - - 6 3 - | 4 5 6 - 8 - | 10 - - 9 8 - |"
            "9 - - 10 11 - | 10 - 8 - 6 - | 7 - 9 - 7 - | 4 - - - - .",
        ),
    ),
    Tune(
        "Slow Light", 72, 63, LYDIAN, piano, bell, bell, "1 . 5 . 9 . 5 .", "........",
        Section(
            "1 2 1 2 6 3 2 1",
            ". . 5 - 7 - 8 - | 9 - - - 6 - - - | . . 5 - 7 - 10 - | 9 - - - - - . . |"
            "8 - - 7 6 - 3 - | 5 - - - 7 - - - | 6 - 4 - 2 - 4 - | 3 - - - - - . .",
        ),
        Section(
            "6 5 3 6 1 5 2 2",
            "10 - - - 8 - 6 - | 9 - - - 7 - 5 - | 7 - - 5 3 - 5 - | 6 - - - - - . . |"
            "5 - 8 - 10 - 12 - | 12 - - - 9 - 7 - | 11 - - 9 6 - - - | 9 - - - - - . .",
        ),
    ),
    Tune(
        "Round the Corner", 116, 60, MAJOR, piano, marimba, marimba, "1 . 5 8 . 5 10 5", "x.x.xxx.",
        Section(
            "1 3 4 5 6 2 5 1",
            "8 - 5 8 - 10 9 8 | 7 - 5 - . 5 7 10 | 11 - 8 6 - 8 10 8 | 9 - - - . 5 6 7 |"
            "8 - 6 8 - 10 13 12 | 11 - 9 - . 6 9 11 | 12 - 9 7 - 5 6 7 | 8 - - - . . . .",
        ),
        Section(
            "6 3 4 1 2 6 4 5",
            "13 - - 12 10 - 8 - | 10 - - 9 7 - 5 - | 6 8 . 11 - 10 8 - | 10 - - - . . 8 10 |"
            "11 - - 10 9 - 6 - | 10 - - 9 8 - 6 - | 8 6 . 8 - 10 11 - | 12 - - - . . . .",
        ),
    ),
    Tune(
        "The Instant", 80, 69, MINOR, harp, flute, piano, "1 5 8 . 10 . 8 5", "....x...",
        Section(
            "1 6 3 7 4 1 7 1",
            "5 - - 3 1 - 3 5 | 6 - - 5 3 - - - | 5 - - 3 5 - 7 5 | 4 - - - 2 - - . |"
            "4 - - 6 8 - 6 4 | 5 - - 3 1 - - 3 | 4 - 2 - 0 - 2 - | 1 - - - - - . .",
        ),
        Section(
            "6 7 3 1 6 4 5 5",
            "8 - - - 6 - 8 - | 9 - - - 7 - 4 - | 10 - - 9 7 - 5 - | 8 - - - 5 - - . |"
            "6 - 8 - 10 - 8 - | 8 - - 6 4 - 6 - | 7 - - 5 2 - 4 - | 5 - - - - - . .",
        ),
    ),
)  # fmt: skip
