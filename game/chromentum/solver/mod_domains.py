"""What each place on a modded board can ever become. It errs on the generous side, and sizes the keys."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import product

from components.chromentum.level import (
    MAX_ELEVATION,
    Cell,
    Level,
    Placement,
    can_hold,
    own_action_types,
    rules_in_force,
)
from components.chromentum.pieces import Layer
from components.chromentum.tiles import Elevation
from components.core.catalogue import Catalogue, PieceType
from components.core.geometry import DIRECTIONS, Direction, Facing
from game.mods.footprint import (
    BlocksWay,
    Change,
    CreatesPiece,
    ElevatesTile,
    FiresBehaviours,
    LosesLevel,
    MovesOthers,
    MovesSubject,
    PacesSubject,
    ProlongsResolving,
    PushesPieces,
    RemovesPiece,
    ReplacesPiece,
    SendsSignal,
    SteersSubject,
    StepsSubject,
    TurnsPiece,
    WinsLevel,
    WritesField,
    WritesVariable,
)
from game.mods.nodes import NeedsSystems, behaviours_of, footprints, trees_of_action, trees_of_rules
from systems.chromentum.ground import Ground, read_ground

SCENERY = (Layer.TILE, Layer.EXTRA, Layer.CIRCLE)
FACINGS = [Facing(direction, mirrored) for mirrored in (False, True) for direction in DIRECTIONS]
# These leave every piece as it is, but for where a Chromate stands and how it rolls.
_PASSING = (
    BlocksWay,
    FiresBehaviours,
    LosesLevel,
    MovesOthers,
    MovesSubject,
    PacesSubject,
    ProlongsResolving,
    PushesPieces,
    SendsSignal,
    SteersSubject,
    StepsSubject,
    WinsLevel,
)


@dataclass
class PlaceDomain:
    """What one layer of one tile, or any Chromate, can be. `made` are the pieces that can appear afresh."""

    forms: set[tuple[str, Facing]] = field(default_factory=set)
    made: set[str] = field(default_factory=set)
    written: set[tuple[str, str]] = field(default_factory=set)
    empties: bool = False
    elevates: bool = False

    @property
    def pieces(self) -> set[str]:
        return {piece for piece, _ in self.forms}

    @property
    def size(self) -> int:
        return len(self.forms) + len(self.made) + len(self.written) + self.empties


def fits_names(piece: PieceType, names: Iterable[str], catalogue: Catalogue) -> bool:
    """As the interpreter's `has` says: a name is a component's before it is a piece's."""
    kinds = catalogue.component_types
    return any(piece.has(kinds[name].cls) if name in kinds else name == piece.name for name in names)


def are_joined(here: Ground, there: Ground, way: Direction) -> bool:
    return here.heights[way] is not None and here.heights[way] == there.heights[way ^ 2]


def is_open(here: Ground, there: Ground, way: Direction) -> bool:
    return are_joined(here, there, way) and way not in here.fenced and way ^ 2 not in there.fenced


def _lasting_changes(tree: object) -> set[tuple[Change, bool]]:
    """Each way in which it can change a piece or a variable, and whether that is aimed at another tile."""
    found = set()
    for footprint, elsewhere in footprints(tree):
        if footprint is None:
            raise NeedsSystems("a word does not say what it changes")
        found |= {(each, elsewhere) for each in footprint.changes if not isinstance(each, _PASSING)}
    return found


def _is_about_self(change: Change) -> bool:
    return change.own if isinstance(change, WritesField) else getattr(change, "target", "") == "self"


