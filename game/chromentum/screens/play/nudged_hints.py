"""A hint that brings its nudge along, since reading a solution's ideas takes longer than a frame."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from game.chromentum.solver.hints import Hint, Verdict, find_hint
from game.chromentum.solver.results import Solution
from game.kit.solving import Progress


def find_nudged_hint(
    level: Level,
    catalogue: Catalogue,
    history: Solution,
    winnable: int = -1,
    progress: Callable[[Progress], Any] | None = None,
) -> Hint:
    """A worker's job. A level with a nudge, ideas or a solution of its own needs none from the search."""
    hint = find_hint(level, catalogue, history, winnable, progress)
    if hint.verdict is not Verdict.WINNABLE or level.nudge or level.ideas or level.solution:
        return hint
    from game.chromentum.ideas.nudges import nudge_for

    return replace(hint, nudge=nudge_for(level, catalogue, solution=history + hint.solution))
