"""Searches through a turn memo, in which a walk that changes nothing else makes no new position to keep."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count, cycle, groupby
from math import inf
from typing import Generic, TypeVar

from components.core.faults import IllegalAction
from game.kit.search import SearchClock, SearchLimits, SearchReport, SearchStatus, SearchStopped
from game.kit.turn_memo import LOST, WON, Fork, Spot, TurnMemo, bits_of

A = TypeVar("A")

_NO_LIMITS = SearchLimits()
# Generous figures for what Python spends on a board, beyond its bits, and on a position that waits its turn.
_BYTES_A_BOARD, _BYTES_A_WAITING = 200, 400
# For a board that can never be won: the walker has been everywhere on it.
_EVERYWHERE = -1
# How many of a known solution's steps one differing piece is worth, and how many steps are compared.
_STEPS_A_DIFFERENCE, _MOST_LANDMARKS = 3, 120


class WalkSearch(Generic[A]):
    """The searches of one level. What one learns of its turns speeds up the next.

    `hopeless(board)` is true only of a board that cannot be won. `tasks_left(board)` guides `any_way`.
    A report's `states` counts boards, and its `walked` the positions that were tried on them.
    """

    def __init__(
        self, memo: TurnMemo[A], hopeless: Callable[[int], bool], tasks_left: Callable[[int], int]
    ) -> None:
        self.memo, self._hopeless, self._tasks_left = memo, hopeless, tasks_left
        self._letters = [bytes([move]) for move in range(len(memo.actions))]
        self._limits = _NO_LIMITS
        # The places where the walker has been on each board, as bits.
        self._seen: dict[int, int] = {}
        self._walked = self._at_least = 0

    def __enter__(self) -> "WalkSearch[A]":
        return self

    def __exit__(self, *_: object) -> None:
        self.memo.close()

    def shortest(
        self,
        spot: Spot,
        limits: SearchLimits = _NO_LIMITS,
        progress: Callable[[SearchReport[A]], object] | None = None,
    ) -> SearchReport[A]:
        """Search breadth first for a solution of the fewest Actions."""
        return self._run(spot, limits, progress, "optimal", lambda: self._breadth_first(spot))

    def any_way(
        self,
        spot: Spot,
        limits: SearchLimits = _NO_LIMITS,
        progress: Callable[[SearchReport[A]], object] | None = None,
        known: Sequence[Sequence[A]] = (),
    ) -> SearchReport[A]:
        """Search best first for a solution of any length. It steers towards the `known` solutions."""
        return self._run(spot, limits, progress, "solved", lambda: self._best_first(spot, known))

    def wins(self, line: Sequence[A], spot: Spot | None = None) -> bool:
        """Whether these Actions win from the level's start, or else from `spot`, with none to spare."""
        with suppress(IllegalAction):
            return self.memo.follow(line, spot)[-1][1] == WON
        return False

    def shortened(self, spot: Spot, solution: Sequence[A], seconds: float = inf) -> tuple[A, ...]:
        """The solution without the detours that a walk can replace, as far as the time allows."""
        trail, spots = bytes(map(self.memo.actions.index, solution)), self.memo.follow(solution, spot)
        deadline, rests = time.perf_counter() + seconds, {spots[-1]: b""}
        for index in reversed(range(len(trail))):
            at = spots[index]
            ways = [rests.get(at, trail[index:]), trail[index : index + 1] + rests[spots[index + 1]]]
            if (not index or at[0] != spots[index - 1][0]) and time.perf_counter() < deadline:
                onward = self._walk(*at, b"", {})
                ways += [way + rests.get(to, b"") for to, way in onward if to[1] == WON or to in rests]
            rests[at] = min(ways, key=len)
        return self._actions(rests[spot])

    def _run(
        self,
        spot: Spot,
        limits: SearchLimits,
        progress: Callable[[SearchReport[A]], object] | None,
        success: SearchStatus,
        find: Callable[[], bytes | None],
    ) -> SearchReport[A]:
        self._limits, self._seen, self._walked, self._at_least = limits, {spot[0]: 0}, 0, 1
        clock = SearchClock(limits.seconds, progress and (lambda: progress(self._report("limit"))))
        clock.start()
        outer, self.memo.pulse = self.memo.pulse, clock.pulse
        try:
            trail = b"" if spot[1] == WON else None if spot[1] == LOST or self._hopeless(spot[0]) else find()
        except SearchStopped as reached:
            return replace(self._report("limit"), limit=reached.args[0])
        else:
            if trail is None:
                return replace(self._report("unsolvable"), at_least=0)
            found = replace(self._report(success), solution=self._actions(trail), work=0)
            return replace(found, at_least=min(self._at_least, len(trail)))
        finally:
            self.memo.pulse, self._seen = outer, {}

    def _report(self, status: SearchStatus) -> SearchReport[A]:
        return SearchReport(status, self._at_least, len(self._seen), walked=self._walked)

    def _actions(self, trail: bytes) -> tuple[A, ...]:
        return tuple(self.memo.actions[move] for move in trail)

    def _limit_reached(self, waiting: int) -> str | None:
        if len(self._seen) > self._limits.states or self._walked > self._limits.walked:
            return "states"
        held = len(self._seen) * (_BYTES_A_BOARD + self.memo.board_bytes) + waiting * _BYTES_A_WAITING
        return "memory" if held + self.memo.bytes > self._limits.bytes else None

    def _breadth_first(self, spot: Spot) -> bytes | None:
        memo, seen, hopeless = self.memo, self._seen, self._hopeless
        trees, learn, letters = memo.trees, memo.learn, self._letters
        seen[spot[0]] = 1 << spot[1]
        layer = {spot[0]: [(spot[1], b"")]}
        while layer:
            if self._at_least > self._limits.actions:
                raise SearchStopped("actions")
            following: dict[int, list[tuple[int, bytes]]] = defaultdict(list)
            # Once there is no room, the layer in hand is still searched for a win.
            full, waiting = None, sum(map(len, layer.values()))
            for number, (board, walkers) in enumerate(layer.items()):
                if not number % 32:
                    memo.pulse()
                    full = full or self._limit_reached(waiting + len(following))
                self._walked += len(walkers)
                visited = seen[board]
                for place, trail in walkers:
                    # `memo.turn`, written out, since nearly all of a search's time is spent here.
                    for move, node in enumerate(trees[place]):
                        while type(node) is Fork:
                            node = node.branches.get(board & node.reading.mask)
                        if node:
                            change, to, _, _, rests = node
                            if rests:
                                node, stepped = rests[0], board ^ change if change else board
                                while type(node) is Fork:
                                    node = node.branches.get(stepped & node.reading.mask)
                                if node:
                                    change, to = change ^ node[0], node[1]
                        if not node:
                            change, to = learn(board, place, move)
                        if to < 0:
                            if to == WON:
                                return trail + letters[move]
                        elif not change:
                            if not visited >> to & 1:
                                visited |= 1 << to
                                following[board].append((to, trail + letters[move]))
                        elif not full:
                            if (there := seen.get(child := board ^ change)) is None:
                                there = seen[child] = _EVERYWHERE if hopeless(child) else 0
                            if not there >> to & 1:
                                seen[child] = there | 1 << to
                                following[child].append((to, trail + letters[move]))
                seen[board] = visited
            self._at_least += 1
            if full:
                raise SearchStopped(full)
            layer = following
        return None

    def _walk(
        self, board: int, place: int, trail: bytes, seen: dict[int, int]
    ) -> Iterator[tuple[Spot, bytes]]:
        """Each position that a walk, or one more move after it, leads to. It keeps off the places `seen`."""
        turn, visited = self.memo.turn, seen.get(board, 0)
        if visited >> place & 1:
            return
        visited |= 1 << place
        queue = [(place, trail)]
        for here, way in queue:
            for move, letter in enumerate(self._letters):
                change, to = turn(board, here, move)
                if change or to == WON:
                    yield (board ^ change, to), way + letter
                elif to >= 0 and not visited >> to & 1:
                    visited |= 1 << to
                    queue.append((to, way + letter))
                    yield (board, to), way + letter
        self._walked += len(queue)
        seen[board] = visited

    def _best_first(self, spot: Spot, known: Sequence[Sequence[A]]) -> bytes | None:
        """Several orders take turns, so that none can lead the whole search astray. Nothing is left out."""
        seen, ties = self._seen, count()
        rests, distance = self._known_ways(known)
        if spot in rests:
            return rests[spot]
        novelty = _Novelty()
        queues: list[list[tuple[tuple[int, ...], int, Spot, bytes]]] = [
            [((), 0, spot, b"")] for _ in range(4 if rests else 2)
        ]
        for queue in cycle(queues):
            while queue and seen[queue[0][2][0]] >> queue[0][2][1] & 1:
                heappop(queue)
            if not queue:
                return None
            self.memo.pulse()
            if full := self._limit_reached(sum(map(len, queues))):
                raise SearchStopped(full)
            _, _, (board, place), trail = heappop(queue)
            for reached, way in self._walk(board, place, trail, seen):
                child, to = reached
                if to == WON or reached in rests:
                    return way + rests.get(reached, b"")
                if child == board:
                    continue
                if child not in seen:
                    seen[child] = _EVERYWHERE if self._hopeless(child) else 0
                if not seen[child] >> to & 1:
                    tasks = self._tasks_left(child)
                    new = novelty.rank(tasks, child, child ^ board, to)
                    orders = [(new, tasks, len(way)), (new, len(way))]
                    if rests:
                        far = distance(child)
                        orders += [(far, len(way)), (new, far, len(way))]
                    for each, order in zip(queues, orders, strict=True):
                        heappush(each, (order, next(ties), reached, way))
        return None

    def _known_ways(self, known: Sequence[Sequence[A]]) -> tuple[Mapping[Spot, bytes], Callable[[int], int]]:
        """The rest of a known solution from each position on it, and how far from a win a board seems."""
        rests: dict[Spot, bytes] = {}
        landmarks: list[tuple[int, int]] = []
        for solution in sorted(known, key=len, reverse=True):
            trail, spots = bytes(map(self.memo.actions.index, solution)), self.memo.follow(solution)
            rests |= {each: trail[index:] for index, each in enumerate(spots[:-1])}
            boards = [board for board, _ in groupby(board for board, _ in spots)][::-1]
            landmarks += list(enumerate(boards))[:: 1 + len(boards) // _MOST_LANDMARKS]

        def distance(board: int) -> int:
            return min([left + _STEPS_A_DIFFERENCE * (board ^ each).bit_count() for left, each in landmarks])

        return rests, distance


class _Novelty:
    """A record of the pieces' places, and pairs of them, that were met with each number of tasks left."""

    def __init__(self) -> None:
        self._with_bit: dict[tuple[int, int], int] = {}
        self._with_place: dict[tuple[int, int], int] = {}

    def rank(self, tasks: int, board: int, change: int, place: int) -> int:
        """0 if a piece or the walker is somewhere new, 1 if a pair of them is, and otherwise 2."""
        rank = 2
        keys = [(self._with_bit, (tasks, bit)) for bit in bits_of(change & board)]
        for met, key in (*keys, (self._with_place, (tasks, place))):
            if (before := met.get(key)) is None:
                rank, met[key] = 0, board
            elif board & ~before:
                rank, met[key] = min(rank, 1), before | board
        return rank
