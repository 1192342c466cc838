"""Flat sprites, the depths at which they lie, and the sprites of rock and earth."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from PIL import Image, ImageChops

from systems.elarel.rendering.art.pen import WHITE, Colour
from systems.elarel.rendering.art.strata import ENCLOSED, REPEAT, phase_of, simplest
from systems.elarel.rendering.art.tilesets import Art, Tileset, picture

# Back to front.
BACK, SHADE, UNDER, GROUND, FRAME, DECK, BOARD, TAGS, EFFECTS = DEPTHS = range(9)
# In the order of a tile's joins.
AROUND = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))


class Sprite(NamedTuple):
    """One picture on the map. `x` and `y` are its middle and `w` and `h` its size, in cells."""

    art: Art
    x: float
    y: float
    depth: int
    w: float = 1
    h: float = 1
    opacity: float = 1
    tint: Colour = WHITE


def joins_at(x: int, y: int, solid: Callable[[int, int], bool]) -> int:
    return simplest(sum(1 << bit for bit, (dx, dy) in enumerate(AROUND) if solid(x + dx, y + dy)))


def rock_art(x: int, y: int, joins: int) -> Art:
    return Art("wall", joins | phase_of(x, y) << 8)


def back_sprite(x: int, y: int) -> Sprite:
    return Sprite(Art("back", phase_of(x, y)), x, y, BACK)


def shadow_of(x: float, y: float, joins: int) -> list[Sprite]:
    return [] if joins == ENCLOSED else [Sprite(Art("shade"), x + 0.04, y + 0.1, SHADE, 2.2, 2.2)]


def scenery_of(x: int, y: int, is_air: Callable[[int, int], bool]) -> Iterator[Sprite]:
    """What hangs from, or stands on, the rock in this cell. It is the same each time."""
    for hangs, dy in ((1, 1), (0, -1)):
        choice = (x * x * 7 + y * 13 + x * y * 5 + x * 3 + hangs * 4) % 11
        if choice < 3 + hangs and is_air(x, y + dy):
            yield Sprite(Art("scenery", choice * 2 + hangs), x, y + dy * 0.95, SHADE)


def deep_sprites(left: float, top: float, right: float, bottom: float) -> Iterator[Sprite]:
    """Solid rock over all of this area, which is in cells."""
    middle = (REPEAT - 1) / 2
    for row in range(math.floor((top + 0.5) / REPEAT), math.floor((bottom + 0.5) / REPEAT) + 1):
        for column in range(math.floor((left + 0.5) / REPEAT), math.floor((right + 0.5) / REPEAT) + 1):
            yield Sprite(Art("deep"), column * REPEAT + middle, row * REPEAT + middle, BACK)


def paste_sprites(
    image: Image.Image,
    sprites: Iterable[Sprite],
    tileset: Tileset,
    side: int,
    corner: tuple[int, int] = (0, 0),
) -> Image.Image:
    """Draw on an RGB image with Pillow. `side` is a cell's, and `corner` is where the first cell begins."""
    for sprite in sprites:
        tile = picture(tileset, sprite.art, side)
        if (sprite.w, sprite.h) != (1, 1):
            size = max(1, round(sprite.w * side)), max(1, round(sprite.h * side))
            tile = tile.resize(size, Image.Resampling.BILINEAR)
        if sprite.tint != WHITE or sprite.opacity < 1:
            tile = ImageChops.multiply(
                tile, Image.new("RGBA", tile.size, (*sprite.tint, round(255 * sprite.opacity)))
            )
        x, y = corner[0] + (sprite.x + 0.5) * side, corner[1] + (sprite.y + 0.5) * side
        image.paste(tile, (round(x - tile.width / 2), round(y - tile.height / 2)), tile)
    return image
