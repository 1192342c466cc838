"""One Chromate's part in the animation: where it rolls, how it jumps and the face that it pulls."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from components.core.geometry import STEPS, Direction, Position
from systems.chromentum.rendering.scene import (
    PieceVisual,
    Square,
    between,
    first_heading,
    ground_point,
    motion_of,
    resting_ball,
)
from systems.rendering.shapes import RADIUS, Point, has_figure, is_round

JUMP_TIME, JUMP_HEIGHT = 0.62, 1.25
NUDGE_TIME, NUDGE_PEAK = 0.26, 0.14
SQUASH_TIME = 0.3
FADE_TIME = 0.28
WOBBLE_TIME, WOBBLE_REACH = 0.9, 0.15
UPRIGHT = (0.0, 0.0, 0.0, 1.0)


@dataclass(slots=True)
class Glide:
    """A roll along neighbouring tiles. `pace` gives the share of the way at each share of the time."""

    path: Sequence[Position]
    duration: float
    pace: Callable[[float], float]
    elapsed: float = 0
    # How high it leaps, if it goes straight from the first tile to the last through the air.
    arc: float = 0


class Actor:
    """One Chromate as it is animated. Each effect is a timer that counts down to 0."""

    def __init__(self, figure: PieceVisual, position: Position, squares: Mapping[Position, Square]) -> None:
        self.figure, self.position, self._squares = figure, position, squares
        self.ball = resting_ball(figure, squares[position], position)
        self.ground = ground_point(squares[position], position)
        self.glide: Glide | None = None
        self.mood = "calm"
        self.leaving = False
        self.awake = self._performing = True
        self._offset = [0.0, 0.0, 0.0]
        self._heading = self.ball.heading
        self._stride = self._air = 0.0
        self._face, self._face_left = "", 0.0
        self._jump_left, self._jump_height = 0.0, 0.0
        self._nudge_left, self._nudge = 0.0, (0.0, 0.0)
        self._wobble_left, self._wobble = 0.0, (0.0, 0.0)
        self._squash_depth = 0.0
        # With reduced motion it neither squashes, lunges nor wobbles.
        self.calm = False
        self._squash_left = self._fade_left = self._flash_left = 0.0

    @property
    def gone(self) -> bool:
        return self.leaving and self._fade_left <= 0

    def dress(self, figure: PieceVisual) -> None:
        if figure != self.figure:
            if figure.turns:
                self._heading, self.ball.mirrored = first_heading(figure), figure.facing.mirrored
            self.figure, self._flash_left = figure, 0.4
            self._begin()
            self.ball.colour, self.ball.look = figure.colour or self.ball.colour, figure.look
            self.ball.colour_name, self.ball.character = figure.colour_name, figure.character

    def roll(self, glide: Glide) -> None:
        if self.glide:
            self.place(glide.path[0])
        self.glide, self.position, self.awake = glide, glide.path[-1], True

    def place(self, position: Position, smoothly: bool = True) -> None:
        """Put it on a tile. Smoothly, it is drawn catching up."""
        before, self.ground = self.ground, ground_point(self._squares[position], position)
        parts = zip(self._offset, before, self.ground, strict=True)
        self._offset = [(offset + old - new) * smoothly for offset, old, new in parts]
        self.position, self.glide = position, None
        self._begin()

    def pull_face(self, face: str, seconds: float) -> None:
        self._face, self._face_left = face, seconds
        self._begin()

    def blink(self) -> None:
        if not self.awake:
            self.pull_face("blink", 0.14)

    def jump(self, height: float = JUMP_HEIGHT, delay: float = 0) -> None:
        if self._jump_left <= 0:
            self._jump_left, self._jump_height = JUMP_TIME + delay, height
            self._begin()

    def nudge(self, heading: Direction, distance: float) -> None:
        """Lunge this far and come back, which closes the gap to whatever it hits."""
        dx, dy = STEPS[heading]
        if not is_round(self.ball.look):
            distance = min(distance, 0.08)
        distance *= not self.calm
        self._face_towards(dx, dy)
        self._nudge, self._nudge_left = (dx * distance, dy * distance), NUDGE_TIME
        self._begin()

    def squash(self, flash: bool = False, depth: float = 0.22) -> None:
        self._squash_left, self._flash_left = SQUASH_TIME, 0.2 * flash
        self._squash_depth = 0 if self.calm else depth
        self._begin()

    def wobble(self, towards: Direction) -> None:
        """Rock to and fro, first towards the Circle that it has missed."""
        if not self.calm:
            self._wobble, self._wobble_left = STEPS[towards], WOBBLE_TIME
            self._begin()

    def fade(self, leaving: bool) -> None:
        self._fade_left, self.leaving = FADE_TIME, leaving
        self._begin()

    def _begin(self) -> None:
        self.awake = self._performing = True

    def update(self, seconds: float) -> bool:
        """True if it looks different now."""
        if not self.awake:
            return False
        ball = self.ball
        before, start = (ball.centre, ball.face, ball.spin, ball.pose, ball.flash), self.ground
        x, y, z = self._travel(seconds)
        posing = False
        if has_figure(ball.look) or ball.look.beam:
            posing = self._pose(x - start[0], y - start[1], seconds)
            z += 0.07 * abs(math.sin(self._stride))
        ball.face = self.mood
        if self._performing:
            dx, dy, dz = self._perform(seconds)
            x, y, z = x + dx, y + dy, z + dz
        ball.centre = x, y, z + ball.radius
        self.awake = self.glide is not None or self._performing or posing or ball.spin != UPRIGHT
        return before != (ball.centre, ball.face, ball.spin, ball.pose, ball.flash)

    def _face_towards(self, dx: float, dy: float) -> None:
        if not self.figure.turns and motion_of(self.ball.look) != "slide":
            self._heading = math.atan2(dx, -dy)

    def _pose(self, dx: float, dy: float, seconds: float) -> bool:
        """Turn and tip a model that has just gone this far. True until it has come to rest."""
        ball, motion, distance = self.ball, motion_of(self.ball.look), math.hypot(dx, dy)
        east, south = self._squares[Position(round(self.ground[0]), round(self.ground[1]))].rise
        goal = -east, -south
        if distance > 1e-6:
            self._face_towards(dx, dy)
            # A walker takes two steps to a tile, and rocks from one foot to the other.
            self._stride += 2 * math.pi * distance * (motion == "walk")
            ahead = {"walk": 0.14, "drive": -0.12, "slide": 0}[motion] / distance
            aside = 0.2 * math.sin(self._stride) / distance
            goal = goal[0] + dx * ahead - dy * aside, goal[1] + dy * ahead + dx * aside
        elif not self.glide:
            self._stride = 0
        keep = math.exp(-seconds * 24)
        off = math.remainder(ball.heading - self._heading, math.tau) * keep
        tip = goal[0] + (ball.tip[0] - goal[0]) * keep, goal[1] + (ball.tip[1] - goal[1]) * keep
        moving = distance > 1e-6 or max(abs(off), math.dist(tip, goal)) > 0.004
        ball.heading, ball.tip = (self._heading + off, tip) if moving else (self._heading, goal)
        return moving

    def _perform(self, seconds: float) -> Point:
        """Run the effects' timers, and return how far they take it from the ground's point."""
        ball = self.ball
        self._face_left -= seconds
        self._flash_left -= seconds
        self._squash_left -= seconds
        self._nudge_left -= seconds
        self._fade_left -= seconds
        ball.face = self._face if self._face_left > 0 else self.mood
        ball.flash = min(max(self._flash_left * 4, 0), 1)
        spring = max(self._squash_left / SQUASH_TIME, 0)
        ball.squash = self._squash_depth * spring * math.sin((1 - spring) * 9)
        ball.lift = self._leap(seconds) + self._air
        ball.covered &= ball.lift < 0.5
        fading = max(self._fade_left / FADE_TIME, 0)
        ball.radius = RADIUS * max(fading if self.leaving else 1 - fading**2, 0.01)
        gone = min(1 - self._nudge_left / NUDGE_TIME, 1)
        reach = gone / NUDGE_PEAK if gone < NUDGE_PEAK else ((1 - gone) / (1 - NUDGE_PEAK)) ** 2
        keep = math.exp(-seconds * 20) if max(map(abs, self._offset)) > 0.004 else 0
        self._offset = dx, dy, dz = [part * keep for part in self._offset]
        timers = self._face_left, self._flash_left, self._squash_left, self._nudge_left, self._fade_left
        if self._wobble_left > 0:
            east, south = self._rock(seconds)
            dx, dy = dx + east, dy + south
        self._performing = keep > 0 or max(*timers, self._jump_left, self._air, self._wobble_left) > 0
        return dx + self._nudge[0] * reach, dy + self._nudge[1] * reach, dz + ball.lift

    def _rock(self, seconds: float) -> tuple[float, float]:
        """How far a wobble takes it from its place. It rolls as it goes."""

        def reach() -> float:
            left = max(self._wobble_left / WOBBLE_TIME, 0)
            return WOBBLE_REACH * left * math.sin((1 - left) * 5 * math.pi)

        before = reach()
        self._wobble_left -= seconds
        now, (east, south) = reach(), self._wobble
        self._spin_by(east * (now - before), south * (now - before))
        return east * now, south * now

    def _travel(self, seconds: float) -> Point:
        glide, before, squares = self.glide, self.ground, self._squares
        self._air = 0
        if glide is None:
            self.ground = ground_point(squares[self.position], self.position)
            self.ball.covered = squares[self.position].covered
            self._right_itself(seconds)
            return self.ground
        glide.elapsed += seconds
        path, time = glide.path, glide.elapsed / glide.duration
        if time > 1 - 1e-9:
            self.glide, time = None, 1
        gone = glide.pace(time) * (len(path) - 1) if time > 0 else 0
        index = min(int(gone), len(path) - 2)
        if glide.arc:
            start, end = (ground_point(squares[at], at) for at in path)
            x, y, z = (a + (b - a) * gone for a, b in zip(start, end, strict=True))
            self.ground, self._air, self._performing = (x, y, z), 4 * gone * (1 - gone) * glide.arc, True
        else:
            self.ground = x, y, _ = between(squares, path[index], path[index + 1], gone - index)
        self.ball.covered = squares[path[index + (gone - index > 0.5)]].covered
        self._spin_by(x - before[0], y - before[1])
        return self.ground

    def _leap(self, seconds: float) -> float:
        if self._jump_left <= 0:
            return 0
        self._jump_left -= seconds
        if self._jump_left <= 0:
            self.squash()
        left = min(max(self._jump_left / JUMP_TIME, 0), 1)
        return 4 * left * (1 - left) * self._jump_height

    def _spin_by(self, dx: float, dy: float) -> None:
        if distance := math.hypot(dx, dy):
            half = distance / RADIUS / 2
            a, b, c = -dy / distance * math.sin(half), dx / distance * math.sin(half), math.cos(half)
            x, y, z, w = self.ball.spin
            self.ball.spin = (
                c * x + a * w + b * z,
                c * y + b * w - a * z,
                c * z + a * y - b * x,
                c * w - a * x - b * y,
            )

    def _right_itself(self, seconds: float) -> None:
        x, y, z, w = self.ball.spin
        keep = math.copysign(math.exp(-seconds * 9), w)
        x, y, z = x * keep, y * keep, z * keep
        off = x * x + y * y + z * z
        self.ball.spin = (x, y, z, math.sqrt(max(1 - off, 0))) if off > 1e-4 else UPRIGHT
