"""JSON Schemas and the reference page, made from the tables that the loader itself reads."""

import inspect
from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any, get_args

from components.core.behaviour import LEVEL_TRIGGERS
from components.core.look import Icon, Shape
from game.mods import syntax
from game.mods.actions import ACTION_KEYS, ALIASES, action_keys
from game.mods.dialect import Dialect
from game.mods.loader import DialectSource, load_catalogue
from game.mods.manifest import ModFile
from game.mods.syntax import Word
from game.storage.model_schemas import schema_of

DRAFT = "https://json-schema.org/draft/2020-12/schema"
_SUMS = {
    "`3` `true` `gain` `Booster.gain` `keys`": (
        "A number, a field or a variable. `self.gain` and `level.keys` say which."
    ),
    "`a + b` `a - b` `a * b` `-a` `(a)`": (
        "A sum. No result goes beyond 268,435,456 either way, which is `unlimited`."
    ),
    "`a / b` `a % b`": "Division, rounded down, and its remainder. Both give 0 if `b` is 0.",
    "`min(a, b)` `max(a, b)` `abs(a)`": (
        "The least, the greatest, and the size. Inside `{ }` or `[ ]`, a comma needs quotes."
    ),
    "`a == b` `!=` `<` `<=` `>` `>=` `and` `or` `not`": (
        "1 if it holds and else 0. It can stand as a condition."
    ),
    "`count(Box)`": "How many pieces have that component, or are that piece.",
    "`beside(Box)`": "How many of them are on the four neighbouring tiles.",
    "`distance(Box)`": "The columns and rows from here to the nearest of them, or 0 if there is none.",
    "`column(Box)` `row(Box)`": (
        "Where that nearest one is. Of several as near, it is the first in reading order."
    ),
}
_NAMED_NUMBERS = {
    "momentum": "The momentum of what rolls, or else the trigger's, in half units.",
    "signal": "The number that came with a `signal` or a `fire`.",
    "unlimited": "The greatest number.",
    "elevation": "This tile's elevation. `set` and `add` can change it.",
    "reach": "The columns and rows from here to the Action's second tile.",
    "column": "This tile's column, from 1 in the west.",
    "row": "This tile's row, from 1 in the north.",
}
_DIRECTIONS = {
    "`forward` `right` `back` `left`": "As this piece faces.",
    "`onward` `clockwise` `reverse` `anticlockwise`": (
        "From the heading. Where there is none, the word does nothing."
    ),
    "`north` `east` `south` `west`": "On the board, however a piece is turned.",
    "`chosen`": "The direction of the Action in hand, under any trigger. A Move has none.",
}
_INTEGER = {"type": "integer"}
_OPTIONS = {"type": "array", "items": syntax.VALUE}


