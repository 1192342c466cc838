"""A small picture in which a level's solution plays, over and over."""

from arcade.gl import Context
from PIL import Image

from components.core.common import Outcome
from game.chromentum.files.level import LoadedLevel
from game.chromentum.screens.play.pacing import PACE, coming_line
from game.chromentum.screens.play.pictures import OffscreenRenderer, Size
from game.kit.playback import Playback
from systems.chromentum.rendering.animation import Animation
from systems.chromentum.rendering.board_view import Effects
from systems.chromentum.rules import new_session

OPENING, ENDING, FRAME_TIME = 0.7, 1.8, 1 / 30  # seconds


class LoopingReplay:
    """A level's solution in play, off screen. `picture` is its latest frame."""

    def __init__(self, renderer: OffscreenRenderer, loaded: LoadedLevel) -> None:
        self._renderer, self.loaded = renderer, loaded
        renderer.set_up(*loaded)
        self._owed = 0.0
        self._begin()
        self.picture = self._draw()

    def _begin(self) -> None:
        self.session = new_session(*self.loaded)
        self._renderer.view.show_level(*self.loaded)
        self._animation = Animation(self.session.world, self._renderer.view, lambda name, volume, pitch: None)
        self._playback = Playback(self.session, self._animation, PACE)
        self._animation.advance(0)
        self._age = self._rested = 0.0

    def update(self, seconds: float, calm: bool) -> bool:
        """True if there is a new picture."""
        self._owed += seconds
        if self._owed < FRAME_TIME:
            return False
        step, self._owed = min(self._owed, 0.1), 0.0
        playback, animation = self._playback, self._animation
        animation.calm = calm
        if self._age < OPENING <= self._age + step:
            playback.replay(self.loaded.level.solution or ())
        self._age += step
        playback.update(step)
        playing = self.session.resolving or animation.busy or (playback.script and playback.ready)
        if self._rested or (self._age > OPENING and not playing):
            if not self._rested and self.session.outcome is Outcome.WON:
                animation.celebrate()
            self._rested += step
        if self._rested > ENDING:
            self.close()
            self._begin()
        self.picture = self._draw()
        return True

    def _draw(self) -> Image.Image:
        view, animation = self._renderer.view, self._animation
        marks = [*animation.marks, *coming_line(self._playback, self.session)]
        with self._renderer.drawing():
            view.draw(0, marks, animation.balls, animation.sparks.drawn, smooth=not any(view.tilt))
        return self._renderer.picture()

    def close(self) -> None:
        self._playback.close()


class ReplayWindow:
    """The one replay that a page shows. It is made again when the level or the size changes."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._renderer: OffscreenRenderer | None = None
        self.replay: LoopingReplay | None = None

    def show(self, loaded: LoadedLevel, size: Size, effects: Effects) -> None:
        if self._renderer is None or self._renderer.size != size:
            self.close()
            self._renderer = OffscreenRenderer(self._ctx, size)
        self._renderer.view.effects = effects
        if self.replay is None or self.replay.loaded is not loaded:
            self.stop()
            self.replay = LoopingReplay(self._renderer, loaded)

    def stop(self) -> None:
        if self.replay:
            self.replay.close()
        self.replay = None

    def close(self) -> None:
        self.stop()
        if self._renderer:
            self._renderer.view.release()
        self._renderer = None
