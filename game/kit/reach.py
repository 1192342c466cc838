"""How near a generator comes to the length that is asked for, and when that shows a request to be hopeless.

Only counts decide, never the clock, so a request ends at the same layout on every machine.
"""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from game.kit.generating import GenerationProgress
from game.kit.solving import Progress, counted

T = TypeVar("T")

_REPORT_SECONDS = 0.1
# A request is given up if no optimum has reached this percentage of the fewest Actions asked for, after this
# many layouts and this many times the generator's fair effort.
_HOPELESS = (50, 8, 1), (75, 30, 3)
_FAR = (50, 0, 0.2), (75, 0, 1)  # likewise, for the warning
# Luck may close a smaller gap than this: a hundred layouts reach 1 Action, and then one reaches 3.
_WIDE_GAP = 3


@dataclass(frozen=True, slots=True)
class Reach(Progress):
    """A report from the search of one layout: its longest optimum, and its effort, as its game counts."""

    longest: int = 0
    effort: int = 0


def with_reach(
    attempt: Callable[..., T], seed: str, progress: Callable[[Progress], object]
) -> tuple[T, Reach | None]:
    """A worker's job: `attempt(seed, progress=...)`, and its last Reach, if it came to a search at all."""
    reach: Reach | None = None
    reported = 0.0

    def on_progress(state: Progress) -> None:
        nonlocal reach, reported
        reach = state if isinstance(state, Reach) else reach
        if state.compiling or time.monotonic() > reported + _REPORT_SECONDS:
            reported = time.monotonic()
            progress(state if state.compiling else reach or state)

    return attempt(seed, progress=on_progress), reach


class ReachTally:
    """What all the layouts of one request have reached, against the `fewest` Actions that it asks for.

    `unit` is the game's word for an Action. `fair_effort` gives several levels of an ordinary request.
    `misfit` is a reason to doubt the request that is known beforehand, in the form of a `finding`.
    """

    def __init__(self, fewest: int, unit: str, fair_effort: int, misfit: str = "") -> None:
        self._fewest, self._unit, self._fair_effort, self._misfit = fewest, unit, fair_effort, misfit
        self._searched = self._effort = self._longest = 0

    def add(self, reach: Reach | None) -> None:
        if reach:
            self._searched, self._effort = self._searched + 1, self._effort + reach.effort
            self._longest = max(self._longest, reach.longest)

    @property
    def hopeless(self) -> bool:
        return self._falls_short(_HOPELESS, self._longest, self._effort)

    def report(self, counts: GenerationProgress, present: Progress) -> GenerationProgress:
        """With what is known so far, counting the layout that is being searched."""
        counts = replace(counts, compiling=present.compiling)
        if counts.made or not (counts.tried or isinstance(present, Reach)):
            return counts
        effort = self._effort + (present.effort if isinstance(present, Reach) else 0)
        far = bool(self._misfit) or self._falls_short(_FAR, self._longest_with(present), effort)
        return replace(counts, finding=self.finding(present), far=far)

    def giving_up(self, failures: int, wanted: str = "") -> str:
        """`wanted` goes on from "no such level"."""
        cause = f"{failures} layouts in a row held no such level{wanted}, which may be impossible"
        return f"{cause}: {self.finding()}"

    def finding(self, present: Progress | None = None) -> str:
        """What stands in the way, and what to change."""
        longest = self._longest_with(present)
        if self._misfit:
            return self._misfit
        if not (self._searched or isinstance(present, Reach)):
            return "no layout had room for all that is required; try a larger size or fewer requirements"
        if not longest:
            return "no board could be won; try another size or fewer requirements"
        if longest < self._fewest:
            return (
                f"the longest level took {counted(longest, self._unit)}, and {self._fewest} or more are "
                f"asked for; try another size or a difficulty such as {max(1, longest * 2 // 3)}-{longest}"
            )
        return (
            "some levels were long enough, but none met every demand; try another size or fewer requirements"
        )

    def _falls_short(self, rules: Iterable[tuple[int, int, float]], longest: int, effort: int) -> bool:
        return longest + _WIDE_GAP <= self._fewest and any(
            100 * longest < percent * self._fewest
            and self._searched >= layouts
            and effort >= times * self._fair_effort
            for percent, layouts, times in rules
        )

    def _longest_with(self, present: Progress | None) -> int:
        return max(self._longest, present.longest if isinstance(present, Reach) else 0)
