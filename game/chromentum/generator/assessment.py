"""Everything that is measured of a level as a puzzle with an idea."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import log2
from pathlib import Path
from typing import Any

from components.chromentum.actions import Action, format_actions
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.faults import Fault
from components.core.geometry import Position
from game.chromentum.generator.needs import NeedsAnalysis, cleared
from game.chromentum.ideas.catalogue import ideas_shown
from game.chromentum.ideas.difficulty import Difficulty, setbacks
from game.chromentum.ideas.near_optima import NearOptima
from game.chromentum.ideas.needed import STATE_LIMIT, NeededIdeas, needed_ideas, needed_in
from game.chromentum.ideas.no_plan import no_plan_wins
from game.chromentum.ideas.nudges import nudge_for
from game.chromentum.ideas.recording import record_steps
from game.chromentum.ideas.step_cache import StepCache
from game.chromentum.solver.budget import LimitReached
from game.chromentum.solver.results import Result, Status
from game.chromentum.solver.solving import solve
from game.kit.solving import Progress
from systems.chromentum.rules import new_session


@dataclass(frozen=True)
class Assessment:
    """A level's measures. `shown` are the ideas of `solution`, whether they are needed or not.

    `no_plan` says if the player with no plan wins, and `no_plan_strict` if it does with any tie-break tried.
    `idle` and `scenery` are the Chromates, and the special tiles, Fences and Covers, that play no part.
    """

    solution: tuple[Action, ...]
    chromates: int
    shown: tuple[str, ...]
    ideas: NeededIdeas
    no_plan: bool | None
    no_plan_strict: bool | None
    idle: tuple[Position, ...]
    scenery: tuple[Position, ...]
    difficulty: Difficulty


def assess(
    level: Level,
    catalogue: Catalogue,
    optimum: Result | None = None,
    *,
    parts: bool = True,
    state_limit: int = STATE_LIMIT,
    progress: Callable[[Progress], object] | None = None,
) -> Assessment | None:
    """None if no optimum is proved within the limit. `idle` and `scenery` are dear, and need `parts`."""
    optimum = optimum or solve(level, catalogue, state_limit=state_limit, threads=1, progress=progress)
    if optimum.status is not Status.OPTIMAL or optimum.solution is None:
        return None
    level = replace(level, solution=optimum.solution)
    steps = record_steps(level, catalogue, optimum.solution)
    shown = ideas_shown(steps)
    try:
        graph = NearOptima(level, catalogue, state_limit, progress)
        with StepCache(level, catalogue, graph.is_stock) as cache:
            ideas = needed_in(graph, cache, shown, progress=progress)
        rarity, dead_ends = graph.rarity(), graph.dead_ends
    except LimitReached:
        ideas, rarity, dead_ends = NeededIdeas(unknown=shown), _rarity_of_solution(level, catalogue), 0.0
    no_plan = no_plan_wins(level, catalogue)
    needs = NeedsAnalysis(level, catalogue, optimum, strict=True, state_limit=state_limit)
    strict = no_plan or (None if no_plan is None else no_plan_wins(level, catalogue, strict=True))

    def is_scenery(at: Position, layer: str) -> bool:
        """A piece also plays a part if it is what makes the idea needed, or what foils play with no plan."""
        plainer = level.with_cells({at: cleared(level[at], layer)})
        meant = [name for name in level.ideas if name in ideas.needed] or ideas.needed[:1]
        if meant and len(needed_ideas(plainer, catalogue, meant, state_limit=state_limit).needed) < len(
            meant
        ):
            return False
        return bool(strict) or not no_plan_wins(plainer, catalogue, strict=True)

    scenery = [at for at, layer in needs.scenery(steps) if is_scenery(at, layer)] if parts else []
    return Assessment(
        solution=optimum.solution,
        chromates=sum(cell.chromate is not None for _, cell in level.cells()),
        shown=shown,
        ideas=ideas,
        no_plan=no_plan,
        no_plan_strict=strict,
        idle=tuple(needs.idle_chromates(steps)) if parts else (),
        scenery=tuple(dict.fromkeys(scenery)),
        difficulty=Difficulty(rarity, setbacks(steps), dead_ends, ideas.needed, bool(no_plan)),
    )


def assessment_report(level: Level, catalogue: Catalogue, path: Path) -> dict[str, Any]:
    """As plain data, for scripts."""
    optimum = solve(level, catalogue, state_limit=STATE_LIMIT)
    measures = assess(level, catalogue, optimum)
    if measures is None:
        too_large = f"has no solution among its first {STATE_LIMIT:,} positions, and is too large to analyse"
        raise Fault("cannot be won" if optimum.status is Status.UNSOLVABLE else too_large, path)
    return {
        "solution": format_actions(measures.solution),
        "needs": list(measures.ideas.needed),
        "undecided": list(measures.ideas.unknown),
        "nudge": level.nudge or nudge_for(level, catalogue, measures.ideas.needed, measures.solution),
        "won_with_no_plan": measures.no_plan,
        "difficulty": measures.difficulty.score,
        "idle": [at.name for at in measures.idle],
        "scenery": [at.name for at in measures.scenery],
    }


def _rarity_of_solution(level: Level, catalogue: Catalogue) -> float:
    """As if the stored solution were the only one."""
    bits = 0.0
    with new_session(level, catalogue) as session:
        session.settle()
        for action in level.solution or ():
            bits += log2(len(session.rules.legal_actions()))
            session.play(action)
    return bits
