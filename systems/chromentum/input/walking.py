"""Walking to a clicked tile with an Action that picks only a direction."""

from collections.abc import Callable
from itertools import pairwise

from components.chromentum.actions import OwnAction
from components.chromentum.chromate import Chromate
from components.core.common import Outcome
from components.core.faults import IllegalAction
from components.core.geometry import Direction, Position
from systems.chromentum.paths import Path, move_paths, selectable
from systems.chromentum.rules import ChromentumSession

# A step that takes more ticks than this is no plain step.
MOST_TICKS = 12


def walker(session: ChromentumSession, target: Position) -> tuple[int, Position] | None:
    """The Gold Chromate nearest to the tile, and where it is."""
    return min(
        selectable(session.world),
        key=lambda each: abs(each[1].x - target.x) + abs(each[1].y - target.y),
        default=None,
    )


def walk(
    session: ChromentumSession, chromate: int, target: Position, step: Callable[[Direction], OwnAction]
) -> tuple[Path, list[OwnAction]] | None:
    """The shortest free path and its steps, if trying them takes the Chromate there and moves no other."""
    board = session.world
    path = next((path for path in move_paths(board, chromate) if path[-1] == target), None)
    if path is None:
        return None
    steps = [step(way) for here, there in pairwise(path) if (way := here.direction_to(there)) is not None]
    others = {at for _, at, _ in board.placed(Chromate)} - {path[0]}
    try:
        with session.preview(steps[0], settle=False):
            for index, there in enumerate(path[1:]):
                if index:
                    session.start(steps[index])
                for _ in range(MOST_TICKS):
                    session.tick()
                strayed = {at for _, at, _ in board.placed(Chromate)} != {*others, there}
                if strayed or session.resolving or session.outcome is Outcome.LOST:
                    return None
    except IllegalAction:
        return None
    return path, steps