class BoardDomains:
    """The domain of every place in a level, worked out from the footprints of the pieces that can appear."""

    def __init__(self, level: Level, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._changes: dict[str, set[tuple[Change, bool]]] = {}
        self._grounds: dict[object, frozenset[Ground]] = {}
        cells = [cell for _, cell in level.cells()]
        self.chromates = self._holding(*(cell.chromate for cell in cells))
        self.spawns_chromates = False
        # Tiles that start alike can become the same things, so they share their domains.
        self._tiles = {
            _scenery(cell): dict(zip(SCENERY, map(self._holding, _scenery(cell)), strict=True))
            for cell in cells
        }
        # What a Chromate does, or the level, or anything beside itself, is taken to happen anywhere.
        self.actions, self.rules = own_action_types(level, catalogue), rules_in_force(level, catalogue)
        unplaced = [trees_of_action(kind) for kind in self.actions if not any(kind.picks[:1])]
        self._anywhere = {each for each, _ in _lasting_changes((*unplaced, *map(trees_of_rules, self.rules)))}
        self.written_variables: set[str] = set()
        size = -1
        while size != (size := sum(domain.size for domain in self.all()) + len(self._anywhere)):
            for layers in self._tiles.values():
                self._widen({**layers, Layer.CHROMATE: self.chromates})

    def of(self, cell: Cell) -> dict[Layer, PlaceDomain]:
        return self._tiles[_scenery(cell)]

    def grounds(self, cell: Cell) -> frozenset[Ground]:
        """Every shape that the tile can have."""
        alike = _scenery(cell), cell.elevation
        if alike not in self._grounds:
            tile, extra, pieces = (
                self.of(cell)[Layer.TILE],
                self.of(cell)[Layer.EXTRA],
                self._catalogue.pieces,
            )
            heights = range(MAX_ELEVATION + 1) if tile.elevates else [cell.elevation]
            tiles = [
                [*pieces[name].build(facing), Elevation(each)]
                for name, facing in tile.forms
                for each in heights
            ]
            extras = [pieces[name].build(facing) for name, facing in extra.forms]
            extras += [[]] * extra.empties
            self._grounds[alike] = frozenset(read_ground(*pair) for pair in product(tiles, extras))
        return self._grounds[alike]

    def all(self) -> list[PlaceDomain]:
        return [self.chromates, *(domain for layers in self._tiles.values() for domain in layers.values())]

    def _holding(self, *placements: Placement | None) -> PlaceDomain:
        pieces = self._catalogue.pieces
        forms = {(each.piece, pieces[each.piece].canonical(each.facing)) for each in placements if each}
        return PlaceDomain(forms, empties=not all(placements))

    def _changes_by(self, name: str) -> set[tuple[Change, bool]]:
        """By its behaviours, and by the Actions that pick it first."""
        if name not in self._changes:
            piece, types = self._catalogue.pieces[name], self._catalogue.component_types
            picking = [
                kind for kind in self.actions if kind.picks and any(map(piece.answers_to, kind.picks[0]))
            ]
            self._changes[name] = _lasting_changes(
                (behaviours_of(piece, types), *map(trees_of_action, picking))
            )
        return self._changes[name]

    def _widen(self, layers: dict[Layer, PlaceDomain]) -> None:
        for layer, domain in layers.items():
            for piece in domain.pieces:
                for change, elsewhere in self._changes_by(piece):
                    if (elsewhere or layer is Layer.CHROMATE) and not _is_about_self(change):
                        self._anywhere.add(change)
                    else:
                        self._apply(change, layers, domain)
        for change in self._anywhere:
            self._apply(change, layers, self.chromates)

    def _apply(self, change: Change, layers: dict[Layer, PlaceDomain], own: PlaceDomain) -> None:
        pieces = self._catalogue.pieces

        def aimed_at(target: str) -> PlaceDomain:
            return own if target == "self" else layers[Layer(target)]

        match change:
            case ReplacesPiece(target, piece):
                # A piece that has no facing of its own takes that of whatever changed it.
                kept = [[facing] if pieces[old].turns else FACINGS for old, facing in aimed_at(target).forms]
                _make(aimed_at(target), pieces[piece], [facing for facings in kept for facing in facings])
                tiles = [pieces[name] for name in layers[Layer.TILE].pieces]
                for layer in (Layer.EXTRA, Layer.CIRCLE):
                    held = (pieces[name] for name in layers[layer].pieces)
                    layers[layer].empties |= not all(can_hold(tile, each) for each in held for tile in tiles)
            case CreatesPiece(piece):
                _make(aimed_at(pieces[piece].layer), pieces[piece], FACINGS)
                self.spawns_chromates |= pieces[piece].layer == Layer.CHROMATE
            case RemovesPiece(target):
                aimed_at(target).empties = True
            case TurnsPiece(target):
                turning = [(name, facing) for name, facing in aimed_at(target).forms if pieces[name].turns]
                aimed_at(target).forms |= {
                    (n, Facing(way, f.mirrored)) for n, f in turning for way in DIRECTIONS
                }
            case WritesVariable(name):
                self.written_variables.add(name)
            case ElevatesTile():
                layers[Layer.TILE].elevates = True
            case WritesField() as written:
                owner = self._catalogue.component_types[written.component].cls
                for domain in [own] if written.own else layers.values():
                    if any(pieces[name].has(owner) for name in domain.pieces):
                        domain.written.add((written.component, written.field))
            case _:
                raise NeedsSystems(f"there is no telling what {change} makes of a place")


def _scenery(cell: Cell) -> tuple[Placement | None, ...]:
    return cell.tile, cell.extra, cell.circle


def _make(domain: PlaceDomain, piece: PieceType, facings: list[Facing]) -> None:
    domain.forms |= {(piece.name, piece.canonical(facing)) for facing in facings}
    if facings:
        domain.made.add(piece.name)
