"""What a place sounds like: the names of its music and its ambience."""

from typing import Literal, NamedTuple

# Each of these but "none" names one piece of music and one ambience.
SoundPlace = Literal[
    "none", "menu", "quantum", "meadow", "glacier", "ember", "temple", "neon", "warehouse", "laboratory",
    "quest-orchard", "quest-river", "quest-sea", "quest-desert", "quest-peaks", "quest-court",
    "quest-observatory", "quest-lake", "quest-mine", "quest-moor", "quest-mirrors", "quest-sky",
    "elarel", "elarel-topsoil", "elarel-slate", "elarel-ice", "elarel-works", "elarel-lake", "elarel-magma",
    "elarel-crystal", "elarel-ruins",
]  # fmt: skip
SILENCE = "none"


class Soundscape(NamedTuple):
    """The music and the ambience of a place, by name."""

    music: str
    ambience: str


MENU_SOUNDSCAPE = Soundscape("menu", "menu")
