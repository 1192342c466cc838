"""Runs a session of any game in step with its animation: playing, queueing, pausing, skipping, replaying."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from components.core.common import Outcome
from components.core.events import Event
from components.core.faults import IllegalAction
from systems.core.session import Session

A = TypeVar("A")

# The most that one frame spends on ticks that are not shown one by one, in seconds.
TIME_SLICE = 0.012
MOST_BEATS = 40
MOST_HASTE = 3
# An Action that is to end at once gets this many ticks. What remains is skipped over the next frames.
TICKS_AT_ONCE = 200


class Animator(Protocol):
    """A game's animation, as playback drives it."""

    calm: bool  # reduced motion
    remaining: float  # seconds of the beat on show, which the next tick waits for

    @property
    def busy(self) -> bool:
        """Whether something that happened is still being shown."""

    def show(self, events: Sequence[Event]) -> None: ...

    def advance(self, seconds: float) -> None: ...

    def sync(self) -> None:
        """Drop whatever is still to be shown, and show the world as it is."""


class NoAnimation:
    """The animator of a game that draws its world just as it stands."""

    calm = busy = False
    remaining = 0.0

    def show(self, events: Sequence[Event]) -> None: ...

    def advance(self, seconds: float) -> None: ...

    def sync(self) -> None: ...


@dataclass(frozen=True)
class Pace:
    """A game's timing. The times are in seconds.

    If it `runs_ahead`, an Action resolves at once and is shown whole, and the next need not wait for the
    picture. Otherwise each tick is one beat of the animation.
    """

    runs_ahead: bool = True
    replay_pause: float = 0.4  # before each Action of a replay
    celebration: float = 0.5  # from the end of a winning Action's picture to the result


