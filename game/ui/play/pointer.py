"""The mouse pointer, which fades while the board resolves.

X11 gives pyglet no translucent cursors, so the system's is hidden and a faint one is drawn in its place.
"""

from functools import cache
from typing import Any

from PIL import Image, ImageDraw

SIDE = 26
_ARROW = [(1, 1), (1, 21), (6.5, 16.2), (10, 24), (13.6, 22.4), (10.2, 14.8), (17, 14.4)]


@cache
def faded_arrow() -> Image.Image:
    picture = Image.new("RGBA", (SIDE * 8, SIDE * 8))
    points = [(x * 8, y * 8) for x, y in _ARROW]
    pen = ImageDraw.Draw(picture)
    pen.polygon(points, (255, 255, 255, 110))
    pen.line([*points, *points[:2]], (16, 18, 40, 110), 12, "curve")
    return picture.reduce(4)


class Pointer:
    """The mouse pointer. `at` is its window point while it is over the board."""

    def __init__(self, window: Any) -> None:
        self._window = window
        self.at: tuple[float, float] | None = None
        self.faded = False

    def fade(self, wanted: bool) -> None:
        if (faded := wanted and self.at is not None) != self.faded:
            self.faded = faded
            if not self._window.headless:
                self._window.set_mouse_visible(not faded)
