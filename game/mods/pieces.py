"""Pieces, from their YAML: parents, merged components and glyphs."""

import re
from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import fields, replace
from enum import Enum
from typing import Any, get_args, get_origin, get_type_hints

from components.core.catalogue import ComponentType, PieceType
from components.core.faults import Fault, quoted
from components.core.look import Look
from game.mods.component_types import read_field_value
from game.mods.dialect import Dialect
from game.mods.footprint import CreatesPiece, Footprint, Reads, ReplacesPiece
from game.mods.looks import build_look
from game.mods.manifest import PieceEntry
from game.mods.nodes import total_footprint
from game.mods.source import FaultList, ModSource, Node
from game.storage.yaml_document import Where, fold_key


class _PieceFailed(Exception):
    """The sign that a piece cannot be made, for a fault in it or in its parent that is reported already."""


class PieceBuilder:
    """The maker of one catalogue's pieces, mod by mod."""

    def __init__(self, dialect: Dialect, types: Mapping[str, ComponentType], faults: FaultList) -> None:
        self.dialect = dialect
        self.types = types
        self.faults = faults
        self.pieces: dict[str, PieceType] = {}
        self.nodes: dict[str, Node] = {}
        self._pending: dict[str, ModSource] = {}
        self._failed: set[str] = set()
        self._incomplete: set[Where] = set()

    def add(self, mod: ModSource) -> None:
        """A parent may stand anywhere in this mod, or in an earlier one."""
        for name in mod.file.pieces:
            node = mod.root.at("pieces", name)
            if name in self.nodes:
                first = self.nodes[name].document.file
                owner = "the game" if first == self.dialect.stock_file else first
                self.faults.append(
                    node.fault(f"{owner} has a piece called {quoted(name)} too; rename this one")
                )
            else:
                self.nodes[name], self._pending[name] = node, mod
        for name in list(self._pending):
            self._attempt(name, ())
        self.pieces = {name: self.pieces[name] for name in self.nodes if name in self.pieces}

    def _attempt(self, name: str, descendants: tuple[str, ...]) -> None:
        if (mod := self._pending.pop(name, None)) is None:
            return
        try:
            self.pieces[name] = self._build(name, mod, descendants)
        except (Fault, _PieceFailed) as failure:
            self._failed.add(name)
            self.faults.extend(failure.all if isinstance(failure, Fault) else ())

    def _parent(self, name: str, node: Node, descendants: tuple[str, ...]) -> PieceType | None:
        if node.value is None:
            return None
        parent = node.choice("parent", self.nodes)
        line = (*descendants, name)
        if parent in line:
            circle = " -> ".join((*line[line.index(parent) :], parent))
            raise node.fault(f"the parents go round in a cycle ({circle}); give one of them another parent")
        self._attempt(parent, line)
        if parent in self._failed:
            raise _PieceFailed
        return self.pieces[parent]

    def _build(self, name: str, mod: ModSource, descendants: tuple[str, ...]) -> PieceType:
        node, entry = self._entry(self.nodes[name])
        if not re.fullmatch(r"[\w-]{1,40}", name):
            cause = f"{quoted(name)} cannot name a piece; join words with hyphens, as in turbo-slide"
            self.faults.append(node.fault(cause))
        # Without a parent or a layer there is no piece, but what it says for itself is still checked.
        parent, layer, known = None, self.dialect.layers[0], False
        with self.faults.caught(), suppress(_PieceFailed):
            parent = self._parent(name, node.at("parent"), descendants)
            known = True
        if entry.layer or parent or known:
            layer, known = self._layer(name, node, parent, known)
        components = {type(each).__name__: each for each in parent.components} if parent else {}
        for dropped in node.at("without").items() if known else ():
            with self.faults.caught():
                del components[dropped.choice("component of the parent", components)]
        for key, values in _component_entries(node.at("components")):
            with self.faults.caught():
                kind = self.types[key.nearest("component", self.types, self.faults)]
                components[kind.name] = self._configured(
                    kind, components.get(kind.name) or kind.cls(), values
                )
        for component in components.values() if known else ():
            if (home := self.dialect.components.get(type(component))) not in (None, layer):
                cause = f"{type(component).__name__} belongs in the {home} layer, not in {layer}"
                self.faults.append(node.fault(cause))
                known = False
        look = parent.look if parent else Look(shape="floor" if layer == self.dialect.layers[0] else "block")
        with self.faults.caught():
            types = {n: self.types[n] for n in (components if known else {**self.types, **components})}
            look = build_look(look, entry.look, node.at("look"), mod, types)
        with self.faults.caught():
            if mod.info.name:
                self._check_glyphs(entry.glyph, node.at("glyph"), mod)
        if not known:
            raise _PieceFailed
        piece = PieceType(
            name=name,
            layer=layer,
            glyphs=entry.glyph,
            title=entry.title or name.replace("-", " ").replace("_", " ").title(),
            tooltip=entry.tooltip or (parent.tooltip if parent else ""),
            look=look,
            components=tuple(components[each] for each in self.types if each in components),
            mod=mod.info.name,
            parent=parent.name if parent else None,
        )
        try:
            return self.dialect.finish_piece(piece)
        except ValueError as error:
            if node.where in self._incomplete:
                raise _PieceFailed from None
            raise node.fault(f"in '{name}': {error}") from None

    def _entry(self, node: Node) -> tuple[Node, PieceEntry]:
        """Its keys are read one by one, and one with a fault is left out."""
        with self.faults.caught():
            return node, node.read(PieceEntry)
        if not isinstance(node.value, dict):
            raise _PieceFailed
        sound = {}
        for key, value in node.value.items():
            with suppress(Fault):
                replace(node, value={key: value}).read(PieceEntry)
                sound[key] = value
        sound = {fold_key(key): value for key, value in sound.items()}
        node = node.with_value({key: node.value[key] for key in node.value if fold_key(key) in sound})
        self._incomplete.add(node.where)
        return node, replace(node, value=sound).read(PieceEntry)

    def _layer(self, name: str, node: Node, parent: PieceType | None, known: bool) -> tuple[str, bool]:
        """The layer, and whether the piece can be made."""
        with self.faults.caught():
            if node.at("layer").value:
                return node.at("layer").choice("layer", self.dialect.layers), known
            if parent:
                return parent.layer, known
            if node.where not in self._incomplete:
                raise node.fault(f"'{name}' needs a parent, or a layer: {', '.join(self.dialect.layers)}")
        return self.dialect.layers[0], False

    def _configured(self, kind: ComponentType, component: Any, node: Node) -> Any:
        hints = {} if kind.mod else get_type_hints(kind.cls)
        known = kind.fields if kind.mod else [field.name for field in fields(kind.cls)]
        for key, value in node.entries() if node.value is not None else ():
            with self.faults.caught():
                name = key.choice(f"field of {kind.name}", known)
                read = read_field_value(kind.fields[name], value) if kind.mod else _stock(hints[name], value)
                component = replace(component, **{name: read})
        return component

    def _check_glyphs(self, glyphs: tuple[str, ...], node: Node, mod: ModSource) -> None:
        """A clash with another mod is left to the level, which can give either piece another glyph."""
        if len(glyphs) not in (0, 1, 4) or len(set(glyphs)) < len(glyphs):
            raise node.fault("give one glyph, or four different ones for north, east, south and west")
        for glyph in glyphs:
            if problem := glyph_problem(glyph, self.dialect.reserved_glyphs):
                raise node.fault(problem)
            for other in self.pieces.values():
                if glyph in other.glyphs and other.mod in ("", mod.info.name):
                    raise node.fault(f"the glyph '{glyph}' is taken by {other.name}; choose another")


