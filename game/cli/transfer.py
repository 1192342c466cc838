"""`chromentum export` and `chromentum import`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from components.core.faults import Fault
from game.cli.common import ModOption


def export(
    level: Annotated[
        Path, typer.Argument(metavar="LEVEL", help="A level file, or a levelset.", show_default=False)
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="A .yaml for one level, or a .zip for any number."
        ),
    ] = None,
    code: Annotated[bool, typer.Option("--code", help="Print the level's share code instead.")] = False,
    mods: ModOption = None,
) -> None:
    """Write a level or a levelset as one file, with the YAML mods that it needs."""
    from game.commands.exporting import export_code, export_to_file
    from game.kit.transfer import export_news

    if code == (output is not None):
        raise Fault("export needs either -o FILE or --code")
    if output:
        print(export_to_file(level, output, mods or []))
        return
    exported = export_code(level, mods or [])
    print(exported.content.decode())
    if news := export_news(exported):
        print(news, file=sys.stderr)


def import_(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SOURCE", help="A level file, a zip, a folder or a share code.", show_default=False
        ),
    ],
    mods: ModOption = None,
) -> None:
    """Add a level or a levelset to your own, and print where it went. Nothing is replaced."""
    from game.commands.importing import import_source

    for news in import_source(source, mods or []):
        print(news)
