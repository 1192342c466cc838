"""The filter that stops the second click of a double click from landing on what the first one brought up."""

import math

DOUBLE_CLICK = 0.5  # seconds, as Windows and macOS have it by default
SLACK = 8  # points


class DoubleClicks:
    """A memory of the last click: when and where it was, and what it was aimed at."""

    def __init__(self) -> None:
        self._left = 0.0
        self._at = (0.0, 0.0)
        self._target: object = None

    def update(self, seconds: float) -> None:
        self._left -= seconds

    def forget(self) -> None:
        self._left = 0

    def is_stray(self, x: float, y: float, target: object) -> bool:
        """Note a click. True if it doubles the last one, whose target has gone since."""
        if self._left > 0 and math.dist(self._at, (x, y)) <= SLACK and target != self._target:
            return True
        self._left, self._at, self._target = DOUBLE_CLICK, (x, y), target
        return False