def glyph_problem(glyph: str, reserved: str) -> str | None:
    if len(glyph) != 1 or not glyph.isprintable() or glyph.isspace():
        return f"a glyph is one visible character, not {quoted(glyph)}"
    return f"a glyph cannot be any of {reserved}; choose another" if glyph in reserved else None


def _component_entries(node: Node) -> list[tuple[Node, Node]]:
    if isinstance(node.value, dict):
        return node.entries()
    return [(item, Node(item.document, item.where, None)) for item in node.items()]


def _stock(hint: Any, node: Node) -> Any:
    """A field of one of the game's own components. Members of an enum go by their names."""
    if get_origin(hint) is frozenset:
        return frozenset(_stock(get_args(hint)[0], item) for item in node.items())
    if isinstance(hint, type) and issubclass(hint, Enum):
        members = {member.name.lower(): member for member in hint}
        return members[node.choice(hint.__name__.lower(), members)]
    return node.text().lower() if hint is str else node.read(hint)


def with_orientation(
    pieces: Mapping[str, PieceType],
    types: Mapping[str, ComponentType],
    code_mods: Container[str],
    does: Mapping[str, object],
) -> dict[str, PieceType]:
    """Mark the pieces whose behaviours depend on their facing, or hand it on to a piece that does.

    `does` gives the tree of all that each piece does.
    """
    declared = {name: total_footprint(does[name]) for name in pieces}
    result = dict(pieces)
    for name, piece in pieces.items():
        # There is no telling whether code or an undeclared word reads a facing, so it is given all of it.
        owners = {piece.mod, *(types[type(component).__name__].mod for component in piece.components)}
        if any(owner in code_mods for owner in owners) or declared[name] is None:
            result[name] = replace(piece, turns=True, handed=True)
    changed = True
    while changed:
        changed = False
        for name, piece in result.items():
            footprint = declared[name] or Footprint()
            made = [result[c.piece] for c in footprint.changes if isinstance(c, ReplacesPiece | CreatesPiece)]
            aims = Reads.FACING in footprint.reads or any(each.turns for each in made)
            handed = (
                piece.handed
                or (aims and piece.mirror_turn > 0)
                or Reads.HANDEDNESS in footprint.reads
                or any(each.handed or each.mirror_turn for each in made)
            )
            turns = piece.turns or aims or len(piece.glyphs) == 4
            if (turns, handed) != (piece.turns, piece.handed):
                result[name], changed = replace(piece, turns=turns, handed=handed), True
    return result
