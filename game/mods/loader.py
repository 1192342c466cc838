"""A game's stock pieces and some mods, made into one catalogue."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path

from components.core.behaviour import Trigger
from components.core.catalogue import Catalogue, ComponentType, FieldType, PieceType
from components.core.faults import Fault, quoted, unknown
from components.core.look import Look
from components.core.mod_rules import ActionType
from game.mods.actions import define_action
from game.mods.compiler import Scope
from game.mods.component_types import component_of, define_component
from game.mods.dialect import Dialect
from game.mods.footprint import RemovesPiece
from game.mods.level_rules import define_variables, with_behaviours
from game.mods.manifest import MAX_ACTIONS
from game.mods.nodes import behaviours_of, footprints, trees_of_action
from game.mods.pieces import PieceBuilder, with_orientation
from game.mods.python_mods import ModRegistry, run_code
from game.mods.restyling import restyled
from game.mods.source import FaultList, ModSource, Node, gathering, outline_mod, read_mod
from game.storage.atomic import read_limited
from game.storage.yaml_document import MAX_BYTES

# A function and not its result, so that it can be pickled.
DialectSource = Callable[[], Dialect]
_COMPONENT_KEYS = ("fields", "fires_on_paths", "behaviours")


def load_catalogue(folders: Sequence[Path], game: DialectSource) -> Catalogue:
    """Load these mods in order, and run their code. `game.mods.search` decides which may be loaded."""
    return _assemble(tuple(map(read_mod, folders)), game)


def load_after(catalogue: Catalogue, mod: ModSource) -> Catalogue:
    """With one more mod than the catalogue has, whose code is run."""
    return _assemble((*(read_mod(each.folder) for each in catalogue.mods), mod), catalogue.recipe[1][-1])


def dialect_of(catalogue: Catalogue) -> Dialect:
    """Of a catalogue that `load_catalogue` has made."""
    dialect: Dialect = catalogue.recipe[1][-1]()
    return dialect


@cache
def _stock(file: Path) -> ModSource:
    source = outline_mod(file, file.parent, read_limited(file, MAX_BYTES))
    return replace(source, info=replace(source.info, name=""))


@lru_cache(maxsize=32)
def _assemble(mods: tuple[ModSource, ...], game: DialectSource) -> Catalogue:
    dialect = game()
    registry = ModRegistry(dialect)
    sources = (_stock(dialect.stock_file), *mods)
    for mod in mods:
        if mod.file.game != dialect.name:
            hint = f"; did you mean '{dialect.name}'?" * bool(
                get_close_matches(mod.file.game, [dialect.name])
            )
            raise mod.root.at("game").fault(f"this mod is for {mod.file.game}, not for {dialect.name}{hint}")
        if mod.code is not None:
            run_code(mod, registry)
    with gathering() as faults:
        bodies = [body for mod in sources for body in _define_components(mod, registry, dialect, faults)]
        builder = PieceBuilder(dialect, registry.types, faults)
        for mod in sources:
            builder.add(mod)
        builder.pieces = restyled(builder.pieces, builder.nodes, mods, registry.types, faults)
        # What failed is reported already. A stand-in keeps its name from being reported again as unknown.
        named = {name: builder.pieces.get(name) or _stand_in(name, dialect) for name in builder.nodes}
        variables: dict[str, FieldType] = {}
        roots = {mod: [mod.root, *registry.declared_by(mod)] for mod in mods}
        rules = {mod: define_variables(mod, roots[mod], variables, faults) for mod in mods}
        fired = [
            name
            for _, _, body in bodies
            for name in body
            if name not in (*dialect.triggers, *_COMPONENT_KEYS)
        ]
        fired += [name for _, name, _ in registry.behaviours if name not in dialect.triggers]
        scope = Scope(
            dialect=dialect,
            mod=sources[0],
            own=(),
            trigger=Trigger.CLICKED,
            component_types=registry.types,
            pieces=named,
            condition_words=registry.conditions,
            effect_words=registry.effects,
            faults=faults,
            variables=variables,
            named_behaviours=tuple(dict.fromkeys(fired)),
            self_is="nothing",
        )
        for mod, name, body in bodies:
            with faults.caught():
                registry.types[name] = _with_behaviours(registry.types[name], body, replace(scope, mod=mod))
        registry.attach_behaviours(faults)
        rules = {mod: with_behaviours(each, replace(scope, mod=mod)) for mod, each in rules.items()}
        actions: dict[str, ActionType] = {}
        for mod in mods:
            _define_actions(roots[mod], replace(scope, mod=mod), actions)
        for piece in builder.pieces.values():
            faults.extend(_bad_references(piece, builder, dialect))
            stays = dialect.lowest_stays and piece.layer == dialect.layers[0]
            if stays and _removes_itself(_all_it_does(piece, registry, actions)):
                cause = (
                    f"'{piece.name}' is a {piece.layer}, so it cannot 'remove: self'; let it 'become' another"
                )
                faults.append(builder.nodes[piece.name].fault(cause))
    code_mods = {mod.info.name for mod in mods if mod.code is not None}
    does = {name: _all_it_does(piece, registry, actions) for name, piece in builder.pieces.items()}
    return Catalogue(
        pieces=with_orientation(builder.pieces, registry.types, code_mods, does),
        component_types=registry.types,
        mods=tuple(mod.info for mod in mods),
        systems=tuple(registry.systems),
        wins=tuple(registry.wins),
        recipe=(load_catalogue, (tuple(mod.info.folder for mod in mods), game)),
        actions=actions,
        rules=tuple(rules.values()) if any(each.acts or each.variables for each in rules.values()) else (),
        variables=component_of("Variables", variables, "") if variables else None,
        losses=tuple(registry.losses),
    )


def _define_actions(roots: list[Node], scope: Scope, actions: dict[str, ActionType]) -> None:
    for key, node in (
        entry for root in roots if root.at("actions").value for entry in root.at("actions").entries()
    ):
        with scope.faults.caught():
            if (other := actions.get(key.text().lower())) is not None:
                raise key.fault(f"the mod {other.mod} has an Action called {other.name}; rename this one")
            if len(actions) >= MAX_ACTIONS:
                raise key.fault(f"a level's mods have at most {MAX_ACTIONS} Actions between them")
            kind = define_action(key, node if node.value else replace(node, value={}), scope)
            actions[kind.name] = kind


def _all_it_does(
    piece: PieceType, registry: ModRegistry, actions: dict[str, ActionType]
) -> tuple[object, ...]:
    """Its behaviours, and the Actions in which it is `self`."""
    picking = (kind for kind in actions.values() if kind.picks and any(map(piece.answers_to, kind.picks[0])))
    return behaviours_of(piece, registry.types), *map(trees_of_action, picking)


def _removes_itself(tree: object) -> bool:
    declared = footprints(tree)
    return any(each and RemovesPiece("self") in each.changes for each, _ in declared)


def _bad_references(piece: PieceType, builder: PieceBuilder, dialect: Dialect) -> Iterator[Fault]:
    node = builder.nodes[piece.name].at("components")
    for name, layer in dialect.references(piece):
        if name not in builder.nodes:
            yield node.fault(f"in '{piece.name}': {unknown('piece', name, builder.nodes)}")
        elif layer and name in builder.pieces and builder.pieces[name].layer != layer:
            yield node.fault(f"in '{piece.name}': '{name}' must be a piece of the {layer} layer")


def _stand_in(name: str, dialect: Dialect) -> PieceType:
    return PieceType(name, dialect.layers[-1], (), name, "", Look(), ())


def _define_components(
    mod: ModSource, registry: ModRegistry, dialect: Dialect, faults: FaultList
) -> list[tuple[ModSource, str, dict[str, Node]]]:
    """Register each with its fields, and return the keys that are still to be read."""
    bodies = []
    for key, node in mod.root.at("components").entries() if mod.file.components else ():
        if key.among(["fields", *dialect.triggers]):
            faults.append(key.fault(f"'{key.value}' belongs to a component; indent it under one's name"))
            continue
        body: dict[str, Node] = {}
        with faults.caught():
            for name, value in node.entries() if node.value else ():
                with faults.caught():
                    body |= _keys_of_component(name, value, dialect, faults)
        with faults.caught():
            if clash := registry.component_clash(key.value):
                faults.append(key.fault(clash))
                # Under a name of its own, so that its behaviours are still checked.
                key = replace(key, value=f"{key.value}_")
            fields = body.pop("fields", Node(node.document, node.where, None))
            registry.types[key.value] = define_component(key, fields, mod.info.name, faults)
            bodies.append((mod, key.value, body))
    return bodies


def _keys_of_component(key: Node, value: Node, dialect: Dialect, faults: FaultList) -> dict[str, Node]:
    """Named behaviours come out beside the triggers."""
    known = [*_COMPONENT_KEYS, *dialect.triggers]
    if not key.among(known) and key.text().startswith(("when_", "on_")):
        advice = "a behaviour of your own goes under 'behaviours', and 'fire' sets it off"
        faults.append(key.fault(f"{unknown('key', key.text(), known)} ({advice})"))
        with suppress(Fault):
            return {key.nearest("key", known, FaultList()): value}
        return {key.text(): value}
    if (name := key.nearest("key", known, faults)) != "behaviours":
        return {name: value}
    named = value.entries() if value.value else []
    for each, _ in named:
        if each.among(known):
            cause = f"'{each.value}' is a key of the component itself; indent it as 'behaviours' is"
            faults.append(each.fault(cause))
        elif not re.fullmatch(r"[A-Za-z][\w-]{0,39}", each.value):
            faults.append(
                each.fault(f"{quoted(each.value)} cannot name a behaviour; use one word, such as explode")
            )
    return {each.value: effects for each, effects in named}


def _with_behaviours(kind: ComponentType, body: dict[str, Node], outer: Scope) -> ComponentType:
    behaviours = {}
    for name in filter(body.__contains__, (*outer.dialect.triggers, *outer.named_behaviours)):
        # A named behaviour may hold whatever an Action may.
        trigger = name if name in outer.dialect.triggers else outer.trigger
        scope = replace(outer, own=(kind,), trigger=trigger, self_is="owner")
        with outer.faults.caught():
            behaviours[name] = scope.bounded(body[name], scope.effects)
    on_paths = "fires_on_paths" in body and body["fires_on_paths"].read(bool)
    return replace(kind, behaviours=behaviours, fires_on_paths=on_paths)
