"""Trying small edits, singly and then in pairs. This runs in a worker process."""

import time
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from random import Random

from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.geometry import Position
from game.chromentum.editor.analysis import MEGABYTES, has_goal
from game.chromentum.editor.appraisal import POSITIONS, Appraisal, ever_closer_appraisals
from game.chromentum.editor.suggesting.small_edits import SmallEdit, looks_sound, small_edits
from game.chromentum.editor.suggesting.suggestions import Offers, Suggestion, best_few, consequences_of
from game.chromentum.replay import score_of
from game.chromentum.solver.results import Result, Status
from game.chromentum.solver.solving import solve
from game.kit.solving import Progress

SECONDS = 20
SECONDS_EACH = 3
# The share of the time after which pairs begin, even if some single edits are untried.
_SINGLES_SHARE = 0.6
_SECOND_EDITS, _FIRST_EDITS = 40, 24
_LEAST_POSITIONS = 60_000
_REPORT_SECONDS = 0.25


def suggest(
    level: Level,
    catalogue: Catalogue,
    optimum: Result,
    appraisal: Appraisal | None,
    locked: Collection[Position],
    progress: Callable[[Offers], object],
    seconds: float = SECONDS,
    most: int | None = None,
) -> Offers:
    """A worker's job, which ends after so many edits or seconds of processor time.

    A level with no appraisal cannot be won.
    """
    search = EditSearch(level, catalogue, optimum, appraisal, locked, progress)
    for edits in islice(search.trials(seconds), most):
        began = time.process_time()
        search.try_edits(edits)
        # A trial that takes longer has been compiling the solver, which happens once.
        search.spent += min(time.process_time() - began, SECONDS_EACH)
    return search.offers


class EditSearch:
    """The search around one level. `spent` is its seconds so far."""

    def __init__(
        self,
        level: Level,
        catalogue: Catalogue,
        optimum: Result,
        appraisal: Appraisal | None,
        locked: Collection[Position],
        progress: Callable[[Offers], object],
    ) -> None:
        self._level, self._catalogue, self._appraisal = level, catalogue, appraisal
        self._locked, self._progress = frozenset(locked), progress
        self._limit = min(max(_LEAST_POSITIONS, 8 * optimum.states), POSITIONS)
        self._random = Random(0)
        self._seen = {level.rows}
        self._best: list[Suggestion] = []
        # For each single edit, how good a start for a pair it seems.
        self._promise: dict[SmallEdit, float] = {}
        self._reported = self.spent = 0.0

    @property
    def offers(self) -> Offers:
        return Offers(tuple(self._best), len(self._seen) - 1)

    def _pulse(self, state: Progress | None = None) -> None:
        if state and state.compiling:
            self._progress(Offers(tuple(self._best), self.offers.tried, compiling=True))
        elif time.monotonic() > self._reported + _REPORT_SECONDS:
            self._reported = time.monotonic()
            self._progress(self.offers)

    def trials(self, seconds: float) -> Iterator[tuple[SmallEdit, ...]]:
        random = self._random
        for edit in small_edits(self._level, self._catalogue, self._locked, random):
            if self.spent > _SINGLES_SHARE * seconds:
                break
            yield (edit,)
        firsts = random.sample(list(self._promise), len(self._promise))
        firsts.sort(key=lambda each: -self._promise[each])
        # The likeliest first edits get several turns. With nothing to go by, every one gets a turn.
        for first in firsts[:_FIRST_EDITS] * 3 + firsts[_FIRST_EDITS:]:
            edited, locked = first.applied(self._level), self._locked | first.tiles
            for second in small_edits(edited, self._catalogue, locked, random)[:_SECOND_EDITS]:
                if self.spent > seconds:
                    return
                yield first, second

    def try_edits(self, edits: tuple[SmallEdit, ...]) -> None:
        self._pulse()
        level, catalogue = self._level, self._catalogue
        for edit in edits:
            level = edit.applied(level)
        if level.rows in self._seen or not has_goal(level, catalogue):
            return
        if not looks_sound(self._level, level, catalogue):
            return
        self._seen.add(level.rows)
        result = solve(
            level,
            catalogue,
            time_limit=SECONDS_EACH,
            memory_limit=MEGABYTES,
            state_limit=self._limit,
            threads=1,
            verify=False,
            progress=self._pulse,
        )
        found = self._judged(edits, level, result) if result.status is Status.OPTIMAL else None
        if len(edits) == 1 and result.status is not Status.LIMIT:
            self._promise[edits[0]] = found.worth if found else -100

    def _judged(self, edits: tuple[SmallEdit, ...], level: Level, result: Result) -> Suggestion | None:
        """The appraisal stops as soon as even the best that it could show would not be offered."""
        if not result.solution:
            return None
        for appraisal in ever_closer_appraisals(level, self._catalogue, result, self._limit, self._pulse):
            found = Suggestion(edits, appraisal, consequences_of(self._appraisal, appraisal))
            best = best_few([*self._best, found])
            if found not in best:
                return found
        if score_of(level, self._catalogue, result.solution) == (result.actions, result.work):
            self._best = best
        return found
