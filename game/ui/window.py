"""The real window. It hands each event to the top screen's widgets, and what they leave to the screen."""

from __future__ import annotations

import math
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import arcade
import pyglet
from arcade import key
from PIL import ImageOps

from game.ui.app_icon import app_icon
from game.ui.backends import backend_for
from game.ui.widgets.ui import ARROWS
from systems.input import gamepad
from systems.input.clicks import DoubleClicks

if TYPE_CHECKING:
    from game.ui.app import App

SMALLEST = 640, 480


def desktop_size() -> tuple[int, int]:
    """In points, as windows are measured. Only macOS measures the screen that way too."""
    if arcade.headless:
        return 1 << 14, 1 << 14
    screen = pyglet.display.get_display().get_default_screen()
    scale = 1 if sys.platform == "darwin" else screen.get_scale()
    return int(screen.width / scale), int(screen.height / scale)


def _fitted(width: int, height: int) -> tuple[int, int]:
    widest, tallest = desktop_size()
    return max(SMALLEST[0], min(width, widest)), max(SMALLEST[1], min(height, tallest))


def _icon(side: int = 64) -> pyglet.image.ImageData:
    return pyglet.image.ImageData(side, side, "RGBA", ImageOps.flip(app_icon(side)).tobytes())


class Window(arcade.Window):
    """The game's window, which hands its events to the top screen."""

    app: App | None = None
    minimised = False
    clicked = False  # since the pointer last moved

    def __init__(self, width: int, height: int) -> None:
        self._asked = _fitted(width, height)
        self.dragged_size: tuple[int, int] | None = None  # what the player made of it by its edges
        super().__init__(*self._asked, "Chromentum", resizable=True, antialiasing=False, vsync=True)
        self.set_minimum_size(*SMALLEST)
        if not self.headless:
            self.set_icon(_icon())
        self.backend = backend_for(self)
        if not self.headless:
            self.backend.attach()
        self.held: set[int] = set()  # without those that repeat; see `Screen.repeats`
        self.modifiers = 0
        # The screen that saw the mouse button go down, and whether its widgets took it.
        self._grab: tuple[object, bool] | None = None
        self._right = False
        self.double_clicks = DoubleClicks()
        self._part_notch = 0.0

    def _create(self) -> None:
        self._file_drops = True  # arcade has no argument for it
        super()._create()

    def resize(self, width: int, height: int) -> None:
        if not (self.fullscreen or self.headless):
            self._asked, self.dragged_size = _fitted(width, height), None
            # On X11 alone, pyglet takes this size in pixels.
            scale = self.scale if sys.platform == "linux" else 1
            self.set_size(*(math.ceil(side * scale) for side in self._asked))

    def fill_screen(self, wanted: bool) -> bool:
        """Enter or leave full screen. False if that failed, and the game is in a window."""
        if self.headless:
            return not wanted
        try:
            self.set_fullscreen(wanted)
        except Exception:  # Each platform fails in its own way.
            with suppress(Exception):
                self.set_fullscreen(False)
            return False
        return True

    def dispatch_event(self, *event: Any) -> Any:
        if self.app is None:
            return super().dispatch_event(*event)
        with self.app.guard():
            return super().dispatch_event(*event)

    def draw(self, dt: float) -> None:
        """The App draws, and only when something has changed."""

    def _awake(self, keys: bool) -> App | None:
        """The App, told that the player is there, if it has a screen to take input."""
        if self.app is None or not self.app.screens:
            return None
        self.app.wake(keys)
        return self.app

    def on_update(self, delta_time: float) -> None:
        if self.app:
            self.app.frame(delta_time)

    def on_resize(self, width: int, height: int) -> None:
        if self.app:
            size = max(SMALLEST[0], width), max(SMALLEST[1], height)
            if not (self.fullscreen or self.headless):
                self.dragged_size = None if size == self._asked else size
            self.app.measure()

    def on_expose(self) -> None:
        self.minimised = False
        if self.app:
            self.app.redraw()

    def on_hide(self) -> None:
        self.minimised = True

    def on_show(self) -> None:
        self.minimised = False

    def on_deactivate(self) -> None:
        self.backend.forget_keys()
        if self.app:
            self.app.keyboard.release_all()

    def on_close(self) -> None:
        if self.app:
            self.app.quit()

    def end_now(self) -> None:
        """The system ends the process as soon as this returns."""
        if self.app:
            with self.app.guard():
                self.app.finish()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths and (app := self._awake(keys=False)):
            app.screen.on_drop([Path(path) for path in paths])

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.clicked = False
        if app := self._awake(keys=False):
            if app.screen.ui.point(*app.to_units(x, y)):
                app.screen.on_mouse_leave()
            else:
                app.screen.on_mouse_motion(x, y)

    def on_mouse_leave(self, x: int, y: int) -> None:
        if self.app and self.app.screens and not self._grab:
            self.app.screen.ui.forget_pointer()
            self.app.screen.on_mouse_leave()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.clicked = True
        if app := self._awake(keys=False):
            screen, under = app.screen, app.screen.ui.widget_at(*app.to_units(x, y))
            # A click may open a screen, take a button off the board, or put another list in its own place.
            target = app.showings, under is None, under and under.scroll and under.scroll.key
            if app.loading or self.double_clicks.is_stray(x, y, target):
                self._grab = None
                return
            self._right = button == arcade.MOUSE_BUTTON_RIGHT or bool(modifiers & key.MOD_SHIFT)
            taken = screen.ui.press(*app.to_units(x, y), self._right)
            self._grab = screen, taken
            if not taken:
                screen.on_mouse_press(x, y, button, modifiers)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if app := self._awake(keys=False):
            if self._grab == (app.screen, False):
                app.screen.on_mouse_drag(x, y, dx, dy, buttons, modifiers)
            elif not self._right:
                app.screen.ui.drag(*app.to_units(x, y))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if app := self._awake(keys=False):
            grab, self._grab = self._grab, None
            if grab == (app.screen, True):
                app.screen.ui.release(*app.to_units(x, y), self._right)
            elif grab == (app.screen, False):
                app.screen.on_mouse_release(x, y, button, modifiers)

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        if not scroll_y or not (app := self._awake(keys=False)):
            return
        x, y, notches = self.backend.wheel(x, y, scroll_y)
        if app.screen.ui.wheel(*app.to_units(x, y), notches):
            return
        if app.screen.fine_wheel:
            app.screen.on_mouse_scroll(x, y, notches)
            return
        # A touchpad sends parts of a notch.
        total = notches + (self._part_notch if self._part_notch * notches > 0 else 0)
        whole = int(round(total, 6))
        self._part_notch = total - whole
        for _ in range(abs(whole)):
            app.screen.on_mouse_scroll(x, y, 1 if whole > 0 else -1)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if app := self._awake(keys=True):
            # macOS gives None for a key that pyglet has no name for.
            app.keyboard.press(self.backend.symbol(symbol or 0), modifiers)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if self.app:
            self.app.keyboard.release(self.backend.symbol(symbol or 0), modifiers)

    def on_text(self, text: str) -> None:
        if app := self._awake(keys=True):
            app.keyboard.write(text)

    def on_text_motion(self, motion: int, select: bool = False) -> None:
        if app := self._awake(keys=True):
            app.keyboard.move(motion, select)

    def on_text_motion_select(self, motion: int) -> None:
        self.on_text_motion(motion, select=True)

    def on_pad(self, button: str) -> None:
        if not (app := self._awake(keys=True)):
            return
        app.using_pad = True
        with app.guard():
            screen = app.screen
            screen.ui.settle()
            symbol, modifiers = gamepad.KEYS.get(button, (0, 0))
            if (field := screen.ui.typing) and button == "a":
                app.spell(field)
            elif field and symbol in ARROWS:
                app.keyboard.route(key.TAB, key.MOD_SHIFT if button in ("up", "left") else 0)
            elif ((screen.ui.focus and symbol) or not screen.on_pad(button)) and symbol:
                app.keyboard.route(symbol, modifiers)
