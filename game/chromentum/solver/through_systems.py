"""The solver's way to the shared search, for a level that the kernels cannot settle."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from components.chromentum.actions import Action
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.geometry import Position
from game.chromentum.solver.budget import Budget
from game.chromentum.solver.engine import SearchEngine, most_children
from game.chromentum.solver.kernels.store import NOTE_BITS, PARENT_SHIFT, WINS, WORK_MASK, Rows
from game.chromentum.solver.results import Result, Status
from game.kit.explorer import Explorer
from game.kit.search import SearchLimits, SearchReport, search
from game.kit.solving import Progress
from systems.chromentum.rules import ChromentumRules
from systems.core.world import Journal

ENGINE = "systems"


def solve_through_systems(
    level: Level, catalogue: Catalogue, after: Sequence[Action], budget: Budget, count: bool, listed: int
) -> Result:
    def report(so_far: SearchReport[Action]) -> None:
        if budget.progress:
            budget.progress(Progress(so_far.at_least, so_far.states, budget.elapsed))

    limits = SearchLimits(states=budget.states, seconds=budget.seconds - budget.elapsed, bytes=budget.bytes)
    rules = ChromentumRules(level, catalogue)
    found = search(rules, limits, after=after, count=count, list_optima=listed, progress=report)
    return Result(
        Status(found.status),
        ENGINE,
        found.states,
        seconds=budget.elapsed,
        lower_bound=found.at_least,
        solution=found.solution,
        work=found.work,
        limit=found.limit,
        count=found.count,
        optima=found.optima,
    )


class SystemsRules(SearchEngine):
    """The shared explorer in the shape of a kernel, for mapping a whole state space.

    A key is the number of a state that was met, and an Action's code is its number too.
    """

    engine = ENGINE
    words = 1
    batch = 16
    threaded = False
    lane = None

    def __init__(self, level: Level, catalogue: Catalogue, budget: Budget) -> None:
        self.most_children = most_children(level, level.width * level.height, catalogue)
        self._explorer = Explorer(ChromentumRules(level, catalogue), budget.pulse)
        self._keys = {self._explorer.start: 0}
        self._changes: list[Journal] = [{}]
        self._actions: list[Action] = []
        self._codes: dict[Action, int] = {}

    def new_lane(self) -> None:
        return None

    def opening(self) -> Rows:
        outcome = self._explorer.opening
        row = np.array([[0, 0, WINS * (outcome is Outcome.WON)]], np.int64)
        return row if outcome in (Outcome.PLAYING, Outcome.WON) else row[:0]

    def expand(
        self, lane: Any, nodes: Rows, first: int, last: int, out: Rows, room: int
    ) -> tuple[int, int, int]:
        key, past = nodes[first].tolist()
        count = wins = 0
        for action, child in self._explorer.children(self._changes[key], self._keys):
            if child.changes is not None:
                self._keys[child.digest] = len(self._changes)
                self._changes.append(child.changes)
            if action not in self._codes:
                self._codes[action] = len(self._actions)
                self._actions.append(action)
            history = first << PARENT_SHIFT | (past >> NOTE_BITS & WORK_MASK) + child.work << NOTE_BITS
            code = self._codes[action] | WINS * child.won
            out[count] = 0 if child.won else self._keys[child.digest], history, code
            count, wins = count + 1, wins + child.won
        return first + 1, count, wins

    def set_pruning(self, pruned: bool) -> None:
        """Python code can break any premise, so nothing is pruned."""

    def position(self, cell: int) -> Position:
        raise NotImplementedError("codes here number whole Actions")

    def action(self, code: int) -> Action:
        return self._actions[code & WINS - 1]
