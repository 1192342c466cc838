"""One level being played."""

from collections import deque
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Generic, Self, TypeVar

from components.core.common import Outcome
from components.core.events import Event, Restored, Settled
from components.core.faults import IllegalAction
from systems.core.resolver import Resolver
from systems.core.rule_set import RuleSet
from systems.core.undo import UndoSnapshots

A = TypeVar("A")

_OVER = {
    Outcome.WON: "the level is already won",
    Outcome.ENDLESS: "the board never comes to rest, so no Action can follow",
    Outcome.LOST: "the level is already lost",
}


class Session(Generic[A]):
    """One level being played: it takes Actions, resolves them a tick at a time, and keeps score and undo.

    A new session is still resolving the start of its level: `tick` or `settle` it.
    """

    def __init__(self, rules: RuleSet[A]) -> None:
        self.rules = rules
        self.world = rules.world
        self._undo: UndoSnapshots[A] = UndoSnapshots(self.world)
        self._undone: list[A] = []
        self._still_rolling = False
        self._resolver = Resolver(rules)
        self._conclude_if_over()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.world.close()

    @property
    def outcome(self) -> Outcome:
        return self.world.outcome

    @property
    def resolving(self) -> bool:
        return self.world.resolving

    @property
    def history(self) -> tuple[A, ...]:
        """The counted Actions so far, with the one that is still resolving."""
        return tuple(snapshot.action for snapshot in self._undo.taken)

    @property
    def undone(self) -> tuple[A, ...]:
        """What `redo` would play, next first."""
        return tuple(reversed(self._undone))

    @property
    def actions(self) -> int:
        return len(self._undo.taken)

    @property
    def work(self) -> int:
        return sum(snapshot.work for snapshot in self._undo.taken)

    def changes(self) -> Hashable:
        """Equal for equal positions of one level, in any of its sessions. Far cheaper than `World.state`."""
        return self._undo.changes()

    def events(self) -> list[Event]:
        """Take what has been reported since the last call."""
        events = list(self.world.events)
        self.world.events.clear()
        return events

    def start(self, action: A) -> None:
        """Begin an Action, once the last has resolved. An illegal one raises and changes nothing."""
        self.settle()
        world = self.world
        if self.outcome is not Outcome.PLAYING:
            raise IllegalAction(_OVER[self.outcome])
        earlier, world.events = world.events, deque()
        snapshot = self._undo.take(action)
        try:
            snapshot.work = self._resolver.begin(action)
        except BaseException:
            self._undo.restore()
            world.events.clear()
            raise
        finally:
            caused, world.events = world.events, earlier
            for event in caused:
                world.emit(event)
        self._conclude_if_over()

    def tick(self) -> None:
        """Resolve one tick. An endless board goes on rolling, for show, until the Action is undone."""
        if self.world.resolving:
            self._resolver.tick()
            self._conclude_if_over()
        elif self._still_rolling:
            self._still_rolling = self._resolver.tick_for_show()

    def settle(self) -> None:
        while self.world.resolving:
            self.tick()

    def play(self, action: A) -> None:
        self.start(action)
        self.settle()

    def undo(self) -> bool:
        """Take back exactly one Action, even while it resolves. False if there is none."""
        if not self._undo.taken:
            return False
        if self.resolving:
            self._note_counted()
        self._undone.append(self._restore())
        self.world.events.clear()
        self.world.emit(Restored())
        return True

    def redo(self) -> bool:
        """Start the Action that was last undone; it resolves like any other. False if there is none."""
        self.settle()
        if not self._undone or self.outcome is not Outcome.PLAYING:
            return False
        self.start(self._undone[-1])
        return True

    def restart(self) -> None:
        """Undo every Action. They can all be redone."""
        while self.undo():
            pass

    @contextmanager
    def preview(self, action: A, settle: bool = True) -> Iterator[None]:
        """Inside the block the Action has been played. Afterwards there is no trace of it."""
        self.settle()
        world = self.world
        kept = world.events, world.tallies.copy(), self._undone
        depth = self.actions
        world.events, self._undone = deque(), []
        try:
            self.start(action)
            if settle:
                self.settle()
            yield
        finally:
            while self.actions > depth:
                self._restore()
            world.events, world.tallies, self._undone = kept

    def _restore(self) -> A:
        self._still_rolling = False
        return self._undo.restore()

    def _note_counted(self) -> None:
        """Playing what was undone keeps the rest to redo; anything else drops it."""
        if self._undone and self._undone[-1] == self._undo.taken[-1].action:
            self._undone.pop()
        else:
            self._undone.clear()

    def _conclude_if_over(self) -> None:
        world = self.world
        if world.resolving:
            return
        self._still_rolling = self.outcome is Outcome.ENDLESS
        world.emit(Settled(self.outcome))
        if not self._undo.taken:
            return
        if self.outcome is not Outcome.PLAYING or self._undo.newest_changed_something():
            self._note_counted()
            return
        # Not counted. Like pieces may have changed places, which the earlier snapshots must not see.
        if self._undone and self._undone[-1] == self._undo.taken[-1].action:
            self._undone.pop()
        self._undo.restore(keep_tallies=True)
        world.emit(Restored())
