"""The changes that every system makes: a piece moves, appears, changes or is gone, or the turn is ended."""

from collections.abc import Mapping
from typing import Any

from components.core.behaviour import Trigger
from components.core.common import Outcome, Piece
from components.core.geometry import Direction, Facing, Position
from components.elarel import pieces
from components.elarel.events import Became, Died, Ending, Gait, Moved, Vanished
from components.elarel.pieces import MapLayer
from systems.core.limits import CHANGE_EFFORT
from systems.elarel.world import ElarelWorld, around


def admits(board: ElarelWorld, mover: Mapping[type, Any], there: Position, heading: Direction) -> bool:
    """Whether the ground there lets such a piece in, whatever stands on it."""
    ground = board.grounds.get(there)
    if ground is None:
        return True
    if pieces.Slant in ground or (pieces.PlayerOnly in ground and pieces.Player not in mover):
        return False
    if pieces.OneWay in ground and heading == facing_of(board, there, pieces.OneWay).opposite:
        return False
    if passage := ground.get(pieces.Passage):
        along = passage.horizontal if heading % 2 else passage.vertical
        if not along or pieces.Pointed not in mover:
            return False
    if pieces.Hovers in mover or pieces.Tumbles in mover:
        return True
    if pieces.Hole in ground:
        return False
    return (
        pieces.Sea not in ground or pieces.Player in mover or pieces.Raft in mover or pieces.Monster in mover
    )


def may_enter(board: ElarelWorld, entity: int, there: Position, heading: Direction) -> bool:
    """Whether a piece could go there if nothing stood there."""
    mover = board.traits[entity]
    if not admits(board, mover, there, heading):
        return False
    if pieces.Monster in mover and is_sea(board, there) != is_sea(board, board.where[entity]):
        return False
    return not (board.behaviours.reacting and board.behaviours.bars(entity, there, heading))


def is_clear(board: ElarelWorld, entity: int, there: Position | None, heading: Direction) -> bool:
    return there is not None and there not in board.occupants and may_enter(board, entity, there, heading)


def is_sea(board: ElarelWorld, position: Position) -> bool:
    return pieces.Sea in board.ground(position)


def facing_of(board: ElarelWorld, position: Position, cls: type) -> Direction:
    """Which way the ground with this component points."""
    facing: Facing = board.traits[board.ground_with(position, cls)][Facing]
    return facing.direction


def move(
    board: ElarelWorld,
    entity: int,
    there: Position,
    heading: Direction | None,
    gait: Gait,
    stood: bool = True,
) -> None:
    """Put a piece in a free cell, with all that follows. A flier in mid-flight has not `stood` anywhere."""
    origin = board.where[entity]
    board.turn.steps += 1
    board.put(entity, there)
    board.emit(Moved(entity, origin, there, gait))
    leave(board, origin, entity, stood)
    land(board, entity)
    if board.behaviours.reacting and gait != "teleport":
        board.behaviours.react(Trigger.LEFT, origin, entity, heading)
        if entity in board.where:
            board.behaviours.react(Trigger.ENTERED, board.where[entity], entity, heading)
    board.spend_on_rules(CHANGE_EFFORT)


def leave(board: ElarelWorld, position: Position, leaver: int, stood: bool = True) -> None:
    if fliers := board.fliers:
        disturbed = board.turn.disturbed
        for cell in around(position):
            if cell in fliers and fliers[cell] != leaver:
                disturbed.add(fliers[cell])
    if stood and pieces.Collapses in board.ground(position):
        board.turn.vacated.add(position)
    if (raft := board.decks.get(position)) is not None and position not in board.occupants:
        moored = {Piece: Piece(board.traits[raft][Piece].name, MapLayer.BOARD), Facing: Facing()}
        board.alter(raft, (board.traits[raft] | moored).values())


def land(board: ElarelWorld, entity: int) -> None:
    """What the ground does to a piece that has come onto it, or under which it has changed."""
    position = board.where[entity]
    ground, mover = board.grounds.get(position), board.traits[entity]
    if ground is None:
        return
    if pieces.Hole in ground and pieces.Tumbles in mover:
        vanish(board, board.ground_with(position, pieces.Hole), "filled")
        vanish(board, entity, "filled", stood=False)
        return
    if pieces.Sea not in ground:
        return
    if pieces.Player in mover:
        raft = board.at(position, MapLayer.DECK)
        if raft is None:
            die(board, "You drowned.")
        elif pieces.Whirlpool in ground:
            vanish(board, raft, "sunk")
            die(board, "The whirlpool swallowed you.")
    elif pieces.Sinks in mover or (pieces.Raft in mover and pieces.Whirlpool in ground):
        vanish(board, entity, "sunk")


def appear(board: ElarelWorld, position: Position, components: list[Any]) -> int:
    entity = board.spawn(position, *components)
    board.emit(Became(entity, position, board.traits[entity]))
    return entity


def vanish(
    board: ElarelWorld, entity: int, ending: Ending, disturbs: bool = True, stood: bool = True
) -> None:
    position, layer = board.where[entity], board.traits[entity].layer
    board.emit(Vanished(entity, position, ending))
    board.despawn(entity)
    board.turn.disturbed.discard(entity)
    if disturbs and layer == MapLayer.BOARD:
        leave(board, position, entity, stood)


def become(board: ElarelWorld, entity: int, name: str) -> bool:
    """Turn a piece into another, keeping its facing and connections. False if the new layer is taken."""
    old, position = board.traits[entity], board.where[entity]
    kind = board.catalogue.pieces[name]
    layer = old.layer if (old.layer, kind.layer) == (MapLayer.UNDER, MapLayer.GROUND) else kind.layer
    if board.at(position, layer) not in (None, entity):
        return False
    kept = [Piece(name, layer), old[Facing], *([old[pieces.Wired]] if pieces.Wired in old else [])]
    board.alter(entity, [*kept, *kind.components])
    if old.layer == MapLayer.BOARD != layer:
        leave(board, position, entity)
    if (occupant := board.occupants.get(position)) is not None:
        land(board, occupant)
    return True


def title_of(board: ElarelWorld, entity: int) -> str:
    return board.catalogue.pieces[board.traits[entity][Piece].name].title.lower()


def die(board: ElarelWorld, cause: str, killer: int | None = None) -> None:
    if board.resolving:
        board.emit(Died(board.where[board.player], cause, killer))
        board.finish(Outcome.LOST)


def killed_by(board: ElarelWorld, killer: int) -> None:
    die(board, f"The {title_of(board, killer)} got you.", killer)


def check_win(board: ElarelWorld) -> None:
    """A level without stairs is won as soon as its tasks are done, unless a mod has a `win` of its own."""
    by_tasks = board.resolving and not board.having[pieces.Stairs] and board.tasks_done
    if by_tasks and not (board.catalogue.wins or any(each.win for each in board.behaviours.rules)):
        board.finish(Outcome.WON)
