"""What to say when a click or a key cannot do what it usually does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from components.chromentum.actions import Move, Shoot
from components.chromentum.pieces import Layer
from components.core.geometry import Position

if TYPE_CHECKING:
    from game.chromentum.screens.play.mode import ChromentumPlay


def advice(mode: ChromentumPlay, kind: str, at: Position | None, device: str) -> str:
    """For a Move or a Shoot that is about to be tried at `at`."""
    if at is None or not mode.controller.in_control:
        return ""
    if kind == Move.kind and mode.session.world.at(at, Layer.CHROMATE) is not None:
        return ""  # It jumps.
    if mode.tilts:
        return "This level is played by Tilting. Use the arrow keys, or the four buttons."
    names = mode.screen.pad_names if device == "pad" else mode.screen.key_names
    move, shoot = f"Press {names['move']}", f"Press {names['shoot']}"
    if device == "mouse":
        move, shoot = "Left click", "Right click, or Shift+click,"
    allowed = mode.screen.level.actions
    if kind == Move.kind and kind not in allowed:
        return f"This level allows no Moves. {shoot} to Shoot."
    if kind == Shoot.kind and kind not in allowed:
        return f"This level allows no Shoots. {move} to Move."
    if mode.aiming.selected is None:
        how = "Click one" if device == "mouse" else f"Press {names['next']}"
        return f"No Gold Chromate is selected. {how} first."
    return ""
