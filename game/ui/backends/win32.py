"""Corrections to pyglet's Windows back end: layouts, the wheel's position and the end of the session."""

import ctypes
import time
from typing import Any

from game.ui.backends.base import Backend, unnamed_key

# Windows gives the letter keys Latin codes under every layout. These keys it names by what they type.
PUNCTUATION = {
    unnamed_key(code): ord(character)
    for code, character in zip((*range(0xBA, 0xC1), *range(0xDB, 0xDF)), ";=,-./`[\\]'", strict=True)
}
WM_ENDSESSION, WM_KEYDOWN = 0x16, 0x100
VK_PROCESSKEY, SCAN_CODE_TO_KEY = 0xE5, 1
CTRL_CLOSE_EVENT = 2
CONSOLE_GRACE = 4.5  # seconds; Windows allows five
_windows: Any = ctypes  # for the parts of it that other systems lack


class Win32(Backend):
    """The corrections for Windows."""

    def attach(self) -> None:
        handlers = self.window._event_handlers
        self._pyglets_key, handlers[WM_KEYDOWN] = handlers[WM_KEYDOWN], self._key_down
        handlers[WM_ENDSESSION] = self._end_session
        self._on_console = _windows.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(self._console_event)
        _windows.windll.kernel32.SetConsoleCtrlHandler(self._on_console, True)

    def symbol(self, symbol: int) -> int:
        return PUNCTUATION.get(symbol, symbol)

    def wheel(self, x: float, y: float, notches: float) -> tuple[float, float, float]:
        # Of all the mouse's events, this alone comes in pixels.
        scale = self.window.get_pixel_ratio()
        return x / scale, y / scale, notches

    def _key_down(self, message: int, code: int, details: int) -> Any:
        """An input method, as for Japanese, hides which key it was."""
        if code == VK_PROCESSKEY and self.window.app and not self.window.app.keyboard.typing:
            code = _windows.windll.user32.MapVirtualKeyW(details >> 16 & 0xFF, SCAN_CODE_TO_KEY) or code
        return self._pyglets_key(message, code, details)

    def _end_session(self, message: int, ending: int, reason: int) -> int:
        if ending:
            self.window.end_now()
        return 0

    def _console_event(self, event: int) -> bool:
        """Called on a thread of its own. If the console is closing, the process ends when this returns."""
        if event == CTRL_CLOSE_EVENT and self.window.app:
            self.window.app.quit_soon()
            time.sleep(CONSOLE_GRACE)
        return False
