"""Keys that come faster than the board resolves: Tilts that wait, and held Undo and Redo."""

import pytest
from arcade import key

from components.chromentum.actions import parse_actions
from game.kit import playback
from game.kit.positions import Attempt

ROOM = ".G . . . .\n. . . . .\n. . .0G . .\n. . . . ."


@pytest.fixture
def seat(sit):
    return sit(ROOM, "tilt")


def tilts(seat):
    seat.player.wait(10)
    return "".join(action.direction.name[0] for action in seat.controller.session.history)


def test_tilts_typed_while_chromates_roll_are_all_played(seat):
    seat.player.press("right", "down", "left", "up", "num_6")
    assert tilts(seat) == "ESWNE"


@pytest.mark.parametrize("stop", ["z", "r"])
def test_undo_and_restart_drop_the_waiting_tilts(seat, stop):
    seat.player.press("right", "down", "left", stop)
    assert tilts(seat) == ""


def test_a_held_arrow_or_stick_does_not_pile_up_tilts(seat):
    player = seat.player
    player.send("on_key_press", key.RIGHT, 0)
    for _ in range(20):
        player.send("on_text_motion", key.MOTION_RIGHT)
    player.send("on_key_release", key.RIGHT, 0)
    player.app.gamepad.on_dpad_motion(None, (0, -1))
    for _ in range(20):
        player.app.gamepad.update(1)
    player.app.gamepad.on_dpad_motion(None, (0, 0))
    player.press("left")
    assert tilts(seat) == "ESW"


@pytest.mark.parametrize(("undo", "redo"), [("z", "y"), ("backspace", "shift+z"), ("ctrl+z", "ctrl+y")])
def test_held_undo_and_redo_repeat_and_stop_quietly(seat, undo, redo):
    seat.player.press("right", "down", "left", "up")
    assert tilts(seat) == "ESWN"
    seat.player.hold(undo, 0.2)
    assert tilts(seat) == "ESW"
    seat.player.hold(undo, 2)
    assert tilts(seat) == ""
    seat.player.hold(redo, 2)
    assert tilts(seat) == "ESWN"
    assert "refuse" not in seat.player.sounds


def test_a_keypad_key_that_the_player_bound_keeps_its_command(player, sit):
    player.app.change(keys={"undo": "NUM_4"})
    seat = sit(ROOM, "tilt")
    player.press("right", "num_4")
    assert tilts(seat) == ""


def test_a_long_action_is_finished_over_frames_by_redo(seat, monkeypatch):
    seat.player.press("right", "down")
    assert tilts(seat) == "ES"
    monkeypatch.setattr(playback, "TICKS_AT_ONCE", 1)
    seat.player.press("z", "z", "y", "y")
    assert seat.controller.session.resolving
    assert tilts(seat) == "E"


def test_a_long_last_action_is_finished_over_frames_on_resuming(seat, monkeypatch):
    monkeypatch.setattr(playback, "TICKS_AT_ONCE", 1)
    controller = seat.controller
    seat.player.press("right", "down")
    assert tilts(seat) == "ES"
    actions = parse_actions(seat.history)
    position = controller.session.changes()
    controller.begin(Attempt(actions))
    assert controller.session.resolving
    seat.rest()
    assert (controller.session.history, controller.session.changes()) == (actions, position)
