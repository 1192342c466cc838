"""What several commands share."""

import sys
from math import isfinite
from pathlib import Path
from typing import Annotated

import typer

from components.core.faults import Fault
from game.games import game_of


def _mod_folders(given: list[Path] | None) -> list[Path] | None:
    if not given:
        return given
    from game.mods.search import folder_meant

    return [folder_meant(each) for each in given]


LevelArgument = Annotated[Path, typer.Argument(metavar="LEVEL", help="A level file.", show_default=False)]
ModOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--mod",
        metavar="FOLDER",
        callback=_mod_folders,
        help="Load a mod, and run its code if it has any. Repeatable.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, and nothing else.")]

# The exit status after Ctrl+C.
INTERRUPTED = 130
# And after a defect in the program.
UNEXPECTED = 3


def print_warnings(level: Path) -> None:
    """And the names of the mods that its file carries."""
    from game.kit.transfer import carries, mods_inside

    if carried := mods_inside(level):
        print(f"{level}: {carries(carried)}", file=sys.stderr)
    for warning in game_of(level).warnings(level):
        print(as_warning(warning), file=sys.stderr)


def as_warning(fault: Fault) -> Fault:
    return Fault(f"warning: {fault.cause}", fault.file, fault.line)


def positive(value: float | None) -> float | None:
    if value is not None and not (isfinite(value) and value > 0):
        raise typer.BadParameter("it must be a number above 0")
    return value
