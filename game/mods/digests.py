"""Digests of mods' rules as they are typed, which need no loading. `meanings.py` has those of what they mean.

Titles, tooltips, looks, sounds and comments are no part of either.
"""

import hashlib
import io
import json
import re
import tokenize
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import Any

from components.core.behaviour import LEVEL_TRIGGERS
from components.core.catalogue import Catalogue, Definition, ModInfo
from components.core.mod_rules import ModRules
from game.mods.manifest import ModFile
from game.storage.yaml_document import fold_key

_RULES_OF_A_PIECE = ("parent", "layer", "components", "without")
_NO_RULES = ("title", "tooltip", "key", "text", "show")
# The keys under these are a mod's own fields, one of which may be called `sound`.
_NAMING_FIELDS = ("fields", "field", "set", "add")


def digest_of(facts: object) -> str:
    """Stored records are filed under these, so the same facts must always give the same digest."""
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()


def _folded(mapping: Any) -> dict[str, Any]:
    return {fold_key(key): value for key, value in mapping.items()} if isinstance(mapping, dict) else {}


def _without_sounds(value: Any, key: str = "") -> Any:
    if isinstance(value, list):
        items = [each for item in value if (each := _without_sounds(item, key)) not in ({}, [])]
        return items[0] if len(items) == 1 else items
    if not isinstance(value, dict) or key in _NAMING_FIELDS:
        return value
    inner = {name: _without_sounds(each, name) for name, each in _folded(value).items() if name != "sound"}
    return {name: each for name, each in inner.items() if each not in ({}, [])}


def definitions_in(components: dict[str, Any], pieces: dict[str, Any]) -> tuple[Definition, ...]:
    """Components stay in their order, which is the order in which their behaviours fire."""
    found = [
        Definition("component", name, json.dumps(_without_sounds(body), ensure_ascii=False))
        for name, body in components.items()
    ]
    for name, entry in sorted(pieces.items()):
        keys = _folded(entry)
        glyphs = keys.get("glyph")
        # Four glyphs let a piece turn.
        rules = [*map(keys.get, _RULES_OF_A_PIECE), isinstance(glyphs, list) and len(glyphs) == 4]
        found.append(Definition("piece", name, json.dumps(rules, ensure_ascii=False)))
    return tuple(found)


def _rules_of(entry: Any) -> Any:
    return (
        {k: v for k, v in _folded(entry).items() if k not in _NO_RULES} if isinstance(entry, dict) else entry
    )


def level_definitions_in(file: ModFile) -> tuple[Definition, ...]:
    """Its Actions, and one definition for all else that it says about a whole level."""
    found = [
        Definition("action", name.lower(), json.dumps(_without_sounds(_rules_of(entry)), ensure_ascii=False))
        for name, entry in file.actions.items()
    ]
    variables = {name: _rules_of(entry) for name, entry in sorted(file.variables.items())}
    rules = [variables, *(_without_sounds(getattr(file, key)) for key in ("win", "lose", *LEVEL_TRIGGERS))]
    if any(rules):
        found.append(Definition("rules", "", json.dumps(rules, ensure_ascii=False)))
    return tuple(found)


def code_definition(code: bytes) -> Definition:
    lines = code.decode(errors="replace").splitlines()
    # Code that cannot be read fails when it is run, with a better message.
    with suppress(SyntaxError, ValueError, tokenize.TokenError):
        for token in tokenize.generate_tokens(io.StringIO("\n".join(lines)).readline):
            if token.type == tokenize.COMMENT:
                lines[token.start[0] - 1] = lines[token.start[0] - 1][: token.start[1]]
    return Definition("code", "", digest_of([line.rstrip() for line in lines if line.strip()]))


def glyphs_in(pieces: dict[str, Any]) -> list[Any]:
    return [_folded(entry).get("glyph") for _, entry in sorted(pieces.items())]


def definition_digest(definition: Definition) -> str:
    return digest_of([definition.kind, definition.name, definition.rules])


def typed_rules_in_play(
    pieces: Iterable[str],
    catalogue: Catalogue,
    actions: Collection[str] = (),
    in_force: Iterable[ModRules] | None = None,
) -> list[str]:
    """What earlier releases filed records under, in the place of `meanings.rules_in_play`."""
    found = definitions_in_play(catalogue.mods, pieces, catalogue, actions, in_force)
    return list(map(definition_digest, found))


def definitions_in_play(
    mods: Sequence[ModInfo],
    pieces: Iterable[str],
    catalogue: Catalogue,
    actions: Collection[str],
    in_force: Iterable[ModRules] | None,
) -> list[Definition]:
    """The definitions that these pieces can bring into play, so that others may change freely.

    A definition counts if one that counts mentions its name. Code can reach any of them. Those
    of the `actions` count too, as do the level-wide rules that are `in_force`, which is all unless given.
    """
    definitions = [each for mod in mods for each in mod.definitions]
    names, reached = set(map(fold_key, pieces)), set(definitions if catalogue.has_code else ())
    ruling = {each.mod for each in (catalogue.rules if in_force is None else in_force)}
    more = {each for mod in mods if mod.name in ruling for each in mod.definitions if each.kind == "rules"}
    more |= {each for each in definitions if each.kind == "action" and each.name in actions}
    named = [each for each in definitions if each.kind in ("component", "piece")]
    while more := (more | {each for each in named if fold_key(each.name) in names}) - reached:
        reached |= more
        for each in more:
            texts = re.findall(r'"((?:[^"\\]|\\.)*)"', each.rules)
            names.update(fold_key(part) for text in texts for part in text.lstrip("-").split("."))
            # Within a sum, a name stands before a field or in a function's brackets.
            found = (
                match for text in texts for match in re.findall(r"(\w+)\.[A-Za-z]|\( *([\w-]+) *\)", text)
            )
            names.update(fold_key(owner or measured) for owner, measured in found)
            if re.search(r"\b(and|or|not)\b[ (]|&&|\|\|", each.rules):
                names.update(fold_key(word) for text in texts for word in re.findall(r"[\w-]+", text))
    return [each for each in definitions if each in reached]
