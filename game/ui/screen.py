"""The base of every screen and dialog."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from arcade import key

from components.core.soundscape import Soundscape
from game.ui.widgets import UI

if TYPE_CHECKING:
    from game.ui.app import App


class Screen:
    """A scene with widgets over it. Only the top screen of the stack is updated and given input.

    The widgets see input first, and the `on_` methods get the rest. Their x and y are window points from
    the bottom left, as in arcade; `app.to_units` converts them to the widgets' units.
    """

    menu = True  # False over a board: the arrows reach `on_key`, and F6 moves the focus to the widgets
    overlay = False  # True for a dialog: the screen beneath shows through
    alone = False  # True for an overlay that shows the scene beneath, but not its widgets
    on_sky = False  # True for a menu over the menus' sky, which stays as one such gives way to another
    opaque = False  # True if `draw` covers every pixel, so that the window need not be cleared for it
    fine_wheel = False  # True to get parts of a notch; otherwise the wheel comes a whole notch at a time

    def __init__(self, app: App) -> None:
        self.app = app
        self.ui = UI(app, self.build, self.menu)

    def build(self, ui: UI) -> None:
        """Add the widgets. Called again after any widget's callback, a resize, or `ui.refresh()`."""

    def update(self, seconds: float) -> None:
        """Called about 60 times a second, whether or not a frame is drawn."""

    def wants_frame(self) -> bool:
        """True while the scene moves. Input and changes to the widgets bring a frame in any case."""
        return False

    def draw(self) -> None:
        """Draw the scene behind the widgets."""
        if not self.overlay:
            self.app.draw_backdrop()

    def soundscape(self) -> Soundscape | None:
        """The music and ambience here. None keeps those of the screen beneath."""
        return None

    def silent(self) -> bool:
        """True turns off all sound and music while this screen is in view."""
        return False

    def back(self) -> None:
        """Escape, or the gamepad's B."""
        self.app.play_sound("back")
        self.close()

    def close(self) -> None:
        self.app.remove(self)

    def on_show(self) -> None:
        """The screen came to the top, for the first time or again."""

    def on_close(self) -> None:
        """The screen left the stack for good: free its session, workers and buffers."""

    def save_work(self) -> None:
        """Put on disk what would be lost. Called on quitting and after an unexpected error."""

    def on_key(self, symbol: int, modifiers: int) -> bool | None:
        """Return True if the key was used."""
        return False

    def binds(self, symbol: int) -> bool:
        """True for a keypad key that has a use of its own here, and so is not to act as an arrow."""
        return False

    def repeats(self, symbol: int, modifiers: int) -> bool:
        """True for a key that comes to `on_key` again and again while it is held, as the arrows do."""
        return symbol in (key.Z, key.Y) and bool(modifiers & (key.MOD_CTRL | key.MOD_COMMAND))

    def on_key_release(self, symbol: int, modifiers: int) -> None: ...

    def on_pad(self, button: str) -> bool | None:
        """A gamepad button. Unless this returns True, it then acts as its key in `gamepad.KEYS`."""
        return False

    def on_mouse_motion(self, x: float, y: float) -> None: ...

    def on_mouse_leave(self) -> None:
        """The pointer went onto a widget or out of the window."""

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None: ...

    def on_mouse_drag(
        self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int
    ) -> None: ...

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None: ...

    def on_mouse_scroll(self, x: float, y: float, notches: float) -> None: ...

    def on_drop(self, paths: list[Path]) -> None:
        """Files or folders were dropped on the window."""
        self.app.open_dropped(self.app, paths)
