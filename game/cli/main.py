"""The console script. Each command's module imports what is heavy only when it runs."""

import io
import sys
from typing import Annotated

import typer

from components.core.faults import Fault
from game.cli.check import check
from game.cli.common import UNEXPECTED
from game.cli.edit import edit
from game.cli.generate import generate
from game.cli.mod import mod
from game.cli.play import play
from game.cli.render import render
from game.cli.replay import replay
from game.cli.solve import solve
from game.cli.transfer import export, import_

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.command()(play)
app.command()(edit)
app.command()(replay)
app.command()(solve)
app.command()(check)
app.command()(render)
app.command()(generate)
app.command()(export)
app.command("import")(import_)
app.add_typer(mod, name="mod")


@app.callback(invoke_without_command=True)
def _open_game(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Chromentum, a ball-rolling puzzle game. With no command, it opens the game."""
    if show_version:
        from importlib.metadata import version

        print(version("chromentum"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        from game.menus.start import run

        run()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A name in any script must not crash a terminal that cannot show it.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="chromentum")
    except Fault as fault:
        print(fault, file=sys.stderr)
        sys.exit(2)
    except Exception as error:
        from game.storage.log import log_error

        print(f"Chromentum met an unexpected error. {log_error(error)}", file=sys.stderr)
        sys.exit(UNEXPECTED)
