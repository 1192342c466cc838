"""Many candidates, on every core, accepted in the order of their seeds."""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from itertools import count
from math import inf

from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.faults import Fault
from game.chromentum.generator.likeness import Likeness
from game.chromentum.generator.recipe import Recipe, check_recipe
from game.kit.solving import Progress
from game.storage.workers import Job, Worker

# This many candidates in a row without a level, and the request is taken to be impossible.
PATIENCE = 300
_ADVICE = "try another size, fewer Actions or fewer required mechanics"
_LOOK_SECONDS = 0.02
_REPORT_SECONDS = 0.1


@dataclass(frozen=True)
class Tally:
    made: int = 0
    tried: int = 0
    compiling: bool = False


class OutOfTime(Fault):
    pass


Report = Callable[[Tally], object]


def try_seed(
    recipe: Recipe, catalogue: Catalogue, seed: str, progress: Callable[[Progress], object]
) -> Level | None:
    """A worker's job. Only here is the solver imported, so a process that hands out seeds never loads it."""
    from game.chromentum.generator.candidate import make_candidate
    from game.chromentum.generator.dressing import dressed

    reported = 0.0

    def pulse(state: Progress) -> None:
        nonlocal reported
        if state.compiling or time.monotonic() > reported + _REPORT_SECONDS:
            reported = time.monotonic()
            progress(state)

    candidate = make_candidate(recipe, catalogue, seed, pulse)
    return dressed(candidate, catalogue, seed) if candidate else None


def generate_levels(
    recipe: Recipe,
    catalogue: Catalogue,
    seed: int | str,
    *,
    jobs: int = 1,
    time_limit: float | None = None,
    progress: Report | None = None,
) -> Generator[Level, None, None]:
    """Levels without end, no two alike. Neither `jobs` nor the time limit changes which, or their order."""
    check_recipe(recipe, catalogue)
    deadline = time.monotonic() + (inf if time_limit is None else time_limit)
    tally, failures = Tally(), 0
    made: list[Likeness] = []
    names: list[str] = []

    def pulse(state: Progress) -> None:
        if progress:
            progress(replace(tally, compiling=state.compiling))
        if time.monotonic() > deadline:
            raise OutOfTime(
                f"the time limit of {time_limit:g} s ran out" + f"; {_ADVICE}, or more time" * (not made)
            )

    seeds = (f"{seed}/{number}" for number in count())
    serial = (try_seed(recipe, catalogue, each, pulse) for each in seeds)
    with closing(_in_parallel(recipe, catalogue, seeds, jobs, pulse) if jobs > 1 else serial) as candidates:
        for level in candidates:
            tally, failures = replace(tally, tried=tally.tried + 1), failures + 1
            if level and not any(map((likeness := Likeness(level, catalogue)).resembles, made)):
                made.append(likeness)
                names.append(level.name)
                tally, failures = replace(tally, made=len(made)), 0
                namesakes = names.count(level.name)
                yield level if namesakes == 1 else replace(level, name=f"{level.name} {namesakes}")
            elif failures == PATIENCE:
                raise Fault(
                    f"{PATIENCE} layouts in a row held no such level, which may be impossible; {_ADVICE}"
                )
            pulse(Progress())


def first_level(recipe: Recipe, catalogue: Catalogue, seed: str, progress: Report) -> Level:
    """A worker's job, for the game."""
    return next(generate_levels(recipe, catalogue, seed, progress=progress))


def _in_parallel(
    recipe: Recipe, catalogue: Catalogue, seeds: Iterator[str], jobs: int, pulse: Callable[[Progress], None]
) -> Generator[Level | None, None, None]:
    with ExitStack() as stack:
        latest: dict[Worker, Job | None] = {stack.enter_context(Worker()): None for _ in range(jobs)}
        waiting: deque[Job] = deque()
        while True:
            for worker, job in latest.items():
                if job is None or job.done:
                    latest[worker] = job = worker.submit(try_seed, recipe, catalogue, next(seeds))
                    waiting.append(job)
            pulse(waiting[0].progress or Progress())
            if not waiting[0].done:
                time.sleep(_LOOK_SECONDS)
            while waiting and waiting[0].done:
                job = waiting.popleft()
                if job.error:
                    raise job.error
                yield job.result
