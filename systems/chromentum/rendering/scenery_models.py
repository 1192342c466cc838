"""The ready-made kinds of scenery, each built of a few flat facets on ground at height 0."""

import math
import random
from collections.abc import Callable, Sequence
from itertools import pairwise

from components.core.theme import Colour, Scenery, blend
from systems.chromentum.rendering.mesh import Builder, Paint
from systems.chromentum.rendering.primitives import model_faces
from systems.rendering.atlas import Patch
from systems.rendering.shapes import Floats, Point

BARK, STEM, WHITE, BLACK = (116, 80, 54), (74, 138, 62), (255, 255, 255), (10, 10, 20)


class Facets:
    """One thing's faces as they are built. `colour` is its body's, and `trim` that of its details."""

    def __init__(self, patch: Patch, colour: Colour, trim: Colour, glow: float, seed: int) -> None:
        self.builder, self.colour, self.trim, self.glow = Builder(), colour, trim, glow
        self.vary = random.Random(seed).uniform
        self._patch = patch

    def face(self, corners: Sequence[Point], colour: Colour, glow: float = 0) -> None:
        colour = blend(colour, BLACK, self.vary(0, 0.07))
        self.builder.face(corners, Paint(self._patch, colour, colour, glow, 0.1))

    def spun(
        self,
        profile: Sequence[tuple[float, float]],
        colour: Colour,
        sides: int = 6,
        at: Point = (0, 0, 0),
        lean: tuple[float, float] = (0, 0),
        rough: float = 0,
        glow: float = 0,
    ) -> None:
        """A solid turned from (radius, height) pairs, which go upwards."""
        angles = [(step + 0.5) * math.tau / sides for step in range(sides)]
        rings = []
        for radius, z in profile:
            x, y = at[0] + lean[0] * z, at[1] + lean[1] * z
            reaches = ((radius * self.vary(1 - rough, 1 + rough), angle) for angle in angles)
            rings.append([(x + r * math.cos(a), y + r * math.sin(a), at[2] + z) for r, a in reaches])
        for low, high in pairwise(rings):
            for side in range(sides):
                self.face([high[side], high[side - 1], low[side - 1], low[side]], colour, glow)

    def lump(self, at: Point, radius: float, colour: Colour, sides: int = 7, glow: float = 0) -> None:
        outline = ((0.55, -0.7), (1, -0.15), (0.88, 0.42), (0.48, 0.8), (0, 0.92))
        self.spun([(r * radius, z * radius) for r, z in outline], colour, sides, at, rough=0.09, glow=glow)

    def bead(self, at: Point, radius: float, colour: Colour, glow: float = 0) -> None:
        self.spun([(0.4 * radius, -radius), (radius, 0), (0, radius * 0.7)], colour, 5, at, glow=glow)

    def around(self, count: int, radius: float) -> list[tuple[float, float]]:
        angles = ((step + self.vary(0, 0.6)) * math.tau / count for step in range(count))
        return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def _tree(model: Facets) -> None:
    model.spun([(0.13, 0), (0.08, 0.2), (0.07, 0.7)], BARK, 5)
    for x, y in model.around(3, 0.28):
        colour = blend(model.colour, BLACK, 0.14)
        model.lump((x, y, model.vary(0.7, 0.85)), model.vary(0.3, 0.37), colour, glow=model.glow)
    model.lump((0, 0, 1.1), 0.42, blend(model.colour, (255, 250, 170), 0.08), glow=model.glow)


def _fruit_tree(model: Facets) -> None:
    _tree(model)
    for count, radius, z in ((6, 0.55, 0.9), (4, 0.35, 1.33)):
        for x, y in model.around(count, radius):
            model.bead((x, y, z), 0.085, model.trim, 0.3)


def _pine(model: Facets) -> None:
    model.spun([(0.08, 0), (0.07, 0.35)], BARK, 5)
    for radius, z in ((0.5, 0.25), (0.39, 0.62), (0.27, 0.98)):
        model.spun([(radius, z), (radius * 0.78, z + 0.13)], model.colour, 7, glow=model.glow)
        model.spun([(radius * 0.8, z + 0.12), (0, z + 0.6)], model.trim, 7, glow=model.glow)


def _palm(model: Facets) -> None:
    model.spun([(0.1, 0), (0.06, 0.4), (0.05, 1.2)], model.trim, 5, lean=(0.14, 0))
    for x, y in model.around(7, 1):
        ribs = [
            [(0.17 + x * out - y * wide * side, y * out + x * wide * side, z - wide * 0.5 * abs(side))
             for side in (-1, 0, 1)]
            for out, wide, z in ((0, 0.02, 1.2), (0.32, 0.13, 1.36), (0.68, 0.01, 1.1))
        ]  # fmt: skip
        for near, far in pairwise(ribs):
            for side in (0, 1):
                model.face([far[side], far[side + 1], near[side + 1], near[side]], model.colour, model.glow)


