"""A flat plan of a level, which stands in for its thumbnail until that is drawn."""

from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from components.chromentum.chromate import GOLD, SILVER
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.screens.thumbnails import Thumbnails
from game.kit.themes import find_theme
from game.ui.app import App
from game.ui.widgets import Box
from systems.rendering.shapes import METALS

HEIGHT = 120
MIST = (70, 124, 186)


def thumbnail_or_sketch(app: App, path: Path, box: Box, last: bool = False) -> Image.Image | None:
    """None for a level that cannot be read. With `last`, the thumbnail waits for the others."""
    scale = app.pixels_per_unit
    if image := app.service(Thumbnails).get(path, (box.w * scale, box.h * scale), last=last):
        return image
    summary = app.service(LevelIndex).summary(path)
    width = 10 * max(1, round(HEIGHT / 10 * box.w / max(1, box.h)))
    return sketch(summary.plan, summary.theme, width) if summary.plan else None


@lru_cache(maxsize=48)
def misty_sketch(plan: str, theme_name: str | None) -> Image.Image:
    """A level's colours and rough outline, too blurred to give its puzzle away."""
    small = sketch(plan, theme_name, HEIGHT * 3 // 2).reduce(2).filter(ImageFilter.GaussianBlur(3))
    return Image.blend(small, Image.new("RGB", small.size, MIST), 0.3)


@lru_cache(maxsize=16)
def _sky(top: tuple[int, ...], bottom: tuple[int, ...]) -> Image.Image:
    return ImageOps.colorize(Image.linear_gradient("L").resize((1, HEIGHT)), top, bottom)


@lru_cache(maxsize=48)
def sketch(plan: str, theme_name: str | None, width: int) -> Image.Image:
    """`plan` is as in `LevelSummary`. The picture is `width` x HEIGHT."""
    theme, rows = find_theme(theme_name), plan.split()
    image = _sky(theme.sky.top, theme.sky.bottom).resize((width, HEIGHT), Image.Resampling.NEAREST)
    pen = ImageDraw.Draw(image)
    side = max(2, int(min(width / len(rows[0]), HEIGHT / len(rows)) * 0.86))
    left, top = (width - side * len(rows[0])) // 2, (HEIGHT - side * len(rows)) // 2
    grounds = {"#": theme.wall.colour, "~": theme.slide}
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            tile = (left + x * side, top + y * side, left + (x + 1) * side - 2, top + (y + 1) * side - 2)
            if mark != "_":
                pen.rounded_rectangle(tile, side // 6, grounds.get(mark, theme.floor.colour))
            if mark in "GS":
                pen.ellipse(tile, METALS[GOLD if mark == "G" else SILVER], outline=theme.sky.top)
            elif mark in "gs":
                # The dark ring beneath keeps a Silver Circle visible on a pale Floor.
                ring = max(1, side // 7)
                pen.ellipse(tile, outline=theme.sky.top, width=ring + 1 + (side > 9))
                pen.ellipse(tile, outline=METALS[GOLD if mark == "g" else SILVER], width=ring)
    return image
