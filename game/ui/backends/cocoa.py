"""Corrections to pyglet's macOS back end: layouts, scrolling, keys held with Command, and Quit."""

import ctypes
import math
import unicodedata
from typing import Any

from arcade import key

from game.ui.backends.base import Backend

# What each key code gives on a US keyboard. A symbol is its character's code.
US_KEYS = {
    code: ord(each)
    for code, each in enumerate("asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.")
    if each != " "
}
SCROLL_EVENT = 22
# A touchpad's unit is about ten points of travel, and a notch scrolls a list by more than fifty.
TOUCHPAD_NOTCH = 0.2
MOST_NOTCHES = 5


class Cocoa(Backend):
    """The corrections for macOS."""

    text_first = True

    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self._latin = True  # as the last letter was
        self._codes: dict[int, int] = {}  # the key that last gave each symbol

    def attach(self) -> None:
        from pyglet.libs.darwin import cocoapy
        from pyglet.window.cocoa import pyglet_view as view

        self._cocoa = cocoapy
        self._pyglets_symbol, view.getSymbol = view.getSymbol, self._read_key
        self._pyglets_delta, view.getMouseDelta = view.getMouseDelta, self._read_delta
        self._key_state = cocoapy.quartz.CGEventSourceKeyState
        self._key_state.argtypes, self._key_state.restype = (ctypes.c_int32, ctypes.c_uint16), ctypes.c_bool
        self._observe_quit()

    def wheel(self, x: float, y: float, notches: float) -> tuple[float, float, float]:
        # pyglet turns the sign, as it must for the pointer's motion.
        return x, y, max(-MOST_NOTCHES, min(-notches, MOST_NOTCHES))

    def still_down(self, symbol: int, modifiers: int) -> bool:
        this_session = 0
        return super().still_down(symbol, modifiers) or (
            symbol in self._codes and self._key_state(this_session, self._codes[symbol])
        )

    def _read_key(self, event: Any) -> int | None:
        symbol, code = self._pyglets_symbol(event), event.keyCode()
        if code in US_KEYS:
            typed = self._cocoa.cfstring_to_string(event.charactersIgnoringModifiers()) or " "
            if unicodedata.category(typed[0]) in ("Ll", "Lu", "Lo", "Mn", "Mc"):
                self._latin = unicodedata.name(typed[0], "").startswith("LATIN")
            # Greek and Hebrew have punctuation on some letter keys.
            if not self._latin and (symbol is None or key.A <= US_KEYS[code] <= key.Z):
                symbol = US_KEYS[code]
        if symbol:
            self._codes[symbol] = code
        return symbol

    def _read_delta(self, event: Any) -> tuple[float, float]:
        x, y = self._pyglets_delta(event)
        if event.type() != SCROLL_EVENT or not y:
            return x, y
        if event.hasPreciseScrollingDeltas():
            return x, y * TOUCHPAD_NOTCH
        return x, math.copysign(max(1, abs(y)), y)  # A wheel turned slowly gives a tenth for each notch.

    def _observe_quit(self) -> None:
        """Cmd+Q, the Dock's Quit and logging out all end the process without returning to Python."""
        cocoa, name = self._cocoa, f"ChromentumQuitObserver{id(self)}"
        self._observer_class = cocoa.ObjCSubclass("NSObject", name)

        @self._observer_class.method("v@")
        def applicationWillTerminate_(observer: Any, notification: Any) -> None:
            self.window.end_now()

        self._observer = cocoa.ObjCClass(name).alloc().init()
        cocoa.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
            self._observer,
            cocoa.get_selector("applicationWillTerminate:"),
            cocoa.get_NSString("NSApplicationWillTerminateNotification"),
            None,
        )
