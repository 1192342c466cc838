"""The search through the systems that answers a small question while the kernels are not yet compiled."""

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


class _CompiledMeanwhile(BaseException):
    """The signal that another process has compiled the kernels."""


@dataclass(frozen=True)
class StandIn:
    """One question, and the seconds that the systems get for it."""

    level: Level
    catalogue: Catalogue
    after: Sequence[Action]
    count: bool
    listed: int
    seconds: float

    def attempt(self, budget: Budget, missing: Sequence[Kernel]) -> None:
        """Raise StoodIn with a whole answer, or return. A limit that the systems reach says nothing."""

        def watch(progress: Progress) -> None:
            if budget.progress:
                budget.progress(progress)
            if all(kernel.cached for kernel in missing):
                raise _CompiledMeanwhile

        own = Budget(min(self.seconds, budget.seconds), budget.bytes, budget.states, 1, watch)
        try:
            found = solve_through_systems(
                self.level, self.catalogue, self.after, own, self.count, self.listed
            )
        except _CompiledMeanwhile:
            return
        if found.limit is None:
            raise StoodIn(replace(found, engine=SearchEngine.engine, stand_in=found.engine))
