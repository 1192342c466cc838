"""Counting and listing every optimal solution."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing

import numpy as np

from components.chromentum.actions import Action
from game.chromentum.solver.kernels import store
from game.chromentum.solver.kernels.store import PARENT_SHIFT, WINS
from game.chromentum.solver.results import Solution
from game.chromentum.solver.search import Search, works

WON = -1


class Optima:
    """The optimal solutions as a graph: for each state on one, the Actions that stay on one.

    Every part of an optimal solution is itself optimal, so these are the Actions that reach a state of the
    next layer with that state's least Work.
    """

    def __init__(self, search: Search) -> None:
        search.budget.load(store.locate)
        words = search.rules.words
        self._steps: dict[int, list[tuple[Action, int]]] = defaultdict(list)
        self._ways = defaultdict(int, {WON: 1})
        wanted = np.zeros(0, np.int64)
        for first, last in reversed(list(zip(search.layers, search.layers[1:], strict=False))):
            with closing(search.children(first, last)) as batches:
                for children, _ in batches:
                    if last == search.states:
                        children = children[children[:, -1] & WINS != 0]
                        nodes = np.full(len(children), WON)
                        keep = works(children, words) == search.work
                    else:
                        children = children[np.isin(children[:, 0], search.nodes[wanted, 0])]
                        nodes = search.locate(children)
                        keep = np.isin(nodes, wanted) & (
                            works(children, words) == works(search.nodes[nodes], words)
                        )
                    for (past, code), node in zip(
                        children[keep, words:].tolist(), nodes[keep].tolist(), strict=True
                    ):
                        self._steps[past >> PARENT_SHIFT].append((search.rules.action(code), node))
                        self._ways[past >> PARENT_SHIFT] += self._ways[node]
            wanted = np.array([node for node in self._steps if first <= node < last], np.int64)

    @property
    def count(self) -> int:
        return self._ways[0]

    def __iter__(self) -> Iterator[Solution]:
        stack: list[tuple[Solution, int]] = [((), 0)]
        while stack:
            actions, node = stack.pop()
            if node == WON:
                yield actions
            else:
                stack.extend(((*actions, action), after) for action, after in reversed(self._steps[node]))
