"""The commands of play, and the keys and gamepad buttons that give them.

A command's name is its key in the settings, so one that two games share follows one rebinding.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from components.core.geometry import DIRECTIONS


class Binding(NamedTuple):
    """A command's caption and inputs. `key` is a name in `arcade.key`, and `pad` a button's name in pyglet.

    The `spare` keys work too, unless another command has them. A command that `repeats` does so while held.
    """

    key: str
    caption: str
    pad: str = ""
    spare: tuple[str, ...] = ()
    repeats: bool = False

    def also(self, key: str) -> "Binding":
        return self._replace(spare=(key, *self.spare))


Bindings = Mapping[str, Binding]

WAYS = dict(zip(("up", "right", "down", "left"), DIRECTIONS, strict=True))

# Every game has these. It may reword a caption or add a spare key, but keeps the key and the button.
SHARED = {
    "up": Binding("UP", "Up", "up"),
    "down": Binding("DOWN", "Down", "down"),
    "left": Binding("LEFT", "Left", "left"),
    "right": Binding("RIGHT", "Right", "right"),
    "move": Binding("ENTER", "Select or confirm", "a", ("NUM_ENTER",)),
    "undo": Binding("Z", "Undo", "b", ("BACKSPACE", "U"), repeats=True),
    "redo": Binding("Y", "Redo", "rightshoulder", repeats=True),
    "restart": Binding("R", "Restart"),
    "solution": Binding("G", "Watch the solution"),
    "zoom_in": Binding("EQUAL", "Zoom in", "righttrigger", ("PLUS", "NUM_ADD")),
    "zoom_out": Binding("MINUS", "Zoom out", "lefttrigger", ("NUM_SUBTRACT",)),
    "options": Binding("O", "Options"),
    "keys": Binding("K", "Help", spare=("F1", "SLASH", "QUESTION")),
    "trace": Binding("F3", "What the mods did"),
}
# The play screen obeys these in any game that lists them.
WATCHING = {
    "pause": Binding("P", "Freeze time", "leftstick"),
    "step": Binding("PERIOD", "Step one tick"),
    "fast": Binding("F", "Faster animation"),
    "skip": Binding("N", "Skip to rest", spare=("END",)),
    "take_over": Binding("T", "Take over a replay"),
}

_NO_BUTTON = "NONE:"
_LABELS = {"PERIOD": ".", "COMMA": ",", "SLASH": "/", "MINUS": "-", "EQUAL": "=", "RETURN": "Enter"}


def bound_keys(bindings: Bindings, changed: Mapping[str, str]) -> dict[str, str]:
    """Each command's key. One whose usual key the player gave to another gets a key that this left free."""
    chosen = {command: changed[command].upper() for command in bindings if command in changed}
    taken = {key: command for command, key in chosen.items()}

    def usual(command: str) -> str:
        key = bindings[command].key
        for _ in taken:
            key = bindings[taken[key]].key if key in taken else key
        return key

    return {command: chosen.get(command) or usual(command) for command in bindings}


def key_commands(bindings: Bindings, changed: Mapping[str, str]) -> dict[str, str]:
    """Each key's command."""
    spare = {key: command for command, binding in bindings.items() for key in binding.spare}
    return spare | {key: command for command, key in bound_keys(bindings, changed).items()}


def pad_commands(bindings: Bindings) -> dict[str, str]:
    return {binding.pad: command for command, binding in bindings.items() if binding.pad}


def rebound(games: Iterable[Bindings], changed: Mapping[str, str], command: str, key: str) -> dict[str, str]:
    """The changed keys once `command` has `key`. In each game, a command that had it gets the old key."""
    games, keys = list(games), dict(changed)
    for bindings in (each for each in games if command in each):
        before = bound_keys(bindings, changed)
        keys |= {other: before[command] for other, held in before.items() if held == key}
    keys[command] = key
    # A shared command that was given the old key may meet another game's choice, which then gives way.
    for bindings in games:
        moved = {keys[each] for each in bindings if keys.get(each) != changed.get(each)}
        for other in bindings:
            if other != command and other in changed and changed[other] == keys.get(other) in moved:
                del keys[other]
    usual = {name: binding.key for bindings in games for name, binding in bindings.items()}
    return {name: held for name, held in keys.items() if held != usual.get(name)}


def with_buttons(bindings: Bindings, changed: Mapping[str, str]) -> Bindings:
    """The bindings with the gamepad buttons that the player chose."""
    bound = bound_keys(_buttons_as_keys(bindings), _as_keys(changed))
    return {command: each._replace(pad=_as_button(bound[command])) for command, each in bindings.items()}


def rebound_buttons(
    games: Iterable[Bindings], changed: Mapping[str, str], command: str, button: str
) -> dict[str, str]:
    """As `rebound`, for the gamepad. A command that swaps with one that had no button is left with none."""
    keys = rebound(map(_buttons_as_keys, games), _as_keys(changed), command, button.upper())
    return {name: _as_button(key) for name, key in keys.items()}


def _as_keys(buttons: Mapping[str, str]) -> dict[str, str]:
    """Buttons swap by the rules of keys, under which every command holds something of its own."""
    return {command: (button or _NO_BUTTON + command).upper() for command, button in buttons.items()}


def _as_button(key: str) -> str:
    return "" if key.startswith(_NO_BUTTON) else key.lower()


def _buttons_as_keys(bindings: Bindings) -> Bindings:
    keys = _as_keys({command: binding.pad for command, binding in bindings.items()})
    return {command: binding._replace(key=keys[command]) for command, binding in bindings.items()}


def key_label(name: str) -> str:
    return _LABELS.get(name) or name.removeprefix("KEY_").replace("_", " ").strip().title()
