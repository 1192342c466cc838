"""`chromentum replay`."""

import json
from typing import Annotated

import typer

from game.cli.common import JsonOption, LevelArgument, ModOption, print_warnings
from game.storage.level_files import is_text_level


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
    if is_text_level(level):
        from game.elarel.commands import replay_map

        replayed = replay_map(level, written, mods or [], as_json, trace)
    else:
        from game.chromentum.replay import replay_file
        from game.chromentum.trace import print_as_json, print_as_text

        watch = (print_as_json if as_json else print_as_text) if trace else None
        replayed = replay_file(level, written, mods or [], watch)
    print(json.dumps(replayed.result) if as_json else replayed.report)
