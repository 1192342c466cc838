"""Playing Actions through the systems, and reading their events into steps."""

from collections.abc import Iterable, Sequence

from components.chromentum.actions import Action
from components.chromentum.chromate import Chromate
from components.chromentum.circle import Circle
from components.chromentum.events import Advanced, Started, Stepped, Stopped, Struck
from components.chromentum.level import Level
from components.chromentum.pieces import Layer
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.events import Event
from components.core.faults import IllegalAction
from components.core.geometry import Position
from game.chromentum.ideas.steps import Ball, BareBoard, Happenings, Meeting, Roll, Step, Strike
from systems.chromentum.rules import ChromentumSession, new_session


class StepRecorder:
    """The reader of one session's events. The session must be at rest."""

    def __init__(self, session: ChromentumSession) -> None:
        self.session = session
        self._board: tuple[object, BareBoard] | None = None

    @property
    def board(self) -> BareBoard:
        """Read afresh only when a mod has changed the scenery."""
        world = self.session.world
        revision = [world.revisions[layer] for layer in Layer if layer != Layer.CHROMATE]
        if self._board is None or self._board[0] != revision:
            tiles = (Position(x, y) for y in range(world.height) for x in range(world.width))
            grounds = {at: ground for at in tiles if (ground := world.ground(at)).heights != (None,) * 4}
            circles = {at: circle.colour for _, at, circle in world.placed(Circle)}
            self._board = revision, BareBoard(grounds, circles, world.allowed)
        return self._board[1]

    def play(self, action: Action) -> Step | None:
        """None if the Action changes nothing or leaves no way on. Raises IllegalAction."""
        session, world, board = self.session, self.session.world, self.board
        placed = list(world.placed(Chromate))
        before = {at: chromate.colour for _, at, chromate in placed}
        reader = _EventReader(board, {entity: at for entity, at, _ in placed})
        counted = session.actions
        session.events()
        session.start(action)
        reader.read(session.events())
        while session.resolving:
            session.tick()
            reader.read(session.events())
        if session.actions == counted or session.outcome not in (Outcome.PLAYING, Outcome.WON):
            return None
        happenings = reader.happenings
        happenings.moved = {at: now for entity, at, _ in placed if (now := world.where.get(entity)) != at}
        happenings.won = session.outcome is Outcome.WON
        if happenings.won:
            resting = {at: ball for e, ball in reader.balls.items() if (at := world.where.get(e))}
            reader.note_strikes_cut_short(resting)
        return Step(board, session.history[-1], before, happenings)


class _EventReader:
    """The builder of one Action's happenings, a tick at a time."""

    def __init__(self, board: BareBoard, balls: dict[int, Ball]) -> None:
        self.board, self.balls, self.happenings = board, balls, Happenings()
        self._latest: dict[int, Roll] = {}
        self._tick = 0

    def read(self, events: Iterable[Event]) -> None:
        strikes: list[Strike] = []
        for event in events:
            if isinstance(event, Started):
                self._start(event, strikes)
            elif isinstance(event, Advanced) and not isinstance(event, Stepped):
                if roll := self._latest.get(event.entity):
                    roll.tiles.append(event.position)
                    roll.headings.append(event.new_heading)
                    roll.ticks.append(self._tick)
                    roll.left, roll.crawled = event.new_momentum, event.crawled
            elif isinstance(event, Stopped) and (roll := self._latest.get(event.entity)):
                roll.stop, roll.left = event.cause, event.momentum
                if event.cause == "yielded":
                    self._meet(roll)
            elif isinstance(event, Struck) and event.line and (roll := self._latest.get(event.entity)):
                line = [self.balls.get(entity, event.position) for entity in event.line]
                strikes.append(self._strike(roll, line))
        self.happenings.strikes += strikes
        self._tick += 1

    def _start(self, event: Started, strikes: list[Strike]) -> None:
        ball = self.balls.setdefault(event.entity, event.position)
        roll = Roll(ball, event.cause, event.momentum, [event.position], [event.heading], [self._tick])
        roll.left = event.momentum
        self._latest[event.entity] = roll
        self.happenings.rolls.append(roll)
        for strike in strikes if event.cause == "strike" else ():
            if strike.line[-1] == ball and strike.headings[-1] == event.heading:
                strike.launched = roll

    def _strike(self, roll: Roll, line: Sequence[Ball]) -> Strike:
        at, heading, tiles, headings = roll.end, roll.headings[-1], [], []
        for _ in line:
            at = at.step(heading)
            heading = self.board.turned(at, heading)
            tiles.append(at)
            headings.append(heading)
        return Strike(roll, tuple(line), tuple(tiles), tuple(headings))

    def _meet(self, loser: Roll) -> None:
        """Whoever only stops behind one that has stopped has met nobody."""
        for other in self._latest.values():
            head_on = other.end == loser.ahead and other.ahead == loser.end
            if other is not loser and not other.stop and (head_on or other.ahead == loser.ahead):
                self.happenings.meetings.append(
                    Meeting(loser.ball, other.ball, head_on, other.left == loser.left)
                )

    def note_strikes_cut_short(self, where: dict[Position, Ball]) -> None:
        passed_on = {strike.roll for strike in self.happenings.strikes}
        rolling = {roll.ball for roll in self._latest.values() if not roll.stop}
        for roll in self._latest.values():
            if roll.stop != "strike" or roll in passed_on:
                continue
            line: list[Ball] = []
            at, heading = roll.end, roll.headings[-1]
            while self.board.joined(at, heading) and len(line) <= 4 * len(where):
                at = at.step(heading)
                if at not in where or where[at] in rolling:
                    break
                line.append(where[at])
                heading = self.board.turned(at, heading)
            if 0 < len(line) <= 4 * len(where):
                self.happenings.cut_short.append(self._strike(roll, line))


def record_steps(level: Level, catalogue: Catalogue, actions: Iterable[Action]) -> list[Step]:
    """The steps of as many of the Actions as can be played."""
    steps = []
    with new_session(level, catalogue) as session:
        session.settle()
        recorder = StepRecorder(session)
        for action in actions:
            try:
                step = recorder.play(action)
            except IllegalAction:
                break
            if step:
                steps.append(step)
    return steps
