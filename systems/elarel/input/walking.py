"""Walking to a cell that was clicked: finding the way, and knowing when to stop."""

import heapq
from collections import deque
from contextlib import suppress

from components.core.common import Outcome, Piece
from components.core.geometry import DIRECTIONS, Direction, Position
from components.elarel import pieces
from components.elarel.events import Beamed, Became, Moved, Signalled, Vanished
from components.elarel.moves import MapMove
from components.elarel.pieces import MapLayer
from systems.core.limits import OutOfEffort
from systems.elarel.changes import is_sea, may_enter
from systems.elarel.rules import ElarelSession
from systems.elarel.world import ElarelWorld

STEP_TOWARDS = {step.direction: step for step in MapMove}
# Grounds that act on the player, or cannot be crossed back. A way goes round them if there is one.
_LIVELY = (pieces.Ice, pieces.Conveyor, pieces.FastForward, pieces.Plate, pieces.Collapses, pieces.OneWay)
_DETOUR = 10_000


def _cost(board: ElarelWorld, here: Position, there: Position, heading: Direction) -> int | None:
    """Of one step, or None if a walk does not go there."""
    ground, other = board.ground(there), board.occupants.get(there)
    met = {} if other is None else board.traits[other]
    # A secret passage passes for a block, and a walk must not give it away.
    secret = pieces.PlayerOnly in ground and pieces.OneWay not in ground
    if secret or pieces.Whirlpool in ground or not may_enter(board, board.player, there, heading):
        return None
    if pieces.Sea in ground:
        afloat = is_sea(board, here) and other is None
        return 1 if afloat or pieces.Raft in met or board.at(there, MapLayer.DECK) is not None else None
    if other is not None:
        return _DETOUR if pieces.Collectable in met or (pieces.Stairs in met and board.tasks_done) else None
    modded = Piece in ground and board.catalogue.pieces[ground[Piece].name].mod
    return _DETOUR if modded or board.lit.get(there) or any(cls in ground for cls in _LIVELY) else 1


def _distance(a: Position, b: Position) -> int:
    return abs(a.x - b.x) + abs(a.y - b.y)


def route(board: ElarelWorld, target: Position) -> list[Direction]:
    """The way to the target or, if there is none, to the cell nearest it. Nothing is pushed on the way."""
    start = board.where[board.player]
    costs, came, waiting = {start: 0}, dict[Position, Direction](), [(0, start)]
    while waiting and waiting[0][1] != target:
        cost, here = heapq.heappop(waiting)
        for heading in DIRECTIONS:
            there = board.next_to(here, heading)
            price = None if there is None or there in costs else _cost(board, here, there, heading)
            if there is not None and price is not None:
                costs[there], came[there] = cost + price, heading
                heapq.heappush(waiting, (cost + price, there))
    cell, way = min(costs, key=lambda each: (_distance(each, target), costs[each])), []
    while cell != start:
        way.append(came[cell])
        cell = cell.step(came[cell].opposite)
    return way[::-1]


def _towards(start: Position, target: Position) -> Direction | None:
    dx, dy = target.x - start.x, target.y - start.y
    if not (dx or dy):
        return None
    if abs(dx) > abs(dy):
        return Direction.EAST if dx > 0 else Direction.WEST
    return Direction.SOUTH if dy > 0 else Direction.NORTH


def _walkers(board: ElarelWorld) -> set[int | None]:
    """The player, and the raft that moves and turns with its rider."""
    return {board.player, board.at(board.where[board.player], MapLayer.DECK)}


def _only_walked(board: ElarelWorld, walkers: set[int | None]) -> bool:
    """Whether the turn just played was one plain step, and changed nothing else."""
    changes = [e for e in board.events if isinstance(e, Moved | Became | Vanished | Signalled | Beamed)]
    gaits = [e.gait for e in changes if isinstance(e, Moved) and e.entity == board.player]
    return gaits == ["walk"] and all(isinstance(e, Moved | Became) and e.entity in walkers for e in changes)


class Walk:
    """The steps for one click. On the player or next to it, that is just what a key would do."""

    def __init__(self, session: ElarelSession, target: Position) -> None:
        self.session, board = session, session.world
        start = board.where[board.player]
        self.deadly = False  # it stopped short of a step that kills
        self._careful = _distance(start, target) > 1
        way: list[Direction] = []
        with suppress(OutOfEffort), board.finding_paths():
            way = route(board, target) if self._careful else []
        self._steps = deque(
            [STEP_TOWARDS[heading] for heading in way] or [STEP_TOWARDS[_towards(start, target)]]
        )

    def next_step(self) -> MapMove | None:
        """The step to play now, or None once the walk is over. The last must have been played."""
        session = self.session
        if not self._steps or session.outcome is not Outcome.PLAYING:
            return None
        step = self._steps.popleft()
        if self._careful:
            board = session.world
            walkers = _walkers(board)
            with session.preview(step):
                self.deadly = board.outcome is Outcome.LOST
                quiet = not self.deadly and _only_walked(board, walkers | _walkers(board))
            if not quiet:
                self._steps.clear()
        return None if self.deadly else step
