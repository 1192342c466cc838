"""The tilesets, and the pictures that each makes of a piece."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from components.core.look import Look
from systems.elarel.rendering.art import rocks, strata, terrain
from systems.elarel.rendering.art.landmarks import LANDMARKS
from systems.elarel.rendering.art.pen import SIDE, WHITE, Colour, Finish, Picture, TilePen, mix, ring_of
from systems.elarel.rendering.art.rocks import DEFAULT_ROCK, ROCKS, Rock
from systems.elarel.rendering.art.scenery import SCENERY
from systems.elarel.rendering.art.things import THINGS
from systems.rendering.art.labels import paint_label
from systems.rendering.picture_cache import picture_cache

_KEEP: dict[str, Colour] = {
    "shade": (14, 10, 26),
    "white": WHITE,
    "mark": (38, 24, 34),
    "void": (4, 2, 10),
    "coal": (30, 30, 42),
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
    "stone": (196, 192, 190),
    "sand": (246, 220, 160),
    "earth": (170, 122, 80),
    "wood": (206, 144, 82),
    "fence": (252, 248, 238),
    "door": (238, 100, 92),
    "steel": (156, 174, 196),
    "goal": (150, 60, 220),
    "sea": (40, 130, 220),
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
    "sea": (16, 112, 200),
    "earth": (150, 170, 210),
    "spider": (200, 140, 255),
}


# Red and green are told apart by lightness and by their blue.
_FOR_COLOUR_BLIND: dict[str, Colour] = {
    "leaf": (110, 220, 230),
    "beam": (255, 84, 20),
    "teal": (20, 130, 220),
}


@dataclass(frozen=True, eq=False)
class Inks:
    """A palette and a manner of drawing. With `numbered`, a connection's tag also has its number."""

    palette: dict[str, Colour]
    finish: Finish
    numbered: bool = False


@dataclass(frozen=True, eq=False)
class Tileset:
    """The inks of the pieces, with the rock round them. With `by_chapter`, each chapter has its own rock."""

    title: str
    inks: Inks
    rock: Rock
    earth: Rock = rocks.EARTH
    by_chapter: bool = False

    @property
    def backdrop(self) -> Colour:
        return self.rock.deep


