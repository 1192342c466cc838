"""The main menu's Newton's cradle."""

import math
from itertools import pairwise

import numpy as np

from components.core.camera import Camera
from components.core.look import Look
from game.ui.app import App
from game.ui.widgets import Box, Painter, style
from systems.rendering.balls import BallPainter
from systems.rendering.projection import Projection, frame_points
from systems.rendering.shapes import METALS, Ball, Point

BALLS = 5
PERIOD = 1.9  # seconds
WIDEST_SWING = 0.52  # radians

# In Chromate widths: x runs along the row, y towards the viewer and z up from the bars.
DROP, FLOOR, HALF_LENGTH, HALF_DEPTH = 2.6, -3.75, 2.9, 1.05
VIEW = Camera(pitch=13)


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
        self._painter.draw(projection, balls, self.app.sky.theme, settings.cuteness, not settings.balls_3d)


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

    def draw(self, box: Box) -> None:
        reach = BALLS / 2 + DROP * math.sin(WIDEST_SWING)
        extent = [(x, y, z) for x in (-reach, reach) for y in (-0.5, 0.5) for z in (0.3, FLOOR - 0.4)]
        projection = self._stage.projection(box, extent, VIEW)
        balls = [self._ball(index, angle) for index, angle in enumerate(self.swing.angles())]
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
        """One of the two arches, with its threads. The far one also has the base."""

        def at(x: float, y: float, z: float) -> tuple[float, float]:
            return self.app.to_units(*projection.locate((x, y, z)))

        unit, far = math.dist(at(0, 0, 0), at(1, 0, 0)), depth < 0
        if far:
            self._paint_base(painter, [at(ball.centre[0], 0, FLOOR) for ball in balls], at(0, 0, FLOOR), unit)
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
            ink, off = style.mix((*color, 255), style.NIGHT, 0.35 * far), shift * unit
            for (x0, y0), (x1, y1) in pairwise(arch):
                painter.line(x0 - off, y0 - off, x1 - off, y1 - off, ink, width * unit)

    def _paint_base(
        self, painter: Painter, shadows: list[tuple[float, float]], middle: tuple[float, float], unit: float
    ) -> None:
        top = Box.around(*middle, (2 * HALF_LENGTH + 1.3) * unit, 1.05 * unit)
        painter.rect(top.moved(0, 0.45 * unit), style.SHADOW, radius=unit, blur=0.4 * unit)
        painter.rect(top.moved(0, 0.2 * unit), (30, 34, 62, 255), (12, 14, 30, 255), radius=0.45 * unit)
        painter.rect(top, (34, 40, 76, 255), (66, 76, 126, 255), radius=0.45 * unit, edge=(255, 205, 84, 150))
        for x, y in shadows:
            painter.opacity = min(1, max(0, (top.w / 2 - abs(x - top.cx)) / unit - 0.2))
            painter.rect(
                Box.around(x, y, 0.8 * unit, 0.24 * unit), (4, 5, 16, 170), radius=unit, blur=0.16 * unit
            )
