"""Writes pictures of levels to files, opening an unseen window if there is none."""

import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from PIL import Image

from components.faults import Fault
from game.app.launch import import_arcade, plain_graphics_errors
from game.files.atomic import write_atomically
from game.files.level import LoadedLevel, read_level
from game.files.themes import require_theme

Size = tuple[int, int]
PICTURE_SIZE = 1280, 720
SMALL_SIZE = 640, 400
MOST_PIXELS = 100_000_000


@contextmanager
def graphics() -> Iterator[None]:
    """An OpenGL context: the game's if it is running, and otherwise one that needs no screen on Linux."""
    if sys.platform == "linux" and "arcade" not in sys.modules:
        os.environ["ARCADE_HEADLESS"] = "1"
    with plain_graphics_errors():
        import_arcade()
        import arcade

        try:
            arcade.get_window()
            window = None
        except RuntimeError:
            window = arcade.Window(64, 64, visible=False, antialiasing=False)
    try:
        yield
    finally:
        if window:
            window.close()


def render_levels(
    paths: Sequence[Path],
    output: Path,
    size: Size | None = None,
    theme: str | None = None,
    mods: Sequence[Path] = (),
) -> None:
    """A .png shows the start of each level, and a .gif plays one level's stored solution."""
    kind = output.suffix.lower()
    if kind not in (".png", ".gif"):
        raise Fault("must end in .png, for a picture, or in .gif, for the solution", output)
    if kind == ".gif" and len(paths) > 1:
        raise Fault("a .gif shows one level; name just one, or write a .png", output)
    size = size or (PICTURE_SIZE if kind == ".png" and len(paths) == 1 else SMALL_SIZE)
    if size[0] * size[1] * len(paths) > MOST_PIXELS:
        raise Fault(f"would be over the limit of {MOST_PIXELS:,} pixels; give a smaller --size", output)
    loaded = [_read(path, theme, mods) for path in paths]
    content = io.BytesIO()
    with graphics():
        from game.screens.play import pictures

        shots = [
            (path.name, pictures.level_picture(*level, size))
            for path, level in zip(paths, loaded, strict=True)
        ]
        picture: Image.Image = pictures.contact_sheet(shots) if len(shots) > 1 else shots[0][1]
        picture.save(content, "PNG")
    write_atomically(output, content.getvalue())


def _read(path: Path, theme: str | None, mods: Sequence[Path]) -> LoadedLevel:
    level, catalogue = read_level(path, mods)
    if theme:
        level = replace(level, theme=require_theme(theme, catalogue).name)
    return LoadedLevel(level, catalogue)
