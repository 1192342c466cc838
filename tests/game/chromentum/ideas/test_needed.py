"""Which ideas a level needs, the player with no plan, and the measures built on them."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from components.core.common import Outcome
from components.core.geometry import Position
from game.chromentum.files.level import read_level
from game.chromentum.generator.assessment import assess
from game.chromentum.ideas import no_plan
from game.chromentum.ideas.catalogue import IDEAS, ideas_shown
from game.chromentum.ideas.examples import example_for
from game.chromentum.ideas.near_optima import WON, NearOptima
from game.chromentum.ideas.needed import needed_ideas
from game.chromentum.ideas.no_plan import no_plan_wins
from game.chromentum.ideas.recording import StepRecorder
from game.chromentum.solver.solving import solve
from game.storage.paths import ASSETS
from systems.chromentum.rules import new_session
from tests.idea_boards import sketch

TILES = [".", ".", ".", ".", ".", "~", "~", "_", "7", "~L", "~J", "F", "<", ".1", ".|e", ".x"]


def random_board(random):
    cells = [random.choice(TILES) for _ in range(10)]
    level_tiles = [index for index, cell in enumerate(cells) if cell not in "_<"]
    for marks in (random.choice(["GS", "GSS", "GGS"]), random.choice(["s", "s", "sg"])):
        for mark, index in zip(marks, random.sample(level_tiles, 3), strict=False):
            cells[index] += mark
    allowed = random.choice(["move, shoot", "move, shoot", "shoot", "tilt"])
    return sketch(" ".join(cells[:5]) + " / " + " ".join(cells[5:]), allowed)


def every_solution(level, catalogue, most):
    """The steps of each, by plain play through the systems."""
    with new_session(level, catalogue) as session:
        session.settle()
        recorder = StepRecorder(session)

        def walk(steps):
            for action in session.rules.legal_actions():
                if step := recorder.play(action):
                    if session.outcome is Outcome.WON:
                        yield [*steps, step]
                    elif len(steps) + 1 < most:
                        yield from walk([*steps, step])
                if session.actions > len(steps):
                    session.undo()

        return list(walk([]))


def paths_in(graph, most, node=0):
    if node == WON or not most:
        return [()] if node == WON else []
    edges = graph.edges[node]
    return [(action, *rest) for action, after, _ in edges for rest in paths_in(graph, most - 1, after)]


def test_needed_ideas_agree_with_brute_force_on_random_boards():
    random, boards, verdicts = Random(16), 0, Counter()
    while boards < 24:
        level, catalogue = random_board(random)
        optimum = solve(level, catalogue, threads=1, verify=False)
        if not optimum.actions or not 2 <= optimum.actions <= (2 if "move" in level.actions else 4):
            continue
        boards += 1
        solutions = every_solution(level, catalogue, optimum.actions + 1)
        shown = [set(ideas_shown(steps)) for steps in solutions]
        found = needed_ideas(level, catalogue)
        assert (set(found.needed), found.unknown) == (set.intersection(*shown), ())
        graph = NearOptima(level, catalogue, 10_000)
        graph.widen()
        near = set(paths_in(graph, optimum.actions + 1))
        assert near == {tuple(step.action for step in steps) for steps in solutions}
        verdicts.update(needed=len(found.needed), avoidable=len(set.union(*shown)) - len(found.needed))
    assert min(verdicts["needed"], verdicts["avoidable"]) >= 5


def test_an_idea_that_one_more_action_avoids_is_not_needed():
    level, catalogue = sketch(".G . ~S . .s")
    assert needed_ideas(level, catalogue).needed == ("crawl",)
    level, catalogue = sketch(".G . .S .S .s / _ _ _ _ . / _ _ .G . JS")
    assert solve(level, catalogue).actions == 1
    assert needed_ideas(level, catalogue).needed == ()
    level, catalogue = sketch(".G . .S .S .s / _ _ _ _ .S / _ _ _ _ . / _ _ _ .G .")
    assert [str(each) for each in solve(level, catalogue, list_optima=5).optima[0]] == ["a1:b1"]
    assert needed_ideas(level, catalogue).needed == ()


def test_a_limit_leaves_ideas_unknown_and_never_needed():
    level, catalogue = example_for("lend-a-buffer")
    assert "lend-a-buffer" in needed_ideas(level, catalogue).needed
    for limit in ({"state_limit": 3}, {"effort_limit": 40}):
        found = needed_ideas(level, catalogue, **limit)
        assert found.needed == () and "lend-a-buffer" in found.unknown


@pytest.mark.parametrize("board", [".G .S .S .s", ".Gg . .", ".G . ."])
def test_a_level_that_is_lost_or_won_from_the_start_needs_nothing(board):
    level, catalogue = sketch(board, "shoot")
    found = needed_ideas(level, catalogue)
    assert found.needed == found.unknown == ()
    assert no_plan_wins(level, catalogue) is (board == ".Gg . .")


def test_a_level_with_a_mod_is_analysed():
    folder = ASSETS / "mods" / "teleporter"
    level, catalogue = read_level(min((folder / "levels").glob("*-*.yaml")), [folder])
    measures = assess(level, catalogue)
    assert measures.ideas.unknown == () and set(measures.ideas.needed) <= set(IDEAS)
    assert measures.no_plan is not None


def test_the_player_with_no_plan_follows_the_slope_and_falls_for_a_trap():
    assert no_plan_wins(*sketch(".G . .S . . . . . .s"))
    trap = sketch("_ _ _ .G / .G . .S .s / _ _ _ . / _ _ _ . . .S . . .s")
    assert solve(*trap).actions >= 3
    assert no_plan_wins(*trap) is False


def test_the_player_with_no_plan_sees_alike_through_kernels_and_systems(monkeypatch):
    random = Random(3)
    boards = [each for each in (random_board(random) for _ in range(150)) if each[0].actions == {"tilt"}]
    compiled = [no_plan_wins(*each) for each in boards]
    monkeypatch.setattr(no_plan, "plain_tiles", lambda level, catalogue: None)
    assert [no_plan_wins(*each) for each in boards] == compiled
    assert set(compiled) == {True, False}
    monkeypatch.setattr(no_plan, "MOST_PLAYS", 5)
    assert no_plan_wins(*example_for("sacrifice")) is None


def test_strict_play_wins_whatever_plain_play_does_and_more():
    random = Random(5)
    boards = [random_board(random) for _ in range(300)]
    verdicts = {
        (no_plan_wins(*each), no_plan_wins(*each, strict=True))
        for each in boards
        if (solve(*each, threads=1).actions or 0) > 2
    }
    assert (True, False) not in verdicts and {(False, True), (True, True)} <= verdicts


def test_idle_chromates_and_scenery_are_found():
    level, catalogue = sketch(".G . .Ss .S .s / .S _ .Ss _ ~")
    measures = assess(level, catalogue)
    assert set(measures.idle) == {Position(0, 1), Position(2, 1)}
    assert measures.scenery == (Position(4, 1),)
    for name in ("lift", "backstop", "burial", "lend-a-buffer"):
        measures = assess(*example_for(name))
        assert measures.idle == measures.scenery == ()


def test_a_short_level_with_a_deep_idea_is_harder_than_a_long_one_with_none():
    plod, insight = assess(*sketch(".G . .S . . . . . .s", "shoot")), assess(*example_for("lend-a-buffer"))
    corridor = assess(*sketch(".G . / _ . . / _ _ . . / _ _ _ . .g", "tilt"))
    assert len(corridor.solution) > 2 * len(insight.solution)
    assert insight.difficulty.score > max(corridor.difficulty.score, plod.difficulty.score)
    assert (
        replace(insight.difficulty, setbacks=insight.difficulty.setbacks + 1).score > insight.difficulty.score
    )
