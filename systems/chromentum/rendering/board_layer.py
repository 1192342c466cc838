"""The picture of everything that stands still, kept between frames.

Drawing the board is most of a frame's cost on software OpenGL, so it is drawn only where it has changed.
Once it stops changing it is drawn a few times more, each shifted by part of a pixel, and the average has
smooth edges at no lasting cost.
"""

from functools import cached_property

import numpy as np
from arcade.gl import Context, Framebuffer, Texture2D
from pyglet import gl

from components.core.theme import Theme
from systems.chromentum.rendering.board_mesh import BoardMesh, overlapping
from systems.chromentum.rendering.lighting import LightMap
from systems.chromentum.rendering.prop_painter import PropPainter
from systems.chromentum.rendering.surroundings import Surroundings
from systems.rendering.atlas import atlas_for
from systems.rendering.gpu import UNITS, Quad, blue_first_texture, columns, drawing, program, uniforms, unit
from systems.rendering.projection import Projection
from systems.rendering.shapes import Floats

JITTERS = ((0, 0), (0.36, 0.14), (-0.36, -0.14), (-0.14, 0.36), (0.14, -0.36), (0.3, 0.42), (-0.3, -0.42))


def depth_target(
    ctx: Context, size: tuple[int, int], blue_first: bool = False
) -> tuple[Framebuffer, Texture2D, Texture2D]:
    clamp = ctx.CLAMP_TO_EDGE
    colour = blue_first_texture(ctx, size) if blue_first else ctx.texture(size, wrap_x=clamp, wrap_y=clamp)
    depth = ctx.depth_texture(size)
    depth.compare_func = None
    depth.filter = ctx.NEAREST, ctx.NEAREST
    return ctx.framebuffer(color_attachments=colour, depth_attachment=depth), colour, depth


def _union(first: Floats | None, second: Floats) -> Floats:
    if first is None:
        return second
    return np.array([np.minimum(first[0], second[0]), np.maximum(first[1], second[1])])


