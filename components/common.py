"""Components that the pieces of both games carry."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True, slots=True)
class Piece:
    """Which piece of the catalogue an entity is. A tile holds one entity in each layer at most."""

    name: str
    layer: str


@dataclass(frozen=True, slots=True)
class Link:
    """Tiles with equal labels signal each other. It sits on the lowest layer and serves the whole tile."""

    label: str


class Outcome(StrEnum):
    PLAYING = "playing"
    WON = "won"
    ENDLESS = "endless"
    LOST = "lost"
