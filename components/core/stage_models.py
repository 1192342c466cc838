"""The characters and the models of props that the game, a theme or a level defines."""

from dataclasses import dataclass
from typing import Literal

from components.core.look import ModelPart

Rgb = tuple[int, int, int]
# In the order in which they are painted.
Feature = Literal["freckles", "lashes", "brows", "beard", "moustache", "tusks", "patch", "monocle", "glasses"]
Mood = Literal["calm", "happy", "glad", "fond", "sad", "cross", "startled", "pained", "sleepy"]
Footing = Literal["ground", "water", "air"]


@dataclass(frozen=True, slots=True)
class Character:
    """Somebody in a story. `colour` is for the portrait and beside the board: a Chromate keeps its own.

    `face` pairs each painted feature with its colour, and `wears` is a model round a ball.
    """

    name: str
    title: str
    colour: Rgb
    eyes: Rgb | None = None
    face: tuple[tuple[Feature, Rgb], ...] = ()
    wears: tuple[ModelPart, ...] = ()


@dataclass(frozen=True, slots=True)
class PropModel:
    """What a prop looks like: some primitives, a kind of scenery, or both. It faces the player."""

    name: str
    parts: tuple[ModelPart, ...] = ()
    kind: str | None = None
    colour: Rgb | None = None
    trim: Rgb | None = None
    stands: Footing = "ground"
    size: float = 1
    opacity: float = 1


def title_of(name: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in name.split("-"))
