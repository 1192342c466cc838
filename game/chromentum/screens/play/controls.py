"""The play screen's list of controls."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from game.ui.dialogs import Dialog
from game.ui.play.keycaps import key_names, keycap_width, pad_names, paint_keycap
from game.ui.widgets import UI, Box, Drawing, Label, Painter, style
from systems.chromentum.input.bindings import BINDINGS
from systems.input.bindings import SHARED, key_commands

ROW = 27
SHARES = (138, 150, 62)  # of the caption, the keys and the gamepad


class ControlRow(NamedTuple):
    """One row of the list: what is done, and the keys and gamepad button that do it."""

    caption: str
    keys: tuple[str, ...]
    pad: str = ""


Sections = dict[str, list[ControlRow]]


def _sections(changed: Mapping[str, str]) -> tuple[Sections, Sections]:
    keys, pads, commands = key_names(BINDINGS, changed), pad_names(BINDINGS), key_commands(BINDINGS, changed)

    def bound(command: str, *mouse: str, pad: str = "") -> ControlRow:
        binding = BINDINGS[command]
        own = [key for key in binding.spare if key not in SHARED.get(command, binding).spare]
        names = dict.fromkeys((*mouse, keys[command], *(key for key in own if commands[key] == command)))
        return ControlRow(binding.caption, tuple(names), pads.get(command, pad))

    playing = [
        ControlRow("Aim or Tilt", tuple(keys[way] for way in ("left", "up", "down", "right")), "D-pad"),
        bound("move", "Click"),
        bound("shoot", "Right click"),
        ControlRow("Shoot (touchpad)", ("Shift+click",)),
        *map(bound, ("next", "undo", "redo", "restart", "hint", "solution")),
        ControlRow("Reach the buttons", ("F6",), "Back"),
        *map(bound, ("options", "keys")),
        ControlRow("Leave the level", ("Esc",), "Start"),
    ]
    camera = [
        ControlRow("Orbit", ("Drag", keys["turn_left"], keys["turn_right"]), "R stick"),
        ControlRow("Raise and lower", ("Drag", keys["raise"], keys["lower"]), "R stick"),
        ControlRow("Pan", ("Shift+drag", "Shift+arrows")),
        bound("zoom_in", "Wheel"),
        bound("zoom_out", "Wheel"),
        bound("reset_camera"),
        ControlRow("Full screen", ("F11",)),
    ]
    watching = list(map(bound, ("pause", "step", "fast", "skip", "take_over", "inspect")))
    return {"Playing": playing}, {"Camera": camera, "Watching": watching}


class Controls(Dialog):
    """The dialog that lists Chromentum's controls."""

    def build(self, ui: UI) -> None:
        note, room = self.frame("Controls", 780, 15 * ROW + 30).cut("bottom", 20)
        halves = _sections(self.app.settings.keys)
        for column, sections in zip(room.columns(2, 16), halves, strict=True):
            rows = iter(column.stack(15, ROW, 0))
            for title, lines in sections.items():
                self._heading(next(rows), title)
                for index, line in enumerate(lines):
                    self._line(next(rows), line, striped=index % 2 == 0)
        ui.add(Label(note, "Change the keys in Options.", 13, style.MUTED, align="center"))

    def _heading(self, row: Box, title: str) -> None:
        name, keys, pad = row.inset(6, 0).columns(SHARES, 0)
        self.ui.add(Label(name, title, 15, style.GOLD, bold=True))
        self.ui.add(Label(keys, "Mouse and keys", 12, style.MUTED))
        self.ui.add(Label(pad, "Gamepad", 12, style.MUTED))

    def _line(self, row: Box, line: ControlRow, striped: bool) -> None:
        caption, keys, pad = row.inset(6, 0).columns(SHARES, 0)
        if striped:
            self.ui.add(Drawing(row, lambda painter, box: painter.rect(box, (150, 170, 255, 20), radius=6)))
        self.ui.add(Label(caption, line.caption, 13))
        self.ui.add(
            Drawing(
                keys if line.pad else keys._replace(w=keys.w + pad.w), partial(_paint_keys, names=line.keys)
            )
        )
        self.ui.add(Label(pad, line.pad, 12.5, style.ACCENT, bold=True))


def _paint_keys(painter: Painter, box: Box, names: tuple[str, ...]) -> None:
    if sum(keycap_width(painter, name) + 3 for name in names) > box.w + 3:
        painter.text(box.inset(2, 0), ", ".join(names), 11, bold=True)  # Keys with long names were chosen.
        return
    x = box.x
    for name in names:
        x = paint_keycap(painter, x, box.cy, name) + 3
