"""Blackballs, arrows and balloons."""

from heapq import heapify, heappop, heappush

from components.core.behaviour import Trigger
from components.core.geometry import Direction, Facing, Position
from components.elarel import pieces
from components.elarel.events import Blocked
from components.elarel.pieces import Heads
from systems.core.rule_set import System
from systems.elarel.changes import check_win, is_clear, killed_by, may_enter, move, vanish
from systems.elarel.motion import bump
from systems.elarel.switches import toggle
from systems.elarel.world import ElarelWorld, neighbours

# Where a slanted wall sends each heading: \ first, then /.
DEFLECTED = (
    (Direction.WEST, Direction.SOUTH, Direction.EAST, Direction.NORTH),
    (Direction.EAST, Direction.NORTH, Direction.WEST, Direction.SOUTH),
)
# The sides tried round a blackball: when heading up or down, then when heading left or right.
_SIDES = ((Direction.WEST, Direction.EAST), (Direction.NORTH, Direction.SOUTH))


def heading_of(board: ElarelWorld, flier: int) -> Direction:
    traits = board.traits[flier]
    heads = traits[pieces.Flier].heads
    if heads is Heads.FORWARD:
        facing: Facing = traits[Facing]
        return facing.direction
    return board.conditions.gravity if heads is Heads.DOWN else board.conditions.gravity.opposite


def _clear_or_pops(board: ElarelWorld, flier: int, there: Position | None, heading: Direction) -> bool:
    if there is None:
        return False
    other = board.occupants.get(there)
    if other is not None and not (
        pieces.Fragile in board.traits[other] and pieces.Pointed in board.traits[flier]
    ):
        return False
    return may_enter(board, flier, there, heading)


def next_cell(board: ElarelWorld, flier: int, heading: Direction) -> Position | None:
    here = board.where[flier]
    ahead = board.next_to(here, heading)
    if ahead is None or _clear_or_pops(board, flier, ahead, heading):
        return ahead
    other = board.occupants.get(ahead)
    if other is not None and pieces.Round in board.traits[other]:
        sides, lands = _SIDES[heading % 2], is_clear
    elif slant := board.ground(ahead).get(pieces.Slant):
        sides, lands = (DEFLECTED[slant.rising][heading],), _clear_or_pops  # type: ignore[assignment]
    else:
        return None
    for side in sides:
        there = board.next_to(ahead, side)
        if is_clear(board, flier, board.next_to(here, side), heading) and lands(board, flier, there, heading):
            return there
    return None


def fly(board: ElarelWorld, flier: int) -> None:
    """One whole flight. A mod's teleport can send it round in a ring, and then it ends after one lap."""
    passed: set[Position] = set()
    while board.resolving and pieces.Flier in board.traits.get(flier, ()):
        here, heading = board.where[flier], heading_of(board, flier)
        if here in passed:
            break
        if passed and pieces.Deadly in board.traits[flier]:
            _strike(board, flier, neighbours(here)[heading])
            if not board.resolving:
                break
        there = next_cell(board, flier, heading)
        if there is None:
            if passed:
                _hit(board, flier, heading)
            break
        if there in board.occupants:
            vanish(board, board.occupants[there], "popped", disturbs=False)
        move(board, flier, there, heading, "fly", stood=not passed)
        passed.add(here)
    board.turn.disturbed.discard(flier)
    check_win(board)


def _strike(board: ElarelWorld, flier: int, ahead: Position) -> None:
    if (victim := board.occupants.get(ahead)) is None:
        return
    if pieces.Player in board.traits[victim]:
        killed_by(board, flier)
    elif pieces.Prey in board.traits[victim]:
        vanish(board, victim, "killed")


def _hit(board: ElarelWorld, flier: int, heading: Direction) -> None:
    here = board.where[flier]
    board.emit(Blocked(flier, here, heading))
    other = board.occupants.get(neighbours(here)[heading])
    if other is not None and pieces.Latched in board.traits[other]:
        toggle(board, other)
    bump(board, flier, heading)
    if board.behaviours.reacting and board.where.get(flier) == here:
        board.behaviours.react(Trigger.RESTED, here, flier, heading)


class Fliers(System[ElarelWorld]):
    """One kind of flier, bottom row first and right to left."""

    def __init__(self, name: str, heads: Heads) -> None:
        self.name = name
        self.kind = pieces.Flier(heads)

    def run(self, board: ElarelWorld) -> None:
        disturbed = board.turn.disturbed
        if not disturbed:
            return
        known = set(disturbed)
        queue = self._places(board, known)
        heapify(queue)
        while queue and board.resolving:
            place, flier = heappop(queue)
            if flier not in disturbed:
                continue
            fly(board, flier)
            # Those whose place has gone by stay disturbed, and fly in the next sweep.
            fresh = disturbed - known
            known |= fresh
            for entry in self._places(board, fresh):
                if entry[0] > place:
                    heappush(queue, entry)

    def _places(self, board: ElarelWorld, fliers: set[int]) -> list[tuple[tuple[int, int], int]]:
        return [
            ((-board.where[each].y, -board.where[each].x), each)
            for each in fliers
            if board.traits[each].get(pieces.Flier) == self.kind
        ]
