"""Illustrations of the mine, cut through, made of the tiles that levels are made of."""

from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image, ImageDraw

from systems.elarel.rendering.art.pen import Colour, mix
from systems.elarel.rendering.art.strata import ENCLOSED
from systems.elarel.rendering.art.tilesets import Art, Tileset, picture
from systems.elarel.rendering.sprites import (
    BOARD,
    GROUND,
    SHADE,
    Sprite,
    back_sprite,
    deep_sprites,
    joins_at,
    paste_sprites,
    rock_art,
    scenery_of,
    shadow_of,
)

ROCK, EARTH, SKY, LADDER = "O", "x", "~", "|"
_DRAWN = {
    LADDER: Art("ladder"),
    "@": Art("player"),
    "0": Art("blackball"),
    "c": Art("chest"),
    "H": Art("stairs", 1),
    "F": Art("fire"),
    "b": Art("balloon"),
    "<": Art("arrow", turn=3),
    "_": Art("cart"),
    "m": Art("spider", turn=1),
    "I": Art("icy-pushblock"),
    "G": Art("generator"),
    "r": Art("raft"),
    "g": Art("clockwise"),
    "P": Art("pickaxe"),
}
_DUSK: dict[float, Colour] = {0: (20, 22, 54), 0.55: (58, 48, 96), 0.85: (178, 98, 96), 1: (244, 166, 98)}


def _sprites(rows: Sequence[str], first_row: int) -> Iterator[Sprite]:
    def glyph(x: int, y: int) -> str:
        row = rows[min(max(y - first_row, 0), len(rows) - 1)]
        return row[min(max(x, 0), len(row) - 1)]

    for y, row in enumerate(rows, first_row):
        for x, here in enumerate(row):
            if here == SKY:
                continue
            joins = joins_at(x, y, lambda x, y, kind=here: glyph(x, y) == kind)  # type: ignore[misc]
            if here == ROCK and joins == ENCLOSED:
                continue
            under_sky = glyph(x, y - 1) == SKY
            if not (under_sky and here == ROCK):
                yield back_sprite(x, y)
            if here in (ROCK, EARTH):
                yield Sprite(rock_art(x, y, joins) if here == ROCK else Art("block", joins), x, y, BOARD)
                yield from () if under_sky else shadow_of(x, y, joins)
            if here == ROCK:
                yield from scenery_of(x, y, lambda x, y: glyph(x, y) in (" ", SKY))
            elif here in _DRAWN:
                yield Sprite(_DRAWN[here], x, y, GROUND)
            if here in "@F":
                yield Sprite(Art("light"), x, y, SHADE, 3.4, 3.4, 0.5, (255, 220, 160))


def cutaway(rows: Sequence[str], tileset: Tileset, side: int, first_row: int = 0) -> Image.Image:
    """Rows of glyphs, of which any at the top may be sky. `first_row` varies the grain and the scenery."""
    width, sky = len(rows[0]), sum(set(row) == {SKY} for row in rows)
    image, corner = Image.new("RGB", (width * side, len(rows) * side)), (0, -first_row * side)
    paste_sprites(image, deep_sprites(0, first_row, width, first_row + len(rows)), tileset, side, corner)
    if sky:
        image.paste(_surface((image.width, sky * side + side // 8), rows[sky].find(LADDER), tileset, side))
    sprites = sorted(_sprites(rows, first_row), key=lambda each: each.depth)
    return paste_sprites(image, sprites, tileset, side, corner)


def with_ragged_top(image: Image.Image, side: int, seed: int) -> Image.Image:
    """So that a stratum meets the one above it in no straight line."""
    along, down = np.arange(image.width) / side + seed * 9, np.arange(image.height)[:, None]
    edge = 0.22 + 0.13 * np.sin(along * 0.8) + 0.06 * np.sin(along * 2.9) + 0.03 * np.sin(along * 7)
    ragged = image.copy()
    ragged.putalpha(Image.fromarray((np.clip(down - edge * side, 0, 1) * 255).astype("u1")))
    return ragged


def _surface(size: tuple[int, int], shaft: int, tileset: Tileset, side: int) -> Image.Image:
    """Dusk over the pit head."""
    width, height = size
    shares = np.linspace(0, 1, height)
    column = np.stack([np.interp(shares, list(_DUSK), each) for each in zip(*_DUSK.values(), strict=True)], 1)
    image = Image.fromarray(column.astype("u1")[:, None]).resize(size, Image.Resampling.NEAREST)
    draw, random = ImageDraw.Draw(image), np.random.default_rng(4)
    for x, y, glow in random.random((width // side * 4, 3)):
        left, top, dot = round(x * width), round(y * height * 0.55), max(1, round(side / 45))
        draw.rectangle(
            (left, top, left + dot - 1, top + dot - 1), mix(_DUSK[0.55], (255, 244, 220), glow * 0.7)
        )
    along, down = np.arange(width, dtype="f4") / side, np.arange(height, dtype="f4")[:, None]
    for rise, shift, colour in ((0.9, 0, (96, 62, 96)), (0.45, 2, (54, 38, 70))):
        ridge = rise * (1 + 0.45 * np.sin(along * 0.55 + shift) + 0.2 * np.sin(along * 1.3 + 2 * shift))
        hills = np.clip(down - (height - ridge * side), 0, 1) * 255
        image.paste(colour, mask=Image.fromarray(hills.astype("u1")))
    tallest = min(4.2, height / side - 0.4)
    pines = [
        ("pine", x, 0.9 + x * 7 % 5 / 8)
        for x in range(width // side)
        if x * x % 7 in (0, 2) and abs(x - shaft) > 3
    ]
    for name, x, cells in (
        *pines,
        ("winding-house", shaft - tallest * 0.5, tallest / 2),
        ("headframe", shaft, tallest),
    ):
        shape = picture(tileset, Art(name), round(cells * side))
        image.paste(shape, (round((x + 0.5) * side - shape.width / 2), height - shape.height), shape)
    return image
