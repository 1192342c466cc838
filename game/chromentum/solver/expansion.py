"""Making the children of a range of nodes, on as many threads as pay."""

import threading
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass

from game.chromentum.solver.engine import SearchEngine
from game.chromentum.solver.kernels.store import Rows
from game.chromentum.solver.tables import new_table

# Some children, and how many of them win. The rows are good until the next batch is asked for.
Batch = tuple[Rows, int]
# The next node, the buffer, and how many children it holds and how many of them win.
_Made = tuple[int, Rows, int, int]

# A share of fewer children than this part of a buffer costs more to hand over than to make.
_LEAST_SHARE = 6
_SHARES_A_THREAD = 3


@dataclass(slots=True)
class _Share:
    """Nodes whose children some thread is to make. `made` is set if that was the caller's."""

    first: int
    last: int
    future: Future[_Made]
    made: _Made | None = None


class Expansion:
    """The maker of children for one search.

    Batches come in their parents' order whatever the threads do, so every result repeats.

    Other threads expand while the caller merges, and the caller expands when it has nothing to merge. They
    read only the layer in hand, which no merge changes.
    """

    def __init__(self, rules: SearchEngine, threads: int) -> None:
        self._rules = rules
        self._threads = threads if rules.threaded else 1
        self._pool: ThreadPoolExecutor | None = None
        # A thread keeps its lane, whose memo then stays in one core's cache.
        self._own = threading.local()
        self._own.lane = rules.lane
        self._idle_buffers: list[Rows] = []
        # About as many nodes as fill a buffer.
        self._nodes_a_batch = rules.batch
        self._children = 0

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown()

    def batches(self, nodes: Callable[[], Rows], first: int, last: int) -> Generator[Batch, None, None]:
        """`nodes` is asked afresh for each batch, so that a table which has grown can be freed."""
        while first < last:
            wide = last - first > 2 * self._nodes_a_batch // _LEAST_SHARE
            if wide and self._threads > 1 and self._children > self._rules.children_alone:
                yield from self._in_parallel(nodes, first, last)
                return
            done, out, count, wins = self._expand(nodes(), first, last)
            self._note_yield(done - first, count)
            first = done
            yield out[:count], wins
            self._idle_buffers.append(out)

    def _note_yield(self, nodes: int, children: int) -> None:
        batch = self._rules.batch
        self._children += children
        self._nodes_a_batch = (self._nodes_a_batch + batch * nodes // max(children, nodes)) // 2 + 1

    def _expand(self, nodes: Rows, first: int, last: int) -> _Made:
        rules = self._rules
        if not hasattr(self._own, "lane"):
            self._own.lane = rules.new_lane()
        try:
            out = self._idle_buffers.pop()
        except IndexError:
            out = rules.new_children(rules.batch)
        done, count, wins = rules.expand(self._own.lane, nodes, first, last, out, rules.batch)
        return done, out, count, wins

    def _share_size(self, left: int) -> int:
        """Short of a buffer, so that most are done in one go, and smaller as the layer ends."""
        least, most = self._nodes_a_batch // _LEAST_SHARE, self._nodes_a_batch * 3 // 4
        return min(left, max(least, min(most, left // (2 * self._threads))) + 1)

    def _make_one(self, nodes: Rows, pending: deque[_Share]) -> bool:
        """Take on the first share that no thread has begun, if there is one."""
        for share in pending:
            if not share.made and share.future.cancel():
                share.made = self._expand(nodes, share.first, share.last)
                return True
        return False

    def _start_threads(self) -> ThreadPoolExecutor:
        one = self._rules.new_children(self._rules.batch)
        self._idle_buffers += list(new_table((_SHARES_A_THREAD * self._threads - 1, *one.shape)))
        return ThreadPoolExecutor(self._threads - 1)

    def _in_parallel(self, nodes: Callable[[], Rows], first: int, last: int) -> Generator[Batch, None, None]:
        pool = self._pool = self._pool or self._start_threads()
        pending: deque[_Share] = deque()
        try:
            while first < last or pending:
                while first < last and len(pending) < _SHARES_A_THREAD * self._threads:
                    end = first + self._share_size(last - first)
                    pending.append(_Share(first, end, pool.submit(self._expand, nodes(), first, end)))
                    first = end
                share = pending[0]
                if not (share.made or share.future.done()) and self._make_one(nodes(), pending):
                    continue
                done, out, count, wins = share.made or share.future.result()
                self._note_yield(done - share.first, count)
                yield out[:count], wins
                self._idle_buffers.append(out)
                if done < share.last:
                    share.first, share.made = done, self._expand(nodes(), done, share.last)
                else:
                    pending.popleft()
        finally:
            wait([share.future for share in pending if not share.future.cancel()])
