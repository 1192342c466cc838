"""The solver as the `solve` command uses it, and storing an optimum in a level's file."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from components.chromentum.actions import Action, format_actions
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.faults import Fault
from game.chromentum.files.level import (
    complete_for_saving,
    mods_outside,
    parse_level,
    record_proof,
    write_level,
)
from game.chromentum.solver.results import Solution
from game.chromentum.solver.solving import solve
from game.kit.carrying import carry_given_mods
from game.kit.level_commands import CHANGED_MEANWHILE, TimedSearch
from game.kit.search import SearchReport
from game.kit.solving import SolveOptions
from game.storage.atomic import read_limited, write_atomically
from game.storage.comments import with_entries
from game.storage.yaml_document import MAX_BYTES


def search_level(
    level: Level, catalogue: Catalogue, after: Sequence[Action], options: SolveOptions
) -> TimedSearch:
    result = solve(
        level,
        catalogue,
        after=after,
        time_limit=options.time_limit,
        memory_limit=options.memory_limit,
        threads=options.threads,
        count=options.count,
        list_optima=options.list_optima,
        stand_in=options.stand_in,
        progress=options.progress,
    )
    report = SearchReport(
        result.status.value,
        result.lower_bound,
        result.states,
        result.solution,
        result.work,
        result.limit,
        result.count,
        result.optima,
    )
    return TimedSearch(report, result.engine, result.seconds, result.stand_in)


def _puzzle(level: Level) -> object:
    return level.rows, level.actions, level.mods, level.variables, level.carried


def store_optimum(
    path: Path, solved: Level, catalogue: Catalogue, solution: Solution, given: Sequence[Path]
) -> None:
    """Change only `solution`, `proved` and `mods`, so that the designer's comments and layout stay."""
    content = read_limited(path, MAX_BYTES)
    level = parse_level(content, catalogue=catalogue).level
    if _puzzle(level) != _puzzle(solved):
        raise Fault(CHANGED_MEANWHILE, path)
    wanted = replace(level, solution=solution, proved=True)
    entries: dict[str, Any] = {"solution": format_actions(solution), "proved": True}
    # The file must open without --mod, and be the puzzle that was proved. Code can act with no piece.
    wanted = complete_for_saving(wanted, catalogue)
    named = {name.casefold() for name in wanted.mods}
    with_code = (mod.name for mod in catalogue.mods if mod.has_code and mod.name.casefold() not in named)
    wanted = replace(wanted, mods=(*wanted.mods, *with_code))
    if wanted.mods != level.mods:
        entries = {"mods": wanted.mods, **entries}
    carry_given_mods(mods_outside(wanted), path, given)
    record_proof(wanted, catalogue)
    edited = with_entries(content, entries)
    # A file in YAML's flow style has no lines to exchange, and is written afresh.
    with suppress(Fault):
        if parse_level(edited, catalogue=catalogue).level == wanted:
            return write_atomically(path, edited)
    write_level(path, wanted, catalogue)
