"""How coarsely to draw while the camera moves, judged by how fast the frames come."""

from statistics import median

from components.core.camera import Camera

# Seconds a frame. Between these the coarseness stays as it is, so that it does not go to and fro.
SLOW, FAST = 1 / 45, 1 / 55
# A graphics card waits for the display, which may show only 30 frames a second.
SLOW_FOR_A_CARD = 1 / 28
# So many frames are judged together, so that one stall changes nothing.
JUDGED = 5
# A drag has frames in which the pointer stays put. The camera has stopped only after so many.
PAUSE = 3
# A coarse picture is at least this many pixels high.
LEAST_HEIGHT = 320
# The most that the camera turns, in degrees, in one frame of a drag or a glide that is just beginning.
SLIGHT_TURN = 5


def is_slight(before: Camera, after: Camera) -> bool:
    """Whether this step is the beginning of a turn, and not a jump."""
    return 0 < abs(after.yaw - before.yaw) + abs(after.pitch - before.pitch) <= SLIGHT_TURN


class CoarsenessChooser:
    """The chooser for one view. A machine that keeps up never gets a coarse picture."""

    def __init__(self, software: bool) -> None:
        self._slow = SLOW if software else SLOW_FOR_A_CARD
        self._coarseness = 1
        self._still_for = PAUSE + 1
        self._moving = self._just_stopped = False
        self._last = 0.0
        self._lengths: list[float] = []

    def choose(self, moved: bool, now: float, height: int, slightly: bool = False) -> int:
        """How many of the window's pixels, each way, share one in the frame that begins now."""
        length, was_moving = now - self._last, self._moving
        if self._still_for == 0:
            self._lengths = [*self._lengths[1 - JUDGED :], length]
        usual = median(self._lengths) if len(self._lengths) == JUDGED else None
        coarsest, finer = max(height // LEAST_HEIGHT, 1), self._coarseness - 1
        if usual and usual > self._slow and self._coarseness < coarsest:
            self._coarseness, self._lengths = self._coarseness + 1, []
        # The frame after a movement is drawn whole and sharp, so it tells whether finer ones could keep up.
        elif usual and usual < FAST and self._just_stopped and length < self._slow * finer**2:
            self._coarseness, self._lengths = finer, []
        # One jump is no movement, and should not make the picture blink.
        goes_on = self._still_for <= PAUSE and (moved or (was_moving and self._still_for < PAUSE))
        self._moving = slightly or goes_on
        self._just_stopped = was_moving and not self._moving
        self._last, self._still_for = now, 0 if moved else self._still_for + 1
        return min(self._coarseness, coarsest) if self._moving else 1
