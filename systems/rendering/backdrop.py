"""The sky behind the board and the menus: a turning pattern and a starfield."""

import math
from functools import partial

import numpy as np
from arcade.gl import Context, Texture2D

from components.core.theme import Sky, Theme, brightness
from systems.rendering.art.skies import SKY_SIZE, paint_sky
from systems.rendering.gpu import (
    UNITS,
    Quad,
    Sprites,
    drawing,
    latest_per_context,
    pixel_viewport,
    program,
    uniforms,
    unit,
)
from systems.rendering.paintings import paintings_for

STARS = 240
SKIES_KEPT = 4
TURN_RATE = 0.012
# How bright the foot of a sky is by day.
DAYLIGHT = 0.36
_WINDS = {"drift": (0.004, 0.0012), "fall": (-0.006, -0.035), "rise": (0.004, 0.028)}


@partial(latest_per_context, SKIES_KEPT)
def _pattern(ctx: Context, sky: Sky) -> Texture2D:
    clamp = ctx.CLAMP_TO_EDGE
    pixels = paintings_for(ctx).fetch(sky, partial(paint_sky, sky))
    return ctx.texture((SKY_SIZE, SKY_SIZE), data=pixels, wrap_x=clamp, wrap_y=clamp)


def has_motes(sky: Sky) -> bool:
    """Stars are not seen by day. What falls or rises is weather, and is."""
    return sky.motion != "none" and (sky.motion != "drift" or brightness(sky.bottom) < DAYLIGHT)


class Backdrop:
    """The painter of a theme's sky."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._quad = Quad(ctx)
        self._stars = Sprites(ctx, "in_place")
        places = np.random.default_rng(72).random((STARS, 4))
        places[:, 2] **= 4
        self._stars.load(places)

    def draw(
        self,
        theme: Theme,
        seconds: float,
        backdrop: bool = True,
        starfield: bool = True,
        under_board: bool = False,
    ) -> None:
        """Fills the active viewport. Without `backdrop` the sky is a plain gradient.

        With `under_board`, the board's kept picture is bound, and is laid over the sky in the same pass.
        """
        ctx, sky = self._ctx, theme.sky
        _, _, width, height = viewport = pixel_viewport()
        board = ("UNDER_BOARD",) * under_board
        width, height = max(width, 1), max(height, 1)
        diagonal = math.hypot(width, height)
        if backdrop:
            _pattern(ctx, sky).use(UNITS["source"])
        shader = uniforms(
            program(ctx, "backdrop", "PATTERN" if backdrop else "PLAIN", *board),
            viewport=viewport,
            reach=(width / diagonal, height / diagonal),
            angle=seconds * TURN_RATE,
            top=unit(sky.top),
            bottom=unit(sky.bottom),
        )
        with drawing(ctx):
            self._quad.draw(shader)
        if starfield:
            self.draw_motes(theme, seconds, under_board)

    def draw_motes(self, theme: Theme, seconds: float, under_board: bool) -> None:
        """The stars or the weather, over a sky that is already drawn."""
        ctx, sky = self._ctx, theme.sky
        if not has_motes(sky):
            return
        viewport = pixel_viewport()
        width, height = max(viewport[2], 1), max(viewport[3], 1)
        size = math.hypot(width, height) / 110
        shader = uniforms(
            program(ctx, "motes", *("UNDER_BOARD",) * under_board),
            viewport=viewport,
            weather=float(sky.motion != "drift"),
            seconds=seconds,
            wind=_WINDS[sky.motion],
            star_size=(size / width, size / height),
            star_colour=unit(sky.stars),
        )
        with drawing(ctx, ctx.BLEND):
            self._stars.draw(shader)
