"""The music of the Quest's places. The lovers' theme comes back wherever the story turns to them."""

from systems.audio.instruments import (
    accordion,
    celesta,
    clarinet,
    fiddle,
    glass,
    harpsichord,
    horn,
    kalimba,
    lute,
    oboe,
    organ,
)
from systems.audio.notation import DORIAN, HARMONIC, HIJAZ, LYDIAN, MAJOR, MINOR, Section, Tune
from systems.audio.synth import bell, flute, harp, marimba, piano

_LOVERS = Section(
    "1 6 4 5 3 6 5 1",
    "3 - 5 - 8 - | 10 - - 9 8 - | 8 - 6 - 4 6 | 5 - - - - . |"
    "3 - 5 - 7 - | 10 - - 11 10 8 | 9 - - 8 7 - | 8 - - - - .",
)
_LOVERS_IN_FOUR = Section(
    "1 6 4 5 3 6 5 1",
    "3 - - 5 8 - - - | 10 - - 9 8 - - - | 8 - 6 - 4 - 6 - | 5 - - - - - . . |"
    "3 - - 5 7 - - - | 10 - - 11 10 - 8 - | 9 - - 8 7 - - - | 8 - - - - - . .",
)
_LOVERS_UPSIDE_DOWN = Section(
    "6 1 3 2 1 6 2 1",
    "10 - 8 - 6 - | 3 - - 4 5 - | 5 - 7 - 10 7 | 9 - - - - . |"
    "10 - 8 - 5 - | 3 - - 2 3 5 | 4 - - 5 6 - | 5 - - - - .",
)

