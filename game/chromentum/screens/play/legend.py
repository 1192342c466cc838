"""The help sheet's list of the pieces that a level has, each with a small picture."""

from functools import partial

from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.theme import Colour, Theme
from game.ui.play.help_sheet import PieceRow
from game.ui.widgets import Box, Painter, style
from systems.rendering.shapes import METALS

# A stock piece's ground, named as in a theme, and the icon on it.
_TILES = {
    "floor": ("floor", ""),
    "slide": ("slide", "sparkle"),
    "corner": ("floor", "redo"),
    "slide-corner": ("slide", "redo"),
    "ramp": ("ramp", "raise"),
    "wall": ("wall", "stop"),
    "fence": ("floor", "menu"),
    "cover": ("cover", "attic"),
}


def pieces_of(level: Level, catalogue: Catalogue, theme: Theme) -> list[PieceRow]:
    """The latest in the catalogue come first, since the plain Floor needs the least explaining."""
    cells = (cell for row in level.rows for cell in row)
    names = {each.piece for cell in cells for each in cell.placements}
    pieces = [each for name, each in catalogue.pieces.items() if name in names and name != "empty"]
    return [
        PieceRow(each.title, each.tooltip, partial(_paint, each.name, theme))
        for each in reversed(pieces)
        if each.tooltip
    ]


def _paint(name: str, theme: Theme, painter: Painter, box: Box) -> None:
    metal = next((colour for word, colour in METALS.items() if word in name.split("-")), None)
    if metal and "circle" in name:
        painter.disc(box.cx, box.cy, box.w * 0.42, style.CLEAR, edge=(*metal, 255), line=3)
    elif metal:
        painter.disc(box.cx, box.cy, box.w * 0.42, style.WHITE, (*metal, 255), edge=(*metal, 255), line=3)
    else:
        ground, icon = _TILES.get(name, ("piece", "plug"))
        finish = getattr(theme, ground)
        colour: Colour = getattr(finish, "colour", finish)
        painter.rect(box, (*colour, 255), radius=5, edge=style.EDGE)
        if icon:
            painter.icon(box.inset(5), icon, style.INK if sum(colour) > 330 else style.WHITE)
