"""Breadth-first search on Actions, keeping the way with the least Work to each state of a layer."""

from collections.abc import Generator
from contextlib import closing
from math import inf

import numpy as np

from game.chromentum.solver.budget import Budget, LimitReached
from game.chromentum.solver.engine import SearchEngine
from game.chromentum.solver.expansion import Batch, Expansion
from game.chromentum.solver.kernels import store
from game.chromentum.solver.kernels.store import NOTE_BITS, PARENT_SHIFT, WINS, WORK_MASK, Rows
from game.chromentum.solver.results import Solution
from game.chromentum.solver.tables import new_table

KERNELS = (store.merge, store.index_nodes)

_FIRST_SLOTS = 1 << 13
_MOST_SLOTS = 1 << 31
_LARGE_SLOTS = 1 << 22


def _capacity(slots: int) -> int:
    """How many nodes a table holds. A fuller one is slower to search, and an emptier one to allocate."""
    return slots * 11 // 16


def works(rows: Rows, words: int) -> Rows:
    return rows[:, words] >> NOTE_BITS & WORK_MASK


class Search:
    """One search over the kernels' tables of states. Close it when done: it may own threads."""

    def __init__(self, rules: SearchEngine, root: Rows, budget: Budget) -> None:
        budget.load(*KERNELS)
        self.rules = rules
        self.budget = budget
        self.slots = np.zeros(_FIRST_SLOTS, np.uint32)
        self.nodes = np.empty((_capacity(_FIRST_SLOTS), rules.words + 1), np.int64)
        self.size = store.merge(self.slots, self.nodes, 0, 0, root, 1)
        # Where each complete layer begins, and where the last one ends.
        self.layers = [0, 1]
        # The winning child with the least Work so far.
        self._win: Rows | None = None
        self._expansion = Expansion(rules, budget.threads)

    def close(self) -> None:
        self._expansion.close()

    @property
    def states(self) -> int:
        return self.layers[-1]

    @property
    def lower_bound(self) -> int:
        return len(self.layers) - 1

    @property
    def work(self) -> int | None:
        return None if self._win is None else int(works(self._win, self.rules.words)[0])

    def run(self) -> None:
        """Search until the optimum is proved or no state is left, or else raise LimitReached."""
        while self.layers[-2] < self.layers[-1]:
            full: LimitReached | None = None
            patience = inf
            with closing(self.children(self.layers[-2], self.layers[-1])) as batches:
                for children, wins in batches:
                    if wins:
                        self._note_wins(children)
                    if full and self._win is None and self.budget.elapsed > patience:
                        raise full
                    if self._win is None and not full:
                        try:
                            self.add(children)
                        except LimitReached as reached:
                            # Wins need no room, so the layer is searched on for one: all of it at the state
                            # limit, whose result must not depend on the clock, and else for as long again.
                            full = reached
                            patience = inf if reached.args[0] == "states" else 2 * self.budget.elapsed
            if self._win is not None:
                return
            self.layers.append(self.size if not full else self.layers[-1])
            if full:
                raise full

    def add(self, children: Rows) -> None:
        # Most children are not new, so the table takes them in parts before it is made to grow.
        while len(children):
            room = len(self.nodes) - self.size - 1
            if room < min(len(children), len(self.nodes) // 16):
                self._grow()
                continue
            part, children = children[:room], children[room:]
            self.size = store.merge(self.slots, self.nodes, self.size, self.layers[-1], part, len(part))
        if self.size > self.budget.states:
            raise LimitReached("states")

    def locate(self, children: Rows) -> Rows:
        found = np.empty(len(children), np.int64)
        store.locate(self.slots, self.nodes, children, found)
        return found

    def children(self, first: int, last: int) -> Generator[Batch, None, None]:
        """The children of a range of nodes, with a look at the clock before each batch."""
        with closing(self._expansion.batches(lambda: self.nodes, first, last)) as batches:
            for batch in batches:
                self.budget.check(self.lower_bound, self.size)
                yield batch

    def solution(self) -> Solution | None:
        if self._win is None:
            return None
        words = self.rules.words
        codes = [int(self._win[0, -1])]
        node = int(self._win[0, words]) >> PARENT_SHIFT
        while node:
            # A node does not keep its Action, which saves a third of the memory.
            *key, past = self.nodes[node].tolist()
            node = past >> PARENT_SHIFT
            children = self.rules.children(self.nodes, node)
            alike = children[children[:, 0] == key[0]].tolist()
            ways = (row for row in alike if row[:words] == key and not row[-1] & WINS)
            codes.append(min(ways, key=lambda row: row[words] >> NOTE_BITS & WORK_MASK)[-1])
        return tuple(map(self.rules.action, reversed(codes)))

    def _note_wins(self, children: Rows) -> None:
        wins = children[children[:, -1] & WINS != 0]
        if self._win is not None:
            wins = np.concatenate([self._win, wins])
        self._win = wins[[works(wins, self.rules.words).argmin()]]

    def _grow(self) -> None:
        width = self.nodes.shape[1]
        # The smaller the table, the more time matters beside memory.
        factors = (4, 2) if len(self.slots) < _LARGE_SLOTS else (2,)
        for factor in (16, *factors) if len(self.slots) == _FIRST_SLOTS else factors:
            slots = len(self.slots) * factor
            if slots <= _MOST_SLOTS and slots * 4 + _capacity(slots) * width * 8 <= self.budget.bytes:
                break
        else:
            raise LimitReached("memory")
        # The new slots are touched only once the old table has gone, so the peak is within the new total.
        table = new_table((slots // 2 + _capacity(slots) * width,))
        nodes = table[slots // 2 :].reshape(-1, width)
        nodes[: self.size] = self.nodes[: self.size]
        self.nodes, self.slots = nodes, table[: slots // 2].view(np.uint32)
        self.slots.fill(0)
        for first in range(0, self.size, _LARGE_SLOTS):
            store.index_nodes(self.slots, self.nodes, first, min(first + _LARGE_SLOTS, self.size))
            self.budget.check(self.lower_bound, self.size)
