"""The panel on the right: brushes, tools and the buttons that act on an area."""

from __future__ import annotations

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from PIL import Image

from components.chromentum.level import Cell, Placement
from components.chromentum.pieces import Layer
from components.core.catalogue import Catalogue, PieceType
from components.core.geometry import Direction
from components.core.theme import Theme
from game.chromentum.editor.brushes import KEYS, brushes, new_brush, shortcut
from game.chromentum.screens.editor.tools import Tool
from game.chromentum.screens.play.pictures import cell_picture
from game.ui.editor.parts import heading, tool
from game.ui.widgets import UI, Box, Label, Painter, Panel, PushButton, style

if TYPE_CHECKING:
    from game.chromentum.screens.editor.screen import ChromentumEditor

ICON_PIXELS = 128
TOOLS = (
    (Tool.PAINT, "pencil", "Paint", "Paint with the brush"),
    (Tool.PICK, "dropper", "Pick", "Take the brush from a tile (right-click the board)"),
    (
        Tool.SELECT,
        "select",
        "Select",
        "Select an area (Shift with a drag or the arrows). Right-click or Esc deselects",
    ),
    (Tool.INSPECT, "sliders", "Inspect", "Edit a tile's elevation, facings, fields and link (I)"),
    (Tool.LINK, "link", "Link", "Link two tiles, for pieces of mods such as plates and teleporters (L)"),
)
KEEP_TIP = (
    "As if Ctrl were held: a new tile keeps what stands on it, a Fence removes a Fence, "
    "and a Gold Chromate becomes the one selected at the start"
)


class BrushPictures:
    """The palette's pictures, drawn one a frame so that a new theme does not stall the window."""

    def __init__(self) -> None:
        self._drawn: dict[tuple[Placement, PieceType, Theme], Image.Image] = {}
        self._latest: dict[Placement, Image.Image] = {}
        self.wanted: dict[Placement, tuple[Catalogue, Theme]] = {}

    def get(self, brush: Placement, catalogue: Catalogue, theme: Theme) -> Image.Image | None:
        if picture := self._drawn.get((brush, catalogue.pieces[brush.piece], theme)):
            self._latest[brush] = picture
        else:
            self.wanted[brush] = catalogue, theme
        return self._latest.get(brush)

    def draw_next(self) -> None:
        brush = next(iter(self.wanted))
        catalogue, theme = self.wanted.pop(brush)
        piece = catalogue.pieces[brush.piece]
        cell = Cell(Placement(KEYS["F"][0])).holding(piece.layer, brush)
        self._drawn[brush, piece, theme] = cell_picture(cell, catalogue, theme, ICON_PIXELS)


