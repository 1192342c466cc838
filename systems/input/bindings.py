"""The play screen's commands, and the keys and gamepad buttons that give them."""

from collections.abc import Mapping
from typing import NamedTuple


class Binding(NamedTuple):
    """`key` is a name in `arcade.key`, and `pad` a button's name in pyglet."""

    key: str
    caption: str
    pad: str = ""


BINDINGS = {
    "up": Binding("UP", "Aim or Tilt up", "up"),
    "down": Binding("DOWN", "Aim or Tilt down", "down"),
    "left": Binding("LEFT", "Aim or Tilt left", "left"),
    "right": Binding("RIGHT", "Aim or Tilt right", "right"),
    "move": Binding("ENTER", "Select or Move", "a"),
    "shoot": Binding("SPACE", "Shoot", "x"),
    "next": Binding("TAB", "Next Gold Chromate", "y"),
    "undo": Binding("Z", "Undo", "b"),
    "redo": Binding("Y", "Redo", "rightshoulder"),
    "restart": Binding("R", "Restart"),
    "hint": Binding("H", "Hint", "leftshoulder"),
    "solution": Binding("V", "Watch the solution"),
    "pause": Binding("P", "Pause", "leftstick"),
    "step": Binding("PERIOD", "Step one tick"),
    "fast": Binding("F", "Faster animation"),
    "skip": Binding("N", "Skip to rest"),
    "take_over": Binding("T", "Take over a replay"),
    "turn_left": Binding("A", "Orbit left"),
    "turn_right": Binding("D", "Orbit right"),
    "raise": Binding("W", "Raise the camera"),
    "lower": Binding("S", "Lower the camera"),
    "zoom_in": Binding("E", "Zoom in", "righttrigger"),
    "zoom_out": Binding("Q", "Zoom out", "lefttrigger"),
    "reset_camera": Binding("C", "Reset the camera", "rightstick"),
    "inspect": Binding("I", "Tile names"),
    "options": Binding("O", "Options"),
    "keys": Binding("K", "Show the keys"),
}

# These work too, unless the player has given the key to another command.
SPARE_KEYS = {
    "NUM_ENTER": "move",
    "BACKSPACE": "undo",
    "U": "undo",
    "EQUAL": "zoom_in",
    "PLUS": "zoom_in",
    "NUM_ADD": "zoom_in",
    "MINUS": "zoom_out",
    "NUM_SUBTRACT": "zoom_out",
    "HOME": "reset_camera",
    "END": "skip",
    "F1": "keys",
}
PAD_COMMANDS = {binding.pad: command for command, binding in BINDINGS.items() if binding.pad}

_LABELS = {"PERIOD": ".", "COMMA": ",", "SLASH": "/", "MINUS": "-", "EQUAL": "=", "RETURN": "Enter"}


def bound_keys(changed: Mapping[str, str]) -> dict[str, str]:
    """Each command's key, given those that the player has changed."""
    return {command: changed.get(command, binding.key).upper() for command, binding in BINDINGS.items()}


def key_commands(changed: Mapping[str, str]) -> dict[str, str]:
    """Each key's command. Where two commands share a key, the one that the player gave it wins."""
    keys = bound_keys(changed)
    return SPARE_KEYS | {keys[command]: command for command in sorted(keys, key=changed.__contains__)}


def key_label(name: str) -> str:
    return _LABELS.get(name) or name.removeprefix("KEY_").replace("_", " ").strip().title()
