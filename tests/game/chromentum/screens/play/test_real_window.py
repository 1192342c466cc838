"""`chromentum play` in a real X window, with real clicks."""

import ctypes.util

import pytest

from game.chromentum.files.level import read_level
from tests.window import open_player

from .conftest import BoardPlayer

LEVEL = """
camera: {yaw: 20, pitch: 50}
board: |
  .G2 .2 >1 .1 .1 .1S .1s .1
  _   .2 _  _  _  _   _  _
  .2  .2G _ _  _  _   _  _
"""
RESOURCE_MANAGER, STRING = 23, 31


def set_dpi(display, dpi):
    """As a desktop does, through the root window's resources."""
    xlib, pointer, word = ctypes.CDLL(ctypes.util.find_library("X11")), ctypes.c_void_p, ctypes.c_ulong
    xlib.XOpenDisplay.restype, xlib.XDefaultRootWindow.restype = pointer, word
    connection, text = pointer(xlib.XOpenDisplay(display.encode())), f"Xft.dpi: {dpi}\n".encode()
    root = word(xlib.XDefaultRootWindow(connection))
    xlib.XChangeProperty(connection, root, word(RESOURCE_MANAGER), word(STRING), 8, 0, text, len(text))
    xlib.XCloseDisplay(connection)


@pytest.mark.parametrize("scale", [1, 1.25, 2])
def test_real_clicks_on_raised_tiles_win_at_any_display_scale(desktop, home, scale):
    path = home / "level.yaml"
    path.write_text(LEVEL)
    (home / "settings.yaml").write_text("window_width: 640\nwindow_height: 480\n")
    twin = open_player(640, 480)
    playing = BoardPlayer(twin, *read_level(path))
    points = {name: playing.at(name) for name in ("a1", "c1")}
    twin.app.close()

    set_dpi(desktop.environment["DISPLAY"], round(96 * scale))
    game = desktop.launch("play", path)
    assert f"Geometry: {round(640 * scale)}x" in desktop.xdotool("getwindowgeometry", desktop.window)
    for name, button in (("a1", 1), ("c1", 3)):
        x, y = points[name]
        desktop.click(x * scale, (480 - y) * scale, button)
    assert desktop.read_line(game) == "a1:c1"
    desktop.press("Escape")
    assert (game.wait(60), game.stdout.read(), game.stderr.read()) == (0, "", "")


def test_a_script_can_render_and_then_play(desktop, home):
    path = home / "level.yaml"
    path.write_text(LEVEL)
    script = "import chromentum as c, sys; c.render(*sys.argv[1:], size=(64, 64)); c.play(sys.argv[1])"
    game = desktop.launch(path, home / "level.png", script=script)
    desktop.leave_level()
    assert (game.wait(60), game.stdout.read(), game.stderr.read()) == (0, "", "")
