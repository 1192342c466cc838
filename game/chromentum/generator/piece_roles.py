"""What a mod's piece adds to its parent, as far as that can be told without playing."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from components.chromentum.chromate import Chromate
from components.chromentum.circle import Circle
from components.chromentum.level import Level, Placement
from components.chromentum.pieces import Layer
from components.chromentum.tiles import Surface, Void
from components.core.behaviour import Trigger
from components.core.catalogue import Catalogue, ComponentType, PieceType
from game.mods.footprint import Change, LosesLevel, Reads
from game.mods.nodes import behaviours_of, footprints, total_footprint, walk


def mod_pieces(catalogue: Catalogue) -> list[str]:
    """The pieces of mods that can be put on a board."""
    return [name for name, piece in catalogue.pieces.items() if piece.mod and piece.glyphs]


def ancestors(catalogue: Catalogue, name: str) -> Iterator[PieceType]:
    """The piece's parent first."""
    while parent := catalogue.pieces[name].parent:
        name = parent
        yield catalogue.pieces[name]


def parent_of(catalogue: Catalogue, name: str) -> PieceType | None:
    """Its nearest ancestor that a level can hold. A tile with none has Floor or Wall, and others nothing."""
    piece = catalogue.pieces[name]
    parents = (each for each in ancestors(catalogue, name) if each.glyphs and each.layer == piece.layer)
    plain = "floor" if piece.has(Surface) else "empty" if piece.has(Void) else "wall"
    return next(parents, catalogue.pieces[plain] if piece.layer == Layer.TILE else None)


def with_parent(level: Level, catalogue: Catalogue, name: str) -> Level:
    """The level with the parent in place of each such piece, keeping the facing and fields that it can."""
    layer, parent = catalogue.pieces[name].layer, parent_of(catalogue, name)

    def exchanged(placed: Placement) -> Placement | None:
        if parent is None:
            return None
        settings = tuple(
            each for each in placed.settings if parent.has(catalogue.component_types[each[0]].cls)
        )
        return Placement(parent.name, parent.canonical(placed.facing), settings)

    cells = {
        at: cell.holding(layer, exchanged(placed))
        for at, cell in level.cells()
        if (placed := cell.on(layer)) and placed.piece == name
    }
    return replace(level.with_cells(cells), selected=None)


def _differences(catalogue: Catalogue, name: str) -> list[ComponentType]:
    """The components that only one of the piece and its parent has, or that differ between them."""
    piece, parent = catalogue.pieces[name], parent_of(catalogue, name)
    return [
        kind
        for kind in catalogue.component_types.values()
        if piece.get(kind.cls) != (parent.get(kind.cls) if parent else None)
    ]


def _changes(kind: ComponentType) -> tuple[Change, ...]:
    footprint = total_footprint(tuple(kind.behaviours.values()))
    return (Change(),) if footprint is None else footprint.changes


def active_components(catalogue: Catalogue, name: str) -> list[ComponentType]:
    """Those that it adds to its parent, with behaviours that can do something on the way to a win."""
    return [
        kind
        for kind in _differences(catalogue, name)
        if catalogue.pieces[name].has(kind.cls) and set(_changes(kind)) - {LosesLevel()}
    ]


def only_loses(catalogue: Catalogue, name: str) -> bool:
    """Whether it is a hazard, which a winning solution can only keep away from."""
    piece, changes = catalogue.pieces[name], [_changes(kind) for kind in _differences(catalogue, name)]
    watched = any(map(piece.answers_to, _names_in(tuple(each.lose for each in catalogue.rules))))
    return not active_components(catalogue, name) and (watched or any(changes))


def _names_in(tree: object) -> set[str]:
    """Every piece and component that the nodes may refer to."""

    def texts(value: object) -> Iterator[str]:
        if isinstance(value, str):
            yield value
        elif isinstance(value, tuple | frozenset):
            for each in value:
                yield from texts(each)

    return {text for node in walk(tree) for text in texts(tuple(vars(node).values()))}


def level_wide_behaviours(catalogue: Catalogue) -> tuple[object, ...]:
    """One tree of all that mods say outside their components: Actions, wins, losses and triggers."""
    return (
        *((kind.allowed, kind.effects, kind.work) for kind in catalogue.actions.values()),
        *((each.win, each.lose, *each.behaviours.values()) for each in catalogue.rules),
    )


def all_behaviours(catalogue: Catalogue) -> tuple[object, ...]:
    own = (tuple(kind.behaviours.values()) for kind in catalogue.component_types.values())
    return (*own, *level_wide_behaviours(catalogue))


@lru_cache(maxsize=16)
def _mentioned(catalogue: Catalogue) -> set[str]:
    picked = {name for kind in catalogue.actions.values() for names in kind.picks for name in names}
    return picked | _names_in(all_behaviours(catalogue))


def is_named_by_rules(catalogue: Catalogue, name: str) -> bool:
    """Whether an Action or a way to win refers to it, so that a game without it is unlikely to be one."""
    picked = {each for kind in catalogue.actions.values() for names in kind.picks for each in names}
    return any(map(catalogue.pieces[name].answers_to, picked | _names_in(level_wide_behaviours(catalogue))))


def acts(catalogue: Catalogue, name: str) -> bool:
    """Whether it plays differently by itself, and not just by its colour or by what others do to it."""
    return any(
        _changes(kind) if kind.mod else kind.cls not in (Chromate, Circle)
        for kind in _differences(catalogue, name)
    )


def adds_something(catalogue: Catalogue, name: str) -> bool:
    """False only for a piece that surely plays just as its parent does."""
    differences = _differences(catalogue, name)
    return (
        catalogue.has_code
        or any(not kind.mod or _changes(kind) for kind in differences)
        or not _mentioned(catalogue).isdisjoint([name, *(kind.name for kind in differences)])
    )


@lru_cache(maxsize=1024)
def uses_links(catalogue: Catalogue, name: str) -> bool:
    """Whether the piece, or an Action that picks it, signals, hears signals or looks along its link."""
    piece = catalogue.pieces[name]
    kinds = [catalogue.component_types[type(each).__name__] for each in piece.components]
    picking = tuple(
        (kind.allowed, kind.effects)
        for kind in catalogue.actions.values()
        if piece.mod and any(piece.answers_to(each) for names in kind.picks for each in names)
    )
    declared = footprints((behaviours_of(piece, catalogue.component_types), picking))
    hears = any(Trigger.SIGNALLED in kind.behaviours for kind in kinds)
    return hears or any(each and Reads.LINKS in each.reads for each, _ in declared)


def colour_of(piece: PieceType) -> str | None:
    coloured = piece.get(Chromate) or piece.get(Circle)
    return coloured.colour if coloured else None


def without_rules(catalogue: Catalogue) -> Catalogue:
    """Without the mods' level-wide behaviours, and their ways to win and lose."""
    rules = tuple(replace(each, behaviours={}, win=None, lose=None) for each in catalogue.rules)
    return replace(catalogue, rules=rules, wins=(), losses=(), systems=())
