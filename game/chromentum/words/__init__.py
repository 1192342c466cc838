"""The words that only Chromentum's mods have, and how it words the shared ones."""

from components.chromentum.chromate import UNLIMITED
from game.chromentum.words import chromates, elevation, painting, picks, rolling, stepping
from game.mods.grammar import Constant
from game.mods.numbers import COORDINATES
from game.mods.vocabulary import Wording
from game.mods.words import SHARED_FAMILIES
from game.mods.words.signals import SignalValue

FAMILIES = (chromates, rolling, stepping, elevation, painting, picks, *SHARED_FAMILIES)
NAMED_VALUES = {
    "momentum": chromates.MomentumValue(),
    "signal": SignalValue(),
    "unlimited": Constant(UNLIMITED),
    "elevation": elevation.ElevationValue(),
    "reach": picks.ReachValue(),
    **COORDINATES,
}
WORDING = Wording(
    terms={
        "tile": "tile",
        "mover": "Chromate",
        "mover_layer": "chromate",
        "scenery_layer": "extra",
        "scenery_component": "Circle",
        "ground_piece": "floor",
        "loose_piece": "cover",
    },
    meanings={},
)
