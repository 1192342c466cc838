"""Edits to a level as a whole. They carry its solution along."""

from dataclasses import replace

from components.chromentum.actions import Action, OwnAction, Tilt, UnreadAction
from components.chromentum.level import MAX_SIZE, MIN_SIZE, Cell, Level
from components.chromentum.symmetry import mirror_level, turn_level
from components.core.catalogue import Catalogue
from components.core.geometry import STEPS, Direction, Position
from game.chromentum.editor.brushes import EMPTY

NEW_SIZE = 8
UNTITLED = "Untitled"


def blank_level(name: str = UNTITLED) -> Level:
    return Level(((EMPTY,) * NEW_SIZE,) * NEW_SIZE, name)


def _reframed(level: Level, width: int, height: int, dx: int, dy: int) -> Level:
    """On a board of the given size, with everything moved. A solution that leaves the board is dropped."""

    def cell(at: Position) -> Cell:
        return level[at] if at in level else EMPTY  # noqa: SIM401 (a Level has no `get`)

    sources = ((Position(x - dx, y - dy) for x in range(width)) for y in range(height))
    staging = level.staging.moved(lambda x, y: (x + dx, y + dy))
    result = replace(level, rows=tuple(tuple(map(cell, row)) for row in sources), staging=staging)

    def place(at: Position) -> Position | None:
        return there if (there := Position(at.x + dx, at.y + dy)) in result else None

    def carried(action: Action) -> Action | None:
        if isinstance(action, Tilt | UnreadAction):
            return action
        if isinstance(action, OwnAction):
            tiles = tuple(filter(None, map(place, action.tiles)))
            return replace(action, tiles=tiles) if len(tiles) == len(action.tiles) else None
        start, target = place(action.start), place(action.target)
        return type(action)(start, target) if start and target else None

    kept = tuple(filter(None, map(carried, level.solution or ())))
    whole = level.solution is not None and len(kept) == len(level.solution)
    return replace(
        result, selected=level.selected and place(level.selected), solution=kept if whole else None
    )


def shifted(level: Level, direction: Direction) -> Level:
    return _reframed(level, level.width, level.height, *STEPS[direction])


def resized(level: Level, wider: int = 0, taller: int = 0) -> Level:
    """By one tile at most. Sides take turns, so that a board stays centred and shrinking undoes growing."""

    def change(size: int, by: int) -> tuple[int, int]:
        if not MIN_SIZE <= size + by <= MAX_SIZE:
            return size, 0
        return size + by, by if min(size, size + by) % 2 else 0

    (width, dx), (height, dy) = change(level.width, wider), change(level.height, taller)
    return _reframed(level, width, height, dx, dy)


def flipped(level: Level, catalogue: Catalogue, vertically: bool) -> Level:
    mirrored = mirror_level(level, catalogue)
    return turn_level(turn_level(mirrored, catalogue), catalogue) if vertically else mirrored
