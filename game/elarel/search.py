"""Shortest solutions of small elarel levels."""

from collections.abc import Callable
from math import inf

from components.core.catalogue import Catalogue
from components.elarel.level import Map
from components.elarel.moves import Step
from game.kit.search import SearchLimits, SearchReport, search
from systems.elarel.rules import ElarelRules

STATE_LIMIT = 200_000

Search = SearchReport[Step]


def shortest(
    level: Map,
    catalogue: Catalogue,
    *,
    state_limit: int = STATE_LIMIT,
    move_limit: float = inf,
    progress: Callable[[Search], object] | None = None,
) -> Search:
    """`move_limit` looks only for solutions that short."""
    limits = SearchLimits(states=state_limit, actions=move_limit)
    return search(ElarelRules(level, catalogue), limits, progress=progress)
