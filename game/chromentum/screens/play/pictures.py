"""Pictures of levels, drawn off screen in the OpenGL context that is current."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import inf

import arcade
from arcade.gl import Context, Framebuffer
from PIL import Image

from components.chromentum.level import Cell, Level
from components.core.camera import Camera
from components.core.catalogue import Catalogue
from components.core.theme import Theme
from game.chromentum.stage import stage_of
from game.kit.themes import find_theme
from systems.chromentum.rendering.board_view import BoardView
from systems.chromentum.rendering.marks import Mark
from systems.chromentum.rendering.stage import Stage
from systems.rendering.gpu import latest_per_context

Size = tuple[int, int]
MARGIN = 0.05
# Cards and the editor's palette ask for one small size many times over. An export is large, and comes once.
RENDERERS_KEPT, MOST_PIXELS_KEPT = 3, 500_000
CLOSE_UP = Camera(yaw=12, pitch=52, zoom=2.9)


class OffscreenRenderer:
    """A board view and something to draw it on. The board's room is at most `widest` times its height."""

    def __init__(self, ctx: Context, size: Size, widest: float = inf) -> None:
        self._ctx, self.size = ctx, size
        self.view = BoardView(ctx, find_theme(None))
        margin = MARGIN * min(size)
        width = min(size[0], widest * size[1]) - 2 * margin
        self.view.layout(size, ((size[0] - width) / 2, margin, width, size[1] - 2 * margin))
        self._target: Framebuffer = ctx.framebuffer(color_attachments=ctx.texture(size))

    def set_up(self, level: Level, catalogue: Catalogue) -> None:
        self.view.theme = find_theme(level.theme, catalogue)
        self.view.camera = level.camera or Camera()
        self.view.stage = stage_of(level, catalogue)
        self.view.show_level(level, catalogue)

    @contextmanager
    def drawing(self) -> Iterator[None]:
        with self._target.activate():
            self._target.clear(color=(0, 0, 0, 0))
            yield
        self._ctx.gc()

    def picture(self, mode: str = "RGB") -> Image.Image:
        pixels = self._target.read(components=4)
        return Image.frombytes("RGBA", self.size, pixels, "raw", "RGBa", 0, -1).convert(mode)


_kept_renderer = latest_per_context(RENDERERS_KEPT, OffscreenRenderer)


def _renderer(size: Size, widest: float = inf) -> OffscreenRenderer:
    make = _kept_renderer if size[0] * size[1] <= MOST_PIXELS_KEPT else OffscreenRenderer
    return make(arcade.get_window().ctx, size, widest)


def level_picture(
    level: Level,
    catalogue: Catalogue,
    size: Size = (1280, 720),
    widest: float = inf,
    marks: Sequence[Mark] = (),
) -> Image.Image:
    """The level as it starts, from its own camera."""
    renderer = _renderer(size, widest)
    renderer.set_up(level, catalogue)
    with renderer.drawing():
        renderer.view.draw(marks=marks, smooth=True)
    return renderer.picture()


def cell_picture(cell: Cell, catalogue: Catalogue, theme: Theme, side: int) -> Image.Image:
    """One tile and what stands on it, on a transparent square."""
    renderer = _renderer((side, side))
    renderer.view.theme, renderer.view.camera = theme, CLOSE_UP
    renderer.view.stage = Stage()
    renderer.view.show_level(Level(((cell,),)), catalogue)
    with renderer.drawing():
        renderer.view.draw(smooth=True, sky=False)
    return renderer.picture("RGBA")
