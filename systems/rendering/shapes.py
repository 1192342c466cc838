"""Points and balls in 3D, as plain values."""

import zlib
from colorsys import hsv_to_rgb
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor

from components.core.look import Look
from components.core.stage_models import Character
from components.core.theme import Colour

Point = tuple[float, float, float]

Floats = NDArray[np.floating[Any]]

RADIUS = 0.37
# The shapes that a Chromate can take in place of a ball.
FIGURE_SHAPES = ("wall", "block", "dome", "gate", "pad", "ring")

METALS: dict[str, Colour] = {"gold": (255, 200, 64), "silver": (214, 226, 242)}


@dataclass(slots=True)
class Ball:
    """A Chromate to draw. `spin` is a quaternion that turns it from facing the camera; `lift` is its jump.

    A model faces its `heading`, in radians clockwise from north, and `tip` leans it east and south.
    """

    centre: Point
    colour: Colour = METALS["silver"]
    look: Look = field(default_factory=lambda: Look("ball"))
    face: str = "calm"
    spin: tuple[float, float, float, float] = (0, 0, 0, 1)
    radius: float = RADIUS
    squash: float = 0
    opacity: float = 1
    flash: float = 0
    covered: bool = False
    lift: float = 0
    heading: float = 0
    tip: tuple[float, float] = (0, 0)
    mirrored: bool = False
    # The name of its colour in the rules.
    colour_name: str = ""
    character: Character | None = None

    @property
    def foot(self) -> Point:
        x, y, z = self.centre
        return x, y, z - self.radius

    @property
    def pose(self) -> tuple[float, float, float, float]:
        return self.heading, *self.tip, self.squash


def is_round(look: Look) -> bool:
    """Whether a Chromate is drawn as a ball, with or without a model."""
    return look.shape_is == "default" or (look.shape_is == "named" and look.shape not in FIGURE_SHAPES)


def has_figure(look: Look) -> bool:
    """Whether a Chromate is drawn with faces of its own."""
    return bool(look.model) or not is_round(look)


def wears_model(ball: Ball) -> bool:
    """Whether it is a character with a hat or the like. One with a model of its own wears no other."""
    return bool(ball.character and ball.character.wears and not has_figure(ball.look))


def model_height(look: Look) -> float:
    """Near enough for pointing at it, and for a label."""
    return min(max((part.top for part in look.model), default=0), 1)


def figure_height(look: Look) -> float:
    """Of a Chromate, whatever it looks like."""
    return max(model_height(look), 2 * RADIUS if is_round(look) else 0.5 * (look.shape_is == "named"))


def metal(name: str) -> Colour:
    """The colour of a Chromate or Circle whose look gives none."""
    if name in METALS:
        return METALS[name]
    if name in ImageColor.colormap:
        red, green, blue = ImageColor.getrgb(name)[:3]
        return red, green, blue
    hue = zlib.crc32(name.encode()) % 360 / 360
    red, green, blue = (round(part * 255) for part in hsv_to_rgb(hue, 0.7, 1))
    return red, green, blue
