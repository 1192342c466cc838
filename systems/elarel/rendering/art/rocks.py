"""The kinds of rock: the colours and the grain of each chapter's caves."""

from dataclasses import dataclass
from typing import NamedTuple

from systems.elarel.rendering.art.pen import WHITE, Colour


class Grain(NamedTuple):
    """How a surface is broken up: `stones`, `bricks`, `hatching` or `plain`, so many to a repeat."""

    kind: str
    across: int = 1
    down: int = 1
    joint: float = 0.1  # the width of a crack, as a share of a stone


@dataclass(frozen=True)
class Rock:
    """One kind of rock, with the wall behind it and what grows on it.

    It is `face` beside the air and fades to `deep`. `cap` lies on its ledges, and `vein` shows in its cracks.
    """

    face: Colour
    deep: Colour
    back: Colour
    cap: Colour
    grain: Grain
    back_grain: Grain
    hanging: tuple[str, ...] = ()
    standing: tuple[str, ...] = ()
    vein: Colour | None = None
    outline: Colour = (16, 10, 18)
    cap_depth: float = 0.13
    light: Colour = (255, 226, 160)
    seams: bool = False  # every cell is outlined, for a rock that is dug out a cell at a time


_BOULDERS, _BEDS = Grain("stones", 7, 8, 0.13), Grain("stones", 4, 14, 0.12)
_SHARDS, _SLABS = Grain("stones", 9, 4, 0.06), Grain("stones", 4, 5, 0.07)

ROCKS = {
    "topsoil": Rock(
        (104, 76, 62), (34, 24, 24), (136, 116, 100), (122, 186, 70), _BOULDERS, _SLABS,
        ("roots", "roots", "roots"), ("grass", "mushrooms", "grass"), cap_depth=0.16,
    ),
    "slate": Rock(
        (70, 80, 106), (19, 22, 34), (108, 116, 134), (176, 186, 204), _BEDS, Grain("stones", 3, 8, 0.06),
        ("lantern", "drips", "drips"), ("pebbles", "prop"), cap_depth=0.09,
    ),
    "ice": Rock(
        (58, 100, 150), (13, 24, 50), (92, 122, 156), (238, 248, 255), _SHARDS, _SLABS,
        ("icicles", "icicles"), ("pebbles",), vein=(120, 190, 240), cap_depth=0.17, light=(220, 240, 255),
    ),
    "works": Rock(
        (108, 58, 54), (30, 18, 22), (116, 116, 116), (150, 160, 176), Grain("bricks", 8, 16, 0.1),
        Grain("bricks", 2, 4, 0.03), ("chain", "lantern"), ("pipe", "pebbles"), cap_depth=0.1,
    ),
    "lake": Rock(
        (46, 92, 88), (10, 26, 30), (98, 130, 120), (130, 206, 120), Grain("stones", 8, 10, 0.2), _SLABS,
        ("vines", "drips", "vines"), ("mushrooms", "grass"), light=(220, 255, 210),
    ),
    "magma": Rock(
        (62, 46, 56), (18, 11, 16), (126, 98, 96), (128, 108, 112), Grain("stones", 8, 6, 0.12), _SLABS,
        ("drips",), ("pebbles",), vein=(255, 110, 30), cap_depth=0.08, light=(255, 190, 130),
    ),
    "crystal": Rock(
        (80, 58, 124), (22, 15, 42), (118, 110, 146), (206, 170, 250), _SHARDS, _SLABS,
        ("drips",), ("crystals", "crystals"), vein=(200, 120, 255), cap_depth=0.09, light=(245, 220, 255),
    ),
    "ruins": Rock(
        (112, 98, 70), (32, 27, 22), (140, 130, 110), (226, 206, 150), Grain("bricks", 4, 8, 0.07),
        Grain("bricks", 4, 4, 0.04), ("vines", "chain"), ("pebbles", "grass"), cap_depth=0.1,
    ),
}  # fmt: skip
DEFAULT_ROCK = "topsoil"

GARDEN_BANK = Rock(
    (128, 92, 66), (62, 46, 42), (176, 220, 240), (104, 196, 78), Grain("stones", 9, 10, 0.3), Grain("plain"),
    ("vines", "roots"), ("flowers", "grass", "flowers"), outline=(50, 40, 44), cap_depth=0.24, light=WHITE,
)  # fmt: skip
SECTION = Rock(
    (52, 102, 178), (10, 30, 70), (18, 52, 112), WHITE, Grain("hatching", 16), Grain("plain"),
    vein=(150, 190, 245), outline=WHITE, cap_depth=0, light=(60, 110, 190),
)  # fmt: skip

# What a pickaxe breaks. It is the same in every chapter, so that it is never taken for the rock.
EARTH = Rock(
    (196, 128, 70), (180, 114, 62), (0, 0, 0), (226, 172, 106), Grain("stones", 16, 16, 0.22), Grain("plain"),
    outline=(70, 34, 20), cap_depth=0.09, seams=True,
)  # fmt: skip
EARTH_SECTION = Rock(
    (96, 84, 104), (86, 76, 100), (0, 0, 0), WHITE, EARTH.grain, Grain("plain"),
    vein=(255, 190, 130), outline=(255, 190, 130), cap_depth=0, seams=True,
)  # fmt: skip
