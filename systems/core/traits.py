"""What an entity is, apart from where it is."""

from typing import Any

from components.core.common import Piece


class Traits(dict[type, Any]):
    """An entity's components, by type and without its position. Like pieces share one; do not change it."""

    __slots__ = ("after", "key", "layer", "parts")

    def __init__(self, by_type: dict[type, Any], parts: frozenset[Any], key: int) -> None:
        super().__init__(by_type)
        self.parts = parts
        self.layer: str = self[Piece].layer if Piece in self else ""
        # This kind's factor in the world's digest.
        self.key = key
        # What putting a component, or removing a type, is known to lead to.
        self.after: dict[Any, Traits] = {}
