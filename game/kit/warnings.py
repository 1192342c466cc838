"""Warnings: where a file that opens may not say what its author meant."""

import re
from collections.abc import Iterator
from pathlib import Path

from components.core.faults import Fault, quoted
from game.storage.comments import TrailingComment, trailing_comments
from game.storage.level_files import is_text_level, notes_file
from game.storage.yaml_document import Document, fold_key, read_document

_PROSE_KEYS = ("name", "intro", "ending", "nudge", "messages", "text", "title", "description", "tooltip")


class LostText(Fault):
    """A warning that leaves no doubt: YAML has taken a part of the file for a comment."""


def level_warnings(path: Path) -> list[Fault]:
    """For a YAML file, or a text level's notes. A file that cannot be read has faults and no warnings."""
    try:
        return list(_lost_to_comments(read_document(notes_file(path) if is_text_level(path) else path)))
    except Fault:
        return []


def _lost_to_comments(document: Document) -> Iterator[Fault]:
    for each in trailing_comments(document.content):
        key, place = fold_key(each.key), f"column {each.column + 1}"
        if key == "board" and each.style == "|" and _is_row(each):
            cause = "YAML takes what follows 'board: |' for a comment, so this row is left out"
            yield LostText(f"{place}: {cause}; move it to a line of its own", document.file, each.line + 1)
        # Two spaces before the sign and one after it are how a comment is written on purpose.
        elif key in _PROSE_KEYS and not each.style and (each.gap < 2 or each.comment[1:2].strip()):
            kind = LostText if re.match(r"#(\S| *[0-9]+$)", each.comment) else Fault
            cause = f"# starts a comment, so {quoted(each.comment)} is left out of '{key}'"
            yield kind(f"{place}: {cause}; put quotes round the text", document.file, each.line + 1)


def _is_row(comment: TrailingComment) -> bool:
    """Cells, and not words: hardly any cell starts with a letter."""
    cells = comment.comment.split()
    width = len(comment.value.strip().partition("\n")[0].split())
    are_cells = all(re.match(r"[#.~_^><]|[vLF7J](?![a-z]{2})", cell) for cell in cells)
    mostly = 2 * sum(not cell[0].isalpha() for cell in cells) > len(cells) == width
    return len(cells) > 1 and (are_cells or mostly)
