"""Text levels: plain text files, each with optional YAML notes of the same name beside it.

Folder listings need to tell these, and their notes, from read-mes and from YAML levels. The command line
asks before it imports anything heavy.
"""

import os
import re
from pathlib import Path

from components.core.faults import Fault
from game.storage.atomic import read_limited
from game.storage.names import as_spelt, yaml_files, yaml_stem

NUMBERED = re.compile(r"level([0-9]{1,9})(\.txt)?", re.IGNORECASE)
_PROSE = (
    "readme",
    "read me",
    "license",
    "licence",
    "credits",
    "notice",
    "notes",
    "changelog",
    "requirements",
)
_MOST_READ = 1 << 20


def is_text_level(path: Path) -> bool:
    """Its name ends in .txt, or is levelN with no ending."""
    is_text = path.name.lower().endswith(".txt") and yaml_stem(path.name) is None
    return is_text or bool(NUMBERED.fullmatch(path.name))


def text_level_beside(path: Path) -> Path | None:
    """The text level of the same name as this YAML file, if there is one."""
    stem = yaml_stem(path.name) or path.stem
    names = (name for name in (f"{stem}.txt", stem) if is_text_level(Path(name)))
    paths = (as_spelt(path.parent, name) for name in names)
    return next((each for each in paths if os.path.isfile(each)), None)  # noqa: PTH113


def notes_file(path: Path) -> Path:
    """The YAML file of the same name as this text level, which need not exist."""
    return next(iter(yaml_files(path.parent, path.stem)), path.with_suffix(".yaml"))


def looks_like_text_level(path: Path) -> bool:
    """It has one @, which marks the player in a text level, and no sentence or address."""
    try:
        text = read_limited(path, _MOST_READ)
    except Fault:
        return False
    return text.count(b"@") == 1 and not re.search(rb"[a-z]{3} [a-z]{2}\w* [a-z]{2}|\w@\w+\.[a-z]{2}", text)


def is_prose(path: Path) -> bool:
    """A text file that lies among levels and is no text level: a read-me, or a note named after a level."""
    named = path.name.lower().startswith(_PROSE) or holds_board(notes_file(path))
    return named and not looks_like_text_level(path)


def holds_board(path: Path) -> bool:
    """What tells a YAML level from notes, even if its YAML is broken."""
    from game.storage.yaml_document import parse_document

    content = b""
    try:
        content = read_limited(path, _MOST_READ)
        return bool(parse_document(content).locate(("board",)))
    except Fault:
        return bool(re.search(rb"(?im)^\W*board:", content))


def noted_level(path: Path) -> Path | None:
    """The text level whose notes this YAML file is, if it is notes."""
    beside = text_level_beside(path)
    return beside if beside and not holds_board(path) else None


def level_meant(path: Path) -> Path:
    """A text level's notes stand for that level, and any other file for itself."""
    return (yaml_stem(path.name) and noted_level(path)) or path
