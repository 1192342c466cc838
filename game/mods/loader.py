"""A game's stock pieces and some mods, made into one catalogue."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path

from components.core.catalogue import Catalogue, ComponentType, PieceType
from components.core.faults import Fault, unknown
from components.core.look import Look
from game.mods.compiler import Scope
from game.mods.component_types import define_component
from game.mods.dialect import Dialect
from game.mods.footprint import RemovesPiece
from game.mods.nodes import behaviours_of, footprints, walk
from game.mods.pieces import PieceBuilder, with_orientation
from game.mods.python_mods import ModRegistry, run_code
from game.mods.restyling import restyled
from game.mods.source import FaultList, ModSource, Node, gathering, outline_mod, read_mod
from game.storage.atomic import read_limited
from game.storage.yaml_document import MAX_BYTES

# A function and not its result, so that it can be pickled.
DialectSource = Callable[[], Dialect]
MAX_NODES = 2000


def load_catalogue(folders: Sequence[Path], game: DialectSource) -> Catalogue:
    """Load these mods in order, and run their code. `game.mods.search` decides which may be loaded."""
    return _assemble(tuple(map(read_mod, folders)), game)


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
            raise mod.root.at("game").fault(f"this mod is for {mod.file.game}, not for {dialect.name}")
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
        for mod, name, body in bodies:
            with faults.caught():
                registry.types[name] = _with_behaviours(mod, name, body, registry, named, dialect, faults)
        for piece in builder.pieces.values():
            faults.extend(_bad_references(piece, builder, dialect))
            stays = dialect.lowest_stays and piece.layer == dialect.layers[0]
            if stays and _removes_itself(piece, registry):
                cause = (
                    f"'{piece.name}' is a {piece.layer}, so it cannot 'remove: self'; let it 'become' another"
                )
                faults.append(builder.nodes[piece.name].fault(cause))
    code_mods = {mod.info.name for mod in mods if mod.code is not None}
    return Catalogue(
        pieces=with_orientation(builder.pieces, registry.types, code_mods),
        component_types=registry.types,
        mods=tuple(mod.info for mod in mods),
        systems=tuple(registry.systems),
        wins=tuple(registry.wins),
        recipe=(load_catalogue, (tuple(mod.info.folder for mod in mods), game)),
    )


def _removes_itself(piece: PieceType, registry: ModRegistry) -> bool:
    declared = footprints(behaviours_of(piece, registry.types))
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
                    body[name.choice("key", ["fields", "fires_on_paths", *dialect.triggers])] = value
        with faults.caught():
            if clash := registry.component_clash(key.value):
                raise key.fault(clash)
            fields = body.pop("fields", Node(node.document, node.where, None))
            registry.types[key.value] = define_component(key, fields, mod.info.name, faults)
            bodies.append((mod, key.value, body))
    return bodies


def _with_behaviours(
    mod: ModSource,
    name: str,
    body: dict[str, Node],
    registry: ModRegistry,
    pieces: dict[str, PieceType],
    dialect: Dialect,
    faults: FaultList,
) -> ComponentType:
    kind, behaviours = registry.types[name], {}
    for trigger in filter(body.__contains__, dialect.triggers):
        scope = Scope(
            dialect, mod, kind, trigger, registry.types, pieces, registry.conditions, registry.effects, faults
        )
        behaviours[trigger] = scope.effects(body[trigger])
        # `around` and options multiply what they hold, so a short text can stand for a vast tree.
        if next(islice(walk(behaviours[trigger]), MAX_NODES, None), None) is not None:
            raise body[trigger].fault(f"comes to over the limit of {MAX_NODES:,} steps; nest less deeply")
    on_paths = "fires_on_paths" in body and body["fires_on_paths"].read(bool)
    return replace(kind, behaviours=behaviours, fires_on_paths=on_paths)
