"""The spacing that mail, forums and text editors add to a map: indents, doubled line ends, odd spaces.

Spaces and blank lines are also empty cells, so only what the editor would never write is taken away.
"""

import os
import re
from collections.abc import Container
from typing import NamedTuple


class MapLines(NamedTuple):
    """A map's lines with their numbers in the file, and how many characters were cut from each row's left."""

    rows: list[tuple[int, str]]
    groups: list[tuple[int, str]]
    indent: int = 0


def _lines(text: str) -> list[tuple[int, str]]:
    plain = re.sub("[\xa0\u2007\u202f]", " ", text)
    # Converting Windows line ends a second time doubles the carriage return.
    return [(number, line.rstrip()) for number, line in enumerate(re.split(r"\r*\n|\r", plain), 1)]


def _split(lines: list[tuple[int, str]]) -> MapLines:
    # A row may begin with a fast-forward, but no glyph is a comma.
    starts = (i for i, (_, line) in enumerate(lines) if line.lstrip()[:1] == "{" and "," in line)
    first_group = next(starts, len(lines))
    height = max((i + 1 for i in range(first_group) if lines[i][1]), default=0)
    return MapLines(lines[:height], [each for each in lines[first_group:] if each[1]])


def _alternate(lines: list[tuple[int, str]]) -> bool:
    """Whether a blank line follows every line."""
    return len(lines) > 2 and bool(lines[0][1]) and not any(line for _, line in lines[1::2])


def _indent_of(lines: list[tuple[int, str]]) -> str:
    return os.path.commonprefix([line[: len(line) - len(line.lstrip())] for _, line in lines if line])  # noqa: RUF071


def map_lines(text: str, on_board: Container[str], sized: bool = False) -> MapLines:
    """`on_board` are the glyphs that come first in a cell. A `sized` map's blank lines are all meant."""
    lines = _lines(text)
    rows, groups, _ = _split(lines)
    last = max((number for number, line in lines if line), default=0)
    # The editor ends a file with just one line end.
    if not sized and _alternate(rows) and _alternate(lines) and len(lines) - last != 1:
        rows = rows[::2]
    indent = _indent_of(rows)
    cut = indent.rfind("\t") + 1
    spaces = len(indent) - cut
    columns = [i % 2 for _, line in rows for i, glyph in enumerate(line[cut:]) if glyph in on_board]
    shifted = 2 * sum(columns) > len(columns)
    # Connections never have an indent of their own, so theirs is the whole file's.
    shared = min(spaces, len(_indent_of(groups)) - cut) if groups else 0
    if shared > 0 and shared % 2 == shifted:
        cut += shared
    elif shifted and spaces:
        cut += spaces - (spaces + 1) % 2
    return MapLines([(number, line[cut:]) for number, line in rows], groups, cut)


def layout_doubt(text: str, on_board: Container[str] = "") -> tuple[int, str] | None:
    """The line and the cause, where empty cells may be only spacing."""
    rows = map_lines(text, on_board).rows
    if rows and not rows[0][1]:
        return 1, "the map starts with a blank line, which is a row of empty cells"
    if len(rows) > 3 and _alternate(rows):
        return 2, "every other line is blank, and each of those is a row of empty cells"
    if len(_indent_of(rows)) >= 2:
        return 1, "every row is indented, and each two spaces are an empty cell"
    return None
