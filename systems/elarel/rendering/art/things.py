"""What stands on the board. Each picture takes a variant: a frame, or a state. Pointed ones point up."""

import math
from collections.abc import Callable
from functools import partial

from systems.elarel.rendering.art.pen import Point, TilePen, curve, mirrored, ring_of

Picture = Callable[[TilePen, int], None]


def _eyes(
    pen: TilePen, y: float, gap: float, r: float, iris: str = "coal", look: tuple[float, float] = (0, 0)
) -> None:
    for x in (50 - gap, 50 + gap):
        pen.disc(x, y, r, "white", r * 1.15, ink=1)
        pen.disc(x + look[0], y + look[1], r * 0.58, iris, r * 0.7, ink=1)


def player(pen: TilePen, variant: int) -> None:
    """Looking north, east, south or west; then dazed; then cheering."""
    dx, dy = ((0, -2), (4, 0), (0, 1), (-4, 0), (0, 0), (0, 0))[variant]
    x: float
    pen.shadow(30)
    for x in (39, 61):
        pen.box(x - 8, 80, x + 8, 92, "wood--", 5)
    pen.box(31, 56, 69, 85, "coat", 11)
    pen.box(32, 74, 68, 79, "wood--", ink=0.9)
    pen.box(46, 73, 54, 80, "gold", 1, ink=1)
    for x in (24, 76):
        pen.disc(x, 50 if variant == 5 else 70, 6, "skin")
    pen.disc(50 + dx / 2, 41, 24, "skin", 21)
    pen.line([(36, 61), (50, 65), (64, 61)], "red", 6)
    for x in (41 + dx * 1.5, 59 + dx * 1.5):
        if variant == 4:
            for lean in (-3.5, 3.5):
                pen.line([(x - lean, 40), (x + lean, 47)], "mark", 2.4, 1)
        elif variant == 5:
            pen.line(ring_of(x, 46, 4, 180, 360, 8), "mark", 2.6, 1)
        else:
            pen.disc(x, 44 + dy, 3.2, "mark", 4.4, ink=1)
            pen.disc(x - 1, 42.3 + dy, 1.1, "white", ink=1)
    for x in (33 + dx, 67 + dx):
        pen.disc(x, 51, 4, "red", 2.6, ink=0.3)
    pen.line(
        ring_of(50 + dx * 1.5, 57 if variant == 4 else 50, 4.5, *((210, 330) if variant == 4 else (30, 150))),
        "mark",
        1.8,
        1,
    )
    pen.poly([*ring_of(50, 32, 25, 180, 360)], "hat")
    pen.box(19, 29, 81, 36, "hat", 3.5)
    pen.glow(50 + dx * 2, 19, 17, "flame+", 0.55)
    pen.disc(50 + dx * 2, 19, 6, "flame++++")


def stairs(pen: TilePen, opened: int) -> None:
    arch = [(10, 96), *ring_of(50, 44, 40, 180, 360), (90, 96)]
    pen.poly(arch, "stone+")
    for angle in range(210, 360, 30):
        pen.line([ring_of(50, 44, r, angle, angle, 1)[0] for r in (30, 39)], "stone--", 1.5, 1)
    pen.poly([(21, 96), *ring_of(50, 45, 29, 180, 360), (79, 96)], "flame++" if opened else "shade", ink=1)
    if opened:
        pen.glow(50, 40, 34, "white", 0.9)
    for step in (3, 2, 1, 0):
        inset, y = 22 + step * 4.5, 85 - step * 11
        pen.box(inset, y, 100 - inset, y + 11, "gold" if opened else "stone" + "-" * (step + 1), 1)
    if not opened:
        for x, top in ((32, 24), (44, 17), (56, 17), (68, 24)):
            pen.line([(x, top), (x, 93)], "steel", 3.4)
        pen.line([(23, 54), (77, 54)], "steel", 3.4)


def chest(pen: TilePen, _: int) -> None:
    pen.shadow()
    pen.box(17, 16, 83, 52, "wood-", 9)
    pen.box(24, 22, 76, 50, "red---", 5, ink=1)
    pen.glow(50, 44, 44, "gold+", 0.6)
    for x, y in ((50, 40), (37, 45), (63, 44), (27, 51), (73, 51), (45, 50), (57, 51)):
        pen.disc(x, y, 8, "gold")
    pen.box(14, 53, 86, 88, "wood", 4)
    pen.line([(16, 71), (84, 71)], "wood--", 1.4, 0.8)
    for x in (20, 71):
        pen.box(x, 53, x + 9, 88, "gold", 1.5)
    pen.box(43, 53, 57, 68, "gold", 3)
    for x, y, r in ((68, 30, 9), (33, 35, 6)):
        pen.poly([ring_of(x, y, r / 3 if i % 2 else r, 45 * i, 0, 1)[0] for i in range(8)], "white", 1)


