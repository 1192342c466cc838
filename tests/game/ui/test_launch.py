"""A machine that lacks something gets one plain message."""

import re
import subprocess
import sys

import pytest

from components.core.faults import Fault
from game.menus.start import run
from game.storage.paths import ASSETS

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


@pytest.mark.parametrize(("library", "package"), [("GL", "libgl1"), ("Xrender", "libxrender1")])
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
NEVER_AT_FIRST += ("pytiled_parser", "pymunk", "pyglet.media", "pyglet.text")
# This is what would need the system's FreeType and Fontconfig.
NEVER_AT_FIRST += ("pyglet.font",)
NOT_FOR_A_LEVEL = ("game.chromentum.ideas", "game.chromentum.generator", "game.menus.main_menu")
NOT_FOR_THE_MENU = ("systems.chromentum.rendering", "game.chromentum.screens.play", "game.mods.compiler")


@pytest.mark.parametrize(("command", "spared"), [("play", NOT_FOR_A_LEVEL), ("", NOT_FOR_THE_MENU)])
def test_the_first_frame_waits_for_nothing_that_it_does_not_show(home, tmp_path, command, spared):
    (level := tmp_path / "level.yaml").write_text("theme: glacier\nboard: |\n  .G . .g\n  . . .\n  . . .")
    program = [sys.executable, "-c", FIRST_FRAME, *([command, str(level)] if command else [])]
    done = subprocess.run(program, capture_output=True, text=True, timeout=120)
    imported = done.stdout.split()
    assert "game.ui.app" in imported, done.stderr
    assert [name for name in (*NEVER_AT_FIRST, *spared) if name in imported] == []


SECOND_FRAME = """
import pyglet
from game.ui.launch import open_app
app = open_app()
from game.ui.screen import Screen
app.push(Screen(app))
app.frame(0.01)
app.frame(0.01)
print(*pyglet.options.audio, app.sound_is_open)
app.close()
"""


def test_sound_opens_quietly_after_the_first_frame_with_the_drivers_that_arcade_chooses(desktop):
    environment = desktop.environment | {"ARCADE_SOUND_BACKENDS": "openal,silent"}
    program = [sys.executable, "-c", SECOND_FRAME]
    done = subprocess.run(program, env=environment, capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("openal silent True\n", "")


LEFT_OUT_NAMES = """
from game.ui import libraries
libraries.import_arcade()
import arcade
for module in arcade, arcade.hitbox:
    for name, value in vars(module).items():
        if getattr(value, "__module__", "") == libraries.__name__:
            print(name)
"""


def test_the_game_uses_no_part_of_arcade_that_is_left_out():
    done = subprocess.run([sys.executable, "-c", LEFT_OUT_NAMES], capture_output=True, text=True, timeout=120)
    names = done.stdout.split()
    assert {"Text", "Sound", "TileMap", "algo_detailed"} <= set(names), done.stderr
    use = re.compile(rf"(\barcade(\.\w+)*\.|from arcade\S* import .*\b)({'|'.join(names)})\b")
    sources = [path for package in ("game", "systems") for path in (ASSETS.parent / package).rglob("*.py")]
    assert [path for path in sources if use.search(path.read_text(encoding="utf-8"))] == []