class Playback(Generic[A]):
    """A session and its animation, kept in step.

    `began` is called as an Action starts, and `refused` for a queued one that is illegal. `rested` is called
    when resolving ends, by an Action or by Undo, which is before the picture stops.
    """

    def __init__(
        self,
        session: Session[A],
        animation: Animator,
        pace: Pace,
        began: Callable[[], None] = lambda: None,
        rested: Callable[[], None] = lambda: None,
        refused: Callable[[], None] = lambda: None,
    ) -> None:
        self.session, self.animation, self.pace = session, animation, pace
        self.paused = False
        self.script: deque[A] = deque()
        self.queue: deque[A] = deque()
        self.ticks = 0
        # The history as the latest Action began, which has it even if it was not counted. Undo empties it.
        self.begun: tuple[A, ...] = ()
        self._began, self._rested, self._refused = began, rested, refused
        self._waited = 0.0
        self._steps = 0
        self._skipping = self._one_action = False

    @property
    def rolling(self) -> bool:
        return self.session.resolving or self.session.outcome is Outcome.ENDLESS or self.animation.busy

    @property
    def ready(self) -> bool:
        """The world and its picture are both at rest, and the level is still to be played."""
        return not self.rolling and self.session.outcome is Outcome.PLAYING

    def resume(self, actions: Sequence[A], undone: Sequence[A]) -> None:
        """Go unseen to where these Actions lead, as far as they fit, with `undone` left to redo."""
        if not (actions or undone):
            return
        session = self.session
        with suppress(IllegalAction):
            for action in (*actions, *undone):
                session.start(action)
        while session.actions > len(actions):
            session.undo()
        if self.pace.runs_ahead:
            session.settle()
        self._hurry()

    def enqueue(self, action: A) -> None:
        """Play it now if that is possible, and otherwise after those that wait."""
        self.queue.append(action)
        self._run_queue()

    def finish(self) -> None:
        """In a game that runs ahead, resolve all that waits, however long it takes."""
        while self.pace.runs_ahead and (self.session.resolving or self.queue):
            self._run_queue()

    def undo(self) -> bool:
        self.queue.clear()
        if not self.session.undo():
            return False
        self.begun = ()
        self._catch_up()
        self._rested()
        return True

    def redo(self) -> bool:
        session = self.session
        self.queue.clear()
        if not session.undone:
            return False
        if not self.pace.runs_ahead:
            if session.resolving:
                self._hurry()
                if not session.resolving:
                    self._rested()
            if not session.resolving:
                self._catch_up()
        if session.resolving:
            return True
        if not session.redo():
            return False
        self._begin()
        self._run_queue()
        return True

    def restart(self) -> None:
        self.script.clear()
        self.queue.clear()
        self.session.restart()
        self.begun = ()
        self._catch_up()
        self._rested()

    def replay(self, actions: Iterable[A]) -> None:
        self.script, self._waited = deque(actions), 0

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
            self._skip_on()

    def rush(self) -> None:
        """Play out at once the Action on show and those that wait, unless one rolls on for very long."""
        session = self.session
        while self.rolling and session.outcome is not Outcome.ENDLESS:
            was_resolving = session.resolving
            self._hurry()
            if session.resolving:
                return
            if was_resolving:
                self._rested()
            if not (self.queue and self.ready):
                return
            self._run_queue()

    def update(self, seconds: float) -> None:
        # The picture hurries while Actions wait, so that it does not fall behind the player's keys.
        haste = 1 if self.pace.runs_ahead else min(1 + len(self.queue) / 2, MOST_HASTE)
        self._skip_on() if self._skipping else self._play_beats(seconds * haste)
        self._run_queue()

    def close(self) -> None:
        self.session.close()

    def _play_beats(self, seconds: float) -> None:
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

    def _next_beat(self, seconds: float) -> bool:
        session = self.session
        if self.paused and not (self._steps or self._one_action):
            return False
        if session.resolving or session.outcome is Outcome.ENDLESS:
            if self.pace.runs_ahead:
                return False
            was_resolving, self._steps = session.resolving, 0
            session.tick()
            self.ticks += 1
            self.animation.show(session.events())
            if was_resolving and not session.resolving:
                self._rest()
            return bool(was_resolving or self.animation.remaining)
        if self.script and self.ready:
            self._waited += seconds
            if self._waited >= self.pace.replay_pause or self.paused:
                self._steps = 0
                self._play_scripted()
                return True
        elif not self.script:
            self._steps, self._one_action = 0, False
        return False

    def _run_queue(self) -> None:
        session, ahead, deadline = self.session, self.pace.runs_ahead, time.perf_counter() + TIME_SLICE
        while True:
            if ahead and session.resolving:
                self._tick_until(deadline)
                if session.resolving:
                    return
                self.animation.show(session.events())
                self._rest()
            if session.outcome is not Outcome.PLAYING:
                self.queue.clear()
            if not (self.queue and (ahead or self.ready)):
                return
            try:
                session.start(self.queue.popleft())
            except IllegalAction:
                self.queue.clear()
                self._refused()
                return
            self._begin()

    def _play_scripted(self) -> None:
        try:
            self.session.start(self.script.popleft())
        except IllegalAction:
            self.script.clear()
            raise
        self._begin()

    def _begin(self) -> None:
        session, self._waited, self.ticks = self.session, 0, 0
        self.begun = session.history
        self._began()
        if not (self.pace.runs_ahead and session.resolving):
            self.animation.show(session.events())
        if not session.resolving:
            self._rest()

    def _rest(self) -> None:
        self._one_action = False
        self._rested()

    def _tick_until(self, deadline: float) -> None:
        while self.session.resolving:
            self.session.tick()
            if time.perf_counter() > deadline:
                return

    def _hurry(self) -> None:
        for _ in range(TICKS_AT_ONCE):
            if not self.session.resolving:
                break
            self.session.tick()
        self._catch_up()
        self._skipping = self.session.resolving

    def _skip_on(self) -> None:
        session = self.session
        was_resolving = session.resolving
        self._tick_until(time.perf_counter() + TIME_SLICE)
        self._catch_up()
        self.animation.advance(TIME_SLICE)
        self._skipping = session.resolving
        if was_resolving and not session.resolving:
            self._rested()

    def _catch_up(self) -> None:
        self._skipping = self._one_action = False
        self._waited, self._steps, self.ticks = 0, 0, 0
        self.session.events()
        self.animation.sync()
