"""Backdrop patterns. Each has two layers, which the theme colours."""

from collections.abc import Callable

import numpy as np

from components.core.theme import Sky
from systems.rendering.art.brushes import cloud, ease, noise
from systems.rendering.shapes import Floats

SKY_SIZE = 640
# How many directions a table round the circle holds.
_ANGLES = 8192

_LINE = np.linspace(-1, 1, SKY_SIZE, dtype=np.float32)


def _radius() -> Floats:
    return np.sqrt(_LINE**2 + _LINE[:, None] ** 2)


def _polar() -> tuple[Floats, Floats]:
    # The lower half mirrors the upper, and angles are slow to work out.
    upper = np.arctan2(_LINE[: SKY_SIZE // 2, None], _LINE)
    return _radius(), np.concatenate([upper, -upper[::-1]])


def _cloud(seed: int, across: int, octaves: int = 6) -> Floats:
    return cloud(seed, across, octaves, SKY_SIZE)


def _nebula() -> tuple[Floats, Floats]:
    radius, angle = _polar()
    arms = np.sin(2 * angle + radius * 6) * ease(0, 0.4, radius)
    gas = _cloud(3, 5)
    return ease(-0.7, 1.2, gas + 0.4 * arms), ease(-0.1, 1.3, _cloud(21, 6) - 0.4 * arms)


def _clouds() -> tuple[Floats, Floats]:
    puffs = _cloud(12, 7)
    return ease(-0.5, 0.9, _cloud(5, 4, 4)) * 0.6, ease(0.05, 0.75, puffs)


def _aurora() -> tuple[Floats, Floats]:
    radius, angle = _polar()
    pleats = noise(4, 150, 1, SKY_SIZE)[0]
    fine = np.interp(np.linspace(-1, 1, _ANGLES), _LINE, pleats).astype(np.float32)
    folds = fine[((angle / np.pi + 1) * ((_ANGLES - 1) / 2)).astype(np.int32)]
    wave = radius * 15 + 1.3 * np.sin(angle * 3) + 2.2 * _cloud(7, 4, 2)
    band = wave / (2 * np.pi)
    band -= np.floor(band)
    curtain = ease(0, 0.12, band) * (1 - band) ** 2 * (0.8 + 0.2 * folds) * ease(0.1, 0.5, radius)
    return ease(-0.6, 1, _cloud(9, 4)), curtain * ease(-0.8, 0.5, _cloud(15, 4, 2))


def _rays() -> tuple[Floats, Floats]:
    radius, angle = _polar()
    beams = ease(-0.5, 0.9, np.sin(angle * 14) + 0.35 * np.sin(angle * 5 + 1))
    return ease(-0.5, 1, _cloud(31, 5)), beams * ease(1.1, 0.1, radius) * 0.5 + ease(0.8, 0, radius) * 0.5


def _web() -> tuple[Floats, Floats]:
    radius, angle = _polar()
    spokes = np.abs(np.sin(angle * 12)) * radius * 26
    rings = np.abs(np.sin(np.log(radius + 0.02) * 12)) * radius * 26
    nearest = np.minimum(spokes, rings)
    lines = (np.exp(-(nearest**2)) * 0.7 + 0.3 * np.exp(-nearest * 0.4)) * ease(0.08, 0.7, radius)
    return ease(-0.6, 1.1, _cloud(2, 3, 3)), lines


SKIES: dict[str, Callable[[], tuple[Floats, Floats]]] = {
    "nebula": _nebula,
    "clouds": _clouds,
    "aurora": _aurora,
    "rays": _rays,
    "web": _web,
}


def paint_sky(sky: Sky) -> bytes:
    """RGBA: the pattern's own light, and how much of the gradient behind it passes. It darkens outwards."""
    haze, shine = (np.clip(layer, 0, 1) * 0.7 for layer in SKIES[sky.pattern]())
    vignette = 1 - 0.3 * np.minimum(_radius(), 1) ** 2
    # How much of each shows: the shine lies over the haze, and that over the gradient.
    front, behind = shine * vignette, (1 - shine) * vignette
    back = behind * haze
    # Grain hides the bands in so gentle a gradient.
    grain = np.random.default_rng(1).random((SKY_SIZE, SKY_SIZE), np.float32) * 1.5
    pixels = np.empty((SKY_SIZE, SKY_SIZE, 4), np.uint8)
    for index in range(3):
        pixels[..., index] = np.minimum(back * sky.haze[index] + front * sky.shine[index] + grain, 255)
    pixels[..., 3] = np.minimum((behind - back) * 255 + grain, 255)
    return pixels.tobytes()
