"""What a new player is shown: both outcomes of a click, dead ends, the score to beat, and the lessons."""

from pathlib import Path

import pytest

from components.chromentum.actions import Shoot, parse_actions
from components.core.common import Outcome
from game.chromentum.files.level import read_level
from game.chromentum.screens.play.hint_ladder import NO_GOLD
from systems.chromentum.input.aiming import Aiming
from systems.chromentum.rules import new_session

TUTORIAL = sorted((Path(__file__).parents[5] / "levels/tutorial").glob("[0-9]*.yaml"))
LANE = "_ _ _ _ _ _\n.G . . . .g .\n_ _ _ _ _ _"


def play(board, actions):
    for action in parse_actions(actions):
        board.screen.play(action)
        board.rest()


def labels(board):
    return [(badge.verb, badge.control) for badge in board.mode.annotations.badges()]


def test_a_line_shows_both_outcomes_with_what_takes_each(open_board, player):
    board = open_board(LANE)
    player.hover(board.at("b2"))
    assert labels(board) == [("Shoot", "mouse-right"), ("Move", "mouse-left")]
    player.press("right")
    assert labels(board) == [("Shoot", "Space"), ("Move", "Enter")]
    assert "only" not in player.texts


def test_where_only_shoots_are_allowed_a_badge_says_so_and_any_click_shoots(open_board, player):
    board = open_board(LANE, "shoot")
    assert player.find("limit").text == "Shoots only"
    player.click(board.at("b2"))
    board.rest()
    assert board.history == "a2:b2"


def test_a_move_is_previewed_only_if_it_sets_something_rolling(open_board, player):
    board = open_board(read_level(TUTORIAL[12]))
    player.hover(board.at("b2"))
    assert not board.mode.annotations.preview.ghosts
    player.hover(board.at("d2"))
    assert sorted(round(ghost.centre[0]) for ghost in board.mode.annotations.preview.ghosts) == [6, 8]


@pytest.mark.parametrize("chord", ["z", "r"])
def test_going_back_lets_time_run_again(open_board, player, chord):
    board = open_board(LANE)
    player.press("p")
    player.right_click(board.at("b2"))
    player.wait(2)
    assert board.controller.playback.rolling and "Time is frozen at tick 0" in player.texts
    player.press(chord)
    player.wait(1)
    player.right_click(board.at("b2"))
    board.rest()
    assert board.tiles("gold") == ["c2"]


def test_with_no_action_left_the_chromate_is_sad_and_undo_is_offered(open_board, player):
    board = open_board(read_level(TUTORIAL[16]))
    play(board, "c2:e2")
    assert {actor.mood for actor in board.mode.animation.actors.values()} == {"sad"}
    player.click("notice undo")
    board.rest()
    assert board.history == "" and "Stuck" not in player.texts


@pytest.mark.parametrize("way", ["missed", "asked"])
def test_the_work_to_beat_is_kept_back(open_board, player, way):
    board = open_board(LANE, more="solution: a2:c2\nproved: true\n")
    assert player.find("target").text == "Gold Star: 1 Action, ? Work"
    play(board, "a2-d2") if way == "missed" else player.choose("target")
    assert player.find("target").text == "Gold Star: 1 Action, 2 Work"


@pytest.mark.parametrize(("actions", "lost"), [("d1-a4", False), ("d1-d2 d2-a4", True)])
def test_a_hint_says_when_the_gold_star_is_out_of_reach(open_board, player, actions, lost):
    board = open_board(read_level(TUTORIAL[3]))
    play(board, actions)
    player.press("h", "h")
    assert (board.mode.ladder.text == NO_GOLD) == lost


def test_help_opens_on_the_essentials_and_this_levels_pieces(open_board, player):
    open_board(read_level(TUTORIAL[15]))
    player.press("k")
    assert "Fence" in player.texts and "Ramp" not in player.texts and "Freeze time" not in player.texts
    player.click("other page")
    assert "Freeze time" in player.texts and "Watch the solution" not in player.texts


def test_every_lesson_has_a_nudge():
    assert all(read_level(path)[0].nudge for path in TUTORIAL)


@pytest.mark.parametrize("number", [9, 11, 12, 14, 16, 21, 23])
def test_shooting_at_the_nearest_silver_does_not_win_a_puzzle(number):
    with new_session(*read_level(TUTORIAL[number - 1])) as session:
        session.settle()
        aiming = Aiming(session)
        edge = aiming.origin._replace(x=session.world.width - 1)
        obvious = aiming.aim_at(edge).shoot
        assert isinstance(obvious, Shoot)
        session.play(obvious)
        assert session.outcome is Outcome.PLAYING
