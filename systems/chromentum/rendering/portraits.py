"""Portraits of characters, drawn off screen just as they are drawn on a board."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import numpy as np
from arcade.gl import Context
from PIL import Image

from components.core.camera import Camera
from components.core.stage_models import Character, Mood
from components.core.theme import Theme
from systems.chromentum.rendering.figures import FigurePainter
from systems.rendering.art.faces import MOOD_FACES
from systems.rendering.balls import BallPainter
from systems.rendering.gpu import UNITS, per_context
from systems.rendering.projection import box_corners, frame_points
from systems.rendering.shapes import RADIUS, Ball

SIDE = 256
_VIEW = box_corners(np.array([-0.1, -0.1, 0.42]), np.array([0.1, 0.1, 0.68]))
_SUN, _SHADE = (128, 120, 104), (156, 156, 168)
_SKY: dict[str, Any] = {"bottom": (190, 205, 230), "haze": (150, 158, 180), "shine": (250, 250, 255)}
_CAMERA = Camera(pitch=22, zoom=3.15)


class PortraitPainter:
    """The painter of portraits, which keeps the latest."""

    def __init__(self, ctx: Context) -> None:
        self._ctx, self._balls = ctx, BallPainter(ctx)
        self._target = ctx.framebuffer(color_attachments=ctx.texture((SIDE, SIDE)))
        self._projection = frame_points(_VIEW, _CAMERA, (SIDE, SIDE))
        self.portrait = lru_cache(maxsize=32)(self._paint)

    def _paint(self, character: Character, mood: Mood, theme: Theme) -> Image.Image:
        """On a transparent square, in an even light."""
        theme = replace(theme, sun=_SUN, shade=_SHADE, sky=replace(theme.sky, **_SKY))
        ball = Ball((0, 0, RADIUS), character.colour, face=MOOD_FACES[mood], character=character)
        with self._target.activate():
            self._target.clear(color=(0, 0, 0, 0))
            worn = partial(self._draw_worn, ball, theme) if character.wears else None
            self._balls.load(self._projection, [ball])
            self._balls.draw(theme, draw_figures=worn)
        return Image.frombytes("RGBA", (SIDE, SIDE), self._target.read(components=4), "raw", "RGBa", 0, -1)

    def _draw_worn(self, ball: Ball, theme: Theme) -> None:
        self._figures = FigurePainter(self._ctx, theme, (SIDE, SIDE))
        self._figures.draw(self._projection, [ball], (1, 1))
        self._figures.depth.use(UNITS["figure_depth"])


portrait_painter = per_context(PortraitPainter)
