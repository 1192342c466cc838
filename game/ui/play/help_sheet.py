"""The help sheet of every game: what wins a level, and every control as it is bound."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from game.ui.dialogs import Dialog
from game.ui.play.keycaps import keycap_width, paint_keycap
from game.ui.widgets import UI, Box, Drawing, Label, Painter, PushButton, style
from systems.input.bindings import SHARED, WAYS, key_commands

if TYPE_CHECKING:
    from game.ui.play.screen import PlayScreen

ROW, PIECE_ROW = 25, 46
SHARES = (138, 150, 62)  # of the caption, the keys and the gamepad


class ControlRow(NamedTuple):
    """One row of the sheet: what is done, the keys and gamepad button that do it, and their commands."""

    caption: str
    keys: tuple[str, ...]
    pad: str = ""
    commands: tuple[str, ...] = ()


class PieceRow(NamedTuple):
    """A piece of the level in play: its name, what it does, and what paints a sign for it."""

    title: str
    about: str
    paint: Callable[[Painter, Box], None]


Sections = dict[str, list[ControlRow]]


def bound_row(screen: PlayScreen[Any, Any], command: str, *mouse: str) -> ControlRow:
    bindings = screen.mode.bindings
    binding, commands = bindings[command], key_commands(bindings, screen.app.settings.keys)
    own = [key for key in binding.spare if key not in SHARED.get(command, binding).spare]
    names = dict.fromkeys((*mouse, screen.key_names[command], *(k for k in own if commands[k] == command)))
    return ControlRow(binding.caption, tuple(names), screen.pad_names.get(command, ""), (command,))


def ways_row(screen: PlayScreen[Any, Any], caption: str, *mouse: str) -> ControlRow:
    keys = (screen.key_names[way] for way in ("left", "up", "down", "right"))
    return ControlRow(caption, (*mouse, *keys), "D-pad", tuple(WAYS))


class HelpSheet(Dialog):
    """The dialog that explains a game. Commands that the mode's sections leave out are listed after them."""

    alone = True

    def __init__(self, played: PlayScreen[Any, Any]) -> None:
        super().__init__(played.app)
        self.played = played
        self._essentials = played.mode.essential_controls()
        self._all_shown = not self._essentials

    def _lines(self) -> list[str | ControlRow]:
        played, sections = self.played, self.played.mode.help_sections()
        listed = {command for rows in sections.values() for row in rows for command in row.commands}
        sections["More"] = [
            *(bound_row(played, command) for command in played.mode.bindings if command not in listed),
            ControlRow("Back to the editor" if played.testing else "Pause menu", ("Esc",), "Start"),
            ControlRow("Keys for the buttons", ("F6",), "Back"),
            ControlRow("Full screen", ("F11",)),
        ]
        lines: list[str | ControlRow] = []
        idle = {"solution": not self.app.settings.solutions, "trace": not played.catalogue.mods}
        for title, rows in sections.items():
            lines += [title, *(row for row in rows if not any(map(idle.get, row.commands)))]
        return lines

    def build(self, ui: UI) -> None:
        self._build_all(ui) if self._all_shown else self._build_essentials(ui)

    def _build_essentials(self, ui: UI) -> None:
        goal, pieces = self.played.mode.goal, self.played.mode.help_pieces()
        words_height = ui.text_height(goal, 720, 15)
        height = max(len(pieces) * PIECE_ROW, len(self._essentials) * (ROW + 6)) + ROW + 8
        inside = self._turning_page(self.frame("Help", 780, height + words_height + 58), "All the controls")
        words, room = inside.cut("top", words_height, 10)
        ui.add(Label(words, goal, 15, wrap=True))
        controls, legend = room.columns(2, 16)
        heading, *rows = controls.stack(len(self._essentials) + 1, ROW + 6, 0)
        self._heading(heading, "Controls")
        for index, (row, line) in enumerate(zip(rows, self._essentials, strict=True)):
            self._line(row, line, index % 2 == 0)
        heading, legend = legend.cut("top", ROW + 6, 0)
        ui.add(Label(heading.inset(4, 0), "In this level", 15, style.GOLD, bold=True))
        with ui.scroll(legend) as inner:
            for row, piece in zip(inner.stack(len(pieces), PIECE_ROW, 0), pieces, strict=True):
                sign, text = row.cut("left", 42, 6)
                name, about = text.cut("top", 17, 0)
                ui.add(Drawing(sign.place(52, 52, "top").moved(0, -10), piece.paint, tip=piece.about))
                ui.add(Label(name, piece.title, 13.5, bold=True))
                ui.add(Label(about, piece.about, 11.5, style.SILVER, wrap=True))

    def _turning_page(self, inside: Box, caption: str) -> Box:
        """Add the button to the other page, if there is one. Returns the room above it."""
        if not self._essentials:
            return inside
        row, rest = inside.cut("bottom", 34, 6)
        turn, icon = partial(setattr, self, "_all_shown", not self._all_shown), "keyboard"
        look: dict[str, Any] = {"icon": "left" if self._all_shown else icon, "size": 14, "key": "other page"}
        self.ui.add(PushButton(row.place(190, row.h, "left"), caption, turn, tip="Turn the page", **look))
        return rest

    def _build_all(self, ui: UI) -> None:
        lines, goal = self._lines(), "Change the keys in Options."
        goal = goal if self._essentials else f"{self.played.mode.goal} {goal}".strip()
        half = (len(lines) + 2) // 2
        half -= isinstance(lines[half - 1], str)
        columns = [lines[:half], lines[half:]]
        if not isinstance(lines[half], str):
            columns[1].insert(0, "")
        words_height = ui.text_height(goal, 720, 14)
        inside = self.frame(
            "Help", 780, max(map(len, columns)) * ROW + words_height + 16 + 40 * bool(self._essentials)
        )
        inside = self._turning_page(inside, "The essentials")
        words, room = inside.cut("top", words_height, 6)
        ui.add(Label(words, goal, 14, wrap=True))
        with ui.scroll(room) as inner:
            for column, part in zip(inner.columns(2, 16), columns, strict=True):
                for index, (row, line) in enumerate(zip(column.stack(len(part), ROW, 0), part, strict=True)):
                    self._heading(row, line) if isinstance(line, str) else self._line(
                        row, line, index % 2 == 1
                    )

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
        keys = keys if line.pad else keys._replace(w=keys.w + pad.w)
        self.ui.add(Drawing(keys, partial(_paint_keys, names=line.keys)))
        self.ui.add(Label(pad, line.pad, 12.5, style.ACCENT, bold=True))

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if again := self.played.command_of(symbol) == "keys":
            self.back()
        return again


def _paint_keys(painter: Painter, box: Box, names: tuple[str, ...]) -> None:
    if sum(keycap_width(painter, name) + 3 for name in names) > box.w + 3:
        painter.text(box.inset(2, 0), ", ".join(names), 11, bold=True)  # Keys with long names were chosen.
        return
    x = box.x
    for name in names:
        x = paint_keycap(painter, x, box.cy, name) + 3
