"""The building of a bundle: the game with its own Python, for players who have none."""
