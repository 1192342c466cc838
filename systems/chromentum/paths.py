"""Where a Chromate can be Moved and Shot. Nothing here changes the board."""

from collections.abc import Iterator

from components.chromentum.actions import Action, Move, Shoot, Tilt
from components.chromentum.chromate import Controllable
from components.chromentum.pieces import Layer
from components.core.faults import IllegalAction
from components.core.geometry import DIRECTIONS, Direction, Position
from systems.chromentum.own_actions import legal_own_actions
from systems.chromentum.world import ChromentumWorld

Path = tuple[Position, ...]


def can_step(board: ChromentumWorld, chromate: int, position: Position, heading: Direction) -> bool:
    """The way is passable to a travelling Chromate, and the tile there is free."""
    ahead = position.step(heading)
    return (
        board.chromate_at(ahead) is None
        and not board.ground(ahead).covered
        and board.passable(position, heading, chromate, travelling=True)
    )


def selectable(board: ChromentumWorld) -> list[tuple[int, Position]]:
    """The Chromates that the player can use, in reading order."""
    return [(entity, at) for entity, at, _ in board.placed(Controllable) if not board.ground(at).covered]


def move_paths(board: ChromentumWorld, chromate: int) -> list[Path]:
    """A shortest path to each tile in reach, nearest first.

    Of equally short paths it is the one that, where they first differ, goes north, else east, else south.
    """
    with board.finding_paths():
        return list(_move_paths(board, chromate))


def red_lines(board: ChromentumWorld, chromate: int) -> list[Path]:
    with board.finding_paths():
        return list(_red_lines(board, chromate))


def _move_paths(board: ChromentumWorld, chromate: int, target: Position | None = None) -> Iterator[Path]:
    """With a `target`, only the path to that."""
    start = board.need(chromate, Position)
    came_from = {start: start}
    found, occupied = [start], board.layers[Layer.CHROMATE]

    def path_to(end: Position) -> Path:
        path = [end]
        while path[-1] != start:
            path.append(came_from[path[-1]])
        return tuple(reversed(path))

    for here in found:
        for heading, ahead in board.walkways(here):
            if ahead in came_from or ahead in occupied:
                continue
            if not board.tested or board.passable(here, heading, chromate, travelling=True):
                came_from[ahead] = here
                found.append(ahead)
                if target is None or target == ahead:
                    yield path_to(ahead)


def _red_lines(board: ChromentumWorld, chromate: int, target: Position | None = None) -> Iterator[Path]:
    """With a `target`, only those that point towards it."""
    start = board.where[chromate]
    towards = None if target is None else start.direction_to(target)
    for heading in DIRECTIONS:
        if target is not None and heading != towards:
            continue
        path: Path = (start,)
        while can_step(board, chromate, path[-1], heading):
            path = (*path, path[-1].step(heading))
            yield path


def route(board: ChromentumWorld, action: Move | Shoot) -> Path:
    """The tiles that the Chromate would pass, both ends included. Raises IllegalAction with the reason."""
    start, target = action.start, action.target
    require_allowed(board, action)
    for end in (start, target):
        if not board.contains(end):
            raise IllegalAction(f"{end.name} is off the board")
    chromate = board.chromate_at(start)
    if chromate is None or not board.has(chromate, Controllable):
        raise IllegalAction(f"there is no Gold Chromate on {start.name}")
    if board.ground(start).covered:
        raise IllegalAction(f"the Chromate on {start.name} is under a Cover")
    with board.finding_paths():
        for path in (_move_paths if isinstance(action, Move) else _red_lines)(board, chromate, target):
            if path[-1] == target:
                return path
    if target == start:
        raise IllegalAction(f"the Chromate is on {start.name} already")
    way = "free path" if isinstance(action, Move) else "free straight line"
    raise IllegalAction(f"no {way} leads from {start.name} to {target.name}")


def require_allowed(board: ChromentumWorld, action: Action) -> None:
    if action.kind not in board.allowed:
        allowed = " and ".join(sorted(kind.title() for kind in board.allowed))
        raise IllegalAction(f"this level allows only {allowed}")


def legal_actions(board: ChromentumWorld) -> list[Action]:
    """Every Action that has a path. A mod can still refuse one, by changing the way as it is travelled."""
    actions: list[Action] = [*legal_own_actions(board)]
    if Tilt.kind in board.allowed:
        return [*map(Tilt, DIRECTIONS), *actions]
    for chromate, start in selectable(board):
        if Move.kind in board.allowed:
            actions += (Move(start, path[-1]) for path in move_paths(board, chromate))
        if Shoot.kind in board.allowed:
            actions += (Shoot(start, path[-1]) for path in red_lines(board, chromate))
    return actions
