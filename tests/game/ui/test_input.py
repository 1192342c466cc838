"""Keys, clicks and the wheel, in the order and the units in which X11 and Windows send them."""

from pathlib import Path

import pytest
from arcade import key

from game.chromentum.screens.editor.screen import ChromentumEditor
from game.elarel.screens.editor.screen import ElarelEditor
from game.ui.backends.win32 import Win32
from game.ui.dialogs import Question
from game.ui.editor.file_dialog import FileDialog
from tests.game.elarel.screens.test_elarel_screens import play
from tests.game.ui.recorder import Recorder
from tests.maps import text_of


@pytest.fixture
def seen(player):
    return player.show(Recorder(player.app)).seen


def test_the_second_click_of_a_double_click_does_not_reach_the_next_screen(player, seen):
    player.show(Question(player.app, "Well?", ""))
    x, y = player.hover("OK")
    player.click((x, y))
    player.wait(0.2)
    player.click((x + 2, y - 1))
    assert (len(player.app.screens), seen) == (1, [])
    player.wait(0.4)
    player.click((x, y))
    player.click((x, y))
    assert seen == ["click", "click"]


def test_a_slow_screen_does_not_let_the_second_click_through(player, seen):
    player.show(Question(player.app, "Well?", ""))
    player.click(at := player.hover("OK"))
    player.wait(3, step=3)
    player.click(at)
    assert seen == []


def test_a_quick_click_elsewhere_counts(player, seen):
    player.show(Question(player.app, "Well?", ""))
    player.click("OK")
    player.click((20, 20))
    assert seen == ["click"]


def test_a_double_click_on_a_folder_opens_only_that_folder(player, seen, tmp_path):
    (tmp_path / "outer" / "inner").mkdir(parents=True)
    dialog = player.show(FileDialog(player.app, "Open", tmp_path, [".yaml"], lambda path: None))
    at = player.hover("outer")
    player.click(at)
    player.click(at)
    assert dialog.folder == tmp_path / "outer"


def test_the_keypad_has_arrows_with_num_lock_on_or_off(player, seen):
    player.press("num_up", "num_left", "num_2", "num_6", "num_page_down")
    assert seen == ["up", "left", "down", "right", "pagedown"]
    seen.clear()
    player.hold("num_8", 0.6)
    player.wait(1)
    assert seen == ["up"] * 4


def test_in_a_text_field_the_keypad_types_digits_and_moves_the_caret(player, seen):
    player.press("f2")
    player.type("ab")
    player.press("num_left")
    player.send("on_key_press", key.NUM_4, 0)
    player.send("on_text", "4")
    player.press("num_enter")
    assert seen == ["a4b"]


def test_a_held_arrow_repeats_with_the_system(player, seen):
    player.send("on_key_press", key.UP, 0)
    for _ in range(3):
        player.send("on_text_motion", key.MOTION_UP)
    assert seen == ["up"] * 3


def test_the_key_that_opens_a_field_is_not_typed_into_it(player, seen):
    player.send("on_key_press", key.L, 0)
    player.send("on_text", "l")
    player.type("ab")
    player.press("enter")
    assert seen == ["ab"]


@pytest.mark.parametrize("alt", [key.MOD_ALT, 0])
def test_altgr_types_and_is_no_shortcut(player, seen, alt):
    player.press("f2")
    player.type("M")
    player.send("on_key_press", key.LCTRL, key.MOD_CTRL)
    player.send("on_key_press", key.RALT, key.MOD_CTRL | alt)
    player.send("on_key_press", key.A, key.MOD_CTRL | alt)
    player.send("on_text", "ą")
    player.press("enter")
    player.send("on_key_press", key.S, key.MOD_CTRL | alt)
    assert seen == ["Mą", "s"]


def test_a_repeat_ends_with_the_focus_or_the_screen(player, seen):
    player.send("on_key_press", key.Z, key.MOD_CTRL)
    player.send("on_deactivate")
    player.wait(1)
    player.send("on_key_press", key.Y, key.MOD_CTRL)
    player.show(Question(player.app, "Well?", "")).close()
    player.wait(1)
    assert seen == ["ctrl+z", "ctrl+y"]


@pytest.mark.parametrize("kind", [ChromentumEditor, ElarelEditor])
def test_held_undo_and_redo_repeat_in_the_editors(player, kind):
    editor = player.show(kind(player.app))
    holder = editor.level_editor if kind is ChromentumEditor else editor.document
    first = holder.level
    for name in "abcdef":
        editor.rename()
        player.type(name)
        player.press("enter")
    player.hold("ctrl+z", 0.2)
    assert holder.level.name == "e"
    player.hold("ctrl+z", 1.5)
    assert holder.level == first
    player.hold("ctrl+shift+z", 1.5)
    assert holder.level.name == "f"


@pytest.mark.parametrize("undo", ["z", "ctrl+z"])
def test_held_undo_and_redo_repeat_in_elarel(player, tmp_path, undo):
    (tmp_path / "room.txt").write_text(text_of("@ , , , , , , H"))
    screen = play(player, tmp_path / "room.txt")
    player.press(*["num_6"] * 6)
    assert len(screen.mode.run.moves) == 6
    player.hold(undo, 2)
    assert not screen.mode.run.moves
    player.hold("y", 4)
    assert len(screen.mode.run.moves) == 6


def test_parts_of_a_notch_add_up_and_sideways_scrolling_is_no_notch(player, seen):
    for _ in range(25):
        player.send("on_mouse_scroll", 10, 20, 0, 0.1)
    player.send("on_mouse_scroll", 10, 20, 1, 0)
    player.send("on_mouse_scroll", 10, 20, 0, -2)
    assert seen == ["wheel 10 20 1"] * 2 + ["wheel 10 20 -1"] * 2


def test_on_windows_the_wheel_comes_in_pixels_and_russian_hides_the_full_stop(player, seen, monkeypatch):
    window = player.app.window
    window.backend = Win32(window)
    monkeypatch.setattr(window, "get_pixel_ratio", lambda: 1.5)
    player.send("on_mouse_scroll", 300, 600, 0, 1)
    player.send("on_key_press", 0xBE << 32, 0)
    assert seen == ["wheel 200 400 1", "period"]


def test_dropped_files_are_handed_on(player, seen):
    dropped = []
    player.app.open_dropped = lambda *given: dropped.append(given)
    player.send("on_file_drop", 1, 2, [])
    player.send("on_file_drop", 1, 2, ["a b.yaml", "c.zip"])
    assert dropped == [(player.app, [Path("a b.yaml"), Path("c.zip")])]
