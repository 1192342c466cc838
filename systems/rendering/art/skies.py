"""Backdrop patterns. Each has two layers, which the theme colours."""

from collections.abc import Callable

import numpy as np

from components.core.theme import Sky
from systems.rendering.art.brushes import cloud, ease, noise
from systems.rendering.shapes import Floats

SKY_SIZE = 640

_LINE = np.linspace(-1, 1, SKY_SIZE, dtype=np.float32)


def _polar() -> tuple[Floats, Floats]:
    x, y = np.meshgrid(_LINE, _LINE)
    return np.hypot(x, y), np.arctan2(y, x)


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
    folds = np.interp(angle, np.linspace(-np.pi, np.pi, SKY_SIZE), noise(4, 150, 1, SKY_SIZE)[0])
    wave = radius * 15 + 1.3 * np.sin(angle * 3) + 2.2 * _cloud(7, 4, 2)
    band = (wave / (2 * np.pi)) % 1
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
    haze, shine = (np.clip(layer, 0, 1)[..., None] * 0.7 for layer in SKIES[sky.pattern]())
    back, front, clear = (np.array(c, np.float32) for c in ((*sky.haze, 0), (*sky.shine, 0), (0, 0, 0, 255)))
    layers = (clear * (1 - haze) + back * haze) * (1 - shine) + front * shine
    vignette = 1 - 0.3 * np.minimum(_polar()[0], 1)[..., None] ** 2
    # Grain hides the bands in so gentle a gradient.
    grain = np.random.default_rng(1).random((SKY_SIZE, SKY_SIZE, 1), np.float32) * 1.5
    return np.minimum(layers * vignette + grain, 255).astype(np.uint8).tobytes()
