"""Settling a Chromentum level's `proved: true` by solving it. Importing this does not load numba."""

from collections.abc import Callable

from components.chromentum.actions import format_actions
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from game.chromentum.files.level_digest import level_digest
from game.chromentum.replay import score_of
from game.chromentum.solver.results import Solution, Status
from game.storage.proofs import known_optimum, record_optimum
from systems.chromentum.notation import read_actions

TIME_LIMIT = 60  # seconds


def settle_claim(
    level: Level, catalogue: Catalogue, progress: Callable[..., object] | None = None
) -> Solution | None:
    """The stored solution if it is optimal, a better one if it is not, or None if the search runs out."""
    if level.solution is None:
        return None
    puzzle, stored = level_digest(level, catalogue), format_actions(level.solution)
    if (known := known_optimum(puzzle, stored)) is not None:
        return read_actions(known, level.actions, catalogue)
    from game.chromentum.solver.solving import solve

    result = solve(level, catalogue, time_limit=TIME_LIMIT, progress=progress)
    if result.solution is None:
        return None
    ours = score_of(level, catalogue, level.solution)
    beaten = ours is None or (result.actions, result.work) < ours
    if result.status is not Status.OPTIMAL:
        return result.solution if beaten else None
    optimum = result.solution if beaten else level.solution
    record_optimum(puzzle, stored, format_actions(optimum))
    return optimum
