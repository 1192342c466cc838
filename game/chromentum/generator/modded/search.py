"""Hill climbing for a mod's level: for what it must need, for its length and for interest, all at once.

Effort is counted in states, never in seconds, so a seed gives the same level on every machine.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod
from random import Random
from typing import Literal, NamedTuple

from components.chromentum.level import Level, own_action_types
from components.chromentum.pieces import Layer
from components.core.geometry import Facing
from game.chromentum.generator.design import Design, Terrain
from game.chromentum.generator.edits import repaint
from game.chromentum.generator.modded.design import ModDesign, edited, first_design, removals
from game.chromentum.generator.modded.goals import differing_goals, without_circles
from game.chromentum.generator.modded.plan import LevelPlan
from game.chromentum.generator.neatness import neatness
from game.chromentum.generator.needs import NeedsAnalysis, with_substitute
from game.chromentum.generator.piece_roles import all_behaviours
from game.chromentum.generator.replays import interplay, replay
from game.chromentum.generator.traits import interest, monotony
from game.chromentum.ideas.catalogue import ideas_shown
from game.chromentum.ideas.recording import record_steps
from game.chromentum.solver.results import Result, Status
from game.chromentum.solver.solving import solve
from game.chromentum.solver.space import Space, explore
from game.chromentum.solver.through_systems import ENGINE as SYSTEMS
from game.kit.reach import Reach
from game.kit.solving import Progress
from game.mods.nodes import walk

# Costs, in states of the compiled engine: setting up a search, replaying an Action, and making an edit.
_SEARCH_COST = 1500
_REPLAY_COST = 200
_EDIT_COST = 100
_EXPLORE_WEIGHT = 2
# What a state costs when the systems search it.
_SYSTEMS_WEIGHT = 300
_NODES_IN_A_STATE = 150
# More than all else together, so that a need once met is never given up.
_REQUIRED_WORTH = 10_000
_WANTED_WORTH = 12
_MISSING_PIECE = 30
# An edit that loses no more than this may be kept, so that the search gets off a small peak.
_SLACK = 4
_HOPELESS = 14


class Need(NamedTuple):
    """Something that a level should need: a piece or mechanic, an Action, or the mods' level-wide rules."""

    kind: Literal["mechanic", "action", "rules"]
    name: str = ""

    def holds(self, analysis: NeedsAnalysis) -> bool:
        if self.kind == "rules":
            return analysis.needs_rules()
        return analysis.needs_action(self.name) if self.kind == "action" else analysis.needs(self.name)

    def __str__(self) -> str:
        return {"mechanic": f"'{self.name}'", "action": f"the Action '{self.name}'"}.get(
            self.kind, "the mod's rules"
        )


@dataclass(frozen=True)
class ModTarget:
    """What a search aims for: a length, the pieces in `counts`, and needs that are `required` or `wanted`.

    A length from `shortest` to `longest` is best, and one over `limit` is of no use.
    """

    shortest: int
    longest: int
    limit: int
    counts: Mapping[str, int]
    required: tuple[Need, ...]
    wanted: tuple[Need, ...]
    state_limit: int


class ScoredDesign(NamedTuple):
    """A design that can be won, with its optimum, its score and the required needs that it lacks."""

    design: ModDesign
    result: Result
    score: int
    lacks: tuple[Need, ...]

    @property
    def length(self) -> int:
        return self.result.actions or 0


