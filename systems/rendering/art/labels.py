"""The picture of a label: light text on a dark plate, which can be read on any ground."""

from functools import lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from components.core.theme import Colour

MAX_LABEL = 12
PLATE = (20, 18, 34)
_OVERSAMPLING = 3


@lru_cache(maxsize=8)
def _font(size: int) -> ImageFont.FreeTypeFont:
    file = files("assets") / "fonts" / "Manrope-ExtraBold.ttf"
    # The basic layout leaves `--` and `(c)` as they were typed.
    return ImageFont.truetype(str(file), size, layout_engine=ImageFont.Layout.BASIC)


def first_undrawable(text: str) -> str | None:
    """The first character that the font lacks."""

    def lacks(character: str) -> bool:
        return bytes(_font(16).getmask(character)) == bytes(_font(16).getmask("\U0010ffff"))

    return next((c for c in text if not c.isprintable() or (not c.isascii() and lacks(c))), None)


def paint_label(text: str, rim: Colour, height: int) -> Image.Image:
    """A disc for a single character, and a longer plate for more."""
    if len(text) > 2 * MAX_LABEL:
        text = text[: 2 * MAX_LABEL - 1] + "…"
    tall = height * _OVERSAMPLING
    font = _font(round(tall * 0.66))
    width = max(round((font.getlength(text) + tall * 0.48) / _OVERSAMPLING), height)
    image = Image.new("RGBA", (width * _OVERSAMPLING, tall))
    pen = ImageDraw.Draw(image)
    pale = tuple(round(part + (255 - part) * 0.45) for part in rim)
    box = 0, 0, image.width - 1, tall - 1
    pen.rounded_rectangle(box, tall // 2 - 1, (*PLATE, 238), pale, round(tall * 0.06))
    pen.text((image.width / 2, tall * 0.74), text, "white", font, "ms")
    return image.reduce(_OVERSAMPLING)
