"""A screen that notes the input which reaches it. F2 opens a text field, whose text it notes too."""

from arcade import key

from game.ui.dialogs import Prompt
from game.ui.screen import Screen

NAMES = {
    symbol: name.lower()
    for name, symbol in sorted(vars(key).items(), reverse=True)
    if name.isupper() and not name.startswith(("MOD_", "MOTION_"))
}


class Recorder(Screen):
    menu = False

    def __init__(self, app):
        super().__init__(app)
        self.seen = []

    def note(self, text):
        self.seen.append(text)

    def on_key(self, symbol, modifiers):
        if symbol in (key.F2, key.L):
            self.app.push(Prompt(self.app, "Name", self.note))
        elif symbol != key.ESCAPE and not key.LSHIFT <= symbol < key.DELETE:
            held = [name for name in ("CTRL", "COMMAND", "SHIFT") if modifiers & getattr(key, f"MOD_{name}")]
            self.note("+".join([*held, NAMES.get(symbol, "?")]).lower())
        return symbol != key.ESCAPE

    def on_mouse_press(self, x, y, button, modifiers):
        self.note("click")

    def on_mouse_scroll(self, x, y, notches):
        self.note(f"wheel {x:.0f} {y:.0f} {notches:g}")

    def save_work(self):
        self.note("saved")


class Printer(Recorder):
    """For a real window, in another process."""

    def note(self, text):
        print(ascii(text)[1:-1], flush=True)

    def on_drop(self, paths):
        self.note(" | ".join(map(str, paths)))
