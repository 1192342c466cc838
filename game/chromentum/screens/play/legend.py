"""The help sheet's list of the pieces that a level has, each with a small picture."""

from functools import lru_cache, partial

from components.chromentum.level import Cell, Level, Placement
from components.core.catalogue import Catalogue
from components.core.theme import Theme
from game.chromentum.screens.play.pictures import cell_picture
from game.ui.play.help_sheet import PieceRow
from game.ui.widgets import Box, Painter

PICTURE_PIXELS = 96
_picture = lru_cache(maxsize=32)(cell_picture)


def pieces_of(level: Level, catalogue: Catalogue, theme: Theme) -> list[PieceRow]:
    """The latest in the catalogue come first, since the plain Floor needs the least explaining."""
    placed = {each.piece: each for row in level.rows for cell in row for each in cell.placements}
    rows = []
    for name, piece in reversed([*catalogue.pieces.items()]):
        if name in placed and name != "empty" and piece.tooltip:
            cell = Cell(Placement("floor")).holding(piece.layer, placed[name])
            rows.append(PieceRow(piece.title, piece.tooltip, partial(_paint, cell, catalogue, theme)))
    return rows


def _paint(cell: Cell, catalogue: Catalogue, theme: Theme, painter: Painter, box: Box) -> None:
    painter.image(box, _picture(cell, catalogue, theme, PICTURE_PIXELS))
