"""Runs a session in step with its animation: playing, pausing, skipping and replaying."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress

from components.chromentum.actions import Action, Tilt
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.faults import IllegalAction
from game.ui.play.attempt import Attempt
from systems.chromentum.paths import Path
from systems.chromentum.rendering.animation import Animation, Sounder
from systems.chromentum.rendering.board_view import BoardView
from systems.chromentum.rules import new_session

# A replay shows each Action's line for this long before it plays it.
AIM_TIME = 0.65
# The most that one frame spends on ticks that are skipped, in seconds.
SKIP_SLICE = 0.015
MOST_BEATS = 40
# An Action that is to end at once gets this many ticks. What remains is skipped over the next frames.
TICKS_AT_ONCE = 200


class Playback:
    """`rested` is called when resolving ends, by an Action or by Undo, which is before the picture stops."""

    def __init__(
        self,
        level: Level,
        catalogue: Catalogue,
        view: BoardView,
        resume: Attempt,
        sound: Sounder = lambda name, volume, pitch: None,
        rested: Callable[[], None] = lambda: None,
    ) -> None:
        self.session = session = new_session(level, catalogue)
        view.show_level(level, catalogue)
        self.animation = Animation(session.world, view, sound)
        self.paused = False
        self.script: deque[Action] = deque()
        self.ticks = 0
        self._rested = rested
        self._aimed = 0.0
        self._steps = 0
        self._skipping = self._one_action = False
        if resume.actions or resume.undone:
            with suppress(IllegalAction):
                for action in (*resume.actions, *resume.undone):
                    session.start(action)
            while session.actions > len(resume.actions):
                session.undo()
            self._hurry()

    @property
    def rolling(self) -> bool:
        return self.session.resolving or self.session.outcome is Outcome.ENDLESS or self.animation.busy

    @property
    def ready(self) -> bool:
        """An Action can be taken now."""
        return not self.rolling and self.session.outcome is Outcome.PLAYING

    def next_line(self) -> tuple[Action, Path] | None:
        """The Move or Shoot that a replay is about to play, and its path."""
        action = self.script[0] if self.script and self.ready else None
        path = None if action is None or isinstance(action, Tilt) else self.session.path_of(action)
        return (action, path) if action and path else None

    def play(self, action: Action) -> None:
        self.session.start(action)
        self._begin()

    def undo(self) -> bool:
        if not self.session.undo():
            return False
        self._catch_up()
        self._rested()
        return True

    def redo(self) -> bool:
        if not self.session.undone:
            return False
        if self.session.resolving:
            self._hurry()
            if self.session.resolving:
                return True
            self._rested()
        self._catch_up()
        if not self.session.redo():
            return False
        self._begin()
        return True

    def restart(self) -> None:
        self.script.clear()
        self.session.restart()
        self._catch_up()
        self._rested()

    def replay(self, actions: Iterable[Action]) -> None:
        self.script, self._aimed = deque(actions), 0

    def step(self) -> None:
        """Pause, and play one beat."""
        self.paused, self._steps = True, 1

    def step_action(self, forward: bool) -> None:
        """In a replay: pause, and play the next Action or take back the last."""
        self.paused = True
        if forward:
            self._one_action = True
        elif self.session.history:
            self.script.appendleft(self.session.history[-1])
            self.undo()

    def skip(self) -> None:
        """Go straight to where the board rests."""
        if self.rolling and self.session.outcome is not Outcome.ENDLESS:
            self._skipping = True
            self.update(0)

    def update(self, seconds: float) -> None:
        if self._skipping:
            self._skip_on()
            return
        animation = self.animation
        for _ in range(MOST_BEATS):
            if not animation.remaining and not self._next_beat(seconds):
                break
            share = min(seconds, animation.remaining)
            animation.advance(share)
            seconds -= share
            if animation.remaining:
                return
        animation.advance(seconds)

    def close(self) -> None:
        self.session.close()

    def _next_beat(self, seconds: float) -> bool:
        session = self.session
        if self.paused and not (self._steps or self._one_action):
            return False
        if session.resolving or session.outcome is Outcome.ENDLESS:
            was_resolving, self._steps = session.resolving, 0
            session.tick()
            self.ticks += 1
            self.animation.show(session.events())
            if was_resolving and not session.resolving:
                self._one_action = False
                self._rested()
            return bool(was_resolving or self.animation.remaining)
        if self.script and self.ready:
            self._aimed += seconds
            if self._aimed >= AIM_TIME or self.paused:
                self._steps = 0
                self._play_scripted()
                return True
        elif not self.script:
            self._steps, self._one_action = 0, False
        return False

    def _play_scripted(self) -> None:
        try:
            self.play(self.script.popleft())
        except IllegalAction:
            self.script.clear()
            raise

    def _begin(self) -> None:
        self._aimed, self.ticks = 0, 0
        self.animation.show(self.session.events())
        if not self.session.resolving:
            self._rested()

    def _hurry(self) -> None:
        for _ in range(TICKS_AT_ONCE):
            if not self.session.resolving:
                break
            self.session.tick()
        self._catch_up()
        self._skipping = self.session.resolving

    def _skip_on(self) -> None:
        session, deadline = self.session, time.perf_counter() + SKIP_SLICE
        was_resolving = session.resolving
        while session.resolving and time.perf_counter() < deadline:
            session.tick()
        self._catch_up()
        self.animation.advance(SKIP_SLICE)
        self._skipping = session.resolving
        if was_resolving and not session.resolving:
            self._rested()

    def _catch_up(self) -> None:
        self._skipping = self._one_action = False
        self._aimed, self._steps, self.ticks = 0, 0, 0
        self.session.events()
        self.animation.sync()
