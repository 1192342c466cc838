"""Shortest solutions of small levels, by breadth-first search through the rule systems themselves."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from components.catalogue import Catalogue
from components.common import Outcome
from components.elarel.level import Map
from components.elarel.moves import Step
from components.geometry import Position
from systems.core.loops import TICK_LIMIT
from systems.core.world import Journal
from systems.elarel.board import Traits
from systems.elarel.rules import ElarelRules

STATE_LIMIT = 200_000
_REPORT_EVERY = 0.2  # seconds

# An entity's components and place, or None if it is gone; and those that differ from the level's start.
Placed = tuple[Traits, Position | None] | None
Changes = dict[int, Placed]


@dataclass(frozen=True)
class Search:
    """At a `limit`, no solution is shorter than `at_least` moves."""

    status: Literal["optimal", "unsolvable", "limit"]
    solution: tuple[Step, ...] | None
    at_least: int
    states: int


class _Explorer:
    """Jumps between states, where a session could only undo its way back."""

    def __init__(self, level: Map, catalogue: Catalogue) -> None:
        self.rules = ElarelRules(level, catalogue)
        self.board = self.rules.world
        self.board.resolving = True
        self.rules.open()
        self.start = {entity: self._placed(entity) for entity in self.board.traits}
        self.now: Changes = {}

    def _placed(self, entity: int) -> Placed:
        traits = self.board.traits.get(entity)
        return None if traits is None else (traits, self.board.where.get(entity))

    def _set(self, entities: Iterable[int], state: Changes) -> None:
        board = self.board
        board.journals = []
        for entity in entities:
            wanted = state[entity] if entity in state else self.start.get(entity)
            traits = board.traits.get(entity)
            if wanted is None:
                if traits is not None:
                    board.despawn(entity)
            elif traits is not wanted[0]:
                board.rewrite(entity, [*wanted[0].values(), *filter(None, wanted[1:])])
            elif board.where.get(entity) != wanted[1]:
                board.put(entity, wanted[1])

    def go_to(self, state: Changes) -> None:
        now = self.now
        self._set([e for e in now.keys() | state.keys() if now.get(e, ()) is not state.get(e, ())], state)
        self.now = state

    def attempt(self, move: Step, seen: set[int]) -> tuple[Outcome, Changes | None]:
        """Play a move and take it back. Gives the state that it led to, if that is a new and living one."""
        board = self.board
        touched: Journal = {}
        board.journals, board.outcome, board.resolving, board.stage = [touched], Outcome.PLAYING, True, 0
        self.rules.perform(move)
        while board.resolving and board.stage < TICK_LIMIT:
            for system in self.rules.systems:
                if board.resolving:
                    system.run(board)
        board.events.clear()
        outcome, reached = board.outcome, None
        if outcome is Outcome.PLAYING and board.digest not in seen:
            seen.add(board.digest)
            reached = self.now | {entity: self._placed(entity) for entity in touched}
        self._set(touched, self.now)
        return outcome, reached


def shortest(
    level: Map,
    catalogue: Catalogue,
    *,
    state_limit: int = STATE_LIMIT,
    move_limit: int | None = None,
    progress: Callable[[Search], object] | None = None,
) -> Search:
    """`move_limit` looks only for solutions that short. States are told apart by a 96-bit hash."""
    explorer = _Explorer(level, catalogue)
    try:
        return _search(explorer, state_limit, move_limit, progress)
    finally:
        explorer.board.close()


def _search(
    explorer: _Explorer, state_limit: int, move_limit: int | None, progress: Callable[[Search], object] | None
) -> Search:
    if explorer.board.outcome is not Outcome.PLAYING:
        return (
            Search("optimal", (), 0, 1)
            if explorer.board.outcome is Outcome.WON
            else Search("unsolvable", None, 0, 1)
        )
    seen = {explorer.board.digest}
    frontier: list[tuple[str, Changes]] = [("", {})]
    depth, report = 1, time.monotonic() + _REPORT_EVERY
    while frontier:
        following = []
        for moves, state in frontier:
            if len(seen) > state_limit or (move_limit is not None and depth > move_limit):
                return Search("limit", None, depth, len(seen))
            if progress and time.monotonic() > report:
                progress(Search("limit", None, depth, len(seen)))
                report = time.monotonic() + _REPORT_EVERY
            explorer.go_to(state)
            for move in _MOVES:
                outcome, reached = explorer.attempt(move, seen)
                if outcome is Outcome.WON:
                    return Search("optimal", tuple(map(Step, moves + move)), depth, len(seen))
                if reached is not None:
                    following.append((moves + move, reached))
        frontier, depth = following, depth + 1
    return Search("unsolvable", None, depth, len(seen))


_MOVES = tuple(Step)
