"""The best answer that a level's searches give within their limits: an optimum, a solution, or neither."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf
from typing import TypeVar

from game.kit.search import SearchLimits, SearchReport
from game.kit.turn_memo import Spot
from game.kit.walk_search import WalkSearch

A = TypeVar("A")

# Most small levels are settled within this many boards, with no need of a first, rough solution.
_SMALL = 1500
_MOST_BEST_FIRST = 400_000


def best_answer(
    search: WalkSearch[A],
    spot: Spot,
    limits: SearchLimits,
    known: Sequence[Sequence[A]] = (),
    progress: Callable[[SearchReport[A]], object] | None = None,
    proof: SearchLimits | None = None,
) -> SearchReport[A]:
    """Find some solution, and then the shortest or a proof that none is shorter.

    `known` are lines from the level's start, of which those that win are followed. `proof` has the limits
    for going on once there is a solution, where they are tighter.
    """
    deadline, at_least = time.perf_counter() + limits.seconds, 1

    def left(share: float = 1) -> float:
        return max(0, deadline - time.perf_counter()) * share

    def tell(report: SearchReport[A]) -> None:
        if progress:
            progress(replace(report, at_least=max(at_least, report.at_least), solution=best))

    known = [line for line in known if search.wins(line)]
    best: tuple[A, ...] | None = None
    # A known solution is taken up first, since that costs next to nothing and time may be short.
    rough = search.any_way(spot, replace(limits, states=0, seconds=inf), None, known) if known else None
    if rough is None or rough.solution is None:
        first = replace(limits, states=min(limits.states, _SMALL), seconds=left(0.25))
        if (found := search.shortest(spot, first, tell)).status != "limit":
            return found
        at_least = found.at_least
        wide = replace(limits, states=min(limits.states, _MOST_BEST_FIRST), seconds=left(0.7))
        if (rough := search.any_way(spot, wide, tell, known)).status == "unsolvable":
            return rough
    if rough.solution is not None:
        best = search.shortened(spot, rough.solution, left(0.5))
        limits = replace(proof or limits, actions=len(best) - 1)
    found = search.shortest(spot, replace(limits, seconds=min(limits.seconds, left())), tell)
    if found.status != "limit":
        return found
    found = replace(found, at_least=max(at_least, found.at_least))
    if best is None:
        return found
    if found.at_least >= len(best):
        return replace(found, status="optimal", solution=best, work=0, limit=None)
    return replace(found, status="solved", solution=best, work=0)
