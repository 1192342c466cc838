"""Sparks that fly from strikes, Circles and wins, and the dust that Chromates raise."""

import numpy as np

from components.core.theme import Colour
from systems.rendering.shapes import Floats, Point

MOST = 500
GRAVITY = 5.0


class Sparks:
    """The sparks in flight, a row each: position, size, colour, life left, velocity and rate of ageing.

    A puff of dust has a negative size.
    """

    def __init__(self) -> None:
        self._random = np.random.default_rng(2004)
        self._rows = np.zeros((0, 12))

    def __len__(self) -> int:
        return len(self._rows)

    @property
    def drawn(self) -> Floats:
        return self._rows[:, :8]

    def burst(self, point: Point, colour: Colour, count: int, speed: float, life: float = 0.5) -> None:
        count = min(count, MOST - len(self))
        random, rows = self._random, np.empty((count, 12))
        angle, pace = random.uniform(0, 2 * np.pi, count), random.uniform(0.4, 1, count) * speed
        rows[:, :3], rows[:, 3] = point, random.uniform(0.1, 0.24, count)
        rows[:, 4:7], rows[:, 7] = np.divide(colour, 255), 1
        rows[:, 8], rows[:, 9] = np.cos(angle) * pace, np.sin(angle) * pace
        rows[:, 10], rows[:, 11] = (
            random.uniform(0.3, 1.4, count) * speed,
            random.uniform(0.8, 1.4, count) / life,
        )
        self._rows = np.concatenate([self._rows, rows])

    def puff(self, point: Point, colour: Colour, count: int, speed: float) -> None:
        """Dust, which hugs the ground and swells as it thins."""
        first = len(self)
        self.burst(point, colour, count, speed, 0.5)
        self._rows[first:, 3] = -0.06 - 0.6 * self._rows[first:, 3]
        self._rows[first:, 10] = 0.3

    def update(self, seconds: float) -> None:
        if len(self):
            rows = self._rows
            rows[:, :3] += rows[:, 8:11] * seconds
            dust = rows[:, 3] < 0
            rows[:, 8:11] *= np.exp(np.where(dust, -4.0, -1.6) * seconds)[:, None]
            rows[:, 10] -= GRAVITY * seconds * ~dust
            rows[:, 3] -= 0.3 * seconds * dust
            rows[:, 7] -= rows[:, 11] * seconds
            self._rows = rows[rows[:, 7] > 0]
