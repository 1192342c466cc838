"""The Keys and Gamepad pages of Options."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from arcade import key

from game.kit.definition import GameDefinition
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.play.keycaps import pad_names
from game.ui.play.mode import play_mode_of
from game.ui.widgets import UI, Box, Label, PushButton, style
from systems.input.bindings import (
    SHARED,
    WAYS,
    Bindings,
    bound_keys,
    key_label,
    rebound,
    rebound_buttons,
    with_buttons,
)
from systems.input.gamepad import FREE_BUTTONS

MODIFIER_KEYS = range(0xFFE1, 0xFFF1)  # Shift, Ctrl, Alt and the like
KEY_NAMES = {
    symbol: name
    for name, symbol in sorted(vars(key).items(), reverse=True)
    if isinstance(symbol, int) and not name.startswith(("MOD_", "MOTION_"))
}
ROW, GAP = 29, 5


def bindings_by_game(games: Sequence[GameDefinition[Any, Any]]) -> dict[str, Bindings]:
    """All of each game's commands, under its title."""
    return {game.title: play_mode_of(game).bindings for game in games}


def add_key_options(app: App, ui: UI, room: Box, games: Sequence[GameDefinition[Any, Any]]) -> None:
    by_game = bindings_by_game(games)
    every = list(by_game.values())
    names = {
        command: key_label(name)
        for bindings in reversed(every)
        for command, name in bound_keys(bindings, app.settings.keys).items()
    }
    room = _add_commands(
        ui, room, by_game, names, "key", lambda *which: app.push(KeyPrompt(app, every, *which))
    )
    _add_reset(ui, room, partial(app.change, keys={}), "key")


def add_button_options(app: App, ui: UI, room: Box, games: Sequence[GameDefinition[Any, Any]]) -> None:
    by_game = bindings_by_game(games)
    every = list(by_game.values())
    names: dict[str, str] = {}
    for bindings in reversed(every):
        held = pad_names(with_buttons(bindings, app.settings.buttons))
        names |= {command: held.get(command, "–") for command in bindings if command not in WAYS}
    note, room = room.cut("top", 22, 4)
    fixed = "For play. The D-pad, Start and Back keep their uses, as do all buttons in menus."
    ui.add(Label(note.inset(4, 0), fixed, style.SMALL, style.MUTED))
    room = _add_commands(
        ui, room, by_game, names, "button", lambda *which: app.push(ButtonPrompt(app, every, *which))
    )
    _add_reset(ui, room, partial(app.change, buttons={}), "button")


def _add_commands(
    ui: UI,
    room: Box,
    by_game: Mapping[str, Bindings],
    names: Mapping[str, str],
    noun: str,
    ask: Callable[[str, str], object],
) -> Box:
    """The commands in `names`: those that games share, and then each game's own. Returns the room left."""
    users = Counter(command for bindings in by_game.values() for command in bindings)
    every = {command: binding for bindings in by_game.values() for command, binding in bindings.items()}
    sections = {"Shared": {name: each for name, each in every.items() if users[name] > 1} | SHARED}
    for title, bindings in by_game.items():
        sections[title] = {name: each for name, each in bindings.items() if name not in sections["Shared"]}
    for title, bindings in sections.items():
        captions = {command: each.caption for command, each in bindings.items() if command in names}
        if not captions:
            continue
        heading, room = room.cut("top", 22, 4)
        ui.add(Label(heading.inset(4, 0), title, 15, style.GOLD, bold=True, key=f"keys of {title}"))
        boxes = room.stack(len(captions), ROW, GAP, columns=2)
        for box, (command, caption) in zip(boxes, captions.items(), strict=True):
            (button, words), tip = box.cut("left", 84, 4), f"Choose another {noun} for: {caption}"
            ui.add(Label(words.inset(6, 0), caption, 14))
            ui.add(
                PushButton(
                    button, names[command], partial(ask, command, caption), size=13, key=command, tip=tip
                )
            )
        room = room.cut("top", boxes[-1].bottom - room.y, 10)[1]
    return room


def _add_reset(ui: UI, room: Box, restore: Callable[[], object], noun: str) -> None:
    box = room.stack(1, ROW, GAP, columns=2)[0]
    ui.add(
        PushButton(box, "Reset all", restore, icon="restart", size=13, tip=f"Put every {noun} back as it was")
    )


class ButtonPrompt(Dialog):
    """The dialog that waits for a command's new gamepad button."""

    menu = False

    def __init__(self, app: App, games: Sequence[Bindings], command: str, caption: str) -> None:
        super().__init__(app)
        self.games, self.command, self.caption = games, command, caption

    def build(self, ui: UI) -> None:
        note = "Press a button on the gamepad. Start or Esc keeps the present one."
        ui.add(Label(self.frame(self.caption, 400, ui.text_height(note, 400)), note, wrap=True))

    def on_pad(self, button: str) -> bool:
        if button in ("start", "back"):
            self.back()
        elif button in FREE_BUTTONS:
            self._bind(button)
        return True

    def _bind(self, button: str) -> None:
        before = self.app.settings.buttons
        after = rebound_buttons(self.games, before, self.command, button)
        for bindings in self.games:
            old, new = (pad_names(with_buttons(bindings, each)) for each in (before, after))
            for other, binding in bindings.items():
                if other != self.command and old.get(other) != new.get(other):
                    where = f"is now on {new[other]}" if other in new else "has no button now"
                    self.app.toast(f"{binding.caption} {where}.")
        self.app.change(buttons=after)
        self.close()


class KeyPrompt(Dialog):
    """The dialog that waits for a command's new key."""

    menu = False

    def __init__(self, app: App, games: Sequence[Bindings], command: str, caption: str) -> None:
        super().__init__(app)
        self.games, self.command, self.caption = games, command, caption
        self.note = "Press a key, or Esc to keep the present one."

    def build(self, ui: UI) -> None:
        ui.add(Label(self.frame(self.caption, 400, 48), self.note, wrap=True))

    def binds(self, symbol: int) -> bool:
        return True

    def on_pad(self, button: str) -> bool:
        self.back()
        return True

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.ESCAPE or symbol in MODIFIER_KEYS:
            return False
        # Of a key's several names, the one that the bindings use.
        usual = {getattr(key, each.key): each.key for bindings in self.games for each in bindings.values()}
        name = usual.get(symbol) or KEY_NAMES.get(symbol)
        if name is None:
            self.note = "That key cannot be used. Press another, or Esc."
            self.ui.refresh()
            return True
        before = self.app.settings.keys
        after = rebound(self.games, before, self.command, name)
        news = (
            f"{bindings[other].caption} is now on {key_label(held)}."
            for bindings in self.games
            for other, held in bound_keys(bindings, after).items()
            if other != self.command and held != bound_keys(bindings, before)[other]
        )
        for line in dict.fromkeys(news):
            self.app.toast(line)
        self.app.change(keys=after)
        self.close()
        return True
