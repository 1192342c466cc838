"""Moves and Shoots: a Chromate travels its path or red line."""

from itertools import pairwise

from components.chromentum.actions import Move, Shoot
from components.chromentum.chromate import Rolling
from components.chromentum.events import Travelled
from components.core.behaviour import Trigger
from components.core.faults import IllegalAction
from components.core.geometry import Position
from systems.chromentum.paths import can_step, route
from systems.chromentum.reactions import fire_rested, rest_if_spent
from systems.chromentum.world import ChromentumWorld, Motion, TickNotes
from systems.core.behaviours import BehaviourFiring

HALF_UNITS_PER_TILE = 2


def travel(board: ChromentumWorld, action: Move | Shoot) -> None:
    """Take the Chromate to the target."""
    path = route(board, action)
    chromate, board.work = board.chromate_at(action.start), len(path) - 1
    assert chromate is not None
    board.emit(Travelled(chromate, path, isinstance(action, Shoot)))
    board.notes = TickNotes()
    if isinstance(action, Shoot):
        board.behaviours.chosen = action.start.direction_to(action.target)
    fire = board.behaviours.fire
    if not board.behaviours.reacting:  # nothing can happen on the way
        path = path[-2:]
        board.put(chromate, path[0])
    for origin, here in pairwise(path):
        heading = origin.direction_to(here)
        assert heading is not None
        _require_still_on(board, chromate, origin)
        if not can_step(board, chromate, origin, heading):
            raise IllegalAction(f"the way to {here.name} closes before the Chromate gets there")
        board.put(chromate, here)
        fire(
            BehaviourFiring(board, Trigger.LEFT, origin, chromate, heading, travelling=True),
            origin != action.start,
        )
        _require_still_on(board, chromate, here)
        heading = board.ground(here).exits[heading]
        arrived = here == action.target
        momentum = HALF_UNITS_PER_TILE * board.work if arrived and isinstance(action, Shoot) else 0
        if momentum:
            board.roll(chromate, heading, momentum, "shoot")
        fire(
            BehaviourFiring(board, Trigger.ENTERED, here, chromate, heading, momentum, travelling=True),
            not arrived,
        )
        if arrived and not momentum:
            board.notes.stopped.setdefault(chromate, Motion(chromate, here, heading, 0))
    rest_if_spent(board, chromate)
    fire_rested(board)


def _require_still_on(board: ChromentumWorld, chromate: int, position: Position) -> None:
    if not board.resolving or board.get(chromate, Position) != position or board.has(chromate, Rolling):
        raise IllegalAction(f"the Chromate would not get past {position.name}")