def closed_chest(pen: TilePen, _: int) -> None:
    pen.shadow()
    pen.box(14, 26, 86, 66, "wood-", 15)
    pen.box(14, 53, 86, 88, "wood-", 4)
    for x in (22, 69):
        pen.box(x, 26, x + 9, 88, "steel", 2)
    pen.line(ring_of(50, 52, 7.5, 180, 360, 10), "steel+", 3.6)
    pen.box(39, 52, 61, 72, "gold", 4)
    pen.disc(50, 60, 3, "mark", ink=1)
    pen.line([(50, 60), (50, 67)], "mark", 2.6, 1)


def blackball(pen: TilePen, _: int) -> None:
    pen.shadow(36, 89)
    pen.disc(50, 50, 41, "coal")
    if pen.finish == "line":
        pen.line(ring_of(50, 50, 29, 195, 260), "white", 4, 0.9)
        return
    pen.line(ring_of(50, 50, 35, 15, 115), "ice", 4, 0.28)
    if pen.finish == "shaded":
        pen.glow(39, 35, 29, "ice", 0.38)
    pen.disc(36, 31, 9, "white", 7, ink=0.9)
    pen.disc(25, 45, 3, "white", ink=0.6)


def arrow(pen: TilePen, _: int) -> None:
    for side in (lambda points: points, mirrored):
        pen.poly(side([(50, 62), (33, 75), (33, 95), (50, 83)]), "red")
    pen.line([(50, 30), (50, 88)], "wood++", 7.5)
    pen.poly([(50, 3), (74, 43), (50, 35), (26, 43)], "steel++")
    pen.poly([(50, 5), (72, 41), (50, 34)], "shade", 0.22)


def balloon(pen: TilePen, _: int) -> None:
    pen.line(
        [(50 + 4 * math.sin(i * 0.9), 76 + i * 2.6) for i in range(9)],
        "mark" if pen.finish == "paper" else "white",
        2,
        0.8,
    )
    pen.poly([(50, 70), (57, 80), (43, 80)], "balloon-")
    pen.poly(curve([(30, 4), (70, 4), (88, 34), (72, 62), (50, 79), (28, 62), (12, 34)]), "balloon")
    pen.line(ring_of(50, 37, 22, 195, 250), "white", 6, 0.7)


def pickaxe(pen: TilePen, _: int) -> None:
    pen.shadow(28)
    pen.line([(22, 86), (68, 26)], "wood+", 9)
    blade = [(20, 18), (20, 18), (58, 8), (84, 30), (92, 68), (92, 68), (70, 38), (52, 24)]
    pen.poly(curve(blade), "steel+")
    pen.line([(61, 34), (69, 24)], "gold", 12)


def fire(pen: TilePen, frame: int) -> None:
    sway = (0, 5, 1, -5)[frame]
    pen.glow(50, 55, 52, "flame", 0.4)
    for ends in ([(22, 90), (76, 78)], [(24, 78), (78, 90)]):
        pen.line(ends, "wood-", 10)
    tip, left, right = (52 + sway, 4 + frame % 2 * 6), (22 - sway / 2, 28), (80 - sway / 2, 32)
    outer = [tip, tip, (68, 44), right, right, (88, 70), (64, 86), (36, 86), (12, 68), left, left, (36, 42)]
    for scale, material, ink in ((1, "red", 0), (0.74, "flame", 1), (0.42, "flame++++", 1)):
        pen.poly(curve([(50 + (x - 50) * scale, 84 + (y - 85) * scale) for x, y in outer]), material, ink)


def gravity_shift(pen: TilePen, _: int, clockwise: bool) -> None:
    side, material = (list, "violet") if clockwise else (mirrored, "teal")
    pen.glow(50, 50, 52, material, 0.55)
    pen.disc(50, 50, 35, material)
    pen.line(side(ring_of(50, 51, 19, 50, 295)), "white", 7, 1)
    pen.poly(side([(60, 20), (75, 44), (49, 45)]), "white", 1)


