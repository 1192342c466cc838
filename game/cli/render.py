"""`chromentum render`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from components.core.faults import Fault, quoted
from game.cli.common import ModOption


def render(
    levels: Annotated[
        list[Path],
        typer.Argument(
            metavar="LEVEL", help="A level file, folder or zip. Several make one sheet of small pictures."
        ),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="A .png or .gif file.")],
    size: Annotated[str | None, typer.Option(metavar="WxH", help="Of each picture, in pixels.")] = None,
    theme: Annotated[str | None, typer.Option(metavar="NAME", help="Instead of the level's own.")] = None,
    mods: ModOption = None,
) -> None:
    """Write a .png of a level, or a .gif of its solution. Needs no screen on Linux."""
    from game.commands.render import render_levels

    render_levels(levels, output, _read_size(size) if size else None, theme, mods or [])


def _read_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    if not match:
        raise Fault(f"--size needs two numbers, as in 800x600, not {quoted(text)}")
    return int(match[1]), int(match[2])
