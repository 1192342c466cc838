"""The faces of a look's model, made facing north on flat ground."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise, product

import numpy as np

from components.core.look import ModelPart
from components.core.theme import Colour, blend
from systems.chromentum.rendering.mesh import WIDTH, Builder, Paint
from systems.rendering.atlas import Patch
from systems.rendering.projection import part_axes
from systems.rendering.shapes import Floats, Point

# A model that pokes out of this room over its tile is shrunk to fit it.
HALF_WIDTH, HEIGHT = 0.54, 1.0
BEVEL = 0.035
BLACK = (0, 0, 0)

# Each maker centres its primitive on the origin, and takes half its width, length and height.
Maker = Callable[[Builder, Paint, Point], None]


def _flat(builder: Builder, paint: Paint, corners: Sequence[Point], inside: Point = (0, 0, 0)) -> None:
    """A face of a convex solid, with three or four corners in either order."""
    first = corners[0]
    (ax, ay, az), (bx, by, bz), (x, y, z) = (
        [p - q for p, q in zip(end, first, strict=True)] for end in (corners[1], corners[2], inside)
    )
    inward = x * (ay * bz - az * by) + y * (az * bx - ax * bz) + z * (ax * by - ay * bx)
    ordered = list(corners if inward < 0 else corners[::-1])
    builder.face([*ordered, ordered[-1]][:4], paint)


def _box(builder: Builder, paint: Paint, half: Point) -> None:
    """Bevelled, so that its edges catch the light."""
    bevel = min(BEVEL, min(half) * 0.45)

    def corner(signs: Sequence[int], axis: int) -> Point:
        x, y, z = (signs[each] * (half[each] - bevel * (each != axis)) for each in range(3))
        return x, y, z

    def signs(axis: int, *values: int) -> list[int]:
        return [values[(each - axis) % 3] for each in range(3)]

    edge = replace(paint, colour=blend(paint.colour, (255, 255, 255), 0.1))
    around = ((1, 1), (1, -1), (-1, -1), (-1, 1))
    for axis in range(3):
        for sign in (1, -1):
            _flat(builder, paint, [corner(signs(axis, sign, *each), axis) for each in around])
        for pair in around:
            ends = ((1, 1), (-1, 1), (-1, 2), (1, 2))
            _flat(builder, edge, [corner(signs(axis, end, *pair), (axis + face) % 3) for end, face in ends])
    for tip in product((1, -1), repeat=3):
        _flat(builder, edge, [corner(tip, axis) for axis in range(3)])


def _pyramid(builder: Builder, paint: Paint, half: Point) -> None:
    x, y, z = half
    base = [(x, y, -z), (x, -y, -z), (-x, -y, -z), (-x, y, -z)]
    _flat(builder, paint, base)
    for a, b in pairwise([*base, base[0]]):
        _flat(builder, paint, [a, b, (0, 0, z)])


def _wedge(builder: Builder, paint: Paint, half: Point) -> None:
    """High at the back, and sloping to the ground in front."""
    x, y, z = half
    left, right = ([(side, -y, -z), (side, y, -z), (side, y, z)] for side in (-x, x))
    sides = [[left[a], left[b], right[b], right[a]] for a, b in ((0, 1), (1, 2), (2, 0))]
    for corners in (left, right, *sides):
        _flat(builder, paint, corners, (0, y / 2, -z / 2))


def _lathe(builder: Builder, paint: Paint, half: Point, *runs: Sequence[tuple[float, float, float]]) -> None:
    """Each run is a smooth outline going up the outside: radius, height and the normal's elevation."""
    steps = 24 if max(half) > 0.12 else 12
    turns = [(math.cos(angle), math.sin(angle)) for angle in np.linspace(0, 2 * math.pi, steps + 1).tolist()]
    x, y, z = half
    for run in runs:
        for (low, high), (first, second) in product(pairwise(run), pairwise(turns)):
            picks = ((*high, *second), (*high, *first), (*low, *first), (*low, *second))
            corners = [(r * c * x, r * s * y, h * z) for r, h, _, c, s in picks]
            normals = [(math.cos(a) * c / x, math.cos(a) * s / y, math.sin(a) / z) for _, _, a, c, s in picks]
            builder.face(corners, paint, normals=normals)


_DOWN, _UP = -math.pi / 2, math.pi / 2
_UNDERSIDE = ((0, -1, _DOWN), (1, -1, _DOWN))


def _arc(start: float, end: float, steps: int) -> list[float]:
    return [start + (end - start) * step / steps for step in range(steps + 1)]


