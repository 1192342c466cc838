"""Layouts, focus and signals, on a real X window."""

import signal

import pytest

from game.chromentum.definition import CHROMENTUM
from game.chromentum.files.level import read_level
from game.ui.play.screen import PlayScreen
from tests.boards import level_text
from tests.game.ui.dragging import drop
from tests.window import open_player

SCRIPT = """
from game.ui import launch
launch.import_arcade()
from tests.game.ui.recorder import Printer
launch.run(lambda app: app.push(Printer(app)))
"""
TELLING = """
from game.ui import launch
launch.import_arcade()
from game.ui.play.screen import PlayScreen
PlayScreen.on_mouse_press = lambda screen, *_: print("click on", screen.path.name)
from game.cli.main import main
main()
"""
# Keycodes, named as on a US keyboard.
Q, W, E, S, Z, PERIOD, BRACKET, EQUAL = 24, 25, 26, 39, 52, 60, 34, 21
CTRL, SHIFT, TAB, PAD_8, ENTER = 37, 50, 23, 80, 36


@pytest.fixture
def game(desktop, home):
    (home / "settings.yaml").write_text("window_width: 640\nwindow_height: 480\nreduced_motion: true\n")
    desktop.environment["LC_ALL"] = "C.UTF-8"
    return desktop.launch(script=SCRIPT)


def lines(desktop, game):
    """What the screen was told, up to its closing."""
    desktop.press("Escape")
    return printed(game)


def printed(game):
    out, errors = game.communicate(timeout=60)
    assert (game.returncode, errors) == (0, "")
    return out.splitlines()


def test_letters_go_by_place_only_under_a_layout_with_no_latin_ones(desktop, game):
    wanted = {
        "ru": "q w z period ctrl+s",
        "gr": "q w z period ctrl+s",
        "il": "q w z period ctrl+s",
        "fr": "a z w colon ctrl+s",
        "us(dvorak)": "apostrophe comma semicolon v ctrl+o",
    }
    for layout in wanted:
        desktop.layout(layout)
        desktop.press(Q, W, Z, PERIOD, f"{CTRL}+{S}")
        desktop.settle()
    desktop.layout("us,ru")
    desktop.press("Cyrillic_ya", "F2", "Cyrillic_shorti", ENTER)
    assert lines(desktop, game) == [*" ".join(wanted.values()).split(), "z", r"\u0439"]


def test_dead_keys_compose_wherever_the_pointer_is(desktop, game):
    desktop.layout("fr")
    for place in ((100, 100), (1200, 700)):
        desktop.xdotool("mousemove", *place)
        desktop.press("F2", BRACKET, E, E, ENTER)
    assert lines(desktop, game) == [r"\xeae"] * 2


def test_no_key_is_swallowed_after_its_release_went_astray(desktop, game):
    desktop.xdotool("mousemove", 1200, 700, "keydown", Z)
    root = desktop.xdotool("search", "--maxdepth", 0, "--name", "")
    desktop.xdotool("windowfocus", "--sync", root, "keyup", Z, "windowfocus", "--sync", desktop.window)
    desktop.press(Z)
    for _ in range(2):
        desktop.xdotool("keydown", SHIFT, "keydown", EQUAL, "keyup", SHIFT, "keyup", EQUAL)
    desktop.press(f"{SHIFT}+{TAB}", PAD_8)
    assert lines(desktop, game) == ["z", "z", "shift+plus", "shift+plus", "shift+tab", "up"]


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_saves_the_work(game, name):
    number = getattr(signal, name)
    game.send_signal(number)
    assert (*game.communicate(timeout=60), game.returncode) == ("saved\n", "", 128 + number)


def test_the_end_of_the_desktop_saves_the_work(desktop, game):
    desktop.xdotool("windowkill", desktop.window)
    assert game.communicate(timeout=60)[0] == "saved\n"


def test_files_can_be_dropped_and_anything_else_does_no_harm(desktop, game):
    drop(desktop, ["text/plain"], "words")
    drop(desktop, ["text/uri-list"], "file:///a%20b.yaml\r\nfile:///c.zip\r\n")
    drop(desktop, ["a", "b", "c", "text/uri-list"], "file:///%D1%8F\r\n")
    assert lines(desktop, game) == ["/a b.yaml | /c.zip", r"/\u044f"]


def test_a_dropped_level_opens_and_a_double_click_on_its_intro_stays_off_the_board(desktop, home):
    first, second = home / "first.yaml", home / "second level.yaml"
    first.write_text(level_text(".G .s ."))
    second.write_text(level_text(".G . .s", more="intro: Hello"))
    (home / "settings.yaml").write_text("window_width: 800\nwindow_height: 600\nreduced_motion: true\n")
    twin = open_player()
    twin.show(PlayScreen(twin.app, CHROMENTUM, *read_level(second)))
    x, y = twin.hover("Play")
    twin.app.close()

    game = desktop.launch("play", first, script=TELLING)
    drop(desktop, ["text/uri-list"], second.as_uri())
    desktop.xdotool("mousemove", "--window", desktop.window, round(x), round(600 - y))
    desktop.xdotool("click", "--repeat", 2, "--delay", 120, 1)
    desktop.settle()
    desktop.xdotool("sleep", 1, "click", 1)
    desktop.settle()
    desktop.leave_level()
    desktop.settle()
    desktop.leave_level()
    assert printed(game) == ["click on second level.yaml"]
