"""Telling whether one level is a copy, turn, mirror or small variation of another."""

from collections import Counter
from dataclasses import replace
from itertools import product

from components.chromentum.actions import Action, Move, OwnAction, Shoot
from components.chromentum.level import Cell, Level
from components.chromentum.symmetry import orientations
from components.core.catalogue import Catalogue
from components.core.geometry import Position
from game.chromentum.generator.design import open_ground

_SHIFTS = range(-2, 3)
# A solution this long is too particular to recur by chance.
_LONG_SOLUTION = 3

_Tiles = dict[tuple[int, int], Cell]


class Likeness:
    """A level's open tiles, in all eight orientations. Walls, Empty tiles and margins make no difference."""

    def __init__(self, level: Level, catalogue: Catalogue) -> None:
        self._views: list[_Tiles] = []
        self._plays: list[object] = []
        for turned in orientations(level, catalogue):
            ground = open_ground(turned, catalogue)
            tiles = [
                at for at, cell in turned.cells() if at in ground or catalogue.pieces[cell.tile.piece].mod
            ]
            left, top = min(at.x for at in tiles), min(at.y for at in tiles)
            lowest = min(turned[at].elevation for at in tiles)
            cells = {at: turned[at] for at in tiles}
            if lowest:
                cells = {at: replace(cell, elevation=cell.elevation - lowest) for at, cell in cells.items()}
            self._views.append({(at.x - left, at.y - top): cell for at, cell in cells.items()})
            self._plays.append(_pieces_and_solution(turned))
        cells_seen = self._views[0].values()
        self._kinds = Counter(
            (cell.elevation, *(each.piece for each in cell.placements)) for cell in cells_seen
        )
        self._long_solution = len(level.solution or ()) >= _LONG_SOLUTION

    def resembles(self, other: "Likeness") -> bool:
        """At most two tiles, or a tenth of them, differ; or the same pieces play out the same solution."""
        if self._long_solution and self._plays[0] in other._plays:
            return True
        own = self._views[0]
        allowed = max(2, min(len(own), len(other._views[0])) // 10)
        if abs(len(own) - len(other._views[0])) > allowed or (self._kinds - other._kinds).total() > allowed:
            return False
        return any(
            _differences(own, view, dx, dy) <= allowed
            for view, dx, dy in product(other._views, _SHIFTS, _SHIFTS)
        )


def _differences(own: _Tiles, other: _Tiles, dx: int, dy: int) -> int:
    shared = [(cell, other[x + dx, y + dy]) for (x, y), cell in own.items() if (x + dx, y + dy) in other]
    return len(own) + len(other) - len(shared) - sum(cell == twin for cell, twin in shared)


def _pieces_and_solution(level: Level) -> object:
    """The Chromates, the Circles and the solution, measured from the first of them."""
    pieces = [(at, cell.chromate, cell.circle) for at, cell in level.cells() if cell.chromate or cell.circle]
    origin = pieces[0][0] if pieces else Position(0, 0)

    def offset(at: Position) -> tuple[int, int]:
        return at.x - origin.x, at.y - origin.y

    def measured(action: Action) -> object:
        if isinstance(action, Move | Shoot):
            return action.kind, offset(action.start), offset(action.target)
        if isinstance(action, OwnAction):
            return action.kind, *map(offset, action.tiles), action.direction
        return action

    actions = list(map(measured, level.solution or ()))
    return [(offset(at), chromate, circle) for at, chromate, circle in pieces], actions
