"""A bundle, which has no terminal, tells its failures in a window."""

import signal

import pytest

AS_A_BUNDLE = """
from game.ui import launch
launch.has_no_terminal = lambda: True
from game.cli.main import main
main()
"""


def message_window(desktop):
    """Tk's dialog, which is neither the game's window nor Tk's hidden root."""
    return desktop.xdotool("search", "--onlyvisible", "--class", "Dialog")


@pytest.fixture(autouse=True)
def _tk():
    pytest.importorskip("tkinter", exc_type=ImportError)


def test_old_opengl_is_told_in_a_window_and_in_the_log(desktop, home):
    desktop.environment["MESA_GL_VERSION_OVERRIDE"] = "2.1"
    game = desktop.start(script=AS_A_BUNDLE)
    desktop.until(lambda: message_window(desktop))
    assert "OpenGL 3.3" in (home / "errors.log").read_text()
    desktop.xdotool("windowfocus", "--sync", message_window(desktop), "key", "Return")
    assert game.wait(60) == 2


def test_a_crash_is_told_in_a_window_and_in_the_log(desktop, home):
    desktop.launch(script=AS_A_BUNDLE).send_signal(signal.SIGSEGV)
    desktop.until(lambda: message_window(desktop))
    assert "Segmentation fault" in (home / "errors.log").read_text()
    desktop.xdotool("windowfocus", "--sync", message_window(desktop), "key", "Return")
    desktop.until(lambda: not message_window(desktop))


def test_a_game_that_is_ended_from_outside_leaves_no_message(desktop, home):
    game = desktop.launch(script=AS_A_BUNDLE)
    game.kill()
    game.communicate(timeout=60)  # which waits for the process that would show it, too
    assert not (home / "errors.log").read_text()
