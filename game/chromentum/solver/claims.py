"""Settling a Chromentum level's `proved: true` by solving it. Importing this does not load numba."""

from collections.abc import Callable

from components.chromentum.actions import format_actions, parse_actions
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.faults import Fault
from game.chromentum.files.level_digest import level_digest
from game.chromentum.replay import score_of, score_text
from game.chromentum.solver.results import Solution, Status
from game.storage.proofs import UNCONFIRMED, known_optimum, record_optimum

TIME_LIMIT = 60  # seconds


def settle_claim(
    level: Level, catalogue: Catalogue, progress: Callable[..., object] | None = None
) -> Solution | None:
    """The stored solution if it is optimal, a better one if it is not, or None if the search runs out."""
    if level.solution is None:
        return None
    puzzle, stored = level_digest(level, catalogue), format_actions(level.solution)
    if (known := known_optimum(puzzle, stored)) is not None:
        return parse_actions(known)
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


def check_claim(level: Level, catalogue: Catalogue) -> str:
    """Raise if the level's `proved: true` is false. Returns a remark if that cannot be settled."""
    if not level.claimed:
        return ""
    optimum = settle_claim(level, catalogue)
    if optimum != level.solution and (score := score_of(level, catalogue, optimum)):
        better = f"{format_actions(optimum or ())} wins in {score_text(*score)}".strip()
        raise Fault(f"'proved: true' is false: {better}; `chromentum solve --write` stores the optimum")
    return UNCONFIRMED * (optimum is None)
