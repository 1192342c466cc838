"""The Cover: a roof over a tile."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Cover:
    """Keeps Moves and Shoots off its tile."""
