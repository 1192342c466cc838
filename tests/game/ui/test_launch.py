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


FIRST_FRAME = """
import os, sys
from game.cli.main import main
from game.ui import launch
open_app = launch.open_app
def open_watched_app():
    app = open_app()
    app.window.flip = lambda: (print(*sys.modules, flush=True), os._exit(0))
    return app
launch.open_app = open_watched_app
main()
"""
NEVER_AT_FIRST = (
    "numba",
    "llvmlite",
    "rich",
    "numpy.ma",
    "game.storage.model_schemas",
    "systems.audio.tunes",
)
NEVER_AT_FIRST += ("game.chromentum.editor", "game.chromentum.solver.kernels", "game.ui.editor")
NEVER_AT_FIRST += ("game.elarel.screens", "systems.elarel", "components.elarel")
NOT_FOR_A_LEVEL = ("game.chromentum.ideas", "game.chromentum.generator", "game.menus.main_menu")
NOT_FOR_THE_MENU = ("systems.chromentum.rendering", "game.chromentum.screens.play")


@pytest.mark.parametrize(("command", "spared"), [("play", NOT_FOR_A_LEVEL), ("", NOT_FOR_THE_MENU)])
def test_the_first_frame_waits_for_nothing_that_it_does_not_show(home, tmp_path, command, spared):
    (level := tmp_path / "level.yaml").write_text("theme: glacier\nboard: |\n  .G . .g\n  . . .\n  . . .")
    program = [sys.executable, "-c", FIRST_FRAME, *([command, str(level)] if command else [])]
    done = subprocess.run(program, capture_output=True, text=True, timeout=120)
    imported = done.stdout.split()
    assert "game.ui.app" in imported, done.stderr
    assert [name for name in (*NEVER_AT_FIRST, *spared) if name in imported] == []
