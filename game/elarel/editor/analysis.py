"""What searches can tell of a map: whether it can be won, how soon, and which of its pieces matter."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.geometry import DIRECTIONS, Position
from components.elarel import pieces
from components.elarel.level import Map, legend
from components.elarel.moves import MapMove
from game.elarel.editor.editing import erase
from game.elarel.search import Search, map_search, spot_of
from game.kit.search import SearchLimits
from game.kit.walk_solving import best_answer
from systems.elarel.changes import is_sea, may_enter
from systems.elarel.rules import new_session
from systems.elarel.world import ElarelWorld, neighbours

_MEMORY = 2**30
_SCENERY = {pieces.Drawn, pieces.Breakable}


class MapPart(NamedTuple):
    """One piece on the board, or a patch of like pieces that only lie there, such as ice or earth."""

    glyph: str
    cells: tuple[Position, ...]
    on_board: bool


@dataclass(frozen=True)
class MapAnalysis:
    """The findings about one map. They come in stages, and `needless` is None until the last.

    A part is needless if the optimum is the same without it or, with no optimum, if the solution still wins.
    """

    report: Search
    searching: bool = False
    straight: bool = False
    needless: tuple[MapPart, ...] | None = None


def parts_of(level: Map, catalogue: Catalogue) -> list[MapPart]:
    """All but rock, the player and the stairs."""
    meanings, parts = legend(catalogue), []
    for on_board in (True, False):
        left = {at: cell[not on_board] for at, cell in level.cells() if cell[not on_board]}
        while left:
            cells = [next(iter(left))]
            glyph = left.pop(cells[0])
            piece = meanings[glyph[0]].piece
            acts = any(map(piece.has, (pieces.Loose, pieces.Goal, pieces.Plate, pieces.Toggles)))
            for cell in () if acts and not piece.has(pieces.Conveyor) else cells:
                cells += [each for each in neighbours(cell) if left.get(each) == glyph and left.pop(each)]
            fixed = piece.has(pieces.Player) or piece.has(pieces.Stairs)
            if not fixed and (piece.mod or not set(map(type, piece.components)) <= _SCENERY):
                parts.append(MapPart(glyph[0], tuple(cells), on_board))
    return parts


def analyse(
    level: Map, catalogue: Catalogue, seconds: float, progress: Callable[[MapAnalysis], object]
) -> MapAnalysis:
    """A worker's job. The search has `seconds`, and so has the test of the parts."""
    with map_search(level, catalogue) as search:
        known, limits = [level.solution or ()], SearchLimits(seconds=seconds, bytes=_MEMORY)
        (start,) = search.memo.follow(())
        found = best_answer(search, start, limits, known, lambda report: progress(MapAnalysis(report, True)))
        if not found.solution:
            return MapAnalysis(found, needless=())
        analysis = MapAnalysis(found, straight=won_by_walking_straight(level, catalogue))
        deadline, needless = time.perf_counter() + seconds, []
        for part in parts_of(level, catalogue):
            progress(analysis)
            if (left := deadline - time.perf_counter()) <= 0:
                break
            spot = spot_of(search, erase(level, part.cells, part.on_board))
            if found.status == "optimal":
                within = replace(limits, seconds=left, actions=len(found.solution))
                without = search.shortest(spot, within, lambda _: progress(analysis)).solution
                idle = without is not None and len(without) == len(found.solution)
            else:
                idle = search.wins(found.solution, spot)
            needless += [part] * idle
        return replace(analysis, needless=tuple(needless))


def won_by_walking_straight(level: Map, catalogue: Catalogue) -> bool:
    """Whether it is enough to walk to the nearest chest again and again, and then to the stairs."""
    with new_session(level, catalogue) as session:
        session.settle()
        met = set()
        while session.outcome is Outcome.PLAYING and session.world.digest not in met:
            met.add(session.world.digest)
            if len(met) > 4 * level.width * level.height or not (step := _straight_on(session.world)):
                return False
            session.play(step)
        return session.outcome is Outcome.WON


def _straight_on(board: ElarelWorld) -> MapMove | None:
    wanted = pieces.Treasure if board.having[pieces.Treasure] else pieces.Stairs
    first: dict[Position, MapMove | None] = {board.where[board.player]: None}
    queue = list(first)
    for here in queue:
        for heading, step in zip(DIRECTIONS, MapMove, strict=False):
            there = board.next_to(here, heading)
            if there is None or there in first or is_sea(board, there):
                continue
            met = board.traits[board.occupants[there]] if there in board.occupants else None
            # What a mod's piece does to a walker is not to be seen, so it is tried.
            open_to = met is None or pieces.Collectable in met or board.behaviours.gives_way(met)
            with board.finding_paths():
                enters = may_enter(board, board.player, there, heading)
            if enters and met is not None and wanted in met:
                return first[here] or step
            if enters and open_to:
                first[there] = first[here] or step
                queue.append(there)
    return None
