"""Breadth-first search on Actions, keeping the way with the least Work to each state of a layer."""

import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing

import numpy as np

from game.solver.budget import Budget, LimitReached
from game.solver.kernels import store
from game.solver.kernels.store import NOTE_BITS, PARENT_SHIFT, WINS, WORK_MASK, Rows
from game.solver.results import Solution
from game.solver.rules import Rules

KERNELS = (store.merge, store.index_nodes)

_FIRST_SLOTS = 1 << 13
_MOST_SLOTS = 1 << 31
# Below this many slots the table grows fourfold, because there time matters more than memory.
_LARGE_SLOTS = 1 << 22
# A thread's turn is this many batches, so that handing work over costs little beside it.
_BATCHES_A_TURN = 4


def works(rows: Rows, words: int) -> Rows:
    return rows[:, words] >> NOTE_BITS & WORK_MASK


class Search:
    """Nodes are merged in their parents' order whatever the threads do, so every result repeats."""

    def __init__(self, rules: Rules, root: Rows, budget: Budget) -> None:
        budget.load(*KERNELS)
        self.rules = rules
        self.budget = budget
        self.slots = np.zeros(_FIRST_SLOTS, np.uint32)
        self.nodes = np.empty((_FIRST_SLOTS // 2, rules.words + 1), np.int64)
        self.size = store.merge(self.slots, self.nodes, 0, 0, root, 1)
        # Where each complete layer begins, and where the last one ends.
        self.layers = [0, 1]
        # The winning child with the least Work so far.
        self._win: Rows | None = None
        self._out = rules.new_children(rules.batch)
        self._local = threading.local()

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
            with closing(self.children(self.layers[-2], self.layers[-1])) as batches:
                for children, wins in batches:
                    if wins:
                        self._note_wins(children)
                    # Once the table is full the layer is still searched for wins, which need no room.
                    if self._win is None and not full:
                        try:
                            self.add(children)
                        except LimitReached as reached:
                            full = reached
            if self._win is not None:
                return
            self.layers.append(self.size if not full else self.layers[-1])
            if full:
                raise full

    def add(self, children: Rows) -> None:
        while self.size + len(children) > len(self.nodes):
            self._grow()
        self.size = store.merge(self.slots, self.nodes, self.size, self.layers[-1], children, len(children))
        if self.size > self.budget.states:
            raise LimitReached("states")
        if self.rules.held_bytes() > self.budget.bytes:
            raise LimitReached("memory")

    def locate(self, children: Rows) -> Rows:
        found = np.empty(len(children), np.int64)
        store.locate(self.slots, self.nodes, children, found)
        return found

    def children(self, first: int, last: int) -> Iterator[tuple[Rows, int]]:
        """The children of a range of nodes, in order and in batches, each with its number of wins."""
        rules = self.rules
        while first < last:
            self.budget.check(self.lower_bound, self.size)
            done, count, wins = rules.expand(rules.lane, self.nodes, first, last, self._out, rules.batch)
            yield self._out[:count], wins
            turn, first = (done - first) * _BATCHES_A_TURN, done
            if rules.threaded and self.budget.threads > 1 and last - first > 2 * turn:
                yield from self._children_in_parallel(first, last, turn)
                return

    def solution(self) -> Solution | None:
        if self._win is None:
            return None
        words = self.rules.words
        codes = [int(self._win[0, -1])]
        node = int(self._win[0, words]) >> PARENT_SHIFT
        while node:
            # A node does not keep its Action, which saves a third of the memory.
            row = self.nodes[node]
            node = int(row[words]) >> PARENT_SHIFT
            children = self.rules.children(self.nodes, node)
            same = ((children[:, :words] == row[:words]).all(axis=1)) & (children[:, -1] & WINS == 0)
            codes.append(int(children[same, -1][works(children[same], words).argmin()]))
        return tuple(map(self.rules.action, reversed(codes)))

    def _note_wins(self, children: Rows) -> None:
        wins = children[children[:, -1] & WINS != 0]
        if self._win is not None:
            wins = np.concatenate([self._win, wins])
        self._win = wins[[works(wins, self.rules.words).argmin()]]

    def _children_in_parallel(self, first: int, last: int, turn: int) -> Iterator[tuple[Rows, int]]:
        """Other threads expand while the caller merges. They read only this layer, which no merge changes."""
        pending: deque[Future[list[tuple[Rows, int]]]] = deque()
        pool = ThreadPoolExecutor(self.budget.threads)
        try:
            while first < last or pending:
                while first < last and len(pending) <= self.budget.threads:
                    pending.append(pool.submit(self._take_turn, first, min(first + turn, last)))
                    first += turn
                yield from pending.popleft().result()
                self.budget.check(self.lower_bound, self.size)
        finally:
            pool.shutdown(cancel_futures=True)

    def _take_turn(self, first: int, last: int) -> list[tuple[Rows, int]]:
        if not hasattr(self._local, "lane"):
            self._local.lane = self.rules.new_lane()
        room = self.rules.batch * _BATCHES_A_TURN
        batches = []
        while first < last:
            out = self.rules.new_children(room)
            first, count, wins = self.rules.expand(self._local.lane, self.nodes, first, last, out, room)
            batches.append((out[:count], wins))
        return batches

    def _grow(self) -> None:
        width = self.nodes.shape[1]
        for factor in (4, 2) if len(self.slots) < _LARGE_SLOTS else (2,):
            slots = len(self.slots) * factor
            if slots <= _MOST_SLOTS and slots * 4 + slots // 2 * width * 8 <= self.budget.bytes:
                break
        else:
            raise LimitReached("memory")
        # The old table goes first and the new one comes last, so the peak is no more than the new total.
        del self.slots
        nodes = np.empty((slots // 2, width), np.int64)
        nodes[: self.size] = self.nodes[: self.size]
        self.nodes = nodes
        self.slots = np.zeros(slots, np.uint32)
        for first in range(0, self.size, _LARGE_SLOTS):
            store.index_nodes(self.slots, self.nodes, first, min(first + _LARGE_SLOTS, self.size))
            self.budget.check(self.lower_bound, self.size)
