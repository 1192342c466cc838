"""macOS: pyglet's own Cocoa view drives the window, with made-up events and a stand-in for the system."""

import runpy
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet
import pytest
from arcade import key

from game.ui.backends.cocoa import Cocoa
from tests.game.elarel.screens.test_elarel_screens import play
from tests.game.ui.recorder import Recorder
from tests.maps import text_of

SOURCE = Path(pyglet.__file__).parent
FLAGS = {"AlphaShift": 16, "Shift": 17, "Control": 18, "Alternate": 19, "Command": 20, "Function": 23}
COMMAND = 1 << FLAGS["Command"]
A, S, Z, Q, W, L, PERIOD, RETURN, UP = 0, 1, 6, 12, 13, 37, 47, 36, 126


class Mac:
    def __init__(self, player, monkeypatch):
        self.player, self.down, self.methods = player, set(), {}
        self.cocoa = cocoa = MagicMock(**{f"NS{name}KeyMask": 1 << bit for name, bit in FLAGS.items()})
        cocoa.cfstring_to_string = str
        cocoa.ObjCSubclass().method = lambda _: lambda f: self.methods.setdefault(f.__name__, f)
        cocoa.quartz.CGEventSourceKeyState = lambda _, code: code in self.down
        keys = SimpleNamespace(**runpy.run_path(str(SOURCE / "libs/darwin/quartzkey.py")))
        view = type(sys)("pyglet.window.cocoa.pyglet_view")
        view.__package__ = "pyglet.window.cocoa"
        for name, module in {
            "libs.darwin": MagicMock(cocoapy=cocoa),
            "libs.darwin.quartzkey": keys,
            "window.cocoa": MagicMock(pyglet_view=view),
            "window.cocoa.pyglet_textview": MagicMock(),
        }.items():
            monkeypatch.setitem(sys.modules, f"pyglet.{name}", module)
        exec((SOURCE / "window/cocoa/pyglet_view.py").read_text(), vars(view))
        window = player.app.window
        self.view = SimpleNamespace(_window=window, convertPoint_fromView_=lambda point, _: point)
        window.backend = Cocoa(window)
        window.backend.attach()

    def _send(self, method, **summary):
        event = SimpleNamespace(**{name: lambda value=value: value for name, value in summary.items()})
        self.methods[method](self.view, event)

    def key(self, code, typed="", flags=0, motion=None, release=True):
        """The text view has the event first. With Command there is no text and no release."""
        summary = {"keyCode": code, "charactersIgnoringModifiers": typed, "modifierFlags": flags}
        if motion:
            self.player.send("on_text_motion", motion)
        elif typed and not flags:
            self.player.send("on_text", typed)
        self._send("keyDown_", isARepeat=False, **summary)
        if release and not flags:
            self._send("keyUp_", **summary)

    def scroll(self, amount, touchpad=False):
        at = SimpleNamespace(x=400, y=300)
        summary = {"deltaX": 0, "deltaY": amount, "hasPreciseScrollingDeltas": touchpad}
        self._send("scrollWheel_", type=22, locationInWindow=at, **summary)


@pytest.fixture
def mac(player, monkeypatch):
    return Mac(player, monkeypatch)


@pytest.fixture
def seen(player):
    return player.show(Recorder(player.app)).seen


@pytest.mark.parametrize("released", [True, False])
def test_the_first_letter_of_a_name_is_kept(mac, seen, released):
    mac.key(L, "l", release=released)
    mac.key(A, "A")
    mac.key(S, "s")
    mac.key(RETURN, "\r")
    assert seen == ["As"]


def test_an_arrow_counts_once(mac, seen):
    mac.key(UP, motion=key.MOTION_UP)
    mac.key(UP, motion=key.MOTION_UP)
    assert seen == ["up", "up"]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("ыяйю", ["command+s", "z", "q", "period"]),
        ("σζ;.", ["command+s", "z", "q", "period"]),
        ("swa:", ["command+s", "w", "a", "colon"]),
        ("o;'v", ["command+o", "semicolon", "apostrophe", "v"]),
    ],
    ids=["Russian", "Greek", "AZERTY", "Dvorak"],
)
def test_layouts(mac, seen, typed, expected):
    for code, character in zip((S, Z, Q, PERIOD), typed, strict=True):
        mac.key(code, character, COMMAND * (code == S))
    assert seen == expected


def test_cmd_z_repeats_only_while_the_key_is_really_down(mac, seen):
    mac.down.add(Z)
    mac.key(Z, "z", COMMAND)
    mac.player.wait(0.6)
    mac.down.clear()
    mac.player.wait(2)
    assert seen == ["command+z"] * 4
    mac.key(W, "w", COMMAND)
    mac.player.wait(0.05)
    assert not mac.player.app.window.held


def test_a_release_that_command_hides_ends_the_hold(mac, seen):
    mac.key(W, "w", release=False)
    mac.player.send("on_key_press", key.LCOMMAND, key.MOD_COMMAND)
    mac.player.wait(0.05)
    assert mac.player.app.window.held == {key.LCOMMAND}


def test_scrolling_goes_the_systems_way_and_by_its_amount(mac, seen):
    mac.scroll(0.1)
    mac.scroll(-2)
    for _ in range(10):
        mac.scroll(0.5, touchpad=True)
    assert [line.split()[-1] for line in seen] == ["1", "-1", "-1", "1"]


def test_a_light_touch_does_not_zoom_elarel_all_the_way(mac, tmp_path):
    (tmp_path / "wide.txt").write_text(text_of("@" + " ," * 38 + " H"))
    view = play(mac.player, tmp_path / "wide.txt").mode.view
    for _ in range(20):
        mac.scroll(0.5, touchpad=True)
    assert view.zoom == 2


def test_quitting_from_the_menu_or_the_dock_saves(mac, seen):
    observer, selector, _, _ = (
        mac.cocoa.ObjCClass().defaultCenter().addObserver_selector_name_object_.call_args[0]
    )
    mac.cocoa.get_NSString.assert_called_with("NSApplicationWillTerminateNotification")
    mac.methods["applicationWillTerminate_"](observer, selector)
    assert (seen, mac.player.app.screens) == (["saved"], [])


def test_cmd_q_as_a_key_saves(mac, seen):
    mac.key(Q, "q", COMMAND)
    assert (seen, mac.player.app.screens) == (["saved"], [])