def _ball(builder: Builder, paint: Paint, half: Point) -> None:
    angles = _arc(_DOWN, _UP, 12 if max(half) > 0.12 else 6)
    _lathe(builder, paint, half, [(math.cos(a), math.sin(a), a) for a in angles])


def _dome(builder: Builder, paint: Paint, half: Point) -> None:
    outline = [
        (math.cos(a), 2 * math.sin(a) - 1, math.atan2(math.sin(a), 2 * math.cos(a))) for a in _arc(0, _UP, 6)
    ]
    _lathe(builder, paint, half, _UNDERSIDE, outline)


def _cylinder(builder: Builder, paint: Paint, half: Point) -> None:
    bevel = min(BEVEL, min(half) * 0.45)
    r, h = 1 - bevel / min(half[:2]), 1 - bevel / half[2]
    outline = [(0, -1, _DOWN), (r, -1, _DOWN), (1, -h, 0), (1, h, 0), (r, 1, _UP), (0, 1, _UP)]
    _lathe(builder, paint, half, outline)


def _cone(builder: Builder, paint: Paint, half: Point) -> None:
    slope = math.atan2(1, 2)
    _lathe(builder, paint, half, _UNDERSIDE, [(1, -1, slope), (0.3, 0.4, slope), (0, 1, slope)])


def _ring(builder: Builder, paint: Paint, half: Point) -> None:
    """A hoop that lies flat. Its tube is as thick as it is high, but always leaves a hole."""
    tube = min(half[2] / min(half[:2]), 0.3)
    outline = [
        (1 - tube + tube * math.cos(a), math.sin(a), math.atan2(tube * math.sin(a), math.cos(a)))
        for a in _arc(-math.pi, math.pi, 8)
    ]
    _lathe(builder, paint, half, outline)


MAKERS: dict[str, Maker] = {
    "box": _box,
    "ball": _ball,
    "dome": _dome,
    "cylinder": _cylinder,
    "cone": _cone,
    "pyramid": _pyramid,
    "wedge": _wedge,
    "ring": _ring,
}


@lru_cache(maxsize=512)
def _unpainted(shape: str, half: Point) -> Floats:
    builder = Builder()
    MAKERS[shape](builder, Paint((0, 0, 0, 0), BLACK), half)
    return builder.array()


def _primitive(shape: str, half: Point) -> Floats:
    """Those with no bevel are stretched from a small one or a large one, which is far quicker."""
    if shape not in ("ball", "dome", "cone"):
        return _unpainted(shape, half).copy()
    side = 0.5 if max(half) > 0.12 else 0.1
    faces = _unpainted(shape, (side, side, side)).copy()
    faces[:, :3] *= np.divide(half, side)
    faces[:, 3:6] /= half
    return faces


def part_faces(part: ModelPart, own: Colour, patch: Patch) -> Floats:
    tones = {"own": own, "light": blend(own, (255, 255, 255), 0.45), "dark": blend(own, (14, 10, 22), 0.42)}
    colour = tones[part.colour] if isinstance(part.colour, str) else part.colour
    width, length, height = part.size
    faces = _primitive(part.shape, (width / 2, length / 2, height / 2))
    # A bevel is paler than its part. The painting is all trim, which is what can glow.
    faces[:, 8:11] += (1 - faces[:, 8:11]) * np.divide(colour, 255)
    faces[:, 12:15] = faces[:, 8:11]
    faces[:, 6:8], faces[:, 15:17] = patch[:2], (part.glow, 0.9)
    matrix = part_axes(part)
    faces[:, :3], faces[:, 3:6] = faces[:, :3] @ matrix.T, faces[:, 3:6] @ matrix.T
    right, forward, up = part.at
    faces[:, :3] += (right, -forward, up - faces[:, 2].min())
    return faces


def model_faces(parts: Sequence[ModelPart], own: Colour, patch: Patch) -> Floats:
    """`own` is the piece's colour, and `patch` the even painting of the trim colour."""
    faces = np.concatenate([part_faces(part, own, patch) for part in parts])
    faces[:, :3] /= max(np.abs(faces[:, :2]).max() / HALF_WIDTH, faces[:, 2].max() / HEIGHT, 1)
    return faces


def height_over(faces: Floats, x: float, y: float, half: float) -> float:
    """The highest corner of the faces that reach over a small square; 0 if none does."""
    corners = faces.reshape(-1, 4, WIDTH)[:, :, :3]
    offsets = corners[:, :, :2] - (x, y)
    over = ((offsets.min(axis=1) <= half) & (offsets.max(axis=1) >= -half)).all(axis=1)
    return float(corners[over, :, 2].max(initial=0))
