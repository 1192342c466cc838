"""Writes pictures of levels to files: one level's, or a sheet of several."""

import math
import pkgutil
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from components.core.faults import Fault
from game.commands.contents import levels_in
from game.games import game_of
from game.storage.atomic import write_atomically
from game.ui.pictures import (
    LARGEST_SIDE,
    LEAST_SIDE,
    MOST_PIXELS,
    SMALL_SIZE,
    LevelPictures,
    Size,
    as_png,
    graphics,
    is_film,
    write_picture,
)


def render_levels(
    paths: Sequence[Path],
    output: Path,
    size: Size | None = None,
    theme: str | None = None,
    mods: Sequence[Path] = (),
) -> None:
    """A .png shows the start of each level, and a .gif plays one level's stored solution."""
    if size and not all(LEAST_SIDE <= side <= LARGEST_SIDE for side in size):
        raise Fault(f"a picture's size is from {LEAST_SIDE} to {LARGEST_SIDE} pixels each way, as in 800x600")
    paths = [level for path in paths for level in levels_in(path)]
    if is_film(output) and len(paths) > 1:
        raise Fault("a .gif shows one level; name just one, or write a .png", output)
    if len(paths) == 1:
        write_picture(_pictures_of(paths[0], theme, mods), output, size, source=paths[0])
        return
    size = size or SMALL_SIZE
    if size[0] * size[1] * len(paths) > MOST_PIXELS:
        raise Fault(f"would be over the limit of {MOST_PIXELS:,} pixels; give a smaller --size", output)
    levels = [_pictures_of(path, theme, mods) for path in paths]
    with graphics() if any(each.needs_opengl for each in levels) else nullcontext():
        shots = [(path.name, each.picture(size)) for path, each in zip(paths, levels, strict=True)]
    write_atomically(output, as_png(contact_sheet(shots)))


def _pictures_of(path: Path, theme: str | None, mods: Sequence[Path]) -> LevelPictures:
    game = game_of(path)
    if not game.pictures:
        raise Fault(f"is a level of {game.title}, which draws no pictures", path)
    pictures: LevelPictures = pkgutil.resolve_name(game.pictures)(*game.read(path, mods), theme)
    return pictures


def contact_sheet(pictures: Sequence[tuple[str, Image.Image]]) -> Image.Image:
    """Pictures of one size in a grid, each with its caption."""
    width, height = pictures[0][1].size
    across = math.ceil(math.sqrt(len(pictures) * 0.66))
    sheet = Image.new("RGB", (width * across, height * math.ceil(len(pictures) / across)))
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(max(height // 18, 10))
    for index, (caption, picture) in enumerate(pictures):
        left, top = index % across * width, index // across * height
        sheet.paste(picture, (left, top))
        pen.text((left + 8, top + 6), caption, font=font, stroke_width=2, stroke_fill="black")
    return sheet
