"""Which tile lies under a window point."""

import math
from collections.abc import Iterator, Mapping

import numpy as np

from components.core.geometry import Position
from components.core.look import ModelPart
from systems.chromentum.rendering.scene import Square
from systems.rendering.projection import Projection, part_axes, rotation
from systems.rendering.shapes import Ball, Floats, is_round

SLAB = 0.3
_BLOCK = ModelPart("box", (0.84, 0.84, 0.5))


class HeightField:
    """Each tile as a column with a flat or sloping top, so that one ray meets them all at once."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        rows, columns = np.divmod(np.arange(width * height), width)
        self._centres = np.stack([columns, rows], axis=1).astype(float)
        self._tops = np.zeros(width * height)
        self._rises = np.zeros((width * height, 2))
        self._solid = np.zeros(width * height, dtype=bool)

    def put(self, position: Position, square: Square) -> None:
        index = position.y * self.width + position.x
        self._tops[index], self._rises[index] = square.top, square.rise
        self._solid[index] = not square.is_empty

    def pick(
        self, projection: Projection, x: float, y: float, balls: Mapping[Position, Ball], empty: bool = False
    ) -> Position | None:
        """The nearest tile or Chromate on the ray. An Empty tile, if asked for, is a thin sheet."""
        ray, eye = projection.ray(x, y), projection.eye
        ray = np.where(np.abs(ray) < 1e-9, 1e-9, ray)
        edges = (self._centres[None] + np.array([-0.5, 0.5])[:, None, None] - eye[:2]) / ray[:2]
        enter, leave = edges.min(axis=0).max(axis=1), edges.max(axis=0).min(axis=1)

        above = eye[2] - self._tops - ((eye[:2] - self._centres) * self._rises).sum(axis=1)
        descent = np.maximum(self._rises @ ray[:2] - ray[2], 1e-9)
        enter = np.maximum(enter, above / descent)
        bottoms = np.where(self._solid, -SLAB, self._tops - 1e-3)
        leave = np.minimum(leave, (eye[2] - bottoms) / max(-ray[2], 1e-9))
        distances = np.where((enter <= leave) & (self._solid | empty), enter, np.inf)

        index = int(distances.argmin())
        nearest = distances[index]
        found = Position(index % self.width, index // self.width) if np.isfinite(nearest) else None
        for at, distance in _balls_on_ray(balls, eye, ray):
            if distance < nearest:
                found, nearest = at, distance
        return found


def _balls_on_ray(
    balls: Mapping[Position, Ball], eye: Floats, ray: Floats
) -> Iterator[tuple[Position, float]]:
    """Each Chromate that the ray meets, and how far from the eye."""
    if not balls:
        return
    offsets = np.array([ball.centre for ball in balls.values()]) - eye
    along = offsets @ ray
    misses = (offsets**2).sum(axis=1) - along**2
    listed = list(balls.items())
    for index in np.flatnonzero(misses < 1):
        at, ball = listed[index]
        look = ball.look
        if is_round(look) and (inside := ball.radius**2 - misses[index]) > 0:
            yield at, along[index] - math.sqrt(inside)
        body = () if is_round(look) or look.shape_is == "replaced" else (_BLOCK,)
        unturned = rotation((0, 0, 1), -ball.heading)
        for part in (*body, *look.model):
            # Each part is picked by the box round it.
            axes, half = part_axes(part), np.divide(part.size, 2)
            middle = part.at[0], -part.at[1], part.at[2] + np.abs(axes[2]) @ half
            start, way = (unturned @ (eye - ball.foot) - middle) @ axes, unturned @ ray @ axes
            ends = (np.array([-half, half]) - start) / np.where(np.abs(way) < 1e-9, 1e-9, way)
            if (enter := ends.min(axis=0).max()) <= ends.max(axis=0).min():
                yield at, enter
