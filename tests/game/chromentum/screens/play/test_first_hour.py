"""What a new player is shown: both outcomes of a click, dead ends, the score to beat, and the lessons."""

import re
from pathlib import Path

import pytest

from components.chromentum.actions import Shoot, parse_actions
from components.chromentum.circle import Circle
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
    assert player.find("limit").text == "You can only Shoot"
    player.hover(board.at("b2"))
    assert labels(board) == [("Shoot", "mouse-right")]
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


def test_the_score_to_beat_shows_from_the_start_and_clear_of_the_solution_button(open_board, player):
    player.app.change(solutions=True)
    open_board(LANE, more="solution: a2:c2\nproved: true\n")
    assert player.find("target").text == "Gold Star: 1 Action, 2 Work"
    assert not player.find("solution").box.overlaps(player.find("score").box)


@pytest.mark.parametrize(("number", "tile"), [(6, "b3"), (19, "e2"), (21, "c3"), (4, "d2")])
def test_the_labels_of_an_aim_hide_no_piece_and_no_ghost(open_board, player, number, tile):
    board = open_board(read_level(TUTORIAL[number - 1]))
    player.hover(board.at(tile))
    notes, view = board.mode.annotations, board.mode.view
    boxes = list(map(notes.box_of, notes.badges()))
    pieces = [ball.centre for ball in [*board.mode.animation.balls, *notes.preview.ghosts]]
    points = [*map(view.projection.locate, pieces), board.at(tile)]
    points += [view.locate(at) for _, at, _ in board.mode.session.world.placed(Circle)]
    assert len(boxes) >= 2 and not boxes[0].overlaps(boxes[1])
    assert not any(box.inset(-8).contains(*player.app.to_units(*at)) for box in boxes for at in points)


def test_the_preview_counts_momentum_down(open_board, player):
    board = open_board(".G . . . . . . .g")
    player.hover(board.at("d2"))
    assert [pip.text for pip in board.mode.annotations.pips()] == ["2", "1"]


def test_the_preview_shows_who_gives_way(open_board, player):
    board = open_board(read_level(TUTORIAL[20]))
    player.hover(board.at("c3"))
    assert [at.name for at in board.mode.annotations.preview.yields] == ["g4"]
    assert ("Gives way", "") in labels(board)


def test_frozen_time_speaks_of_numbers_only_while_some_show(open_board, player):
    board = open_board(read_level(TUTORIAL[19]))
    play(board, "a2-b2")
    player.press("p")
    player.right_click(board.at("c2"))
    seen = set()
    for _ in range(4):
        player.wait(1)
        seen.add(("The numbers" in player.texts, bool(board.mode.annotations.momenta())))
        player.press("period")
    assert seen == {(True, True), (False, False)}


def test_the_lessons_have_one_word_for_a_strike_and_one_caption_at_a_time():
    for path in TUTORIAL:
        level = read_level(path)[0]
        words = " ".join([level.ending, level.nudge, *(each.text for each in level.messages)])
        assert not re.search(r"\b(knock|tap|bump|[Aa] Shoot)", words), path.name
        assert len({(each.x, each.y) for each in level.messages}) == 1, path.name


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
