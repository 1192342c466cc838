"""The logo: bevelled chrome letters that mirror a horizon, with a gold ball for the o."""

from functools import lru_cache
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from game.ui.widgets import Box, Painter
from game.ui.widgets.text import FONTS

ASPECT = 6.2
Values = np.ndarray[Any, Any]
# What the metal mirrors, from straight up (0) to straight down (1).
CHROME = {
    0.0: (110, 150, 226),
    0.2: (168, 208, 252),
    0.42: (236, 248, 255),
    0.52: (255, 255, 255),
    0.555: (70, 76, 128),
    0.66: (150, 158, 200),
    0.85: (246, 234, 226),
    1.0: (255, 250, 236),
}
GOLD = {
    0.0: (214, 132, 20),
    0.25: (255, 208, 72),
    0.52: (255, 250, 200),
    0.58: (158, 82, 14),
    0.74: (214, 124, 22),
    1.0: (255, 226, 130),
}


def paint_logo(painter: Painter, box: Box) -> None:
    box = box.place(box.h * ASPECT, box.h)
    painter.image(box, logo(max(8, round(box.h * painter.scale))))


@lru_cache(maxsize=2)
def logo(height: int) -> Image.Image:
    size = round(height * ASPECT), height
    font = ImageFont.truetype(str(FONTS / "Manrope-ExtraBold.ttf"), round(height * 0.9))
    before, after, radius = font.getlength("Chr"), font.getlength("mentum"), height * 0.295
    left, base = (size[0] - before - after - 2 * radius) / 2, height * 0.78
    letters = Image.new("L", size)
    for x, part in ((left, "Chr"), (left + before + 2 * radius, "mentum")):
        ImageDraw.Draw(letters).text((x, base), part, 255, font, "ls", stroke_width=round(height / 90))
    y, x = np.mgrid[: size[1], : size[0]].astype("f4")

    down, across = np.gradient(_blurred(letters, height * 0.022) * height * 0.055)
    wave = 0.018 * np.sin(x / height * 2.6)
    chrome = _mirror(CHROME, (y / height - 0.2) / 0.62 - 0.5 * down + wave) + 70 * across[..., None]

    u, v = (x - left - before - radius) / radius, (y - base + radius * 0.9) / radius
    ball = np.clip((1 - np.hypot(u, v)) * radius, 0, 1)
    gold = (
        _mirror(GOLD, 0.5 + 0.5 * v + 0.16 * u * u) * (1 - 0.3 * np.minimum(1, u * u + v * v) ** 3)[..., None]
    )
    gold += 255 * np.exp(-((u + 0.36) ** 2 + (v + 0.5) ** 2) * 26)[..., None]

    face = Image.fromarray(np.where(ball[..., None] > 0, gold, chrome).clip(0, 255).astype("u1"))
    shape = Image.fromarray(np.maximum(np.asarray(letters), ball * 255).astype("u1"))
    outline = Image.fromarray((_blurred(shape, height * 0.016) * 6 * 255).clip(0, 255).astype("u1"))
    image = Image.new("RGBA", size, (12, 14, 44, 0))
    for drop in range(round(height * 0.05) + 1):
        image.paste((12, 14, 44, 255), (0, drop), outline)
    image.paste(face, mask=shape)
    return image


def _blurred(mask: Image.Image, radius: float) -> Values:
    return np.asarray(mask.filter(ImageFilter.GaussianBlur(radius)), "f4") / 255


def _mirror(world: dict[float, tuple[int, int, int]], direction: Values) -> Values:
    table = [
        np.interp(np.linspace(0, 1, 256), list(world), channel)
        for channel in zip(*world.values(), strict=True)
    ]
    return np.array(table, "f4").T[(direction.clip(0, 1) * 255).astype("u1")]
