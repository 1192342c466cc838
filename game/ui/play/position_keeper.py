"""When the position of the level in play is stored."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, TypeVar

from components.core.common import Outcome
from components.core.faults import Fault
from game.kit.positions import Attempt, PositionStore

if TYPE_CHECKING:
    from game.ui.play.screen import PlayScreen

A = TypeVar("A")
HELD_SAVE_EVERY = 2.0  # seconds between saves of the position, while moves come without a pause


class PositionKeeper(Generic[A]):
    """The keeper of one play screen's position, in `store` if there is one."""

    def __init__(self, screen: PlayScreen[Any, A], store: PositionStore[A] | None) -> None:
        self._screen, self.store = screen, store
        self._unsaved_for: float | None = None  # seconds, since a change that is not stored yet
        self._warned = False

    def left_attempt(self) -> Attempt[A]:
        """Coming back to a level that was left at its start begins a new attempt, with no hint against it."""
        attempt = self.store.load() if self.store and self._screen.app.profile else Attempt()
        return Attempt() if (attempt.hinted or attempt.watched) and not attempt.actions else attempt

    def note_change(self) -> None:
        self._unsaved_for = self._unsaved_for or 0.0
        self.store_when_due(0)

    def store_now(self) -> None:
        controller, self._unsaved_for = self._screen.controller, None
        self._screen.mode.before_storing()
        if self.store and not controller.replaying:
            self.store.keep(controller.attempt, controller.session.outcome is Outcome.WON)

    def store_if_changed(self) -> None:
        if self._unsaved_for is not None:
            self.store_now()

    def store_when_due(self, seconds: float) -> None:
        """Writing takes long enough to be seen, so it waits while a held key or the mode is making moves."""
        screen, session = self._screen, self._screen.controller.session
        if self._unsaved_for is None or session.resolving:
            return
        self._unsaved_for += seconds
        hurried = (screen.held_moves or screen.mode.hurried) and session.outcome is not Outcome.WON
        if not hurried or self._unsaved_for >= HELD_SAVE_EVERY:
            try:
                self.store_now()
            except Fault as fault:
                if not self._warned:
                    screen.app.toast(f"Your position is not being saved. {fault}")
                self._warned = True
