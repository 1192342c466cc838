"""The Cover: a roof over a tile."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Cover:
    """A roof that keeps Moves and Shoots off its tile."""
