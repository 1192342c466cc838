"""Telling a map by its name. The command line asks this before it imports anything heavy."""

import os
import re
from pathlib import Path

from game.files.names import as_spelt, yaml_files, yaml_stem

NUMBERED = re.compile(r"level([0-9]{1,9})(\.txt)?", re.IGNORECASE)


def is_map(path: Path) -> bool:
    """Maps end in .txt, or are called levelN with no ending, as the original saves them."""
    is_text = path.name.lower().endswith(".txt") and yaml_stem(path.name) is None
    return is_text or bool(NUMBERED.fullmatch(path.name))


def map_beside(path: Path) -> Path | None:
    """The map of the same name as this YAML file, if there is one."""
    stem = yaml_stem(path.name) or path.stem
    names = (name for name in (f"{stem}.txt", stem) if is_map(Path(name)))
    maps = (as_spelt(path.parent, name) for name in names)
    return next((each for each in maps if os.path.isfile(each)), None)  # noqa: PTH113


def notes_file(path: Path) -> Path:
    """The YAML file of the same name as this map, which need not exist."""
    return next(iter(yaml_files(path.parent, path.stem)), path.with_suffix(".yaml"))
