"""Opens the window, or says plainly what this machine lacks."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING

from components.core.faults import Fault
from game.kit.collector import sweep_in_pauses, sweep_rarely
from game.storage.log import log_error
from game.ui.last_resort import failures_shown, has_no_terminal
from game.ui.libraries import import_arcade
from game.ui.signals import ending_cleanly

if TYPE_CHECKING:
    from game.ui.app import App

# What pyglet's error mentions, and the Debian package that holds it.
LIBRARIES = {
    "xrender": "libxrender1",
    "egl": "libegl1",
    "x11": "libx11-6",
    '"gl"': "libgl1",
}
NO_DISPLAY = (
    "There is no display to open a window on. Start the game from a desktop, or set DISPLAY. "
    "On a server, install xvfb and xauth and put xvfb-run before the command."
)
NO_OPENGL = "The game needs OpenGL 3.3, which this display does not offer. Update the graphics driver." + (
    " On Debian or Ubuntu, install libgl1 and libgl1-mesa-dri, which also work without a graphics card."
    if sys.platform == "linux"
    else ""
)


@contextmanager
def plain_graphics_errors() -> Iterator[None]:
    """Turn the many ways in which importing arcade or opening a window fails into one Fault."""
    try:
        yield
    except Exception as error:
        kind, said = type(error).__name__, str(error).lower()
        if kind == "NoSuchDisplayException":
            raise Fault(NO_DISPLAY) from error
        if kind in ("NoOpenGLException", "NoSuchConfigException", "ContextException", "ConfigException"):
            raise Fault(NO_OPENGL) from error
        package = next((package for word, package in LIBRARIES.items() if word in said), None)
        if package and isinstance(error, ImportError | AttributeError | OSError):
            raise Fault(
                f"A system library is missing. On Debian or Ubuntu: sudo apt install {package}"
            ) from error
        raise


def open_app() -> App:
    with plain_graphics_errors():
        import_arcade()
        from game.ui.app import App

        return App()


def run(first: Callable[[App], object]) -> None:
    """Open the window, let `first` open its first screen, and return when the window closes."""
    with failures_shown() if has_no_terminal() else nullcontext():
        _run(first)


def _soon(step: Callable[[], object]) -> None:
    """Once the first frame has been drawn."""
    import pyglet

    pyglet.clock.schedule_once(lambda _: step(), 0.5)


def _run(first: Callable[[App], object]) -> None:
    sweep_rarely()
    try:
        app = open_app()
        with ending_cleanly(app.quit_soon):
            try:
                first(app)
                _soon(sweep_in_pauses)
                app.run()
            finally:
                app.close()
    except Fault:
        raise
    except Exception as error:
        raise Fault(f"The game met an unexpected error. {log_error(error)}") from error
