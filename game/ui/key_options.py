"""The Keys page of Options."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from arcade import key

from game.kit.definition import GameDefinition
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.widgets import UI, Box, Button, Label
from systems.input.bindings import BINDINGS, bound_keys, key_label

MODIFIER_KEYS = range(0xFFE1, 0xFFF1)  # Shift, Ctrl, Alt and the like
KEY_NAMES = {
    symbol: name
    for name, symbol in sorted(vars(key).items(), reverse=True)
    if isinstance(symbol, int) and not name.startswith(("MOD_", "MOTION_"))
} | {getattr(key, binding.key): binding.key for binding in BINDINGS.values()}


def add_key_options(app: App, ui: UI, room: Box, games: Sequence[GameDefinition[Any, Any]]) -> None:
    keys = bound_keys(app.settings.keys)
    *boxes, reset = room.stack(len(keys) + 1, 29, 5, columns=2)
    for box, (command, name) in zip(boxes, keys.items(), strict=True):
        binding, (button, caption) = BINDINGS[command], box.cut("left", 84, 4)
        tip = f"Choose another key for: {binding.caption}"
        rebind = partial(lambda command: app.push(KeyPrompt(app, command)), command)
        ui.add(Label(caption.inset(6, 0), binding.caption, 14))
        ui.add(Button(button, key_label(name), rebind, size=13, key=command, tip=tip))
    restore, tip = partial(app.change, keys={}), "Put every key back as it was"
    ui.add(Button(reset, "Reset all", restore, icon="restart", size=13, tip=tip))


class KeyPrompt(Dialog):
    menu = False

    def __init__(self, app: App, command: str) -> None:
        super().__init__(app)
        self.command = command
        self.note = "Press a key, or Esc to keep the present one."

    def build(self, ui: UI) -> None:
        ui.add(Label(self.frame(BINDINGS[self.command].caption, 400, 48), self.note, wrap=True))

    def binds(self, symbol: int) -> bool:
        return True

    def on_pad(self, button: str) -> bool:
        self.back()
        return True

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.ESCAPE or symbol in MODIFIER_KEYS:
            return False
        name = KEY_NAMES.get(symbol)
        if name is None:
            self.note = "That key cannot be used. Press another, or Esc."
            self.ui.refresh()
            return True
        keys = bound_keys(self.app.settings.keys)
        # A command that had the key gets this one's old key, so that none is left without.
        for other in [command for command, held in keys.items() if held == name and command != self.command]:
            keys[other] = keys[self.command]
            self.app.toast(f"{BINDINGS[other].caption} is now on {key_label(keys[other])}.")
        keys[self.command] = name
        self.app.change(
            keys={command: held for command, held in keys.items() if held != BINDINGS[command].key}
        )
        self.close()
        return True
