"""One Action as the detectors read it: who rolled where, and who struck whom.

Within a step, a Chromate is known by the tile on which it began that step.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from components.chromentum.actions import Action, Move, Shoot
from components.chromentum.chromate import GOLD
from components.core.geometry import DIRECTIONS, Direction, Position
from systems.chromentum.ground import Ground

Ball = Position


def gap(one: Position, other: Position) -> int:
    return abs(one.x - other.x) + abs(one.y - other.y)


@dataclass(frozen=True, eq=False)
class BareBoard:
    """A board without its Chromates: the open tiles, each Circle's colour, and the Actions allowed."""

    grounds: Mapping[Position, Ground]
    circles: Mapping[Position, str]
    actions: frozenset[str]

    def joined(self, at: Position, heading: Direction) -> bool:
        here, there = self.grounds.get(at), self.grounds.get(at.step(heading))
        if here is None or there is None:
            return False
        return here.heights[heading] is not None and here.heights[heading] == there.heights[heading.opposite]

    def fenced(self, at: Position, heading: Direction) -> bool:
        return self.joined(at, heading) and (
            heading in self.grounds[at].fenced or heading.opposite in self.grounds[at.step(heading)].fenced
        )

    def passable(self, at: Position, heading: Direction) -> bool:
        return self.joined(at, heading) and not self.fenced(at, heading)

    def downhill(self, at: Position) -> Direction | None:
        return self.grounds[at].downhill if at in self.grounds else None

    def covered(self, at: Position) -> bool:
        return at in self.grounds and self.grounds[at].covered

    def slippery(self, at: Position) -> bool:
        return at in self.grounds and not any(self.grounds[at].costs)

    def turned(self, at: Position, heading: Direction) -> Direction:
        return self.grounds[at].exits[heading] if at in self.grounds else heading

    @cached_property
    def _walkways(self) -> dict[Position, list[Position]]:
        return {
            at: [at.step(w) for w in DIRECTIONS if self.passable(at, w) and not self.covered(at.step(w))]
            for at in self.grounds
        }

    def can_walk(self, start: Position, target: Position, taken: Collection[Position]) -> bool:
        found, todo = {start, *taken}, [start]
        while todo:
            for near in self._walkways.get(todo.pop(), ()):
                if near not in found:
                    if near == target:
                        return True
                    found.add(near)
                    todo.append(near)
        return False


@dataclass(eq=False, slots=True)
class Roll:
    """One Chromate's run from a start to a stop. `headings` has the heading that it had on each tile.

    `stop` is the cause of the `Stopped` event, or empty if the level was won first.
    `left` is its momentum then, and `ticks` has the tick in which it reached each tile.
    """

    ball: Ball
    cause: str
    momentum: int
    tiles: list[Position]
    headings: list[Direction]
    ticks: list[int]
    stop: str = ""
    left: int = 0
    crawled: bool = False

    @property
    def end(self) -> Position:
        return self.tiles[-1]

    @property
    def ahead(self) -> Position:
        return self.tiles[-1].step(self.headings[-1])


@dataclass(eq=False, slots=True)
class Strike:
    """The end of `roll` against a line of Chromates, with their tiles and the heading that leaves each.

    `launched` is the roll that it started, if any.
    """

    roll: Roll
    line: tuple[Ball, ...]
    tiles: tuple[Position, ...]
    headings: tuple[Direction, ...]
    launched: Roll | None = None

    @property
    def striker(self) -> Ball:
        return self.roll.ball

    @property
    def heading(self) -> Direction:
        return self.roll.headings[-1]

    @property
    def links(self) -> tuple[Ball, ...]:
        """Those that passed the strike on to one that rolled."""
        return self.line[:-1] if self.launched else ()


@dataclass(frozen=True, slots=True)
class Meeting:
    """A rolling Chromate that had to stop for another, and whether their momenta were equal."""

    loser: Ball
    winner: Ball
    head_on: bool
    level: bool


@dataclass(eq=False, slots=True)
class Happenings:
    """What an Action set off. `moved` says where each Chromate went that ended elsewhere, or None if gone.

    `cut_short` are the strikes that a win in the Instant kept from passing on.
    """

    rolls: list[Roll] = field(default_factory=list)
    strikes: list[Strike] = field(default_factory=list)
    cut_short: list[Strike] = field(default_factory=list)
    meetings: list[Meeting] = field(default_factory=list)
    moved: dict[Ball, Position | None] = field(default_factory=dict)
    won: bool = False


class Step:
    """One Action, with the colour of each Chromate before it, and all that followed from it."""

    __slots__ = ("action", "actor", "before", "board", "happenings", "moved", "rolls", "strikes", "won")

    def __init__(
        self, board: BareBoard, action: Action, before: Mapping[Ball, str], happenings: Happenings
    ) -> None:
        self.board, self.action, self.before, self.happenings = board, action, before, happenings
        self.rolls, self.strikes, self.won = happenings.rolls, happenings.strikes, happenings.won
        self.moved = happenings.moved
        self.actor = action.start if isinstance(action, Move | Shoot) else None

    @property
    def after(self) -> dict[Position, str]:
        return {at: colour for ball, colour in self.before.items() if (at := self.end(ball))}

    @property
    def crossed(self) -> set[Position]:
        """The tiles that something rolls over or strikes through."""
        return set().union(*(roll.tiles for roll in self.rolls), *(strike.tiles for strike in self.strikes))

    def end(self, ball: Ball) -> Position | None:
        return self.moved.get(ball, ball)

    def is_gold(self, ball: Ball) -> bool:
        return self.before.get(ball) == GOLD

    def suits(self, ball: Ball, at: Position | None) -> bool:
        """Whether that tile has a Circle of this Chromate's colour."""
        return at is not None and self.board.circles.get(at, "") == self.before.get(ball)

    def began_home(self, ball: Ball) -> bool:
        return self.suits(ball, ball)

    def ends_home(self, ball: Ball) -> bool:
        return self.suits(ball, self.end(ball))

    def lands(self, roll: Roll) -> bool:
        """Whether the roll brings its Chromate to a Circle on which it ends the step."""
        return roll.end == self.moved.get(roll.ball) and self.suits(roll.ball, roll.end)

    def moved_silvers(self) -> list[Ball]:
        return [ball for ball in self.moved if not self.is_gold(ball)]

    def launches(self) -> Iterator[tuple[Strike, Roll]]:
        return ((strike, strike.launched) for strike in self.strikes if strike.launched)

    def taking_part(self) -> set[Ball]:
        """Those that move, are struck, or hold another on a Ramp."""
        balls = {*self.moved, *(roll.ball for roll in self.rolls)}
        balls.update(ball for strike in (*self.strikes, *self.happenings.cut_short) for ball in strike.line)
        for roll in self.rolls:
            if (way := self.board.downhill(roll.end)) is not None and roll.end.step(way) in self.before:
                balls.add(roll.end.step(way))
        return balls


def parts_played(steps: Sequence[Step]) -> tuple[set[Position], set[Position]]:
    """By where they began: the Chromates that take part in some step, and those that end on their Circles."""
    origins = {ball: ball for ball in steps[0].before}
    active: set[Position] = set()
    home: set[Position] = set()
    for step in steps:
        active.update(origins[ball] for ball in step.taking_part() if ball in origins)
        home = {origin for ball, origin in origins.items() if step.ends_home(ball)}
        origins = {at: origin for ball, origin in origins.items() if (at := step.end(ball))}
    return active, home
