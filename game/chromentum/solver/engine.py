"""What a search needs from a statement of the rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

import numpy as np

from components.chromentum.actions import Action, Move, Shoot, Tilt
from components.chromentum.level import Level, own_action_types
from components.core.catalogue import Catalogue
from components.core.geometry import DIRECTIONS, Position
from game.chromentum.solver.kernels.store import CELL_BITS, CELL_MASK, MOVE, OPENING, TILT, WINS, Rows


def most_children(level: Level, movers: int, catalogue: Catalogue | None = None) -> int:
    """With up to so many Chromates to Move to each empty tile, Shoot along a row and a column, or Tilt.

    With a catalogue, each of the mods' Actions counts too, as if it could pick any tiles.
    """
    each = level.width * level.height + level.width + level.height
    movers = min(movers, each // 2)
    kinds = own_action_types(level, catalogue) if catalogue else ()
    own = sum((level.width * level.height) ** len(kind.picks) * (len(kind.directions) or 1) for kind in kinds)
    return len(DIRECTIONS) + movers * (each - movers) + int(own)


class SearchEngine(ABC):
    """One level, compiled. Keys, nodes and children are as `kernels.store` describes them."""

    engine = "compiled"
    # Words in a key, and the most children that one state can have.
    words: int
    most_children: int
    # Children to make between looks at the clock.
    batch = 16384
    # A search that ends within so many children would not repay starting a thread.
    children_alone = 100_000
    threaded = True
    lane: Any
    # Whether some Action that it let come to an end may have more effort than the systems allow.
    heavy = False

    @abstractmethod
    def new_lane(self) -> Any:
        """Working space for one thread."""

    def opening(self) -> Rows:
        """The one child that the level's first resolving gives, or none if that is endless or lost."""
        return self.children(np.empty((0, self.words + 1), np.int64), OPENING)

    @abstractmethod
    def expand(
        self, lane: Any, nodes: Rows, first: int, last: int, out: Rows, room: int
    ) -> tuple[int, int, int]:
        """Write the children of nodes from `first` on, until `last` or until there are more than `room`.

        Returns the next node, the number of children, and the number of those that win.
        """

    @abstractmethod
    def set_pruning(self, pruned: bool) -> None:
        """While pruned, `expand` may leave out children that are on no optimal solution."""

    def want_best_way_only(self) -> None:  # noqa: B027  (an engine need not make use of it)
        """From now on, `expand` may leave out a child that an earlier one equals, for no less Work."""

    @abstractmethod
    def position(self, cell: int) -> Position: ...

    def action(self, code: int) -> Action:
        kind, start, target = code >> 2 * CELL_BITS & 3, code >> CELL_BITS & CELL_MASK, code & CELL_MASK
        if kind == TILT:
            return Tilt(DIRECTIONS[target])
        return (Move if kind == MOVE else Shoot)(self.position(start), self.position(target))

    def new_children(self, room: int) -> Rows:
        return np.empty((room + self.most_children, self.words + 2), np.int64)

    def children(self, nodes: Rows, node: int) -> Rows:
        out = self.new_children(0)
        return out[: self.expand(self.lane, nodes, node, node + 1, out, 0)[1]]

    def after(self, actions: Iterable[Action]) -> Rows:
        """Like `opening`, after legal Actions. Call it before pruning is switched on."""
        state = self.opening()
        for action in actions:
            if not len(state) or state[0, -1] & WINS:
                break
            children = self.children(np.ascontiguousarray(state[:, :-1]), 0)
            state = children[[self.action(code) == action for code in children[:, -1].tolist()]]
        state[:, -2] = 0
        return state
