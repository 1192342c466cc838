"""`chromentum check`."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from components.core.faults import Fault, Faults
from game.cli.common import ModOption, as_warning


def check(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH", help="Levels, levelsets and mods, as files, folders or zips."),
    ],
    mods: ModOption = None,
) -> None:
    """Check levels, levelsets and mods, and replay their stored solutions."""
    from game.commands.checking import check_path

    if missing := [path for path in (*paths, *(mods or ())) if not os.path.exists(path)]:  # noqa: PTH110
        raise Faults(Fault("there is no such file or folder", path) for path in missing)
    reported: set[str] = set()
    warned: set[str] = set()
    for path in paths:
        for finding in check_path(path, mods or ()):
            # A broken mod is the fault of each level that uses it, but is worth saying once.
            for message in (str(fault) for fault in finding.faults if str(fault) not in reported):
                reported.add(message)
                print(message, file=sys.stderr)
            for warning in (each for each in finding.warnings if str(each) not in warned):
                warned.add(str(warning))
                print(as_warning(warning), file=sys.stderr)
            if not finding.faults:
                print(f"{finding.path}: {'ok' if finding.checked else 'not checked'}: {finding.remark}")
    if reported:
        raise typer.Exit(1)
