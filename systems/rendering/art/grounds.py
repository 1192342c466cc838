"""The patterns of the land round a board. Each repeats without a seam."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from systems.rendering.art.brushes import SIZE, X, Y, ease, painting
from systems.rendering.shapes import Floats


def waves(seed: int, across: float, down: float = 0, size: int = SIZE) -> Floats:
    """Noise that repeats, with about this many blotches each way, and a deviation of 1."""
    spectrum = np.fft.rfft2(np.random.default_rng(seed).standard_normal((size, size)))
    x, y = np.fft.rfftfreq(size, 1 / size) / across, np.fft.fftfreq(size, 1 / size) / (down or across)
    values = np.fft.irfft2(spectrum * np.exp(-(x**2) - y[:, None] ** 2))
    return np.asarray((values - values.mean()) / values.std(), np.float32)


def _relief(height: Floats) -> Floats:
    return np.asarray(height - np.roll(height, 3, axis=(0, 1)))


def _rock() -> tuple[Floats, Floats]:
    crack = ease(0.1, 0.02, np.abs(waves(1, 5) + 0.14 * waves(2, 24)))
    return 1 + 0.1 * _relief(waves(3, 14)) - 0.35 * crack, crack * ease(0.1, 1.3, waves(4, 3)) * 0.6


def _dust() -> tuple[Floats, Floats | float]:
    height = 0.1 * waves(1, 16)
    for x, y, radius in np.random.default_rng(3).uniform((-1, -1, 0.04), (1, 1, 0.17), (6, 3)).tolist():
        away = np.hypot((X - x + 1) % 2 - 1, (Y - y + 1) % 2 - 1) / radius
        height = height + radius * 14 * (np.exp(-(((away - 1) * 4) ** 2)) * 0.5 - ease(1, 0.4, away))
    return 1 + 0.22 * _relief(height) + 0.015 * waves(2, 70), 0


def _lines() -> tuple[Floats, Floats]:
    """Set askew, so that they are not taken for tiles."""
    nearest = np.minimum(np.abs((X + Y) % 2 - 1), np.abs((X - Y) % 2 - 1))
    return np.ones_like(X), 0.5 * ease(0.022, 0.006, nearest) + 0.12 * np.exp(-nearest * 9)


def _boards() -> tuple[Floats, Floats | float]:
    row = np.floor(Y * 4)
    joints = np.maximum(ease(0.1, 0.02, (Y * 4) % 1), ease(0.02, 0.005, (X + row * 0.75) % 2))
    return 1 + 0.07 * np.sin(row * 2.4) + 0.035 * waves(1, 3, 70) - 0.35 * joints, 0


# Each gives the brightness, and how much of the shore's colour shows.
GROUNDS: dict[str, Callable[[], tuple[Floats, Floats | float]]] = {
    "grass": lambda: (1 + 0.025 * waves(1, 8) + 0.03 * waves(2, 70, 30), 0),
    "sand": lambda: (1 + 0.04 * np.sin((Y * 7 + X * 2) * np.pi + waves(1, 3) * 2) + 0.015 * waves(2, 90), 0),
    "snow": lambda: (1 + 0.09 * _relief(waves(1, 4, 7)), ease(2.9, 3.4, waves(2, 90))),
    "rock": _rock,
    "dust": _dust,
    "lines": _lines,
    "boards": _boards,
}


def paint_ground(material: str) -> Image.Image:
    return painting(*GROUNDS[material]())
