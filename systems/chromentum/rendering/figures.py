"""Draws the Chromates that are not plain balls: those with a model, or with a shape such as a block.

Their parts hide one another, so they are drawn into a picture with depths of its own. It is twice as fine as
the window, for smooth edges, and is kept for as long as none of them moves.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from arcade.gl import Context

from components.core.look import Look
from components.core.theme import Colour, Theme
from systems.chromentum.rendering.board_layer import depth_target
from systems.chromentum.rendering.mesh import Mesh
from systems.chromentum.rendering.models import PieceFaces, ornament
from systems.rendering.atlas import atlas_for
from systems.rendering.balls import lens_uniforms
from systems.rendering.gpu import UNITS, Quad, drawing, program, uniforms, unit
from systems.rendering.projection import Projection, box_corners
from systems.rendering.shapes import RADIUS, Ball, is_round

# A window with a longer side than this has pixels fine enough already.
FINEST = 2048
_LOW, _HIGH = np.array([-0.9, -0.9, -0.7]), np.array([0.9, 0.9, 1.0])


class FigurePainter:
    """The painter of one board's figures, in one theme and at one size."""

    def __init__(self, ctx: Context, theme: Theme, size: tuple[int, int]) -> None:
        self._ctx, self.theme, self.size = ctx, theme, size
        scale = 2 if max(size) <= FINEST else 1
        self._target, self._colour, self.depth = depth_target(ctx, (size[0] * scale, size[1] * scale))
        self._quad = Quad(ctx)
        self._meshes = lru_cache(maxsize=128)(self._make_meshes)
        self._kept: object = None
        self._box: tuple[float, ...] = ()

    def spoil(self) -> None:
        """The board behind them has changed."""
        self._kept = None

    def draw(self, projection: Projection, balls: Sequence[Ball], board_size: tuple[int, int]) -> None:
        """The board's light map and depths are bound."""
        ctx, shared = self._ctx, lens_uniforms(projection)
        poses = [
            (ball.look, ball.colour, (*ball.foot, ball.radius / RADIUS), ball.pose, ball.flash, ball.opacity)
            for ball in sorted(balls, key=lambda ball: -ball.opacity)
        ]
        if self._kept != (projection, poses):
            self._kept = projection, poses
            centres = np.array([ball.centre for ball in balls])
            corners = projection.project(box_corners(centres + _LOW, centres + _HIGH)).reshape(-1, 2)
            box = np.array([corners.min(axis=0), corners.max(axis=0)]) / projection.size * 2 - 1
            self._box = tuple(np.clip(box, -1, 1).flat)
            shader = uniforms(
                program(ctx, "board", "FIGURE"),
                **shared | {"viewport": (0, 0, *self._target.size)},
                board_size=board_size,
                sun_colour=unit(self.theme.sun),
                shade_colour=unit(self.theme.shade),
            )
            with self._target.activate(), drawing(ctx, ctx.DEPTH_TEST, ctx.CULL_FACE):
                self._target.clear(color=(0, 0, 0, 0))
                for look, colour, place, pose, flash, opacity in poses:
                    solid, clear = self._meshes(look, colour)
                    atlas_for(ctx).texture.use(UNITS["atlas"])
                    uniforms(shader, foot=place, pose=pose, flash=flash, opacity=opacity)
                    solid.draw(shader)
                    ctx.enable(ctx.BLEND)
                    clear.draw(shader)
                    ctx.disable(ctx.BLEND)
        self._colour.use(UNITS["source"])
        with drawing(ctx, ctx.BLEND):
            self._quad.draw(
                uniforms(program(ctx, "copy", "SCALED"), box=self._box, viewport=shared["viewport"])
            )

    def _make_meshes(self, look: Look, colour: Colour) -> tuple[Mesh, Mesh]:
        model = PieceFaces(self.theme, atlas_for(self._ctx), colour)
        ornament(model, look, with_shape=not is_round(look))
        solid, clear = Mesh(self._ctx), Mesh(self._ctx)
        solid.load(model.solid.array())
        clear.load(model.clear.array())
        return solid, clear
