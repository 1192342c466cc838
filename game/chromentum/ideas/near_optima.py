"""The graph of a level's solutions that take the fewest Actions, or one more."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache
from math import inf, log2

import numpy as np

from components.chromentum.actions import Action
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from game.chromentum.solver.budget import Budget
from game.chromentum.solver.compile import compile_level
from game.chromentum.solver.kernels import store
from game.chromentum.solver.kernels.store import NOTE_MASK, PARENT_SHIFT, WINS, Rows
from game.chromentum.solver.search import Search
from game.chromentum.solver.stock import StockEngine
from game.kit.solving import Progress

WON = -1
# An Action, the node that it leads to, and whether it uses up the one spare Action.
Edge = tuple[Action, int, bool]


class NearOptima:
    """The solutions of one level as a graph, whose node 0 is the start.

    It begins with those of the fewest Actions, whatever their Work. `widen` adds those with one more.
    Both raise LimitReached. `length` is None if the level cannot be won, and 0 if it wins by itself.
    """

    def __init__(
        self,
        level: Level,
        catalogue: Catalogue,
        state_limit: int,
        progress: Callable[[Progress], object] | None = None,
    ) -> None:
        budget = Budget(inf, inf, state_limit, threads=1, progress=progress)
        rules = compile_level(level, catalogue, budget)
        self.is_stock = isinstance(rules, StockEngine)
        self.edges: dict[int, list[Edge]] = {}
        self.length: int | None = None
        self.widened = False
        self.states = 0
        # How many Actions each node of the graph offers, and the share of all positions that offer none.
        self.choices: dict[int, int] = {}
        self.dead_ends = 0.0
        self._action = cache(rules.action)
        root = rules.opening()
        if not len(root) or root[0, -1] & WINS:
            self.length, self.widened = 0 if len(root) else None, True
            return
        # Only the stock engine's pruning can be confined to hopeless positions, by wiping the nodes' notes.
        rules.set_pruning(self.is_stock)
        budget.load(store.locate)
        self._search = search = Search(rules, root, budget)
        while search.layers[-2] < search.layers[-1]:
            if self._add_layer(until_won=True):
                self.length = len(search.layers) - 1
                self._trace_back()
                return
        self.widened = True

    def _children(self, depth: int) -> Iterator[tuple[Rows, int]]:
        search = self._search
        first, last = search.layers[depth : depth + 2]
        search.nodes[first:last, -1] &= ~NOTE_MASK
        with closing(search.children(first, last)) as batches:
            yield from batches

    def _add_layer(self, until_won: bool) -> bool:
        search = self._search
        for children, wins in self._children(len(search.layers) - 2):
            if wins and until_won:
                return True
            search.add(children)
            self.states = search.size
        search.layers.append(search.size)
        return False

    def _links(self, depth: int, wanted: Rows, wins: bool) -> tuple[Rows, Rows, Rows]:
        """Parents, children and codes of a layer's Actions that lead to a wanted node, or that win."""
        search, (first, last) = self._search, self._search.layers[depth : depth + 2]
        is_wanted = np.zeros(search.size + 1, bool)
        is_wanted[wanted] = True
        self._offered = np.zeros(last - first, np.int64)
        found = [np.zeros((3, 0), np.int64)]
        for children, _ in self._children(depth):
            parents = children[:, -2] >> PARENT_SHIFT
            self._offered += np.bincount(parents - first, minlength=last - first)
            nodes = search.locate(children) if len(wanted) else np.full(len(children), WON)
            keep = is_wanted[nodes] & (nodes != parents)
            if wins:
                keep |= children[:, -1] & WINS != 0
            found.append(np.stack([parents[keep], nodes[keep], children[keep, -1]]))
        parents, nodes, codes = np.concatenate(found, axis=1)
        for node in np.unique(parents).tolist():
            self.choices[node] = int(self._offered[node - first])
        return parents, nodes, codes

    def _trace_back(self) -> None:
        assert self.length
        self._optimal = [np.zeros(0, np.int64)] * (self.length + 2)
        stuck = 0
        for depth in reversed(range(self.length)):
            parents, nodes, codes = self._links(depth, self._optimal[depth + 1], depth == self.length - 1)
            self._optimal[depth] = np.unique(parents)
            stuck += int((self._offered == 0).sum())
            for parent, node, code in zip(parents.tolist(), nodes.tolist(), codes.tolist(), strict=True):
                self.edges.setdefault(parent, []).append((self._action(code), node, False))
        self.dead_ends = stuck / self._search.layers[self.length]

    def widen(self) -> None:
        """The spare Action goes either sideways within a layer, or forward to a node off every optimum."""
        if self.widened:
            return
        assert self.length
        self._add_layer(until_won=False)
        optimal = set(self.edges)
        late = np.zeros(0, np.int64)
        for depth in reversed(range(self.length + 1)):
            wanted = np.concatenate([late, self._optimal[depth]])
            parents, nodes, codes = self._links(depth, wanted, depth == self.length)
            for parent, node, code in zip(parents.tolist(), nodes.tolist(), codes.tolist(), strict=True):
                self.edges.setdefault(parent, []).append((self._action(code), node, parent in optimal))
            late = np.setdiff1d(parents, self._optimal[depth])
        self.widened = True

    def solution(self) -> tuple[Action, ...]:
        """One with the fewest Actions."""
        actions, node = [], 0
        while node in self.edges:
            action, node, _ = self.edges[node][0]
            actions.append(action)
        return tuple(actions)

    def rarity(self) -> float:
        """How unlikely random play is to win in the fewest Actions, in bits."""
        chances, won = {0: 1.0}, 0.0
        for _ in range(self.length or 0):
            following: dict[int, float] = defaultdict(float)
            for node, chance in chances.items():
                for _, after, spare in self.edges[node]:
                    if not spare:
                        following[after] += chance / self.choices[node]
            chances, won = following, following.get(WON, 0.0)
        return -log2(won) if won else 0.0
