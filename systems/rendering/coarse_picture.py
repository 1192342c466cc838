"""A picture of the sky and the board with fewer pixels than the viewport, which is stretched to fill it.

Software OpenGL (llvmpipe) lays one picture on another several times faster if both are stored blue first,
the target has no depths, and the shader does nothing else. Each step here keeps to that.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from arcade.gl import Context, Framebuffer, Texture2D
from pyglet import gl

from components.core.theme import Theme
from systems.rendering.backdrop import TURN_RATE, Backdrop
from systems.rendering.gpu import (
    UNITS,
    Quad,
    blue_first_texture,
    drawing,
    is_software,
    pixel_viewport,
    program,
)

# The sky is drawn again when its corners have turned by so many of the picture's pixels.
SKY_STEP = 0.5


class CoarsePicture:
    """What is shown when the window's own pixels are too many."""

    def __init__(self, ctx: Context, size: tuple[int, int], backdrop: Backdrop) -> None:
        self._ctx, self._backdrop = ctx, backdrop
        self._sky, self._whole = self._target(size), self._target(size)
        self._sky_lasts = SKY_STEP / (math.hypot(*size) / 2 * TURN_RATE)
        self._sky_drawn: object = None
        self._stretched: Framebuffer | None = None
        self._quad = Quad(ctx)

    @contextmanager
    def showing(
        self, board: Texture2D, theme: Theme, seconds: float, pattern: bool, starfield: bool
    ) -> Iterator[None]:
        """The sky, the board and what is drawn meanwhile fill the active viewport afterwards.

        `board` is of this picture's size, and is bound as the board's.
        """
        ctx, sky = self._ctx, (theme.sky, pattern, seconds // self._sky_lasts)
        if sky != self._sky_drawn:
            self._sky_drawn = sky
            with self._sky.activate():
                self._backdrop.draw(theme, seconds, pattern, starfield=False)
        with self._whole.activate():
            self._lay(self._sky.color_attachments[0])
            self._lay(board, ctx.BLEND)
            if starfield:
                self._backdrop.draw_motes(theme, seconds, under_board=True)
            yield
        if is_software(ctx):
            self._stretch_and_copy()
        else:
            self._lay(self._whole.color_attachments[0])

    def _target(self, size: tuple[int, int]) -> Framebuffer:
        return self._ctx.framebuffer(color_attachments=blue_first_texture(self._ctx, size))

    def _lay(self, picture: Texture2D, *flags: int, defines: tuple[str, ...] = ()) -> None:
        picture.use(UNITS["source"])
        with drawing(self._ctx, *flags):
            self._quad.draw(program(self._ctx, "stretch", *defines))

    def _stretch_and_copy(self) -> None:
        """The window has depths, so the stretching is done beside it.

        A window's rows are stored from the top, and only a picture that is stored alike is copied quickly.
        """
        left, bottom, width, height = pixel_viewport()
        if self._stretched is None or self._stretched.size != (width, height):
            self._stretched = self._target((width, height))
        with self._stretched.activate():
            self._lay(self._whole.color_attachments[0], defines=("UPSIDE_DOWN",))
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._stretched.glo)  # type: ignore[attr-defined]
        box = left, bottom + height, left + width, bottom
        gl.glBlitFramebuffer(0, 0, width, height, *box, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        self._ctx.fbo.use(force=True)
