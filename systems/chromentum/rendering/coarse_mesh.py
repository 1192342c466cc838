"""Many faces in one buffer, of which a coarse picture is given only the triangles that it can show.

Software OpenGL prepares every corner on one thread, and shades 16 pixels for a triangle however small.
"""

from collections.abc import Sequence

import numpy as np
from arcade.gl import BufferDescription, Context, Program
from numpy.typing import NDArray
from pyglet import gl

from systems.chromentum.rendering.mesh import ATTRIBUTES, LAYOUT, NOTHING, TRIANGLES, UV, WIDTH
from systems.rendering.projection import Projection
from systems.rendering.shapes import Floats

# In the coarse picture's pixels: a triangle of less area is left out,
LEAST_AREA = 0.25
# and one of an even colour is lit only at its corners, unless a side is longer than this.
LONGEST_PLAIN = 12

Triangles = NDArray[np.uint32]


def _times(row: Floats, columns: Floats) -> Floats:
    """Not `@`, which would wake a pool of threads that then spin on the cores that the drawing needs."""
    return np.asarray(np.einsum("j,jk->k", row.astype(np.float32), columns))


class CoarseMesh:
    """The faces of several parts, which can be replaced."""

    def __init__(self, ctx: Context) -> None:
        self._vertices = ctx.buffer(reserve=WIDTH * 4, usage="dynamic")
        self._indices = ctx.buffer(reserve=12, usage="stream")
        self._geometry = ctx.geometry(
            [BufferDescription(self._vertices, LAYOUT, ATTRIBUTES)], self._indices, ctx.TRIANGLES
        )
        self.load([])

    def load(self, parts: Sequence[Floats]) -> None:
        vertices = np.concatenate([NOTHING, *parts], dtype=np.float32)
        if len(vertices):
            self._vertices.orphan(vertices.nbytes)
            self._vertices.write(vertices.tobytes())
        starts = np.arange(0, len(vertices), 4, dtype=np.uint32)
        triangles = (starts[:, None] + np.array(TRIANGLES, np.uint32)).reshape(-1, 3)
        self._triangles, self._counts = triangles, np.array([len(part) // 2 for part in parts], int)
        # From here on each row is one quantity, and each column one triangle.
        a, b, c = (vertices[:, :3].T.take(corner, axis=1) for corner in triangles.T)
        normal = np.cross(c - a, b - a, axis=0) / 2
        # A triangle's area, times how far a point is in front of it, is this times the point.
        self._planes = np.ascontiguousarray([*normal, -(normal * a).sum(axis=0)])
        self._middles = np.ascontiguousarray([*(a + b + c) / 3, np.ones_like(a[0])])
        self._lengths = np.linalg.norm([b - a, c - b, a - c], axis=1).max(axis=0)
        self._even = np.repeat((vertices[::4, UV] == vertices[2::4, UV]).all(axis=1), 2)

    def seen(
        self, projection: Projection, size: tuple[int, int], shown: Sequence[bool] | None = None
    ) -> tuple[Triangles, Triangles]:
        """Those that show in a picture of this size: the small ones of an even colour, and the rest.

        `shown` says which parts count.
        """
        matrix = projection.matrix
        # How many pixels one unit measures, at a distance of one.
        scale = float(matrix[0, :3] @ projection.axes[0]) * size[0] / 2
        far = _times(matrix[3], self._middles)
        facing = _times(np.append(projection.eye, 1) * scale**2, self._planes)
        wanted = facing > far * far * far * LEAST_AREA
        for row in matrix[:2]:
            margin = float(np.linalg.norm(row[:3])) + 1
            wanted &= np.abs(_times(row, self._middles)) < far + self._lengths * margin
        if shown is not None:
            wanted &= np.repeat(np.array(shown, bool), self._counts)
        plain = self._even & (self._lengths < far * (LONGEST_PLAIN / scale))
        small, rest = (self._triangles.take(np.flatnonzero(wanted & each), 0) for each in (plain, ~plain))
        return small, rest

    def draw(self, shader: Program, triangles: Triangles) -> None:
        if len(triangles):
            self._indices.orphan(triangles.nbytes)
            # For anything but bytes, arcade would make a new ctypes class of this length.
            self._indices.write(triangles.tobytes())
            self._geometry.render(shader, vertices=triangles.size)
            # Other threads then shade these, while this one prepares the next.
            gl.glFlush()
