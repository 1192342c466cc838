import time

import pytest

from components.chromentum.actions import parse_actions
from game.chromentum.solver.hints import Hints, Verdict, find_hint
from game.storage.workers import Worker
from tests.boards import load, played
from tests.game.chromentum.solver.test_solving import OPEN_ROOM, endless_search

SOLVED = "solution: a1:b1 c1:c2\nproved: true"


class NoWorker:
    def __init__(self):
        self.asked = 0

    def submit(self, *_):
        self.asked += 1


def texts(hint):
    return [step.text for step in hint.steps]


def test_hints_come_in_steps():
    hint = Hints(*load(OPEN_ROOM, more=SOLVED), NoWorker()).ask(played(OPEN_ROOM))
    assert texts(hint) == [
        "The level can still be won from here.",
        "The shortest win from here takes 2 Actions.",
        "Use the marked Chromate.",
        "Shoot to the marked tile.",
    ]
    assert hint.steps[2].chromate.name == "a1"
    assert [step.action for step in hint.steps] == [None, None, None, *parse_actions("a1:b1")]


def test_the_stored_path_needs_no_search_however_it_was_reached():
    worker = NoWorker()
    hint = Hints(*load(OPEN_ROOM, more=SOLVED), worker).ask(played(OPEN_ROOM, "a1-a4 a4-c1"))
    assert (hint.solution, worker.asked) == (parse_actions("c1:c2"), 0)


def test_an_unproved_solution_is_not_called_the_shortest():
    hint = Hints(*load(OPEN_ROOM, more="solution: a1-b1 b1-c1 c1:c2"), NoWorker()).ask(played(OPEN_ROOM))
    assert texts(hint)[1] == "You can win in 3 Actions."


@pytest.mark.parametrize("stale", ["a1-c1", "d4-a1"])
def test_a_stored_solution_that_does_not_win_is_ignored(stale):
    worker = NoWorker()
    assert Hints(*load(OPEN_ROOM, more=f"solution: {stale}"), worker).ask(played(OPEN_ROOM)) is None
    assert worker.asked == 1


@pytest.mark.parametrize("wandering", range(4))
def test_a_dead_end_says_how_many_actions_to_undo(wandering):
    history = parse_actions("a1-b1 b1-a3 a3:b3") + parse_actions("b3-a1 a1-b2 b2-a4")[:wandering]
    hint = find_hint(*load(OPEN_ROOM), history)
    assert (hint.verdict, hint.undo, hint.exact) == (Verdict.DEAD_END, wandering + 1, True)


def test_a_level_that_never_could_be_won_says_so():
    assert find_hint(*load(".G . .S # .s"), parse_actions("a2-b2")).verdict is Verdict.UNSOLVABLE


def test_a_search_that_runs_out_says_what_it_proved():
    hint = find_hint(*endless_search(), (), time_limit=0.02)
    assert hint.verdict is Verdict.UNKNOWN
    assert "ran out of time" in hint.reason


def test_the_worker_answers_and_a_player_who_follows_it_waits_no_more():
    with Worker() as worker:
        hints = Hints(*load(OPEN_ROOM), worker)
        assert hints.ask(played(OPEN_ROOM, "a1-a3 a3:b3")) is None
        deadline = time.monotonic() + 120
        while hints.poll() is None and time.monotonic() < deadline:
            time.sleep(0.02)
        assert texts(hints.poll()) == ["The level can no longer be won from here. Undo 1 Action."]
        assert hints.ask(played(OPEN_ROOM, "a1-a3")).solution == parse_actions("a3-c1 c1:c2")
        assert hints.ask(played(OPEN_ROOM, "a1-a3 a3-c1")).solution == parse_actions("c1:c2")
