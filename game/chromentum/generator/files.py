"""Generating a levelset into a folder."""

from collections.abc import Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path

from components.core.faults import Fault
from game.chromentum.catalogue import catalogue_for
from game.chromentum.files.level import write_level
from game.chromentum.generator.batch import generate_levels
from game.chromentum.generator.modded.planning import check_mods, plan_for
from game.chromentum.generator.request import actions_for, check_request, read_request
from game.kit.carrying import carry_mods
from game.kit.generating import DEFAULT_TIME_LIMIT, Report, numbered_stem, require_room
from game.storage.atomic import write_atomically
from game.storage.levelset import MAX_LEVELS, Levelset, write_levelset
from game.storage.workers import all_cores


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
    """Write `count` levels and their levelset.yaml into a new or empty folder, and return the levels' paths.

    Without `actions`, the mods choose them.
    Each level is written as soon as it is found, so those made before a Fault or an interruption are kept.
    """
    if not 1 <= count <= MAX_LEVELS:
        raise Fault(f"a levelset holds 1 to {MAX_LEVELS} levels, not {count}")
    catalogue = catalogue_for((), given=mods)
    plan = plan_for(catalogue)
    actions = actions_for(() if catalogue.mods else needs, plan.actions) if actions is None else actions
    request = read_request(size, difficulty, actions, needs, catalogue, plan.difficulties)
    check_request(request, catalogue)
    check_mods(request, catalogue)
    require_room(folder)
    names: list[str] = []
    levels = generate_levels(
        request, catalogue, seed, jobs=jobs or all_cores(), time_limit=time_limit, progress=progress
    )
    try:
        with closing(levels):
            for number, level in enumerate(islice(levels, count), 1):
                name = numbered_stem(number, level.name, 3 if count > 99 else 2) + ".yaml"
                write_level(folder / name, level, catalogue)
                written = (folder / name).read_bytes()
                if (carried := carry_mods(written, folder / name, folder, mods)) != written:
                    write_atomically(folder / name, carried)
                names.append(name)
                description = (
                    f"Generated from seed {seed}: {request.fewest} to {request.most} Actions a level."
                )
                write_levelset(
                    Levelset(folder, f"Seed {seed}"[:80], tuple(names), description=description[:200])
                )
    except Fault as fault:
        if fault.file:
            raise
        raise Fault(f"made {len(names)} of {count}: {fault.cause}", folder) from fault
    return [folder / name for name in names]
