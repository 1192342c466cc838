"""What several commands share."""

from pathlib import Path
from typing import Annotated

import typer

LevelArgument = Annotated[Path, typer.Argument(metavar="LEVEL", help="A level file.", show_default=False)]
ModOption = Annotated[
    list[Path] | None,
    typer.Option("--mod", metavar="FOLDER", help="Load a mod, and run its code if it has any. Repeatable."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, and nothing else.")]


def is_elarel(path: Path) -> bool:
    """elarel's maps end in .txt, or are called levelN with no ending, as the original saves them."""
    stem = path.name.lower()
    return stem.endswith(".txt") or (stem.startswith("level") and stem[5:].isdigit())
