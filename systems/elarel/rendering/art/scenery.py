"""What hangs from a roof or stands on a ledge. It is faint and small, so as not to pass for a piece."""

import math
from functools import partial
from random import Random

from systems.elarel.rendering.art.pen import Picture, TilePen, ring_of


def strands(pen: TilePen, seed: int, material: str, leaves: bool) -> None:
    random = Random(seed)
    for x in (24, 50, 74):
        length, bend = random.randint(4, 9), random.uniform(0, 6)
        points = [(x + 4 * math.sin(i * 0.9 + bend), i * 5.5) for i in range(length)]
        pen.line(points, material, 3, 0.7)
        pen.line(points[: length // 2], material, 5, 0.7)
        for index, (px, py) in enumerate(points[1::2] if leaves else ()):
            pen.disc(px + (4 if index % 2 else -4), py, 4.5, material, 3, ink=0.8)


def spikes(pen: TilePen, seed: int, material: str) -> None:
    random = Random(seed)
    for x in (24, 44, 68):
        width, length = random.uniform(6, 11), random.uniform(18, 42)
        pen.poly([(x - width, -2), (x + width, -2), (x + 1, length)], material, 0.7)


def lantern(pen: TilePen, _: int) -> None:
    pen.glow(50, 38, 46, "flame+++", 0.5)
    pen.line([(50, 0), (50, 22)], "face", 2.4, 0.9)
    pen.box(44, 26, 56, 42, "flame++++", 3, ink=1)
    pen.poly([(50, 19), (59, 28), (41, 28)], "face", 1)
    pen.box(42, 41, 58, 45, "face", 1, ink=1)


def chain(pen: TilePen, seed: int) -> None:
    for link in range(3 + seed % 3):
        pen.line(ring_of(40, 6 + link * 9, 4.4, 0, 360, 10), "face-", 2.2, 0.55)


def grass(pen: TilePen, seed: int) -> None:
    random = Random(seed)
    for x in (26, 70):
        for lean in (-8, -1, 7):
            pen.poly([(x - 4, 101), (x + 4, 101), (x + lean, random.uniform(76, 88))], "cap-", 0.95)


def flowers(pen: TilePen, seed: int) -> None:
    for x, y in ((28, 80 + seed * 2), (66, 86 - seed * 2)):
        pen.line([(x, 100), (x, y)], "cap-", 2.4, 1)
        for px, py in ring_of(x, y, 4, 0, 288, 4):
            pen.disc(px, py, 2.8, "white", ink=1)
        pen.disc(x, y, 2.4, "gold", ink=1)


def mushrooms(pen: TilePen, seed: int) -> None:
    for x, r in ((24 + seed * 12, 9), (39 + seed * 12, 6)):
        pen.box(x - 2, 100 - r * 1.4, x + 2, 101, "glove", ink=0.7)
        pen.poly(ring_of(x, 101 - r * 1.3, r, 180, 360, 10), "sand+", 0.9)


def pebbles(pen: TilePen, seed: int) -> None:
    for x, r in ((22 + seed * 10, 9), (37 + seed * 10, 5), (82, 4)):
        pen.disc(x, 100, r, "face+", r * 0.9, ink=0.8)


def crystals(pen: TilePen, seed: int) -> None:
    x = 30 + seed * 12
    for lean, height in ((-13, 17), (12, 20), (0, 30)):
        top = 100 - height
        shard = [
            (x - 5, 101),
            (x + lean - 5, top + 6),
            (x + lean, top),
            (x + lean + 5, top + 6),
            (x + 5, 101),
        ]
        pen.poly(shard, "cap" if lean else "cap+", 0.75)


def prop(pen: TilePen, _: int) -> None:
    pen.line([(18, 99), (66, 95)], "wood--", 6, 0.55)
    pen.line([(40, 92), (84, 99)], "wood-", 6, 0.55)


def pipe(pen: TilePen, _: int) -> None:
    pen.line([(24, 102), (24, 84), (30, 78), (70, 78), (76, 84), (76, 102)], "back--", 7, 0.9)
    pen.box(46, 72, 54, 84, "back---", 1, ink=0.8)


SCENERY: dict[str, Picture] = {
    "roots": partial(strands, material="face--", leaves=False),
    "vines": partial(strands, material="cap--", leaves=True),
    "drips": partial(spikes, material="face-"),
    "icicles": partial(spikes, material="cap"),
    "lantern": lantern,
    "chain": chain,
    "grass": grass,
    "flowers": flowers,
    "mushrooms": mushrooms,
    "pebbles": pebbles,
    "crystals": crystals,
    "prop": prop,
    "pipe": pipe,
}
