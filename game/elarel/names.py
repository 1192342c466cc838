"""Telling a map by its name. The command line asks this before it imports anything heavy."""

import re
from pathlib import Path

NUMBERED = re.compile(r"level([0-9]{1,9})(\.txt)?", re.IGNORECASE)


def is_map(path: Path) -> bool:
    """Maps end in .txt, or are called levelN with no ending, as the original saves them."""
    return path.name.lower().endswith(".txt") or bool(NUMBERED.fullmatch(path.name))
