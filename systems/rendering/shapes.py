"""Points and balls in 3D, as plain values."""

import zlib
from colorsys import hsv_to_rgb
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor

from components.core.look import Look
from components.core.theme import Colour

Point = tuple[float, float, float]

Floats = NDArray[np.floating[Any]]

RADIUS = 0.37

METALS: dict[str, Colour] = {"gold": (255, 200, 64), "silver": (214, 226, 242)}


@dataclass(slots=True)
class Ball:
    """A Chromate to draw. `spin` is a quaternion that turns it from facing the camera; `lift` is its jump."""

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
