"""`chromentum mod`."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

mod = typer.Typer(
    help="Start a mod, and get help with writing one.", rich_markup_mode=None, no_args_is_help=True
)


class Kind(StrEnum):
    LEVEL = "level"
    MOD = "mod"
    ELAREL_MOD = "elarel-mod"


@mod.command()
def new(folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new or empty folder.")]) -> None:
    """Write a small working mod with a sample level."""
    from game.chromentum.scaffold import write_new_mod
    from game.storage.paths import user_mods

    level = write_new_mod(folder)
    print(f"Wrote {folder / 'mod.yaml'} and the sample level {level}.")
    print("Open the level with 'chromentum play'. Saving either file reloads it in the game.")
    print(f"For its pieces in the editor, keep the folder in {user_mods()} and enable it in Options,")
    print("or give it to 'chromentum edit' with --mod.")


@mod.command()
def schema(kind: Annotated[Kind, typer.Argument(case_sensitive=False)]) -> None:
    """Print the JSON Schema of a level or a mod, for completion in an editor."""
    from game.chromentum.dialect import chromentum_dialect
    from game.chromentum.level_schema import level_schema
    from game.elarel.dialect import elarel_dialect
    from game.mods.schema import mod_schema

    dialect = elarel_dialect() if kind is Kind.ELAREL_MOD else chromentum_dialect()
    print(json.dumps(level_schema() if kind is Kind.LEVEL else mod_schema(dialect), indent=2))
