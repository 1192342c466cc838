"""A hill climb over terrains and Chromates, in which the Circles are chosen afresh after every change.

Effort is counted in states, never in seconds, so a seed gives the same level on every machine.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice
from math import inf
from random import Random

from components.chromentum.chromate import GOLD
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.geometry import DIRECTIONS, Position
from game.chromentum.generator import design as stock
from game.chromentum.generator.composing.brief import Brief
from game.chromentum.generator.composing.endings import Ending, Endings
from game.chromentum.generator.composing.openings import Opening, open_with
from game.chromentum.generator.composing.verdicts import (
    REPLAY_COST,
    SEARCH_COST,
    DesignVerdict,
    Judge,
    promise,
)
from game.chromentum.generator.design import Design, Terrain
from game.chromentum.generator.edits import repaint
from game.chromentum.generator.needs import NeedsAnalysis, cleared
from game.chromentum.generator.request import TILT
from game.chromentum.generator.symmetries import Symmetry
from game.chromentum.ideas.catalogue import IDEAS, ideas_shown
from game.chromentum.ideas.nudges import nudge_for
from game.chromentum.ideas.recording import record_steps
from game.chromentum.ideas.step_cache import KnownSteps, StepCache
from game.chromentum.ideas.steps import parts_played
from game.chromentum.solver.solving import solve
from game.kit.reach import Reach
from game.kit.solving import Progress

INSTANT = "instant"
# Left to chance, these would be the idea of every other level.
_COMMON = ("move-along", "undisturbed", "cradle")
_ENDINGS, _JUDGED = 12, 2
# Changes without a gain after which a climb ends: before its ideas show, before it passes, and after.
_PATIENCE = 4, 22, 8
_QUICK_PATIENCE = 2, 7, 1
# Tilts reach few positions, so a change is cheap, and the first design that passes is mostly a muddle.
_TILT_PATIENCE = 4, 22, 24
_MOST_CHANGES = 120


@dataclass(frozen=True)
class Composition:
    """A proved level that meets its brief, with `ideas` and a nudge, and the opening that it grew from."""

    level: Level
    score: int
    opening: Opening


def compose(
    brief: Brief, catalogue: Catalogue, seed: str, on_progress: Callable[[Progress], object] | None = None
) -> Composition | None:
    """One try, from one layout. Most come to nothing, and those that show no promise end soon."""
    random = Random(seed)
    opening = open_with(random, brief, catalogue)
    if opening is None:
        return None
    brief = brief if brief.ideas else replace(brief, ideas=_idea_on_offer(random, brief, opening))
    if not brief.ideas:
        return None
    composer = Composer(random, brief, opening, on_progress)
    best = composer.climb()
    best = best and composer.without_scenery(best)
    if best is None:
        return None
    level = best.design.level
    level = replace(
        level, solution=solve(level, catalogue, threads=1).solution, proved=True, ideas=brief.ideas
    )
    return Composition(replace(level, nudge=nudge_for(level, catalogue, brief.ideas)), best.score, opening)


def _idea_on_offer(random: Random, brief: Brief, opening: Opening) -> tuple[str, ...]:
    """One that some endings show. A deep one is likelier, and so is one that is no fluke."""
    design, shown = opening.design, Counter[str]()
    endings = Endings(design, brief.most, brief.state_limit)
    with StepCache(design.level, design.terrain.catalogue, True) as cache:
        for node in endings.likely(random, brief.fewest, (), opening.gold_circles, _ENDINGS):
            for ending in islice(endings.at(random, node, cache, opening.gold_circles, False), 1):
                shown.update(ideas_shown(ending.steps) if len(ending.steps) >= brief.fewest - 1 else ())
    for name in _COMMON if random.randrange(4) else ():
        del shown[name]
    weights = [min(IDEAS[name].tier, 3) * min(count, 2) for name, count in shown.items()]
    return tuple(random.choices(list(shown), weights)) if shown else ()


class Composer:
    """The search from one opening."""

    def __init__(
        self, random: Random, brief: Brief, opening: Opening, on_progress: Callable[[Progress], object] | None
    ) -> None:
        self._random, self._brief, self._opening, self._on_progress = random, brief, opening, on_progress
        self._judge = Judge(brief)
        self._known: dict[Terrain, KnownSteps] = {}
        self._seen: set[object] = set()
        self._longest = 0  # of the endings so far

    def climb(self) -> DesignVerdict | None:
        """The best design that passes."""
        current, best, stale = self._best_ending(self._opening.design, -inf), None, 0
        tilts = self._brief.actions == TILT
        patience = _QUICK_PATIENCE if self._brief.quick else _TILT_PATIENCE if tilts else _PATIENCE
        for _ in range(_MOST_CHANGES):
            if current and current.passes and (best is None or current.score >= best.score):
                best = current
            shows = current is not None and self._shows(current)
            if self._on_progress:
                self._on_progress(Reach(longest=self._longest, effort=self._judge.spent))
            if stale >= patience[2 if best else shows]:
                break
            changed = next(filter(None, (self._changed(current) for _ in range(8))), None)
            found = changed and self._best_ending(changed, current.score - 1 if current else -inf)
            gains = found and (current is None or found.score > current.score or (found.passes and not best))
            current, stale = found or current, 0 if gains else stale + 1
        return current if best is None and current and current.passes else best

    def _shows(self, verdict: DesignVerdict) -> bool:
        return any(IDEAS[name].shown_at(verdict.steps) is not None for name in self._brief.ideas)

    def _best_ending(self, design: Design, to_beat: float) -> DesignVerdict | None:
        brief, random, gold_circles = self._brief, self._random, self._opening.gold_circles
        bare, near = replace(design, circles=()), [at for at, _ in design.circles]
        endings = Endings(bare, brief.most, brief.state_limit)
        known = self._known.setdefault(design.terrain, KnownSteps())
        scored: list[tuple[int, bool, Ending]] = []
        with StepCache(bare.level, design.terrain.catalogue, True, known) as cache:
            for node in endings.likely(random, brief.fewest, near, gold_circles, _ENDINGS):
                for ending in endings.at(random, node, cache, gold_circles, INSTANT in brief.ideas):
                    self._longest = max(self._longest, len(ending.steps))
                    granted = INSTANT * ending.instant
                    scored.append((*promise(brief, design, ending.steps, granted, to_beat), ending))
            self._judge.spent += 2 * SEARCH_COST + 2 * endings.states + REPLAY_COST * cache.replays
        scored.sort(key=lambda each: -each[0])
        best = None
        for score, _, ending in [each for each in scored if each[1]][:_JUDGED]:
            if score >= to_beat and (
                found := self._judge.verdict(self._staged(design, ending), to_beat, known)
            ):
                best, to_beat = found, found.score + 1
        for score, _, ending in [each for each in scored if not each[1]][:1]:
            if (score := score - self._judge.doubt) >= to_beat:
                return DesignVerdict(self._staged(design, ending), score, ending.steps, False)
        return best

    def _staged(self, design: Design, ending: Ending) -> Design:
        """With the ending's Circles, and without the Chromates that take no part in it."""
        kept = parts_played(ending.steps)[0] | set(ending.circles) | set(self._brief.pinned)
        circles = (
            (at, stock.GOLD_CIRCLE if colour == GOLD else stock.SILVER_CIRCLE)
            for at, colour in ending.circles.items()
        )
        chromates = (mark for mark in design.chromates if mark[0] in kept or mark[1] == stock.GOLD_CHROMATE)
        return Design(design.terrain, tuple(chromates), tuple(circles))

    def _changed(self, current: DesignVerdict | None) -> Design | None:
        random, brief = self._random, self._brief
        design = current.design if current else self._opening.design
        terrain, marks = design.terrain, list(design.chromates)
        loose = [index for index, (at, _) in enumerate(marks) if at not in brief.pinned]
        # A Chromate has a part to play where others roll, or just beyond where they stop.
        tracks = [
            at
            for step in (current.steps if current else ())
            for roll in step.rolls
            for at in (*roll.tiles[1:], roll.ahead)
        ]
        tracks = [at for at in tracks if at in terrain.flat] or terrain.flat
        roll = random.randrange(10)
        if len(marks) < brief.chromates[1] and roll < (6 if len(marks) < brief.chromates[0] else 1):
            marks.append(
                (random.choice(tracks if random.randrange(4) else terrain.flat), stock.SILVER_CHROMATE)
            )
        elif roll >= 8 and self._opening.paints:
            plain = replace(terrain, symmetry=Symmetry(terrain.symmetry.width, terrain.symmetry.height))
            lopsided = random.randrange(2) == 0 and not brief.quick
            paints = [name for name in self._opening.paints if not lopsided or name != stock.WALL.piece]
            painted = repaint(random, replace(design, terrain=plain if lopsided else terrain), paints, 4)
            if painted is None or not self._is_orderly(painted.terrain):
                return None
            terrain = replace(painted.terrain, symmetry=terrain.symmetry)
        elif loose:
            index = random.choice(loose)
            at, placed = marks[index]
            places = (
                at.step(random.choice(DIRECTIONS), random.choice((1, 1, 2))),
                random.choice(terrain.flat),
                random.choice(tracks),
            )
            marks[index] = places[random.choice((0, 0, 1, 2))], placed
        key = (terrain.strokes, frozenset(marks))
        if (
            key in self._seen
            or len({at for at, _ in marks}) < len(marks)
            or any(at not in terrain.grounds for at, _ in marks)
        ):
            return None
        self._seen.add(key)
        return Design(terrain, tuple(marks), design.circles)

    def _is_orderly(self, terrain: Terrain) -> bool:
        """Whether its outline is as symmetric as that of the opening."""
        return self._opening.design.terrain.symmetry.orbit(terrain.grounds) == set(terrain.grounds)

    def without_scenery(self, verdict: DesignVerdict) -> DesignVerdict | None:
        """None if a Chromate turns out to be idle, or a piece that plays no part cannot go."""
        catalogue, limit = verdict.design.terrain.catalogue, self._judge.state_limit
        tried: set[tuple[Position, str]] = set()
        while True:
            design = verdict.design
            optimum = solve(design.level, catalogue, threads=1, verify=False)
            needs = NeedsAnalysis(design.level, catalogue, optimum, strict=True, state_limit=limit)
            steps = record_steps(design.level, catalogue, optimum.solution or ())
            spare = (
                None
                if self._brief.quick or (self._brief.shape and self._brief.locked)
                else next(needs.scenery(steps, but=tried), None)
            )
            if spare is None:
                return None if any(needs.idle_chromates(steps)) else verdict
            tried.add(spare)
            at, layer = spare
            terrain = design.terrain
            base = terrain.level.with_cells({at: cleared(terrain.level[at], layer)})
            plainer = replace(design, terrain=Terrain(base, catalogue, terrain.symmetry))
            if plainer.terrain.parts() > terrain.parts():
                return None
            found = self._judge.verdict(plainer, -inf)
            verdict = found if found and found.passes else verdict
