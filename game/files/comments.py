"""Changing a person's YAML file without losing their comments."""

import re
from bisect import bisect_left
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from components.faults import Fault
from game.files.atomic import read_limited, write_atomically
from game.files.document import MAX_BYTES, encoding_of, fold_key, format_document, parse_document

_COMMENT = re.compile(r"(?:^|(?<=\s))#.*")


def rewrite_document(path: Path, text: str) -> None:
    """Write `text`, with the comments of the file that it replaces, if that one can be read."""
    with suppress(Fault):
        commented = _with_comments(text, read_limited(path, MAX_BYTES))
        if parse_document(commented).data == parse_document(text).data:
            text = commented
    write_atomically(path, text)


def with_entries(content: bytes, entries: dict[str, Any]) -> bytes:
    """Exchange the lines of some top-level keys, or add them. Read the result: flow style defeats this."""
    text = content.decode(encoding_of(content))
    mark, lines = "\ufeff" * text.startswith("\ufeff"), text.removeprefix("\ufeff").splitlines(keepends=True)
    ending, bare, keys = "\r\n" if "\r\n" in text else "\n", _without_values(content), dict(_keys(content))
    first = min(keys)
    end = next((at for at in range(first, len(lines)) if bare[at].startswith(("---", "..."))), len(lines))
    place, key = end, ""
    for number in range(first, end):
        key, comment = keys.get(number, key), _COMMENT.search(bare[number])
        if key in entries and bare[number][: comment.start() if comment else None].strip():
            place, lines[number] = min(place, number), comment[0] + ending if comment else ""
    if place and not lines[place - 1].endswith(("\n", "\r")):
        lines[place - 1] += ending
    indent = " " * (len(bare[first]) - len(bare[first].lstrip()))
    lines[place:place] = [indent + line + ending for line in format_document(entries).splitlines()]
    return "".join([mark, *lines]).encode(encoding_of(content))


def _with_comments(text: str, old: bytes) -> str:
    """Each goes above the top-level key that it stood above or within. Those of a vanished key go last."""
    comments, lines = _comments_by_key(old), text.splitlines(keepends=True)
    for line, key in reversed(_keys(text)):
        lines[line:line] = comments.pop(key, [])
    return "".join([*comments.pop("", []), *lines, *(each for rest in comments.values() for each in rest)])


def _keys(source: bytes | str) -> list[tuple[int, str]]:
    """The top-level keys, by line from 0."""
    lines = parse_document(source).lines
    return sorted((line - 1, fold_key(str(where[0]))) for where, line in lines.items() if len(where) == 1)


def _comments_by_key(content: bytes) -> dict[str | None, list[str]]:
    """Under "" are those before the first key, and under None those after the last value."""
    keys = _keys(content)
    starts, found = [line for line, _ in keys], defaultdict(list)
    for number, line in enumerate(_without_values(content)):
        if comment := _COMMENT.search(line):
            owner: str | None
            if not keys or number < starts[0]:
                owner = ""
            elif comment.start() == 0:
                following = bisect_left(starts, number)
                owner = keys[following][1] if following < len(keys) else None
            else:
                owner = keys[bisect_left(starts, number + 1) - 1][1]
            found[owner].append(comment[0].rstrip() + "\n")
    return found


def _without_values(content: bytes) -> list[str]:
    """The lines with their scalars blotted out, because a # in one is text, or a Wall."""
    bare = [*content.decode(encoding_of(content)).removeprefix("\ufeff").splitlines(), ""]
    token: Any
    for token in yaml.scan(content, Loader=yaml.CSafeLoader):
        if isinstance(token, yaml.ScalarToken):
            start: Any = token.start_mark
            end: Any = token.end_mark
            # The line that opens a block may end in a comment.
            for number in range(start.line + (token.style in ("|", ">")), end.line + 1):
                line = bare[number]
                first = start.column if number == start.line else 0
                last = end.column if number == end.line else len(line)
                bare[number] = line[:first] + "x" * (last - first) + line[last:]
    return bare
