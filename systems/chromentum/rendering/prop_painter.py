"""Draws a level's props, as part of the board's kept picture."""

from itertools import compress

import numpy as np
from arcade.gl import Context
from pyglet import gl

from components.core.theme import Theme
from systems.chromentum.rendering.board_mesh import overlapping
from systems.chromentum.rendering.mesh import Mesh
from systems.chromentum.rendering.prop_faces import NO_PATCH
from systems.chromentum.rendering.scene import GROUND_LEVEL
from systems.chromentum.rendering.scenery_models import islet_faces
from systems.chromentum.rendering.stage import StagePlan, StandingProp
from systems.rendering.gpu import columns, drawing, program, uniforms, unit
from systems.rendering.projection import Projection, box_corners
from systems.rendering.shapes import Ball, Floats


class PropPainter:
    """The painter of one plan's props. One that would hide a tile from the camera is left out.

    Unless the board is `grounded`, a prop that needs ground gets a floating rock.
    """

    def __init__(self, ctx: Context, plan: StagePlan, theme: Theme, grounded: bool) -> None:
        self._ctx, self.plan, self._theme = ctx, plan, theme
        self._solids: list[tuple[Mesh, Floats] | None] = []
        self.shown = [True] * len(plan.props)
        for index, prop in enumerate(plan.props):
            faces = prop.faces
            if not grounded and prop.stands != "air":
                faces = np.concatenate([faces, self._islet(prop, index)])
            if not len(faces):
                self._solids.append(None)
                continue
            mesh = Mesh(ctx)
            mesh.load(faces)
            self._solids.append((mesh, box_corners(faces[:, :3].min(axis=0), faces[:, :3].max(axis=0))))

    @property
    def bystanders(self) -> list[Ball]:
        return [prop.ball for prop in compress(self.plan.props, self.shown) if prop.ball]

    @property
    def meshes(self) -> list[Mesh]:
        """Those that cast shadows."""
        return [mesh for mesh, _ in self._shown_solids(clear=False)]

    def _shown_solids(self, clear: bool) -> list[tuple[Mesh, Floats]]:
        shown = compress(zip(self._solids, self.plan.props, strict=True), self.shown)
        return [solid for solid, prop in shown if solid and prop.clear == clear]

    def look_from(self, projection: Projection) -> None:
        self.shown = [not tiles for tiles in self.plan.hidden_tiles(projection.eye)]

    def draw(
        self, projection: Projection, region: Floats, jitter: tuple[float, ...], clear: bool = False
    ) -> None:
        """Within a region of the window, into a target with depths. The `clear` ones go over all the rest."""
        solids = self._shown_solids(clear)
        if not solids:
            return
        seen = overlapping(projection.project(np.array([corners for _, corners in solids])), *region)
        ctx, theme = self._ctx, self._theme
        shader = uniforms(
            program(ctx, "board", "SCENERY"),
            matrix=columns(projection.matrix),
            eye=tuple(projection.eye),
            jitter=jitter,
            sun_colour=unit(theme.sun),
            shade_colour=unit(theme.shade),
        )
        with drawing(ctx, ctx.DEPTH_TEST, ctx.CULL_FACE, *([ctx.BLEND] if clear else [])):
            for mesh, _ in compress(solids, seen):
                if clear:
                    # Its depths go first, so that parts that overlap are blended only once.
                    gl.glColorMask(False, False, False, False)
                    mesh.draw(shader)
                    gl.glColorMask(True, True, True, True)
                    gl.glDepthFunc(gl.GL_LEQUAL)
                mesh.draw(shader)
                if clear:
                    gl.glDepthFunc(gl.GL_LESS)

    def _islet(self, prop: StandingProp, seed: int) -> Floats:
        faces = islet_faces(self._theme.ground.colour, self._theme.side.colour, NO_PATCH, seed)
        faces[:, :3] *= prop.radius + 0.2
        faces[:, :3] += (prop.x, prop.y, GROUND_LEVEL)
        return faces
