"""Hill climbing: first for the length of the optimum, and then, at that length, for interest.

Effort is counted in states, never in seconds, so a seed gives the same level on every machine.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from components.chromentum.level import Level
from game.chromentum.generator import edits
from game.chromentum.generator.design import Design
from game.chromentum.generator.distant_positions import distant_goals, distant_starts
from game.chromentum.generator.neatness import circles_are_tidy, neatness
from game.chromentum.generator.needs import NeedsAnalysis
from game.chromentum.generator.request import CHAIN
from game.chromentum.generator.traits import interest, monotony, sharpness
from game.chromentum.ideas.catalogue import ideas_shown
from game.chromentum.ideas.needed import needed_ideas
from game.chromentum.ideas.no_plan import no_plan_wins
from game.chromentum.ideas.recording import record_steps
from game.chromentum.solver.results import Result, Status
from game.chromentum.solver.solving import solve
from game.chromentum.solver.space import explore
from game.kit.reach import Reach
from game.kit.solving import Progress

# Costs, in states: setting up a search, replaying one Action through the systems, and making an edit.
_SEARCH_COST = 1500
_REPLAY_COST = 1500
_EDIT_COST = 500
_EXPLORE_WEIGHT = 4
_NEED_WORTH = 40
_NO_PLAN_COST = 6000
_IDEA_WORTH = 25
_SHORT = 9
_HOPELESS = 7
_FINALISTS = 3


@dataclass(frozen=True)
class SearchTarget:
    """What a hill climb aims for.

    `length` is the number of Actions wanted. `pieces` may be painted, and `needs` should be needed.
    With `wants_idea` it should need some idea, and with `foils` the player with no plan should lose.
    """

    length: int
    pieces: Sequence[str] = ()
    needs: Sequence[str] = ()
    most_strokes: int = 4
    state_limit: int = 50_000
    move_circles: bool = True
    wants_idea: bool = False
    foils: bool = False


class HillClimb:
    """A search that improves one design by small edits.

    `design` is the best so far, and `result` its optimum, or None until a design can be won.
    """

    def __init__(
        self,
        random: Random,
        design: Design,
        target: SearchTarget,
        on_progress: Callable[[Progress], object] | None = None,
    ) -> None:
        self.random, self.design, self.target, self.on_progress = random, design, target, on_progress
        self.catalogue = design.terrain.catalogue
        self.spent = 0
        self._longest = 0  # of the optima so far
        self._seen: set[object] = set()
        self.result = self._solved(design) if design.is_sound() else None

    @property
    def length(self) -> int:
        return (self.result and self.result.actions) or 0

    def deepen(self, effort: int) -> None:
        """Accept any edit that brings the length no farther from the target."""
        until, explore_at = self.spent + effort, self.spent
        while self.spent < until and not (self.result and self._miss(self.result) <= self.target.length // 4):
            before = self.spent
            explores = self.spent >= explore_at
            design = self._distant_design() if explores else self._edit()
            result = self._solved(design) if design else None
            if design and result and (not self.result or self._miss(result) <= self._miss(self.result)):
                self.design, self.result = design, result
            elif design and not self.result:
                self.design = design
            if explores:
                explore_at = self.spent + 2 * (self.spent - before) + 4 * _SEARCH_COST

    def polish(self, effort: int, slack: int = 0) -> None:
        """Accept any edit that scores no worse. The length may fall by `slack`, at a price.

        The last few are then judged by their whole state spaces too, which costs too much for every edit.
        """
        if self.result is None:
            return
        until, shortest = self.spent + effort, min(self.length, self.target.length) - slack
        best = self._score(self.design, self.result, None)
        finalists = deque([(best, self.design, self.result)], _FINALISTS)
        while self.spent < until:
            design = self._edit()
            result = self._solved(design) if design else None
            if not design or not result or not shortest <= (result.actions or 0) <= self.target.length:
                continue
            # A replay costs many searches, so an edit that is plainly worse does not get one.
            if self._plain_score(design, result) >= self._plain_score(self.design, self.result) - _HOPELESS:
                score = self._score(design, result, best)
                if score >= best:
                    self.design, self.result, best = design, result, score
                    finalists.appendleft((best, design, result))
        if len(finalists) > 1:
            _, self.design, self.result = max(finalists, key=lambda each: each[0] + self._sharpness(each[1]))

    def _sharpness(self, design: Design) -> int:
        return sharpness(design.level, self.catalogue, self.target.state_limit, self.on_progress)

    def simplify(self, keep: Sequence[str] = ()) -> None:
        """Take away each Chromate and stroke that does not matter, but no stroke of a piece in `keep`."""
        assert self.result is not None
        for mark in self.design.chromates:
            chromates = tuple(each for each in self.design.chromates if each != mark)
            circles = tuple(each for each in self.design.circles if each[0] != mark[0])
            self._take_if_equal(replace(self.design, chromates=chromates))
            if circles and circles != self.design.circles:
                self._take_if_equal(replace(self.design, chromates=chromates, circles=circles))
        for stroke in reversed(self.design.terrain.strokes):
            terrain = self.design.terrain
            plainer = replace(
                self.design, terrain=terrain.painted(s for s in terrain.strokes if s is not stroke)
            )
            if stroke.piece not in keep and plainer.terrain.is_sound():
                self._take_if_equal(plainer)

    def _take_if_equal(self, design: Design) -> None:
        result = self._solved(design)
        if result and result.actions == self.length:
            self.design, self.result = design, result

    def needs(self, design: Design, result: Result) -> NeedsAnalysis:
        limit = self.target.state_limit
        return NeedsAnalysis(
            design.level, self.catalogue, result, strict=True, state_limit=limit, charge=self._charge
        )

    def solve(self, level: Level) -> Result:
        limit = self.target.state_limit
        result = solve(
            level, self.catalogue, state_limit=limit, threads=1, verify=False, progress=self.on_progress
        )
        self._charge(result.states)
        return result

    def _charge(self, states: int) -> None:
        self.spent += _SEARCH_COST + states
        if self.on_progress:
            self.on_progress(Reach(longest=self._longest, effort=self.spent))

    def _miss(self, result: Result) -> int:
        """Monotony is worth nothing as length, and to be too long is worse than to be too short."""
        short = self.target.length - (result.actions or 0)
        return (2 * short if short > 0 else -6 * short) + 3 * monotony(result.solution or ())

    def _solved(self, design: Design) -> Result | None:
        result = self.solve(design.level)
        if result.status is not Status.OPTIMAL or not result.actions:
            return None
        self._longest = max(self._longest, result.actions)
        return result

    def _edit(self) -> Design | None:
        random, target = self.random, self.target
        self.spent += _EDIT_COST
        roll = random.randrange(10)
        if roll < 3:
            design = edits.shift_chromate(random, self.design)
        elif roll < 5:
            design = edits.arrange_chromates(random, self.design)
        elif roll < 7 and target.move_circles:
            design = edits.arrange_circles(random, self.design)
        else:
            design = edits.repaint(random, self.design, target.pieces, target.most_strokes)
        return design if design and design.is_sound() and self._is_new(design) else None

    def _is_new(self, design: Design) -> bool:
        key = (design.terrain.strokes, frozenset(design.chromates), frozenset(design.circles))
        new = key not in self._seen
        self._seen.add(key)
        return new

    def _plain_score(self, design: Design, result: Result) -> int:
        return neatness(design) - 2 * self._miss(result)

    def _score(self, design: Design, result: Result, to_beat: int | None) -> int:
        """Stops early, with a low score, once `to_beat` is out of reach."""
        assert result.solution is not None
        self.spent += _REPLAY_COST * (2 + len(result.solution))
        steps = record_steps(design.level, self.catalogue, result.solution)
        shown = ideas_shown(steps)
        score = interest(steps, shown) + self._plain_score(design, result)
        needs = self.needs(design, result)
        chained = any(len(strike.line) > 1 for step in steps for strike in step.strikes)
        for need in self.target.needs:
            if to_beat is not None and score < to_beat:
                break
            score -= 0 if (chained if need == CHAIN else needs.needs(need)) else _NEED_WORTH
        # A long level nearly always has these, and they are dear to ask of it, so they wait for the end.
        if self.target.length <= _SHORT and (to_beat is None or score >= to_beat):
            score -= _IDEA_WORTH * (self.target.foils and self.is_won_with_no_plan(design))
        if self.target.length <= _SHORT and (to_beat is None or score >= to_beat):
            score -= _IDEA_WORTH * (self.target.wants_idea and not self.ideas_needed(design, shown))
        return score

    def is_won_with_no_plan(self, design: Design) -> bool:
        self._charge(_NO_PLAN_COST)
        return bool(no_plan_wins(design.level, self.catalogue))

    def ideas_needed(self, design: Design, shown: Sequence[str]) -> tuple[str, ...]:
        if not shown:
            return ()
        limit = 4 * self.target.state_limit
        found = needed_ideas(
            design.level, self.catalogue, shown, state_limit=limit, progress=self.on_progress
        )
        self._charge(found.effort // 2)
        return found.needed

    def _distant_design(self) -> Design | None:
        """Walk the whole state space, and then move the Circles or the start a long way at once."""
        design, target = self.design, self.target
        if not design.is_sound():
            return self._edit()
        moves_goal = target.move_circles and (self.result is None or self.random.randrange(2) == 0)
        level = replace(design, circles=()).level if moves_goal else design.level
        space = explore(level, self.catalogue, state_limit=target.state_limit)
        self._charge(_EXPLORE_WEIGHT * len(space))
        options = (distant_goals if moves_goal else distant_starts)(self.random, design, space, target.length)
        usable = (
            each for each in options if circles_are_tidy(each) and each.is_sound() and self._is_new(each)
        )
        return next(usable, None) or self._edit()
