"""The bar along the top, the level's own panel on the left, and the view buttons."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.chromentum.editor.level_editor import ACTION_FLAGS, MESSAGE_NAMES
from game.chromentum.screens.editor.tools import Tool
from game.chromentum.screens.sketch import thumbnail_or_sketch
from game.ui.editor.parts import SIZE, heading, stepper
from game.ui.widgets import UI, Box, Painter, Panel, PushButton, style

if TYPE_CHECKING:
    from game.chromentum.screens.editor.screen import ChromentumEditor

ROW, GAP = 30, 4
FLAGS_TIP = "The Actions allowed: M S is Move and Shoot, M only Move, S only Shoot, and TIP a Tipple level"


def top_bar(editor: ChromentumEditor, ui: UI, box: Box) -> None:
    history = editor.document.history
    roomy = box.w > 720  # otherwise the name needs the room that icons would take
    for icon, act, tip, enabled in (
        ("close", editor.leave, "Exit the editor (Esc)", True),
        ("help", editor.help, "Help (F1)", True),
        ("undo", editor.undo, f"Undo {history.undo_name or ''} (Ctrl+Z)", history.undo_name),
        ("redo", editor.redo, f"Redo {history.redo_name or ''} (Ctrl+Y)", history.redo_name),
    ):
        corner, box = box.cut("left", box.h, GAP)
        name = tip.split()[0]
        ui.add(
            PushButton(
                corner, "", act, icon=icon, tip=tip.replace("  ", " "), enabled=bool(enabled), key=name
            )
        )
    for text, icon, act, kind, tip in (
        ("Test", "play", editor.test, "go", "Play the level as it is now (F5)"),
        ("Share", "share", editor.share, "normal", "Level codes, files, pictures and GIFs"),
        ("Save", "save", editor.save, "primary" if history.dirty else "normal", "Save the level (Ctrl+S)"),
        ("Load", "folder", editor.load, "normal", "Go back to the last save. Undo brings your changes back"),
    ):
        corner, box = box.cut("right", ui.text_width(text, SIZE, True) + (40 if roomy else 18), GAP)
        ui.add(PushButton(corner, text, act, icon=icon if roomy else "", kind=kind, size=SIZE, tip=tip))
    name = editor.level_editor.level.name
    tip = f"{name}\nClick to rename the level (F2)"
    ui.add(
        PushButton(box.inset(2, 0), name, editor.rename, icon="pencil", size=15, key="Level Name", tip=tip)
    )


def level_panel(editor: ChromentumEditor, ui: UI, box: Box) -> None:
    level, slot = editor.level_editor.level, editor.document.slot
    ui.add(Panel(box, tip="The level's settings"))
    room = box.inset(8)

    def row(title: str = "") -> Box:
        nonlocal room
        if title:
            room = heading(ui, room.cut("top", 0, 3 * (room.y > box.y + 8))[1], title)
        line, room = room.cut("top", ROW, GAP)
        return line

    which = f"ID {slot.index + 1:02}" if slot.levelset else "File"
    stepper(
        ui,
        row("Level"),
        which,
        editor.navigation.step,
        "Click for the next level, right-click for the one before",
        "ID",
    )
    tip = "Click to add, right-click to remove, on alternate sides. From 3 to 25"
    stepper(ui, row(), f"Width {level.width:02}", partial(editor.resize, False), tip, "Width", signs=True)
    stepper(ui, row(), f"Height {level.height:02}", partial(editor.resize, True), tip, "Height", signs=True)
    _actions(editor, ui, row("Play"))
    _solution(editor, ui, row())
    stepper(ui, row("Look"), editor.canvas.view.theme.title, editor.cycle_theme, "The graphic theme", "Theme")
    tip = "Choose where players first see the level from"
    camera, story = row().columns((6, 5), 2)
    ui.add(PushButton(camera, "Camera", editor.set_up_camera, size=SIZE, tip=tip))
    tip = "The chapter, the cast, props, scenes, and when messages show"
    ui.add(PushButton(story, "Story", editor.stage_story, size=SIZE, tip=tip))
    _messages(editor, ui, row("Messages"))
    _thumbnail(editor, ui, room.place(room.w, min(room.h - 4, 140), "bottom"))


def _actions(editor: ChromentumEditor, ui: UI, box: Box) -> None:
    level_editor, catalogue = editor.level_editor, editor.level_editor.catalogue
    stock, own, tip = level_editor.stock_actions, level_editor.own_actions, FLAGS_TIP
    if catalogue.actions or catalogue.variables:
        more, box = box.cut("right", 26, 2)
        colour = style.GOLD if own or level_editor.level.variables else None
        about = "The mods' Actions and variables"
        ui.add(PushButton(more, "", editor.edit_rules, icon="pencil", color=colour, key="Rules", tip=about))
    if own:
        tip += ".\nFrom mods: " + ", ".join(sorted(own))
    text = ACTION_FLAGS[stock] + "+" * bool(stock and own)
    stepper(ui, box, text, level_editor.cycle_actions, tip, "Action flags")


def _solution(editor: ChromentumEditor, ui: UI, box: Box) -> None:
    findings, remove = editor.solver.findings, " Click to remove it."
    if editor.level_editor.level.solution is None:
        text, icon, colour, tip = (
            "No solution",
            "minus",
            style.MUTED,
            "Win the level in Test to record a solution.",
        )
    elif findings is None:
        text, icon, colour, tip = "Solution", "clock", style.MUTED, "The solution is being checked." + remove
    elif findings.own is None:
        text, icon, colour, tip = (
            "Out of date",
            "warning",
            style.RED,
            "The solution no longer wins." + remove,
        )
    else:
        text, icon, colour, tip = "Solution", "tick", style.GREEN, "The recorded solution wins." + remove
    ui.add(
        PushButton(
            box, text, editor.remove_solution, icon=icon, color=colour, size=SIZE, key="Solution", tip=tip
        )
    )


def _messages(editor: ChromentumEditor, ui: UI, box: Box) -> None:
    index = editor.message_index
    text = editor.level_editor.message(index).text
    following, edit = box.cut("right", 24, 2)
    ui.add(
        PushButton(
            edit,
            MESSAGE_NAMES[index],
            editor.edit_message,
            on_right_click=editor.next_message,
            icon="message" if text else "plus",
            color=style.GOLD if text else None,
            size=SIZE,
            key="Message",
            tip=f"{text[:200]}\nClick to edit this message, right-click for the next".strip(),
        )
    )
    tip = "M 0 to M 4 show during play, INT before it, and END after a win. NDG is the nudge"
    ui.add(PushButton(following, "", editor.next_message, icon="right", key="Message +1", tip=tip))


def _thumbnail(editor: ChromentumEditor, ui: UI, box: Box) -> None:
    slot = editor.document.slot

    def face(painter: Painter, inside: Box) -> None:
        words, picture = inside.inset(4).cut("bottom", 34, 2)
        if image := slot.path and thumbnail_or_sketch(editor.app, slot.path, picture):
            painter.image(picture, image, radius=7)
        else:
            painter.rect(picture, style.WELL, radius=7)
            painter.icon(picture.place(28, 28), "grid", style.FAINT)
        name, purpose = words.rows(2, 0)
        where = slot.levelset.name if slot.levelset else slot.path.name if slot.path else ""
        painter.text(name, where, SIZE, bold=True, align="center")
        painter.text(purpose, "Levelset Manager", 11.5, style.MUTED, align="center")

    tip = "Open the Levelset Manager, to choose, copy and arrange levels"
    ui.add(PushButton(box, on_click=editor.navigation.manage, draw=face, key="Thumbnail", tip=tip))


def view_buttons(editor: ChromentumEditor, ui: UI, box: Box) -> None:
    canvas = editor.canvas
    numbers = partial(setattr, canvas, "shows_elevations", not canvas.shows_elevations)
    buttons: tuple[tuple[str, Callable[[], object], str], ...] = (
        ("orbit-left", partial(canvas.orbit, -45, 0), "Turn the view left (drag with the middle button)"),
        ("orbit-right", partial(canvas.orbit, 45, 0), "Turn the view right"),
        ("eye", canvas.next_pitch, "Look from above, from low down, or from between"),
        ("zoom-in", partial(canvas.zoom, 1.3), "Zoom in (Ctrl and the wheel, or +)"),
        ("zoom-out", partial(canvas.zoom, 1 / 1.3), "Zoom out (-)"),
        ("move", partial(canvas.use, Tool.PAN), "Slide the view, by dragging or with the arrows"),
        ("target", canvas.reset_view, "Reset the view (Home)"),
        ("raise", numbers, "Write each raised tile's elevation on it"),
    )
    on = {"move": canvas.tool is Tool.PAN, "raise": canvas.shows_elevations}
    strip = box.place(30 * len(buttons) + 12, 28, "top")
    ui.add(Panel(strip, radius=14, well=True, edge=style.CLEAR, tip="Your own view; players never see it"))
    for cell, (icon, act, tip) in zip(strip.inset(6, 0).columns(len(buttons), 0), buttons, strict=True):
        colour = style.ACCENT if on.get(icon) else None
        ui.add(PushButton(cell, "", act, icon=icon, kind="flat", color=colour, key=f"view {icon}", tip=tip))
