"""What a mod's definitions mean, read from the loaded catalogue, so that how they were typed plays no part.

Records are filed under digests of these, so a node's class name and the order of its fields are stored.
"""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import lru_cache
from itertools import groupby
from typing import Any

from components.core.catalogue import Catalogue, Definition, ModInfo
from components.core.mod_rules import ModRules
from game.mods.digests import definition_digest, definitions_in_play
from game.mods.grammar import AllOf, AnyOf, Branch, Constant, FieldOf, Variable
from game.mods.nodes import EffectNode
from game.mods.origins import origin_of
from game.mods.python_mods import CodeBehaviour, CodeCondition, CodeEffect
from game.mods.released_rules import RELEASED_RULES
from game.mods.words.fields import AddEffect, SetEffect
from game.mods.words.sounds import SoundEffect
from game.storage.yaml_document import fold_key

_ALWAYS = ["#AllOf"]


def rules_in_play(
    pieces: Iterable[str],
    catalogue: Catalogue,
    actions: Collection[str] = (),
    in_force: Iterable[ModRules] | None = None,
) -> list[str]:
    """A digest of the meaning of each definition that `definitions_in_play` finds."""
    pieces, in_force = list(pieces), None if in_force is None else list(in_force)
    found = definitions_in_play(_mods_as_meant(catalogue), pieces, catalogue, actions, in_force)
    typed = definitions_in_play(catalogue.mods, pieces, catalogue, actions, in_force)
    named = {(each.kind, each.name) for each in typed}
    digests = []
    for each in found:
        released = RELEASED_RULES.get((digest := definition_digest(each))[:16])
        # The released keys leave out a piece that no text names, such as the one that `recolour` makes.
        if not released or (each.kind, each.name) in named:
            digests.append(released or digest)
    return digests


@lru_cache(maxsize=32)
def _mods_as_meant(catalogue: Catalogue) -> list[ModInfo]:
    return [replace(mod, definitions=tuple(meanings_of(mod, catalogue))) for mod in catalogue.mods]


def meanings_of(mod: ModInfo, catalogue: Catalogue) -> Iterator[Definition]:
    """Components keep their order, which is the order in which they fire. Actions have none."""
    actions = iter(sorted(each.name.strip() for each in mod.definitions if each.kind == "action"))
    for each in mod.definitions:
        name = next(actions) if each.kind == "action" else each.name
        match each.kind:
            case "component":
                kind = catalogue.component_types[name]
                meaning = [described(kind.fields), _behaviours(kind.behaviours), kind.fires_on_paths]
            case "piece":
                meaning = _piece(name, catalogue)
            case "action":
                action = catalogue.actions[name]
                picks = [sorted(pick) for pick in action.picks]
                meaning = [picks, *map(described, (action.directions, action.allowed, action.work))]
                meaning.append(described(action.effects))
            case "rules":
                meaning = _level_rules(mod, catalogue)
            case "code":
                yield each
                continue
        yield Definition(each.kind, name, json.dumps(meaning, ensure_ascii=False))


def _behaviours(behaviours: Mapping[str, object]) -> list[Any]:
    return [entry for entry in described(behaviours) if entry[1]]


def _piece(name: str, catalogue: Catalogue) -> list[Any]:
    """Only how it differs from its parent, so that the game's own components may gain fields."""
    piece = catalogue.pieces[name]
    parent = catalogue.pieces[piece.parent].components if piece.parent else ()
    inherited, changes = {type(each): each for each in parent}, {}
    for component in piece.components:
        usual = inherited.pop(type(component), None)
        values = {each.name: getattr(component, each.name) for each in fields(component)}
        before = usual or type(component)()
        changed = {key: value for key, value in values.items() if value != getattr(before, key)}
        if changed or usual is None:
            changes[type(component).__name__] = changed
    without = sorted(each.__name__ for each in inherited)
    # Four glyphs let a piece turn.
    return [piece.parent, piece.layer, described(changes), without, len(piece.glyphs) == 4]


def _level_rules(mod: ModInfo, catalogue: Catalogue) -> list[Any]:
    rules = next((each for each in catalogue.rules if each.mod == mod.name), ModRules(mod.name))
    kinds = catalogue.variables.fields if catalogue.variables else {}
    variables = {name: kinds[name] for name in rules.variables}
    return [*map(described, (variables, rules.win, rules.lose)), _behaviours(rules.behaviours)]


def described(value: Any) -> Any:
    """A tree of nodes as JSON, without its sounds, and in one order wherever the order means nothing."""
    match value:
        case AllOf() | AnyOf():
            return _group(value)
        case CodeCondition() | CodeEffect():
            # Code is given its argument as it was typed.
            origin = origin_of(value)
            return ["#Code", origin and fold_key(origin.key.text()), value.argument]
        case CodeBehaviour():
            return ["#Code"]
        case tuple() if all(isinstance(each, EffectNode) for each in value):
            return _effects(value)
        case tuple():
            return list(map(described, value))
        case frozenset() | set():
            return sorted(map(described, value), key=json.dumps)
        case Mapping():
            return [[name, described(each)] for name, each in sorted(value.items())]
        case _ if is_dataclass(value):
            members = [(getattr(value, each.name), each.default) for each in fields(value)]
            # So that a node may gain a last field, with a default.
            while members and members[-1][0] == members[-1][1]:
                members.pop()
            return [f"#{type(value).__name__}", *(described(each) for each, _ in members)]
    return value if isinstance(value, str | int | float | None) else getattr(value, "name", None)


def _group(group: AllOf | AnyOf) -> Any:
    """Conditions change nothing, so they may be asked in any order."""
    kind = f"#{type(group).__name__}"
    inner = map(described, group.conditions)
    members = [member for each in inner for member in (each[1:] if each[0] == kind else [each])]
    return members[0] if len(members) == 1 else [kind, *sorted(members, key=json.dumps)]


def _effects(effects: tuple[EffectNode, ...]) -> list[Any]:
    """Numbers that are written to different fields, one after another, may come in any order."""
    runs = groupby(_in_sequence(effects), key=lambda each: bool(_field_given_a_number(each)))
    return [described(each) for _, run in runs for each in sorted(run, key=_field_given_a_number)]


def _in_sequence(effects: tuple[EffectNode, ...]) -> Iterator[EffectNode]:
    for effect in effects:
        if isinstance(effect, Branch) and described(effect.condition) == _ALWAYS:
            yield from _in_sequence(effect.then)
        elif not isinstance(effect, SoundEffect):
            yield effect


def _field_given_a_number(effect: EffectNode) -> str:
    if isinstance(effect, SetEffect | AddEffect) and isinstance(effect.value, Constant):
        if isinstance(effect.field, FieldOf):
            return effect.field.field
        if isinstance(effect.field, Variable):
            return effect.field.kind.name
    return ""