class ModSearch:
    """A search for one level, on any of some terrains. `best` is None until some design can be won."""

    def __init__(
        self,
        random: Random,
        plan: LevelPlan,
        terrains: Sequence[Terrain],
        target: ModTarget,
        on_progress: Callable[[Progress], object] | None = None,
    ) -> None:
        self.random, self.plan, self.terrains, self.target = random, plan, terrains, target
        self.catalogue, self.on_progress = terrains[0].catalogue, on_progress
        self.spent = self.boards = 0
        self._longest = 0  # of the optima of those boards
        # Whether a required piece was ever seen to do something.
        self.fired = False
        self.best: ScoredDesign | None = None
        self._current: ScoredDesign | None = None
        self._seen: set[object] = set()
        pieces = self.catalogue.pieces
        self._needed = [
            need.name for need in target.required if need.kind == "mechanic" and need.name in pieces
        ]
        by_circles = not any(each.win for each in self.catalogue.rules)
        self._moves_goals = by_circles and any(pieces[name].layer == Layer.CIRCLE for name in plan.pieces)
        self._explore_at = 0
        self._nodes = sum(1 for _ in walk(all_behaviours(self.catalogue)))
        # The dearer is assumed until a search shows which engine these mods get.
        self._weight = _SYSTEMS_WEIGHT

    def run(self, until: int) -> None:
        while self.spent < until:
            self.spent += _EDIT_COST
            design, current = self._next_design(), self._current
            if design is None or design.key in self._seen:
                continue
            self._seen.add(design.key)
            if (result := self.solve(design.level)) is None:
                continue
            self.boards += 1
            self._longest = max(self._longest, result.actions or 0)
            # A replay costs more than a search, so an edit that is plainly worse does not get one.
            floor = self._plain_score(*current[:2]) - _HOPELESS if current and not current.lacks else None
            if floor is not None and self._plain_score(design, result) < floor:
                continue
            to_beat = current.score - self.random.randrange(_SLACK + 1) if current else None
            if scored := self._scored(design, result, to_beat):
                self._current = scored
                if not self.best or scored.score >= self.best.score:
                    self.best = scored

    def _next_design(self) -> ModDesign | None:
        """An edit of the current design, and new goals for it while it lacks a need or is too short."""
        current = self._current
        unmet = current is None or bool(current.lacks)
        short = current is not None and current.length < self.target.shortest
        explores = (
            self._moves_goals
            and self._weight < _SYSTEMS_WEIGHT
            and (unmet or short)
            and self.spent >= self._explore_at
        )
        afresh = explores and unmet and self.random.randrange(3)
        design = self._fresh_design() if afresh or current is None else edited(self.random, current.design)
        if design is None or not design.is_sound():
            return None
        if explores:
            before, design = self.spent, self._with_new_goals(without_circles(design))
            self._explore_at = self.spent + (self.spent - before) * (1 if unmet else 12) // 4
        return design if design and design.is_within_plan() else None

    def _with_new_goals(self, bare: ModDesign) -> ModDesign | None:
        levels = [bare.level, *(with_substitute(bare.level, self.catalogue, name) for name in self._needed)]
        spaces: list[Space] = []
        for level in levels:
            spaces.append(explore(level, self.catalogue, state_limit=self._state_limit // 8))
            self._charge(_EXPLORE_WEIGHT * len(spaces[-1]))
            if not len(spaces[-1]):
                return None
        goals = differing_goals(self.random, bare, spaces[0], spaces[1:], self.target.longest)
        return next((each for each in goals if each.is_within_plan() and each.is_sound()), None)

    def _fresh_design(self) -> ModDesign:
        """With about the pieces that are wanted. Fewer are easier to win with, and edits can add the rest."""
        random, terrain, counts = self.random, self.random.choice(self.terrains), {}
        for name, wanted in self.target.counts.items():
            count = self.plan.pieces[name]
            most = min(wanted + (not self.plan.complete), count.most)
            counts[name] = random.randint(max(count.fewest, min(wanted, 1)), max(most, count.fewest))
            # In a whole game, nothing says that a piece which may be absent can be played with at all.
            if self.plan.complete and not count.fewest and random.randrange(3) == 0:
                counts[name] = 0
        repainted = repaint(random, Design(terrain), [], 0) if terrain.strokes else None
        return first_design(random, self.plan, repainted.terrain if repainted else terrain, counts)

    @property
    def _state_limit(self) -> int:
        return max(self.target.state_limit * 4 // (3 + self._weight), 100)

    def solve(self, level: Level) -> Result | None:
        """The optimum, if it can be proved within the limit and takes some Action."""
        result = self._search(level)
        return result if result.status is Status.OPTIMAL and result.actions else None

    def _search(self, level: Level) -> Result:
        result = solve(
            level,
            self.catalogue,
            state_limit=self._state_limit,
            threads=1,
            verify=False,
            progress=self.on_progress,
        )
        guessed, self._weight = (
            self._weight,
            _SYSTEMS_WEIGHT if result.engine == SYSTEMS else self._compiled_weight(level),
        )
        self._charge(result.states)
        if result.status is Status.LIMIT and self._weight < guessed == _SYSTEMS_WEIGHT:
            return self._search(level)
        return result

    def _compiled_weight(self, level: Level) -> int:
        """A state costs more where there are many of the mods' Actions to try, each with much to run."""
        pieces = [self.catalogue.pieces[each.piece] for _, cell in level.cells() for each in cell.placements]

        def choices(names: tuple[str, ...]) -> int:
            return (
                sum(any(map(each.answers_to, names)) for each in pieces)
                if names
                else level.width * level.height
            )

        kinds = own_action_types(level, self.catalogue)
        actions = sum(prod(map(choices, kind.picks)) * max(len(kind.directions), 1) for kind in kinds)
        return min(1 + actions * self._nodes // _NODES_IN_A_STATE, _SYSTEMS_WEIGHT - 1)

    def _charge(self, states: int) -> None:
        self.spent += _SEARCH_COST + states * self._weight
        if self.on_progress:
            self.on_progress(Reach(longest=self._longest, effort=self.spent))

    def analysis(self, level: Level, result: Result) -> NeedsAnalysis:
        return NeedsAnalysis(
            level, self.catalogue, result, strict=True, state_limit=self._state_limit, charge=self._charge
        )

    def _plain_score(self, design: ModDesign, result: Result) -> int:
        """All that can be told without a replay."""
        target, length = self.target, result.actions or 0
        miss = 3 * max(target.shortest - length, 0) + 4 * max(length - target.longest, 0)
        miss += 30 * max(length - target.limit, 0)
        missing = sum(
            max(count - design.counts[name], 0)
            for name, count in target.counts.items()
            if self.catalogue.pieces[name].layer == Layer.CHROMATE
        )
        return self._neatness(design) - miss - _MISSING_PIECE * missing - 4 * monotony(result.solution or ())

    def _neatness(self, design: ModDesign) -> int:
        stock = design.stock_design()
        if self.plan.complete:
            return -4 * len({at for at, _ in stock.chromates} & {at for at, _ in stock.circles})
        fixtures = [mark for mark in design.marks if mark not in (*stock.chromates, *stock.circles)]
        groups = [
            {at for at, each in fixtures if each.piece == name} for name in {p.piece for _, p in fixtures}
        ]
        return neatness(stock) - len(fixtures) + 4 * sum(map(design.terrain.symmetry.is_tidy, groups))

    def _scored(self, design: ModDesign, result: Result, to_beat: int | None) -> ScoredDesign | None:
        """None as soon as `to_beat` is out of reach."""
        level, solution = design.level, result.solution or ()
        analysis, lacks, score = self.analysis(level, result), [], 0

        def beaten() -> bool:
            return to_beat is not None and score < to_beat

        def replay_cost(times: int) -> None:
            self.spent += times * (_SEARCH_COST // 3 + _REPLAY_COST * len(solution))

        for need in self.target.required:
            if need.holds(analysis):
                replay_cost(3)
                continue
            lacks.append(need)
            score -= _REQUIRED_WORTH
            if to_beat is not None and to_beat > score + _REQUIRED_WORTH // 2 + _SLACK:
                return None
            # A piece that fires is half way to being needed.
            if need.kind == "mechanic" and need.name in design.counts:
                replay_cost(2)
                if analysis.fires(need.name):
                    score, self.fired = score + _REQUIRED_WORTH // 4, True
        if lacks:
            score -= max(len(solution) - self.target.longest, 0)
            return None if beaten() else ScoredDesign(design, result, score, tuple(lacks))
        replay_cost(1)
        score = self._plain_score(design, result)
        if self.plan.complete:
            score += interplay(level, replay(level, self.catalogue, solution)).interest
        else:
            steps = record_steps(level, self.catalogue, solution)
            score += interest(steps, ideas_shown(steps)) if steps else 0
        for need in self.target.wanted:
            if not beaten() and not need.holds(analysis):
                score -= _WANTED_WORTH
        return None if beaten() else ScoredDesign(design, result, score, ())

    def keeps(self, level: Level, length: int) -> Result | None:
        """The level's optimum, if it has that length and all the needs that are required."""
        result = self.solve(level)
        if result is None or result.actions != length:
            return None
        analysis = self.analysis(level, result)
        return result if all(need.holds(analysis) for need in self.target.required) else None

    def simplified(self, best: ScoredDesign) -> ModDesign:
        """Without the pieces, facings and strokes that make no difference to the number of Actions."""
        design = best.design
        while plainer := next(
            (d for d in self._plainer(design) if d.is_sound() and self.keeps(d.level, best.length)), None
        ):
            design = plainer
        return design

    def _plainer(self, design: ModDesign) -> Iterator[ModDesign]:
        for index, mark in enumerate(design.marks):
            # In a room with a border, a wall that goes leaves more floor to walk.
            if mark[1].piece != self.plan.border:
                moves = design.piece(mark).layer in (Layer.CHROMATE, Layer.CIRCLE)
                options = removals(design, index)
                yield from (
                    each for each in options if moves or self._neatness(each) >= self._neatness(design)
                )
        for index, (at, placed) in enumerate(design.marks):
            if placed.facing != Facing() and self.catalogue.pieces[placed.piece].mod:
                for facing in dict.fromkeys((Facing(), Facing(placed.facing.direction))):
                    if facing != placed.facing:
                        yield design.with_mark(index, (at, replace(placed, facing=facing)))
        for name, count in self.plan.pieces.items():
            if design.counts[name] and count.most and not count.fewest and name != self.plan.border:
                gone = [name, *design.partners(name)]
                yield design.with_marks(mark for mark in design.marks if mark[1].piece not in gone)
        for stroke in design.terrain.strokes:
            terrain = design.terrain.painted(each for each in design.terrain.strokes if each is not stroke)
            if terrain.is_sound():
                yield replace(design, terrain=terrain)
