"""Draws the ground and the scenery round a board, as part of its kept picture."""

from itertools import compress

import numpy as np
from arcade.gl import Context, Texture2D

from components.core.theme import Theme
from systems.chromentum.rendering.landscape import MAP_SIZE, Landscape, joined
from systems.chromentum.rendering.mesh import Mesh
from systems.chromentum.rendering.scene import GROUND_LEVEL
from systems.rendering.art.brushes import SIZE
from systems.rendering.art.grounds import paint_ground
from systems.rendering.atlas import atlas_for
from systems.rendering.gpu import UNITS, Quad, columns, drawing, per_context, program, uniforms, unit
from systems.rendering.projection import Projection

SHADOW_SIZE = 1024


@per_context
def _pattern(ctx: Context, material: str) -> Texture2D:
    texture = ctx.texture((SIZE, SIZE), data=paint_ground(material))
    texture.build_mipmaps()
    texture.filter = ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR
    return texture


class Surroundings:
    """The painter of one landscape. Scenery that would hide a tile from the camera is left out."""

    def __init__(self, ctx: Context, theme: Theme, width: int, height: int) -> None:
        self._ctx, self._theme, self._board_size = ctx, theme, (width, height)
        self._land = Landscape(theme, width, height)
        self._things = self._land.things(atlas_for(ctx).marking("trim"))
        self._square = (*self._land.corner.tolist(), self._land.span, GROUND_LEVEL)
        chart = self._land.chart().astype(np.float32).tobytes()
        self._chart = ctx.texture((MAP_SIZE, MAP_SIZE), dtype="f4", data=chart)
        self._shadows = ctx.texture((SHADOW_SIZE, SHADOW_SIZE), components=1)
        self._mesh, self._quad = Mesh(ctx), Quad(ctx)
        self._shown: list[bool] | None = None

    def look_from(self, projection: Projection) -> None:
        shown, ctx = self._land.clear_of_view(self._things, projection.eye), self._ctx
        if shown != self._shown:
            self._shown = shown
            self._mesh.load(joined(list(compress(self._things, shown))))
            target = ctx.framebuffer(color_attachments=self._shadows)
            with target.activate(), drawing(ctx):
                target.clear(color=(0, 0, 0, 0))
                self._mesh.draw(uniforms(program(ctx, "board", "CAST"), land=self._square))

    def draw(self, projection: Projection, jitter: tuple[float, ...]) -> None:
        """Into a target with depths. The atlas and the board's light map are bound."""
        ctx, theme, ground = self._ctx, self._theme, self._theme.ground
        shared = {
            "matrix": columns(projection.matrix),
            "eye": tuple(projection.eye),
            "jitter": jitter,
            "board_size": self._board_size,
            "sun_colour": unit(theme.sun),
            "shade_colour": unit(theme.shade),
        }
        with drawing(ctx, ctx.DEPTH_TEST, ctx.CULL_FACE):
            self._mesh.draw(uniforms(program(ctx, "board", "SCENERY"), **shared))
        if ground.material == "none":
            return
        _pattern(ctx, ground.material).use(UNITS["source"])
        self._chart.use(UNITS["heights"])
        self._shadows.use(UNITS["cast_shadows"])
        shader = uniforms(
            program(ctx, "ground"),
            land=self._square,
            colour=unit(ground.colour),
            trim=unit(ground.trim),
            water=(*unit(ground.water), ground.mirror),
            shore=(*unit(ground.shore), ground.glow),
            **shared,
        )
        with drawing(ctx, ctx.DEPTH_TEST):
            self._quad.draw(shader)
