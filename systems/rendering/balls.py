"""Draws Chromates, on a board or standing free."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from arcade.gl import Context

from components.core.theme import Theme
from systems.rendering.art.faces import FACES, PUPILS
from systems.rendering.atlas import atlas_for
from systems.rendering.gpu import UNITS, Sprites, columns, drawing, pixel_viewport, program, uniforms, unit
from systems.rendering.projection import Projection
from systems.rendering.shapes import Ball, Floats, is_round

# A face looks a little below the camera, which leaves room for the emblem on its brow.
_NOD = np.array([[1, 0, 0], [0, 0.978, 0.208], [0, -0.208, 0.978]])


@lru_cache(maxsize=2)
def _packed(projection: Projection) -> dict[str, Any]:
    return {
        "matrix": columns(projection.matrix),
        "inverse_matrix": columns(projection.inverse),
        "eye": tuple(projection.eye.tolist()),
        "axes": columns(projection.axes.T),
        "upright": columns((_NOD @ projection.axes).T),
    }


def lens_uniforms(projection: Projection) -> dict[str, Any]:
    return {**_packed(projection), "viewport": pixel_viewport()}


class BallPainter:
    """The painter of Chromates as balls, and of their shadows."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._atlas = atlas_for(ctx)
        names = (
            "in_ball",
            "in_metal",
            "in_spin",
            "in_state",
            "in_patches",
            "in_shape",
            "in_features",
            "in_eyes",
        )
        self._sprites = Sprites(ctx, *names)
        self._balls: Sequence[Ball] = ()
        self._unpainted = list(FACES)
        self._nothing = ctx.texture((1, 1), data=bytes(4))
        self._far = ctx.texture((1, 1), data=bytes([255] * 4))

    def load(
        self, projection: Projection, balls: Sequence[Ball], cute: bool = True, sprites: bool = False
    ) -> None:
        """Those to draw next. `cute` ones have faces, and `sprites` are flat drawings."""
        self._projection, self._balls, self._cute, self._flat = projection, balls, cute, sprites
        if balls:
            if cute and self._unpainted:
                # One a frame, so that neither the first frame nor a strike waits for them all.
                self._atlas.face(self._unpainted.pop(0))
            self._rows = np.array([self._row(ball, sprites) for ball in balls], np.float32)
            self._load_rows(self._rows)

    def draw_shadows(self) -> None:
        """On the board, whose depths are bound. They come before `draw`."""
        if self._balls:
            shader = uniforms(program(self._ctx, "shadow"), **lens_uniforms(self._projection))
            with drawing(self._ctx, self._ctx.BLEND):
                self._sprites.draw(uniforms(shader, mirror=0 if self._flat else 0.16))

    def draw(
        self,
        theme: Theme,
        board_size: tuple[int, int] | None = None,
        draw_figures: Callable[[], None] | None = None,
    ) -> None:
        """With `board_size`, the board's light map, picture and depths are bound.

        `draw_figures` draws those that have models, and binds their depths.
        """
        if not self._balls:
            return
        ctx = self._ctx
        self._atlas.texture.use(UNITS["atlas"])
        with drawing(ctx, ctx.BLEND):
            if not board_size:
                self._nothing.use(UNITS["light_map"])
                self._nothing.use(UNITS["board_colour"])
                self._far.use(UNITS["board_depth"])
            defines = ["SPRITE" if self._flat else "MIRROR"]
            if draw_figures:
                draw_figures()
                defines.append("AMONG_FIGURES")
                self._load_rows(self._rows[[is_round(ball.look) for ball in self._balls]])
            shader = uniforms(
                program(ctx, "chromate", *defines),
                board_size=board_size or (1, 1),
                patch_size=self._atlas.face("calm")[2],
                faces=float(self._cute),
                sky_colour=unit(theme.sky.shine),
                zenith_colour=unit(theme.sky.bottom),
                ground_colour=unit(theme.sky.haze),
                cover_colour=unit(theme.cover),
                **lens_uniforms(self._projection),
            )
            self._sprites.draw(shader)

    def _load_rows(self, rows: Floats) -> None:
        """The furthest first."""
        self._sprites.load(rows[np.argsort(rows[:, :3] @ self._projection.axes[2])])

    def _row(self, ball: Ball, sprite: bool) -> tuple[float, ...]:
        face = emblem = self._atlas.face(ball.face)
        kind = 0
        if ball.look.image and (picture := self._atlas.image(ball.look.image)):
            emblem, kind = picture, 2
        elif ball.look.icon:
            emblem, kind = self._atlas.icon(ball.look.icon), 1
        who = ball.character
        features = (*self._atlas.features(who.face)[:2], 1) if who and who.face else (0, 0, 0)
        eyes = (*unit(who.eyes), PUPILS.get(ball.face, 0)) if who and who.eyes else (0, 0, 0, 0)
        return (
            *ball.centre, ball.radius, *unit(ball.colour), ball.opacity,
            *((0, 0, 0, 1) if sprite else ball.spin), ball.flash, ball.covered, kind, 0,
            *face[:2], *emblem[:2], ball.squash, ball.lift, not is_round(ball.look), 0,
            *features, 0, *eyes,
        )  # fmt: skip
