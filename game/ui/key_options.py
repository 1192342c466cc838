"""The Keys page of Options."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from arcade import key

from game.kit.definition import GameDefinition
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.play.mode import play_mode_of
from game.ui.widgets import UI, Box, Button, Label, style
from systems.input.bindings import SHARED, Binding, Bindings, bound_keys, key_label, rebound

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
    """The commands that games share, and then each game's own."""
    by_game = bindings_by_game(games)
    users = Counter(command for bindings in by_game.values() for command in bindings)
    every = {command: binding for bindings in by_game.values() for command, binding in bindings.items()}
    sections = {"Shared": {name: each for name, each in every.items() if users[name] > 1} | SHARED}
    for title, bindings in by_game.items():
        sections[title] = {name: each for name, each in bindings.items() if name not in sections["Shared"]}
    keys = {
        command: name
        for bindings in reversed(by_game.values())
        for command, name in bound_keys(bindings, app.settings.keys).items()
    }

    def ask(command: str, binding: Binding) -> None:
        app.push(KeyPrompt(app, list(by_game.values()), command, binding.caption))

    for title, bindings in sections.items():
        if not bindings:
            continue
        heading, room = room.cut("top", 22, 4)
        ui.add(Label(heading.inset(4, 0), title, 15, style.GOLD, bold=True, key=f"keys of {title}"))
        boxes = room.stack(len(bindings), ROW, GAP, columns=2)
        for box, (command, binding) in zip(boxes, bindings.items(), strict=True):
            (button, caption), tip = box.cut("left", 84, 4), f"Choose another key for: {binding.caption}"
            ui.add(Label(caption.inset(6, 0), binding.caption, 14))
            rebind = partial(ask, command, binding)
            ui.add(Button(button, key_label(keys[command]), rebind, size=13, key=command, tip=tip))
        room = room.cut("top", boxes[-1].bottom - room.y, 10)[1]
    reset = room.stack(1, ROW, GAP, columns=2)[0]
    restore, tip = partial(app.change, keys={}), "Put every key back as it was"
    ui.add(Button(reset, "Reset all", restore, icon="restart", size=13, tip=tip))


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
