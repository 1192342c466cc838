"""The search through the systems that answers a small question while the kernels are not yet compiled."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from components.chromentum.actions import Action
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from game.chromentum.solver.budget import Budget
from game.chromentum.solver.engine import SearchEngine
from game.chromentum.solver.kernels.compiler import Kernel
from game.chromentum.solver.through_systems import solve_through_systems
from game.kit.solving import Progress


class StoodIn(Exception):
    """The signal that the systems have answered, so that no kernel is needed. Its argument is the result."""


class _GivingWay(BaseException):
    """The signal that the systems' time is up, or that another process has compiled the kernels."""


@dataclass(frozen=True)
class StandIn:
    """One question for the systems. `seconds` is processor time, since a busy machine compiles slowly too."""

    level: Level
    catalogue: Catalogue
    after: Sequence[Action]
    count: bool
    listed: int
    seconds: float

    def attempt(self, budget: Budget, missing: Sequence[Kernel]) -> None:
        """Raise StoodIn with a whole answer, or return. A limit that the systems reach says nothing."""
        deadline = time.thread_time() + self.seconds

        def watch(progress: Progress) -> None:
            if budget.progress:
                budget.progress(progress)
            if time.thread_time() > deadline or all(kernel.cached for kernel in missing):
                raise _GivingWay

        own = Budget(budget.seconds, budget.bytes, budget.states, 1, watch)
        try:
            found = solve_through_systems(
                self.level, self.catalogue, self.after, own, self.count, self.listed
            )
        except _GivingWay:
            return
        if found.limit is None:
            raise StoodIn(replace(found, engine=SearchEngine.engine, stand_in=found.engine))
