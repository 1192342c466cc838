"""The easing from one screen to the next."""

from game.ui.widgets import Box, Painter, style
from game.ui.widgets.painter import UiResources

SECONDS = 0.28
LONGEST_STEP = 0.05  # seconds; the time that a screen took to load is not part of its arrival
ZOOM = 0.035  # widgets settle from larger, so that one which fills the window never shows its edges


class Transition:
    """The arrival of the top screen. Its widgets settle into place, and a new scene comes out of the dark."""

    def __init__(self, resources: UiResources) -> None:
        self._veil = Painter(resources)
        self._time_left = 0.0
        self._new_scene = False

    def begin(self, new_scene: bool) -> None:
        self._new_scene = new_scene or (self._new_scene and self._time_left > 0)
        self._time_left = SECONDS

    def end(self) -> None:
        self._time_left = 0

    def update(self, seconds: float) -> bool:
        """True if a frame is due."""
        running = self._time_left > 0
        self._time_left = max(0, self._time_left - min(seconds, LONGEST_STEP))
        return running

    @property
    def _remaining(self) -> float:
        return (self._time_left / SECONDS) ** 2

    @property
    def widgets(self) -> tuple[float, float]:
        """Their opacity and their zoom."""
        return 1 if self._new_scene else 1 - self._remaining, 1 + ZOOM * self._remaining

    def draw_loading(self, bounds: Box, scale: float) -> None:
        """Dim the screen that is being left, and say why."""

        def paint(painter: Painter) -> None:
            painter.rect(bounds.inset(-8), style.fade(style.NIGHT, 0.55))
            plate = bounds.place(150, 44)
            painter.rect(plate, style.PANEL, style.PANEL_LOW, radius=22, edge=style.EDGE)
            painter.text(plate, "Loading…", 17, bold=True, align="center")

        self._veil.scale = scale
        self._veil.record(paint)
        self._veil.draw()

    def draw(self) -> None:
        if self._new_scene and self._time_left:
            self._veil.record(lambda painter: painter.rect(Box(-8, -8, 20000, 20000), style.NIGHT))
            self._veil.draw(self._remaining)
