"""Settling an elarel level's `proved: true` by searching it."""

from collections.abc import Callable

from components.core.catalogue import Catalogue
from components.elarel.level import Map
from components.elarel.moves import Step, format_moves, parse_moves
from game.elarel.files.map_files import map_digest
from game.elarel.search import shortest
from game.storage.proofs import known_optimum, record_optimum


def settle_claim(
    level: Map, catalogue: Catalogue, progress: Callable[..., object] | None = None
) -> tuple[Step, ...] | None:
    """The stored solution if it is the shortest, a shorter one if not, or None if the search runs out."""
    if level.solution is None:
        return None
    puzzle, stored = map_digest(level, catalogue), format_moves(level.solution)
    if (known := known_optimum(puzzle, stored)) is not None:
        return parse_moves(known)
    found = shortest(level, catalogue, progress=progress)
    if found.solution is None:
        if found.status != "limit" or found.at_least < len(level.solution):
            return None
        optimum = level.solution
    else:
        optimum = level.solution if len(found.solution) == len(level.solution) else found.solution
    record_optimum(puzzle, stored, format_moves(optimum))
    return optimum
