"""What the play screen tells a player who is looking for the controls."""

import pytest

from game.ui.widgets import Label, PushButton
from systems.chromentum.input.bindings import BINDINGS

BOARD = ".G . . .g"


@pytest.mark.parametrize(
    ("actions", "button", "words"),
    [
        ("move", 4, "Left click to Move"),
        ("tilt", 1, "played by Tilting"),
    ],
)
def test_the_wrong_click_says_which_is_right(open_board, player, actions, button, words):
    playing = open_board(BOARD, actions)
    player.until(lambda: playing.controller.in_control)
    player.click(playing.at("a2"))
    assert not player.app.notices.toasts, "a Chromate jumps in any level"
    player.click(playing.at("c2"), button)
    assert words in player.texts and playing.history == ""


def test_the_advice_names_the_key_of_a_command_that_has_lost_its_button(open_board, player):
    player.app.change(buttons={"move": ""})
    playing = open_board(BOARD, "move")
    player.until(lambda: playing.controller.in_control)
    player.pad("x")
    assert "Press Enter to Move" in player.texts


def test_the_advice_names_the_players_own_key_or_button(open_board, player):
    player.app.change(keys={"move": "B"})
    playing = open_board(".G . .S .s", "move")
    player.until(lambda: playing.controller.in_control)
    player.press("right", "space")
    assert "Press B to Move" in player.texts
    player.pad("x")
    assert "Press A to Move" in player.texts


def test_a_click_with_nothing_selected_says_so(open_board, player):
    playing = open_board(".G . . .g .G")
    player.until(lambda: playing.controller.in_control)
    player.click(playing.at("c2"))
    assert "No Gold Chromate is selected" in player.texts


def test_undo_is_lit_only_while_there_is_something_to_undo(open_board, player):
    playing = open_board(BOARD)
    player.until(lambda: playing.controller.in_control)
    assert not player.find("undo").enabled
    player.click(playing.at("b2"))
    player.wait(0.05)
    player.click("undo")
    assert playing.history == "" and not player.find("undo").enabled and player.find("redo").enabled


def test_no_two_buttons_look_alike(open_board, player):
    open_board(BOARD)
    icons = {each.icon for each in player.widgets if isinstance(each, PushButton)}
    assert not {"restart", "rotate"} <= icons and not {"fast", "skip"} <= icons


def test_the_controls_sheet_has_every_command_in_columns(open_board, player):
    player.app.change(solutions=True)
    open_board(BOARD)
    player.press("k")
    player.click("other page")
    labels = [each for each in player.widgets if isinstance(each, Label)]
    merged = {"up", "down", "left", "right", "turn_left", "turn_right", "raise", "lower", "trace"}
    assert {BINDINGS[name].caption for name in BINDINGS.keys() - merged} <= {each.text for each in labels}
    for each in labels:
        if each.wrap:
            assert each.ui.text_height(each.text, each.box.w, each.size, each.bold) <= each.box.h, each.text
        else:
            assert each.ui.text_width(each.text, each.size, each.bold) <= each.box.w, each.text
    headings = {each.box.x for each in labels if each.text == "Gamepad"}
    for caption, pad in (("Hint", "LB"), ("Zoom in", "RT")):
        assert player.find(pad).box.y == player.find(caption).box.y and player.find(pad).box.x in headings
