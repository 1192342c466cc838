"""What each place on a modded board can ever become. It errs on the generous side, and sizes the keys."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from components import behaviour as ir
from components.catalogue import Catalogue, PieceType
from components.geometry import DIRECTIONS, Facing
from components.level import Cell, Level, Placement, can_hold
from components.stock import Layer

SCENERY = (Layer.TILE, Layer.EXTRA, Layer.CIRCLE)
FACINGS = [Facing(direction, mirrored) for mirrored in (False, True) for direction in DIRECTIONS]
_CHANGES = (ir.Become, ir.Remove, ir.Rotate, ir.Spawn, ir.Assign, ir.Toggle)


@dataclass
class Domain:
    """One layer of one tile, or all the Chromates. `made` are the pieces that can appear there afresh."""

    forms: set[tuple[str, Facing]] = field(default_factory=set)
    made: set[str] = field(default_factory=set)
    written: set[tuple[str, str]] = field(default_factory=set)
    empties: bool = False

    @property
    def pieces(self) -> set[str]:
        return {piece for piece, _ in self.forms}

    @property
    def size(self) -> int:
        return len(self.forms) + len(self.made) + len(self.written) + self.empties


def _changes(effects: Iterable[ir.Effect], beside: bool = False) -> Iterator[tuple[ir.Effect, bool]]:
    """Each effect that changes a piece, and whether it is aimed at another tile."""
    for effect in effects:
        if isinstance(effect, ir.If):
            yield from _changes(effect.then + effect.otherwise, beside)
        elif isinstance(effect, ir.Beside):
            yield from _changes(effect.effects, True)
        elif isinstance(effect, _CHANGES):
            yield effect, beside


def _is_about_self(effect: ir.Effect) -> bool:
    return (
        effect.field.own
        if isinstance(effect, ir.Assign | ir.Toggle)
        else getattr(effect, "target", "") == "self"
    )


class Domains:
    def __init__(self, level: Level, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._changes = {
            name: {
                change
                for component in piece.components
                for effects in catalogue.component_types[type(component).__name__].behaviours.values()
                for change in _changes(effects)
            }
            for name, piece in catalogue.pieces.items()
        }
        cells = [cell for _, cell in level.cells()]
        self.chromates = self._holding(*(cell.chromate for cell in cells))
        self.spawns_chromates = False
        # Tiles that start alike can become the same things, so they share their domains.
        self._tiles = {
            _scenery(cell): dict(zip(SCENERY, map(self._holding, _scenery(cell)), strict=True))
            for cell in cells
        }
        # What a Chromate does, or anything does beside itself, is taken to happen anywhere.
        self._anywhere: set[ir.Effect] = set()
        size = -1
        while size != (size := sum(domain.size for domain in self.all()) + len(self._anywhere)):
            for layers in self._tiles.values():
                self._widen({**layers, Layer.CHROMATE: self.chromates})

    def of(self, cell: Cell) -> dict[Layer, Domain]:
        return self._tiles[_scenery(cell)]

    def all(self) -> list[Domain]:
        return [self.chromates, *(domain for layers in self._tiles.values() for domain in layers.values())]

    def _holding(self, *placements: Placement | None) -> Domain:
        pieces = self._catalogue.pieces
        forms = {(each.piece, pieces[each.piece].canonical(each.facing)) for each in placements if each}
        return Domain(forms, empties=not all(placements))

    def _widen(self, layers: dict[Layer, Domain]) -> None:
        for layer, domain in layers.items():
            for piece in domain.pieces:
                for effect, beside in self._changes[piece]:
                    if (beside or layer is Layer.CHROMATE) and not _is_about_self(effect):
                        self._anywhere.add(effect)
                    else:
                        self._apply(effect, layers, domain)
        for effect in self._anywhere:
            self._apply(effect, layers, self.chromates)

    def _apply(self, effect: ir.Effect, layers: dict[Layer, Domain], own: Domain) -> None:
        pieces = self._catalogue.pieces

        def aimed_at(target: str) -> Domain:
            return own if target == "self" else layers[Layer(target)]

        match effect:
            case ir.Become(target, piece):
                # A piece that has no facing of its own takes that of whatever changed it.
                kept = [[facing] if pieces[old].turns else FACINGS for old, facing in aimed_at(target).forms]
                _make(aimed_at(target), pieces[piece], [facing for facings in kept for facing in facings])
                tiles = [pieces[name] for name in layers[Layer.TILE].pieces]
                for layer in (Layer.EXTRA, Layer.CIRCLE):
                    held = (pieces[name] for name in layers[layer].pieces)
                    layers[layer].empties |= not all(can_hold(tile, each) for each in held for tile in tiles)
            case ir.Spawn(piece):
                _make(aimed_at(pieces[piece].layer), pieces[piece], FACINGS)
                self.spawns_chromates |= pieces[piece].layer == Layer.CHROMATE
            case ir.Remove(target):
                aimed_at(target).empties = True
            case ir.Rotate(target):
                turning = [(name, facing) for name, facing in aimed_at(target).forms if pieces[name].turns]
                aimed_at(target).forms |= {
                    (n, Facing(way, f.mirrored)) for n, f in turning for way in DIRECTIONS
                }
            case ir.Assign(written) | ir.Toggle(written):
                owner = self._catalogue.component_types[written.component].cls
                for domain in [own] if written.own else layers.values():
                    if any(pieces[name].has(owner) for name in domain.pieces):
                        domain.written.add((written.component, written.field))


def _scenery(cell: Cell) -> tuple[Placement | None, ...]:
    return cell.tile, cell.extra, cell.circle


def _make(domain: Domain, piece: PieceType, facings: list[Facing]) -> None:
    domain.forms |= {(piece.name, piece.canonical(facing)) for facing in facings}
    if facings:
        domain.made.add(piece.name)
