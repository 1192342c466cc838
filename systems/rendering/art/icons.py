"""The icons that a look can name. Each points up the picture, which is the piece's forward."""

import math
from collections.abc import Callable

import numpy as np
from PIL import Image

from systems.rendering.art.brushes import Pen, arc, blurred, painting


def star_points(tips: int, outer: float, inner: float) -> list[tuple[float, float]]:
    turns = [(math.pi * i / tips, inner if i % 2 else outer) for i in range(2 * tips)]
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for angle, radius in turns]


def _solid(*points: tuple[float, float]) -> Callable[[Pen], None]:
    def draw(pen: Pen) -> None:
        pen.polygon(points)
        pen.line([*points, points[0]], 0.1)

    return draw


def _strokes(width: float, *lines: list[tuple[float, float]]) -> Callable[[Pen], None]:
    def draw(pen: Pen) -> None:
        for line in lines:
            pen.line(line, width)

    return draw


def _grain(pen: Pen) -> None:
    for index in range(1, 34):
        angle, radius = index * 2.39996, 0.142 * math.sqrt(index)
        pen.oval(radius * math.cos(angle), radius * math.sin(angle), 0.045 + 0.02 * (index % 3))


def _magnet(pen: Pen) -> None:
    pen.polygon([(0.68, -0.3), *arc(0, 0.08, 0.68, 0, 180), (-0.68, -0.3), (-0.27, -0.3),
                 *arc(0, 0.08, 0.27, 180, 0), (0.27, -0.3)])  # fmt: skip
    for side in (-1, 1):
        pen.polygon([(side * 0.27, -0.42), (side * 0.68, -0.42), (side * 0.68, -0.74), (side * 0.27, -0.74)])


def _turn(pen: Pen) -> None:
    pen.line([(-0.45, 0.7), *arc(0.05, 0.15, 0.5, 180, 270), (0.25, -0.35)], 0.27)
    pen.polygon([(0.2, -0.8), (0.8, -0.35), (0.2, 0.1)])


_SPIRAL = [(t * 0.052 * math.cos(t), t * 0.052 * math.sin(t)) for t in np.linspace(0.5, 14.5, 120)]
_HEART = [*arc(-0.36, -0.25, 0.38, 140, 340), *arc(0.36, -0.25, 0.38, 200, 400), (0, 0.7)]

ICONS: dict[str, Callable[[Pen], None]] = {
    "arrow": _solid((0, -0.78), (0.62, -0.05), (0.22, -0.05), (0.22, 0.72), (-0.22, 0.72), (-0.22, -0.05),
                    (-0.62, -0.05)),
    "chevrons": _strokes(0.24, *([(-0.55, y + 0.48), (0, y), (0.55, y + 0.48)] for y in (-0.6, 0.08))),
    "star": _solid(*star_points(5, 0.82, 0.37)),
    "dot": lambda pen: pen.oval(0, 0, 0.42),
    "ring": _strokes(0.24, arc(0, 0, 0.6, 0, 360)),
    "cross": _strokes(0.3, [(-0.52, -0.52), (0.52, 0.52)], [(-0.52, 0.52), (0.52, -0.52)]),
    "plus": _strokes(0.32, [(-0.6, 0), (0.6, 0)], [(0, -0.6), (0, 0.6)]),
    "diamond": _solid((0, -0.78), (0.58, 0), (0, 0.78), (-0.58, 0)),
    "triangle": _solid((0, -0.72), (0.68, 0.48), (-0.68, 0.48)),
    "square": _solid((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)),
    "spiral": _strokes(0.16, _SPIRAL),
    "drop": _solid((0, -0.78), *arc(0, 0.25, 0.48, -30, 210)),
    "bolt": _solid((0.25, -0.8), (0.1, -0.15), (0.5, -0.15), (-0.25, 0.8), (-0.1, 0.15), (-0.5, 0.15)),
    "crack": _strokes(
        0.085,
        [(-0.25, -0.88), (-0.05, -0.5), (-0.2, -0.25), (0.08, 0.05), (-0.05, 0.45), (0.2, 0.88)],
        [(0.08, 0.05), (0.42, -0.12), (0.55, -0.42), (0.88, -0.5)],
        [(-0.2, -0.25), (-0.5, -0.05), (-0.86, -0.15)],
        [(-0.05, 0.45), (-0.45, 0.5), (-0.65, 0.8)],
        [(0.42, -0.12), (0.55, 0.28), (0.85, 0.42)],
    ),
    "grain": _grain,
    "magnet": _magnet,
    "key": _strokes(0.19, arc(0, -0.42, 0.3, 0, 360), [(0, -0.1), (0, 0.72), (0.32, 0.72)],
                    [(0, 0.38), (0.26, 0.38)]),
    "heart": _solid(*_HEART),
    "turn": _turn,
}  # fmt: skip


def paint_icon(name: str) -> Image.Image:
    """In the trim colour, with a dark halo that sets it off from any ground."""
    pen = Pen()
    ICONS[name](pen)
    mask = pen.mask()
    return painting(0.25, mask, alpha=np.maximum(mask, np.minimum(blurred(mask, 5) * 1.1, 0.6)))
