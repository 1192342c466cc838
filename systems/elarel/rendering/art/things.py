"""What stands on the board, seen from the side. Each picture takes a variant: a frame, or a state.

Pointed ones point up. Those that turn with gravity are drawn as it pulls down.
"""

import math
from functools import partial

from systems.elarel.rendering.art.miner import miner
from systems.elarel.rendering.art.pen import Picture, Point, TilePen, curve, mirrored, ring_of


def _eyes(
    pen: TilePen, y: float, gap: float, r: float, iris: str = "coal", look: tuple[float, float] = (0, 0)
) -> None:
    for x in (50 - gap, 50 + gap):
        pen.disc(x, y, r, "white", r * 1.15, ink=1)
        pen.disc(x + look[0], y + look[1], r * 0.58, iris, r * 0.7, ink=1)


def stairs(pen: TilePen, opened: int) -> None:
    pen.poly([(5, 99), *ring_of(50, 46, 45, 180, 360), (95, 99)], "flame+++" if opened else "coal")
    if opened:
        pen.glow(66, 50, 40, "white", 0.95)
    tops = [(4 + step * 23, 36 + step * 16) for step in range(4)]
    outline = [corner for x, y in tops for corner in ((x, y), (x + 23, y))]
    pen.poly([*outline, (96, 99), (4, 99)], "wood" if opened else "sand")
    for x, y in tops:
        pen.box(x, y - 1, x + 25, y + 5, "gold+" if opened else "sand+++", 1.5)
    if opened:
        pen.poly([(62, 14), (76, 14), (76, 32), (86, 32), (69, 52), (52, 32), (62, 32)], "leaf")
    else:
        pen.line(ring_of(69, 29, 8, 180, 360, 10), "steel++", 4)
        pen.box(56, 29, 82, 50, "gold", 4)
        pen.line([(69, 36), (69, 43)], "mark", 4, 1)


def chest(pen: TilePen, _: int) -> None:
    pen.glow(50, 54, 54, "gold+", 0.5)
    pen.box(17, 22, 83, 60, "wood-", 9)
    pen.box(24, 28, 76, 58, "red---", 5, ink=1)
    for x, y in ((50, 47), (37, 52), (63, 51), (27, 58), (73, 58), (45, 57), (57, 58)):
        pen.disc(x, y, 8, "gold+")
    pen.box(13, 60, 87, 97, "wood", 4)
    pen.line([(16, 79), (84, 79)], "wood--", 1.4, 0.8)
    for x in (19, 72):
        pen.box(x, 60, x + 9, 97, "gold", 1.5)
    pen.box(43, 60, 57, 75, "gold", 3)
    for x, y, r in ((68, 37, 10), (33, 42, 6)):
        pen.poly([ring_of(x, y, r / 3 if i % 2 else r, 45 * i, 0, 1)[0] for i in range(8)], "white", 1)


def closed_chest(pen: TilePen, _: int) -> None:
    pen.box(13, 32, 87, 74, "wood-", 15)
    pen.box(13, 60, 87, 97, "wood-", 4)
    for x in (21, 70):
        pen.box(x, 32, x + 9, 97, "steel", 2)
    pen.line(ring_of(50, 59, 7.5, 180, 360, 10), "steel+", 3.6)
    pen.box(39, 59, 61, 79, "gold", 4)
    pen.line([(50, 66), (50, 73)], "mark", 4, 1)


def blackball(pen: TilePen, _: int) -> None:
    turn, pen.turn = pen.turn, 0
    pen.disc(50, 51, 45, "coal")
    if pen.finish != "line":
        pen.line(ring_of(50, 51, 40, 15, 115), "ice", 3, 0.22)
        pen.glow(37, 33, 28, "ice", 0.3)
    pen.line(ring_of(50, 51, 35, 205, 250), "white", 5, 0.85)
    pen.turn = turn
    pen.line([(35, 55), (50, 70), (65, 55)], "flame+", 7.5, 1)


def arrow(pen: TilePen, _: int) -> None:
    for side in (list, mirrored):
        pen.poly(side([(50, 62), (33, 77), (33, 96), (50, 84)]), "white")
    pen.line([(50, 34), (50, 88)], "wood+", 9)
    pen.poly([(50, 2), (78, 47), (50, 39), (22, 47)], "beam")
    pen.poly([(50, 6), (27, 44), (50, 37)], "white", 0.25)


def balloon(pen: TilePen, _: int) -> None:
    pen.line([(50 + 4 * math.sin(i * 0.9), 76 + i * 2.6) for i in range(9)], "white", 2.4)
    pen.poly([(50, 70), (57, 81), (43, 81)], "balloon-")
    pen.poly(curve([(28, 2), (72, 2), (92, 34), (74, 62), (50, 80), (26, 62), (8, 34)]), "balloon")
    pen.line(ring_of(50, 37, 27, 195, 235), "white", 4.5, 0.6)
    pen.line([(37, 42), (50, 29), (63, 42)], "white", 7, 0.95)


def pickaxe(pen: TilePen, _: int) -> None:
    pen.line([(22, 86), (68, 26)], "wood+", 9)
    blade = [(20, 18), (20, 18), (58, 8), (84, 30), (92, 68), (92, 68), (70, 38), (52, 24)]
    pen.poly(curve(blade), "steel+")
    pen.line([(61, 34), (69, 24)], "gold", 12)