def pushblock(pen: TilePen, _: int) -> None:
    pen.shadow(44, 90)
    pen.box(9, 9, 91, 91, "wood+", 6)
    pen.box(21, 21, 79, 79, "wood-", 2, ink=1)
    for x in (35.5, 50, 64.5):
        pen.line([(x, 22), (x, 78)], "wood---", 1.4, 1)
    for ends in ([(24, 24), (76, 76)], [(76, 24), (24, 76)]):
        pen.line(ends, "wood+", 9)
    for x in (15, 85):
        for y in (15, 85):
            pen.disc(x, y, 2.4, "steel++", ink=1)


def icy_pushblock(pen: TilePen, _: int) -> None:
    pen.shadow(44, 90)
    pen.box(9, 9, 91, 91, "frost", 13)
    pen.box(18, 18, 82, 82, "white", 8, ink=0.22)
    for angle in (30, 90, 150):
        pen.line(ring_of(50, 50, 23, angle, angle + 180, 1), "white", 4, 0.95)
    for angle in range(30, 390, 60):
        (x, y), *_rest = ring_of(50, 50, 14, angle, angle, 1)
        first, last = ring_of(x, y, 8, angle - 50, angle + 50, 1)
        pen.line([first, (x, y), last], "white", 2.6, 0.95)


def cart(pen: TilePen, _: int) -> None:
    pen.shadow(40, 90)
    for x, y in ((36, 29), (64, 30), (50, 24)):
        pen.disc(x, y, 12, "stone")
    pen.poly([(14, 36), (86, 36), (77, 76), (23, 76)], "rust")
    pen.box(9, 30, 91, 41, "rust+", 4)
    for x in (38, 62):
        pen.line([(x, 45), (x, 70)], "rust--", 2, 0.8)
    for x in (32, 68):
        pen.disc(x, 79, 12, "steel-")
        pen.disc(x, 79, 4, "gold", ink=1)


def raft(pen: TilePen, _: int) -> None:
    for index, x in enumerate((8, 29, 50, 71)):
        pen.box(x, 8 + index % 2 * 3, x + 21, 94 - (index + 1) % 2 * 3, "wood+" if index % 2 else "wood", 8)
    for y in (27, 74):
        pen.line([(9, y), (91, y)], "skin", 4)


def sea_rock(pen: TilePen, _: int) -> None:
    pen.disc(50, 74, 45, "white", 17, ink=0.4)
    pen.poly([(14, 76), (22, 42), (43, 14), (62, 22), (70, 46), (80, 48), (87, 76), (54, 86)], "stone")
    pen.poly([(44, 16), (61, 23), (69, 47), (79, 49), (85, 75), (54, 84), (53, 48)], "shade", 0.25)