def _bare_tree(model: Facets) -> None:
    model.spun([(0.15, 0), (0.08, 0.2), (0.05, 0.8), (0, 1.25)], model.colour, 5, rough=0.2)
    for step, lean in enumerate(model.around(4, 0.85)):
        model.spun([(0.06, 0), (0, 0.48)], model.colour, 4, (0, 0, 0.35 + 0.14 * step), lean)


def _bush(model: Facets) -> None:
    for x, y in model.around(3, 0.18):
        model.lump((x, y, 0.14), model.vary(0.2, 0.3), model.colour, 6, model.glow)


def _cactus(model: Facets) -> None:
    for x, z, high in ((0, 0, 0.95), (0.24, 0.38, 0.4), (-0.24, 0.25, 0.38)):
        model.spun([(0.08, 0), (0.12, 0.08), (0.12, high - 0.08), (0, high)], model.colour, 6, (x, 0, z))
    model.bead((0, 0, 0.97), 0.06, model.trim, model.glow)


def _grass(model: Facets) -> None:
    for x, y in model.around(5, 0.08):
        blade = [(0.04, 0), (0, model.vary(0.16, 0.3))]
        model.spun(blade, model.colour, 3, (x, y, 0), (x * 5, y * 5), glow=model.glow)


def _flowers(model: Facets) -> None:
    for step, (x, y) in enumerate(model.around(3, 0.17)):
        high = model.vary(0.12, 0.24)
        model.spun([(0.025, 0), (0.01, high)], STEM, 3, (x, y, 0))
        model.bead((x, y, high), 0.06, model.trim if step % 2 else model.colour, max(model.glow, 0.3))


def _reeds(model: Facets) -> None:
    for x, y in model.around(4, 0.12):
        high = model.vary(0.35, 0.6)
        model.spun([(0.025, 0), (0.012, high)], model.colour, 3, (x, y, 0))
        model.spun([(0.035, 0), (0.035, 0.12), (0, 0.15)], model.trim, 4, (x, y, high), glow=model.glow)


def _mushroom(model: Facets) -> None:
    for x, y, size in ((-0.08, 0, 0.36), (0.2, 0.1, 0.2)):
        model.spun([(0.2 * size, 0), (0.13 * size, size)], model.trim, 5, (x, y, 0))
        cap = [(0.6 * size, 0), (0.42 * size, 0.3 * size), (0, 0.42 * size)]
        model.spun(cap, model.colour, 7, (x, y, size * 0.9), glow=model.glow)


def _rock(model: Facets) -> None:
    for x, y, size in ((0, 0, 0.4), (0.38, 0.2, 0.2)):
        outline = [(size, 0), (size * 0.9, size * 0.65), (size * 0.5, size * 1.15), (0, size * 1.25)]
        model.spun(outline, model.colour, 6, (x, y, 0), (0.15, 0), 0.22, model.glow)


def _pebbles(model: Facets) -> None:
    for x, y in model.around(3, 0.17):
        size = model.vary(0.05, 0.12)
        model.spun([(size, 0), (size * 0.7, size * 0.6), (0, size * 0.8)], model.colour, 5, (x, y, 0))


def _crystal(model: Facets) -> None:
    for step, (x, y) in enumerate([(0.02, 0), *model.around(3, 0.15)]):
        high = model.vary(0.35, 0.6) if step else 1
        outline = [(0.1 * high + 0.02, 0), (0.15 * high + 0.02, high * 0.72), (0, high)]
        colour = model.trim if step % 2 else model.colour
        model.spun(outline, colour, 5, (x, y, 0), (x * 3.5, y * 3.5), glow=model.glow)


def _pillar(model: Facets) -> None:
    """Whole, or broken off."""
    high = model.vary(0.5, 1.6)
    model.spun([(0.38, 0), (0.38, 0.14), (0, 0.14)], model.colour, 4)
    model.spun([(0.2, 0.14), (0.17, high), (0, high + 0.03)], model.colour, 10)
    if high > 1:
        model.spun([(0.22, high - 0.08), (0.34, high), (0.34, high + 0.1), (0, high + 0.1)], model.trim, 4)


def _obelisk(model: Facets) -> None:
    model.spun([(0.4, 0), (0.4, 0.16), (0.27, 0.16), (0.17, 1.3)], model.colour, 4)
    model.spun([(0.17, 1.3), (0, 1.55)], model.trim, 4, glow=model.glow)


def _lamp(model: Facets) -> None:
    model.spun([(0.13, 0), (0.04, 0.12), (0.03, 0.8)], model.colour, 5)
    model.spun([(0.09, 0.8), (0.15, 1.05)], model.trim, 4, glow=max(model.glow, 0.6))
    model.spun([(0.16, 1.05), (0, 1.16)], model.colour, 4)


