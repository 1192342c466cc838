"""Turning and mirroring cells and whole levels."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from components.chromentum.actions import Action, OwnAction, Tilt, UnreadAction
from components.chromentum.level import Cell, Level
from components.core.catalogue import Catalogue
from components.core.geometry import Direction, Facing, Position


def _refaced(cell: Cell, catalogue: Catalogue, change: Callable[[Facing], Facing]) -> Cell:
    for placement in cell.placements:
        piece = catalogue.pieces[placement.piece]
        if piece.turns or piece.handed:
            facing = piece.canonical(change(placement.facing))
            cell = cell.holding(piece.layer, replace(placement, facing=facing))
    return cell


def _mirror(direction: Direction) -> Direction:
    return Direction(-direction % 4)


def turn_cell(cell: Cell, catalogue: Catalogue, quarters: int = 1) -> Cell:
    """Clockwise."""
    return _refaced(
        cell, catalogue, lambda facing: Facing(facing.direction.turned(quarters), facing.mirrored)
    )


def mirror_cell(cell: Cell, catalogue: Catalogue) -> Cell:
    """East and west change places. For north and south, also turn it two quarters."""
    return _refaced(cell, catalogue, lambda facing: Facing(_mirror(facing.direction), not facing.mirrored))


def _with_places(
    level: Level, place: Callable[[Position], Position], aim: Callable[[Direction], Direction]
) -> Level:
    def moved(action: Action) -> Action:
        if isinstance(action, Tilt):
            return Tilt(aim(action.direction))
        if isinstance(action, OwnAction):
            way = None if action.direction is None else aim(action.direction)
            return replace(action, tiles=tuple(map(place, action.tiles)), direction=way)
        if isinstance(action, UnreadAction):
            return action
        return type(action)(place(action.start), place(action.target))

    return replace(
        level,
        selected=level.selected and place(level.selected),
        solution=level.solution and tuple(map(moved, level.solution)),
    )


def turn_level(level: Level, catalogue: Catalogue) -> Level:
    """A quarter clockwise, solution included. Where there is a dead heat, that may no longer win."""
    rows = tuple(tuple(turn_cell(c, catalogue) for c in row) for row in zip(*level.rows[::-1], strict=True))
    last = level.height - 1
    level = replace(level, staging=level.staging.moved(lambda x, y: (last - y, x)))
    return _with_places(
        replace(level, rows=rows), lambda at: Position(last - at.y, at.x), lambda d: d.turned(1)
    )


def mirror_level(level: Level, catalogue: Catalogue) -> Level:
    """East and west change places, solution included."""
    rows = tuple(tuple(mirror_cell(cell, catalogue) for cell in row[::-1]) for row in level.rows)
    last = level.width - 1
    level = replace(level, staging=level.staging.moved(lambda x, y: (last - x, y), mirror=True))
    return _with_places(replace(level, rows=rows), lambda at: Position(last - at.x, at.y), _mirror)


def orientations(level: Level, catalogue: Catalogue) -> Iterator[Level]:
    """All eight turns and mirrors, the level itself first."""
    for each in (level, mirror_level(level, catalogue)):
        for _ in range(4):
            yield each
            each = turn_level(each, catalogue)
