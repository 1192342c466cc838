"""The names and the keycaps that the play screen gives to keys and buttons."""

from collections.abc import Mapping

from game.ui.widgets import Box, Painter
from systems.input.bindings import Bindings, bound_keys, key_label

PAD_LABELS = {
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "L3",
    "rightstick": "R3",
}
_ARROWS = {"UP": "↑", "DOWN": "↓", "LEFT": "←", "RIGHT": "→"}


def key_names(bindings: Bindings, changed: Mapping[str, str]) -> dict[str, str]:
    return {
        command: _ARROWS.get(name) or key_label(name)
        for command, name in bound_keys(bindings, changed).items()
    }


def pad_names(bindings: Bindings) -> dict[str, str]:
    buttons = {command: binding.pad for command, binding in bindings.items() if binding.pad}
    return {
        command: PAD_LABELS.get(pad) or _ARROWS.get(pad.upper(), pad.upper())
        for command, pad in buttons.items()
    }


def keycap_width(painter: Painter, name: str) -> float:
    return max(20, painter.text_width(name, 11, True) + 12)


def paint_keycap(painter: Painter, x: float, y: float, name: str) -> float:
    """From its left edge and its middle. Returns its right edge."""
    box = Box(x, y - 10, keycap_width(painter, name), 20)
    painter.rect(box, (232, 238, 255, 240), (178, 190, 224, 240), radius=5)
    painter.text(box, name, 11, (20, 24, 52, 255), bold=True, align="center")
    return box.right
