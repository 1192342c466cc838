"""The drawing on an idea's card: its example's board from above, and the first Action of its solution."""

import math

from components.chromentum.actions import Move, Shoot, Tilt
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.geometry import DIRECTIONS, STEPS, Direction
from game.chromentum.screens.notebook.paper import BLUE_INK, INK, PENCIL, RED_INK
from game.ui.widgets import Box, Painter, style
from game.ui.widgets.style import Color
from systems.chromentum.rendering.scene import PieceVisual, Square, read_cell

_FLOOR: Color = (232, 218, 186, 255)
_WALL: Color = (120, 104, 104, 255)
_SLIDE: Color = (168, 214, 238, 255)
_RAMP: Color = (240, 176, 110, 255)
_COVER: Color = (150, 90, 220, 255)
_OUTLINE: Color = (222, 206, 172, 255)
_GOLD: tuple[Color, Color] = (255, 226, 110, 255), (226, 140, 20, 255)
_SILVER: tuple[Color, Color] = (255, 255, 255, 255), (116, 132, 164, 255)


def paint_diagram(
    painter: Painter, box: Box, level: Level, catalogue: Catalogue, silhouette: bool = False
) -> None:
    """A silhouette is the board's outline alone."""
    cells = {(x, y): read_cell(c, catalogue) for y, row in enumerate(level.rows) for x, c in enumerate(row)}
    cells = {at: each for at, each in cells.items() if not each[0].is_empty}
    (left, *_, right), (top, *_, bottom) = (sorted(each * 2) for each in zip(*cells, strict=True))
    across, down = right - left + 1, bottom - top + 1
    side = min(box.w / across, box.h / down, max(box.h / 3, 30))
    board = box.place(side * across, side * down)
    tiles = {
        (x, y): Box(board.x + (x - left) * side, board.y + (y - top) * side, side, side) for x, y in cells
    }
    for at, tile in tiles.items():
        painter.rect(tile, _OUTLINE) if silhouette else _paint_ground(painter, tile, cells[at][0])
    if silhouette:
        return
    for at, tile in tiles.items():
        _paint_pieces(painter, tile, *cells[at])
    first = next(iter(level.solution or ()), None)
    if isinstance(first, Move | Shoot):
        start, end = tiles[first.start], tiles[first.target]
        angle = math.atan2(end.cy - start.cy, end.cx - start.cx)
        length = math.hypot(end.cy - start.cy, end.cx - start.cx) - side * 0.15
        tip = end.cx + math.cos(angle) * side * 0.25, end.cy + math.sin(angle) * side * 0.25
        _paint_arrow(painter, tip, angle, length, side, RED_INK if isinstance(first, Shoot) else BLUE_INK)
    elif isinstance(first, Tilt):
        dx, dy = STEPS[first.direction]
        _paint_arrow(painter, (box.x + 8 + dx * 7, box.y + 8 + dy * 7), math.atan2(dy, dx), 14, 20, BLUE_INK)


def _paint_ground(painter: Painter, tile: Box, square: Square) -> None:
    colour = _RAMP if square.slopes else {"wall": _WALL, "slide": _SLIDE}.get(square.tile.shape, _FLOOR)
    painter.rect(tile.inset(tile.w / 30), colour, radius=tile.w / 7, edge=style.fade(INK, 0.3))
    if square.elevation:
        shade = style.fade(PENCIL, min(0.2 * square.elevation, 0.6))
        painter.rect(tile.inset(tile.w / 30), shade, radius=tile.w / 7)
    if square.slopes:
        dx, dy = STEPS[square.tile.facing.direction]
        tip = tile.cx + dx * tile.w * 0.15, tile.cy + dy * tile.w * 0.15
        _paint_arrow(painter, tip, math.atan2(dy, dx), 0, tile.w * 1.3, PENCIL)


def _paint_pieces(painter: Painter, tile: Box, square: Square, chromate: PieceVisual | None) -> None:
    side = tile.w
    if square.circle:
        ring = _metal(square.circle)[1]
        painter.disc(tile.cx, tile.cy, side * 0.46, style.CLEAR, edge=ring, line=max(1.2, side / 11))
    if chromate:
        painter.disc(tile.cx, tile.cy, side * 0.3, *_metal(chromate), edge=INK, line=1)
    if square.covered:
        painter.rect(tile.inset(side / 14), style.fade(_COVER, 0.3), radius=side / 3, edge=_COVER)
    for way in filter(square.closed, DIRECTIONS):
        fenced = square.extra is not None and way in square.extra.sides
        _paint_side(painter, tile, way, RED_INK if fenced else INK, side / (6 if fenced else 10))


def _metal(piece: PieceVisual) -> tuple[Color, Color]:
    return _GOLD if piece.colour_name == "gold" else _SILVER


def _paint_side(painter: Painter, tile: Box, way: Direction, colour: Color, width: float) -> None:
    dx, dy = (step * tile.w * 0.46 for step in STEPS[way])
    painter.line(tile.cx + dx - dy, tile.cy + dy - dx, tile.cx + dx + dy, tile.cy + dy + dx, colour, width)


def _paint_arrow(
    painter: Painter, tip: tuple[float, float], angle: float, length: float, side: float, colour: Color
) -> None:
    for turn, reach in ((0, length), (0.7, side * 0.28), (-0.7, side * 0.28)):
        if reach:
            x, y = tip[0] - math.cos(angle + turn) * reach, tip[1] - math.sin(angle + turn) * reach
            painter.line(*tip, x, y, colour, max(1.2, side / 14))
