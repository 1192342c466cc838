"""One level in play: the state behind the play screen, and the commands that every game has."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from components.core.common import Outcome
from game.kit.playback import Playback
from game.kit.positions import Attempt
from systems.core.session import Session

if TYPE_CHECKING:
    from game.ui.play.mode import PlayMode

A = TypeVar("A")
FAST = 3


class PlayController(Generic[A]):
    """The state of an attempt: its playback, whether it is a replay, and how far a win has been shown.

    `changed` is called when there is a new position to store. `won` and `finished` are as in Hooks.
    """

    playback: Playback[A]

    def __init__(
        self,
        mode: PlayMode[Any, A],
        changed: Callable[[], None],
        won: Callable[[], None],
        finished: Callable[[], None],
    ) -> None:
        self._mode, self._changed, self._won, self._finished = mode, changed, won, finished
        self.hinted = self.watched = self.replaying = self.fast = self.finished = False
        # Goes up with each new position, for those that cache what they work out from one.
        self.epoch = 0
        self._open = False

    def begin(self, attempt: Attempt[A]) -> None:
        """Start a new session, at the attempt's position."""
        mode = self._mode
        self.close()
        session = mode.new_session(attempt.start)
        self.playback = Playback(
            session, mode.animate(session), mode.pace, self._moved, self._rested, lambda: mode.sound("refuse")
        )
        self._open, self.start, self.replaying = True, attempt.start, False
        self.hinted, self.watched = attempt.hinted, attempt.watched
        self._forget_win()
        self.playback.resume(attempt.actions, attempt.undone)
        self._moved()
        mode.on_session()

    def close(self) -> None:
        if self._open:
            self._open = False
            self.playback.close()

    @property
    def session(self) -> Session[A]:
        return self.playback.session

    @property
    def attempt(self) -> Attempt[A]:
        session = self.session
        return Attempt(session.history, session.undone, session.work, self.hinted, self.watched, self.start)

    @property
    def in_control(self) -> bool:
        return self.playback.ready and not self.replaying

    @property
    def at_start(self) -> bool:
        return not self.session.actions and not self.replaying and self.session.outcome is Outcome.PLAYING

    def exhausted(self, command: str) -> bool:
        """True for "undo" or "redo" with nothing left. A redone Action is in `undone` until it rests."""
        session = self.session
        left = {"undo": session.actions, "redo": len(session.undone) - session.resolving}
        return left.get(command, 1) <= 0

    def update(self, seconds: float, speed: float) -> None:
        playback = self.playback
        playback.update(seconds * speed * (FAST if self.fast else 1))
        if self.session.outcome is Outcome.WON:
            self._tell_win()
            self._celebrate(seconds * max(speed, 1))
        elif self.replaying and not (playback.script or self.session.resolving or playback.paused):
            self.replaying = False

    def play(self, action: A, held: bool = False) -> None:
        """Take an Action, or queue it. One from a `held` key is never queued: it would run on unseen."""
        playback = self.playback
        if not (self.replaying or (held and (playback.rolling or playback.queue))):
            playback.enqueue(action)

    def undo(self) -> None:
        """In a replay it stops the playback and restarts."""
        history = self.session.history
        if self.replaying or (self.watched and len(history) == 1):
            self.restart()
        elif self.playback.undo():
            self.playback.paused = False
            self._mode.on_undo(history[-1])
            self._mode.sound("undo")
        else:
            self._mode.sound("refuse")

    def redo(self) -> None:
        if not self.replaying:
            self._mode.sound("redo" if self.playback.redo() else "refuse")

    def restart(self) -> None:
        """Redo can bring back the player's own Actions, but not those of a replay."""
        self._mode.sound("restart")
        unsettled = not self.session.actions and not self.playback.ready
        if self.replaying or self.watched or self.start is not None or unsettled:
            self._begin_afresh(watched=False)
            self._changed()
        else:
            self.playback.restart()
            self.playback.paused = False
            self._mode.on_restart()

    def replay(self, actions: Iterable[A], solution: bool = False) -> None:
        self._begin_afresh(self.watched or solution)
        self.playback.replay(actions)
        self.replaying = True

    def take_over(self) -> None:
        if self.replaying and self.session.outcome is not Outcome.WON:
            self.playback.script.clear()
            self.replaying = self.playback.paused = False
            self._mode.on_take_over()
            self._changed()

    def toggle_pause(self) -> None:
        self.playback.paused = not self.playback.paused
        self._mode.sound("pause")

    def note_hint(self) -> None:
        """A hint has shown an Action."""
        if not self.hinted:
            self.hinted = True
            self._changed()

    def pass_over_win(self) -> None:
        """If the position is won, that is old news."""
        self._win_told = self.finished = self.session.outcome is Outcome.WON

    def _begin_afresh(self, watched: bool) -> None:
        self._mode.before_new_attempt()
        self.begin(Attempt(hinted=self.hinted, watched=watched))

    def _moved(self) -> None:
        self.epoch += 1
        self._mode.on_change()

    def _rested(self) -> None:
        self._moved()
        self._mode.on_rest()
        if self.session.outcome is Outcome.WON:
            self._tell_win()
        else:
            self._forget_win()
        if not self.replaying:
            self._changed()

    def _forget_win(self) -> None:
        self._celebrated: float | None = None
        self._win_told = self.finished = False

    def _tell_win(self) -> None:
        if not self._win_told:
            self._win_told = True
            if self.watched or not self.replaying:
                self._won()

    def _celebrate(self, seconds: float) -> None:
        if self.finished:
            return
        if self._celebrated is not None:
            self._celebrated += seconds
            if self._celebrated >= self._mode.pace.celebration and not self._mode.celebrating:
                self.finished = True
                self._finished()
        elif not self.playback.animation.busy:
            self._celebrated, self.playback.paused = 0, False
            self._mode.celebrate()
