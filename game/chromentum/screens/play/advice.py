"""What to say when a click or a key cannot do what it usually does."""

from collections.abc import Mapping

from components.chromentum.actions import Move, Shoot
from components.chromentum.pieces import Layer
from components.core.geometry import Position
from game.chromentum.screens.play.controller import PlayController
from game.ui.play.keycaps import key_names, pad_names


def advice(
    controller: PlayController, kind: str, at: Position | None, device: str, keys: Mapping[str, str]
) -> str:
    """For a Move or a Shoot that is about to be tried at `at`. `keys` are those that the player changed."""
    if at is None or not controller.in_control:
        return ""
    if kind == Move.kind and controller.session.world.at(at, Layer.CHROMATE) is not None:
        return ""  # It jumps.
    if controller.tilts:
        return "This level is played by Tilting. Use the arrow keys, or the four buttons."
    names = pad_names() if device == "pad" else key_names(keys)
    move, shoot = f"Press {names['move']}", f"Press {names['shoot']}"
    if device == "mouse":
        move, shoot = "Left click", "Right click, or Shift+click,"
    allowed = controller.level.actions
    if kind == Move.kind and kind not in allowed:
        return f"This level allows no Moves. {shoot} to Shoot."
    if kind == Shoot.kind and kind not in allowed:
        return f"This level allows no Shoots. {move} to Move."
    if controller.aiming.selected is None:
        how = "Click one" if device == "mouse" else f"Press {names['next']}"
        return f"No Gold Chromate is selected. {how} first."
    return ""
