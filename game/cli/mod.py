"""`chromentum mod`."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from game.games import GAMES, main_game

mod = typer.Typer(
    help="Start a mod, and get help with writing one.", rich_markup_mode=None, no_args_is_help=True
)


SCHEMAS = {name: make for game in GAMES for name, make in game.schemas().items()}
SchemaKind = StrEnum("SchemaKind", list(SCHEMAS))  # type: ignore[misc]


@mod.command()
def new(folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new or empty folder.")]) -> None:
    """Write a small working mod with a sample level."""
    from game.storage.paths import user_mods

    level = main_game().write_new_mod(folder)
    print(f"Wrote {folder / 'mod.yaml'} and the sample level {level}.")
    print("Open the level with 'chromentum play'. Saving either file reloads it in the game.")
    print(f"For its pieces in the editor, keep the folder in {user_mods()} and enable it in Options,")
    print("or give it to 'chromentum edit' with --mod.")


@mod.command()
def schema(kind: Annotated[SchemaKind, typer.Argument(case_sensitive=False)]) -> None:
    """Print the JSON Schema of a level or a mod, for completion in an editor."""
    print(json.dumps(SCHEMAS[kind](), indent=2))