class Toolbox:
    """The panel of brushes and tools on the right."""

    def __init__(self, editor: ChromentumEditor) -> None:
        self.editor = editor
        self.pictures = BrushPictures()

    def build(self, ui: UI, box: Box) -> None:
        ui.add(Panel(box, tip="Brushes and tools"))
        top, room = box.inset(8).cut("top", 74, 6)
        self._brush(ui, top)
        pad, room = room.cut("bottom", 18 + 4 * 35 + 3 * 3, 6)
        tools, room = room.cut("bottom", 18 + 2 * 36 + 3, 6)
        self._palette(ui, room)
        self._tools(ui, heading(ui, tools, "Tools"))
        area = self.editor.level_editor.area
        self._pad(ui, heading(ui, pad, "Area {} × {}".format(*area.size) if area else "Whole level"))

    def _face(self, brush: Placement, painter: Painter, box: Box) -> None:
        piece = self.editor.level_editor.catalogue.pieces[brush.piece]
        side = min(box.w, box.h) - 2
        if piece.layer == Layer.TILE and piece.look.shape == "none":
            painter.icon(box.place(side * 0.6, side * 0.6), "select", style.MUTED)
        elif picture := self.pictures.get(
            brush, self.editor.level_editor.catalogue, self.editor.canvas.view.theme
        ):
            painter.image(box.place(side, side), picture)

    def _brush(self, ui: UI, box: Box) -> None:
        level_editor = self.editor.level_editor
        piece, (picture, words) = level_editor.piece, box.inset(3).cut("left", 68, 2)
        ui.add(
            PushButton(
                box,
                on_click=self.editor.next_brush,
                on_right_click=partial(self.editor.next_brush, -1),
                draw=lambda painter, _: self._face(level_editor.brush, painter, picture),
                key="Brush",
                tip=f"{_tip(piece)}\nClick for the next brush, right-click for the one before.",
            )
        )
        hint, name = words.inset(0, 4).cut("bottom", 16, 0)
        ui.add(Label(name, piece.title, 15, style.GOLD, bold=True, wrap=True, middle=True))
        ui.add(Label(hint, f"Key {shortcut(piece)}" if shortcut(piece) else piece.mod, 12, style.MUTED))

    def _choose(self, piece: PieceType) -> None:
        """Choosing the brush again turns it."""
        level_editor = self.editor.level_editor
        level_editor.turn_brush() if piece is level_editor.piece else level_editor.choose(piece)
        self.editor.brush_chosen()

    def _palette(self, ui: UI, box: Box) -> None:
        level_editor = self.editor.level_editor
        pieces = brushes(level_editor.catalogue)

        def add(room: Box, across: int, height: float) -> None:
            for cell, piece in zip(room.stack(len(pieces), height, 3, across), pieces, strict=True):
                ui.add(
                    PushButton(
                        cell,
                        on_click=partial(self._choose, piece),
                        draw=partial(self._face, new_brush(piece)),
                        selected=piece is level_editor.piece,
                        default=piece is level_editor.piece,
                        key=f"brush {piece.name}",
                        tip=_tip(piece),
                    )
                )

        for across in (3, 4):
            height = (box.h + 3) / ceil(len(pieces) / across) - 3
            if height >= 34:
                add(box, across, min(height, 48))
                return
        with ui.scroll(box.inset(-4, -2), key="palette") as inner:
            add(inner, 4, 36)

    def _tools(self, ui: UI, room: Box) -> None:
        canvas = self.editor.canvas
        *boxes, last = room.stack(6, 36, 3, 3)
        for box, (which, icon, caption, tip) in zip(boxes, TOOLS, strict=True):
            tool(ui, box, icon, caption, partial(canvas.use, which), tip, selected=canvas.tool is which)
        tool(
            ui,
            last,
            "layers",
            "Ctrl",
            partial(setattr, canvas, "keep", not canvas.keep),
            KEEP_TIP,
            selected=canvas.keep,
        )

    def _pad(self, ui: UI, room: Box) -> None:
        editor, level_editor, canvas = self.editor, self.editor.level_editor, self.editor.canvas
        what, has_area = "the area" if level_editor.area else "the whole level", level_editor.area is not None
        raise_, up, lower, left, fill, right, flip, down, flip_down, copy, rotate, drop = room.stack(
            12, 35, 3, 3
        )
        for box, way, word in zip(
            (up, right, down, left), Direction, ("up", "right", "down", "left"), strict=True
        ):
            turn = partial(editor.flip, vertically=way % 2 == 0)
            tip = f"Move {what} {word}. Right-click to flip it"
            ui.add(
                PushButton(
                    box, "", partial(editor.nudge, way), icon=f"arrow-{word}", on_right_click=turn, tip=tip
                )
            )
        tool(ui, flip, "flip", "Flip H", partial(editor.flip, False), f"Flip {what} horizontally")
        tool(ui, flip_down, "flip-down", "Flip V", partial(editor.flip, True), f"Flip {what} vertically")
        needs = "" if has_area else ". Select an area first"
        for box, icon, caption, act, tip, mode in (
            (
                raise_,
                "raise",
                "Raise",
                partial(editor.attempt, level_editor.lift, 1),
                "Raise the area (wheel forwards)",
                None,
            ),
            (
                lower,
                "lower",
                "Lower",
                partial(editor.attempt, level_editor.lift, -1),
                "Lower the area (wheel back)",
                None,
            ),
            (fill, "fill", "Fill", editor.fill, "Fill the area with the brush, or turn what fills it", None),
            (copy, "copy", "Copy", None, "Copy the area to where you click next (Ctrl)", Tool.COPY),
            (
                rotate,
                "rotate",
                "Rotate",
                None,
                "Copy the area, turned a quarter clockwise (Alt)",
                Tool.COPY_ROTATE,
            ),
            (
                drop,
                "close",
                "Deselect",
                editor.deselect,
                "Deselect the area (right-click the board, or Esc)",
                None,
            ),
        ):
            click = act or partial(canvas.use, mode or Tool.PAINT)
            tool(ui, box, icon, caption, click, tip + needs, enabled=has_area, selected=canvas.tool is mode)


def _tip(piece: PieceType) -> str:
    source = shortcut(piece) or f"mod {piece.mod}"
    return f"{piece.title} ({source})\n{piece.tooltip}".strip()
