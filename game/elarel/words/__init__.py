"""The words that only elarel's mods have, and how it words the shared ones."""

from components.core.behaviour import LARGEST_NUMBER
from game.elarel.words import movers, stepping
from game.mods.grammar import Constant
from game.mods.numbers import COORDINATES
from game.mods.vocabulary import Wording
from game.mods.words import SHARED_FAMILIES
from game.mods.words.movement import TeleportEffect
from game.mods.words.pieces import BecomeEffect
from game.mods.words.places import BesideEffect
from game.mods.words.signals import SignalEffect, SignalValue

FAMILIES = (movers, stepping, *SHARED_FAMILIES)
# Nothing has momentum here, but mods may name it.
NAMED_VALUES = {
    "momentum": Constant(0),
    "signal": SignalValue(),
    "unlimited": Constant(LARGEST_NUMBER),
    **COORDINATES,
}
WORDING = Wording(
    terms={
        "tile": "cell",
        "mover_layer": "board",
        "scenery_layer": "ground",
        "scenery_component": "Ice",
        "ground_piece": "hole",
        "loose_piece": "balloon",
    },
    meanings={
        TeleportEffect: (
            "Send what moves to the next cell that this one is connected to, in reading order and "
            "round again, or some cells from here. Nothing happens if that cell is taken, and arriving "
            "fires nothing.",
        ),
        BecomeEffect: ("Replace what is in that piece's layer here. Its connections and facing stay.",),
        SignalEffect: ("Toggle this piece's groups. Alone, it sends true.", "signal", "signal: count"),
        BesideEffect: ("Run effects on the next cell that way.", "beside: {forward: [{spawn: arrow}]}"),
    },
    brief=True,
)
