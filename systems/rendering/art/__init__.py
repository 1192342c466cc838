"""The game's pictures, painted by code."""
