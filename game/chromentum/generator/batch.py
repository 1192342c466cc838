"""Many candidates, on every core, accepted in the order of their seeds."""

import time
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import count
from math import inf

from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.faults import Fault
from game.chromentum.generator.likeness import Likeness
from game.chromentum.generator.modded.planning import check_mods
from game.chromentum.generator.modded.unneeded import Unneeded, never_needed
from game.chromentum.generator.naming import with_owner
from game.chromentum.generator.request import LevelRequest, check_request
from game.kit.generating import GenerationProgress, OutOfTime, Report, in_seed_order
from game.kit.solving import Progress

# This many candidates in a row without a level, and the request is taken to be impossible.
MOST_FAILURES = 300
# This many from the start in which a mod does nothing, and it is taken never to do anything.
MOST_UNNEEDED = 30
_ADVICE = "try another size, fewer Actions or fewer required mechanics"
_REPORT_SECONDS = 0.1


def try_seed(
    request: LevelRequest, catalogue: Catalogue, seed: str, progress: Callable[[Progress], object]
) -> Level | Unneeded | None:
    """A worker's job. Only here is the solver imported, so a process that hands out seeds never loads it."""
    from game.chromentum.generator.candidate import Candidate, make_candidate
    from game.chromentum.generator.modded.candidate import make_mod_candidate
    from game.chromentum.generator.presentation import with_presentation

    reported = 0.0

    def on_progress(state: Progress) -> None:
        nonlocal reported
        if state.compiling or time.monotonic() > reported + _REPORT_SECONDS:
            reported = time.monotonic()
            progress(state)

    candidate = (make_mod_candidate if catalogue.mods else make_candidate)(
        request, catalogue, seed, on_progress
    )
    return with_presentation(candidate, catalogue, seed) if isinstance(candidate, Candidate) else candidate


def generate_levels(
    request: LevelRequest,
    catalogue: Catalogue,
    seed: int | str,
    *,
    jobs: int = 1,
    time_limit: float | None = None,
    progress: Report | None = None,
) -> Generator[Level, None, None]:
    """Levels without end, no two alike. Neither `jobs` nor the time limit changes which, or their order."""
    check_request(request, catalogue)
    check_mods(request, catalogue)
    deadline = time.monotonic() + (inf if time_limit is None else time_limit)
    counts, failures = GenerationProgress(), 0
    made: list[Likeness] = []
    names: set[str] = set()
    unneeded: list[Unneeded] = []

    def on_progress(state: Progress) -> None:
        if progress:
            progress(replace(counts, compiling=state.compiling))
        if time.monotonic() > deadline:
            raise OutOfTime(
                f"the time limit of {time_limit:g} s ran out" + f"; {_ADVICE}, or more time" * (not made)
            )

    seeds = (f"{seed}/{number}" for number in count())
    with closing(
        in_seed_order(partial(try_seed, request, catalogue), seeds, jobs, on_progress)
    ) as candidates:
        for level in candidates:
            counts, failures = replace(counts, tried=counts.tried + 1), failures + 1
            if isinstance(level, Unneeded) and not level.fired:
                unneeded.append(level)
            if isinstance(level, Level) and not any(
                map((likeness := Likeness(level, catalogue)).resembles, made)
            ):
                made.append(likeness)
                counts, failures = replace(counts, made=len(made)), 0
                choices = (with_owner(level.name, level, attempt) for attempt in count())
                names.add(name := next(each for each in choices if each not in names))
                yield replace(level, name=name)
            elif len(unneeded) == counts.tried == MOST_UNNEEDED:
                raise Fault(never_needed(unneeded))
            elif failures == MOST_FAILURES:
                raise Fault(
                    f"{MOST_FAILURES} layouts in a row held no such level, which may be impossible; {_ADVICE}"
                )
            on_progress(Progress())
