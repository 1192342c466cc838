"""How a word is written and documented, and the pieces of JSON Schema that words share."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from components.core.behaviour import TESTS, Trigger
from game.mods.grammar import BEARINGS, RELATIONS
from game.mods.source import Node

T = TypeVar("T")

OUTSIDE_TESTS = frozenset(Trigger) - TESTS

TEXT = {"type": "string"}
FLAG = {"type": ["boolean", "null"]}
NOTHING = {"type": "null"}
VALUE = {"type": ["integer", "boolean", "string"]}
DIRECTION = {"anyOf": [{"enum": list(BEARINGS)}, TEXT]}
CONDITION = {"$ref": "#/$defs/Condition"}
EFFECT_LIST = {"$ref": "#/$defs/Effects"}


def one_or_more(schema: dict[str, Any]) -> dict[str, Any]:
    return {"anyOf": [schema, {"type": "array", "items": schema}]}


def keys(**schemas: Any) -> dict[str, Any]:
    return {"type": "object", "properties": schemas, "additionalProperties": False}


def each_key(schema: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "additionalProperties": schema}


COMPARISON = one_or_more({"anyOf": [VALUE, keys(**dict.fromkeys(RELATIONS, VALUE))]})


@dataclass(frozen=True)
class Syntax:
    """A word's name, documentation and schema. In its texts, `$term` is the game's own name for a thing.

    The terms are those of `WORDING` in each game's `words/__init__.py`.
    """

    name: str
    meaning: str
    # Lines of YAML for the reference page. Messages quote the first.
    examples: tuple[str, ...]
    # The JSON Schema of its argument, for text editors. Loading checks only what `parse` checks.
    schema: Mapping[str, Any]
    # Whether it can be written alone. Its argument's value is then None.
    bare: bool = False
    # Where it may stand. By default a condition may stand anywhere, and an effect anywhere but under
    # `when_entering` and `when_leaving`, which can only block.
    triggers: frozenset[Trigger] | None = None
    # What to write in its place under any other trigger.
    otherwise: str = ""
    # For a shorthand: why it did nothing, if none of the effects that it stands for ran.
    idle: str = ""
    # A shorter meaning, for a game whose reference is brief.
    brief: str = ""
    # Words that do not exist and that people write when they want this one, each with the advice to give.
    mistaken: Mapping[str, str] = field(default_factory=dict)


class Sampler(Protocol):
    """A source of random arguments, as YAML values that are valid in the mod that a test is making up.

    A word's `sample` returns its argument alone, or None to be written bare. The implementation is
    `RandomBehaviour`, in `tests/game/mods/random_behaviours.py`.
    """

    def pick(self, options: Iterable[T]) -> T: ...
    def value(self) -> int | str: ...
    def comparison(self) -> Any: ...
    def direction(self) -> str: ...
    def number_field(self) -> str: ...
    def flag_field(self) -> str: ...
    def any_field(self) -> str: ...
    def scenery_component(self) -> str: ...
    def mover_component(self) -> str: ...
    def piece(self) -> str: ...
    def spawnable_piece(self) -> str: ...
    def target(self) -> str: ...
    def removable_target(self) -> str: ...
    def condition(self) -> Any: ...
    def effects(self) -> list[Any]: ...
    def expression(self) -> str: ...
    def name(self) -> str: ...
    def visiting(self, name: str) -> "Sampler": ...
    def behaviour(self) -> str: ...


@dataclass(frozen=True)
class Word:
    """A condition or an effect as one game offers it.

    `parse(scope, argument)` gives its node, and `sample(sampler)` a random argument.
    """

    syntax: Syntax
    parse: Callable[[Any, Node], Any]
    sample: Callable[[Sampler], Any] | None = None
    # The class that declares it. A Python mod's word has none.
    declaration: type | None = None


def no_argument(node: Node) -> None:
    if node.value is not None:
        raise node.fault(f"'{node.where[-1]}' takes no value; write it alone")
