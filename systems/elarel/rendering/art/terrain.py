"""The ground pieces, which are seen from the side, behind whatever is in their cell.

A picture that joins its neighbours takes a bit for each side, north first, on which it has one.
"""

import math
from collections.abc import Iterator
from functools import partial

from systems.elarel.rendering.art.pen import Picture, TilePen, curve, mirrored, ring_of

NORTH_BIT, SOUTH_BIT = 1, 4
_PIT = [
    (8, 22),
    (24, 6),
    (46, 10),
    (70, 4),
    (92, 18),
    (96, 48),
    (92, 80),
    (74, 95),
    (48, 91),
    (24, 96),
    (5, 78),
]


def _open_sides(pen: TilePen, joins: int) -> Iterator[int]:
    """Turns the pen so that each side with no neighbour is at the top in turn."""
    for side in range(4):
        if not joins >> side & 1:
            pen.turn = side
            yield side
    pen.turn = 0


def slanted_wall(pen: TilePen, _: int, rising: bool) -> None:
    side = list if rising else mirrored
    pen.box(3, 3, 97, 97, "shade", 6, ink=0.42)
    pen.poly(side([(1, 77), (77, 1), (99, 1), (99, 23), (23, 99), (1, 99)]), "steel+")
    pen.line(side([(24, 76), (76, 24)]), "white", 6, 0.8)
    for x, y in side([(12, 88), (88, 12)]):
        pen.disc(x, y, 3.4, "mark", ink=0.8)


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
    pen.box(10, 5, 90, 97, "teal--", 4, ink=0.5)
    for side in (list, mirrored):
        pen.line(side([(10, 30), (36, 6)]), "teal", 7)
        pen.poly(side([(2, 2), (12, 2), (12, 98), (2, 98)]), "wood")
    pen.poly([(50, 22), (75, 54), (60, 54), (60, 86), (40, 86), (40, 54), (25, 54)], "teal+++")


def ice(pen: TilePen, joins: int) -> None:
    pen.fill("ice", 0.34 if pen.finish == "line" else 0.8)
    pen.poly([(0, 70), (70, 0), (100, 0), (0, 100)], "white", 0.18)
    for ends in ([(20, 50), (40, 30)], [(28, 56), (37, 47)], [(62, 82), (82, 62)]):
        pen.line(ends, "white", 2.6, 0.7)
    for pen.turn in (0, 3):
        pen.box(0, 0, 100, 1, "frost-", ink=0.35)
    for _ in _open_sides(pen, joins):
        pen.box(-5, -5, 105, 4, "white", ink=0.85)
    for x, length in ((12, 20), (30, 13), (52, 26), (72, 14), (88, 21)) if not joins & NORTH_BIT else ():
        pen.poly([(x - 7, 2), (x + 7, 2), (x, length)], "white", 0.9)


def hole(pen: TilePen, _: int) -> None:
    pen.poly(_PIT, "earth+")
    for scale, material in ((0.88, "earth--"), (0.7, "void")):
        pen.poly([(50 + (x - 50) * scale**0.6, 10 + (y - 10) * scale) for x, y in _PIT], material, 1)
    for x, y in ((34, 84), (52, 80), (68, 85)):
        pen.disc(x, y, 4, "earth+", 2.6, ink=0.8)


def fallfloor(pen: TilePen, _: int) -> None:
    pen.poly(_PIT, "void", 0.95)
    for y, tilt, split in ((11, 2, 60), (39, -3, 36), (68, 2, 54)):
        pen.poly([(3, y), (split, y + tilt), (split - 7, y + 10), (split, y + 21), (3, y + 20)], "sand")
        pen.poly([(97, y), (split + 6, y + tilt), (split, y + 10), (split + 7, y + 21), (97, y + 20)], "sand")
        for x in (10, 90):
            pen.disc(x, y + 10, 2.2, "mark", ink=0.8)


def conveyor_belt(pen: TilePen, frame: int) -> None:
    """A belt on rollers if it runs across, and a chain hoist if it runs up or down."""
    pen.fill("coal", 0.42)
    for y in range(-50, 151, 50):
        top = y - frame * 12.5
        pen.line([(33, top + 28), (50, top + 12), (67, top + 28)], "gold", 7, 0.95)
    if pen.turn % 2 == 0:
        for x in (8, 92):
            pen.box(x - 5, -8, x + 5, 108, "coal", ink=1)
            for y in range(-25, 126, 25):
                pen.box(x - 3.5, y - frame * 6.25, x + 3.5, y + 16 - frame * 6.25, "steel+", 3, ink=1)
        return
    spin, pen.turn = frame * 45 * (2 - pen.turn), 0
    pen.box(-8, 79, 108, 99, "coal")
    for x in (17, 50, 83):
        pen.disc(x, 89, 7.5, "steel+", ink=1)
        pen.line(ring_of(x, 89, 6, spin, spin + 180, 1), "coal", 2.4, 1)


