"""A machine that lacks something gets one plain message."""

import subprocess
import sys

import pytest

from components.core.faults import Fault
from game.menus.start import run

WITHOUT_LIBRARY = """
import sys, pyglet.lib
load = pyglet.lib.load_library
def load_library(*names, **more):
    if names[0] == missing:
        raise ImportError(f'Library "{missing}" not found.')
    return load(*names, **more)
missing, pyglet.lib.load_library = sys.argv.pop(), load_library
from game.cli.main import main
main()
"""


def refusal(environment, missing="nothing"):
    environment = {name: value for name, value in environment.items() if name != "PYGLET_AUDIO"}
    command = [sys.executable, "-c", WITHOUT_LIBRARY, missing]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    return done.stderr


def test_no_display(desktop):
    assert "xvfb-run" in refusal(desktop.environment | {"DISPLAY": ""})


def test_old_opengl(desktop):
    assert "OpenGL 3.3" in refusal(desktop.environment | {"MESA_GL_VERSION_OVERRIDE": "2.1"})


@pytest.mark.parametrize(
    ("library", "package"), [("GL", "libgl1"), ("Xrender", "libxrender1"), ("freetype", "libfreetype6")]
)
def test_a_missing_library_is_named(desktop, library, package):
    assert f"apt install {package}\n" in refusal(desktop.environment, library)


def test_an_error_before_the_first_frame_names_the_log(home):
    with pytest.raises(Fault, match=r"errors\.log"):
        run(lambda app: 1 / 0)
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
