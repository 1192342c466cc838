"""The differences between pyglet's back ends, evened out so that the window gets the same events from all."""

import sys
from typing import Any

from game.ui.backends.base import Backend
from game.ui.backends.cocoa import Cocoa
from game.ui.backends.win32 import Win32
from game.ui.backends.x11 import X11


def backend_for(window: Any) -> Backend:
    kinds: dict[str, type[Backend]] = {"win32": Win32, "darwin": Cocoa}
    return kinds.get(sys.platform, X11)(window)
