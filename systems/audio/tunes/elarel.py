"""elarel's music: three mining songs, which each chapter has in its own key, mode and instruments."""

from systems.audio.instruments import (
    accordion,
    celesta,
    clarinet,
    fiddle,
    glass,
    horn,
    kalimba,
    lute,
    oboe,
    pulse,
)
from systems.audio.notation import DORIAN, HIJAZ, MAJOR, MINOR, MIXOLYDIAN, PHRYGIAN, Section, Tune
from systems.audio.synth import bell, flute, harp, marimba, piano

# A work song, in four.
_PICK = Section(
    "1 1 7 1 4 1 7 1",
    "1 - 1 3 5 - 5 - | 8 - 7 5 5 - - . | 4 - 4 5 7 - 4 - | 5 - 3 - 1 - - . |"
    "4 - 4 6 8 - 8 - | 8 - 7 5 3 - 5 - | 4 - 2 - 0 - 2 - | 1 - - - - - . .",
)
_PICK_CHORUS = Section(
    "4 1 7 1 4 1 7 7",
    "8 - - - 6 - 8 - | 10 - - 9 8 - 5 - | 7 - - - 9 - 7 - | 5 - - - - - . . |"
    "8 - - - 6 - 8 - | 10 - - 11 12 - 10 - | 9 - - 7 4 - 7 - | 9 - - - - - . .",
)
# A slow air, in three.
_LAMP = Section(
    "1 5 4 1 1 5 4 1",
    "8 - - - 5 - | 7 - - 6 5 - | 4 - 6 - 8 6 | 5 - - - - . |"
    "8 - - - 10 - | 9 - - 7 5 - | 6 - 4 - 2 - | 1 - - - - .",
)
_LAMP_CHORUS = Section(
    "3 4 1 5 3 4 5 5",
    "3 - 5 - 7 - | 8 - - - 6 - | 5 - 8 - 10 - | 9 - - - - . |"
    "10 - - 9 7 - | 8 - - 6 4 - | 5 - 7 - 9 7 | 5 - - - - .",
)
# A limping walk, in seven.
_DEEP = Section(
    "1 7 1 4 1 7 4 1",
    "1 - 5 - 5 4 3 | 4 - 2 - 0 - - | 1 - 5 - 8 7 5 | 6 - - - 4 - . |"
    "8 - 5 - 5 6 8 | 7 - 4 - 2 - - | 4 - 6 - 4 3 2 | 1 - - - - - .",
)
_DEEP_CHORUS = Section(
    "4 4 1 1 7 4 7 7",
    "4 - 6 - 8 - - | 11 - 10 - 8 - - | 10 - 9 - 8 7 8 | 5 - - - - - . |"
    "7 - 9 - 11 - - | 11 - 8 - 6 7 8 | 9 - 7 - 4 - - | 2 - - - - - .",
)

ELAREL_TUNES = {
    "elarel": Tune(
        "Pick and Shovel", 98, 60, DORIAN, horn, fiddle, lute, "1 . 5 8 1 . 5 10", "o...a.x.",
        _PICK, _PICK_CHORUS,
    ),
    "elarel-topsoil": Tune(
        "Pick and Sunshine", 110, 65, MIXOLYDIAN, lute, flute, marimba, "1 . 10 . 5 . 10 8", "o.x.t.x.",
        _PICK, _PICK_CHORUS, room=1.2,
    ),
    "elarel-slate": Tune(
        "Lamplight", 85, 61, MINOR, clarinet, harp, lute, "1 . 5 8 10 .", "o...t.",
        _LAMP, _LAMP_CHORUS, room=2.2,
    ),
    "elarel-ice": Tune(
        "Lamplight on Ice", 74, 66, DORIAN, celesta, glass, bell, "1 . 5 . 12 .", "......",
        _LAMP, _LAMP_CHORUS, room=3.2,
    ),
    "elarel-works": Tune(
        "Pick and Piston", 118, 63, MINOR, pulse, accordion, marimba, "1 1 8 1 5 1 8 5", "o.txa.tx",
        _PICK, _PICK_CHORUS, room=1.3,
    ),
    "elarel-lake": Tune(
        "Deeper Water", 79, 67, DORIAN, kalimba, flute, piano, "1 . 5 . 9 10 .", "....x..",
        _DEEP, _DEEP_CHORUS, room=3,
    ),
    "elarel-magma": Tune(
        "Deeper Fire", 102, 58, PHRYGIAN, fiddle, horn, marimba, "1 1 5 1 8 5 1", "o.o.oxa",
        _DEEP, _DEEP_CHORUS, room=2,
    ),
    "elarel-crystal": Tune(
        "A Thousand Lamps", 91, 69, MAJOR, bell, glass, harp, "1 5 9 10 12 10", "...x..",
        _LAMP, _LAMP_CHORUS, room=3,
    ),
    "elarel-ruins": Tune(
        "Deeper Time", 87, 64, HIJAZ, flute, oboe, harp, "1 . 5 8 . 5 .", "o...t.x",
        _DEEP, _DEEP_CHORUS, room=2.6,
    ),
}  # fmt: skip