def fire(pen: TilePen, frame: int) -> None:
    sway = (0, 5, 1, -5)[frame]
    pen.danger()
    for ends in ([(20, 93), (78, 82)], [(22, 82), (80, 93)]):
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
    pen.box(6, 8, 94, 97, "wood+", 4)
    pen.box(19, 21, 81, 84, "wood-", 2, ink=1)
    for x in (35, 50, 65):
        pen.line([(x, 22), (x, 83)], "wood---", 1.4, 1)
    for ends in ([(23, 25), (77, 80)], [(77, 25), (23, 80)]):
        pen.line(ends, "wood+", 9)
    for x in (6, 78):
        for y in (8, 81):
            pen.box(x, y, x + 16, y + 16, "steel", 3)


def icy_pushblock(pen: TilePen, _: int) -> None:
    pen.box(6, 7, 94, 97, "frost", 10)
    pen.box(18, 18, 82, 82, "white", 8, ink=0.22)
    for angle in (30, 90, 150):
        pen.line(ring_of(50, 50, 23, angle, angle + 180, 1), "white", 4, 0.95)
    for angle in range(30, 390, 60):
        (x, y), *_rest = ring_of(50, 50, 14, angle, angle, 1)
        first, last = ring_of(x, y, 8, angle - 50, angle + 50, 1)
        pen.line([first, (x, y), last], "white", 2.6, 0.95)


def cart(pen: TilePen, _: int) -> None:
    for x, y in ((33, 33), (67, 34), (50, 27)):
        pen.disc(x, y, 13, "stone")
    pen.poly([(10, 40), (90, 40), (80, 82), (20, 82)], "rust")
    pen.box(5, 34, 95, 45, "rust+", 4)
    for x in (38, 62):
        pen.line([(x, 50), (x, 76)], "rust--", 2, 0.8)
    for x in (30, 70):
        pen.disc(x, 85, 12.5, "steel-")
        pen.disc(x, 85, 4, "gold", ink=1)


def raft(pen: TilePen, _: int) -> None:
    pen.line([(22, 80), (22, 10)], "wood", 5)
    pen.poly(curve([(26, 12), (26, 12), (64, 30), (74, 64), (74, 64), (26, 64), (26, 64)]), "glove")
    for x in (13, 31.5, 50, 68.5, 87):
        pen.disc(x, 88, 10, "wood+")
        pen.disc(x, 88, 4, "wood-", ink=0.8)
    pen.box(2, 74, 98, 81, "wood", 3)


def sea_rock(pen: TilePen, _: int) -> None:
    pen.poly([(5, 98), (15, 46), (40, 6), (60, 16), (70, 44), (83, 48), (95, 98)], "stone")
    pen.poly([(41, 8), (59, 17), (69, 45), (82, 49), (93, 97), (56, 97), (52, 48)], "shade", 0.25)
    for x, y in ((26, 80), (34, 87), (76, 84)):
        pen.disc(x, y, 3.4, "glove", ink=0.7)


def spider(pen: TilePen, frame: int) -> None:
    pen.danger()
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
    pen.danger()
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
    pen.danger()
    lift = (0, 5, 10, 5)[frame]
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
    pen.danger()
    pen.disc(50, 78, 45, "white", 12, ink=0.35)
    pen.poly(curve([(50, 4), (50, 4), (82, 36), (84, 82), (84, 82), (16, 82), (16, 82), (18, 36)]), "steel-")
    pen.poly([*ring_of(50, 76, 26, 180, 360)], "red--", 1)
    for angle in range(190, 350, 32):
        first, last = ring_of(50, 76, 26, angle, angle + 32, 1)
        pen.poly([first, last, ring_of(50, 76, 14, angle + 16, angle + 16, 1)[0]], "white", 1)
    _eyes(pen, 38, 15, 5, "red")


def hand(pen: TilePen, _: int) -> None:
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
    pen.danger()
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
    for y in (32, 70):
        pen.box(0, y, 100, y + 9, "fence-", 2)
    for x in (19, 50, 81):
        pen.poly([(x - 10, 98), (x - 10, 19), (x, 3), (x + 10, 19), (x + 10, 98)], "fence")
    if budding:
        pen.line([(6 + i * 5.5, 58 + 17 * math.sin(i * 0.72)) for i in range(17)], "leaf", 5)
        for x, y in ((18, 74), (42, 41), (66, 75), (88, 42)):
            pen.disc(x, y, 8, "balloon")
            pen.disc(x, y, 2.8, "gold+", ink=1)


def lever(pen: TilePen, _: int, pulled: bool) -> None:
    x = 77 if pulled else 23
    pen.line([(50, 80), (x, 28)], "steel+", 7)
    pen.disc(x, 26, 13, "leaf" if pulled else "coat")
    pen.poly(ring_of(50, 87, 26, 180, 360), "gold")
    pen.box(12, 85, 88, 98, "steel-", 3)
    pen.disc(50, 75, 4, "mark", ink=1)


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
    foot = 24 if opened else 98
    pen.box(13, 10, 87, foot, "door", 1)
    for y in range(28, foot - 14, 14):
        pen.line([(14, y), (86, y)], "door--", 2, 1)
    pen.box(13, foot - 11, 87, foot, "gold", ink=1)
    for x in (16, 35, 54, 72):
        pen.poly([(x, foot), (x + 6, foot - 11), (x + 14, foot - 11), (x + 8, foot)], "coal", 1)
    for x in (2, 87):
        pen.box(x, 4, x + 11, 99, "steel", 2)
    pen.box(2, 1, 98, 13, "steel", 3)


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
    "player": miner,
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
