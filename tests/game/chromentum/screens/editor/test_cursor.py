"""The editor without a mouse."""

import pytest
from arcade import key

from game.chromentum.editor.areas import Area
from game.chromentum.files.level import read_level
from game.chromentum.screens.editor.screen import ChromentumEditor
from game.ui.widgets import PushButton
from tests.game.chromentum.screens.editor.editor_user import EditorUser, position
from tests.reach import unreachable

BOARD = ". . . . . / . . . . . / . . . . ."


@pytest.fixture
def me(player, tmp_path):
    return EditorUser.of(player, tmp_path / "level.yaml", BOARD)


def press_button(player, name):
    """By gamepad. That the D-pad can reach every button has a test of its own."""
    player.pad("back")
    player.app.screen.ui.set_focus(player.find(name))
    player.pad("a", "back")


def test_a_level_is_built_tested_and_saved_by_keyboard(me, player):
    player.press("enter")
    assert me.rows == [". . . . ."] * 3, "a cursor that was not in view erases nothing"
    assert me.editor.canvas.readout() == "c2  ·  Floor  ·  elevation 0  ·  Enter erases"
    player.press("g", "g", "enter", "left", "left", "left", "g", "enter")
    player.press("up", "w", "enter", "pageup", "down", "shift+enter")
    assert me.brush == "Gold Chromate"
    assert me.rows[:2] == ["#1 . . . .", ".G . .g . ."]
    player.press("f5")
    controller = player.app.screen.controller
    player.until(lambda: controller.in_control)
    player.press("right", "right", "enter")
    player.until(lambda: "Watch replay" in player.texts)
    player.press("enter")
    assert player.app.screen is me.editor and read_level(me.editor.document.slot.path).level.solution


def test_holding_enter_drags_one_stroke(me, player):
    player.press("w", "up")
    player.send("on_key_press", key.ENTER, 0)
    player.press("right", "right")
    player.send("on_key_release", key.ENTER, 0)
    player.press("down")
    assert me.rows[1:] == [". . # # #", ". . . . ."]
    player.press("ctrl+z")
    assert "#" not in "".join(me.rows)


def test_areas_by_keyboard(me, player):
    player.press("w", "up", "enter", "shift+left", "shift+left", "shift+right")
    assert me.editor.level_editor.area == Area.between(position("b2"), position("c2"))
    player.press("up", "up")
    assert me.rows[:2] == [". . # . .", ". _ _ . ."], "the arrows still move an area"
    player.press("ctrl+down", "ctrl+down", "ctrl+enter")
    assert me.rows == [". . # . .", ". _ _ . .", ". . # . ."]
    player.press("alt+right", "alt+right", "alt+up", "alt+enter")
    assert me.rows[2] == ". . # # ."


def test_painting_selecting_and_undoing_by_gamepad(me, player):
    player.pad("up", "y", "y", "y", "a", "leftshoulder")
    assert me.rows[1] == ". . ~1 . ." and not me.editor.canvas.dragging
    assert me.editor.canvas.readout().endswith("A paints Slide")
    player.pad("leftstick", "left", "x")
    assert (me.rows[1], me.brush) == (". . ~ . .", "Floor")
    press_button(player, "brush wall")
    press_button(player, "Select")
    player.pad("a", "left", "up", "a")
    press_button(player, "Fill")
    player.pad("down")
    assert me.rows == ["_ _ . . .", "# # ~ . .", "# # . . ."]


def test_the_cursor_follows_the_screen_and_the_view_follows_it(me, player):
    canvas = me.editor.canvas
    canvas.orbit(180, 0)
    player.press("up", *["equal"] * 6, "right", "right")
    assert canvas.hover == position("a2")
    assert canvas.view.camera.x < 0 and canvas.box.contains(*player.app.to_units(*me.tile("a2")))
    press_button(player, "view move")
    before = canvas.view.camera
    player.press("up")
    assert canvas.view.camera != before and canvas.hover == position("a2")


@pytest.mark.parametrize("opener", ["", "Help", "Share", "Camera"])
def test_the_d_pad_reaches_every_button(player, opener):
    player.show(ChromentumEditor(player.app))
    if opener:
        player.click(opener)
    player.pad("back")
    left = [each.key or each.text for each in unreachable(player) if isinstance(each, PushButton)]
    assert left == ["window"] * (opener == "Camera"), "only the grip for dragging is the mouse's alone"
