"""The editor's palette and status lines."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.elarel.level import Map, MapCell, Meaning, legend
from game.elarel.screens.controls import next_tileset
from game.elarel.screens.editor.canvas import CONNECT, ERASE
from game.ui.editor.parts import heading, stepper
from game.ui.widgets import UI, Box, Label, Painter, Panel, PushButton, style
from systems.elarel.rendering.art.tilesets import Art, picture
from systems.elarel.rendering.scene import Scene, show_edit

if TYPE_CHECKING:
    from game.elarel.screens.editor.screen import ElarelEditor

COLUMNS, BRUSH = 7, 31
_HELP = {
    CONNECT: "Drag from a switch to what it should toggle. Right-click a piece to disconnect it.",
    ERASE: "Drag to erase. A stroke takes the board's pieces or, begun on bare ground, the ground.",
    "": "Drag to paint, right-drag to erase. Ctrl: a rectangle. Shift: stack grounds. Alt: pick up a brush.",
}


def build_panels(ui: UI, editor: ElarelEditor, rest: Box) -> Box:
    """Returns the room that is left for the board."""
    side, rest = rest.cut("left", COLUMNS * (BRUSH + 2) + 22, 12)
    status, room = rest.cut("bottom", 74, 6)
    _palette(ui, editor, side)
    first, second = status.cut("top", 40, 0)
    ui.add(Label(first, editor.status, 13, style.GOLD, bold=True, wrap=True, middle=True))
    ui.add(Label(second, _HELP.get(editor.canvas.brush, _HELP[""]), 12, style.MUTED, wrap=True))
    return room


def _palette(ui: UI, editor: ElarelEditor, side: Box) -> None:
    level = editor.document.level
    ui.add(Panel(side, radius=12, tip="Choose what to paint"))
    row, rest = side.inset(6).cut("top", 30, 4)
    erase, connect = row.columns(2, 4)
    for box, brush, icon, tip in (
        (erase, ERASE, "trash", "Erase pieces (E)"),
        (connect, CONNECT, "plug", "Connect switches to what they toggle (C)"),
    ):
        choose = partial(editor.canvas.choose, brush)
        ui.add(
            PushButton(
                box, brush.title(), choose, icon=icon, size=13, selected=editor.canvas.brush == brush, tip=tip
            )
        )
    row, rest = rest.cut("bottom", 28, 3)
    extras = (
        ("Watch", editor.watch_solution, "Play the solver's solution (F4)"),
        ("Nudge", editor.write_nudge, "Write the first hint"),
        ("Share", editor.share, "Copy or paste a level's code, or export it"),
    )
    for box, (text, act, tip) in zip(row.columns(len(extras), 2), extras, strict=True):
        enabled = text != "Watch" or editor.analyser.solution is not None
        ui.add(PushButton(box, text, act, size=13, tip=tip, enabled=enabled))
    for name, count, (dx, dy) in (("Height", level.height, (0, 1)), ("Width", level.width, (1, 0))):
        row, rest = rest.cut("bottom", 26, 3)
        tip = "Cells come and go at the right and the bottom, inside a side that is all wall"
        stepper(ui, row, f"{name} {count}", partial(editor.resize, dx, dy), tip, name, signs=True)
    row, rest = rest.cut("bottom", 26, 3)
    views = (
        ("zoom-out", lambda: editor.view.zoom_by(-1), "Zoom out (-)"),
        ("zoom-in", lambda: editor.view.zoom_by(1), "Zoom in (+)"),
        ("palette", lambda: next_tileset(editor.app), "Change the tileset (T)"),
    )
    for box, (icon, run, tip) in zip(row.columns(len(views), 2), views, strict=True):
        ui.add(PushButton(box, "", run, icon=icon, tip=tip))
    meanings = legend(editor.document.catalogue)
    with ui.scroll(rest.inset(-2)) as inner:
        for title, on_board in (("On the board", True), ("On the ground", False)):
            glyphs = [glyph for glyph, meaning in meanings.items() if meaning.on_board == on_board]
            inner = heading(ui, inner, title)
            boxes = inner.stack(len(glyphs), BRUSH - 1, 2, COLUMNS)
            for box, glyph in zip(boxes, glyphs, strict=True):
                _brush(ui, editor, box, glyph, meanings[glyph])
            inner = inner.cut("top", boxes[-1].bottom - inner.y, 3)[1]


def _brush(ui: UI, editor: ElarelEditor, box: Box, glyph: str, meaning: Meaning) -> None:
    def face(painter: Painter, box: Box) -> None:
        square, tileset = box.place(box.h - 4, box.h - 4), editor.view.tileset
        for art in (Art("floor", 1), _art_of(editor, glyph, meaning)):
            painter.image(square, picture(tileset, art, max(8, round(square.w * painter.scale))), radius=4)
        if editor.canvas.brush == glyph:
            painter.rect(box, style.CLEAR, radius=7, edge=style.GOLD, line=2.5)

    tip = f"{meaning.piece.title}   {glyph}\n{meaning.piece.tooltip}"
    choose = partial(editor.canvas.choose, glyph)
    ui.add(PushButton(box, "", choose, draw=face, kind="flat", tip=tip, key=f"brush {glyph}"))


def _art_of(editor: ElarelEditor, glyph: str, meaning: Meaning) -> Art:
    if glyph not in editor.canvas.brush_art:
        scene = Scene(editor.document.catalogue, 1, 1)
        show_edit(scene, Map(((MapCell(glyph) if meaning.on_board else MapCell("", glyph),),)), None)
        editor.canvas.brush_art[glyph] = scene.sprites_of(next(iter(scene.actors)))[0].art
    return editor.canvas.brush_art[glyph]
