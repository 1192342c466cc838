"""Changing a person's YAML file without losing their comments."""

import re
from bisect import bisect_left
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from components.core.faults import Fault
from game.storage.atomic import read_limited, write_atomically
from game.storage.yaml_document import MAX_BYTES, encoding_of, fold_key, format_document, parse_document

_COMMENT = re.compile(r"(?:^|(?<=\s))#.*")


class TrailingComment(NamedTuple):
    """A comment after a value, on its line. `gap` is the spaces between them. Places count from 0."""

    key: str
    value: str
    style: str
    comment: str
    line: int
    column: int
    gap: int


def trailing_comments(content: bytes) -> list[TrailingComment]:
    bare, found = _without_values(content), []
    for line, (key, value, style) in _line_ends(content).items():
        if (comment := _COMMENT.search(bare[line])) and (before := bare[line][: comment.start()].rstrip()):
            column = comment.start()
            found.append(
                TrailingComment(key, value, style, comment[0].rstrip(), line, column, column - len(before))
            )
    return found


def _line_ends(content: bytes) -> dict[int, tuple[str, str, str]]:
    """The key, text and style of the last value on each line. A block counts on the line that opens it."""
    ends = {}
    key, before = "", None
    token: Any
    for token in yaml.scan(content, Loader=yaml.CSafeLoader):
        if isinstance(token, yaml.ScalarToken) and isinstance(before, yaml.KeyToken):
            key = token.value
        elif isinstance(token, yaml.ScalarToken):
            mark: Any = token.start_mark if token.style in ("|", ">") else token.end_mark
            ends[mark.line] = key, token.value, token.style or ""
        elif isinstance(token, yaml.ValueToken | yaml.BlockEntryToken):
            mark = token.start_mark
            ends[mark.line] = key, "", ""
        elif isinstance(token, yaml.FlowSequenceEndToken | yaml.FlowMappingEndToken):
            mark = token.start_mark
            ends.pop(mark.line, None)
        before = token
    return ends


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
    place, key = first if list(entries) == ["format"] else end, ""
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
    """Each goes above the top-level key that it stood above or within. Those of a vanished key go last.

    One that trails an unchanged value stays there, since it may be the end of that value.
    """
    lines, stayed = text.splitlines(keepends=True), set()
    ends = {line: value.split() for line, (_, value, _) in _line_ends(text.encode()).items() if value}
    keys, old_keys = _keys(text), _keys(old)
    for each in trailing_comments(old):
        same = (line for line, words in ends.items() if words == each.value.split())
        owner = _owner(old_keys, each.line)
        if (line := next((line for line in same if _owner(keys, line) == owner), None)) is not None:
            lines[line] = lines[line].rstrip("\n") + " " * each.gap + each.comment + "\n"
            stayed.add(each.line)
            del ends[line]
    comments = _comments_by_key(old, stayed)
    for line, key in reversed(keys):
        lines[line:line] = comments.pop(key, [])
    return "".join([*comments.pop("", []), *lines, *(each for rest in comments.values() for each in rest)])


def _owner(keys: list[tuple[int, str]], line: int) -> str:
    return next((key for start, key in reversed(keys) if start <= line), "")


def _keys(source: bytes | str) -> list[tuple[int, str]]:
    """The top-level keys, by line from 0."""
    lines = parse_document(source).lines
    return sorted((line - 1, fold_key(str(where[0]))) for where, line in lines.items() if len(where) == 1)


def _comments_by_key(content: bytes, except_lines: set[int]) -> dict[str | None, list[str]]:
    """Under "" are those before the first key, and under None those after the last value."""
    keys = _keys(content)
    starts, found = [line for line, _ in keys], defaultdict(list)
    for number, line in enumerate(_without_values(content)):
        if number not in except_lines and (comment := _COMMENT.search(line)):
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
