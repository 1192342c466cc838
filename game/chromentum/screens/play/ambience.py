"""The motion that goes on while nothing is played: the sky turns, the stars drift and Chromates blink.

Every frame costs a processor dearly on software OpenGL, so there the sky comes to rest soon after the player.
"""

import random

from arcade.gl import Context

from game.storage.settings import Settings
from systems.rendering.gpu import is_software

# Seconds for which the sky keeps moving after the last input or roll.
LINGERS_IN_SOFTWARE, LINGERS = 1.5, 120.0
SLOWS_OVER = 1.0
FRAME_GAP = 1 / 32
BLINK_GAPS = 2.5, 6.0


class Ambience:
    """The clock of the sky and of blinking."""

    def __init__(self, ctx: Context) -> None:
        self._lingers = LINGERS_IN_SOFTWARE if is_software(ctx) else LINGERS
        self._left = self._lingers
        self._clock = self._drawn_at = self._since_frame = 0.0
        self._to_blink = BLINK_GAPS[0]

    @property
    def due(self) -> bool:
        return self._clock != self._drawn_at and self._since_frame >= FRAME_GAP

    def wake(self) -> None:
        self._left = self._lingers

    def update(self, seconds: float, active: bool, settings: Settings) -> bool:
        """True when it is time for a Chromate to blink."""
        self._left = self._lingers if active else max(self._left - seconds, 0)
        self._since_frame += seconds
        if settings.reduced_motion:
            return False
        if settings.backdrop or settings.starfield:
            self._clock += seconds * min(self._left / SLOWS_OVER, 1)
        self._to_blink -= seconds
        if self._to_blink > 0:
            return False
        self._to_blink = random.uniform(*BLINK_GAPS)
        return settings.cuteness

    def frame(self) -> float:
        """The sky's clock, for a frame that is being drawn."""
        self._drawn_at, self._since_frame = self._clock, 0
        return self._clock
