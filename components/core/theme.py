"""A graphic theme: the colours and materials that a board is drawn in."""

from dataclasses import dataclass
from typing import Literal

from components.core.look import ModelPart
from components.core.soundscape import Soundscape
from components.core.stage_models import Character, PropModel

Colour = tuple[int, int, int]
Material = Literal["panel", "turf", "frost", "basalt", "flagstone", "grid", "leaves", "plain"]
SideMaterial = Literal["panel", "soil", "strata", "brick", "grid", "leaves"]
WallForm = Literal["block", "round", "crystal", "stepped"]
SkyPattern = Literal["nebula", "clouds", "aurora", "rays", "web"]
StarMotion = Literal["drift", "fall", "rise", "none"]
GroundMaterial = Literal["grass", "sand", "snow", "rock", "dust", "lines", "boards", "none"]
SceneryKind = Literal[
    "tree", "fruit-tree", "pine", "palm", "bare-tree", "bush", "cactus", "grass", "flowers", "reeds",
    "mushroom", "rock", "pebbles", "crystal", "pillar", "obelisk", "lamp", "barrel", "house", "tower",
    "cloud",
]  # fmt: skip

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
    """What is behind the board. `haze` and `shine` colour the pattern's two layers."""

    pattern: SkyPattern
    top: Colour
    bottom: Colour
    haze: Colour
    shine: Colour
    stars: Colour
    motion: StarMotion


@dataclass(frozen=True, slots=True)
class Land:
    """The land that a board stands on. `flooded` is the share under water, and `mirror` its sky's share."""

    material: GroundMaterial
    colour: Colour
    trim: Colour
    water: Colour
    shore: Colour
    flooded: float
    mirror: float
    glow: float = 0


@dataclass(frozen=True, slots=True)
class Scenery:
    """One kind of thing that is scattered round a board: a ready-made `kind`, or a `model`."""

    kind: SceneryKind | None = None
    model: tuple[ModelPart, ...] = ()
    colour: Colour | None = None
    trim: Colour | None = None
    glow: float = 0
    size: float = 1
    amount: float = 1


@dataclass(frozen=True, slots=True)
class Theme:
    """A board's colours and surroundings. `side` is the cliff under a tile, and `edge` the board's rim.

    `sun` and `shade` are the two lights. Menus use `accent`, and pieces with no colour of their own `piece`.
    """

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
    piece: Colour
    edge: Colour
    ground: Land
    scenery: tuple[Scenery, ...]
    music: str
    ambience: str
    characters: tuple[Character, ...] = ()
    models: tuple[PropModel, ...] = ()

    @property
    def soundscape(self) -> Soundscape:
        return Soundscape(self.music, self.ambience)


def blend(first: Colour, second: Colour, amount: float) -> Colour:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(first, second, strict=True))
    return red, green, blue


def brightness(colour: Colour) -> float:
    return (0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]) / 255
