"""Hints, the Solution, replays and the demo."""

import pytest

from components.chromentum.actions import parse_actions
from game.kit.positions import Attempt
from systems.chromentum.rendering.marks import PathMark

BOARD = ". .G . . .S . .s <"
SOLUTION = "b2-a2 a2:d2"
STORED = f"solution: {SOLUTION}\nproved: true"


def test_hints_come_in_steps_and_only_the_last_costs_the_gold_star(open_board, player):
    playing = open_board(f"{BOARD} _ .G .", more=f"{STORED}\nnudge: Take a longer run.")
    for words in ("Take a longer run.", "takes 2 Actions", "Use the marked Chromate."):
        player.press("h")
        assert words in player.texts
    marked = [
        mark.position
        for mark in playing.screen.mode.annotations.marks()
        if getattr(mark, "style", "") == "outline"
    ]
    assert [at.name for at in marked] == ["b2"]
    assert not playing.controller.attempt.hinted
    player.click("notice hint")
    assert "Move to the marked tile." in player.texts
    drawn = [mark.path for mark in playing.screen.mode.annotations.marks() if isinstance(mark, PathMark)]
    assert [[at.name for at in path] for path in drawn] == [["b2", "a2"]]
    player.click(playing.at("a2"))
    playing.rest()
    assert "Move to" not in player.texts
    player.press("r")
    assert playing.told["changed"][-1].hinted


def test_a_search_runs_beside_the_frames_and_can_be_cancelled(open_board, player):
    playing = open_board(BOARD)
    player.press("h")
    assert playing.mode.ladder.searching
    player.click("Cancel")
    assert (playing.mode.ladder.searching, playing.mode.ladder.text) == (False, "")


def test_the_solution_is_offered_only_at_the_start_and_marks_the_win_as_watched(open_board, player):
    playing = open_board(BOARD, more=STORED)
    player.press("v")
    assert ("Solution" in player.texts, playing.controller.replaying) == (False, False)
    player.app.change(solutions=True)
    player.click(playing.at("c2"))
    playing.rest()
    assert "Solution" not in player.texts
    player.press("z")
    player.click("Solution")
    player.until(lambda: playing.told["finished"])
    assert [(won.actions, won.watched) for won in playing.told["won"]] == [(parse_actions(SOLUTION), True)]


def test_undo_stops_a_playback_and_leaves_nothing_to_redo(open_board, player):
    player.app.change(solutions=True)
    playing = open_board(BOARD, more=STORED)
    player.press("v")
    player.until(lambda: playing.controller.session.actions == 2)
    player.click("undo")
    player.wait(3)
    assert (playing.controller.attempt, playing.drawn()) == (Attempt(), ["b2", "e2"])


def test_a_replay_pauses_steps_both_ways_and_is_taken_over(open_board, player):
    playing = open_board(BOARD, script=parse_actions(SOLUTION))
    player.click("pause replay")
    for button, history in (("forward one", "b2-a2"), ("back one", ""), ("step", "b2-a2")):
        player.click(button)
        player.wait(3)
        assert playing.history == history
    player.click("Take over")
    player.wait(3)
    assert playing.history == "b2-a2"
    player.right_click(playing.at("d2"))
    playing.rest()
    assert [won.watched for won in playing.told["won"]] == [False]


def test_a_replay_that_is_only_watched_is_no_new_win(open_board, player):
    playing = open_board(BOARD, script=parse_actions(SOLUTION))
    player.click(playing.at("c2"))
    player.until(lambda: playing.told["finished"])
    assert (playing.history, playing.told["won"], playing.told["changed"]) == (SOLUTION, [], [])


@pytest.mark.parametrize("stir", [lambda p: p.press("x"), lambda p: p.hover((90, 90)), lambda p: p.pad("a")])
def test_any_input_ends_the_demo(open_board, player, stir):
    playing = open_board(BOARD, more=STORED + "\nintro: Not shown.", demo=True)
    player.until(lambda: playing.controller.session.actions)
    stir(player)
    assert playing.screen not in player.app.screens
