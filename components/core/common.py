"""Components that the pieces of both games carry."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True, slots=True)
class Piece:
    """The name and layer of the piece that an entity is. A tile holds one entity in each layer at most."""

    name: str
    layer: str


@dataclass(frozen=True, slots=True)
class Link:
    """A label by which tiles signal each other. It sits on the lowest layer and serves the whole tile."""

    label: str


class Outcome(StrEnum):
    """The standing of a level: still being played, or over in one of three ways."""

    PLAYING = "playing"
    WON = "won"
    ENDLESS = "endless"
    LOST = "lost"
