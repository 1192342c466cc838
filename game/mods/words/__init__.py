"""The words that every game's mods have, one module for each family. `vocabulary.py` says what a word is."""

from game.mods.words import directions, fields, logic, movement, outcomes, pieces, places, signals, sounds

# In the order of the reference page.
SHARED_FAMILIES = (movement, pieces, fields, directions, signals, places, logic, outcomes, sounds)