def fast_forward(pen: TilePen, frame: int) -> None:
    """A blower, and its blast."""
    pen.poly([(24, 88), (6, 4), (94, 4), (76, 88)], "leaf++", 0.36)
    for index, y in enumerate((44, 12)):
        material = "white" if index == frame // 2 else "leaf+"
        pen.poly([(50, y), (76, y + 22), (76, y + 34), (50, y + 14), (24, y + 34), (24, y + 22)], material)
    pen.box(16, 85, 84, 98, "leaf--", 4)
    for x in (30, 43, 57, 70):
        pen.line([(x, 88), (x, 95)], "leaf++", 3, 1)


def pressure_plate(pen: TilePen, down: int) -> None:
    top = 87 if down else 66
    pen.line([(3, 98), (3, 40)], "gold", 3, 0.6)
    pen.line([(97, 98), (97, 40)], "gold", 3, 0.6)
    for x in () if down else (30, 70):
        pen.line([(x + (7 if i % 2 else -7), 76 + i * 4.2) for i in range(5)], "steel++", 3)
    pen.box(3, 93, 97, 99, "steel-", 2)
    pen.box(7, top, 93, top + 9, "gold", 3)
    if not down:
        pen.poly([(38, 42), (62, 42), (50, 57)], "gold+", 0.9)


def goal(pen: TilePen, _: int) -> None:
    pen.disc(50, 51, 38, "shade", ink=0.3)
    pen.glow(50, 51, 40, "goal", 0.3)
    for angle in range(0, 360, 45):
        pen.line(ring_of(50, 51, 36, angle + 10, angle + 35, 4), "goal", 5, 1)
    for pen.turn in range(4):
        pen.line([(5, 20), (5, 5), (20, 5)], "goal", 5)


def sea(pen: TilePen, variant: int) -> None:
    """The variant's low four bits are its joins, and the rest its frame."""
    joins, frame = variant & 15, variant >> 4
    if joins & NORTH_BIT:
        pen.fill("sea", 0.88)
    else:
        waves = [(x, 9 + 3.4 * math.sin((x / 25 + frame / 2) * math.pi)) for x in range(-5, 106, 5)]
        pen.poly([*waves, (105, 105), (-5, 105)], "sea", 0.88)
        pen.poly([*waves, *((x, y + 13) for x, y in reversed(waves))], "sea++", 0.5)
        pen.line(waves, "white", 3.4, 0.9)
    for bit, x in ((2, 96.5), (8, -1)):
        if not joins & bit:
            pen.box(x, -5 if joins & NORTH_BIT else 9, x + 4.5, 105, "sea+++", ink=0.7)
    if not joins & SOUTH_BIT:
        pen.box(-5, 96, 105, 105, "sea+++", ink=0.7)
    for x, y, r in ((26, 62, 3.6), (72, 88, 2.6)):
        pen.line(ring_of(x + frame % 2 * 2, y - frame * 7, r, 0, 360, 10), "sea+++", 1.4, 0.8 - frame * 0.14)


def whirlpool(pen: TilePen, variant: int) -> None:
    sea(pen, variant)
    pen.danger()
    pen.poly([(10, 22), (90, 22), (56, 94), (48, 94)], "sea----", 0.9)
    for ring in range(5):
        sway, reach = 4 * math.sin((ring + (variant >> 4)) * math.pi / 2), 39 - ring * 8
        arc = [(x, 20 + ring * 16 + y * 0.24) for x, y in ring_of(50 + sway, 0, reach, -30, 230, 16)]
        pen.line(arc, "white", 4, 0.9)


def drawbridge(pen: TilePen, variant: int, raised: bool) -> None:
    if raised:
        sea(pen, variant)
    else:
        pen.box(-5, 88, 105, 105, "sea", ink=0.88)
    for side in (list, mirrored):
        tip = (27, 34) if raised else (47, 83)
        pen.line(side([(6, 14), tip]), "steel++", 2.4)
        pen.line(side([(6, 96), (6, 12)]), "wood-", 7)
        pen.line(side([(8, 83), tip]), "wood+", 11)


def slab(pen: TilePen, _: int) -> None:
    pen.box(4, 4, 96, 96, "own", 12)


def patch(pen: TilePen, _: int) -> None:
    pen.box(3, 3, 97, 97, "own", 10, ink=0.85)


def orb(pen: TilePen, _: int) -> None:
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
