"""The Fence: a barrier on one side of a tile."""

from dataclasses import dataclass

from components.core.geometry import Side


@dataclass(frozen=True, slots=True)
class Fence:
    """A barrier that closes these sides of its tile to everything but a strike."""

    sides: frozenset[Side] = frozenset({Side.FORWARD})
