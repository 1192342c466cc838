"""Playing Actions through any game's systems, with no window."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from components.core.catalogue import FieldValue
from components.core.common import Outcome
from components.core.events import Event
from components.core.faults import Fault, IllegalAction
from systems.core.session import Session
from systems.core.world import World

A = TypeVar("A")

# Told the Action (None for the start of the level), the tick (0 for the Action itself), and its events.
Watcher = Callable[[Any, int, list[Event], World], None]


def play_through(
    session: Session[A], actions: Iterable[A], file: Path | None = None, watch: Watcher | None = None
) -> None:
    """Resolve the start, then each Action. An illegal one is named, with its place in the list."""

    def resolve(action: A | None) -> None:
        tick = 0
        while True:
            events = session.events()
            if watch:
                watch(action, tick, events, session.world)
            if not session.resolving:
                return
            session.tick()
            tick += 1

    resolve(None)
    for number, action in enumerate(actions, 1):
        try:
            session.start(action)
        except IllegalAction as illegal:
            raise IllegalAction(f"Action {number}, {action}, is illegal: {illegal.cause}", file) from None
        resolve(action)


class Score(NamedTuple):
    """A solution's score. It compares as solutions do: the fewest Actions, and then the least Work."""

    actions: int
    work: int


def score_of(session: Session[A], solution: Iterable[A]) -> Score | None:
    """None unless the solution wins."""
    try:
        play_through(session, solution)
    except Fault:
        return None
    return Score(session.actions, session.work) if session.outcome is Outcome.WON else None


class Replayed(NamedTuple):
    """The end of a replay. `result` is what `replay --json` prints, and `report` what plain `replay` does."""

    result: dict[str, Any]
    report: str


def require_win(
    session: Session[A], solution: Iterable[A], file: Path | None = None, loss: str = "it loses the level"
) -> None:
    """Play a stored solution of any game, and raise unless it wins."""
    try:
        play_through(session, solution)
    except IllegalAction as illegal:
        raise Fault(f"in the stored solution, {illegal.cause}", file) from None
    if session.outcome is not Outcome.WON:
        ends = {Outcome.LOST: loss, Outcome.ENDLESS: "the board never comes to rest"}
        cause = ends.get(session.outcome, "it leaves the level unfinished")
        raise Fault(f"the stored solution does not win: {cause}", file)


def shown_text(value: FieldValue) -> str:
    """A variable's value as a player reads it."""
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)
