"""The variables that a level's mods ask to have on show."""

from typing import Any

from game.kit.replay import shown_text
from game.ui.widgets import UI, Box, Label, Panel, style
from systems.core.behaviours import Interpreter
from systems.core.session import Session

HEIGHT, GAP, WIDEST = 30, 5, 220
# A value's room does not depend on its digits, so that the board stays still as it changes.
VALUE_WIDTH = 30


def add_variables(ui: UI, session: Session[Any], room: Box) -> Box:
    """In rows along the top of the room. Returns what is left of it."""
    rows: list[list[tuple[str, str, float]]] = []
    behaviours: Interpreter[Any] | None = getattr(session.world, "behaviours", None)
    for label, value in behaviours.shown_variables() if behaviours else ():
        text = shown_text(value)
        width = min(ui.text_width(label, 13) + max(ui.text_width(text, 17, True), VALUE_WIDTH) + 30, WIDEST)
        if not rows or sum(each[2] + GAP for each in rows[-1]) + width > room.w:
            rows.append([])
        rows[-1].append((label, text, width))
    for row in rows:
        line, room = room.cut("top", HEIGHT, GAP)
        widths = [width for _, _, width in row]
        boxes = line.place(sum(widths) + GAP * (len(row) - 1), HEIGHT).columns(widths, GAP)
        for box, (label, text, _) in zip(boxes, row, strict=True):
            ui.add(Panel(box, radius=HEIGHT / 2, tip=f"{label}: {text}"))
            wanted = min(max(ui.text_width(text, 17, True) + 2, VALUE_WIDTH), box.w / 2)
            number, words = box.inset(11, 0).cut("right", wanted, 2)
            ui.add(Label(words, label, 13))
            ui.add(Label(number, text, 17, style.GOLD, bold=True, align="center", key=f"variable {label}"))
    return room
