"""Reading a document past its faults, so that one run can report them all."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any, Generic, TypeVar

from components.core.faults import Fault
from game.storage.yaml_document import Document, fold_key

T = TypeVar("T")


@dataclass
class Salvage(Generic[T]):
    """What could be read of a document: the `result` without the `dropped` keys, if there is one."""

    result: T | None = None
    faults: list[Fault] = field(default_factory=list)
    dropped: set[str] = field(default_factory=set)


def salvage(
    document: Document,
    read: Callable[[Document], T],
    keys: Collection[str],
    stand_ins: Mapping[str, Any] = {},
    dependants: Mapping[str, Collection[str]] = {},
) -> Salvage[T]:
    """Read again and again, without each top-level key that has a fault. A misspelt key is read as meant.

    A key with a stand-in takes that value instead. Its `dependants` go with a key, since their faults might
    only follow from its own. A fault in another file is put down to `mods`.
    """
    found: Salvage[T] = Salvage()
    for attempt in range(len(keys) + 1):
        try:
            found.result = read(document)
            break
        except Fault as failure:
            found.faults += failure.all
            if not isinstance(document.data, dict):
                break
            before, blamed = document.data, {_key_of(each, document) for each in failure.all}
        if found.faults[0].cause.endswith("update the game"):
            break  # The keys of a newer format may be right.
        if attempt == 0 and (respelt := _respelt(document, keys)).data != before:
            # The other faults come again, and the misspelt keys' values are looked at for the first time.
            document, blamed = respelt, set()
            found.faults = [each for each in found.faults if not each.cause.endswith("is missing")]
        blamed |= {each for key in blamed for each in dependants.get(key, ())}
        kept = {key: value for key, value in document.data.items() if fold_key(key) not in blamed}
        absent = {key: value for key, value in stand_ins.items() if key not in map(fold_key, kept)}
        found.dropped |= {*absent, *(fold_key(key) for key in document.data.keys() - kept.keys())}
        blocks = {where: line for where, line in document.block_lines.items() if where[0] in kept}
        document = replace(document, data=kept | absent, block_lines=blocks)
        if document.data == before:
            break
    return found


def _key_of(fault: Fault, document: Document) -> str:
    if str(fault.file) != str(document.file):
        return "mods"
    if fault.cause.endswith("is missing") and fault.line == document.line(()):
        return ""
    above = [
        key
        for key in document.data
        if (key,) in document.lines and document.line((key,)) <= (fault.line or 0)
    ]
    return fold_key(max(above, key=lambda key: document.line((key,)), default=""))


def _respelt(document: Document, keys: Collection[str]) -> Document:
    """With each strange key changed to the nearest that the document lacks, or else left out."""
    names: dict[Any, str] = {}
    lacking = {*keys} - {*map(fold_key, document.data)}
    for key in document.data:
        if fold_key(key) in keys and fold_key(key) not in map(fold_key, names.values()):
            names[key] = key
        elif close := get_close_matches(fold_key(key)[:60], lacking, n=1, cutoff=0.75):
            names[key] = close[0]
            lacking.remove(close[0])

    def moved(lines: dict[Any, int]) -> dict[Any, int]:
        return {
            tuple(names.get(p, p) if i == 0 else p for i, p in enumerate(at)): n for at, n in lines.items()
        }

    data = {name: document.data[key] for key, name in names.items()}
    return replace(document, data=data, lines=moved(document.lines), block_lines=moved(document.block_lines))
