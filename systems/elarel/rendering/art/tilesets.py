"""The tilesets, and the pictures that each makes of a piece."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from components.core.look import Look
from systems.elarel.rendering.art import terrain
from systems.elarel.rendering.art.pen import SIDE, WHITE, Colour, Finish, TilePen, mix, ring_of
from systems.elarel.rendering.art.things import THINGS, Picture
from systems.rendering.art.labels import paint_label

_KEEP: dict[str, Colour] = {
    "shade": (14, 10, 26),
    "white": WHITE,
    "mark": (38, 24, 34),
    "void": (4, 2, 10),
    "coal": (30, 30, 42),
    "floor": (140, 124, 120),
    "wall": (66, 72, 112),
    "brick": (196, 112, 78),
    "stone": (146, 148, 166),
    "sand": (190, 168, 132),
    "earth": (92, 66, 58),
    "wood": (178, 114, 58),
    "fence": (206, 164, 108),
    "door": (70, 128, 196),
    "steel": (150, 164, 188),
    "rust": (206, 104, 52),
    "gold": (255, 198, 56),
    "flame": (255, 146, 32),
    "red": (226, 58, 62),
    "beam": (255, 44, 84),
    "balloon": (255, 104, 168),
    "violet": (160, 96, 240),
    "teal": (36, 196, 190),
    "leaf": (84, 196, 92),
    "goal": (120, 255, 190),
    "sea": (34, 112, 190),
    "ice": (176, 222, 246),
    "frost": (96, 196, 250),
    "skin": (255, 214, 170),
    "glove": (244, 238, 228),
    "coat": (44, 156, 224),
    "hat": (255, 184, 40),
    "spider": (112, 62, 156),
    "hawk": (168, 108, 60),
}
_GARDEN = _KEEP | {
    "shade": (40, 34, 52),
    "floor": (196, 224, 140),
    "wall": (62, 150, 84),
    "brick": (232, 158, 112),
    "stone": (196, 192, 190),
    "sand": (246, 220, 160),
    "earth": (170, 122, 80),
    "wood": (206, 144, 82),
    "fence": (252, 248, 238),
    "door": (238, 100, 92),
    "steel": (156, 174, 196),
    "goal": (226, 60, 130),
    "sea": (72, 178, 232),
    "ice": (218, 242, 252),
    "coat": (84, 108, 224),
    "hat": (240, 84, 72),
    "balloon": (255, 126, 190),
    "coal": (48, 46, 62),
}
_BLUEPRINT = _KEEP | {
    "shade": (10, 30, 70),
    "mark": (235, 245, 255),
    "coal": (4, 10, 26),
    "floor": (18, 52, 112),
    "wall": (44, 92, 168),
    "sea": (16, 112, 200),
    "earth": (150, 170, 210),
    "spider": (200, 140, 255),
}


@dataclass(frozen=True, eq=False)
class Tileset:
    """A palette and a manner of drawing, with a floor and a wall of its own."""

    title: str
    palette: dict[str, Colour]
    finish: Finish
    floor: Picture
    wall: Picture
    backdrop: Colour


TILESETS = {
    "keep": Tileset("Keep", _KEEP, "shaded", terrain.flagstones, terrain.masonry, (17, 15, 30)),
    "garden": Tileset("Garden", _GARDEN, "paper", terrain.lawn, terrain.hedge, (26, 58, 52)),
    "blueprint": Tileset(
        "Blueprint", _BLUEPRINT, "line", terrain.graph_paper, terrain.hatching, (10, 30, 70)
    ),
}
DEFAULT_TILESET = "keep"

# The colours of connection groups. Their tags also differ in shape.
GROUP_COLOURS: tuple[Colour, ...] = (
    (255, 224, 64), (64, 228, 255), (255, 112, 220), (140, 255, 112), (255, 150, 70), (190, 160, 255),
)  # fmt: skip


def _tag(pen: TilePen, group: int) -> None:
    corners = (24, 3, 4, 6, 5)[group % 5]
    for radius, material in ((49, "void"), (38 if corners > 4 else 32, "own")):
        pen.poly(ring_of(50, 52, radius, -90, 270, corners), material, 1)


def _shade(pen: TilePen, walls: int) -> None:
    """What the walls to the north (1) and west (2) cast on a floor."""
    for bit, depth in ((1, 26), (2, 14)):
        for step in range(1, 7) if walls & bit and pen.finish != "line" else ():
            reach = depth * step / 6
            pen.box(
                -5,
                -5,
                105 if bit == 1 else reach,
                reach if bit == 1 else 105,
                "shade",
                ink=0.07 if pen.finish == "shaded" else 0.04,
            )


# White marks for the view to tint.
_MARKS: dict[str, Picture] = {
    "glow": lambda pen, _: pen.glow(50, 50, 44, "white", 1),
    "dot": lambda pen, _: pen.disc(50, 50, 46, "white", ink=1),
    "bar": lambda pen, _: pen.fill("white"),
    "ring": lambda pen, _: pen.line(ring_of(50, 50, 44, 0, 360, 40), "white", 6, 1),
    "frame": lambda pen, _: pen.line([(4, 4), (96, 4), (96, 96), (4, 96), (4, 4)], "white", 5, 1),
    "tag": _tag,
    "shade": _shade,
}
SPRITES = frozenset({"wall", *THINGS, *terrain.GROUNDS})


class Art(NamedTuple):
    """The name of one picture. `turn` is in quarters, and `look` is a mod's own colour, icon or image."""

    sprite: str
    variant: int = 0
    turn: int = 0
    look: Look | None = None


