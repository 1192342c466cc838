"""Telling a map by its name. The command line asks this before it imports anything heavy."""

import os
import re
from pathlib import Path

NUMBERED = re.compile(r"level([0-9]{1,9})(\.txt)?", re.IGNORECASE)


def is_map(path: Path) -> bool:
    """Maps end in .txt, or are called levelN with no ending, as the original saves them."""
    return path.name.lower().endswith(".txt") or bool(NUMBERED.fullmatch(path.name))


def map_beside(path: Path) -> Path | None:
    """The map of the same name as this YAML file, if there is one."""
    maps = (path.with_suffix(ending) for ending in (".txt", ".TXT", ""))
    return next((each for each in maps if is_map(each) and os.path.isfile(each)), None)  # noqa: PTH113
