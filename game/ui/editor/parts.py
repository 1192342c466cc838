"""Small arrangements of widgets that the editor's screens share."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.ui.widgets import UI, Box, Label, Painter, PushButton, style

SIZE = 13.5


def printable(text: str) -> str:
    """A file's name need not be valid text."""
    return text.encode(errors="replace").decode()


def heading(ui: UI, room: Box, text: str) -> Box:
    """Returns the room that is left."""
    line, rest = room.cut("top", 15, 3)
    ui.add(Label(line.inset(2, 0), text.upper(), 11, style.MUTED, bold=True))
    return rest


def stepper(
    ui: UI, box: Box, text: str, step: Callable[[int], object], tip: str, name: str, signs: bool = False
) -> None:
    """Click it for the next value and right-click it for the one before, or use the buttons at its ends."""
    less, rest = box.cut("left", 22, 2)
    more, middle = rest.cut("right", 22, 2)
    ends = (
        (("minus", "Decrease"), ("plus", "Increase")) if signs else (("left", "Previous"), ("right", "Next"))
    )
    for end, by, (icon, word) in zip((less, more), (-1, 1), ends, strict=True):
        ui.add(PushButton(end, "", partial(step, by), icon=icon, key=f"{name} {by:+}", tip=f"{word} {name}"))
    ui.add(
        PushButton(
            middle, text, partial(step, 1), on_right_click=partial(step, -1), size=SIZE, tip=tip, key=name
        )
    )


def tool(
    ui: UI, box: Box, icon: str, caption: str, on_click: Callable[[], object], tip: str, **more: Any
) -> None:
    """A small button with its caption under its icon."""

    def face(painter: Painter, inside: Box) -> None:
        words, above = inside.inset(1, 2).cut("bottom", 13, 0)
        painter.icon(above.place(16, 16), icon)
        painter.text(words, caption, 11, align="center")

    ui.add(PushButton(box, "", on_click, draw=face, tip=tip, key=caption, **more))
