"""Floors, walls and what lies on the ground.

A picture that joins its neighbours takes a bit for each side, north first, on which it has one.
"""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from random import Random

from systems.elarel.rendering.art.pen import TilePen, curve, mirrored, ring_of
from systems.elarel.rendering.art.things import Picture

SOUTH_BIT = 4
CORNER_BIT = 16  # a wall in a corner of the map


def _open_sides(pen: TilePen, joins: int) -> Iterator[int]:
    """Turns the pen so that each side with no neighbour is at the top in turn."""
    for side in range(4):
        if not joins >> side & 1:
            pen.turn = side
            yield side
    pen.turn = 0


def flagstones(pen: TilePen, variant: int) -> None:
    random = Random(variant)
    pen.fill("floor--")
    pen.box(1.5, 1.5, 98.5, 98.5, "floor", 7, ink=0.95 if variant % 2 else 0.62)
    pen.line([(7, 3.5), (93, 3.5)], "floor+", 1.6, 0.4)
    for _ in range(7):
        pen.disc(
            random.uniform(12, 88),
            random.uniform(12, 88),
            random.uniform(1, 3),
            random.choice(("floor+", "floor-")),
            ink=0.3,
        )
    if variant == 5:
        pen.line([(98, 30), (80, 38), (74, 54), (60, 60)], "floor--", 1.4, 0.7)


def lawn(pen: TilePen, variant: int) -> None:
    random = Random(variant)
    pen.fill("floor")
    if variant % 2:
        pen.fill("white", 0.13)
    for _ in range(2):
        x, y = random.uniform(16, 84), random.uniform(22, 88)
        for lean in (-5, 0, 5):
            pen.line([(x + lean / 2, y), (x + lean, y - 8 + abs(lean) / 2)], "leaf", 1.8, 0.35)
    if variant == 5:
        for x, y in ring_of(70, 28, 3.6, 0, 288, 4):
            pen.disc(x, y, 2.4, "white", ink=0.9)
        pen.disc(70, 28, 2, "gold", ink=1)


def graph_paper(pen: TilePen, _: int) -> None:
    pen.fill("floor")
    for pen.turn in (0, 3):
        pen.box(0, 0, 100, 1.4, "white", ink=0.16)
        pen.box(0, 50, 100, 50.6, "white", ink=0.06)


def masonry(pen: TilePen, joins: int) -> None:
    pen.fill("wall--")
    for y, joints in ((0, (0, 50, 100)), (33.3, (-25, 25, 75, 125)), (66.6, (0, 50, 100))):
        for index, (left, right) in enumerate(pairwise(joints)):
            pen.box(
                left + 1.2, y + 1.2, right - 1.2, y + 32, "wall", 3.5, ink=(1, 0.72)[(index + int(y)) % 2]
            )
            pen.line([(left + 5, y + 3.4), (right - 5, y + 3.4)], "wall+", 1.6, 0.5)
    if not joins & SOUTH_BIT:
        pen.box(-5, 67, 105, 105, "shade", ink=0.5)
        pen.box(-5, 64.5, 105, 68, "wall++", ink=0.8)
    for side in _open_sides(pen, joins):
        if side != 2:
            pen.box(-5, 0, 105, 5.5, "wall++", ink=0.55)
        pen.box(-5, -5, 105, 2, "shade", ink=0.9)


def hedge(pen: TilePen, joins: int) -> None:
    if joins & CORNER_BIT:
        pen.fill("backdrop")
    left, top, right, bottom = (
        -30 if joins & 8 else 3,
        -30 if joins & 1 else 3,
        130 if joins & 2 else 97,
        130 if joins & 4 else 97,
    )
    pen.box(left - 2.5, top - 2.5, right + 2.5, bottom + 2.5, "wall---", 20, ink=1)
    pen.box(left, top, right, bottom, "wall-", 18, ink=1)
    pen.box(left, top, right, bottom - 20, "wall", 18, ink=1)
    for x, y in ((28, 20), (70, 26), (46, 46), (20, 58), (78, 60), *(((52, 86),) if joins & 4 else ())):
        pen.line(ring_of(x, y, 8, 20, 160, 8), "wall-", 2.6, 0.9)
        pen.disc(x - 2, y - 4, 5, "wall+", 3, ink=0.55)


def hatching(pen: TilePen, joins: int) -> None:
    pen.fill("wall")
    for x in range(-100, 101, 25):
        pen.line([(x - 10, 110), (x + 110, -10)], "white", 1.2, 0.3)
    for _ in _open_sides(pen, joins):
        pen.box(-5, -5, 105, 3.4, "white", ink=0.95)


