"""Keys that come faster than the board resolves: Tilts that wait, and held Undo and Redo."""

import pytest
from arcade import key

from components.chromentum.actions import parse_actions
from game.kit import playback
from game.kit.positions import Attempt

ROOM = ".G . . . .\n. . . . .\n. . .0G . .\n. . . . ."


@pytest.fixture
def playing(open_board):
    return open_board(ROOM, "tilt")


def tilts(playing):
    playing.player.wait(10)
    return "".join(action.direction.name[0] for action in playing.controller.session.history)


def test_tilts_typed_while_chromates_roll_are_all_played(playing):
    playing.player.press("right", "down", "left", "up", "num_6")
    assert tilts(playing) == "ESWNE"


@pytest.mark.parametrize("stop", ["z", "r"])
def test_undo_and_restart_drop_the_waiting_tilts(playing, stop):
    playing.player.press("right", "down", "left", stop)
    assert tilts(playing) == ""


def test_a_held_arrow_or_stick_does_not_pile_up_tilts(playing):
    player = playing.player
    player.send("on_key_press", key.RIGHT, 0)
    for _ in range(20):
        player.send("on_text_motion", key.MOTION_RIGHT)
    player.send("on_key_release", key.RIGHT, 0)
    player.app.gamepad.on_dpad_motion(None, (0, -1))
    for _ in range(20):
        player.app.gamepad.update(1)
    player.app.gamepad.on_dpad_motion(None, (0, 0))
    player.press("left")
    assert tilts(playing) == "ESW"


@pytest.mark.parametrize(("undo", "redo"), [("z", "y"), ("backspace", "shift+z"), ("ctrl+z", "ctrl+y")])
def test_held_undo_and_redo_repeat_and_stop_quietly(playing, undo, redo):
    playing.player.press("right", "down", "left", "up")
    assert tilts(playing) == "ESWN"
    playing.player.hold(undo, 0.2)
    assert tilts(playing) == "ESW"
    playing.player.hold(undo, 2)
    assert tilts(playing) == ""
    playing.player.hold(redo, 2)
    assert tilts(playing) == "ESWN"
    assert "refuse" not in playing.player.sounds


def test_a_keypad_key_that_the_player_bound_keeps_its_command(player, open_board):
    player.app.change(keys={"undo": "NUM_4"})
    playing = open_board(ROOM, "tilt")
    player.press("right", "num_4")
    assert tilts(playing) == ""


def test_a_long_action_is_finished_over_frames_by_redo(playing, monkeypatch):
    playing.player.press("right", "down")
    assert tilts(playing) == "ES"
    monkeypatch.setattr(playback, "TICKS_AT_ONCE", 1)
    playing.player.press("z", "z", "y", "y")
    assert playing.controller.session.resolving
    assert tilts(playing) == "E"


def test_a_long_last_action_is_finished_over_frames_on_resuming(playing, monkeypatch):
    monkeypatch.setattr(playback, "TICKS_AT_ONCE", 1)
    controller = playing.controller
    playing.player.press("right", "down")
    assert tilts(playing) == "ES"
    actions = parse_actions(playing.history)
    position = controller.session.changes()
    controller.begin(Attempt(actions))
    assert controller.session.resolving
    playing.rest()
    assert (controller.session.history, controller.session.changes()) == (actions, position)
