"""A level's nudge is its first hint, and costs no star."""

from components.chromentum.actions import parse_actions
from game.chromentum.ideas.catalogue import IDEAS
from game.chromentum.solver.hints import Hint, Hints, Verdict, import_solver
from game.storage.workers import Job, Worker

BOARD = ". .G . . .S . .s <"
STORED = "solution: b2-a2 a2:d2\nproved: true\n"
NUDGED = STORED + "nudge: Take a longer run."
CRADLE = ".G . .S .S .s"


def answer_later(monkeypatch):
    """The solver's answer comes when the test puts it in the list."""
    answers = []
    monkeypatch.setattr(Hints, "ask", lambda self, session: setattr(self, "_job", Job(("", (), {}))))
    monkeypatch.setattr(Hints, "cancel", lambda self: setattr(self, "_job", None))
    monkeypatch.setattr(Hints, "poll", lambda self: (self.cancel(), answers.pop())[1] if answers else None)
    return answers


def test_each_step_says_what_the_next_costs_and_a_lone_chromate_is_not_pointed_out(open_board, player):
    playing, seen = open_board(BOARD, more=NUDGED), []
    for _ in range(3):
        tip = player.find("hint").tip
        player.click("hint")
        seen.append(("costs no star" in tip, playing.mode.ladder.text, playing.controller.hinted))
    assert seen == [
        (True, "Take a longer run.", False),
        (True, "The shortest win from here takes 2 Actions.", False),
        (False, "Move to the marked tile.", True),
    ]
    assert "Silver" in tip
    player.click(playing.at("a2"))
    playing.rest()
    player.press("h")
    assert "Shoot to the marked tile." in player.texts


def test_until_an_action_is_shown_a_hint_says_first_that_the_level_can_be_won(open_board, player):
    playing = open_board(BOARD, more=NUDGED)
    player.click(playing.at("a2"))
    playing.rest()
    player.press("h", "h")
    assert "can still be won" in player.texts and not playing.controller.hinted


def test_the_first_hint_starts_the_worker_once(open_board, player, monkeypatch):
    jobs = []
    open_board(BOARD, more=NUDGED)
    monkeypatch.setattr(Worker, "submit", lambda self, function, *_: jobs.append(function))
    player.press("h", "r", "h")
    assert jobs.count(import_solver) == 1


def test_a_level_with_no_nudge_gets_one_from_its_ideas_or_its_solution(open_board, player):
    for more, name in (("", "cradle"), ("ideas: [not-known, step-aside]", "step-aside")):
        playing = open_board(CRADLE, more=f"solution: a2:b2\n{more}")
        player.press("h")
        assert playing.mode.ladder.text in IDEAS[name].nudges


def test_with_no_stored_solution_the_nudge_comes_from_the_search(open_board, player, monkeypatch):
    answers, playing = answer_later(monkeypatch), open_board(CRADLE)
    player.press("h")
    assert "Thinking" in player.texts
    answers.append(Hint(Verdict.WINNABLE, parse_actions("a2:b2")))
    player.wait(0.1)
    assert playing.mode.ladder.text in IDEAS["cradle"].nudges


def test_the_worker_reads_the_ideas_of_the_solution_that_it_finds(open_board, player, monkeypatch):
    monkeypatch.setattr("game.chromentum.ideas.nudges.nudge_for", None)
    playing = open_board(CRADLE)
    player.press("h")
    player.until(lambda: playing.mode.ladder.text in IDEAS["cradle"].nudges, 120)


def test_the_nudge_does_not_wait_for_a_search_and_gives_way_to_a_dead_end(open_board, player, monkeypatch):
    answers, playing = answer_later(monkeypatch), open_board(BOARD, more=NUDGED)
    player.click(playing.at("c2"))
    playing.rest()
    player.press("h")
    assert "Take a longer run." in player.texts
    answers.append(Hint(Verdict.DEAD_END, undo=1))
    player.wait(0.1)
    assert "can no longer be won" in player.texts and "longer run" not in player.texts


def test_a_hint_does_not_cover_a_message(open_board, player):
    open_board(BOARD, more=f"{STORED}nudge: {'Take a longer run. ' * 9}\nmessages: Mind the Ramp.")
    player.press("h")
    assert player.find("Mind the Ramp.").box.bottom < player.find("notice hint").box.y