def block(pen: TilePen, _: int) -> None:
    mortar = "brick+" if pen.finish == "line" else "brick---"
    pen.box(3, 3, 97, 97, "brick", 7)
    for y, joints in ((5, (50,)), (35, (27, 73)), (65, (50,))):
        if y > 5:
            pen.line([(5, y), (95, y)], mortar, 2.2, 0.8)
        for x in joints:
            pen.line([(x, y), (x, y + 30)], mortar, 2.2, 0.8)
    pen.line([(64, 5), (70, 15), (66, 22), (74, 34)], mortar, 1.4, 0.7)


def secret_passage(pen: TilePen, variant: int) -> None:
    """A block, but for a mouse hole that rewards a close look."""
    block(pen, variant)
    pen.poly([(20, 96), *ring_of(26, 90, 6, 180, 360, 8), (32, 96)], "shade", 0.75)


def slanted_wall(pen: TilePen, _: int, rising: bool) -> None:
    side = list if rising else mirrored
    pen.box(5, 5, 95, 95, "shade", 10, ink=0.22)
    pen.poly(side([(2, 82), (82, 2), (98, 2), (98, 18), (18, 98), (2, 98)]), "steel+")
    pen.line(side([(24, 76), (76, 24)]), "frost+", 6, 0.9)
    for x, y in side([(12, 88), (88, 12)]):
        pen.disc(x, y, 3.4, "gold", ink=1)


def passage(pen: TilePen, _: int, turns: tuple[int, ...]) -> None:
    pen.box(3, 3, 97, 97, "steel-", 6)
    for pen.turn in turns:
        pen.box(34, 1, 66, 99, "shade", ink=1)
    for pen.turn in turns:
        for y, tip in ((20, 9), (80, 91)):
            pen.line([(42, y), (50, tip), (58, y)], "flame+", 3, 0.85)
    for x in (16, 84):
        for y in (16, 84):
            pen.disc(x, y, 3.4, "steel++", ink=1)


def one_way_door(pen: TilePen, _: int) -> None:
    pen.box(10, 5, 90, 95, "teal--", 4, ink=0.75)
    pen.poly([(50, 16), (76, 48), (60, 48), (60, 80), (40, 80), (40, 48), (24, 48)], "teal++")
    for x in (3, 86):
        pen.box(x, 3, x + 11, 97, "stone+", 3)
    pen.box(12, 3, 88, 9, "teal", 2)


def ice(pen: TilePen, joins: int) -> None:
    pen.fill("ice", 0.34 if pen.finish == "line" else 0.92)
    pen.poly([(0, 70), (70, 0), (100, 0), (0, 100)], "white", 0.14)
    for ends in ([(20, 40), (40, 20)], [(28, 46), (37, 37)], [(62, 82), (82, 62)]):
        pen.line(ends, "white", 2.6, 0.7)
    for pen.turn in (0, 3):
        pen.box(0, 0, 100, 1, "frost-", ink=0.35)
    for _ in _open_sides(pen, joins):
        pen.box(-5, -5, 105, 4, "white", ink=0.8)


def hole(pen: TilePen, _: int) -> None:
    pen.box(5, 5, 95, 95, "earth", 20)
    pen.box(8, 24, 92, 93, "earth---", 18, ink=1)
    pen.box(10, 36, 90, 93, "void", 18, ink=1)


def fallfloor(pen: TilePen, _: int) -> None:
    pen.box(4, 4, 96, 96, "void", 9, ink=0.9)
    for slab in (
        [(7, 7), (52, 7), (44, 28), (50, 46), (28, 54), (7, 46)],
        [(58, 7), (93, 7), (93, 54), (74, 46), (56, 46), (50, 28)],
        [(7, 52), (28, 60), (50, 52), (42, 74), (48, 93), (7, 93)],
        [(56, 52), (73, 52), (93, 60), (93, 93), (54, 93), (48, 74)],
    ):
        pen.poly(slab, "sand")


def conveyor_belt(pen: TilePen, frame: int) -> None:
    pen.box(6, -5, 94, 105, "coal+", ink=1)
    for y in range(-50, 151, 50):
        top = y - frame * 12.5
        pen.box(10, top + 40, 90, top + 42, "shade", ink=0.7)
        pen.line([(31, top + 28), (50, top + 12), (69, top + 28)], "gold", 7, 0.95)
    for x in (2, 89):
        pen.box(x, -8, x + 9, 108, "steel")


def fast_forward(pen: TilePen, frame: int) -> None:
    pen.box(7, 7, 93, 93, "leaf---", 18)
    for index, y in enumerate((50, 20)):
        lit = index == frame // 2
        pen.poly([(50, y - 4), (76, y + 29), (24, y + 29)], "leaf++++" if lit else "leaf+", 1)


