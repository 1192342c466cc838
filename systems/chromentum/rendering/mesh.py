"""Building meshes out of four-cornered faces."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from arcade.gl import BufferDescription, Context, Program

from components.core.theme import Colour
from systems.rendering.atlas import Patch
from systems.rendering.shapes import Floats, Point

ATTRIBUTES = ("in_position", "in_normal", "in_uv", "in_colour", "in_trim", "in_finish")
LAYOUT = "3f 3f 2f 4f 4f 2f"
WIDTH = 18
UV = slice(6, 8)
NOTHING = np.zeros((0, WIDTH), np.float32)
WHOLE = ((0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0))
# The corners of a face's two triangles.
TRIANGLES = (0, 2, 1, 0, 3, 2)
UP = (0.0, 0.0, 1.0)


@dataclass(frozen=True, slots=True)
class Paint:
    """A painting and the colours that it takes. A `picture` brings its own."""

    patch: Patch
    colour: Colour = (255, 255, 255)
    trim: Colour = (255, 255, 255)
    glow: float = 0
    gloss: float = 0.15
    opacity: float = 1
    picture: bool = False


def _normal(corners: Sequence[Point]) -> Point:
    ax, ay, az = (c - a for a, c in zip(corners[0], corners[2], strict=True))
    bx, by, bz = (d - b for b, d in zip(corners[1], corners[3], strict=True))
    x, y, z = ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx
    length = math.hypot(x, y, z) or 1
    return x / length, y / length, z / length


class Builder:
    """A growing list of faces. Corners go clockwise as seen from outside, from the painting's top left."""

    def __init__(self) -> None:
        self._rows: list[tuple[float, ...]] = []

    def face(
        self,
        corners: Sequence[Point],
        paint: Paint,
        uvs: Sequence[tuple[float, float]] = WHOLE,
        normals: Sequence[Point] | None = None,
    ) -> None:
        left, top, width, height = paint.patch
        rest = (
            *(part / 255 for part in paint.colour), paint.opacity,
            *(part / 255 for part in paint.trim), paint.glow,
            paint.gloss, paint.picture,
        )  # fmt: skip
        for corner, normal, (u, v) in zip(corners, normals or [_normal(corners)] * 4, uvs, strict=True):
            self._rows.append((*corner, *normal, left + u * width, top + v * height, *rest))

    def sheet(self, half: float, z: float, paint: Paint, x: float = 0, y: float = 0) -> None:
        self.face([(x + (2 * u - 1) * half, y + (2 * v - 1) * half, z) for u, v in WHOLE], paint)

    def cap(self, outline: Sequence[Point], centre: Point, paint: Paint, half: float = 0.5) -> None:
        """A fan over an outline with an even number of points, painted as seen from above."""
        for index in range(0, len(outline), 2):
            corners = [centre, *(outline[(index + step) % len(outline)] for step in range(3))]
            uvs = [
                ((x - centre[0]) / half / 2 + 0.5, (y - centre[1]) / half / 2 + 0.5) for x, y, _ in corners
            ]
            self.face(corners, paint, uvs)

    def tower(
        self,
        profile: Sequence[tuple[float, float]],
        side: Paint,
        top: Paint | None,
        roundness: float = 0.15,
        steps: int = 1,
        at: tuple[float, float] = (0, 0),
        smooth: bool = False,
        shoulder: Paint | None = None,
        panes: bool = False,
    ) -> None:
        """A rounded square swept through (half width, height) pairs. Roundness 1 makes it a circle.

        The first band is painted with `side`, and the rest with `shoulder` as seen from above.
        With `panes`, each face takes the whole of `side`.
        """
        around = []
        for quarter, (cx, cy) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
            for step in range(steps + (roundness < 1)):
                angle = (quarter + step / steps) * math.pi / 2
                nx, ny = math.cos(angle), math.sin(angle)
                around.append(
                    (cx * (1 - roundness) + nx * roundness, cy * (1 - roundness) + ny * roundness, nx, ny)
                )
        rings = [[(at[0] + x * half, at[1] + y * half, z) for x, y, _, _ in around] for half, z in profile]
        slopes = [math.atan2(a[0] - b[0], b[1] - a[1]) for a, b in pairwise(profile)]
        widest = max(half for half, _ in profile)
        for band, slope in enumerate(slopes):
            low = high = slope
            if smooth:
                low = (slope + slopes[max(band - 1, 0)]) / 2
                high = (slope + (slopes[band + 1] if band + 1 < len(slopes) else math.pi / 2)) / 2
            for index in range(len(around)):
                after = (index + 1) % len(around)
                picks = (
                    (band + 1, after, high),
                    (band + 1, index, high),
                    (band, index, low),
                    (band, after, low),
                )
                corners = [rings[ring][point] for ring, point, _ in picks]
                normals = [
                    (around[point][2] * math.cos(lean), around[point][3] * math.cos(lean), math.sin(lean))
                    for _, point, lean in picks
                ]
                flat = [
                    ((x - at[0]) / widest / 2 + 0.5, (y - at[1]) / widest / 2 + 0.5) for x, y, _ in corners
                ]
                if band and shoulder:
                    self.face(corners, shoulder, flat, normals)
                    continue
                axis = abs(around[index][2] + around[after][2]) > abs(around[index][3] + around[after][3])
                uvs = [(uv[axis], v) for uv, (_, v) in zip(flat, WHOLE, strict=True)]
                self.face(corners, side, WHOLE if panes else uvs, normals)
        if top:
            half, z = profile[-1]
            self.cap(rings[-1], (*at, z), top, widest if top is shoulder else half)

    def bar(self, low: Point, high: Point, side: Paint, top: Paint | None = None) -> None:
        """A box between two opposite corners, without its underside."""
        outline = [(low[0], low[1]), (high[0], low[1]), (high[0], high[1]), (low[0], high[1])]
        self.face([(x, y, high[2]) for x, y in outline], top or side)
        for a, b in pairwise([*outline, outline[0]]):
            self.face([(*b, high[2]), (*a, high[2]), (*a, low[2]), (*b, low[2])], side)

    def add(self, vertices: Floats) -> None:
        self._rows += map(tuple, vertices.tolist())

    def array(self) -> Floats:
        return np.array(self._rows, np.float32) if self._rows else NOTHING


