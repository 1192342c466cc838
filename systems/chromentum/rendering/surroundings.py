"""Draws the ground and the scenery round a board, as part of its kept picture."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress

import numpy as np
from arcade.gl import Context, Framebuffer, Program, Texture2D
from PIL import Image
from pyglet import gl

from components.core.theme import Theme
from systems.chromentum.rendering.board_mesh import overlapping
from systems.chromentum.rendering.coarse_mesh import CoarseMesh
from systems.chromentum.rendering.kept_landscape import kept_chart, kept_things
from systems.chromentum.rendering.landscape import MAP_SIZE, Landscape
from systems.chromentum.rendering.mesh import NOTHING, Mesh
from systems.chromentum.rendering.prop_painter import PropPainter
from systems.chromentum.rendering.scene import GROUND_LEVEL
from systems.rendering.art.brushes import SIZE
from systems.rendering.art.grounds import paint_ground
from systems.rendering.atlas import atlas_for
from systems.rendering.gpu import UNITS, Quad, columns, drawing, per_context, program, uniforms, unit
from systems.rendering.paintings import paintings_for
from systems.rendering.projection import Projection, box_corners
from systems.rendering.shapes import Floats

SHADOW_SIZE = 1024
# The side of the picture of the ground that a coarse layer shows.
PAINTED_SIZE = 768
# Scenery is drawn in patches this many tiles across, so that mending one tile redraws little.
PATCH = 5


@per_context
def _pattern(ctx: Context, material: str) -> Texture2D:
    pixels = paintings_for(ctx).fetch(("ground", material), lambda: paint_ground(material).tobytes())
    picture = Image.frombytes("RGBA", (SIZE, SIZE), pixels)
    texture = ctx.texture(picture.size, data=pixels)
    texture.use(UNITS["source"])
    # Software OpenGL takes a tenth of a second to compile its own way of making these.
    for level in range(1, SIZE.bit_length()):
        picture = Image.merge("RGBA", [band.reduce(2) for band in picture.split()])
        layout = gl.GL_RGBA, gl.GL_UNSIGNED_BYTE
        gl.glTexImage2D(gl.GL_TEXTURE_2D, level, gl.GL_RGBA8, *picture.size, 0, *layout, picture.tobytes())
    texture.filter = ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR
    return texture


@dataclass(slots=True)
class _Patch:
    """Things that stand near one another, by their indices, and the mesh of those that are shown."""

    members: list[int]
    mesh: Mesh
    loaded: list[int] = field(default_factory=list)


class Surroundings:
    """The painter of one landscape. Scenery that would hide a tile from the camera is left out."""

    def __init__(
        self, ctx: Context, theme: Theme, width: int, height: int, props: PropPainter | None = None
    ) -> None:
        self._ctx, self._theme, self._board_size, self._props = ctx, theme, (width, height), props
        self._land = Landscape(theme, width, height, props.plan.props if props else ())
        self._things = kept_things(self._land, atlas_for(ctx).marking("trim"), paintings_for(ctx))
        self._plots = np.array([(each.x, each.y, each.radius, each.top) for each in self._things]).reshape(
            -1, 4
        )
        self._square = (*self._land.corner.tolist(), self._land.span, GROUND_LEVEL)
        chart = kept_chart(self._land, paintings_for(ctx))
        self._chart = ctx.texture((MAP_SIZE, MAP_SIZE), dtype="f4", data=chart)
        self._shadows = ctx.texture((SHADOW_SIZE, SHADOW_SIZE), components=1)
        self._caster = ctx.framebuffer(color_attachments=self._shadows)
        self._quad = Quad(ctx)
        groups = defaultdict(list)
        for index, thing in enumerate(self._things):
            groups[thing.x // PATCH, thing.y // PATCH].append(index)
        self._patches = [_Patch(members, Mesh(ctx)) for members in groups.values()]
        self._corners = np.zeros((len(groups), 8, 3))
        self._shown = [True] * len(self._things)
        self._casting: list[bool] | None = None
        self._shadows_fit = self._painting_fits = self._painted = False

    @cached_property
    def _coarse(self) -> CoarseMesh:
        mesh = CoarseMesh(self._ctx)
        mesh.load([thing.faces for thing in self._things])
        return mesh

    @cached_property
    def _painting(self) -> Framebuffer:
        """The ground from above, for a coarse layer."""
        return self._ctx.framebuffer(color_attachments=self._ctx.texture((PAINTED_SIZE, PAINTED_SIZE)))

    def look_from(self, projection: Projection) -> None:
        self._shown = self._land.clear_of_view(self._plots, projection.eye)
        casting = self._shown + (self._props.shown if self._props else [])
        if casting != self._casting:
            self._casting, self._shadows_fit, self._painting_fits = casting, False, False

    def relight(self) -> None:
        """The board's light map has changed."""
        self._painting_fits = False

    def prepare(self, projection: Projection, coarse: bool) -> None:
        """Before drawing, with the board's light map bound.

        A coarse layer shows the ground as it lay when the camera set off, which takes a quarter of the work.
        """
        if coarse and self._painted:
            return
        ctx, grounded = self._ctx, self._theme.ground.material != "none"
        if not self._shadows_fit:
            self._shadows_fit = True
            self._load_patches()
            if grounded:
                self._cast_shadows()
        self._painted = self._painting_fits = coarse or self._painting_fits
        if coarse and grounded:
            with self._painting.activate(), drawing(ctx):
                self._quad.draw(uniforms(self._ground("FROM_ABOVE"), **self._shared(projection, (0, 0))))

    def draw(self, projection: Projection, region: Floats, jitter: tuple[float, ...]) -> None:
        """Within a region of the window, into a target with depths."""
        ctx, shared = self._ctx, self._shared(projection, jitter)
        with drawing(ctx, ctx.DEPTH_TEST, ctx.CULL_FACE):
            shader = uniforms(program(ctx, "board", "SCENERY"), **shared)
            for patch in compress(self._patches, overlapping(projection.project(self._corners), *region)):
                patch.mesh.draw(shader)
        if self._theme.ground.material != "none":
            with drawing(ctx, ctx.DEPTH_TEST):
                self._quad.draw(uniforms(self._ground(), **shared))

    def draw_coarsely(self, projection: Projection, size: tuple[int, int]) -> None:
        """All of it, into a target of this size with depths."""
        ctx, shared = self._ctx, self._shared(projection, (0, 0))
        with drawing(ctx, ctx.DEPTH_TEST):
            if self._theme.ground.material != "none":
                self._painting.color_attachments[0].use(UNITS["source"])
                self._quad.draw(uniforms(program(ctx, "ground", "PAINTED"), land=self._square, **shared))
                gl.glFlush()
            # Scenery takes no shadows, so it loses nothing by being lit at its corners.
            shader = uniforms(program(ctx, "board", "SCENERY", "BY_CORNER"), **shared)
            self._coarse.draw(shader, np.concatenate(self._coarse.seen(projection, size, self._shown)))

    def _load_patches(self) -> None:
        for patch, corners in zip(self._patches, self._corners, strict=True):
            wanted = [index for index in patch.members if self._shown[index]]
            if wanted != patch.loaded:
                faces = np.concatenate([NOTHING, *(self._things[index].faces for index in wanted)])
                patch.loaded = wanted
                patch.mesh.load(faces)
                if wanted:
                    corners[:] = box_corners(faces[:, :3].min(axis=0), faces[:, :3].max(axis=0))

    def _cast_shadows(self) -> None:
        shader = uniforms(program(self._ctx, "board", "CAST"), land=self._square)
        with self._caster.activate(), drawing(self._ctx):
            self._caster.clear(color=(0, 0, 0, 0))
            for mesh in (*(self._props.meshes if self._props else ()), *(p.mesh for p in self._patches)):
                mesh.draw(shader)

    def _shared(self, projection: Projection, jitter: tuple[float, ...]) -> dict[str, object]:
        return {
            "matrix": columns(projection.matrix),
            "eye": tuple(projection.eye),
            "jitter": jitter,
            "board_size": self._board_size,
            "sun_colour": unit(self._theme.sun),
            "shade_colour": unit(self._theme.shade),
        }

    def _ground(self, *defines: str) -> Program:
        """The ground's shader, with its textures bound."""
        ground = self._theme.ground
        _pattern(self._ctx, ground.material).use(UNITS["source"])
        self._chart.use(UNITS["heights"])
        self._shadows.use(UNITS["cast_shadows"])
        return uniforms(
            program(self._ctx, "ground", *defines),
            land=self._square,
            colour=unit(ground.colour),
            trim=unit(ground.trim),
            water=(*unit(ground.water), ground.mirror),
            shore=(*unit(ground.shore), ground.glow),
        )