def pressure_plate(pen: TilePen, down: int) -> None:
    pen.box(9, 9, 91, 91, "steel--", 10)
    if not down:
        pen.box(17, 24, 83, 84, "gold--", 7, ink=1)
    pen.box(17, 20 if down else 14, 83, 84 if down else 76, "gold-" if down else "gold", 7)
    pen.line([(50, 31), (66, 46), (50, 61), (34, 46), (50, 31)], "gold---", 3, 0.8)


def goal(pen: TilePen, _: int) -> None:
    pen.glow(50, 50, 58, "goal", 0.3)
    pen.line(ring_of(50, 50, 29, 0, 360, 40), "goal", 4.5, 1)
    pen.disc(50, 50, 9, "goal", ink=1)
    for pen.turn in range(4):
        pen.line([(6, 22), (6, 6), (22, 6)], "goal", 5, 1)


def sea(pen: TilePen, variant: int) -> None:
    """The variant's low four bits are its joins, and the rest its frame."""
    joins, frame = variant & 15, variant >> 4
    pen.fill("sea")
    for x, y, phase in ((14, 30, 0), (52, 72, 2)):
        drift = 4 * math.sin((frame + phase) * math.pi / 2)
        pen.line([(x + drift + i * 3, y + 2.6 * math.sin(i * 1.05)) for i in range(12)], "sea++", 2.6, 0.8)
    for side in _open_sides(pen, joins):
        pen.box(-5, -5, 105, 14 if side == 0 else 7, "sea-" if side == 0 else "sea+", ink=0.9)
        pen.line([(i * 5, 1.5 + 1.5 * math.sin(i * math.pi / 2.5)) for i in range(21)], "white", 4, 0.75)


def whirlpool(pen: TilePen, variant: int) -> None:
    sea(pen, variant)
    pen.glow(50, 50, 52, "sea----", 0.95)
    for arm in range(3):
        turn = arm * 120 - (variant >> 4) * 30
        pen.line([ring_of(50, 50, 4 + i * 2, turn + i * 15, 0, 1)[0] for i in range(19)], "sea++++", 3.6, 0.9)


def drawbridge(pen: TilePen, variant: int, raised: bool) -> None:
    sea(pen, variant if raised else 15)
    planks = (4, 84) if raised else (4, 22.5, 41, 59.5, 78)
    for x in planks:
        pen.box(x, 12, x + (12 if raised else 18), 88, "wood-" if raised else "wood+", 2)
    for y in (12, 88):
        for x0, x1 in ((6, 20), (80, 94)) if raised else ((6, 94),):
            pen.line([(x0, y), (x1, y)], "steel", 4)


def slab(pen: TilePen, _: int) -> None:
    pen.box(4, 4, 96, 96, "own", 12)


def patch(pen: TilePen, _: int) -> None:
    pen.box(3, 3, 97, 97, "own", 10, ink=0.85)


def orb(pen: TilePen, _: int) -> None:
    pen.shadow(34)
    pen.disc(50, 50, 39, "own")


def pad(pen: TilePen, _: int) -> None:
    pen.glow(50, 50, 62, "own", 0.55)
    pen.disc(50, 50, 40, "own")
    pen.disc(50, 50, 32, "own---", ink=1)


def mound(pen: TilePen, _: int) -> None:
    pen.poly(
        curve([(0, 0), (34, 4), (66, -1), (100, 0), (97, 50), (100, 100), (60, 97), (0, 100), (3, 45)]), "own"
    )


GROUNDS: dict[str, Picture] = {
    "block": block,
    "secret-passage": secret_passage,
    "rising-wall": partial(slanted_wall, rising=True),
    "falling-wall": partial(slanted_wall, rising=False),
    "vertical-passage": partial(passage, turns=(0,)),
    "horizontal-passage": partial(passage, turns=(1,)),
    "crossing-passage": partial(passage, turns=(0, 1)),
    "one-way-door": one_way_door,
    "ice": ice,
    "hole": hole,
    "fallfloor": fallfloor,
    "conveyor-belt": conveyor_belt,
    "fast-forward": fast_forward,
    "pressure-plate": pressure_plate,
    "goal": goal,
    "sea": sea,
    "whirlpool": whirlpool,
    "open-drawbridge": partial(drawbridge, raised=True),
    "closed-drawbridge": partial(drawbridge, raised=False),
}

# For a mod's piece that borrows no picture: one for each shape that a look can ask for, in its own colour.
SHAPES: dict[str, Picture] = {
    **dict.fromkeys(("none", "floor", "slide", "pit", "belt", "cover"), patch),
    **dict.fromkeys(("wall", "gate", "block", "fence"), slab),
    **dict.fromkeys(("pad", "ring", "circle"), pad),
    "ball": orb,
    "dome": mound,
}
