"""Measuring a Bonus machine: the kinds of part that work in its run, and the size of its finale."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from components.chromentum.chromate import Chromate
from components.chromentum.events import Advanced, Started, Stopped, Struck
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.events import Event
from components.core.geometry import Direction, Position
from game.chromentum.ideas.recording import StepRecorder
from game.chromentum.ideas.steps import BareBoard
from systems.chromentum.rules import new_session

FEWEST_PARTS = 9
SMALLEST_FINALE = 8
# The finale is the last so many ticks in which anything moves.
FINALE_TICKS = 3


@dataclass(frozen=True)
class MachineRun:
    """What the stored solution sets off.

    `finale` counts the Chromates that roll onto their Circles for good in the last ticks. `ends` has the
    colour of the Chromate on each tile afterwards, and `arrivals` the tick in which it rolled there.
    """

    parts: frozenset[str]
    finale: int
    ends: Mapping[Position, str]
    arrivals: Mapping[Position, int]

    def faults(self) -> Iterator[str]:
        if len(self.parts) < FEWEST_PARTS:
            yield f"has {len(self.parts)} kinds of part, under {FEWEST_PARTS}"
        if self.finale < SMALLEST_FINALE:
            yield f"lands {self.finale} Chromates in its finale, under {SMALLEST_FINALE}"


def run_machine(level: Level, catalogue: Catalogue) -> MachineRun:
    """Raises IllegalAction if the stored solution cannot be played."""
    with new_session(level, catalogue) as session:
        board = StepRecorder(session).board
        reader = _PartReader(board)
        for action in (None, *(level.solution or ())):
            if action:
                session.start(action)
            reader.read(session.events())
            while session.resolving:
                session.tick()
                reader.read(session.events())
        placed = list(session.world.placed(Chromate))
    ends = {at: chromate.colour for _, at, chromate in placed}
    arrivals = {at: reader.arrivals[entity] for entity, at, _ in placed if entity in reader.arrivals}
    last = max(arrivals.values(), default=0)
    finale = sum(
        tick > last - FINALE_TICKS and board.circles.get(at) == ends[at] for at, tick in arrivals.items()
    )
    return MachineRun(frozenset(reader.parts), finale, ends, arrivals)


class _PartReader:
    """The collector of the kinds of part, a tick at a time."""

    def __init__(self, board: BareBoard) -> None:
        self.parts: set[str] = set()
        self.arrivals: dict[int, int] = {}
        self._board, self._tick = board, 0
        self._blows = Counter[int]()
        self._struck_from: set[Position] = set()
        self._headings: defaultdict[Position, set[Direction]] = defaultdict(set)

    def read(self, events: list[Event]) -> None:
        started = {event.entity for event in events if isinstance(event, Started)}
        for event in events:
            if isinstance(event, Started):
                self.parts.update(self._of_start(event))
            elif isinstance(event, Advanced):
                self.parts.update(self._of_advance(event))
            elif isinstance(event, Struck) and event.line:
                self.parts.update(self._of_strike(event) if event.line[-1] in started else ["backstop"])
            elif isinstance(event, Stopped) and event.cause == "yielded":
                self.parts.add("giving way")
            elif isinstance(event, Stopped) and event.cause == "spent":
                self.parts.update(["brake"] if self._board.downhill(event.position) is None else [])
        self._tick += 1

    def _of_start(self, event: Started) -> Iterator[str]:
        if event.cause == "gravity" and event.entity in self.arrivals:
            yield "swing"
        elif event.cause == "gravity" and event.position.step(event.heading) in self._struck_from:
            yield "latch"
        elif event.cause == "strike":
            self._struck_from.add(event.position)
            self._blows[event.entity] += 1
            if self._blows[event.entity] > 1:
                yield "second blow"

    def _of_advance(self, event: Advanced) -> Iterator[str]:
        self.arrivals[event.entity] = self._tick
        if self._board.covered(event.position):
            yield "tunnel"
        if (downhill := self._board.downhill(event.origin)) is not None:
            yield "drop" if downhill == event.heading else "climb"
        if event.heading == event.new_heading:
            if self._headings[event.position] - {event.heading, event.heading.opposite}:
                yield "crossing"
            self._headings[event.position].add(event.heading)

    def _of_strike(self, event: Struck) -> Iterator[str]:
        yield "cradle" if len(event.line) > 1 else "relay"
        at, heading = event.position, event.heading
        for place in range(len(event.line)):
            if self._board.fenced(at, heading):
                yield "fence"
            if place and heading != event.heading:
                yield "bent line"
            at = at.step(heading)
            heading = self._board.turned(at, heading)
