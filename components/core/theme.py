"""A graphic theme: the colours and materials that a board is drawn in."""

from dataclasses import dataclass
from typing import Literal

Colour = tuple[int, int, int]
Material = Literal["panel", "turf", "frost", "basalt", "flagstone", "grid", "leaves", "plain"]
SideMaterial = Literal["panel", "soil", "strata", "brick", "grid", "leaves"]
WallForm = Literal["block", "round", "crystal", "stepped"]
SkyPattern = Literal["nebula", "clouds", "aurora", "rays", "web"]
StarMotion = Literal["drift", "fall", "rise"]

DEFAULT_THEME = "quantum"


@dataclass(frozen=True, slots=True)
class Finish:
    """A surface. `trim` colours the material's seams and inlays, and `glow` is how much they shine."""

    material: str
    colour: Colour
    trim: Colour
    glow: float = 0


@dataclass(frozen=True, slots=True)
class Sky:
    """`haze` and `shine` colour the pattern's two layers."""

    pattern: SkyPattern
    top: Colour
    bottom: Colour
    haze: Colour
    shine: Colour
    stars: Colour
    motion: StarMotion


@dataclass(frozen=True, slots=True)
class Theme:
    """`side` is the cliff under a tile, `sun` and `shade` are the two lights, and menus use `accent`."""

    name: str
    title: str
    accent: Colour
    sun: Colour
    shade: Colour
    sky: Sky
    floor: Finish
    side: Finish
    wall: Finish
    wall_side: SideMaterial
    wall_form: WallForm
    slide: Colour
    ramp: Colour
    rail: Colour
    fence: Colour
    cover: Colour