def any_scalar_is_text(schema: Any) -> Any:
    """The game reads a name such as 1984 or No as text, where an editor would see a number or a boolean."""
    if isinstance(schema, list):
        return [any_scalar_is_text(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    loosened = {key: any_scalar_is_text(value) for key, value in schema.items()}
    if schema.get("type") == "string" and "enum" not in schema:
        loosened["type"] = ["string", "number", "boolean"]
    return loosened


def _word_schema(table: Mapping[str, Word], list_name: str, **more: Any) -> dict[str, Any]:
    written = [word.syntax for word in table.values()]
    described = {each.name: {**each.schema, "description": each.meaning} for each in written}
    alone = [{"const": each.name, "description": each.meaning} for each in written if each.bare]
    return {
        "anyOf": [*alone, syntax.keys(**described, **more), {"type": "array", "items": {"$ref": list_name}}]
    }


def _describe_level_rules(properties: dict[str, Any], bounded: dict[str, Any]) -> None:
    shown = syntax.keys(**bounded["properties"], show={"type": ["boolean", "string"]})
    properties["variables"]["additionalProperties"] = {
        "anyOf": [{"type": ["integer", "boolean"]}, _OPTIONS, shown]
    }
    kinds: dict[str, Any] = {
        "pick": {},
        "if": syntax.CONDITION,
        "do": syntax.EFFECT_LIST,
        "work": syntax.VALUE,
    }
    keys = {
        key: {**kinds.get(key, syntax.TEXT), "description": meaning} for key, meaning in ACTION_KEYS.items()
    }
    properties["actions"]["additionalProperties"] = syntax.keys(
        **keys, **{k: keys[v] for k, v in ALIASES.items()}
    )
    for key in ("win", "lose", *LEVEL_TRIGGERS):
        kind = syntax.EFFECT_LIST if key in LEVEL_TRIGGERS else syntax.CONDITION
        properties[key] = {**kind, "description": properties[key]["description"]}


def mod_schema(dialect: Dialect) -> dict[str, Any]:
    schema = any_scalar_is_text(schema_of(ModFile))
    bounded = syntax.keys(default=syntax.VALUE, min=_INTEGER, max=_INTEGER, options=_OPTIONS)
    component = syntax.keys(
        fields={
            **syntax.each_key({"anyOf": [{"type": ["integer", "boolean"]}, _OPTIONS, bounded]}),
            "description": "Each field's default: a whole number, true or false, or a list of options.",
        },
        behaviours={
            **syntax.each_key(syntax.EFFECT_LIST),
            "description": "Named behaviours, for `fire` to set off.",
        },
        fires_on_paths={"type": "boolean", "description": "Also fire in the middle of a path or a red line."},
        **{
            name: {**syntax.EFFECT_LIST, "description": meaning} for name, meaning in dialect.triggers.items()
        },
    )
    schema["properties"]["components"]["additionalProperties"] = {"anyOf": [component, syntax.NOTHING]}
    _describe_level_rules(schema["properties"], bounded)
    branch = {"if": syntax.CONDITION, "then": syntax.EFFECT_LIST, "else": syntax.EFFECT_LIST}
    conditions = _word_schema(dialect.conditions, syntax.CONDITION["$ref"])
    # A comparison, a field or a piece's name can be a condition, and a field or a piece's name can be a key.
    conditions["anyOf"][-2]["additionalProperties"] = {"anyOf": [syntax.COMPARISON, syntax.CONDITION]}
    conditions["anyOf"].append({"type": ["string", "boolean"]})
    schema["$defs"] |= {
        "Condition": conditions,
        "Effects": _word_schema(dialect.effects, syntax.EFFECT_LIST["$ref"], **branch),
    }
    return {"$schema": DRAFT, **schema, "title": "Chromentum mod"}


def _table(headings: tuple[str, ...], rows: Iterable[Iterable[str]]) -> str:
    lines = [headings, ("---",) * len(headings), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def _code(names: Iterable[str], between: str = " ") -> str:
    return between.join(f"`{name}`" for name in names)


def word_table(table: Mapping[str, Word]) -> str:
    written = (word.syntax for word in table.values())
    return _table(("Written", "Meaning"), ((_code(each.examples, "<br>"), each.meaning) for each in written))


def _numbers(dialect: Dialect) -> str:
    named = {f"`{name}`": _NAMED_NUMBERS[name] for name in dialect.values if name in _NAMED_NUMBERS}
    return _table(("Written", "Meaning"), (_SUMS | named).items())


def reference_page(game: DialectSource, guide: str) -> str:
    dialect = game()
    components = (
        (
            _code([cls.__name__]),
            str(layer or "any"),
            _code(field.name for field in fields(cls)),
            inspect.getdoc(cls) or "",
        )
        for cls, layer in dialect.components.items()
    )
    pieces = (
        (_code([p.name]), p.layer, _code(p.glyphs), ", ".join(type(c).__name__ for c in p.components))
        for p in load_catalogue((), game).pieces.values()
    )
    actions = ((f"`{key}`", meaning) for key, meaning in action_keys(dialect).items())
    sections = {
        "Triggers": _table(("Key", "Fires when"), ((f"`{k}`", v) for k, v in dialect.triggers.items())),
        "Conditions": word_table(dialect.conditions),
        "Effects": word_table(dialect.effects),
        "Numbers": _numbers(dialect),
        "Directions": _table(("Written", "Meaning"), _DIRECTIONS.items()),
        **({"Actions": _table(("Key", "Meaning"), actions)} if dialect.own_actions else {}),
        "Stock components": _table(("Component", "Layer", "Fields", "Meaning"), components),
        "Stock pieces": _table(("Piece", "Layer", "Glyphs", "Components"), pieces),
        "Looks": f"Shapes: {_code(get_args(Shape))}\n\nIcons: {_code(get_args(Icon))}",
    }
    if dialect.systems:
        sections["Systems"] = f"In the order in which they run: {_code(dialect.systems)}"
    opening = (
        "# Mod vocabulary\n\n"
        f"Every word that a `game: {dialect.name}` mod can use. [The guide]({guide}) explains how they fit.\n"
        "`scripts/reference.py` writes this page from the loader's own tables.\n"
    )
    return opening + "".join(f"\n## {title}\n\n{body}\n" for title, body in sections.items())
