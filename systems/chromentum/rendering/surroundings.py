"""Draws the ground and the scenery round a board, as part of its kept picture."""

from collections import defaultdict
from itertools import compress

import numpy as np
from arcade.gl import Context, Texture2D

from components.core.theme import Theme
from systems.chromentum.rendering.board_mesh import overlapping
from systems.chromentum.rendering.landscape import MAP_SIZE, Landscape
from systems.chromentum.rendering.mesh import Mesh
from systems.chromentum.rendering.prop_painter import PropPainter
from systems.chromentum.rendering.scene import GROUND_LEVEL
from systems.rendering.art.brushes import SIZE
from systems.rendering.art.grounds import paint_ground
from systems.rendering.atlas import atlas_for
from systems.rendering.gpu import UNITS, Quad, columns, drawing, per_context, program, uniforms, unit
from systems.rendering.projection import Projection, box_corners
from systems.rendering.shapes import Floats

SHADOW_SIZE = 1024
# Scenery is drawn in patches this many tiles across, so that mending one tile redraws little.
PATCH = 5


@per_context
def _pattern(ctx: Context, material: str) -> Texture2D:
    texture = ctx.texture((SIZE, SIZE), data=paint_ground(material))
    texture.build_mipmaps()
    texture.filter = ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR
    return texture


class Surroundings:
    """The painter of one landscape. Scenery that would hide a tile from the camera is left out."""

    def __init__(
        self, ctx: Context, theme: Theme, width: int, height: int, props: PropPainter | None = None
    ) -> None:
        self._ctx, self._theme, self._board_size, self._props = ctx, theme, (width, height), props
        self._land = Landscape(theme, width, height, props.plan.props if props else ())
        self._things = self._land.things(atlas_for(ctx).marking("trim"))
        self._square = (*self._land.corner.tolist(), self._land.span, GROUND_LEVEL)
        chart = self._land.chart().astype(np.float32).tobytes()
        self._chart = ctx.texture((MAP_SIZE, MAP_SIZE), dtype="f4", data=chart)
        self._shadows = ctx.texture((SHADOW_SIZE, SHADOW_SIZE), components=1)
        self._caster = ctx.framebuffer(color_attachments=self._shadows)
        self._quad = Quad(ctx)
        self._meshes: defaultdict[tuple[float, float], Mesh] = defaultdict(lambda: Mesh(ctx))
        self._patches: list[tuple[Mesh, Floats]] = []
        self._shown: list[bool] | None = None

    def look_from(self, projection: Projection) -> None:
        shown, ctx = self._land.clear_of_view(self._things, projection.eye), self._ctx
        casting = shown + (self._props.shown if self._props else [])
        if casting == self._shown:
            return
        self._shown, self._patches = casting, []
        groups = defaultdict(list)
        for thing in compress(self._things, shown):
            groups[thing.x // PATCH, thing.y // PATCH].append(thing.faces)
        with self._caster.activate(), drawing(ctx):
            self._caster.clear(color=(0, 0, 0, 0))
            for mesh in self._props.meshes if self._props else ():
                mesh.draw(uniforms(program(ctx, "board", "CAST"), land=self._square))
            for key, group in groups.items():
                mesh, faces = self._meshes[key], np.concatenate(group)
                mesh.load(faces)
                mesh.draw(uniforms(program(ctx, "board", "CAST"), land=self._square))
                self._patches.append((mesh, box_corners(faces[:, :3].min(axis=0), faces[:, :3].max(axis=0))))

    def draw(self, projection: Projection, region: Floats, jitter: tuple[float, ...]) -> None:
        """Within a region of the window, into a target with depths. The board's light map is bound."""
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
            shader = uniforms(program(ctx, "board", "SCENERY"), **shared)
            corners = projection.project(np.reshape([box for _, box in self._patches], (-1, 8, 3)))
            for mesh, _ in compress(self._patches, overlapping(corners, *region)):
                mesh.draw(shader)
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
