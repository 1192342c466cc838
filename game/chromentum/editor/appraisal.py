"""A solved level as a puzzle with an idea. Importing this does not load the solver."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.geometry import Position
from game.chromentum.ideas.catalogue import ideas_shown
from game.chromentum.ideas.nudges import nudge_for
from game.chromentum.ideas.recording import record_steps
from game.chromentum.solver.results import Result, Solution
from game.kit.solving import Progress

POSITIONS = 2_000_000  # that each search stores at most


@dataclass(frozen=True)
class Appraisal:
    """What an optimum demands of a player. `needs` are ideas, deepest first.

    `no_plan` says if the player with no plan wins, and is None if that takes too long to tell.
    `idle` are the Chromates with no part to play. `nudge` is the detectors', if an idea is needed.
    """

    solution: Solution
    needs: tuple[str, ...] = ()
    undecided: tuple[str, ...] = ()
    no_plan: bool | None = False
    idle: tuple[Position, ...] = ()
    nudge: str = ""


def ever_closer_appraisals(
    level: Level,
    catalogue: Catalogue,
    optimum: Result,
    state_limit: int,
    progress: Callable[[Progress], object],
) -> Iterator[Appraisal]:
    """Each assumes the best of what is not yet known, and the last is true. The dearest questions wait."""
    from game.chromentum.generator.needs import NeedsAnalysis
    from game.chromentum.ideas.needed import needed_ideas
    from game.chromentum.ideas.no_plan import no_plan_wins

    assert optimum.solution is not None
    level = replace(level, solution=optimum.solution)
    steps = record_steps(level, catalogue, optimum.solution)
    yield (found := Appraisal(optimum.solution, ideas_shown(steps)))
    if found.needs:
        ideas = needed_ideas(level, catalogue, found.needs, state_limit=state_limit, progress=progress)
        nudge = nudge_for(level, catalogue, ideas.needed) if ideas.needed else ""
        yield (found := replace(found, needs=ideas.needed, undecided=ideas.unknown, nudge=nudge))
    needs = NeedsAnalysis(level, catalogue, optimum, strict=True, state_limit=state_limit, progress=progress)
    yield (found := replace(found, idle=tuple(needs.idle_chromates(steps))))
    yield replace(found, no_plan=no_plan_wins(level, catalogue, progress=progress))


def appraise(
    level: Level, catalogue: Catalogue, optimum: Result, progress: Callable[[Progress], object]
) -> Appraisal:
    """A worker's job."""
    *_, last = ever_closer_appraisals(level, catalogue, optimum, POSITIONS, progress)
    return last
