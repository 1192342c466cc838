"""`chromentum solve`."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import isfinite
from pathlib import Path
from typing import Annotated, Any

import typer

from components.actions import format_actions, parse_actions
from components.faults import Fault, IllegalAction
from game.cli.common import JsonOption, ModOption, is_elarel
from game.solver.results import DEFAULT_MEMORY_LIMIT, Progress, Result, Status, counted

INTERRUPTED = 130


def _positive(value: float | None) -> float | None:
    if value is not None and not (isfinite(value) and value > 0):
        raise typer.BadParameter("it must be a number above 0")
    return value


def solve(
    levels: Annotated[
        list[Path], typer.Argument(metavar="LEVEL...", help="Level files.", show_default=False)
    ],
    as_json: JsonOption = False,
    time_limit: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", callback=_positive, help="For each level; none by default."),
    ] = None,
    memory_limit: Annotated[
        float,
        typer.Option(metavar="MB", callback=_positive, help="For the search, beyond the program itself."),
    ] = DEFAULT_MEMORY_LIMIT,
    write: Annotated[
        bool, typer.Option("--write", help="Store a proved optimum in the level's file.")
    ] = False,
    after: Annotated[
        str, typer.Option(metavar="ACTIONS", help="Solve the position after these Actions.")
    ] = "",
    count: Annotated[bool, typer.Option("--count", help="Count the optimal solutions.")] = False,
    listed: Annotated[
        int, typer.Option("--list", metavar="N", min=0, max=10_000, help="Count them, and list up to N.")
    ] = 0,
    threads: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=256, help="All cores by default.")
    ] = None,
    mods: ModOption = None,
) -> None:
    """Find the fewest Actions, and then the least Work, that win each level."""
    if write and after:
        raise Fault("--write stores a whole solution, so it cannot be used with --after")
    options = {
        "after": parse_actions(after),
        "time_limit": time_limit,
        "memory_limit": memory_limit,
        "threads": threads,
        "count": count,
        "list_optima": listed,
    }
    failed = False
    for path in levels:
        try:
            _solve_file(path, mods or [], options, as_json, write)
        except Fault as fault:
            print(fault, file=sys.stderr)
            failed = True
        except KeyboardInterrupt:
            print(f"{path}: stopped", file=sys.stderr)
            raise typer.Exit(INTERRUPTED) from None
    raise typer.Exit(2 if failed else 0)


def _solve_file(path: Path, mods: list[Path], options: dict[str, Any], as_json: bool, write: bool) -> None:
    from game.files.level import read_level
    from game.mods.loader import stock_catalogue
    from game.replay import require_goal
    from game.solver import solving
    from game.solver.storing import store_optimum

    if is_elarel(path):
        raise Fault("is an elarel level, and the solver is for Chromentum levels", path)
    stock_catalogue()  # part of starting the program, so before the clock
    began = time.perf_counter()
    level, catalogue = read_level(path, mods)
    require_goal(level, catalogue, path)
    reading = time.perf_counter() - began
    try:
        with _progress_line(path) as progress:
            result = solving.solve(level, catalogue, progress=progress, **options)
    except IllegalAction as illegal:
        raise Fault(f"--after: {illegal.cause}", path) from illegal
    result = replace(result, seconds=result.seconds + reading)
    print(json.dumps(_as_json(path, result)) if as_json else _as_text(path, result), flush=True)
    if write and result.status is Status.OPTIMAL and result.solution is not None:
        store_optimum(path, level, catalogue, result.solution)
    elif write:
        print(f"{path}: left as it was, since no optimum was proved", file=sys.stderr)


def _as_json(path: Path, result: Result) -> dict[str, Any]:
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


def _as_text(path: Path, result: Result) -> str:
    score = f"{counted(result.actions or 0, 'Action')}, Work {result.work}"
    if result.status is Status.OPTIMAL:
        verdict = f"optimal, {score}"
    elif result.status is Status.UNSOLVABLE:
        verdict = "unsolvable"
    elif result.solution is not None:
        verdict = f"out of {result.limit}; {score}, but less Work may do"
    else:
        verdict = f"out of {result.limit}; any solution takes {counted(result.lower_bound, 'Action')} or more"
    lines = [f"{path}: {verdict} ({counted(result.states, 'state')}, {result.seconds:.3f} s)"]
    if result.engine == "systems":
        lines.append("A Python mod is loaded, so the search went through the systems, which is slower.")
    if result.count:
        lines.append(f"{counted(result.count, 'optimal solution')}{':' if result.optima else '. One is:'}")
    elif result.status is Status.OPTIMAL and result.limit:
        lines.append(f"Counting the optimal solutions ran out of {result.limit}.")
    lines += [format_actions(each) for each in result.optima or [result.solution] if each]
    return "\n  ".join(lines)


@contextmanager
def _progress_line(path: Path) -> Iterator[Callable[[Progress], None] | None]:
    """On a terminal, a line that appears once a search has run for a moment, and goes when it ends."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.text import Text

    line = Console(stderr=True).status("")

    def show(progress: Progress) -> None:
        if progress.compiling:
            doing = "compiling the solver, which happens once"
        else:
            bound = counted(progress.lower_bound, "Action")
            doing = f"{bound} or more, {counted(progress.states, 'state')}, {progress.seconds:.0f} s"
        line.update(Text(f"{path.name}: {doing}"))
        line.start()

    try:
        yield show
    finally:
        line.stop()
