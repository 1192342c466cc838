"""Where each word of a behaviour stands in its mod's file, for the trace and for warnings."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Any, TypeVar

from game.mods.source import Node
from game.storage.yaml_document import Where

T = TypeVar("T")
ELIDED = "..."


@dataclass(frozen=True, eq=False)
class Origin:
    """A word as its author wrote it. `item` is the value in the file that it is, or is one key of."""

    item: Node
    key: Node
    argument: Node | None = None
    # Why a shorthand did nothing, if none of the nodes that it stands for ran.
    idle: str = ""

    def words(self, without: Container[Where] = ()) -> str:
        """On one line, with dots for the values that stand at these places."""
        if self.argument is None or self.argument.value is None:
            return _flow(self.key.value, (), ())
        return f"{self.key.value}: {_flow(self.argument.value, self.argument.where, without)}"


def marked(node: T, origin: Origin) -> T:
    """The origin is none of the node's fields, so it plays no part in what the node means or equals."""
    vars(node).setdefault("origin", origin)
    return node


def origin_of(node: object) -> Origin | None:
    origin: Origin | None = getattr(node, "origin", None)
    return origin


def _flow(value: Any, where: Where, without: Container[Where]) -> str:
    if where in without:
        return ELIDED
    if isinstance(value, dict):
        entries = (f"{key}: {_flow(each, (*where, key), without)}" for key, each in value.items())
        return f"{{{', '.join(entries)}}}"
    if isinstance(value, list):
        items = [_flow(each, (*where, place), without) for place, each in enumerate(value)]
        return ELIDED if set(items) == {ELIDED} else f"[{', '.join(items)}]"
    return " ".join(str("" if value is None else value).split())
