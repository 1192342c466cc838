"""How well a design meets a brief: a quick score of one solution, and a verdict on them all."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf

from game.chromentum.generator.composing.brief import Brief
from game.chromentum.generator.design import FLOOR, Design
from game.chromentum.generator.needs import NeedsAnalysis
from game.chromentum.generator.request import TILT
from game.chromentum.generator.traits import monotony
from game.chromentum.ideas.catalogue import IDEAS, ideas_shown
from game.chromentum.ideas.difficulty import setbacks
from game.chromentum.ideas.near_optima import NearOptima
from game.chromentum.ideas.needed import needed_in
from game.chromentum.ideas.no_plan import no_plan_wins
from game.chromentum.ideas.step_cache import KnownSteps, StepCache
from game.chromentum.ideas.steps import Step, parts_played
from game.chromentum.solver.budget import LimitReached
from game.chromentum.solver.solving import solve

SHOWN, _MOST_BONUS = 60, 12
_NOT_NEEDED, _WON_WITH_NO_PLAN, _WON_BY_LUCK, _MECHANIC_UNUSED = 22, 16, 8, 14
# Each tier of an idea that a solution of Tilts shows besides those wanted.
_DISTRACTION = 2
# What a replayed Action, a search's setting up and a game with no plan cost, in states.
REPLAY_COST, SEARCH_COST, _NO_PLAN_COST = 600, 3000, 5000


@dataclass(frozen=True)
class DesignVerdict:
    """A design's score, one of its optima, and whether it meets every demand of the brief."""

    design: Design
    score: int
    steps: Sequence[Step]
    passes: bool


def promise(
    brief: Brief, design: Design, steps: Sequence[Step], granted: str = "", to_beat: float = -inf
) -> tuple[int, bool]:
    """The score if every solution were like this one, and whether this one meets the brief.

    The idea that is `granted` counts as shown. A score that cannot reach `to_beat` is not worked out in full.
    """
    places = [len(steps) - 1 if name == granted else IDEAS[name].shown_at(steps) for name in brief.ideas]
    # An idea that comes late has had to be prepared.
    score = sum(SHOWN + 4 * (2 * place + 2 > len(steps)) for place in places if place is not None)
    if score + _MOST_BONUS < to_beat:
        return score, False
    active = len(parts_played(steps)[0])
    circles = steps[0].board.circles
    short = max(brief.fewest - len(steps), 0) + 2 * max(len(steps) - brief.most, 0)
    lacking = max(brief.chromates[0] - active, 0) + max(active - brief.chromates[1], 0)
    used = {at for step in steps for at in step.crossed}
    terrain = design.terrain
    unused = sum(at not in used and terrain.level[at].tile != FLOOR for at in terrain.grounds)
    quiet = sum(not step.strikes and len(step.moved) < 2 for step in steps)
    score += 4 * min(setbacks(steps), 2) + 4 * (len(circles) > 1 and terrain.symmetry.is_tidy(circles))
    score -= 9 * short + 10 * lacking + 4 * monotony([step.action for step in steps])
    score -= min(unused, 12) // (1 if brief.shape and brief.locked else 3) + 2 * max(
        2 * quiet - len(steps) - 1, 0
    )
    score -= sum(map(steps[0].began_home, steps[0].before)) + 2 * max(active - len(circles) - 3, 0)
    if brief.actions == TILT and score >= to_beat:
        score -= distractions(brief.ideas, steps)
    return score, not short and not lacking and None not in places


def distractions(ideas: Sequence[str], steps: Sequence[Step]) -> int:
    """What hides these ideas in a solution of Tilts, where all happens at once: other ideas, and bustle."""
    others = sum(IDEAS[name].tier for name in ideas_shown(steps) if name not in ideas)
    rolls = sum(len(step.moved) for step in steps)
    return _DISTRACTION * others + rolls // len(steps)


class Judge:
    """The maker of verdicts for one brief. `spent` counts its work, in states."""

    def __init__(self, brief: Brief) -> None:
        self.brief, self.spent = brief, 0
        self.state_limit = 8 * brief.state_limit

    @property
    def doubt(self) -> int:
        """What is taken off the promise of a design that is not worth a verdict yet."""
        brief = self.brief
        return _NOT_NEEDED * len(brief.ideas) + _WON_WITH_NO_PLAN + _MECHANIC_UNUSED * len(brief.mechanics)

    def verdict(
        self, design: Design, to_beat: float, known: KnownSteps | None = None
    ) -> DesignVerdict | None:
        """The dear questions come last, and none is asked once the score is below `to_beat`."""
        brief, level, catalogue = self.brief, design.level, design.terrain.catalogue
        self.spent += 2 * SEARCH_COST
        try:
            graph = NearOptima(level, catalogue, self.state_limit)
        except LimitReached:
            self.spent += self.state_limit
            return None
        self.spent += 2 * graph.states
        with StepCache(level, catalogue, True, known) as cache:
            steps = cache.steps(graph.solution())
            if not steps or not steps[-1].won or any(at not in cache.start for at, _ in design.chromates):
                return None
            score, passes = promise(brief, design, steps)
            if not passes or len(parts_played(steps)[0]) < len(design.chromates):
                return _unless_beaten(DesignVerdict(design, score - self.doubt, steps, False), to_beat)
            # Another idea that is as deep would be taken for the point of the level.
            tier = max(IDEAS[name].tier for name in brief.ideas)
            rivals = [IDEAS[name].tier - tier for name in ideas_shown(steps) if name not in brief.ideas]
            score -= min(sum(1 + 2 * lead for lead in rivals if lead >= 0), _WON_WITH_NO_PLAN)
            if score < to_beat:
                return None
            found = needed_in(graph, cache, brief.ideas, 30_000)
        self.spent += found.effort
        faults = _NOT_NEEDED * (len(brief.ideas) - len(found.needed))
        if brief.mechanics and score - faults >= to_beat:
            optimum = solve(level, catalogue, threads=1, verify=False)
            needs = NeedsAnalysis(
                level, catalogue, optimum, strict=True, state_limit=self.state_limit, charge=self._charge
            )
            faults += _MECHANIC_UNUSED * sum(not needs.needs(name) for name in brief.mechanics)
        if brief.beats_no_plan and faults:
            faults += _WON_BY_LUCK
        elif brief.beats_no_plan and score >= to_beat:
            self.spent += 3 * _NO_PLAN_COST
            solved = replace(level, solution=graph.solution())
            if no_plan_wins(solved, catalogue):
                faults += _WON_WITH_NO_PLAN
            elif not brief.quick and no_plan_wins(solved, catalogue, strict=True):
                faults += _WON_BY_LUCK
        return _unless_beaten(DesignVerdict(design, score - faults, steps, not faults), to_beat)

    def _charge(self, states: int) -> None:
        self.spent += SEARCH_COST + states


def _unless_beaten(verdict: DesignVerdict, to_beat: float) -> DesignVerdict | None:
    return verdict if verdict.score >= to_beat else None
