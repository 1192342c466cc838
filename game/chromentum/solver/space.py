"""Every position that a level can reach, and how far each is from a win."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from game.chromentum.solver.budget import Budget, LimitReached
from game.chromentum.solver.compile import compile_level
from game.chromentum.solver.kernels.graph import spread_back
from game.chromentum.solver.kernels.store import PARENT_SHIFT, WINS, Rows
from game.chromentum.solver.search import Search
from game.chromentum.solver.stock import StockEngine
from game.kit.solving import Progress


@dataclass(frozen=True)
class Space:
    """The positions at rest and not won, numbered in breadth-first order; 0 is the start.

    `depth` is each one's fewest Actions from the start, and `distance` its fewest to a win, or -1 for a dead
    end. If the space is not `complete`, it holds whole layers only, a distance may be too great, and -1
    proves nothing.
    """

    level: Level
    complete: bool
    depth: NDArray[np.int32]
    distance: NDArray[np.int32]
    _rules: Any
    _keys: Rows

    def __len__(self) -> int:
        return len(self.depth)

    def tiles(self) -> NDArray[np.uint16]:
        """For stock pieces: a row for each position, of each Chromate's y * width + x, gold first."""
        return self._stock().tiles_in(self._keys)

    def _stock(self) -> StockEngine:
        if not isinstance(self._rules, StockEngine):
            raise TypeError(
                "only a level of stock pieces has positions that are no more than its Chromates' tiles"
            )
        return self._rules


def explore(
    level: Level,
    catalogue: Catalogue,
    *,
    state_limit: int = 1_000_000,
    progress: Callable[[Progress], object] | None = None,
) -> Space:
    """Walk the whole state space, without pruning.

    A level with no Circle is never won, so it shows a layout.
    """
    budget = Budget(inf, inf, state_limit, threads=1, progress=progress)
    rules = compile_level(level, catalogue, budget)
    root, nothing = rules.opening(), np.zeros(0, np.int32)
    if not len(root) or root[0, -1] & WINS:
        return Space(level, True, nothing, nothing, rules, root[:0])
    search = Search(rules, root, budget)
    parents, children, winners = [nothing], [nothing], [nothing]
    complete = True
    while complete and search.layers[-2] < search.layers[-1]:
        for batch, wins in search.children(*search.layers[-2:]):
            sources = (batch[:, -2] >> PARENT_SHIFT).astype(np.int32)
            if wins:
                winners.append(sources[batch[:, -1] & WINS != 0])
            try:
                if complete:
                    search.add(batch)
            except LimitReached:
                complete = False
            found = search.locate(batch).astype(np.int32)
            kept = (found >= 0) & (complete | (found < search.states))
            parents.append(sources[kept])
            children.append(found[kept])
        if complete:
            search.layers.append(search.size)
    distance = np.full(search.size, -1, np.int32)
    distance[np.concatenate(winners)] = 1
    sources = np.concatenate(parents)
    spread_back(
        sources,
        np.concatenate(children),
        distance,
        np.zeros(search.size + 1, np.int64),
        np.empty_like(sources),
        np.empty_like(distance),
    )
    depth = np.repeat(np.arange(len(search.layers) - 1, dtype=np.int32), np.diff(search.layers))
    return Space(level, complete, depth, distance[: search.states], rules, search.nodes[: search.states])
