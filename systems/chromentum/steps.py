"""Steps: a behaviour takes a Chromate to another tile at once, perhaps moving others."""

from collections.abc import Collection

from components.chromentum.events import Stepped
from components.core.behaviour import Trigger
from components.core.common import Piece
from components.core.events import Teleported
from components.core.geometry import Direction, Position
from systems.chromentum.world import ChromentumWorld
from systems.core import limits
from systems.core.behaviours import BehaviourFiring

# The momentum of a roll that looks as brisk as a step should.
_PACE = 12


def stepping_line(
    board: ChromentumWorld, chromate: int, heading: Direction, pushes: Collection[str], most: int
) -> list[int]:
    """The Chromates that would move, this one first. Empty if it cannot step.

    It may push up to `most` others, each of which has one of the components, or is one of the pieces, named.
    """
    line = [chromate]
    while board.passable(board.where[line[-1]], heading, line[-1]):
        board.spend(limits.VIEW_EFFORT)
        other = board.behaviours.occupant(board.where[line[-1]].step(heading))
        if other is None:
            return line
        if len(line) > most or not any(board.behaviours.has(other, name) for name in pushes):
            break
        line.append(other)
    return []


def step(
    board: ChromentumWorld, chromate: int, heading: Direction, pushes: Collection[str] = (), most: int = 0
) -> bool:
    """Whether it moved. Either way, the triggers wait until the piece in hand has finished."""
    later, line = board.behaviours.fire_later, stepping_line(board, chromate, heading, pushes, most)
    if not line:
        origin = board.where[chromate]
        ahead = origin.step(heading)
        if (other := board.chromate_at(ahead)) is not None and board.joined(origin, heading):
            later(BehaviourFiring(board, Trigger.STRUCK, ahead, other, heading), ahead)
        else:
            later(BehaviourFiring(board, Trigger.BUMPED, ahead, chromate, heading), origin)
        return False
    for entity in reversed(line):
        origin = board.where[entity]
        ahead = origin.step(heading)
        turned = board.ground(ahead).exits[heading]
        board.put(entity, ahead)
        board.emit(Stepped(entity, origin, ahead, heading, turned, _PACE, _PACE, False))
        later(BehaviourFiring(board, Trigger.LEFT, origin, entity, heading))
        later(BehaviourFiring(board, Trigger.ENTERED, ahead, entity, turned), ahead)
        later(BehaviourFiring(board, Trigger.RESTED, ahead, entity, turned), ahead)
    board.behaviours.prolong()
    return True


def swap(board: ChromentumWorld, chromate: int, there: Position) -> bool:
    """Whether it changed places with what was there, if anything was."""
    here, other = board.where[chromate], board.behaviours.occupant(there)
    moves = [(chromate, here, there), *([] if other is None else [(other, there, here)])]
    if here == there or not all(board.behaviours.fits(board.need(e, Piece).name, to) for e, _, to in moves):
        return False
    for entity, origin, to in moves:
        board.put(entity, to)
        heading = origin.direction_to(to)
        if heading is not None and origin.step(heading) == to:
            board.emit(Stepped(entity, origin, to, heading, heading, _PACE, _PACE, False))
        else:
            board.emit(Teleported(entity, origin, to))
    return True
