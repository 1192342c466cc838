"""The rules as the ECS systems themselves play them, for a level that needs a Python mod."""

from collections.abc import Hashable
from contextlib import suppress
from typing import Any

import numpy as np

from components.actions import Action, format_actions
from components.catalogue import Catalogue
from components.common import Outcome
from components.faults import IllegalAction
from components.geometry import Position
from components.level import Level
from game.solver.budget import Budget
from game.solver.kernels.store import NOTE_BITS, PARENT_SHIFT, WINS, WORK_MASK, Rows
from game.solver.rules import Rules, most_children
from systems.chromentum.paths import legal_actions
from systems.chromentum.rules import new_session

# A generous figure for what Python spends on one state and its path.
_BYTES_A_STATE = 3000


class SystemsRules(Rules):
    """A key is the number of a state that was met, and an Action's code is its number too."""

    engine = "systems"
    words = 1
    batch = 16
    threaded = False
    lane = None

    def __init__(self, level: Level, catalogue: Catalogue, budget: Budget) -> None:
        self.most_children = most_children(level, level.width * level.height)
        self._budget = budget
        self._session = new_session(level, catalogue)
        self._session.settle()
        self._opening = self._session.outcome
        self._keys: dict[Hashable, int] = {self._session.changes(): 0}
        self._paths: list[tuple[Action, ...]] = [()]
        self._codes: dict[Action, int] = {}
        self._actions: list[Action] = []

    def new_lane(self) -> None:
        return None

    def opening(self) -> Rows:
        row = np.array([[0, 0, WINS * (self._opening is Outcome.WON)]], np.int64)
        return row if self._opening in (Outcome.PLAYING, Outcome.WON) else row[:0]

    def expand(
        self, lane: Any, nodes: Rows, first: int, last: int, out: Rows, room: int
    ) -> tuple[int, int, int]:
        session = self._session
        key, past = nodes[first].tolist()
        self._go_to(self._paths[key])
        work_before = session.work - (past >> NOTE_BITS & WORK_MASK)
        depth, count, wins = session.actions, 0, 0
        for action in legal_actions(session.world):
            self._budget.pulse()
            with suppress(IllegalAction), session.preview(action, settle=False):
                # One Action may roll for seconds, so the clock is watched within it too.
                while session.resolving:
                    self._budget.pulse()
                    session.tick()
                won = session.outcome is Outcome.WON
                if won or (session.outcome is Outcome.PLAYING and session.actions > depth):
                    history = first << PARENT_SHIFT | session.work - work_before << NOTE_BITS
                    out[count] = 0 if won else self._key(), history, self._code(action) | WINS * won
                    count, wins = count + 1, wins + won
        return first + 1, count, wins

    def set_pruning(self, pruned: bool) -> None:
        """Python code can break any premise, so nothing is pruned."""

    def position(self, cell: int) -> Position:
        raise NotImplementedError("codes here number whole Actions")

    def action(self, code: int) -> Action:
        return self._actions[code & WINS - 1]

    def held_bytes(self) -> int:
        return len(self._paths) * _BYTES_A_STATE

    def path_to(self, key: int) -> str:
        return format_actions(self._paths[key])

    def _key(self) -> int:
        key = self._keys.setdefault(self._session.changes(), len(self._paths))
        if key == len(self._paths):
            self._paths.append(self._session.history)
        return key

    def _code(self, action: Action) -> int:
        if action not in self._codes:
            self._codes[action] = len(self._actions)
            self._actions.append(action)
        return self._codes[action]

    def _go_to(self, path: tuple[Action, ...]) -> None:
        """States that follow each other in the search share most of their paths."""
        session = self._session
        while session.history != path[: session.actions]:
            session.undo()
        for action in path[session.actions :]:
            session.play(action)
        session.events()
