"""The notebook, which shows the ideas that the player has found."""
