"""`chromentum solve`."""

import atexit
import gc
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from components.core.faults import Fault
from game.cli.common import INTERRUPTED, JsonOption, ModOption, positive, print_warnings
from game.cli.compile_notice import COMPILING, compile_notice
from game.games import game_of
from game.kit.solving import DEFAULT_MEMORY_LIMIT, Progress, SolveOptions, counted

if TYPE_CHECKING:
    from game.kit.level_commands import LevelCommands


def solve(
    levels: Annotated[
        list[Path],
        typer.Argument(metavar="LEVEL", help="Level files, or folders or zips of them.", show_default=False),
    ],
    as_json: JsonOption = False,
    time_limit: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", callback=positive, help="For each level; none by default."),
    ] = None,
    memory_limit: Annotated[
        float,
        typer.Option(metavar="MB", callback=positive, help="For the search, beyond the program itself."),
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
    options = SolveOptions(after, time_limit, memory_limit, threads, count, listed, write)
    # numba makes objects by the hundred thousand, and one sweep of them takes longer than most searches.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    from game.commands.contents import levels_to_solve

    failed = False
    for given in levels:
        try:
            paths = levels_to_solve(given, write)
        except Fault as fault:
            print(fault, file=sys.stderr)
            failed, paths = True, []
        for path in paths:
            try:
                _solve_file(path, mods or [], options, as_json)
            except Fault as fault:
                print(fault, file=sys.stderr)
                failed = True
            except KeyboardInterrupt:
                print(f"{path}: stopped", file=sys.stderr)
                raise typer.Exit(INTERRUPTED) from None
    raise typer.Exit(2 if failed else 0)


def _solve_file(path: Path, mods: list[Path], options: SolveOptions, as_json: bool) -> None:
    commands = game_of(path).commands()
    print_warnings(path)
    with _progress_line(path, commands.length_text) as progress:
        report = commands.solve(path, replace(options, progress=progress), mods)
    print(json.dumps(report) if as_json else _as_text(report, commands), flush=True)
    if options.write and report["status"] != "optimal":
        reason = "it has no solution" if report["status"] == "unsolvable" else "no optimum was proved"
        print(f"{path}: left as it was, since {reason}", file=sys.stderr)


def _as_text(report: dict[str, Any], commands: "LevelCommands[Any, Any]") -> str:
    status, limit = report["status"], report.get("limit")
    if status == "solved":
        score, least = commands.score_text(report["actions"], report["work"]), report["lower_bound"]
        verdict = f"a solution, {score}; out of {limit}, so the optimum may be as few as {least:,}"
    elif "solution" in report:
        score = commands.score_text(report["actions"], report["work"])
        verdict = f"optimal, {score}" if status == "optimal" else f"out of {limit}; {score}, or less Work"
    elif limit:
        verdict = f"out of {limit}; any solution takes {commands.length_text(report['lower_bound'])} or more"
    else:
        verdict = status
    lines = [
        f"{report['level']}: {verdict} ({counted(report['states'], 'state')}, {report['seconds']:.3f} s)"
    ]
    if status == "unsolvable" and not report["states"]:
        lines.append("No Action can be taken: the level is lost already, or never comes to rest.")
    lines += commands.solve_remarks(report)
    if status == "optimal" and limit:
        lines.append(f"{'Listing' if 'count' in report else 'Counting'} the solutions ran out of {limit}.")
    if report.get("count"):
        lines.append(
            counted(report["count"], "optimal solution") + (":" if "optima" in report else "; one is:")
        )
    return "\n  ".join([*lines, *filter(None, report.get("optima", [report.get("solution")]))])


@contextmanager
def _progress_line(path: Path, length_text: Callable[[int], str]) -> Iterator[Callable[[Progress], None]]:
    """On a terminal, a line that appears once a search has run for a moment, and goes when it ends.

    Elsewhere only compiling is told of.
    """
    if not sys.stderr.isatty():
        with compile_notice() as tell:
            yield lambda progress: tell(progress.compiling)
        return
    from rich.console import Console
    from rich.text import Text

    line = Console(stderr=True).status("")

    def show(progress: Progress) -> None:
        if progress.compiling:
            doing = COMPILING
        else:
            bound = length_text(progress.lower_bound)
            doing = f"{bound} or more, {counted(progress.states, 'state')}, {progress.seconds:.0f} s"
        line.update(Text(f"{path.name}: {doing}"))
        line.start()

    try:
        yield show
    finally:
        line.stop()
