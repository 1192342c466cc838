"""The player's step: walking, pushing, breaking and pulling."""

from dataclasses import replace

from components.core.geometry import Direction
from components.elarel import pieces
from components.elarel.events import Blocked
from systems.elarel.changes import is_sea, may_enter, vanish
from systems.elarel.fliers import heading_of
from systems.elarel.motion import bump, shift, slide
from systems.elarel.switches import pull
from systems.elarel.world import ElarelWorld


def step(board: ElarelWorld, heading: Direction) -> bool:
    """False if the step is blocked and operates nothing, and so is not a turn."""
    player, before = board.player, board.digest
    here = board.where[player]
    there = board.next_to(here, heading)
    other = board.occupants.get(there) if there else None
    if other is not None and pieces.Lever in board.traits[other]:
        board.emit(Blocked(player, here, heading))
        pull(board, other)
        return True
    if _walk(board, player, heading):
        return True
    if there and other is not None and may_enter(board, player, there, heading):
        if _push(board, other, heading):
            return True
        _break(board, other)
    if board.digest == before:
        bump(board, player, heading)
    # A pickaxe or a mod's behaviour may have made way.
    made_way = board.digest != before and board.resolving and board.where[player] == here
    if not (made_way and _walk(board, player, heading)):
        board.emit(Blocked(player, here, heading))
    return board.digest != before or bool(board.turn.pressed)


def _walk(board: ElarelWorld, player: int, heading: Direction) -> bool:
    if not shift(board, player, heading, "walk"):
        return False
    slide(board, player, heading)
    return True


def _push(board: ElarelWorld, entity: int, heading: Direction) -> bool:
    traits = board.traits[entity]
    pushable = traits.get(pieces.Pushable)
    across = pieces.Flier in traits and (heading_of(board, entity) + heading) % 2 == 1
    if not (pushable or across) or (pieces.Raft in traits and is_sea(board, board.where[entity])):
        return False
    if not shift(board, entity, heading, "push"):
        return False
    if pushable and pushable.rolls and entity in board.where:
        board.put(entity, pieces.Coasting(heading))
        # The push was its one cell for this turn.
        board.turn.spent.add(entity)
    player = board.player
    followed = board.resolving and shift(board, player, heading, "push")
    slide(board, entity, heading, until_blocked=bool(pushable and pushable.slides))
    if followed:
        slide(board, player, heading)
    return True


def _break(board: ElarelWorld, entity: int) -> None:
    conditions = board.conditions
    if conditions.pickaxes and pieces.Breakable in board.traits[entity]:
        board.put(board.conditions_entity, replace(conditions, pickaxes=conditions.pickaxes - 1))
        vanish(board, entity, "broken")
