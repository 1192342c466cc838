"""Turn a route through an elarel level into moves, and tell what they do.

python -m scripts.elarel_routes LEVEL "7,3 RR 12,9 ... H"

A route is a list of words. `x,y` is a walk to that cell which pushes nothing, and which disturbs and collects
as little as it can. `H` is a walk to the stairs. Any other word is moves, played as they stand.
"""

import sys
from collections import deque
from collections.abc import Hashable, Iterable, Sequence
from heapq import heappop, heappush
from itertools import count
from pathlib import Path

from components.core.common import Outcome, Piece
from components.core.faults import Fault
from components.core.geometry import Position
from components.elarel import events, pieces
from components.elarel.moves import MapMove, format_moves, parse_moves
from game.elarel.files.map_files import read_map
from game.elarel.files.map_text import board_rows
from systems.elarel.rules import ElarelSession, new_session
from systems.elarel.world import ElarelWorld, neighbours

MOST_POSITIONS = 1500
# A walk goes this many cells out of its way to leave one thing alone.
DETOUR = 30
_WALLS = {"unbreakable-block", "sea-rock", "fire"}


class NoWay(Fault):
    """The fault of a route that cannot be followed."""


def follow(session: ElarelSession, route: str) -> None:
    """Play the route from where the session stands. It ends early with a win or a death."""
    session.settle()
    board = session.world
    for word in route.split():
        if session.outcome is not Outcome.PLAYING:
            return
        if word == "H":
            moves = walk_to(session, board.where[next(iter(board.having[pieces.Stairs]))])
        elif word[0].isdigit():
            moves = walk_to(session, Position(*map(int, word.split(","))))
        else:
            moves = parse_moves(word)
        for move in moves:
            if session.outcome is Outcome.PLAYING:
                session.play(move)


def walk_to(session: ElarelSession, target: Position) -> tuple[MapMove, ...]:
    """The quietest way there, found by A* through the rules. The session is left as it was."""
    board, order = session.world, count()
    distance = _distances(board, target)
    queue: list[tuple[int, int, int, tuple[MapMove, ...], bool]] = []
    queue.append((0, 0, 0, (), board.where[board.player] == target))
    seen: set[Hashable] = set()
    start = session.actions
    try:
        while queue and len(seen) < MOST_POSITIONS:
            _, _, cost, way, arrived = heappop(queue)
            if arrived:
                return way
            _stand_after(session, start, way)
            if (position := session.changes()) in seen:
                continue
            seen.add(position)
            for move in MapMove:
                with session.preview(move):
                    here, noise = board.where[board.player], _noise(session)
                    if session.outcome is Outcome.LOST or noise is None or here not in distance:
                        continue
                    if session.actions > start + len(way):
                        spent, ends = cost + 1 + DETOUR * noise, here == target
                        if ends or session.outcome is Outcome.PLAYING:
                            heappush(queue, (spent + distance[here], -next(order), spent, (*way, move), ends))
    finally:
        _stand_after(session, start, ())
    raise NoWay(f"no walk leads from {tuple(board.where[board.player])} to {tuple(target)}")


def _stand_after(session: ElarelSession, start: int, way: Sequence[MapMove]) -> None:
    while session.history[start:] != tuple(way[: session.actions - start]):
        session.undo()
    for move in way[session.actions - start :]:
        session.play(move)


def _noise(session: ElarelSession) -> int | None:
    """1 if the move that was just played set something off or took something. None if it pushed or pulled."""
    noise = 0
    for event in session.events():
        match event:
            case events.Moved(gait="push") | events.Vanished(ending="broken"):
                return None
            case events.Blocked(entity=entity) if entity == session.world.player:
                return None
            case events.Moved(gait="fly") | events.Vanished(ending="collected"):
                noise = 1
    return noise


def _distances(board: ElarelWorld, target: Position) -> dict[Position, int]:
    found, queue = {target: 0}, deque([target])
    while queue:
        cell = queue.popleft()
        for near in neighbours(cell):
            other = board.occupants.get(near)
            wall = other is not None and board.traits[other][Piece].name in _WALLS
            if near not in found and board.contains(near) and not wall:
                found[near] = found[cell] + 1
                queue.append(near)
    return found


def story(session: ElarelSession, moves: Iterable[MapMove]) -> Iterable[tuple[int, str]]:
    """Play the moves. For each that does more than walk, its number and what it did, a phrase to a piece."""
    session.settle()
    board = session.world
    names = {entity: traits[Piece].name for entity, traits in board.traits.items() if Piece in traits}
    player = board.player
    for number, move in enumerate(moves, 1):
        session.events()
        session.play(move)
        told: dict[object, str] = {}
        origins: dict[int, Position] = {}
        for event in session.events():
            match event:
                case events.Moved(entity, origin, position, gait) if gait != "creep":
                    if entity != player or gait not in ("walk", "push"):
                        told[entity] = (
                            f"{names[entity]} {_at(origins.setdefault(entity, origin))}>{_at(position)}"
                        )
                case events.Became(entity, position, traits) if traits[Piece].name != names.get(entity):
                    names[entity] = traits[Piece].name
                    told[entity, position] = f"{names[entity]} now at {_at(position)}"
                case events.Vanished(entity, position, ending) if names[entity] != "hole":
                    told[entity] = f"{told.get(entity) or f'{names[entity]} {_at(position)}'} {ending}"
                case events.Died(_, cause):
                    told[cause] = cause
        if told:
            yield number, f"{move} to {_at(board.where[player])}: {'; '.join(told.values())}"


def _at(position: Position) -> str:
    return f"({position.x},{position.y})"


def ruled(board: ElarelWorld) -> str:
    """The position as a map, with the numbers of its columns and rows."""
    head = "   " + "".join(f"{x:<4}" for x in range(0, board.width, 2))
    return "\n".join([head.rstrip(), *(f"{y:2} {row}" for y, row in enumerate(board_rows(board)))])


def main(path: str, route: str) -> int:
    level, catalogue = read_map(Path(path))
    with new_session(level, catalogue) as session:
        try:
            follow(session, route)
        except NoWay as fault:
            print(fault.cause)
        moves = session.history
        session.restart()
        for number, line in story(session, moves):
            print(number, line)
        print(f"{ruled(session.world)}\n{session.outcome} after {len(moves)} moves: {format_moves(moves)}")
        return int(session.outcome is not Outcome.WON)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
