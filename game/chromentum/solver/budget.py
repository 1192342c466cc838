"""The limits of one search, and its clock."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import inf

from game.chromentum.solver.kernels.compiler import Kernel
from game.kit.solving import Progress

MEGABYTE = 1 << 20
_REPORT_SECONDS = 0.05


class LimitReached(Exception):
    """The signal that a search must stop. Its argument names the limit: `time`, `memory` or `states`."""


@dataclass
class Budget:
    """The limits of one search, with its clock and its reports of progress."""

    seconds: float
    bytes: float
    states: float
    threads: int
    progress: Callable[[Progress], object] | None = None
    # Called once, before the first compile, with the kernels that are missing. It may raise instead.
    before_compiling: Callable[["Budget", Sequence[Kernel]], object] | None = None
    _began: float = field(default_factory=time.perf_counter)
    _reported: float = 0
    _reached: tuple[int, int] = (0, 0)

    @property
    def elapsed(self) -> float:
        return time.perf_counter() - self._began

    def load(self, *kernels: Kernel) -> None:
        """Get kernels ready with the clock stopped: that is the program starting, not work on a level."""
        if not (wanted := [kernel for kernel in kernels if not kernel.loaded]):
            return
        stopped = time.perf_counter()
        if self.before_compiling and (missing := [kernel for kernel in wanted if not kernel.cached]):
            first, self.before_compiling = self.before_compiling, None
            first(self, missing)
        for kernel in wanted:
            if self.progress and not kernel.cached:
                self.progress(Progress(compiling=True))
            kernel.load()
        self._began += time.perf_counter() - stopped

    @contextmanager
    def unlimited(self) -> Iterator[None]:
        """For the little work before and after a search, without which there is nothing to report."""
        seconds, self.seconds = self.seconds, inf
        try:
            yield
        finally:
            self.seconds = seconds

    def check(self, lower_bound: int, states: int) -> None:
        self._reached = lower_bound, states
        self.pulse()

    def pulse(self) -> None:
        """Called every few milliseconds. `progress` may raise, to cancel the search."""
        elapsed = self.elapsed
        if elapsed > self.seconds:
            raise LimitReached("time")
        if self.progress and elapsed > self._reported + _REPORT_SECONDS:
            self._reported = elapsed
            self.progress(Progress(*self._reached, elapsed))
