"""Pictures and films of any game's levels, written to files. Importing this does not yet need OpenGL."""

import io
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from PIL import Image

from components.core.faults import Fault
from game.storage.atomic import write_atomically
from game.ui.launch import plain_graphics_errors
from game.ui.libraries import import_offscreen

Size = tuple[int, int]
PICTURE_SIZE = 1280, 720
SMALL_SIZE = 640, 400
LEAST_SIDE, LARGEST_SIDE = 16, 4096
MOST_PIXELS = 100_000_000
MOST_FILM_PIXELS = 1920 * 1080


class LevelPictures(ABC):
    """The pictures of one level. A game makes its own from (level, catalogue, theme)."""

    needs_opengl = False

    @abstractmethod
    def picture(self, size: Size) -> Image.Image:
        """The level as it starts."""

    @abstractmethod
    def require_film(self, source: Path | None) -> None:
        """Raise a Fault, naming `source`, unless there is a solution to show."""

    @abstractmethod
    def film(self, size: Size, progress: Callable[[float], object]) -> bytes:
        """A .gif of the stored solution. `progress` may be told the share that is done."""


@contextmanager
def graphics() -> Iterator[None]:
    """An OpenGL context: the game's if it is running, and otherwise one that needs no screen on Linux."""
    with plain_graphics_errors():
        import_offscreen()
        import arcade

        window = None
        try:
            arcade.get_window()
        except RuntimeError:
            window = arcade.Window(64, 64, visible=False, antialiasing=False)
    try:
        yield
    finally:
        if window:
            window.close()


def write_picture(
    pictures: LevelPictures,
    output: Path,
    size: Size | None = None,
    progress: Callable[[float], object] | None = None,
    source: Path | None = None,
) -> None:
    """A .png shows the start of the level, and a .gif plays its stored solution."""
    film, size = is_film(output), size_for(output, size)
    if film:
        pictures.require_film(source)
    with graphics() if pictures.needs_opengl else nullcontext():
        content = (
            pictures.film(size, progress or (lambda _: None)) if film else as_png(pictures.picture(size))
        )
    write_atomically(output, content)


def size_for(output: Path, size: Size | None) -> Size:
    film = is_film(output)
    if film and size and size[0] * size[1] > MOST_FILM_PIXELS:
        raise Fault(f"a .gif has a limit of {MOST_FILM_PIXELS:,} pixels; give a smaller --size", output)
    return size or (SMALL_SIZE if film else PICTURE_SIZE)


def is_film(output: Path) -> bool:
    if output.suffix.lower() not in (".png", ".gif"):
        raise Fault("must end in .png, for a picture, or in .gif, for the solution", output)
    return output.suffix.lower() == ".gif"


def as_png(picture: Image.Image) -> bytes:
    content = io.BytesIO()
    picture.save(content, "PNG")
    return content.getvalue()