TILESETS = {
    "keep": Tileset("Keep", Inks(_KEEP, "shaded"), ROCKS[DEFAULT_ROCK], by_chapter=True),
    "garden": Tileset("Garden", Inks(_GARDEN, "paper"), rocks.GARDEN_BANK),
    "blueprint": Tileset("Blueprint", Inks(_BLUEPRINT, "line"), rocks.SECTION, rocks.EARTH_SECTION),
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


def _mouse_hole(pen: TilePen, _: int) -> None:
    """All that gives a secret passage away."""
    pen.poly([(20, 95), *ring_of(28, 86, 8, 180, 360, 8), (36, 95)], "shade", 0.8)


def _shade(pen: TilePen, _: int) -> None:
    if pen.finish != "line":
        pen.glow(50, 50, 50, "shade", 0.3 if pen.finish == "shaded" else 0.12)


def _puff(pen: TilePen, _: int) -> None:
    for x, y, r in ((34, 58, 26), (66, 60, 24), (52, 38, 27)):
        pen.disc(x, y, r, "white", ink=1)


def _light(pen: TilePen, _: int) -> None:
    falling = Image.radial_gradient("L").point(lambda v: 255 * max(0, 1 - v / 180) ** 2)
    pen.paint(falling.resize((SIDE, SIDE)), WHITE)


_MARKS: dict[str, Picture] = {
    "glow": lambda pen, _: pen.glow(50, 50, 44, "white", 1),
    "dot": lambda pen, _: pen.disc(50, 50, 46, "white", ink=1),
    "bar": lambda pen, _: pen.fill("white"),
    "ring": lambda pen, _: pen.line(ring_of(50, 50, 44, 0, 360, 40), "white", 6, 1),
    "frame": lambda pen, _: pen.line([(4, 4), (96, 4), (96, 96), (4, 96), (4, 4)], "white", 5, 1),
    "tag": _tag,
    "shade": _shade,
    "puff": _puff,
    "light": _light,
    "chevron": lambda pen, _: pen.poly([(50, 18), (90, 58), (74, 76), (50, 52), (26, 76), (10, 58)], "white"),
    "mouse-hole": _mouse_hole,
}
JOINED = frozenset({"wall", "block", "secret-passage"})
SPRITES = frozenset({*JOINED, *THINGS, *terrain.GROUNDS})


class Art(NamedTuple):
    """The name of one picture. `turn` is in quarters, and `look` is a mod's own colour, icon or image.

    The variant of rock or earth is its joins, with its phase above the low eight bits.
    """

    sprite: str
    variant: int = 0
    turn: int = 0
    look: Look | None = None
    mirrored: bool = False


@picture_cache(megabytes=20)
def _master(inks: Inks, art: Art) -> Image.Image:
    look = art.look or Look()
    if art.sprite == "label":
        plate = paint_label(look.text, look.colour or WHITE, round(SIDE * 0.52))
        plate.thumbnail((SIDE, SIDE))
        return ImageOps.pad(ImageOps.expand(plate, ((SIDE - plate.width) // 2, 0)), (SIDE, SIDE))
    if look.image:
        with Image.open(look.image) as image:
            return image.convert("RGBA").resize((SIDE, SIDE), Image.Resampling.LANCZOS).rotate(-90 * art.turn)
    if art.sprite == "tag" and inks.numbered:
        number = paint_label(str(art.variant + 1), WHITE, SIDE)
        return ImageOps.pad(number, (SIDE, SIDE))
    own = GROUP_COLOURS[art.variant % len(GROUP_COLOURS)] if art.sprite == "tag" else look.colour
    pen = TilePen(inks.palette | {"own": own or inks.palette["stone"]}, inks.finish, art.turn)
    known = {**THINGS, **terrain.GROUNDS, **LANDMARKS, **_MARKS}
    known.get(art.sprite, terrain.SHAPES.get(look.shape, terrain.slab))(pen, art.variant)
    return _restyled(pen.image, art, tinted=art.sprite in known)


def _restyled(image: Image.Image, art: Art, tinted: bool) -> Image.Image:
    look = art.look or Look()
    if look.colour and tinted:
        tint = Image.new("RGBA", image.size, mix(look.colour, WHITE, 0.15))
        image = ImageChops.multiply(
            image.convert("LA").point(lambda v: min(255, v * 1.5)).convert("RGBA"), tint
        )
    if look.icon:
        from systems.rendering.art.icons import paint_icon

        side = max(1, round(image.width * 0.7))
        # Chromentum keeps an icon's shape in its green channel.
        shape = paint_icon(look.icon).getchannel("G").resize((side, side)).rotate(-90 * art.turn)
        icon = Image.new("RGBA", shape.size, mix(look.colour or WHITE, WHITE, 0.55))
        icon.putalpha(shape)
        image.alpha_composite(icon, ((image.width - side) // 2,) * 2)
    return image


def _joined(tileset: Tileset, art: Art, side: int) -> Image.Image:
    rock = tileset.rock if art.sprite == "wall" else tileset.earth
    if art.look and art.look.colour:
        # A tint would be lost on dark rock.
        colour, shade = art.look.colour, tileset.inks.palette["shade"]
        rock = replace(rock, face=colour, deep=mix(colour, shade, 0.4), cap=mix(colour, WHITE, 0.4))
    image = strata.rock_tile(rock, art.variant & strata.ENCLOSED, art.variant >> 8, side)
    if art.sprite == "secret-passage":
        image.alpha_composite(picture(tileset, Art("mouse-hole"), side))
    return _restyled(image, art, tinted=False)


@picture_cache(megabytes=4)
def _scenery(tileset: Tileset, variant: int) -> Image.Image:
    """The variant's low bit says whether it hangs, and the rest which of the rock's kinds it is."""
    rock, (choice, hangs) = tileset.rock, divmod(variant, 2)
    pen = TilePen(tileset.inks.palette | {"face": rock.face, "cap": rock.cap, "back": rock.back}, "paper")
    if names := rock.hanging if hangs else rock.standing:
        SCENERY[names[choice % len(names)]](pen, choice)
    return pen.image


@picture_cache(megabytes=20)
def picture(tileset: Tileset, art: Art, side: int) -> Image.Image:
    """An RGBA square of one cell, or for `deep` of a whole repeat. It is shared, so do not draw on it."""
    if art.sprite == "back":
        return strata.back_tile(tileset.rock, art.variant, side)
    if art.sprite == "deep":
        return strata.deep_rock(tileset.rock, side)
    if art.sprite in JOINED and not (art.look and art.look.image):
        return _joined(tileset, art, side)
    if art.sprite == "scenery":
        master = _scenery(tileset, art.variant)
    else:
        master = _master(tileset.inks, art._replace(mirrored=False))
    image = master.resize((side, side), Image.Resampling.LANCZOS, reducing_gap=3)
    return ImageOps.mirror(image) if art.mirrored else image


@cache
def _for_colour_blind(inks: Inks) -> Inks:
    return Inks(inks.palette | _FOR_COLOUR_BLIND, inks.finish, numbered=True)


@cache
def _variation(tileset: Tileset, rock: Rock, colour_blind: bool) -> Tileset:
    if rock == tileset.rock and not colour_blind:
        return tileset
    return replace(tileset, rock=rock, inks=_for_colour_blind(tileset.inks) if colour_blind else tileset.inks)


def find_tileset(name: str, look: str = DEFAULT_ROCK, colour_blind: bool = False) -> Tileset:
    """`look` names a chapter's rock."""
    tileset = TILESETS.get(name, TILESETS[DEFAULT_TILESET])
    return _variation(tileset, ROCKS[look] if tileset.by_chapter else tileset.rock, colour_blind)
