"""A mod's new component types, as real classes that esper can store."""

import keyword
import re
from dataclasses import make_dataclass
from typing import Annotated

from pydantic import Field

from components.core.catalogue import ComponentType, FieldType, FieldValue
from components.core.faults import quoted
from game.mods.source import FaultList, Node

NUMBER_LIMIT = 9999
DEFAULT_HIGH = 99
MAX_OPTIONS = 32
MAX_FIELDS = 16
BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
Number = Annotated[int, Field(ge=-NUMBER_LIMIT, le=NUMBER_LIMIT)]

# Set by the level or the rules, never by a piece.
RESERVED_COMPONENTS = frozenset({"Piece", "Position", "Facing", "Link", "Elevation", "Rolling"})
# These mean something else where a field's name can stand.
_RESERVED_FIELDS = frozenset({"momentum", "signal", "unlimited", "link", "mirrored", *BOOLEANS} - {"on"})
_WORD = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,39}")


def define_component(name: Node, fields: Node, mod: str, faults: FaultList) -> ComponentType:
    """With its fields only: behaviours are compiled once every piece is known."""
    if not _WORD.fullmatch(name.value) or keyword.iskeyword(name.value):
        faults.append(
            name.fault(f"{quoted(name.value)} cannot name a component; use one word, such as Booster")
        )
    kinds: dict[str, FieldType] = {}
    with faults.caught():
        for key, value in fields.entries() if fields.value is not None else ():
            with faults.caught():
                kinds[key.value] = define_field(key, value)
            faults.undefined |= {key.value} - kinds.keys()
    if len(kinds) > MAX_FIELDS:
        faults.append(fields.fault(f"a component has at most {MAX_FIELDS} fields"))
    return component_of(name.value, kinds, mod)


def component_of(name: str, kinds: dict[str, FieldType], mod: str) -> ComponentType:
    members = [(kind.name, type(kind.default), kind.default) for kind in kinds.values()]
    return ComponentType(name, make_dataclass(name, members, frozen=True), kinds, mod=mod)


def define_field(key: Node, node: Node, more_keys: tuple[str, ...] = ()) -> FieldType:
    """`more_keys` may stand beside its own, and are the caller's to read."""
    name = key.value
    if not _WORD.fullmatch(name):
        raise key.fault(f"{quoted(name)} cannot name a field; use one word, such as gain or turns_left")
    if keyword.iskeyword(name) or name.lower() in _RESERVED_FIELDS or name in ("self", "mro"):
        raise key.fault(f"'{name}' means something else, so it cannot name a field; try '{name}_value'")
    parts = (
        node.keyed(("default", "min", "max", "options", *more_keys)) if isinstance(node.value, dict) else {}
    )
    default = parts.get("default") if isinstance(node.value, dict | list) else node
    if isinstance(node.value, list) or "options" in parts:
        options = parts.get("options", node)
        if "min" in parts or "max" in parts:
            raise node.fault("a field has either options, or a min and a max")
        return _enum(name, options, default)
    text = default.text().lower() if default and default.value is not None else None
    if text in BOOLEANS and not parts.keys() - {"default", *more_keys}:
        return FieldType(name, "boolean", BOOLEANS[text])
    if not parts and not re.fullmatch(r"[-+]?\d+", text or ""):
        raise node.fault(f"the field '{name}' needs a whole number, true or false, or a list of options")
    low = parts["min"].read(Number) if "min" in parts else None
    start = default.read(Number) if default else low or 0
    low = min(start, 0) if low is None else low
    high = parts["max"].read(Number) if "max" in parts else max(start, DEFAULT_HIGH)
    if not low <= start <= high:
        raise node.fault(f"the field '{name}' starts at {start}, which is not from {low} to {high}")
    return FieldType(name, "integer", start, low, high)


def _enum(name: str, node: Node, default: Node | None) -> FieldType:
    options = tuple(item.text() for item in node.items())
    if not 1 <= len(set(options)) == len(options) <= MAX_OPTIONS:
        raise node.fault(f"the field '{name}' needs from 1 to {MAX_OPTIONS} options, all different")
    for option in options:
        if not re.fullmatch(r"[\w-]+", option):
            raise node.fault(f"the option {quoted(option)} must be one word")
    start = default.choice("option", options) if default else options[0]
    return FieldType(name, "enum", start, 0, len(options) - 1, options)


def parse_field_value(kind: FieldType, text: str) -> FieldValue:
    """Raises ValueError, saying what the field takes."""
    word = text.strip()
    if kind.kind == "boolean" and word.lower() in BOOLEANS:
        return BOOLEANS[word.lower()]
    if (
        kind.kind == "integer"
        and re.fullmatch(r"[-+]?[0-9]{1,9}", word)
        and kind.low <= int(word) <= kind.high
    ):
        return int(word)
    for option in sorted(kind.options, key=lambda option: option != word):
        if option.lower() == word.lower():
            return option
    takes = {
        "boolean": "true or false",
        "integer": f"a whole number from {kind.low} to {kind.high}",
        "enum": f"one of {', '.join(kind.options)}",
    }
    raise ValueError(f"'{kind.name}' takes {takes[kind.kind]}, not {quoted(text)}")


def read_field_value(kind: FieldType, node: Node) -> FieldValue:
    try:
        return parse_field_value(kind, node.text())
    except ValueError as error:
        raise node.fault(str(error)) from None
