"""Being moved without a will of one's own: pushed, carried, drifting or sliding."""

from dataclasses import replace

from components.core.behaviour import Trigger
from components.core.common import Outcome, Piece
from components.core.geometry import Direction, Facing, Position
from components.elarel import pieces
from components.elarel.events import Gait, Moved
from components.elarel.pieces import Heads, MapLayer
from systems.elarel.changes import (
    check_win,
    facing_of,
    is_clear,
    is_sea,
    killed_by,
    may_enter,
    move,
    vanish,
)
from systems.elarel.switches import press_if_faced
from systems.elarel.world import ElarelWorld


def shift(board: ElarelWorld, entity: int, heading: Direction, gait: Gait) -> bool:
    """Go one cell, pushing nothing. False if the way is blocked."""
    there = board.next_to(board.where[entity], heading)
    if there is None:
        return False
    if pieces.Player in board.traits[entity]:
        return _shift_player(board, entity, there, heading, gait)
    if not is_clear(board, entity, there, heading):
        return False
    if pieces.Flier in board.traits[entity]:
        board.turn.disturbed.add(entity)
    move(board, entity, there, heading, gait)
    return True


def slide(board: ElarelWorld, entity: int, heading: Direction, until_blocked: bool = False) -> None:
    """Go on over ice, or over anything. A fast-forward that points another way ends the run."""
    passed = set()
    while board.resolving and (here := board.where.get(entity)) is not None and here not in passed:
        passed.add(here)
        ground = board.ground(here)
        if not until_blocked and not (pieces.Ice in ground and pieces.Skids in board.traits[entity]):
            return
        if pieces.FastForward in ground and facing_of(board, here, pieces.FastForward) != heading:
            return
        if not shift(board, entity, heading, "slide"):
            bump(board, entity, heading)
            return


def bump(board: ElarelWorld, entity: int, heading: Direction) -> None:
    """A moving piece has run into the next cell and could not enter."""
    there = board.next_to(board.where[entity], heading)
    if there is None:
        return
    mover = board.traits[entity]
    if there in board.occupants and (pieces.Player in mover or pieces.Flier in mover):
        press_if_faced(board, board.occupants[there], heading)
    if board.behaviours.reacting:
        board.behaviours.react(Trigger.BUMPED, there, entity, heading)


def _shift_player(board: ElarelWorld, player: int, there: Position, heading: Direction, gait: Gait) -> bool:
    if not may_enter(board, player, there, heading):
        return False
    other = board.occupants.get(there)
    met = {} if other is None else board.traits[other]
    if other is None:
        pass
    elif pieces.Harmful in met:
        killed_by(board, other)
        return True
    elif pieces.Stairs in met and board.tasks_done:
        vanish(board, other, "entered", disturbs=False)
        board.finish(Outcome.WON)
    elif pieces.Collectable in met:
        _collect(board, other)
    elif pieces.Raft in met and is_sea(board, there):
        board.put(other, Piece(met[Piece].name, MapLayer.DECK))
    else:
        return False
    raft = board.decks.get(board.where[player])
    if raft is not None and is_sea(board, there) and board.at(there, MapLayer.DECK) is None:
        board.emit(Moved(raft, board.where[raft], there, gait))
        board.put(raft, there)
    if (raft := board.decks.get(there)) is not None:
        board.put(raft, Facing(heading))
    move(board, player, there, heading, gait)
    check_win(board)
    return True


def _collect(board: ElarelWorld, entity: int) -> None:
    item, conditions = board.traits[entity], board.conditions
    # The player takes its place, so the cell is not left.
    vanish(board, entity, "collected", disturbs=False)
    if pieces.Pickaxe in item:
        conditions = replace(conditions, pickaxes=conditions.pickaxes + 1)
    if turn := item.get(pieces.GravityShift):
        conditions = replace(conditions, gravity=conditions.gravity.turned(turn.quarters))
        board.turn.disturbed.update(
            each for each in board.fliers.values() if board.traits[each][pieces.Flier].heads != Heads.FORWARD
        )
    board.put(board.conditions_entity, conditions)
