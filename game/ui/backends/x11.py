"""Corrections to pyglet's X11 back end: layouts, dead keys, dropped files and the end of the session."""

from ctypes import POINTER, cast
from typing import Any

from arcade import key

from game.ui.backends.base import Backend, unnamed_key

# What each keycode gives on a US keyboard. A symbol is its character's code.
_ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 52: "zxcvbnm,./"}
US_KEYS = {first + place: ord(each) for first, row in _ROWS.items() for place, each in enumerate(row)}
LETTER_KEYS = {code for code, symbol in US_KEYS.items() if key.A <= symbol <= key.Z}
TAB_KEY = 23


class X11(Backend):
    """The corrections for Linux."""

    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self._pressed_as: dict[int, int] = {}

    def attach(self) -> None:
        from pyglet.libs.x11 import xlib

        window, self._xlib = self.window, xlib
        self._pyglets_key, window._event_text_symbol = window._event_text_symbol, self._read_key
        self._pyglets_drop, window._event_drag_drop = window._event_drag_drop, self._drop
        window._event_drag_enter = self._drag_enter
        self._on_lost_display = xlib.XIOErrorHandler(self._lose_display)
        xlib.XSetIOErrorHandler(self._on_lost_display)

    def forget_keys(self) -> None:
        # pyglet would take the next press of each for a repeat.
        getattr(self.window, "pressed_keys", set()).clear()
        self._pressed_as.clear()

    def _read_key(self, event: Any) -> tuple[str | None, int | None]:
        # Keys go to the inner window while the pointer is over it, but only the outer one composes accents.
        event.xkey.window = self.window._window
        code, group, pressed = (
            event.xkey.keycode,
            event.xkey.state >> 13 & 3,
            event.type == self._xlib.KeyPress,
        )
        text, symbol = self._pyglets_key(event)
        if not code:
            return text, symbol
        unknown = symbol == unnamed_key(code)
        if unknown and code == TAB_KEY:
            symbol = key.TAB  # With Shift it has a symbol of its own.
        elif (code in LETTER_KEYS or (unknown and code in US_KEYS)) and not self._is_latin(group):
            symbol = US_KEYS[code]
        # A key is released as what it was pressed as, even if Shift or the layout has changed since.
        if pressed:
            return text, self._pressed_as.setdefault(code, symbol)
        return text, self._pressed_as.pop(code, symbol)

    def _is_latin(self, group: int) -> bool:
        event, symbol = self._xlib.XKeyEvent(display=self.window._x_display), self._xlib.KeySym()
        for code in LETTER_KEYS:
            event.keycode, event.state = code, group << 13
            self._xlib.XLookupString(event, None, 0, symbol, None)
            if key.A <= symbol.value <= key.Z:
                return True
        return False

    def _drag_enter(self, event: Any) -> None:
        """pyglet's own raises when the source offers three formats or fewer."""
        window, (source, flags, *formats) = self.window, event.xclient.data.l
        if flags & 1:
            any_type = 0
            data, count, _ = window.get_single_property(source, window._xdnd_atoms["XdndTypeList"], any_type)
            formats = cast(data, POINTER(self._xlib.Atom))[:count]
            self._xlib.XFree(data)
        files = window._xdnd_atoms["text/uri-list"]
        window._xdnd_source, window._xdnd_version = source, flags >> 24
        window._xdnd_format = files if files in formats else None

    def _drop(self, event: Any) -> None:
        """pyglet's own raises when what is dropped is not files."""
        if self.window._xdnd_format:
            self._pyglets_drop(event)

    def _lose_display(self, display: Any) -> int:
        """Xlib ends the process when this returns, and until then nothing may touch the window."""
        if self.window.app:
            self.window.app.save_work()
        return 0
