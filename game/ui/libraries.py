"""Importing arcade quietly, and without the parts that the first frame has no use for."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import ModuleType

# arcade imports these whether they are wanted or not, and they take two fifths of its time.
# The game has no use for tile maps, physics or arcade's text, and `import_sound` brings the sound.
LEFT_OUT = (
    "pytiled_parser",
    "arcade.tilemap",
    "arcade.hitbox.pymunk",
    "arcade.pymunk_physics_engine",
    "arcade.text",
    "arcade.sound",
)


class _LeftOut(ModuleType):
    """A stand-in for a module while arcade is imported. Each name in it is an empty class."""

    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return type(name, (), {"__module__": __name__})


@contextmanager
def _left_out() -> Iterator[None]:
    """Afterwards, importing one of them by its own name gives the real one."""
    names = [name for name in LEFT_OUT if name not in sys.modules]
    sys.modules.update({name: _LeftOut(name) for name in names})
    try:
        yield
    finally:
        for name in names:
            del sys.modules[name]


def import_arcade(headless: bool = False) -> None:
    """Do this before anything else imports it. The first import settles whether windows can be seen."""
    import pyglet

    # Checking for an error after every OpenGL call doubles Python's share of a frame.
    pyglet.options.debug_gl = False
    asked = headless and "ARCADE_HEADLESS" not in os.environ
    if asked:
        os.environ["ARCADE_HEADLESS"] = "1"
    try:
        with _left_out():
            import arcade  # noqa: F401
    finally:
        # Or else no process that this one starts could show a window.
        if asked:
            del os.environ["ARCADE_HEADLESS"]


def import_offscreen() -> None:
    """For a process that shows no window, and on Linux may have no display."""
    import_arcade(headless=sys.platform == "linux")


@contextmanager
def _muted_libraries() -> Iterator[None]:
    """ALSA prints a page of errors if there is no audio device."""
    if sys.platform != "linux":
        yield
        return
    terminal = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)


def import_sound() -> None:
    """Open the audio device, with arcade's choice of drivers. Do this before anything imports the mixer."""
    with _muted_libraries():
        import_module("arcade.sound")
