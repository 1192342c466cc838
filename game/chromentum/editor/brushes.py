"""What the brushes are, and what one does to a tile."""

from dataclasses import replace

from components.chromentum.level import Cell, Placement, can_hold
from components.chromentum.pieces import Layer
from components.chromentum.tiles import Slope
from components.core.catalogue import Catalogue, PieceType
from components.core.faults import Fault
from components.core.geometry import Direction, Facing

# Pressing a key again gives its second brush. This is also the order in which the brushes cycle.
KEYS = {
    "F": ("floor", "corner"),
    "S": ("slide", "slide-corner"),
    "W": ("wall",),
    "R": ("ramp",),
    "G": ("gold-chromate", "gold-circle"),
    "V": ("silver-chromate", "silver-circle"),
    "T": ("fence",),
    "X": ("cover",),
    "SPACE": ("empty",),
}
EMPTY = Cell(Placement(KEYS["SPACE"][0]))


def brushes(catalogue: Catalogue) -> list[PieceType]:
    """The mods' pieces come before Empty, so that Floor always follows it."""
    *stock, empty = (catalogue.pieces[name] for names in KEYS.values() for name in names)
    added = [piece for piece in catalogue.pieces.values() if piece.mod and piece.glyphs]
    return [*stock, *sorted(added, key=lambda piece: piece.mod), empty]


def shortcut(piece: PieceType) -> str:
    for key, names in KEYS.items():
        if piece.name in names:
            return " ".join([key.title()] * (names.index(piece.name) + 1))
    return ""


def new_brush(piece: PieceType) -> Placement:
    # A Ramp that falls towards the camera shows its slope best.
    return Placement(
        piece.name, piece.canonical(Facing(Direction.SOUTH if piece.has(Slope) else Direction.NORTH))
    )


def turned(placement: Placement, catalogue: Catalogue) -> Placement:
    facing = replace(placement.facing, direction=placement.facing.direction.turned(1))
    return replace(placement, facing=catalogue.pieces[placement.piece].canonical(facing))


def like(cell: Cell, piece: PieceType) -> Placement | None:
    """The piece of this kind that the tile already holds."""
    present = cell.on(piece.layer)
    return present if present and present.piece == piece.name else None


def fits(cell: Cell, piece: PieceType, catalogue: Catalogue) -> bool:
    return piece.layer == Layer.TILE or can_hold(catalogue.pieces[cell.tile.piece], piece)


def put(cell: Cell, brush: Placement, catalogue: Catalogue, keep: bool = False) -> Cell:
    """A new tile keeps only the elevation or, with `keep`, also whatever it can hold."""
    piece = catalogue.pieces[brush.piece]
    if not fits(cell, piece, catalogue):
        raise Fault(f"{catalogue.pieces[cell.tile.piece].title} tiles cannot hold a {piece.title}.")
    if piece.layer != Layer.TILE:
        return cell.holding(piece.layer, brush)
    painted = Cell(brush, cell.elevation, link=cell.link if keep else None)
    for placement in cell.placements[1:] if keep else ():
        if can_hold(piece, held := catalogue.pieces[placement.piece]):
            painted = painted.holding(held.layer, placement)
    return painted


def dab(cell: Cell, brush: Placement, catalogue: Catalogue, ctrl: bool = False) -> Cell:
    """One click. A like brush turns what can turn, and takes away what cannot."""
    piece = catalogue.pieces[brush.piece]
    present, is_tile = like(cell, piece), piece.layer == Layer.TILE
    if present and piece.turns and (is_tile or not ctrl):
        return cell.holding(piece.layer, turned(present, catalogue))
    if present and not is_tile:
        return cell.holding(piece.layer, None)
    return put(cell, brush, catalogue, ctrl)


def drags(piece: PieceType) -> bool:
    return piece.layer == Layer.TILE and not piece.turns
