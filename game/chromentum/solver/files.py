"""Solving a level's file, and storing the optimum in it."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from components.chromentum.actions import format_actions
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.faults import Fault, IllegalAction
from game.chromentum.files.level import (
    complete_for_saving,
    parse_level,
    read_level,
    record_proof,
    write_level,
)
from game.chromentum.replay import require_goal
from game.chromentum.solver.results import Result, Solution, Status
from game.chromentum.solver.solving import solve
from game.kit.carrying import carry_given_mods
from game.storage.atomic import read_limited, write_atomically
from game.storage.comments import with_entries
from game.storage.level_files import is_text_level
from game.storage.yaml_document import MAX_BYTES


def solve_file(
    path: Path, mods: Sequence[Path] = (), *, write: bool = False, **options: Any
) -> dict[str, Any]:
    """What `solve --json` prints. `options` are those of `solve`, and `write` stores a proved optimum."""
    if is_text_level(path):
        raise Fault("is an elarel level, and the solver is for Chromentum levels", path)
    if write and options.get("after"):
        raise Fault("only a solution from the start can be stored, so --write cannot go with --after")
    _start_up()
    began = time.perf_counter()
    level, catalogue = read_level(path, mods)
    require_goal(level, catalogue, path)
    reading = time.perf_counter() - began
    try:
        result = solve(level, catalogue, **options)
    except IllegalAction as illegal:
        raise IllegalAction(illegal.cause, path) from None
    if write and result.status is Status.OPTIMAL and result.solution is not None:
        _store_optimum(path, level, catalogue, result.solution, mods)
    return _report(path, replace(result, seconds=result.seconds + reading))


@cache
def _start_up() -> None:
    """The first read of any level also loads the stock pieces and builds the checks.

    That is no level's time.
    """
    parse_level('board: ". . .\\n. . .\\n. . ."')


def _report(path: Path, result: Result) -> dict[str, Any]:
    fields = {
        "level": str(path),
        "status": result.status.value,
        "limit": result.limit,
        "lower_bound": result.lower_bound if result.status is Status.LIMIT else None,
        "actions": result.actions,
        "work": result.work,
        "solution": None if result.solution is None else format_actions(result.solution),
        "count": result.count,
        "optima": [format_actions(each) for each in result.optima] or None,
        "engine": result.engine,
        "states": result.states,
        "seconds": round(result.seconds, 6),
    }
    return {key: value for key, value in fields.items() if value is not None}


def _store_optimum(
    path: Path, solved: Level, catalogue: Catalogue, solution: Solution, given: Sequence[Path]
) -> None:
    """Change only `solution`, `proved` and `mods`, so that the designer's comments and layout stay."""
    content = read_limited(path, MAX_BYTES)
    level = parse_level(content, catalogue=catalogue).level
    if (level.rows, level.actions, level.mods) != (solved.rows, solved.actions, solved.mods):
        raise Fault("changed while it was being solved, so it was left as it is", path)
    wanted = replace(level, solution=solution, proved=True)
    entries: dict[str, Any] = {"solution": format_actions(solution), "proved": True}
    # The file must open without --mod, and be the puzzle that was proved. Code can act with no piece.
    wanted = complete_for_saving(wanted, catalogue)
    named = {name.casefold() for name in wanted.mods}
    with_code = (mod.name for mod in catalogue.mods if mod.has_code and mod.name.casefold() not in named)
    wanted = replace(wanted, mods=(*wanted.mods, *with_code))
    if wanted.mods != level.mods:
        entries = {"mods": wanted.mods, **entries}
    carry_given_mods(wanted.mods, path, given)
    record_proof(wanted, catalogue)
    edited = with_entries(content, entries)
    # A file in YAML's flow style has no lines to exchange, and is written afresh.
    with suppress(Fault):
        if parse_level(edited, catalogue=catalogue).level == wanted:
            return write_atomically(path, edited)
    write_level(path, wanted, catalogue)
