"""elarel's logo: letters of cracked gold ore, with a blackball perched on one."""

from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from game.ui.widgets.text import FONTS
from systems.elarel.rendering.art.rocks import EARTH
from systems.elarel.rendering.art.strata import deep_rock
from systems.elarel.rendering.art.tilesets import DEFAULT_TILESET, TILESETS, Art, picture

ASPECT = 3.1
_EDGE = (40, 18, 14)


@lru_cache(maxsize=2)
def ore_logo(height: int) -> Image.Image:
    size = round(height * ASPECT), height
    font = ImageFont.truetype(str(FONTS / "Manrope-ExtraBold.ttf"), round(height * 0.98))
    letters, left, base = Image.new("L", size), height * 0.02, height * 0.88
    ImageDraw.Draw(letters).text((left, base), "elarel", 255, font, "ls", stroke_width=round(height / 36))
    soft = np.asarray(letters.filter(ImageFilter.GaussianBlur(height * 0.02)), "f4") / 255
    down, across = np.gradient(soft * height * 0.03)
    grain = np.asarray(deep_rock(EARTH, height).convert("L").crop((0, 0, *size)), "f4")
    share = np.linspace(0, 1, height, dtype="f4")[:, None, None]
    gold = np.array((255, 236, 150)) * (1 - share) + np.array((244, 140, 36)) * share
    light = 1 + (grain / grain.mean() - 1) * 0.55 + 0.6 * down + 0.3 * across
    outline = Image.fromarray((soft * 9 * 255).clip(0, 255).astype("u1"))
    image = Image.new("RGBA", size, (*_EDGE, 0))
    for drop in range(round(height * 0.05) + 1):
        image.paste((*_EDGE, 255), (0, drop), outline)
    image.paste(Image.fromarray((gold * light[..., None]).clip(0, 255).astype("u1")), mask=letters)
    ball = picture(TILESETS[DEFAULT_TILESET], Art("blackball"), round(height * 0.3))
    middle = left + (font.getlength("elar") + font.getlength("elare")) / 2
    image.alpha_composite(ball, (round(middle - ball.width / 2), round(height * 0.01)))
    return image
