"""Draws the Chromates that are not plain balls: those with a model, or with a shape such as a block.
It also draws what characters wear.

Their parts hide one another, so they are drawn into a picture with depths of its own. It is twice as fine as
the window, for smooth edges, and is redrawn only round those that have moved.
"""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress, zip_longest
from typing import NamedTuple

import numpy as np
from arcade.gl import Context

from components.core.look import Look
from components.core.stage_models import Character
from components.core.theme import Colour, Theme
from systems.chromentum.rendering.board_layer import depth_target
from systems.chromentum.rendering.board_mesh import overlapping
from systems.chromentum.rendering.mesh import Mesh
from systems.chromentum.rendering.models import PieceFaces, ornament
from systems.chromentum.rendering.prop_faces import facing_player
from systems.rendering.atlas import atlas_for
from systems.rendering.balls import lens_uniforms
from systems.rendering.gpu import UNITS, Quad, drawing, pixel_viewport, program, uniforms, unit
from systems.rendering.projection import Projection, box_corners
from systems.rendering.shapes import RADIUS, Ball, Floats, is_round, wears_model

# A window with a longer side than this has pixels fine enough already.
FINEST = 2048
# More figures than this are copied to the window in one piece.
MOST_APART = 12
# What is worn leans back with the face, which looks up at the camera: from this pitch, and at most so far.
UPRIGHT_PITCH, MOST_RECLINE = math.radians(22), math.radians(55)
# And further, where the mark on the brow has to show.
OFF_THE_BROW = math.radians(38)
_LOW, _HIGH = np.array([-1, -1, -0.35]), np.array([1, 1, 1.4])


class _Pose(NamedTuple):
    """All that decides how one figure is drawn. `foot` ends with its scale."""

    look: Look | Character
    colour: Colour
    foot: tuple[float, ...]
    pose: tuple[float, ...]
    flash: float
    opacity: float
    recline: float = 0


def _pose_of(ball: Ball, projection: Projection) -> _Pose:
    foot = *ball.foot, ball.radius / RADIUS
    if not (ball.character and wears_model(ball)):
        return _Pose(ball.look, ball.colour, foot, ball.pose, ball.flash, ball.opacity)
    (east, south, _), _, (_, _, up) = projection.axes.tolist()
    recline = min(max(math.asin(min(up, 1)) - UPRIGHT_PITCH, 0), MOST_RECLINE)
    recline += OFF_THE_BROW * bool(ball.look.icon)
    pose = math.atan2(south, east), 0, 0, ball.squash
    return _Pose(ball.character, ball.colour, foot, pose, ball.flash, ball.opacity, recline)


class FigurePainter:
    """The painter of one board's figures, in one theme and at one size."""

    def __init__(self, ctx: Context, theme: Theme, size: tuple[int, int]) -> None:
        self._ctx, self.theme, self.size = ctx, theme, size
        scale = 2 if max(size) <= FINEST else 1
        self._target, self._colour, self.depth = depth_target(ctx, (size[0] * scale, size[1] * scale))
        self._quad = Quad(ctx)
        self._meshes = lru_cache(maxsize=128)(self._make_meshes)
        self._drawn_with: Projection | None = None
        self._poses: list[_Pose] = []

    def spoil(self) -> None:
        """The board behind them has changed."""
        self._drawn_with = None

    def draw(self, projection: Projection, balls: Sequence[Ball], board_size: tuple[int, int]) -> None:
        """The board's light map and depths are bound."""
        poses = [_pose_of(ball, projection) for ball in sorted(balls, key=lambda ball: -ball.opacity)]
        corners = self._corners(projection, poses)
        if self._drawn_with is not projection:
            self._redraw(projection, poses, np.array([(0, 0), self._target.size]), board_size)
        elif changed := [
            *(pose for pose, old in zip_longest(poses, self._poses) if pose and pose != old),
            *(old for pose, old in zip_longest(poses, self._poses) if old and pose != old),
        ]:
            region = self._around(self._corners(projection, changed))
            near = compress(poses, overlapping(corners, *region))
            self._redraw(projection, near, region, board_size)
        self._drawn_with, self._poses = projection, poses
        self._colour.use(UNITS["source"])
        shader = uniforms(program(self._ctx, "copy", "SCALED"), viewport=pixel_viewport())
        with drawing(self._ctx, self._ctx.BLEND):
            for region in self._regions(corners):
                self._quad.draw(uniforms(shader, box=tuple((region / self._target.size * 2 - 1).flat)))

    def _regions(self, corners: Floats) -> list[Floats]:
        """Parts of the picture that hold every figure and do not overlap, so that little else is copied."""
        if len(corners) > MOST_APART:
            return [self._around(corners)]
        regions: list[Floats] = []
        for region in map(self._around, corners):
            while met := [
                each for each in regions if (each[0] < region[1]).all() and (region[0] < each[1]).all()
            ]:
                regions = [each for each in regions if not any(each is other for other in met)]
                region = np.array([np.min([region, *met], axis=0)[0], np.max([region, *met], axis=0)[1]])
            regions.append(region)
        return regions

    def _corners(self, projection: Projection, poses: Sequence[_Pose]) -> Floats:
        """Those of the box round each figure, in the picture's pixels."""
        feet = np.array([pose.foot for pose in poses])
        feet, scales = feet[:, :3], np.maximum(feet[:, 3:], 1)
        corners = projection.project(box_corners(feet + _LOW * scales, feet + _HIGH * scales))
        return np.asarray(corners / projection.size * self._target.size)

    def _around(self, corners: Floats) -> Floats:
        points = corners.reshape(-1, 2)
        return np.asarray(np.clip([points.min(axis=0) - 2, points.max(axis=0) + 2], 0, self._target.size))

    def _redraw(
        self, projection: Projection, poses: Iterable[_Pose], region: Floats, board_size: tuple[int, int]
    ) -> None:
        ctx, target = self._ctx, self._target
        (left, bottom), (right, top) = region.astype(int).tolist()
        box = left, bottom, right - left, top - bottom
        shader = uniforms(
            program(ctx, "board", "FIGURE"),
            **lens_uniforms(projection) | {"viewport": (0, 0, *target.size)},
            board_size=board_size,
            sun_colour=unit(self.theme.sun),
            shade_colour=unit(self.theme.shade),
        )
        with target.activate(), drawing(ctx, ctx.DEPTH_TEST, ctx.CULL_FACE):
            target.scissor = None
            target.clear(color=(0, 0, 0, 0), viewport=box)
            target.scissor = box
            for each in poses:
                solid, clear = self._meshes(each.look, each.colour)
                atlas_for(ctx).texture.use(UNITS["atlas"])
                uniforms(shader, foot=each.foot, pose=each.pose, flash=each.flash, opacity=each.opacity)
                uniforms(shader, recline=(each.recline, RADIUS))
                solid.draw(shader)
                ctx.enable(ctx.BLEND)
                clear.draw(shader)
                ctx.disable(ctx.BLEND)

    def _make_meshes(self, look: Look | Character, colour: Colour) -> tuple[Mesh, Mesh]:
        solid, clear, atlas = Mesh(self._ctx), Mesh(self._ctx), atlas_for(self._ctx)
        if isinstance(look, Character):
            patch = atlas.marking("trim")
            solid.load(np.concatenate([facing_player(part, colour, patch) for part in look.wears]))
            return solid, clear
        model = PieceFaces(self.theme, atlas, colour)
        ornament(model, look, with_shape=not is_round(look))
        solid.load(model.solid.array())
        clear.load(model.clear.array())
        return solid, clear
