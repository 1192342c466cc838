"""YAML read safely and within limits, with the line of every value kept for messages.

Every scalar stays text until a model says what it is, so a level may be called No or 1984.
"""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from components.core.faults import Fault, quoted
from game.storage.atomic import read_limited

MAX_BYTES = 256 * 1024
MAX_DEPTH = 32
MAX_VALUES = 20_000
_TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH}"
_ODD_SPACE = "[\xa0\u2000-\u200b\u202f\u3000]"
# What a word processor or a web page puts in, which looks right and can cause a fault of any kind.
_LOOKALIKES = {
    rf"(^ *-?|^[\w -]+:|: +\|? *){_ODD_SPACE}": (
        "a no-break space stands where YAML needs a plain one; replace each in the file with a plain space"
    ),
    r"(^ *|[-:,\[{] +|[\[{])[“”„‘’«]": "curly quotes are not quotes to YAML; type straight ones",
    r"^ *[–—•] ": "a list's items start with a plain hyphen, and this dash or bullet is not one",
    r"^ *\w+：": "this full-width colon is not one to YAML; type a plain colon and a space",
}
_UNSEEN_CAUSES = {
    r"^ *\t": "a line is indented with a tab; indent with spaces, not tabs",
    r"^```": "a ``` line was pasted with the text; delete it and its twin",
    **_LOOKALIKES,
    r"^[A-Za-z_]+:\S": "a key needs a space after its colon",
    r": +[&?]\s*$": "put quotes round text that starts with a sign",
    r"(?i)^ *board: *\| *[^\s#+0-9-]": "a row stands on the 'board: |' line; move it to a line of its own",
    r": +[\[{][^\]}\"']* #": "# starts a comment; put quotes round text that holds one",
}

# The keys and list indexes that lead to a value.
Where = tuple[str | int, ...]


@dataclass
class Document:
    """A parsed YAML file, with the line of each value. `data` is made of dicts, lists, strings and None."""

    file: Path | str | None
    data: Any = None
    lines: dict[Where, int] = field(default_factory=dict)
    # For a value written after `|`: the line on which its text begins.
    block_lines: dict[Where, int] = field(default_factory=dict)
    content: bytes = b""

    def locate(self, where: Where) -> Where:
        """As much of `where` as the file has, spelt as the file spells it."""
        found: list[str | int] = []
        value = self.data
        for part in where:
            if isinstance(value, dict):
                keys = [part] if part in value else [key for key in value if fold_key(key) == part]
            else:
                keys = [part] if isinstance(value, list) and part in range(len(value)) else []
            if keys:
                found.append(keys[0])
                value = value[keys[0]]
        return tuple(found)

    def line(self, where: Where) -> int:
        found = self.locate(where)
        # What an alias repeats has no lines of its own, so the alias takes the blame.
        while found and found not in self.lines:
            found = found[:-1]
        return self.lines.get(found, 1)

    def fault(self, where: Where, cause: str) -> Fault:
        line = self.line(where)
        unseen = _cause_in(_lines_of(self.content)[line - 1 : line], _LOOKALIKES)
        return Fault(f"{cause} ({unseen})" if unseen else cause, self.file, line)


def _lines_of(content: bytes) -> list[str]:
    """For looking at a file that may not parse."""
    encoding = "utf-16" if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig"
    return content.decode(encoding, errors="replace").splitlines()


def _cause_in(lines: list[str], causes: dict[str, str]) -> str | None:
    found = (cause for sign, cause in causes.items() if any(re.search(sign, each[:500]) for each in lines))
    return next(found, None)


def fold_key(key: str) -> str:
    return key.strip().lower().replace("-", "_").replace(" ", "_")


def encoding_of(content: bytes) -> str:
    """Of a document that has been parsed."""
    return yaml.reader.Reader(content).encoding or "utf-8"


def require_plain_text(content: bytes, file: Path | str | None) -> None:
    if content.startswith(b"{\\rtf"):
        raise Fault("is rich text; save it as plain text (in TextEdit, Format > Make Plain Text)", file)
    if re.match(rb"\s*<(!doctype |html)", content, re.IGNORECASE):
        raise Fault("is a web page; download the raw file that the page shows", file)


def read_document(path: Path) -> Document:
    return parse_document(read_limited(path, MAX_BYTES), path)


def parse_document(source: bytes | str, file: Path | str | None = None) -> Document:
    content = source.encode(errors="replace") if isinstance(source, str) else source
    if len(content) > MAX_BYTES:
        raise Fault(f"is larger than the limit of {MAX_BYTES // 1024} KB", file)
    require_plain_text(content, file)
    try:
        return _Builder(yaml.parse(content, Loader=yaml.CSafeLoader), Document(file, content=content)).build()
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(error, content, file) from error
    except yaml.reader.ReaderError as error:
        raise Fault(f"is not UTF-8 text ({error.reason}); save it as UTF-8", file) from error