class BoardLayer:
    """The kept picture of a board. Regions are pairs of corners, in pixels.

    One that is `coarse` has fewer pixels than the window, and its edges are never smoothed.
    """

    def __init__(self, ctx: Context, size: tuple[int, int], coarse: bool = False) -> None:
        self._ctx, self.size, self._coarse = ctx, size, coarse
        self._kept, self.colour, self.depth = depth_target(ctx, size, blue_first=coarse)
        if coarse:
            # Or else a mark would sink into its tile in stripes.
            self.depth.filter = ctx.LINEAR, ctx.LINEAR
        self._quad = Quad(ctx)
        self._stale: Floats | None = None
        self._rough: Floats | None = None
        self._extent: Floats = np.zeros((2, 2))
        self._samples = 0
        self.surroundings: Surroundings | None = None
        self.props: PropPainter | None = None
        self.spoil()

    @cached_property
    def _scratch(self) -> tuple[Framebuffer, Texture2D]:
        return depth_target(self._ctx, self.size)[:2]

    @property
    def finished(self) -> bool:
        return self._stale is None and self._rough is None

    def spoil(self, projection: Projection | None = None, points: Floats | None = None) -> None:
        """Redraw round these board points, or everything."""
        whole = np.array([(0, 0), self.size], float)
        self._stale = _union(
            self._stale, whole if projection is None or points is None else self._around(projection, points)
        )

    def advance(self, mesh: BoardMesh, projection: Projection, light: LightMap, theme: Theme) -> None:
        """Do one frame's share of the drawing."""
        if self.finished:
            return
        ctx = self._ctx
        atlas_for(ctx).texture.use(UNITS["atlas"])
        light.texture.use(UNITS["light_map"])
        if self.surroundings:
            self.surroundings.prepare(projection, self._coarse)
        for defines in [(), ("BY_CORNER",)] if self._coarse else [()]:
            uniforms(
                program(ctx, "board", *defines),
                matrix=columns(projection.matrix),
                eye=tuple(projection.eye),
                board_size=light.board_size,
                sun_colour=unit(theme.sun),
                shade_colour=unit(theme.shade),
            )
        if self._stale is not None:
            if self.surroundings or self.props:
                self._extent = np.array([(0, 0), self.size], float)
            else:
                self._extent = self._around(projection, mesh.boxes)
            self._draw(self._kept, mesh, projection, self._stale, JITTERS[0])
            self._rough = None if self._coarse else np.clip(_union(self._rough, self._stale), *self._extent)
            self._stale, self._samples = None, 1
        elif self._rough is not None:
            scratch, sample = self._scratch
            self._draw(scratch, mesh, projection, self._rough, JITTERS[self._samples])
            self._samples += 1
            with self._kept.activate(), drawing(ctx, ctx.BLEND):
                gl.glBlendColor(0, 0, 0, 1 / self._samples)
                ctx.blend_func = gl.GL_CONSTANT_ALPHA, gl.GL_ONE_MINUS_CONSTANT_ALPHA
                self._kept.scissor = None
                self._copy(sample, self._rough, (0, 0))
            if self._samples == len(JITTERS):
                self._rough = None

    def show(self, origin: tuple[int, int]) -> None:
        with drawing(self._ctx, self._ctx.BLEND):
            self._copy(self.colour, self._extent, origin)

    def _around(self, projection: Projection, points: Floats) -> Floats:
        pixels = projection.project(points).reshape(-1, 2) * np.divide(self.size, projection.size)
        return np.asarray(np.clip([pixels.min(axis=0) - 2, pixels.max(axis=0) + 2], 0, self.size).round())

    def _copy(self, source: Texture2D, region: Floats, origin: tuple[int, int]) -> None:
        source.use(UNITS["source"])
        box = tuple((region / self.size * 2 - 1).flat)
        self._quad.draw(uniforms(program(self._ctx, "copy"), box=box, viewport=(*origin, *self.size)))

    def _draw(
        self,
        target: Framebuffer,
        mesh: BoardMesh,
        projection: Projection,
        region: Floats,
        jitter: tuple[float, float],
    ) -> None:
        ctx = self._ctx
        (left, bottom), (right, top) = region.astype(int).tolist()
        box = left, bottom, right - left, top - bottom
        in_window = region * np.divide(projection.size, self.size)
        shift = tuple(np.divide(jitter, self.size) * 2)
        uniforms(program(ctx, "board"), jitter=shift)
        with target.activate(), drawing(ctx, ctx.DEPTH_TEST, ctx.CULL_FACE):
            target.scissor = None
            target.clear(color=(0, 0, 0, 0), viewport=None if box == (0, 0, *self.size) else box)
            target.scissor = box
            self._draw_tiles(mesh, projection, region, clear=False)
            if self.props:
                self.props.draw(projection, in_window, shift)
            if self.surroundings and self._coarse:
                self.surroundings.draw_coarsely(projection, self.size)
            elif self.surroundings:
                self.surroundings.draw(projection, in_window, shift)
            if self.props:
                self.props.draw(projection, in_window, shift, clear=True)
            ctx.enable(ctx.BLEND)
            target.depth_mask = False
            self._draw_tiles(mesh, projection, region, clear=True)
            target.depth_mask = True

    def _draw_tiles(self, mesh: BoardMesh, projection: Projection, region: Floats, clear: bool) -> None:
        shader = program(self._ctx, "board")
        if self._coarse:
            faces = mesh.coarse()[clear]
            small, rest = faces.seen(projection, self.size)
            # The small ones go last, since a Cover's glass lies over what is painted on its tile.
            faces.draw(shader, rest)
            faces.draw(program(self._ctx, "board", "BY_CORNER"), small)
        else:
            corners = projection.project(mesh.boxes) * np.divide(self.size, projection.size)
            mesh.draw(shader, overlapping(corners, *region), clear)
