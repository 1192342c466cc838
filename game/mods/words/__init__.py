"""The words that every game's mods have, one module for each family. `vocabulary.py` says what a word is."""

from game.mods.words import (
    beams,
    directions,
    fields,
    groups,
    logic,
    movement,
    outcomes,
    pieces,
    places,
    sequences,
    signals,
    sounds,
)

# In the order of the reference page.
SHARED_FAMILIES = (
    movement,
    pieces,
    fields,
    directions,
    signals,
    sequences,
    places,
    beams,
    groups,
    logic,
    outcomes,
    sounds,
)