def _barrel(model: Facets) -> None:
    staves = [(0.2, 0), (0.25, 0.18), (0.25, 0.36), (0.21, 0.54), (0.18, 0.54), (0.18, 0.5), (0, 0.5)]
    model.spun(staves, model.colour, 10)
    for z in (0.12, 0.37):
        model.spun([(0.258, z), (0.258, z + 0.05), (0.2, z + 0.05)], model.trim, 10, glow=model.glow)


def _windows(model: Facets, radius: float, z: float, high: float, colour: Colour, glow: float) -> None:
    """Two in each side of a four-sided solid of this radius."""
    out = radius * math.sqrt(0.5) + 0.01
    for c, s in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        for left in (-0.65 * out, 0.2 * out):
            right = left + 0.45 * out
            corners = ((right, z + high), (left, z + high), (left, z), (right, z))
            if model.vary(0, 1) < 0.75:
                model.face([(out * c - y * s, out * s + y * c, up) for y, up in corners], colour, glow)


def _house(model: Facets) -> None:
    model.spun([(0.58, 0), (0.58, 0.6)], model.colour, 4)
    model.spun([(0.72, 0.56), (0, 1.15)], model.trim, 4)
    model.spun([(0.1, 0), (0.1, 0.4), (0, 0.4)], model.colour, 4, (0.22, 0.1, 0.7))
    _windows(model, 0.58, 0.2, 0.2, blend((60, 70, 100), (255, 220, 130), model.glow), model.glow)


def _tower(model: Facets) -> None:
    floors = int(model.vary(3, 7))
    high = floors * 0.24 + 0.1
    model.spun([(0.42, 0), (0.42, high), (0.2, high + 0.08), (0, high + 0.3)], model.colour, 4)
    for floor in range(floors):
        _windows(model, 0.42, 0.12 + floor * 0.24, 0.1, model.trim, model.glow)


def _cloud(model: Facets) -> None:
    for x, y, radius in ((0, 0, 0.42), (0.45, 0.08, 0.3), (-0.45, 0, 0.32), (0.1, 0.3, 0.26)):
        model.lump((x, y, 0.5 + radius * 0.5), radius, model.colour, 9, max(model.glow, 0.45))


# Each kind's maker, and its colour and trim. One with no trim of its own takes a paler shade of its colour.
KINDS: dict[str, tuple[Callable[[Facets], None], Colour, Colour | None]] = {
    "tree": (_tree, (88, 168, 68), None),
    "fruit-tree": (_fruit_tree, (88, 168, 68), (226, 52, 44)),
    "pine": (_pine, (44, 122, 82), None),
    "palm": (_palm, (78, 150, 72), BARK),
    "bare-tree": (_bare_tree, BARK, None),
    "bush": (_bush, (76, 156, 72), None),
    "cactus": (_cactus, (84, 150, 92), (255, 130, 170)),
    "grass": (_grass, (124, 188, 80), None),
    "flowers": (_flowers, WHITE, (255, 154, 184)),
    "reeds": (_reeds, STEM, BARK),
    "mushroom": (_mushroom, (214, 70, 56), (240, 228, 204)),
    "rock": (_rock, (146, 150, 158), None),
    "pebbles": (_pebbles, (146, 150, 158), None),
    "crystal": (_crystal, (110, 200, 255), None),
    "pillar": (_pillar, (226, 214, 190), None),
    "obelisk": (_obelisk, (200, 160, 120), (255, 216, 112)),
    "lamp": (_lamp, (60, 62, 74), (255, 220, 144)),
    "barrel": (_barrel, (150, 104, 60), (74, 76, 88)),
    "house": (_house, (236, 222, 196), (182, 78, 58)),
    "tower": (_tower, (96, 100, 124), (255, 220, 144)),
    "cloud": (_cloud, WHITE, None),
}


def scenery_faces(scenery: Scenery, patch: Patch, seed: int) -> Floats:
    """`patch` is the even painting of the trim colour. Each seed gives another of the same kind."""
    if scenery.kind is None:
        return model_faces(scenery.model, scenery.colour or WHITE, patch)
    make, colour, trim = KINDS[scenery.kind]
    colour = scenery.colour or colour
    model = Facets(patch, colour, scenery.trim or trim or blend(colour, WHITE, 0.08), scenery.glow, seed)
    make(model)
    return model.builder.array()


def islet_faces(top: Colour, rock: Colour, patch: Patch, seed: int) -> Floats:
    """A floating rock with a radius of about 1, for scenery that has no ground to stand on."""
    model = Facets(patch, top, rock, 0, seed)
    model.spun([(0, -1.5), (0.55, -0.8), (0.86, -0.14)], rock, 7, rough=0.14)
    model.spun([(0.7, -0.16), (1, -0.14), (0.95, 0), (0, 0)], top, 7)
    return model.builder.array()
