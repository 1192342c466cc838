"""The real window. It hands each event to the top screen's widgets, and what they leave to the screen."""

from __future__ import annotations

import math
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import arcade
import pyglet
from arcade import key
from PIL import Image, ImageOps

from game.app import gamepad
from game.widgets import Widget, icons, style
from game.widgets.ui import ARROWS

if TYPE_CHECKING:
    from game.app.app import App

SMALLEST = 640, 480
# pyglet reports a held key once, but repeats its text motion.
REPEATING = {key.MOTION_UP, key.MOTION_DOWN, key.MOTION_LEFT, key.MOTION_RIGHT}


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
    """A Gold Circle's star, on gold."""
    image = ImageOps.colorize(
        Image.linear_gradient("L").resize((side, side)), style.GOLD[:3], style.DEEP_GOLD[:3]
    )
    image.paste(style.INK[:3], (side // 5, side // 6), icons.rasterise("star", side * 3 // 5))
    image.putalpha(icons.rasterise("disc", side))
    return pyglet.image.ImageData(side, side, "RGBA", ImageOps.flip(image).tobytes())


class Window(arcade.Window):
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
        self.held: set[int] = set()
        self.modifiers = 0
        # The screen that saw the mouse button go down, and whether its widgets took it.
        self._grab: tuple[object, bool] | None = None
        self._right = False
        self._fresh_key = 0
        self._typing_before: Widget | None = None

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
        self.held.clear()

    def on_close(self) -> None:
        if self.app:
            self.app.quit()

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
            screen = app.screen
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

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if (app := self._awake(keys=False)) and not app.screen.ui.wheel(*app.to_units(x, y), scroll_y):
            app.screen.on_mouse_scroll(x, y, scroll_y)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._fresh_key, self.modifiers = symbol, modifiers
        if app := self._awake(keys=True):
            app.screen.ui.settle()
            self._typing_before = app.screen.ui.typing
            if not self._typing_before:
                self.held.add(symbol)
            self._route_key(app, symbol, modifiers)

    def _route_key(self, app: App, symbol: int, modifiers: int) -> None:
        screen, ui = app.screen, app.screen.ui
        if symbol == key.F11:
            app.change(full_screen=not app.settings.full_screen)
        elif symbol == key.F6 and not screen.menu:
            ui.settle()
            ui.set_focus(None) if ui.focus else ui.focus_first()
        elif (
            not (ui.press_key(symbol, modifiers) or screen.on_key(symbol, modifiers)) and symbol == key.ESCAPE
        ):
            screen.back()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.held.discard(symbol)
        self.modifiers = modifiers
        if self.app and self.app.screens:
            self.app.screen.on_key_release(symbol, modifiers)

    def on_text(self, text: str) -> None:
        # The key that opened a text field must not also be typed into it.
        if (app := self._awake(keys=True)) and self._typing_before and text not in "\r\n\t":
            app.screen.ui.settle()
            if app.screen.ui.typing:
                app.screen.ui.typing.insert(text)

    def on_text_motion(self, motion: int, select: bool = False) -> None:
        fresh, self._fresh_key = self._fresh_key, 0
        if app := self._awake(keys=True):
            if app.screen.ui.typing:
                if self._typing_before:
                    app.screen.ui.typing.move(motion, select)
            elif motion in REPEATING and not fresh:
                self._route_key(app, motion, self.modifiers)

    def on_text_motion_select(self, motion: int) -> None:
        self.on_text_motion(motion, select=True)

    def on_pad(self, button: str) -> None:
        if not (app := self._awake(keys=True)):
            return
        with app.guard():
            screen = app.screen
            screen.ui.settle()
            symbol, modifiers = gamepad.KEYS.get(button, (0, 0))
            if (field := screen.ui.typing) and button == "a":
                app.spell(field)
            elif field and symbol in ARROWS:
                self._route_key(app, key.TAB, key.MOD_SHIFT if button in ("up", "left") else 0)
            elif ((screen.ui.focus and symbol) or not screen.on_pad(button)) and symbol:
                self._route_key(app, symbol, modifiers)
