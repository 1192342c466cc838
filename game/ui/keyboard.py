"""The keyboard's routing: keys and text go to the top screen's widgets, and what they leave to the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from arcade import key

from game.ui.widgets.ui import ARROWS

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.window import Window

KEYPAD = {
    key.NUM_UP: key.UP,
    key.NUM_DOWN: key.DOWN,
    key.NUM_LEFT: key.LEFT,
    key.NUM_RIGHT: key.RIGHT,
    key.NUM_HOME: key.HOME,
    key.NUM_END: key.END,
    key.NUM_PAGE_UP: key.PAGEUP,
    key.NUM_PAGE_DOWN: key.PAGEDOWN,
    key.NUM_DELETE: key.DELETE,
    key.NUM_ENTER: key.ENTER,
}
# With Num Lock on, and always on a Mac, the keypad's arrows come as digits.
KEYPAD_DIGITS = {key.NUM_8: key.UP, key.NUM_2: key.DOWN, key.NUM_4: key.LEFT, key.NUM_6: key.RIGHT}
# pyglet makes these motions only for the keys outside the keypad. An arrow's motion is its symbol.
MOTIONS = {
    **{arrow: arrow for arrow in ARROWS},
    key.HOME: key.MOTION_BEGINNING_OF_LINE,
    key.END: key.MOTION_END_OF_LINE,
    key.DELETE: key.MOTION_DELETE,
}
FUNCTION_KEYS = range(0xFF00, 0x10000)  # all that type no character
REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.08


class Keystroke(NamedTuple):
    """A key as the screens are told of it."""

    symbol: int
    modifiers: int


class Keyboard:
    """The state of the keys, and the way from each to its screen."""

    def __init__(self, app: App, window: Window) -> None:
        self.app, self.window = app, window
        self.repeating = False  # the key being routed is held, and not newly pressed
        self._down: dict[int, Keystroke] = {}  # by the symbol that pyglet gave
        self._fresh = False  # the next text motion belongs to the last press
        self._opened_field = False  # the next text belongs to the key that opened the text field
        self._repeated: Keystroke | None = None
        self._wait = 0.0

    @property
    def typing(self) -> bool:
        if not self.app.screens:
            return False
        self.app.screen.ui.settle()
        return self.app.screen.ui.typing is not None

    def press(self, given: int, modifiers: int) -> None:
        screen, typing = self.app.screen, self.typing
        symbol = given
        if not screen.binds(given):
            symbol = (KEYPAD if typing else KEYPAD | KEYPAD_DIGITS).get(given, given)
        # Windows reports AltGr as Ctrl with Alt, and it types a character.
        if (modifiers & key.MOD_ALT or key.RALT in self._down) and symbol not in FUNCTION_KEYS:
            modifiers &= ~key.MOD_CTRL
        stroke = self._down[given] = Keystroke(symbol, modifiers)
        self.window.modifiers, self._fresh = modifiers, True
        self._repeated, self._wait = None, REPEAT_AFTER
        if not typing:
            # The system repeats the other arrows, at the player's own rate.
            if screen.repeats(*stroke) or (symbol != given and symbol in ARROWS):
                self._repeated = stroke
            if not screen.repeats(*stroke):
                self.window.held.add(symbol)
        self.route(*stroke)
        self._opened_field = not typing and self.typing and not self.window.backend.text_first
        if typing and symbol != given and symbol in MOTIONS:
            self.move(MOTIONS[symbol], bool(modifiers & key.MOD_SHIFT))

    def release(self, given: int, modifiers: int) -> None:
        stroke = self._down.pop(given, Keystroke(given, modifiers))
        self.window.held.discard(stroke.symbol)
        self.window.modifiers = modifiers
        self._fresh = self._opened_field = False
        if stroke == self._repeated:
            self._repeated = None
        if self.app.screens:
            self.app.screen.on_key_release(stroke.symbol, modifiers)

    def release_all(self) -> None:
        for given in list(self._down):
            self.release(given, 0)

    def forget_held(self) -> None:
        """Another screen has come up, which a key held for the last one must not work."""
        self.window.held.clear()
        self._repeated = None

    def route(self, symbol: int, modifiers: int) -> None:
        app = self.app
        screen, ui = app.screen, app.screen.ui
        if symbol == key.Q and modifiers & key.MOD_COMMAND:
            app.quit()
        elif symbol == key.TAB and modifiers & (key.MOD_ALT | key.MOD_COMMAND):
            return  # It is for the desktop.
        elif symbol == key.F11:
            app.change(full_screen=not app.settings.full_screen)
        elif symbol == key.F6 and not screen.menu:
            ui.settle()
            ui.set_focus(None) if ui.focus else ui.focus_first()
        elif (
            not (ui.press_key(symbol, modifiers) or screen.on_key(symbol, modifiers)) and symbol == key.ESCAPE
        ):
            screen.back()

    def write(self, text: str) -> None:
        field = self.app.screen.ui.typing if self.typing else None
        if field and not self._opened_field and text not in "\r\n\t":
            field.insert(text)

    def move(self, motion: int, select: bool) -> None:
        """pyglet reports a held key once, but repeats its text motion."""
        fresh, self._fresh = self._fresh, False
        field = self.app.screen.ui.typing if self.typing else None
        if field:
            if not self._opened_field:
                field.move(motion, select)
        elif motion in ARROWS and motion in self._down and not fresh:
            self._repeat(Keystroke(motion, self.window.modifiers))

    def update(self, seconds: float) -> None:
        for given, stroke in list(self._down.items()):
            modifier = key.LSHIFT <= given < key.DELETE
            if not (
                modifier or self.window.backend.still_down(given, stroke.modifiers | self.window.modifiers)
            ):
                self.release(given, self.window.modifiers)
        self._wait -= seconds
        if self._repeated and self._wait <= 0 and self.app.screens and not self.typing:
            self._wait = REPEAT_EVERY
            self.app.wake(keys=True)
            self._repeat(self._repeated)

    def _repeat(self, stroke: Keystroke) -> None:
        self.repeating = True
        try:
            self.route(*stroke)
        finally:
            self.repeating = False
