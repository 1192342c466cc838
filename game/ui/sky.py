"""The backdrop of the menus."""

from arcade.gl import Context

from components.core.theme import Theme
from game.kit.themes import find_theme
from game.storage.settings import Settings
from systems.rendering.backdrop import Backdrop

RESTS_AFTER, SLOWS_FOR = 6, 2  # seconds without input
FRAME = 1 / 30


class MenuSky:
    """The sky behind the menus.

    It drifts while the player is there, and comes to rest so that a still screen needs no frames.
    """

    def __init__(self, ctx: Context, theme: str) -> None:
        self._backdrop = Backdrop(ctx)
        self._name = theme
        self.theme: Theme = find_theme(theme)
        self._seconds = self._drawn = 0.0
        self.visible = False  # in the last frame

    def update(self, seconds: float, idle: float, settings: Settings) -> bool:
        """True if it has moved enough to be drawn again."""
        if settings.theme != self._name:
            self._name, self.theme = settings.theme, find_theme(settings.theme)
        if self.visible and not settings.reduced_motion and (settings.backdrop or settings.starfield):
            self._seconds += seconds * min(1, max(0, (RESTS_AFTER - idle) / SLOWS_FOR))
        return self.visible and self._seconds - self._drawn >= FRAME * 0.9

    def draw(self, settings: Settings) -> None:
        self.update(0, 0, settings)
        self._drawn, self.visible = self._seconds, True
        self._backdrop.draw(self.theme, self._seconds, settings.backdrop, settings.starfield)