def turned(vertices: Floats, quarters: int, mirrored: bool = False) -> Floats:
    """A mesh made facing north, mirrored and then turned clockwise."""
    if not quarters and not mirrored:
        return vertices
    result = vertices.reshape(-1, 4, WIDTH)[:, :: -1 if mirrored else 1].reshape(-1, WIDTH).copy()
    for x in (0, 3):
        if mirrored:
            result[:, x] *= -1
        for _ in range(quarters):
            result[:, x], result[:, x + 1] = -result[:, x + 1], result[:, x].copy()
    return result


def turn_about_middle(vertices: Floats, angle: float) -> None:
    """Clockwise, in place, by radians."""
    c, s = math.cos(angle), math.sin(angle)
    for x in (0, 3):
        vertices[:, x : x + 2] = vertices[:, x : x + 2] @ ((c, s), (-s, c))


def laid(vertices: Floats, height: float, rise: tuple[float, float]) -> Floats:
    """A mesh made on flat ground at height 0, raised and sheared to lie on a tile."""
    result = vertices.copy()
    result[:, 2] += height
    if rise != (0, 0):
        result[:, 2] += result[:, :2] @ rise
        result[:, 3:5] -= result[:, 5:6] * rise
    return result


class Mesh:
    """Faces on the graphics card, which can be replaced."""

    def __init__(self, ctx: Context) -> None:
        self._vertices = ctx.buffer(reserve=4 * WIDTH * 4, usage="dynamic")
        self._indices = ctx.buffer(reserve=24)
        self._geometry = ctx.geometry(
            [BufferDescription(self._vertices, LAYOUT, ATTRIBUTES)], self._indices, ctx.TRIANGLES
        )
        self._faces = self._room = 0

    def load(self, vertices: Floats) -> None:
        self._faces = len(vertices) // 4
        if self._faces > self._room:
            self._room = self._faces * 2
            indices = (np.arange(self._room)[:, None] * 4 + TRIANGLES).astype(np.uint32)
            self._indices.orphan(indices.nbytes)
            self._indices.write(indices.tobytes())
        if self._faces:
            self._vertices.orphan(vertices.nbytes)
            self._vertices.write(vertices.tobytes())

    def draw(self, shader: Program) -> None:
        if self._faces:
            self._geometry.render(shader, vertices=self._faces * 6)
