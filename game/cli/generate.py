"""`chromentum generate`."""

import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli.common import INTERRUPTED, ModOption, positive
from game.cli.compile_notice import COMPILING, compile_notice
from game.games import game_to_generate

# By then, most requests have come near the length asked for, and have given a level.
FAR_SECONDS, DOUBT_SECONDS = 3.0, 15.0
FAR, DOUBT = "This looks out of reach", "No level yet, and there may be none such"


def generate(
    folder: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="FOLDER", help="A new or empty folder.", show_default=False),
    ],
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same levels. Random by default.")
    ] = None,
    count: Annotated[int, typer.Option(metavar="N", help="How many levels, up to 999.")] = 1,
    size: Annotated[
        str | None,
        typer.Option(metavar="WxH", help="7 or 9x5, from 3 to 25 (elarel: 7 to 32). By default it varies."),
    ] = None,
    difficulty: Annotated[
        str, typer.Option(metavar="NAME", help="novice, student, scholar, master, or Actions, as in 6-8.")
    ] = "student",
    actions: Annotated[
        str | None,
        typer.Option(
            metavar="KINDS",
            help="move,shoot or move or shoot or tilt, and any Actions of the mods. "
            "By default the mods choose, or else move,shoot.",
        ),
    ] = None,
    needs: Annotated[
        list[str] | None,
        typer.Option(
            "--require",
            metavar="NAME",
            help="Every level needs it: slide, corner, slide-corner, ramp, fence, cover, golds, chain, "
            "an idea such as from-behind (one or two), or a mod's piece; for elarel, any piece. Repeatable.",
        ),
    ] = None,
    mods: ModOption = None,
    game: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="chromentum or elarel. By default the mods' game, or chromentum."),
    ] = None,
    time_limit: Annotated[
        float, typer.Option(metavar="SECONDS", callback=positive, help="For all the levels together.")
    ] = 600,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=256, help="All cores by default.")
    ] = None,
) -> None:
    """Make a levelset of new levels, each with a proved optimum, and print their paths."""
    if seed is None:
        seed = secrets.randbelow(1_000_000)
        print(f"Seed {seed}", file=sys.stderr)
    try:
        with _progress_bar(count) as progress:
            paths = game_to_generate(game, mods or ()).generate(
                folder,
                seed=seed,
                count=count,
                size=size,
                difficulty=difficulty,
                actions=actions,
                needs=needs or (),
                mods=mods or (),
                time_limit=time_limit,
                jobs=jobs,
                progress=progress,
            )
    except KeyboardInterrupt:
        print(f"{folder}: stopped; the levels made so far are kept", file=sys.stderr)
        raise typer.Exit(INTERRUPTED) from None
    print(*paths, sep="\n")


@contextmanager
def _progress_bar(count: int) -> Iterator[Callable[[Any], None]]:
    """The bar shows only on a terminal, and goes at the end. Doubt about the request is told anywhere."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = "Generating", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), "{task.description}"
    terminal = sys.stderr.isatty()
    bar = Progress(*columns, console=Console(stderr=True), transient=True, disable=not terminal)
    with bar, compile_notice() as tell:
        task = bar.add_task("", total=count)
        began, compiling, doubted = time.monotonic(), False, False

        def show(counts: Any) -> None:
            nonlocal began, compiling, doubted
            if compiling:
                began = time.monotonic()
            compiling = counts.compiling
            tell(compiling and not terminal)
            wait, doubt = (FAR_SECONDS, FAR) if counts.far else (DOUBT_SECONDS, DOUBT)
            if counts.finding and not (compiling or doubted) and time.monotonic() - began >= wait:
                print(f"{doubt}. So far {counts.finding}. Ctrl+C stops the search.", file=sys.stderr)
                doubted = True
            doing = COMPILING if compiling else f"layouts tried: {counts.tried}"
            bar.update(task, completed=counts.made, description=doing)

        yield show
