"""The keys and buttons of the moves that a level's mods add."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.elarel.moves import own_moves
from game.ui.widgets import UI, Box, PushButton
from systems.input.bindings import WAYS

if TYPE_CHECKING:
    from game.elarel.screens.play import ElarelPlay

# A mod's key takes the place of any other command's.
_KEPT = (*WAYS, "undo", "redo", "restart", "hint")


def press_own_key(mode: ElarelPlay, command: str, symbol: int | None) -> bool:
    """Whether the key was a mod's."""
    move = next((each for each in own_moves(mode.screen.catalogue) if ord(each.lower()) == symbol), None)
    if move is None or command in _KEPT:
        return False
    mode.move(move)
    return True


def add_own_moves(ui: UI, mode: ElarelPlay, strip: Box) -> Box:
    """Returns what is left of the strip."""
    moves = own_moves(mode.screen.catalogue)
    for move, kind in moves.items():
        caption = f"{kind.title} ({move})"
        box, strip = strip.cut(
            "left", min(ui.text_width(caption, 13, True) + 26, ui.bounds.w / 2 / len(moves)), 6
        )
        tip = kind.tooltip or kind.title
        ui.add(
            PushButton(box.place(box.w, 36, "bottom"), caption, partial(mode.move, move), size=13, tip=tip)
        )
    return strip
