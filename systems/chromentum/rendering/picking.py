"""Which tile lies under a window point."""

from collections.abc import Mapping

import numpy as np

from components.core.geometry import Position
from systems.chromentum.rendering.scene import Square
from systems.rendering.projection import Projection
from systems.rendering.shapes import Ball

SLAB = 0.3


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
        if balls:
            offsets = np.array([ball.centre for ball in balls.values()]) - eye
            radii = np.array([ball.radius for ball in balls.values()])
            along = offsets @ ray
            inside = radii**2 - (offsets**2).sum(axis=1) + along**2
            hits = np.where(inside > 0, along - np.sqrt(np.abs(inside)), np.inf)
            if hits.min() < nearest:
                return list(balls)[int(hits.argmin())]
        return found