@lru_cache(maxsize=600)
def _master(tileset: Tileset, art: Art) -> Image.Image:
    look = art.look or Look()
    if art.sprite == "label":
        plate = paint_label(look.text, look.colour or WHITE, round(SIDE * 0.52))
        plate.thumbnail((SIDE, SIDE))
        return ImageOps.pad(ImageOps.expand(plate, ((SIDE - plate.width) // 2, 0)), (SIDE, SIDE))
    own = GROUP_COLOURS[art.variant % len(GROUP_COLOURS)] if art.sprite == "tag" else look.colour
    extra = {"own": own or tileset.palette["stone"], "backdrop": tileset.backdrop}
    pen = TilePen(tileset.palette | extra, tileset.finish, art.turn)
    known = {"floor": tileset.floor, "wall": tileset.wall, **THINGS, **terrain.GROUNDS, **_MARKS}
    if look.image:
        with Image.open(look.image) as image:
            return image.convert("RGBA").resize((SIDE, SIDE), Image.Resampling.LANCZOS).rotate(-90 * art.turn)
    known.get(art.sprite, terrain.SHAPES.get(look.shape, terrain.slab))(pen, art.variant)
    image = pen.image
    if look.colour and art.sprite in known:
        tint = Image.new("RGBA", image.size, mix(look.colour, WHITE, 0.15))
        image = ImageChops.multiply(
            image.convert("LA").point(lambda v: min(255, v * 1.5)).convert("RGBA"), tint
        )
    if look.icon:
        from systems.rendering.art.icons import paint_icon

        side = round(SIDE * 0.7)
        # Chromentum keeps an icon's shape in its green channel.
        shape = paint_icon(look.icon).getchannel("G").resize((side, side)).rotate(-90 * art.turn)
        icon = Image.new("RGBA", shape.size, mix(own or WHITE, WHITE, 0.55))
        icon.putalpha(shape)
        image.alpha_composite(icon, ((SIDE - side) // 2,) * 2)
    return image


@lru_cache(maxsize=1500)
def picture(tileset: Tileset, art: Art, side: int) -> Image.Image:
    """An RGBA square. It is shared, so do not draw on it."""
    return _master(tileset, art).resize((side, side), Image.Resampling.LANCZOS, reducing_gap=3)


def find_tileset(name: str) -> Tileset:
    return TILESETS.get(name, TILESETS[DEFAULT_TILESET])
