"""The light map: for each point of the board, how high the shadow lies and how high its surroundings stand.

It does not depend on the camera, so it is made once and mended where tiles change.
"""

import numpy as np
from arcade.gl import Context, Framebuffer

from systems.chromentum.rendering.board_mesh import BoardMesh, overlapping
from systems.chromentum.rendering.scene import GROUND_LEVEL
from systems.rendering.gpu import UNITS, Quad, drawing, program, uniforms
from systems.rendering.shapes import Floats

# How far east and south a shadow falls for each unit of height, and how far the soft shade spreads.
SHADOW_FALL = np.array([0.75, 0.38])
SPREAD = 0.35
# The height where there is no tile, squeezed as common.glsl does it.
BARE_GROUND = (int((GROUND_LEVEL + 1) / 4.2 * 255), 0, 0, 0)


class LightMap:
    """The texture that says what is in shadow on one board."""

    def __init__(self, ctx: Context, width: int, height: int) -> None:
        self._ctx = ctx
        self.board_size = width, height
        self._density = min(max(520 // (max(width, height) + 2), 20), 64)
        size = (width + 2) * self._density, (height + 2) * self._density
        self._heights, self._shadows, self.texture = (
            ctx.texture(size, wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE) for _ in range(3)
        )
        self._from_above = ctx.framebuffer(
            color_attachments=self._heights, depth_attachment=ctx.depth_texture(size)
        )
        self._passes = [
            (
                ctx.framebuffer(color_attachments=self._shadows),
                program(ctx, "light", "SHADOWS"),
                self._heights,
            ),
            (ctx.framebuffer(color_attachments=self.texture), program(ctx, "light"), self._shadows),
        ]
        self._quad = Quad(ctx)

    def mend(self, mesh: BoardMesh, low: Floats, high: Floats) -> None:
        """Work out the light afresh between two corners on the board."""
        ctx = self._ctx
        with self._from_above.activate(), drawing(ctx, ctx.DEPTH_TEST):
            self._from_above.clear(color=BARE_GROUND, viewport=self._limit(self._from_above, low, high))
            shader = uniforms(program(ctx, "board", "HEIGHTS"), board_size=self.board_size)
            mesh.draw(shader, overlapping(mesh.boxes[..., :2], low - 0.1, high + 0.1))
        self._heights.use(UNITS["heights"])
        for target, shader, source in self._passes:
            with target.activate(), drawing(ctx):
                self._limit(target, low, high)
                source.use(UNITS["source"])
                self._quad.draw(uniforms(shader, board_size=self.board_size))

    def _limit(self, target: Framebuffer, low: Floats, high: Floats) -> tuple[int, int, int, int]:
        left, bottom = np.clip(np.floor((low + 1.5) * self._density), 0, target.size).astype(int).tolist()
        right, top = np.clip(np.ceil((high + 1.5) * self._density), 0, target.size).astype(int).tolist()
        target.scissor = box = left, bottom, right - left, top - bottom
        return box
