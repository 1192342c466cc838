"""A picture with fewer pixels than the viewport, which is stretched to fill it."""

from collections.abc import Iterator
from contextlib import contextmanager

from arcade.gl import Context

from systems.rendering.gpu import UNITS, Quad, drawing, program


class CoarsePicture:
    """A target to draw in when the window's own pixels are too many."""

    def __init__(self, ctx: Context, size: tuple[int, int]) -> None:
        self._ctx, self.size = ctx, size
        self._colour = ctx.texture(size, wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        self._target = ctx.framebuffer(color_attachments=self._colour)
        self._quad = Quad(ctx)

    @contextmanager
    def stretched(self) -> Iterator[None]:
        """What is drawn meanwhile covers the active viewport afterwards."""
        with self._target.activate():
            yield
        self._colour.use(UNITS["source"])
        with drawing(self._ctx):
            self._quad.draw(program(self._ctx, "stretch"))