def spider(pen: TilePen, frame: int) -> None:
    for index, (knee, foot) in enumerate(
        (((27, 22), (24, 6)), ((17, 36), (6, 28)), ((17, 56), (6, 68)), ((25, 72), (22, 92)))
    ):
        for side, beat in ((list, 0), (mirrored, 1)):
            stride = 3 if (index + beat + frame // 2) % 2 else -3
            pen.line(side([(46, 42 + index * 3), knee, (foot[0], foot[1] + stride)]), "spider-", 4.6)
    pen.disc(50, 64, 21, "spider", 24)
    pen.poly([(42, 54), (58, 54), (42, 76), (58, 76)], "flame", 1)
    pen.disc(50, 33, 15, "spider")
    _eyes(pen, 29, 6.5, 5, "red", (0, -1.5))


def sea_monster(pen: TilePen, _: int) -> None:
    pen.disc(50, 80, 44, "white", 11, ink=0.35)
    pen.line(ring_of(72, 78, 13, 180, 360), "leaf-", 11)
    for x, y in ((48, 20), (52, 34), (50, 50)):
        pen.poly([(x - 6, y - 8), (x + 11, y - 5), (x - 3, y + 8)], "flame")
    pen.line([(36, 76), (41, 58), (42, 40), (37, 28)], "leaf", 19)
    pen.disc(30, 29, 21, "leaf", 15)
    pen.disc(31, 24, 6, "white", ink=1)
    pen.disc(29, 24, 3.2, "coal", ink=1)
    pen.line([(12, 34), (29, 37)], "mark", 2, 1)


def hawk(pen: TilePen, frame: int) -> None:
    lift = (0, 5, 10, 5)[frame]
    pen.shadow(26, 92, 0.35)
    wing: list[Point] = [(42, 44), (22, 20 + lift), (3, 16 + lift * 2), (5, 42 + lift), (12, 44 + lift)]
    wing += [(13, 56 + lift / 2), (22, 55), (25, 67), (42, 68)]
    for side in (list, mirrored):
        pen.poly(side(wing), "hawk-")
    pen.poly([(50, 66), (65, 90), (50, 86), (35, 90)], "hawk-")
    pen.disc(50, 58, 17, "hawk", 22)
    pen.disc(50, 34, 19, "white", 18)
    for side in (list, mirrored):
        pen.disc(side([(41, 0)])[0][0], 33, 4.4, "red", ink=1)
        pen.line(side([(34, 24), (47, 31)]), "mark", 3.4, 1)
    pen.poly([(43, 39), (57, 39), (50, 56)], "gold")


def shark(pen: TilePen, _: int) -> None:
    pen.disc(50, 78, 45, "white", 12, ink=0.35)
    pen.poly(curve([(50, 4), (50, 4), (82, 36), (84, 82), (84, 82), (16, 82), (16, 82), (18, 36)]), "steel-")
    pen.poly([*ring_of(50, 76, 26, 180, 360)], "red--", 1)
    for angle in range(190, 350, 32):
        first, last = ring_of(50, 76, 26, angle, angle + 32, 1)
        pen.poly([first, last, ring_of(50, 76, 14, angle + 16, angle + 16, 1)[0]], "white", 1)
    _eyes(pen, 38, 15, 5, "red")


def hand(pen: TilePen, _: int) -> None:
    pen.shadow(28)
    for base, tip in (
        ((35, 52), (29, 22)),
        ((46, 50), (45, 13)),
        ((57, 50), (60, 15)),
        ((66, 55), (74, 28)),
        ((36, 68), (16, 50)),
    ):
        pen.line([base, tip], "glove", 12)
    pen.disc(50, 61, 22, "glove", 20)
    pen.box(33, 77, 67, 91, "violet", 4)
    pen.disc(50, 60, 10, "mark", 6.5, ink=1)
    pen.disc(50, 60, 3.6, "teal+", ink=1)


def evil_block(pen: TilePen, _: int) -> None:
    pen.shadow(44, 90)
    for turn in range(4):
        pen.turn = turn
        for x in (28, 50, 72):
            pen.poly([(x - 8, 16), (x, 2), (x + 8, 16)], "steel+")
    pen.turn = 0
    pen.box(13, 13, 87, 87, "red-", 9)
    for side in (list, mirrored):
        pen.poly(side([(23, 30), (46, 42), (43, 50), (26, 48)]), "flame+++", 1)
    pen.box(27, 60, 73, 77, "coal", 4, ink=1)
    for x in (29, 40, 51, 62):
        pen.poly([(x, 60), (x + 10, 60), (x + 5, 71)], "white", 1)


def fence(pen: TilePen, budding: int) -> None:
    pen.shadow(44)
    for y in (38, 66):
        pen.box(1, y, 99, y + 9, "fence-", 2)
    for x in (20, 50, 80):
        pen.poly([(x - 9, 90), (x - 9, 26), (x, 11), (x + 9, 26), (x + 9, 90)], "fence")
    if budding:
        pen.line([(6 + i * 5.5, 58 + 17 * math.sin(i * 0.72)) for i in range(17)], "leaf", 5)
        for x, y in ((18, 74), (42, 41), (66, 75), (88, 42)):
            pen.disc(x, y, 8, "balloon")
            pen.disc(x, y, 2.8, "gold+", ink=1)


def lever(pen: TilePen, _: int, pulled: bool) -> None:
    x = 76 if pulled else 24
    pen.shadow()
    pen.line([(50, 72), (x, 26)], "steel+", 7)
    pen.disc(x, 24, 13, "leaf" if pulled else "red")
    pen.poly(ring_of(50, 80, 24, 180, 360), "gold")
    pen.box(15, 77, 85, 91, "steel-", 4)
    pen.disc(50, 68, 4, "mark", ink=1)


def pushbutton(pen: TilePen, _: int) -> None:
    pen.box(41, 20, 59, 44, "steel+")
    pen.box(20, 5, 80, 27, "red", 10)
    pen.box(6, 40, 94, 95, "steel-", 7)
    pen.box(14, 47, 86, 60, "gold", ink=1)
    for x in (18, 36, 54, 72):
        pen.poly([(x, 60), (x + 6, 47), (x + 13, 47), (x + 7, 60)], "coal", 1)
    for x in (20, 80):
        pen.disc(x, 81, 3.6, "steel++", ink=1)


def door(pen: TilePen, _: int, opened: bool) -> None:
    if opened:
        for x in (26, 42, 58, 74):
            pen.disc(x, 86, 3.6, "shade", ink=0.6)
    else:
        pen.shadow(46, 92)
        pen.box(12, 12, 88, 94, "door", 2)
        for x in (31, 50, 69):
            pen.line([(x, 16), (x, 92)], "door---", 2.6 if x == 50 else 1.2, 1)
        for y in (28, 74):
            pen.box(13, y, 87, y + 8, "steel-", 1)
        for x in (41, 59):
            pen.line(ring_of(x, 56, 4.6, 0, 360), "gold", 2.6, 1)
    for x in (2, 87):
        pen.box(x, 6, x + 11, 96, "stone+", 2)
    pen.box(2, 3, 98, 15, "stone+", 3)


def laser(pen: TilePen, _: int, on: bool) -> None:
    pen.box(12, 40, 88, 93, "steel-", 12)
    pen.poly([(40, 12), (60, 12), (65, 56), (35, 56)], "steel+")
    for y in (24, 35):
        pen.box(32, y, 68, y + 5, "gold", 2)
    pen.disc(50, 67, 15, "beam" if on else "coal")
    pen.box(41, 5, 59, 14, "beam+" if on else "coal", 4)
    if on:
        pen.glow(50, 67, 15, "white", 0.8)


def generator(pen: TilePen, _: int, on: bool) -> None:
    pen.poly([(14, 60), (86, 60), (72, 94), (28, 94)], "steel-")
    pen.box(6, 6, 94, 68, "rust" if on else "steel-", 9)
    pen.disc(40, 37, 22, "flame+" if on else "steel")
    pen.disc(40, 37, 14, "coal", ink=1)
    pen.disc(35, 32, 3.4, "white", ink=0.9)
    _lamp(pen, 78, 24, on)
    pen.poly([(39, 75), (61, 75), (50, 88)], "flame+" if on else "coal", 1)


def turret(pen: TilePen, _: int, on: bool) -> None:
    pen.shadow()
    pen.box(4, 38, 96, 62, "steel", 3)
    for x in (2, 88):
        pen.box(x, 33, x + 10, 67, "steel+", 3)
    pen.box(23, 12, 77, 90, "rust" if on else "steel-", 14)
    for side in (list, mirrored):
        pen.poly(side([(29, 55), (46, 43), (46, 67)]), "flame+" if on else "coal", 1)
    _lamp(pen, 50, 27, on)


def _lamp(pen: TilePen, x: float, y: float, on: bool) -> None:
    pen.disc(x, y, 6.5, "leaf++" if on else "coal")
    if on:
        pen.glow(x, y, 13, "leaf+++", 0.6)


THINGS: dict[str, Picture] = {
    "player": player,
    "stairs": stairs,
    "chest": chest,
    "closed-chest": closed_chest,
    "blackball": blackball,
    "arrow": arrow,
    "balloon": balloon,
    "pickaxe": pickaxe,
    "fire": fire,
    "clockwise": partial(gravity_shift, clockwise=True),
    "anticlockwise": partial(gravity_shift, clockwise=False),
    "pushblock": pushblock,
    "icy-pushblock": icy_pushblock,
    "cart": cart,
    "raft": raft,
    "sea-rock": sea_rock,
    "spider": spider,
    "sea-monster": sea_monster,
    "hawk": hawk,
    "shark": shark,
    "hand": hand,
    "evil-block": evil_block,
    "fence": fence,
    "lever": partial(lever, pulled=False),
    "pulled-lever": partial(lever, pulled=True),
    "pushbutton": pushbutton,
    "closed-door": partial(door, opened=False),
    "open-door": partial(door, opened=True),
    "laser": partial(laser, on=True),
    "laser-off": partial(laser, on=False),
    "generator": partial(generator, on=True),
    "generator-off": partial(generator, on=False),
    "turret": partial(turret, on=True),
    "turret-off": partial(turret, on=False),
}
