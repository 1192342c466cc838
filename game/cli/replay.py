"""`chromentum replay`."""

import json
from typing import Annotated

import typer

from game.cli.common import JsonOption, LevelArgument, ModOption, print_warnings
from game.games import game_of


def replay(
    level: LevelArgument,
    actions: Annotated[
        list[str] | None,
        typer.Argument(metavar="ACTION", help="The stored solution, if none are given."),
    ] = None,
    as_json: JsonOption = False,
    trace: Annotated[bool, typer.Option("--trace", help="List what moved and fired, tick by tick.")] = False,
    mods: ModOption = None,
) -> None:
    """Play Actions through the rules, and print the board and the score."""
    from game.commands.contents import level_in

    print_warnings(level := level_in(level))
    written = " ".join(actions) if actions else None
    replayed = game_of(level).commands().replay(level, written, mods or [], trace, as_json)
    print(json.dumps(replayed.result) if as_json else replayed.report)
