"""How a mod can move a piece. What they set off waits, so a ring of them is no deep recursion."""

from components.core.geometry import Direction
from components.elarel import pieces
from components.elarel.events import Moved
from components.elarel.pieces import MapLayer
from systems.elarel.changes import is_clear, land, leave, move
from systems.elarel.motion import bump, shift, slide
from systems.elarel.world import ElarelWorld

_MOST_LAPS = 3


def can_move(board: ElarelWorld, entity: int) -> bool:
    return entity in board.where and board.traits[entity].layer == MapLayer.BOARD


def can_step(board: ElarelWorld, entity: int, heading: Direction) -> bool:
    return can_move(board, entity) and is_clear(
        board, entity, board.next_to(board.where[entity], heading), heading
    )


def _goes_round(board: ElarelWorld, entity: int, heading: Direction) -> bool:
    shoves, key = board.turn.shoves, (board.digest, entity, heading)
    shoves[key] = shoves.get(key, 0) + 1
    return shoves[key] > _MOST_LAPS


def step_piece(board: ElarelWorld, entity: int, heading: Direction) -> bool:
    if _goes_round(board, entity, heading):
        return False
    with board.behaviours.deferring():
        if moved := shift(board, entity, heading, "carry"):
            slide(board, entity, heading)
        else:
            bump(board, entity, heading)
    return moved


def slide_piece(board: ElarelWorld, entity: int, heading: Direction) -> bool:
    if _goes_round(board, entity, heading):
        return False
    before = board.turn.steps
    with board.behaviours.deferring():
        slide(board, entity, heading, until_blocked=True)
    return board.turn.steps != before


def swap_piece(board: ElarelWorld, entity: int, heading: Direction) -> bool:
    here = board.where[entity]
    there = board.next_to(here, heading)
    if there is None or pieces.Slant in board.ground(there):
        return False
    if (other := board.occupants.get(there)) is None:
        move(board, entity, there, None, "teleport")
        return True
    pair = (entity, here, there), (other, there, here)
    for each, origin, target in pair:
        board.put(each, target)
        board.emit(Moved(each, origin, target, "teleport"))
    for each, origin, _ in pair:
        leave(board, origin, each, stood=False)
    for each, _, _ in pair:
        if each in board.where:
            land(board, each)
    return True
