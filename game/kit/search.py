"""The search for a best solution of any game, through its rule systems: fewest Actions, then least Work."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from math import inf
from typing import Any, Generic, Literal, TypeVar

from components.core.common import Outcome
from components.core.faults import IllegalAction
from game.kit.explorer import Explorer
from systems.core.rule_set import RuleSet
from systems.core.world import Journal

A = TypeVar("A")

SearchStatus = Literal["optimal", "solved", "unsolvable", "limit"]

_REPORT_SECONDS = 0.1
# Generous figures for what Python spends on a position, on each way to it, and on each of its changes.
_BYTES_A_STATE, _BYTES_A_WAY, _BYTES_A_CHANGE = 500, 200, 100


@dataclass(frozen=True)
class SearchLimits:
    """The limits of one search. All but `seconds` and `bytes` give the same result on every machine."""

    states: float = inf
    actions: float = inf
    seconds: float = inf
    bytes: float = inf
    walked: float = inf  # for a `WalkSearch`: the positions tried, which its `states` leave out


@dataclass(frozen=True)
class SearchReport(Generic[A]):
    """The answer of a search, or how far it has got. No solution has fewer than `at_least` Actions.

    With the status `limit`, `limit` names the one that was reached, and a `solution`, if there is one, has
    the fewest Actions but perhaps not the least Work. `count` and `optima` are filled in only on request.
    `solved` is a solution that may not be the best. `walked` comes from a `WalkSearch`.
    """

    status: SearchStatus
    at_least: int
    states: int
    solution: tuple[A, ...] | None = None
    work: int | None = None
    limit: str | None = None
    count: int | None = None
    optima: tuple[tuple[A, ...], ...] = ()
    walked: int | None = None


def search(
    rules: RuleSet[A],
    limits: SearchLimits = SearchLimits(),
    *,
    after: Iterable[A] = (),
    count: bool = False,
    list_optima: int = 0,
    progress: Callable[[SearchReport[A]], object] | None = None,
    explorer: Callable[[RuleSet[A], Callable[[], object]], Any] = Explorer,
) -> SearchReport[A]:
    """Search breadth first from the position `after` some Actions. The rule set is new, and is used up.

    `count` counts the optimal solutions, and `list_optima` also lists up to that many.
    `progress` is called several times a second, and may raise to cancel the search.
    """
    try:
        found = _BreadthFirst(rules, limits, count or list_optima > 0, progress, explorer)
        return found.run(after, list_optima)
    finally:
        rules.world.close()


class SearchStopped(BaseException):
    """The signal that a limit is reached. Its argument names the limit."""


class SearchClock:
    """The clock of one search. Once started, its `pulse` reports, and raises at the time limit."""

    def __init__(self, seconds: float, report: Callable[[], object] | None) -> None:
        self._began, self._report = time.perf_counter(), report
        self._deadline, self._next_look = self._began + seconds, inf

    def start(self) -> None:
        self._next_look = min(self._deadline, self._began + _REPORT_SECONDS)

    def pulse(self) -> None:
        if (now := time.perf_counter()) < self._next_look:
            return
        if now >= self._deadline:
            raise SearchStopped("time")
        self._next_look = min(now + _REPORT_SECONDS, self._deadline)
        if self._report:
            self._report()


class _Node(Generic[A]):
    """A position, with the least Work of the shortest ways to it, and the last steps of those ways."""

    __slots__ = ("depth", "steps", "ways", "work")

    def __init__(self, depth: int) -> None:
        self.depth = depth
        self.work: float = inf
        self.ways = 0
        self.steps: list[tuple[_Node[A], A]] = []

    def solutions(self) -> Iterator[tuple[A, ...]]:
        stack: list[tuple[_Node[A], tuple[A, ...]]] = [(self, ())]
        while stack:
            node, rest = stack.pop()
            if not node.steps:
                yield rest
            stack.extend((parent, (action, *rest)) for parent, action in reversed(node.steps))


class _BreadthFirst(Generic[A]):
    """One search in progress."""

    def __init__(
        self,
        rules: RuleSet[A],
        limits: SearchLimits,
        counting: bool,
        progress: Callable[[SearchReport[A]], object] | None,
        explorer: Callable[[RuleSet[A], Callable[[], object]], Any],
    ) -> None:
        self._limits, self._counting = limits, counting
        self._clock = SearchClock(limits.seconds, progress and (lambda: progress(self._report("limit"))))
        self._nodes: dict[int, _Node[A]] = {}
        self._win: _Node[A] = _Node(1)
        self._bytes = 0
        # The limit that keeps new positions out, while the layer in hand is still searched for a win.
        self._full: str | None = None
        self._explorer: Explorer[A] = explorer(rules, self._clock.pulse)

    def run(self, after: Iterable[A], listed: int) -> SearchReport[A]:
        outcome, digest, changes = self._position_after(after)
        root: _Node[A] = _Node(0)
        root.work, root.ways = 0, 1
        if outcome in (Outcome.PLAYING, Outcome.WON):
            self._nodes[digest] = root
        if outcome is Outcome.WON:
            self._win = root
        layer = [(root, changes)] if outcome is Outcome.PLAYING else []
        self._clock.start()
        try:
            while layer and not self._win.ways:
                layer = self._next_layer(layer)
        except SearchStopped as stopped:
            return replace(self._report("limit"), limit=stopped.args[0])
        won = bool(self._win.ways)
        report = self._report("optimal") if won else replace(self._report("unsolvable"), at_least=0)
        optima = tuple(islice(self._win.solutions(), listed)) if won else ()
        return replace(report, count=self._win.ways, optima=optima) if self._counting else report

    def _position_after(self, actions: Iterable[A]) -> tuple[Outcome, int, Journal]:
        explorer = self._explorer
        outcome, digest = explorer.opening, explorer.start
        changes: Journal = {}
        for action in actions:
            if outcome is not Outcome.PLAYING:
                raise IllegalAction(f"no Action can follow once the level is {outcome}")
            outcome, digest, changes = explorer.play(changes, action)
        return outcome, digest, changes

    def _next_layer(self, layer: list[tuple[_Node[A], Journal]]) -> list[tuple[_Node[A], Journal]]:
        nodes, win, depth = self._nodes, self._win, self._win.depth
        if depth > self._limits.actions:
            raise SearchStopped("actions")
        following = []
        while layer:
            parent, changes = layer.pop()
            self._bytes -= _BYTES_A_CHANGE * len(changes)
            if parent.work > win.work or (parent.work == win.work and not self._counting):
                continue
            for action, (work, won, digest, reached) in self._explorer.children(changes, nodes):
                node = win if won else nodes.get(digest)
                if node is None and reached is not None and not win.ways and self._has_room(reached):
                    node = nodes[digest] = _Node(depth)
                    following.append((node, reached))
                if node is not None and node.depth == depth:
                    self._connect(parent, action, parent.work + work, node)
        if not win.ways:
            win.depth += 1
            if self._full:
                raise SearchStopped(self._full)
        return following[::-1]

    def _has_room(self, changes: Journal) -> bool:
        if len(self._nodes) >= self._limits.states:
            self._full = "states"
        elif self._bytes > self._limits.bytes:
            self._full = "memory"
        if not self._full:
            self._bytes += _BYTES_A_STATE + _BYTES_A_CHANGE * len(changes)
        return not self._full

    def _connect(self, parent: _Node[A], action: A, work: float, node: _Node[A]) -> None:
        if work < node.work:
            node.work, node.ways, node.steps = work, parent.ways, [(parent, action)]
        elif work == node.work and self._counting:
            node.ways += parent.ways
            node.steps.append((parent, action))
            self._bytes += _BYTES_A_WAY

    def _report(self, status: SearchStatus) -> SearchReport[A]:
        win = self._win
        solution, work = (next(win.solutions()), int(win.work)) if win.ways else (None, None)
        return SearchReport(status, win.depth, len(self._nodes), solution, work)