QUEST_TUNES = {
    "quest-orchard": Tune(
        "Windfall", 82, 62, MAJOR, flute, fiddle, lute, "1 5 8 5 10 8", "......",
        _LOVERS,
        Section(
            "4 1 2 6 4 1 2 5",
            "6 - - 5 4 - | 5 - 8 - 5 - | 4 - - 3 2 4 | 3 - - - - . |"
            "6 - - 7 8 - | 10 - 8 - 5 - | 6 - 4 - 9 8 | 7 - - - 5 -",
        ),
    ),
    "quest-river": Tune(
        "The Mill Race", 112, 63, MAJOR, clarinet, flute, harp, "1 5 8 10 8 5 3 5 8", "t..x..x..",
        Section(
            "1 4 1 5 1 4 5 1",
            "1 - 3 5 - 3 5 6 7 | 8 - - 6 - - 4 - 6 | 5 - 3 1 - 3 5 - 3 | 2 - - - - - . . . |"
            "1 - 3 5 - 3 5 6 7 | 8 - - 11 - 10 8 - 6 | 5 - 7 9 - 7 5 - 2 | 1 - - - - - . . .",
        ),
        Section(
            "6 3 4 1 6 2 4 5",
            "10 - - 8 - 6 8 9 10 | 10 - - 7 - - 5 - - | 8 - - 6 - 4 6 7 8 | 8 - - 5 - - . . . |"
            "6 - 8 10 - 8 6 - 8 | 9 - - 6 - - 4 5 6 | 8 - 6 4 - 6 8 - 10 | 9 - - - - - . . .",
        ),
        room=1.5,
    ),
    "quest-sea": Tune(
        "A Following Wind", 99, 64, DORIAN, accordion, flute, lute, "1 . 5 8 . 5", "o..x.x",
        Section(
            "1 1 7 7 1 3 7 1",
            "5 - 5 5 - 3 | 1 - 3 5 - - | 4 - 4 4 - 2 | 0 - 2 4 - - |"
            "5 - 6 8 - 9 | 10 - 9 7 - 5 | 4 - 5 2 - 0 | 1 - - - - .",
        ),
        Section(
            "3 7 4 1 3 4 5 5",
            "10 - - 10 9 10 | 9 - 7 4 - - | 8 - - 8 6 8 | 8 - 5 3 - - |"
            "7 - - 10 - 12 | 11 - 8 6 - 8 | 9 - 7 5 - 4 | 5 - - - - .",
        ),
        room=1.5,
    ),
    "quest-desert": Tune(
        "The Bazaar at Nightfall", 90, 62, HIJAZ, oboe, lute, lute, "1 . . 5 8 . 5 .", "o..xo.t.",
        Section(
            "1 1 2 1 4 7 2 1",
            "1 - 2 3 5 - - - | 5 6 5 4 3 - - - | 4 - 6 4 2 - 3 4 | 3 - - - - - . . |"
            "4 - 5 6 8 - - - | 7 8 7 6 4 - - - | 6 - 5 4 2 - 3 2 | 1 - - - - - . .",
        ),
        Section(
            "4 4 7 1 4 7 2 2",
            "8 - - - 8 9 8 7 | 8 - 6 - 4 - - . | 7 - - - 9 - 7 6 | 5 - - - - - . . |"
            "8 - - 10 11 - 10 9 | 9 - 8 7 7 - 4 - | 6 - - 5 4 - - 3 | 2 - - - - - . .",
        ),
    ),
    "quest-peaks": Tune(
        "Thin Air", 70, 58, LYDIAN, horn, celesta, harp, "1 . 5 . 8 . 10 .", "........",
        Section(
            "1 1 2 1 6 5 2 1",
            "1 - 5 - 8 - - - | 10 - 8 - 5 - - - | 6 - - 9 11 - 9 - | 8 - - - - - . . |"
            "6 - 8 - 10 - - - | 9 - 7 - 5 - - - | 6 - - 4 2 - 4 - | 5 - - - - - . .",
        ),
        Section(
            "3 6 2 5 3 6 2 2",
            "7 - - - 10 - 7 - | 8 - - - 6 - - - | 9 - - - 11 - 9 - | 9 - - 7 5 - - - |"
            "7 - - - 10 - 12 - | 10 - - - 8 - 6 - | 6 - 9 - 11 - - - | 9 - - - - - . .",
        ),
        room=3.2,
    ),
    "quest-court": Tune(
        "Stopped Clocks", 86, 67, HARMONIC, harpsichord, organ, harpsichord, "1 . 5 . 10 .", "t.t.t.",
        Section(
            "1 5 1 4 6 4 5 1",
            "5 - 1 2 3 4 | 5 - 2 - 0 - | 3 - 5 4 3 5 | 6 - 4 - . . |"
            "8 - 6 5 6 8 | 6 - 4 3 4 6 | 5 - 4 3 2 0 | 1 - - - . .",
        ),
        Section(
            "6 6 4 1 4 1 5 5",
            "8 - - - 6 - | 3 - 6 - 8 - | 8 - - - 6 4 | 5 - - - . . |"
            "4 - 6 - 8 - | 8 - 5 - 3 - | 2 - 5 - 7 - | 5 - - - . .",
        ),
        room=2.2,
    ),
    "quest-observatory": Tune(
        "The Orrery", 76, 65, LYDIAN, bell, clarinet, kalimba, "1 5 9 10 5", "t..t.",
        Section(
            "1 2 1 5 6 3 2 1",
            "5 - - 8 - | 9 - - 6 - | 5 - 8 10 - | 9 - - - . |"
            "10 - - 8 6 | 7 - - 5 - | 6 - 5 4 - | 3 - - - .",
        ),
        Section(
            "6 2 5 1 6 3 2 2",
            "3 - 6 8 - | 9 - 8 6 - | 2 - 5 7 - | 8 - 7 5 - |"
            "6 - 8 10 - | 10 - 9 7 - | 6 - - 4 - | 2 - - - .",
        ),
        room=2.6,
    ),
    "quest-lake": Tune(
        "Skaters at the Fair", 126, 67, MAJOR, celesta, accordion, piano, "1 . 10 . 12 .", "o.x.x.",
        Section(
            "1 1 5 5 2 5 5 1",
            "5 - - - 3 4 | 5 - 8 - 5 - | 7 - - - 5 6 | 7 - 9 - 5 - |"
            "6 - - - 4 5 | 7 - 5 - 2 - | 5 - 4 - 2 - | 1 - - - . .",
        ),
        _LOVERS,
    ),
    "quest-mine": Tune(
        "Dead Weight", 78, 59, MINOR, clarinet, horn, marimba, "1 . 1 5 . 5 8 .", "o...a..x",
        Section(
            "1 1 4 1 6 4 5 1",
            "1 - . 1 3 - 5 - | 5 - 4 3 5 - - . | 4 - . 4 6 - 8 - | 8 - 7 6 5 - - . |"
            "6 - . 6 8 - 10 - | 8 - 6 - 4 - 6 - | 5 - - 4 2 - 0 - | 1 - - - - - . .",
        ),
        Section(
            "3 7 4 1 3 7 6 5",
            "7 - - - 10 - - - | 9 - - 7 4 - - - | 6 - - - 8 - - 6 | 5 - - - - - . . |"
            "7 - - - 10 - 12 - | 11 - - 9 7 - - - | 8 - - 6 3 - 6 - | 5 - - - - - . .",
        ),
        room=2.4,
    ),
    "quest-moor": Tune(
        "Apart", 68, 62, MINOR, piano, fiddle, harp, "1 5 8 . 10 . 8 5", "........",
        Section(
            "1 6 3 7 4 1 7 1",
            "5 - - 3 1 - 3 5 | 6 - - 5 3 - - - | 5 - - 3 5 - 7 5 | 4 - - - 2 - - . |"
            "4 - - 6 8 - 6 4 | 5 - - 3 1 - - 3 | 4 - 2 - 0 - 2 - | 1 - - - - - . .",
        ),
        _LOVERS_IN_FOUR,
        room=2.4,
    ),
    "quest-mirrors": Tune(
        "Looking Glass", 94, 61, LYDIAN, glass, celesta, bell, "1 5 10 12 10 5", "...t..",
        _LOVERS_UPSIDE_DOWN,
        Section(
            "3 3 6 6 5 5 2 2",
            "3 - 5 - 7 - | 7 - 5 - 3 - | 6 - 8 - 10 - | 10 - 8 - 6 - |"
            "5 7 9 - 12 - | 12 - 9 7 5 - | 6 - 9 - 11 - | 9 - - - - .",
        ),
        room=3,
    ),
    "quest-sky": Tune(
        "Weightless", 80, 68, MAJOR, flute, glass, harp, "1 5 8 9 10 9 8 5", "....x...",
        Section(
            "4 1 4 5 6 3 4 5",
            "4 - 6 - 8 - - - | 8 - - 7 5 - - - | 4 - 6 - 8 - 10 - | 9 - - - - - . . |"
            "10 - - - 8 - 6 - | 7 - - - 5 - 3 - | 4 - 6 - 8 - 6 - | 5 - - - - - . .",
        ),
        _LOVERS_IN_FOUR,
        room=2.8,
    ),
}  # fmt: skip
