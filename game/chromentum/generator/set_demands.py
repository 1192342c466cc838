"""What the shipped puzzles are held to as levels with ideas. Each function yields the demands not met."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from components.chromentum.level import Level
from game.chromentum.generator.assessment import Assessment

MOST_WON_WITH_NO_PLAN = 20
# The places in a set where the player with no plan may win.
EARLY = 6
# How many puzzles must have at least so many Chromates.
CROWDED = {5: 66, 7: 20}
LEAST_CORRELATION = 0.5
FEWEST_BREATHERS = 2
# A breather is this much easier than the level before it.
BREATH = 1.0


class Puzzle(NamedTuple):
    """A level, with its measures and the name by which faults call it."""

    label: str
    level: Level
    measures: Assessment


def _difficulties(puzzles: Sequence[Puzzle]) -> list[float]:
    return [each.measures.difficulty.score for each in puzzles]


def _crowded(puzzles: Sequence[Puzzle], chromates: int) -> int:
    return sum(each.measures.chromates >= chromates for each in puzzles)


def _won_with_no_plan(puzzles: Sequence[Puzzle]) -> int:
    return sum(bool(each.measures.no_plan) for each in puzzles)


def counts(puzzles: Sequence[Puzzle]) -> str:
    if not puzzles:
        return "none"
    crowded = ", ".join(f"{_crowded(puzzles, least)} with {least}+" for least in CROWDED)
    return (
        f"{sum(bool(each.measures.ideas.needed) for each in puzzles)} need an idea, "
        f"{sum(bool(each.level.nudge) for each in puzzles)} have a nudge, "
        f"{_won_with_no_plan(puzzles)} won with no plan, {crowded} Chromates, "
        f"{sum(bool(each.measures.scenery) for each in puzzles)} with scenery, "
        f"median difficulty {median(_difficulties(puzzles)):.1f}"
    )


def puzzle_faults(puzzles: Sequence[Puzzle]) -> Iterator[str]:
    """Of one set, in its order."""
    for place, (label, level, measures) in enumerate(puzzles, 1):
        if not level.nudge:
            yield f"{label}: has no nudge"
        if not level.ideas:
            yield f"{label}: names no idea; it needs {' '.join(measures.ideas.needed) or 'none'}"
        for name in level.ideas:
            if name not in measures.ideas.needed:
                verb = "is not proved to" if name in measures.ideas.unknown else "does not"
                yield f"{label}: {verb} need {name}"
        if measures.no_plan and place > EARLY:
            yield f"{label}: is won with no plan, and is not among the first {EARLY} of its set"
        if measures.idle:
            yield f"{label}: has idle Chromates on {' '.join(at.name for at in measures.idle)}"


def order_faults(name: str, puzzles: Sequence[Puzzle]) -> Iterator[str]:
    scores = _difficulties(puzzles)
    # Equal scores share a rank, so a flat set does not pass for a rising one.
    ranks = [sum((other < score) + (other <= score) for other in scores) for score in scores]
    correlation = float(np.corrcoef(ranks, range(len(ranks)))[0, 1]) if len(set(ranks)) > 1 else 0.0
    if correlation < LEAST_CORRELATION:
        yield f"{name}: difficulty follows the order by only {correlation:.2f}, under {LEAST_CORRELATION}"
    if sum(round(before - after, 1) >= BREATH for before, after in pairwise(scores)) < FEWEST_BREATHERS:
        yield f"{name}: has fewer than {FEWEST_BREATHERS} breathers"


def ranking_faults(sets: Mapping[str, Sequence[Puzzle]]) -> Iterator[str]:
    """Of sets that should each be harder than the last."""
    for easier, harder in pairwise(sets):
        if median(_difficulties(sets[harder])) <= median(_difficulties(sets[easier])):
            yield f"{harder}: its median difficulty is no higher than that of {easier}"


def count_faults(puzzles: Sequence[Puzzle]) -> Iterator[str]:
    """Of the whole collection."""
    if (won := _won_with_no_plan(puzzles)) > MOST_WON_WITH_NO_PLAN:
        yield f"{won} puzzles are won with no plan, over {MOST_WON_WITH_NO_PLAN}"
    for chromates, wanted in CROWDED.items():
        if (found := _crowded(puzzles, chromates)) < wanted:
            yield f"{found} puzzles have {chromates} or more Chromates, under {wanted}"
