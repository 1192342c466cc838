"""The trace of the latest Action of a session in play."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from components.core.catalogue import Catalogue
from components.core.faults import Fault
from game.kit.trace import TraceLine, Tracer, TraceWording
from systems.core.session import Session

A = TypeVar("A")

MOST_LINES = 400
# So that a long Action is followed over several frames.
_TICKS_AT_ONCE = 100


class TraceFollower(Generic[A]):
    """A traced session that follows another, which therefore needs no tracing and may try Actions freely.

    `lines` are the last lines of the latest Action, each with its tick.
    """

    def __init__(
        self,
        catalogue: Catalogue,
        wording: type[TraceWording],
        new_session: Callable[[Catalogue], Session[A]],
    ) -> None:
        self._tracer, self._new_session, self.tick_name = (
            Tracer(catalogue, wording),
            new_session,
            wording.tick_name,
        )
        self._session: Session[A] | None = None
        self._actions: Sequence[A] | None = None
        self._tick = 0
        self.lines: deque[tuple[int, TraceLine]] = deque(maxlen=MOST_LINES)

    def follow(self, actions: Sequence[A], tick: int | None = None) -> bool:
        """Go to this tick of the last of these Actions, or else to its end. True if the lines may differ."""
        before = self._actions, self._tick
        try:
            if actions != self._actions or (tick is not None and tick < self._tick):
                self._begin(actions)
            last = self._tick + _TICKS_AT_ONCE if tick is None else min(tick, self._tick + _TICKS_AT_ONCE)
            while self._session and self._session.resolving and self._tick < last:
                self._session.tick()
                self._tick += 1
                self._read(self._session)
        except Fault as fault:
            self.lines.append((self._tick, TraceLine(str(fault), "nothing")))
            self.close()
        return before != (self._actions, self._tick)

    def close(self) -> None:
        if self._session:
            self._session.close()
        self._session = None

    def _begin(self, actions: Sequence[A]) -> None:
        self._actions, self._tick = actions, 0
        self.lines.clear()
        if not actions:
            self.close()
        session = self._session = self._session or self._new_session(self._tracer.catalogue)
        if actions:
            earlier = tuple(actions[:-1])
            while session.history != earlier[: session.actions]:
                session.undo()
            for action in earlier[session.actions :]:
                session.start(action)
            session.settle()
            session.events()
        self._tracer.attach(session.world)
        if actions:
            session.start(actions[-1])
        self._read(session)

    def _read(self, session: Session[A]) -> None:
        trace = self._tracer.read(self._tick, session.events(), repeats=False)
        self.lines.extend((self._tick, line) for line in trace.lines)
