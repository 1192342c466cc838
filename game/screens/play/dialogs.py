"""The play screen's list of controls, and the names that it gives to keys and buttons."""

from collections.abc import Mapping

from game.app.dialogs import Dialog
from game.widgets import UI, Box, Drawing, Label, Painter, style
from systems.input.bindings import BINDINGS, bound_keys, key_label

PAD_LABELS = {
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "L3",
    "rightstick": "R3",
}
_ARROWS = {"UP": "↑", "DOWN": "↓", "LEFT": "←", "RIGHT": "→"}
_OTHERS = (
    ("Click", "Select or Move"),
    ("Right click", "Shoot"),
    ("Shift+click", "Shoot"),
    ("Drag", "Orbit"),
    ("Shift+drag", "Pan"),
    ("Shift+arrows", "Pan"),
    ("Wheel", "Zoom"),
    ("F6", "Use the buttons"),
    ("F11", "Full screen"),
    ("Esc", "Leave the level"),
)


def key_names(changed: Mapping[str, str]) -> dict[str, str]:
    return {command: _ARROWS.get(name) or key_label(name) for command, name in bound_keys(changed).items()}


def pad_names() -> dict[str, str]:
    buttons = {command: binding.pad for command, binding in BINDINGS.items() if binding.pad}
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


class Controls(Dialog):
    def build(self, ui: UI) -> None:
        keys, pads = key_names(self.app.settings.keys), pad_names()
        rows = [(name, caption, "") for name, caption in _OTHERS]
        rows += [(keys[name], binding.caption, pads.get(name, "")) for name, binding in BINDINGS.items()]
        note, room = self.frame("Controls", 730, 420).cut("bottom", 36)
        down = -(-len(rows) // 3)
        cells = [cell for column in room.columns((1.02, 1, 1), 18) for cell in column.rows(down, 2)]
        for cell, row in zip(cells, rows, strict=False):
            ui.add(Drawing(cell, lambda painter, box, row=row: self._paint_row(painter, box, *row)))  # type: ignore[misc]
        text = (
            "Gamepad buttons are in blue. The right stick orbits, Back reaches the buttons and Start leaves. "
            "Change the keys in Options."
        )
        ui.add(Label(note, text, 12, style.MUTED, wrap=True, middle=True, align="center"))

    @staticmethod
    def _paint_row(painter: Painter, box: Box, name: str, caption: str, pad: str) -> None:
        left = max(paint_keycap(painter, box.x, box.cy, name) + 8, box.x + 52)
        painter.text(Box(left, box.y, box.right - left, box.h), caption, 13)
        painter.text(box, pad, 12, style.ACCENT, bold=True, align="right")
