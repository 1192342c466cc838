"""Making the children of a range of nodes, on as many threads as pay."""

from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any

from game.chromentum.solver.engine import SearchEngine
from game.chromentum.solver.kernels.store import Rows

# Some children, and how many of them win. The rows are good until the next batch is asked for.
Batch = tuple[Rows, int]


class Expansion:
    """The maker of children for one search.

    Batches come in their parents' order whatever the threads do, so every result repeats.

    Other threads expand while the caller merges. They read only the layer in hand, which no merge changes.
    """

    def __init__(self, rules: SearchEngine, threads: int) -> None:
        self._rules = rules
        self._threads = threads if rules.threaded else 1
        self._pool: ThreadPoolExecutor | None = None
        self._idle_lanes = [rules.lane]
        self._idle_buffers: list[Rows] = []
        # About as many nodes as fill a buffer, judged by the last that was filled.
        self._nodes_a_batch = rules.batch

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown()

    def batches(self, nodes: Callable[[], Rows], first: int, last: int) -> Generator[Batch, None, None]:
        """`nodes` is asked afresh for each batch, so that a table which has grown can be freed."""
        while first < last:
            if self._threads > 1 and last - first > 2 * self._nodes_a_batch:
                yield from self._in_parallel(nodes, first, last)
                return
            first, out, count, wins = self._expand(nodes(), first, last)
            yield out[:count], wins
            self._idle_buffers.append(out)

    def _expand(self, nodes: Rows, first: int, last: int) -> tuple[int, Rows, int, int]:
        rules = self._rules
        lane = _take(self._idle_lanes, rules.new_lane)
        out = _take(self._idle_buffers, lambda: rules.new_children(rules.batch))
        done, count, wins = rules.expand(lane, nodes, first, last, out, rules.batch)
        self._idle_lanes.append(lane)
        if done < last:
            self._nodes_a_batch = done - first
        return done, out, count, wins

    def _in_parallel(self, nodes: Callable[[], Rows], first: int, last: int) -> Generator[Batch, None, None]:
        pool = self._pool = self._pool or ThreadPoolExecutor(self._threads)
        pending: deque[tuple[Future[tuple[int, Rows, int, int]], int]] = deque()
        try:
            while first < last or pending:
                while first < last and len(pending) < 2 * self._threads:
                    # A little short of a buffer, so that most shares are done in one go.
                    end = min(first + self._nodes_a_batch * 7 // 8 + 1, last)
                    pending.append((pool.submit(self._expand, nodes(), first, end), end))
                    first = end
                share, end = pending.popleft()
                done, out, count, wins = share.result()
                if done < end:
                    pending.appendleft((pool.submit(self._expand, nodes(), done, end), end))
                elif 2 * count < self._rules.batch:
                    self._nodes_a_batch += self._nodes_a_batch // 8 + 1
                yield out[:count], wins
                self._idle_buffers.append(out)
        finally:
            wait([share for share, _ in pending if not share.cancel()])


def _take(idle: list[Any], make: Callable[[], Any]) -> Any:
    try:
        return idle.pop()
    except IndexError:
        return make()
