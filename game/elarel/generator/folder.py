"""Generating caves into a folder."""

import time
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import count as numbers
from itertools import islice
from math import inf
from pathlib import Path

from components.core.catalogue import Catalogue
from components.core.faults import Fault
from components.elarel.level import Map
from game.elarel.dialect import elarel_catalogue
from game.elarel.files.map_files import write_map
from game.elarel.generator.design import design_cave
from game.elarel.generator.request import CaveRequest, read_request
from game.kit.carrying import carry_given_mods
from game.kit.generating import (
    DEFAULT_TIME_LIMIT,
    GenerationProgress,
    OutOfTime,
    Report,
    in_seed_order,
    numbered_stem,
    require_room,
)
from game.kit.reach import ReachTally, with_reach
from game.kit.solving import Progress
from game.storage.level_files import is_text_level
from game.storage.levelset import MAX_LEVELS
from game.storage.workers import all_cores

# This many seeds in a row without a cave, and the request is taken to be impossible.
MOST_FAILURES = 40
FAIR_EFFORT = 3000  # caves solved


def generate_folder(
    folder: Path,
    *,
    seed: int,
    count: int = 1,
    size: str | None = None,
    difficulty: str = "student",
    actions: str | None = None,
    needs: Sequence[str] = (),
    mods: Sequence[Path] = (),
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    jobs: int | None = None,
    progress: Report | None = None,
) -> list[Path]:
    """Write `count` maps with their notes. Each is written as soon as it is found, so a Fault loses none."""
    if not 1 <= count <= MAX_LEVELS:
        raise Fault(f"a folder is made with 1 to {MAX_LEVELS} levels, not {count}")
    if actions is not None:
        raise Fault("elarel has only its five moves, so there are no Actions to choose")
    catalogue = elarel_catalogue(given=mods)
    request = read_request(size, difficulty, needs, catalogue)
    require_room(folder, is_text_level)
    paths: list[Path] = []
    try:
        with closing(caves(request, catalogue, seed, jobs or all_cores(), time_limit, progress)) as levels:
            for number, level in enumerate(islice(levels, count), 1):
                path = folder / f"{numbered_stem(number, level.name, 3 if count > 99 else 2)}.txt"
                carry_given_mods(level.mods, path, mods)
                write_map(path, level, catalogue)
                paths.append(path)
    except Fault as fault:
        if fault.file:
            raise
        raise Fault(f"made {len(paths)} of {count}: {fault.cause}", folder) from fault
    return paths


def caves(
    request: CaveRequest,
    catalogue: Catalogue,
    seed: int,
    jobs: int = 1,
    time_limit: float | None = None,
    progress: Report | None = None,
) -> Generator[Map, None, None]:
    """Caves without end, no two with one solution. Neither `jobs` nor the time limit changes which."""
    deadline = time.monotonic() + (inf if time_limit is None else time_limit)
    counts, failures = GenerationProgress(), 0
    made: list[Map] = []
    tally = ReachTally(request.fewest, "move", FAIR_EFFORT)

    def on_progress(state: Progress) -> None:
        if progress:
            progress(tally.report(counts, state))
        if time.monotonic() > deadline:
            finding = "" if made else f": {tally.finding(state)}, or allow more time"
            raise OutOfTime(f"the time limit of {time_limit:g} s ran out{finding}")

    seeds = (f"{seed}/{number}" for number in numbers())
    attempt = partial(with_reach, partial(design_cave, request, catalogue))
    with closing(in_seed_order(attempt, seeds, jobs, on_progress)) as tries:
        for level, reach in tries:
            tally.add(reach)
            counts, failures = replace(counts, tried=counts.tried + 1), failures + 1
            if level and all(level.solution != each.solution for each in made):
                namesakes = sum(each.name == level.name for each in made)
                made.append(level)
                counts, failures = replace(counts, made=len(made)), 0
                yield replace(level, name=level.name + f" {namesakes + 1}" * bool(namesakes))
            elif failures == MOST_FAILURES or tally.hopeless:
                wanted = " that needs a piece of each mod" * bool(catalogue.mods)
                raise Fault(tally.giving_up(failures, wanted))
            on_progress(Progress())
