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
from game.chromentum.generator.design import open_ground
from game.chromentum.generator.likeness import Likeness
from game.chromentum.generator.modded.planning import check_mods
from game.chromentum.generator.modded.unneeded import Unneeded, never_needed
from game.chromentum.generator.naming import with_owner
from game.chromentum.generator.request import LevelRequest, check_request
from game.chromentum.ideas.examples import example_for
from game.kit.generating import GenerationProgress, OutOfTime, Report, in_seed_order
from game.kit.reach import ReachTally, with_reach
from game.kit.solving import Progress

# This many candidates in a row without a level, and the request is taken to be impossible.
MOST_FAILURES = 300
# This many from the start in which a mod does nothing, and it is taken never to do anything.
MOST_UNNEEDED = 30
FAIR_EFFORT = 20_000_000  # states


def try_seed(
    request: LevelRequest, catalogue: Catalogue, seed: str, progress: Callable[[Progress], object]
) -> Level | Unneeded | None:
    """A worker's job. Only here is the solver imported, so a process that hands out seeds never loads it."""
    from game.chromentum.generator.candidate import Candidate, make_candidate
    from game.chromentum.generator.modded.candidate import make_mod_candidate
    from game.chromentum.generator.presentation import with_presentation

    candidate = (make_mod_candidate if catalogue.mods else make_candidate)(request, catalogue, seed, progress)
    return with_presentation(candidate, catalogue, seed) if isinstance(candidate, Candidate) else candidate


def _misfit(request: LevelRequest) -> str:
    """No proof, since Corners can fold a long level into a small board."""
    if not request.size:
        return ""
    for name in request.ideas:
        tiles = open_ground(*example_for(name))
        short, long = sorted((len({at.x for at in tiles}), len({at.y for at in tiles})))
        if short > min(request.size) or long > max(request.size):
            size = f"{max(long, *request.size)}x{max(short, min(request.size))}"
            return (
                f"no level has needed {name}, and the smallest known one takes {long}x{short} tiles; "
                f"try a size of {size} or more"
            )
    return ""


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
    tally = ReachTally(request.fewest, "Action", FAIR_EFFORT, _misfit(request))

    def on_progress(state: Progress) -> None:
        if progress:
            progress(tally.report(counts, state))
        if time.monotonic() > deadline:
            finding = "" if made else f": {tally.finding(state)}, or allow more time"
            raise OutOfTime(f"the time limit of {time_limit:g} s ran out{finding}")

    seeds = (f"{seed}/{number}" for number in count())
    attempt = partial(with_reach, partial(try_seed, request, catalogue))
    with closing(in_seed_order(attempt, seeds, jobs, on_progress)) as candidates:
        for level, reach in candidates:
            tally.add(reach)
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
            elif failures == MOST_FAILURES or (tally.hopeless and len(unneeded) < counts.tried):
                raise Fault(tally.giving_up(failures))
            on_progress(Progress())
