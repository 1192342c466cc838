"""What the play screen tells a player who is looking for the controls."""

import pytest

from game.ui.widgets import Button, Label
from systems.chromentum.input.bindings import BINDINGS

BOARD = ".G . . .g"


@pytest.mark.parametrize(
    ("actions", "button", "words"),
    [
        ("shoot", 1, "Right click, or Shift+click, to Shoot"),
        ("move", 4, "Left click to Move"),
        ("tilt", 1, "played by Tilting"),
    ],
)
def test_the_wrong_click_says_which_is_right(sit, player, actions, button, words):
    seat = sit(BOARD, actions)
    player.until(lambda: seat.controller.in_control)
    player.click(seat.at("a2"))
    assert not player.app.notices.toasts, "a Chromate jumps in any level"
    player.click(seat.at("c2"), button)
    assert words in player.texts and seat.history == ""


def test_the_advice_names_the_players_own_key_or_button(sit, player):
    player.app.change(keys={"shoot": "B"})
    seat = sit(BOARD, "shoot")
    player.until(lambda: seat.controller.in_control)
    player.press("right", "enter")
    player.pad("a")
    assert "Press B to Shoot" in player.texts and "Press X to Shoot" in player.texts


def test_a_click_with_nothing_selected_says_so(sit, player):
    seat = sit(".G . . .g .G")
    player.until(lambda: seat.controller.in_control)
    player.click(seat.at("c2"))
    assert "No Gold Chromate is selected" in player.texts


def test_undo_is_lit_only_while_there_is_something_to_undo(sit, player):
    seat = sit(BOARD)
    player.until(lambda: seat.controller.in_control)
    assert not player.find("undo").enabled
    player.click(seat.at("b2"))
    player.wait(0.05)
    player.click("undo")
    assert seat.history == "" and not player.find("undo").enabled and player.find("redo").enabled


def test_no_two_buttons_look_alike(sit, player):
    sit(BOARD)
    icons = {each.icon for each in player.widgets if isinstance(each, Button)}
    assert not {"restart", "rotate"} <= icons and not {"fast", "skip"} <= icons


def test_the_controls_sheet_has_every_command_in_columns(sit, player):
    sit(BOARD)
    player.press("k")
    labels = [each for each in player.widgets if isinstance(each, Label)]
    merged = {"up", "down", "left", "right", "turn_left", "turn_right", "raise", "lower"}
    assert {BINDINGS[name].caption for name in BINDINGS.keys() - merged} <= {each.text for each in labels}
    assert all(each.ui.text_width(each.text, each.size, each.bold) <= each.box.w for each in labels)
    headings = {each.box.x for each in labels if each.text == "Gamepad"}
    for caption, pad in (("Hint", "LB"), ("Zoom in", "RT")):
        assert player.find(pad).box.y == player.find(caption).box.y and player.find(pad).box.x in headings
