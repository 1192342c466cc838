"""The miner, who faces right, in each of his poses."""

from enum import IntEnum
from typing import NamedTuple

from systems.elarel.rendering.art.pen import Point, TilePen, ring_of


class MinerPose(IntEnum):
    """What the miner is doing. From FELLED on, he is dead."""

    STANDING = 0
    STRIDING = 1
    PASSING = 2
    CLIMBING = 3
    REACHING = 4
    PUSHING = 5
    LIFTING = 6
    STAMPING = 7
    SLIDING = 8
    FLINCHING = 9
    CHEERING = 10
    FELLED = 11
    CRUSHED = 12
    BURNT = 13
    DROWNED = 14


class _Limbs(NamedTuple):
    """Where the parts of the miner are in one pose. Of each pair, the far one is first."""

    head: Point
    hip: Point
    hands: tuple[Point, Point]
    feet: tuple[Point, Point]
    face: str = "calm"


_P = MinerPose
_LIMBS = {
    _P.STANDING: _Limbs((50, 35), (49, 77), ((65, 73), (35, 75)), ((57, 93), (42, 93))),
    _P.STRIDING: _Limbs((53, 36), (48, 77), ((72, 66), (27, 70)), ((27, 89), (68, 92))),
    _P.PASSING: _Limbs((53, 34), (49, 75), ((30, 68), (68, 72)), ((66, 92), (34, 87))),
    _P.CLIMBING: _Limbs((47, 37), (45, 77), ((80, 32), (72, 66)), ((63, 81), (42, 94))),
    _P.REACHING: _Limbs((47, 36), (45, 76), ((74, 64), (82, 38)), ((44, 94), (64, 82))),
    _P.PUSHING: _Limbs((61, 40), (42, 76), ((93, 54), (92, 67)), ((52, 93), (17, 92)), "straining"),
    _P.LIFTING: _Limbs((50, 41), (50, 80), ((80, 9), (20, 9)), ((64, 93), (35, 93)), "straining"),
    _P.STAMPING: _Limbs((52, 40), (46, 78), ((74, 90), (60, 91)), ((42, 93), (26, 93)), "straining"),
    _P.SLIDING: _Limbs((41, 38), (50, 78), ((80, 50), (13, 58)), ((78, 88), (60, 93)), "alarmed"),
    _P.FLINCHING: _Limbs((42, 44), (48, 81), ((74, 34), (68, 60)), ((64, 93), (38, 93)), "alarmed"),
    _P.CHEERING: _Limbs((50, 33), (50, 74), ((85, 34), (15, 36)), ((64, 88), (36, 90)), "glad"),
    _P.FELLED: _Limbs((29, 72), (66, 86), ((58, 62), (48, 93)), ((84, 68), (87, 90)), "dead"),
    _P.CRUSHED: _Limbs((50, 74), (50, 90), ((90, 90), (10, 90)), ((76, 94), (22, 94)), "dead"),
    _P.BURNT: _Limbs((50, 50), (48, 86), ((76, 88), (24, 88)), ((72, 94), (58, 94)), "dead"),
    _P.DROWNED: _Limbs((48, 58), (44, 90), ((84, 42), (14, 46)), ((60, 95), (30, 95)), "dead"),
}


def _face(pen: TilePen, x: float, y: float, face: str, ink: str) -> None:
    for eye in (x + 1, x + 14):
        if face == "dead":
            for lean in (-3.6, 3.6):
                pen.line([(eye - lean, y - 2), (eye + lean, y + 5)], ink, 2.6, 1)
        elif face == "glad":
            pen.line(ring_of(eye, y + 4, 3.8, 180, 360, 8), ink, 2.6, 1)
        elif face == "straining":
            pen.line([(eye - 3.5, y + 0.5), (eye + 3.5, y + 3.5)], ink, 3, 1)
        elif face == "alarmed":
            pen.disc(eye, y + 2, 5.6, "white", 6.4, ink=1)
            pen.disc(eye + 0.5, y + 1, 2.2, "coal", ink=1)
        else:
            pen.disc(eye, y + 2, 2.9, ink, 4.2, ink=1)
            pen.disc(eye - 0.8, y + 0.4, 1, "white", ink=1)
    if face == "dead":
        pen.line(ring_of(x + 7, y + 18, 6, 205, 335, 8), ink, 2.6, 1)
    elif face == "glad":
        pen.poly(ring_of(x + 7, y + 10, 6.5, 0, 180, 8), "red--", 1)
    elif face == "alarmed":
        pen.disc(x + 7, y + 14, 3.6, ink, 4.4, ink=1)
    elif face == "straining":
        pen.box(x + 1, y + 10, x + 14, y + 15, "white", 2, ink=1)
    else:
        pen.line([(x + 4, y + 13), (x + 10, y + 13)], ink, 2, 1)


def _helmet(pen: TilePen, x: float, y: float, lit: bool) -> None:
    pen.poly(ring_of(x, y, 22, 180, 360), "hat")
    pen.box(x - 24, y - 3, x + 29, y + 3, "hat", 3)
    pen.box(x + 12, y - 19, x + 24, y - 6, "steel", 3)
    if lit:
        pen.glow(x + 26, y - 12, 15, "flame+++", 0.8)
    pen.disc(x + 24, y - 12.5, 3.6, "white" if lit else "coal", 6, ink=1)


def miner(pen: TilePen, variant: int) -> None:
    pose = MinerPose(variant)
    (x, y), hip, hands, feet, face = _LIMBS[pose]
    skin, coat, shirt = ("coal+", "coal", "coal+") if pose is _P.BURNT else ("skin", "coat", "red")
    skin = "ice" if pose is _P.DROWNED else skin
    neck = x + (hip[0] - x) * 0.55, y + (hip[1] - y) * 0.6

    def arm(hand: Point, shade: str) -> None:
        pen.line([neck, hand], shirt + shade, 8.5)
        pen.disc(*hand, 5.4, skin)

    arm(hands[0], "-")
    for (fx, fy), shade in zip(feet, ("-", ""), strict=True):
        pen.line([hip, (fx, fy - 3)], coat + shade, 10.5)
        pen.box(fx - 6, fy - 4, fx + 10, fy + 4, "wood--", 3.5)
    pen.line([neck, (hip[0], hip[1] - 2)], coat, 24)
    if pose in (_P.LIFTING, _P.CHEERING, _P.DROWNED):
        arm(hands[1], "")
    pen.disc(x + 1, y + 2, 23 if pose is _P.CRUSHED else 21, skin, 16 if pose is _P.CRUSHED else 19)
    _face(pen, x, y, face, "white" if pose is _P.BURNT else "mark")
    if pose in (_P.FELLED, _P.DROWNED):
        _helmet(pen, 62, 28, lit=False)
    else:
        _helmet(pen, x - 1, y - 8, lit=face != "dead")
    if pose not in (_P.LIFTING, _P.CHEERING, _P.DROWNED, _P.CRUSHED):
        arm(hands[1], "")
    if pose is _P.FLINCHING:
        pen.poly([(12, 20), *ring_of(12, 31, 4.5, -20, 200, 8)], "frost+")
    for px, py, r in ((24, 30, 5), (16, 14, 3.5)) if pose in (_P.DROWNED, _P.BURNT) else ():
        pen.disc(px, py, r * 1.3, "white" if pose is _P.DROWNED else "coal+", ink=0.7)