def _syntax_fault(error: yaml.MarkedYAMLError, content: bytes, file: Path | str | None) -> Fault:
    problem = error.problem or "bad syntax"
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    if "nesting depth" in problem:
        # The parser looks ahead, so its own far greater limit can be met before ours.
        return Fault(_TOO_DEEP, file, line)
    # The parser often notices a line late.
    lines = _lines_of(content)
    nearby = range(max(line - 1, 1), line + 1)
    # A quote or a bracket that is never closed is noticed far from where it opens.
    for number in (*nearby, *([error.context_mark.line + 1] if error.context_mark else [])):
        if cause := _cause_in(lines[number - 1 : number], _UNSEEN_CAUSES):
            return Fault(cause, file, number)
    line = max(1, min(line, len(lines)))
    if "cannot start any token" in problem:
        advice = "put quotes round text that starts with a sign"
    elif "mapping values" in problem:
        advice = "check the indentation, and put quotes round text that holds ': '"
    else:
        advice = "check the indentation, brackets and quotes"
        advice += "; no row of a board may start left of its first" * (b"board:" in content.lower())
    return Fault(f"is not valid YAML: {problem}; {advice}", file, line)


def _line(event: Any) -> int:
    return event.start_mark.line + 1


class _Builder:
    """The maker of a Document's data. It works from the parser's events, so a limit stops the parsing too."""

    def __init__(self, events: Iterator[Any], document: Document) -> None:
        self.events = events
        self.document = document
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.count = 0
        self.deepest = 0

    def build(self) -> Document:
        for event in self.events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            if self.document.data is None:
                self.document.data = self._value(event, ())
            elif not (isinstance(event, yaml.ScalarEvent) and event.value == ""):
                raise self._fault(event, "holds a second YAML document; keep one to a file")
        return self.document

    def _fault(self, event: Any, cause: str) -> Fault:
        return Fault(cause, self.document.file, _line(event))

    def _spend(self, event: Any, values: int, depth: int) -> None:
        self.count += values
        self.deepest = max(self.deepest, depth)
        if self.count > MAX_VALUES:
            raise self._fault(event, f"holds more than the limit of {MAX_VALUES:,} values, aliases included")
        if depth > MAX_DEPTH:
            raise self._fault(event, _TOO_DEEP)

    def _value(self, event: Any, where: Where) -> Any:
        self.document.lines.setdefault(where, _line(event))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._fault(event, f"*{event.anchor} names no anchor; quote text that starts with *")
            value, values, height = self.anchors[event.anchor]
            self._spend(event, values, len(where) + height)
            return value
        if event.tag is not None and event.tag != "tag:yaml.org,2002:str":
            raise self._fault(event, "YAML tags are not used; quote text that starts with !")
        count, deepest, self.deepest = self.count, self.deepest, 0
        # Long text weighs more, or an alias could multiply it.
        self._spend(event, 1 + len(getattr(event, "value", "")) // 64, len(where))
        if isinstance(event, yaml.ScalarEvent):
            if event.style == "|":
                self.document.block_lines[where] = _line(event) + 1
            value = event.value if event.value or event.style else None
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*where, index)) for index, item in enumerate(self._members())]
        else:
            value = self._mapping(where)
        if event.anchor:
            self.anchors[event.anchor] = value, self.count - count, self.deepest - len(where)
        self.deepest = max(self.deepest, deepest)
        return value

    def _members(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, where: Where) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for event in self._members():
            if not isinstance(event, yaml.ScalarEvent):
                raise self._fault(event, "a key must be plain text")
            here = (*where, event.value)
            if event.value in mapping:
                first = self.document.lines[here]
                raise self._fault(event, f"the key {quoted(event.value)} is repeated from line {first}")
            self.document.lines[here] = _line(event)
            mapping[event.value] = self._value(next(self.events), here)
        return mapping


class OneLine(dict[str, Any]):
    """Keys and values that are written on one line, in braces."""


class _Dumper(yaml.SafeDumper):
    """A YAML writer that indents lists and writes no aliases."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _represent_text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    # The parser turns these into plain line breaks unless they are escaped.
    odd_breaks = any(character in text for character in "\x85\u2028\u2029")
    style = '"' if odd_breaks else "|" if "\n" in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=style)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_representer(
    tuple, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=True)
)
_Dumper.add_representer(
    OneLine, lambda dumper, keys: dumper.represent_mapping("tag:yaml.org,2002:map", keys, flow_style=True)
)


def format_document(data: dict[str, Any]) -> str:
    """Tidy YAML in the order given. A tuple stays on one line, and text of several lines is a block."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1 << 20)
