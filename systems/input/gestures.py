"""The pointer system: tells a click from a drag, and says what each means on the board."""

import math
from enum import Enum, auto

from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT, key

# A click may wander this many points before it becomes a drag.
SLACK = 10
_ALTERNATE = key.MOD_SHIFT | key.MOD_CTRL | key.MOD_ALT | key.MOD_COMMAND


class Gesture(Enum):
    """What a click or a drag means."""

    PRIMARY = auto()
    SHOOT = auto()
    ORBIT = auto()
    PAN = auto()


class Gestures:
    """The state of a press. For touchpads, a held modifier makes a click a Shoot and a drag a pan."""

    def __init__(self) -> None:
        self.start = (0.0, 0.0)
        self._button, self._alternate, self._dragged = 0, False, False

    @property
    def primary(self) -> bool:
        return self._button == MOUSE_BUTTON_LEFT

    def press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.start, self._button = (x, y), button
        self._alternate, self._dragged = bool(modifiers & _ALTERNATE), False

    def drag(self, x: float, y: float) -> Gesture | None:
        self._dragged |= math.dist(self.start, (x, y)) > SLACK
        if not self._dragged:
            return None
        return Gesture.PAN if self._alternate or self._button == MOUSE_BUTTON_RIGHT else Gesture.ORBIT

    def release(self) -> Gesture | None:
        """The click, which counts where it began."""
        button, self._button = self._button, 0
        if self._dragged or button in (0, MOUSE_BUTTON_MIDDLE):
            return None
        return Gesture.PRIMARY if button == MOUSE_BUTTON_LEFT and not self._alternate else Gesture.SHOOT
