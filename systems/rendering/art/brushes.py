"""Painting with arrays.

A painting takes its colours from the surface that it lies on: red is brightness, green is how much of the
trim colour shows, blue is a white glint and alpha is coverage.
"""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from systems.rendering.shapes import Floats

SIZE = 256
# Brightness is stored over this, so that a painting can lighten as well as darken.
HEADROOM = 1.5

_LINE = (np.arange(SIZE, dtype=np.float32) + 0.5) / SIZE * 2 - 1
X, Y = np.meshgrid(_LINE, _LINE)
R = np.hypot(X, Y)


def ease(low: float, high: float, values: Floats) -> Floats:
    t = np.asarray(values - float(low))
    # In place, since fresh memory costs more than the sums do.
    t /= high - low
    np.clip(t, 0, 1, out=t)
    eased = t * -2
    eased += 3
    eased *= t
    eased *= t
    return np.asarray(eased)


def inside(distance: Floats, softness: float = 0.012) -> Floats:
    return ease(softness, -softness, distance)


def stroke(distance: Floats, width: float, softness: float = 0.012) -> Floats:
    return inside(np.abs(distance) - width / 2, softness)


def box(half: float, corner: float) -> Floats:
    """Distance from a rounded square."""
    dx, dy = np.abs(X) - half + corner, np.abs(Y) - half + corner
    outside = np.sqrt(np.maximum(dx, 0) ** 2 + np.maximum(dy, 0) ** 2)
    return np.asarray(outside + np.minimum(np.maximum(dx, dy), 0) - corner)


def noise(seed: int, across: int, down: int = 0, size: int = SIZE) -> Floats:
    """Smooth, from about -1 to 1, with this many blotches each way."""
    grid = np.random.default_rng(seed).uniform(-1, 1, (down or across, across)).astype(np.float32)
    return np.asarray(Image.fromarray(grid).resize((size, size), Image.Resampling.BICUBIC))


def cloud(seed: int, across: int, octaves: int = 4, size: int = SIZE) -> Floats:
    total = np.zeros((size, size), np.float32)
    for octave in range(octaves):
        total += noise(seed + octave, across << octave, size=size) * (0.7 * 0.55**octave)
    return total


def cells(seed: int, count: int) -> tuple[Floats, Floats]:
    """Crazy paving: the distance to the nearest seam, and a value from -1 to 1 for each stone."""
    random = np.random.default_rng(seed)
    first, second, tone = np.full_like(X, 9), np.full_like(X, 9), np.zeros_like(X)
    for index in range(count * count):
        x, y = (np.array(divmod(index, count)) + random.uniform(0.1, 0.9, 2)) / count * 2 - 1
        distance = np.hypot(X - float(x), Y - float(y))
        tone[distance < first] = random.uniform(-1, 1)
        first, second = np.minimum(first, distance), np.minimum(second, np.maximum(first, distance))
    return second - first, tone


def emboss(height: Floats) -> Floats:
    """The brightness that the sun, in the north-west, adds to a relief."""
    down, across = np.gradient(height)
    return np.asarray(np.clip((across * 0.8 + down * 0.6) * SIZE / 2, -0.5, 0.45))


def painting(
    shade: Floats | float, trim: Floats | float = 0, glint: Floats | float = 0, alpha: Floats | float = 1
) -> Image.Image:
    channels = np.empty((SIZE, SIZE, 4), np.uint8)
    for index, channel in enumerate((shade / HEADROOM, trim, glint, alpha)):
        channels[..., index] = np.clip(channel, 0, 1) * 255 + 0.5
    return Image.fromarray(channels)


def blurred(mask: Floats, radius: float) -> Floats:
    image = Image.fromarray((np.clip(mask, 0, 1) * 255).astype(np.uint8))
    return np.asarray(image.filter(ImageFilter.GaussianBlur(radius)), np.float32) / 255


class Pen:
    """Draws smooth shapes in coordinates from -1 to 1, with y down."""

    _SCALE = SIZE

    def __init__(self, mode: str = "L") -> None:
        self._image = Image.new(mode, (2 * SIZE, 2 * SIZE))
        self._draw = ImageDraw.Draw(self._image)
        self.ink: int | tuple[int, ...] = 255

    def _at(self, points: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
        return [((x + 1) * self._SCALE, (y + 1) * self._SCALE) for x, y in points]

    def polygon(self, points: Sequence[tuple[float, float]]) -> None:
        self._draw.polygon(self._at(points), self.ink)

    def oval(self, x: float, y: float, across: float, down: float = 0) -> None:
        down = down or across
        self._draw.ellipse(self._at([(x - across, y - down), (x + across, y + down)]), self.ink)

    def line(self, points: Sequence[tuple[float, float]], width: float) -> None:
        self._draw.line(self._at(points), self.ink, round(width * self._SCALE))
        for x, y in points:
            self.oval(x, y, width / 2)

    def image(self) -> Image.Image:
        return self._image.reduce(2)

    def mask(self) -> Floats:
        return np.asarray(self.image(), np.float32) / 255


def arc(
    x: float, y: float, radius: float, start: float, end: float, down: float = 0
) -> list[tuple[float, float]]:
    """Points on an ellipse, by degrees clockwise from the east."""
    angles = np.radians(np.linspace(start, end, 40))
    return list(zip(x + radius * np.cos(angles), y + (down or radius) * np.sin(angles), strict=True))
