"""The main menu's Newton's cradle."""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np

from components.core.camera import Camera
from components.core.look import Look
from game.ui.app import App
from game.ui.widgets import Box, Painter, style
from systems.rendering.balls import BallPainter, lens_uniforms
from systems.rendering.gpu import Quad, drawing, program, uniforms
from systems.rendering.projection import Projection, frame_points
from systems.rendering.shapes import METALS, Ball, Point

BALLS = 5
PERIOD = 1.9  # seconds
WIDEST_SWING = 0.42  # radians

# In Chromate widths: x runs along the row, y towards the viewer and z up from the bars.
DROP, FLOOR, HALF_LENGTH, HALF_DEPTH = 2.6, -3.75, 3.85, 1.05
# Half the base's length and depth, and the radius of its corners.
BASE, BASE_HEIGHT = (HALF_LENGTH + 0.5, HALF_DEPTH + 0.65, 0.8), 0.26
VIEW = Camera(pitch=15)


def chromate(centre: Point, gold: bool, face: str = "calm", squash: float = 0) -> Ball:
    look = Look("ball", icon="star") if gold else Look("ball")
    return Ball(centre, METALS["gold" if gold else "silver"], look, face, radius=0.5, squash=squash)


class BallDisplay:
    """A box of the screen that shows loose Chromates, as the options say they look."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._painter = BallPainter(app.ctx)

    def projection(self, box: Box, extent: list[Point], camera: Camera) -> Projection:
        app = self.app
        frame = (*app.to_points(box.x, box.bottom), box.w * app.points_per_unit, box.h * app.points_per_unit)
        return frame_points(np.array(extent), camera, app.window.get_size(), frame)

    def draw(self, projection: Projection, balls: list[Ball]) -> None:
        settings = self.app.settings
        if settings.colour_blind:
            balls = [
                replace(ball, look=replace(ball.look, icon=ball.look.icon or "diamond")) for ball in balls
            ]
        self._painter.load(projection, balls, settings.cuteness, not settings.balls_3d)
        self._painter.draw(self.app.sky.theme)


class Swing:
    """The cradle's motion. A strike sends off as many Chromates at the far end as arrived at the near one."""

    def __init__(self, swinging: int) -> None:
        self.swinging = self.wanted = swinging
        self.phase = 0.0  # each whole number is a strike

    @property
    def moving(self) -> bool:
        return bool(self.swinging or self.wanted)

    def update(self, seconds: float) -> bool:
        """True at a strike. A new count takes over only then, when all hang straight, so nothing jumps."""
        if not self.swinging:
            self.swinging, self.phase = self.wanted, 0.0
            return False
        before, self.phase = self.phase, self.phase + 2 * seconds / PERIOD
        if int(before) == int(self.phase):
            return False
        struck, self.swinging = self.swinging < BALLS, self.wanted
        return struck

    def angles(self) -> list[float]:
        """From the vertical, positive to the right."""
        angle = WIDEST_SWING * math.sin(math.pi * self.phase)
        out = range(BALLS - self.swinging, BALLS) if angle > 0 else range(self.swinging)
        return [angle if index in out else 0.0 for index in range(BALLS)]


class Cradle:
    """The cradle as it is drawn."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.swing = Swing(0 if app.settings.reduced_motion else 1)
        self._stage = BallDisplay(app)
        self._painter = Painter(app.resources)
        self._quad = Quad(app.ctx)

    def draw(self, box: Box) -> None:
        reach = BASE[0] + 0.2
        extent = [(x, y, z) for x in (-reach, reach) for y in (-0.5, 0.5) for z in (0.3, FLOOR - 0.6)]
        projection = self._stage.projection(box, extent, VIEW)
        balls = [self._ball(index, angle) for index, angle in enumerate(self.swing.angles())]
        self._draw_base(projection, balls)
        self._painter.scale = self.app.pixels_per_unit
        self._painter.record(lambda painter: self._paint_frame(painter, projection, balls, -HALF_DEPTH))
        self._painter.draw()
        self._stage.draw(projection, balls)
        self._painter.record(lambda painter: self._paint_frame(painter, projection, balls, HALF_DEPTH))
        self._painter.draw()

    def _ball(self, index: int, angle: float) -> Ball:
        swing = self.swing
        since = swing.phase % 1 if 0 < swing.swinging < BALLS else 1
        blinks = (swing.phase + index * 1.37) % 5 < 0.14 and swing.moving
        face = "glee" if angle else "wince" if since < 0.2 else "blink" if blinks else "calm"
        if angle and swing.phase % 1 > 0.72 and swing.swinging < BALLS:
            face = "startled"
        centre = (index - 2 + DROP * math.sin(angle), 0, -DROP * math.cos(angle))
        return chromate(centre, index in (0, BALLS - 1), face)

    def _paint_frame(self, painter: Painter, projection: Projection, balls: list[Ball], depth: float) -> None:
        """One of the two arches, with its threads."""

        def at(x: float, y: float, z: float) -> tuple[float, float]:
            return self.app.to_units(*projection.locate((x, y, z)))

        span, far = math.dist(at(0, 0, 0), at(1, 0, 0)), depth < 0
        painter.opacity = 1
        for index, ball in enumerate(balls):
            x, _, z = ball.centre
            knot = at(x + (index - 2 - x) * 0.49 / DROP, 0, z - z * 0.49 / DROP)
            painter.line(*at(index - 2, depth, 0), *knot, (214, 224, 255, 110 if far else 190), 1.2)
        bend = [(math.sin(step * math.pi / 12), math.cos(step * math.pi / 12)) for step in range(7)]
        side = [(HALF_LENGTH - 0.5 + dx / 2, dz / 2 - 0.5) for dx, dz in bend] + [(HALF_LENGTH, FLOOR)]
        arch = [at(x, depth, z) for x, z in [(-x, z) for x, z in reversed(side)] + side]
        # Three strokes, each thinner and lighter, make a chrome tube.
        for color, width, shift in (
            ((52, 60, 92), 0.17, 0),
            ((150, 164, 198), 0.11, 0.015),
            ((244, 248, 255), 0.04, 0.03),
        ):
            ink, off = style.mix((*color, 255), style.NIGHT, 0.35 * far), shift * span
            for (x0, y0), (x1, y1) in pairwise(arch):
                painter.line(x0 - off, y0 - off, x1 - off, y1 - off, ink, width * span)

    def _draw_base(self, projection: Projection, balls: list[Ball]) -> None:
        """Its side is its outline, drawn at several heights."""
        ctx, lens = self.app.ctx, lens_uniforms(projection)
        with drawing(ctx, ctx.BLEND):
            for drop in np.linspace(BASE_HEIGHT, 0, 8, endpoint=False).tolist():
                self._quad.draw(uniforms(program(ctx, "plinth", "SIDE"), top=(*BASE, FLOOR - drop), **lens))
            shader = uniforms(
                program(ctx, "plinth"),
                top=(*BASE, FLOOR),
                legs=(HALF_LENGTH, HALF_DEPTH),
                balls=[part for ball in balls for part in (*ball.centre, ball.radius)],
                **lens,
            )
            self._quad.draw(shader)
