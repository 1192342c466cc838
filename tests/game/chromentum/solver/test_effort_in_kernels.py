"""The solver and the game agree on which Actions take too much effort."""

from math import inf
from random import Random

import pytest

from components.chromentum.actions import parse_actions
from components.core.common import Outcome
from game.chromentum.solver.budget import Budget
from game.chromentum.solver.compile import compile_level
from game.chromentum.solver.hints import Verdict, find_hint
from game.chromentum.solver.results import Status
from game.chromentum.solver.solving import solve
from systems.core import limits
from tests.boards import load, played
from tests.endless import CHROMENTUM, COUNT, chromentum_level, clock_mod
from tests.game.chromentum.solver.chance import assert_rules_agree, random_level


def test_the_stock_kernels_count_effort_exactly(monkeypatch):
    board = """
        .G ~ ~ ~ ~ ~ .g
        .S ~ ~ . # _ _
        .S . # _ _ _ _
    """
    effort = played(board, "E", "tilt").world.effort
    for limit, status in ((effort, Status.OPTIMAL), (effort - 1, Status.UNSOLVABLE)):
        monkeypatch.setattr(limits, "EFFORT_LIMIT", limit)
        assert solve(*load(board, "tilt"), verify=False).status is status


def test_random_tilts_agree_under_a_limit_that_many_of_them_reach(monkeypatch):
    monkeypatch.setattr(limits, "EFFORT_LIMIT", 400)
    random = Random(1)
    assert sum(assert_rules_agree(random_level(random, actions="tilt"), random, 5) for _ in range(60)) > 100


@pytest.mark.parametrize("name", CHROMENTUM)
def test_the_kernels_give_up_each_kind_of_heavy_action(name, tmp_path):
    rules = compile_level(*chromentum_level(name, tmp_path), Budget(inf, inf, inf, threads=1))
    assert rules.engine == "compiled"
    assert not len(rules.after(parse_actions("E")))


def test_a_hint_on_such_a_level(tmp_path):
    assert find_hint(*chromentum_level("8 x 8 clocks", tmp_path), ()).verdict is Verdict.UNSOLVABLE


# East wins at once, over the heavy tiles. South, east and north go round them.
DETOUR = """
    .G K K K .g
    .  # # # .
    .  . . . .
"""


@pytest.mark.parametrize("count", [False, True])
def test_a_win_that_the_game_calls_endless_is_never_reported(count, tmp_path, monkeypatch):
    mods = [clock_mod(tmp_path, f"when_entered: [{', '.join([COUNT] * 100)}]")]
    effort = played(DETOUR, "E", "tilt", mods).world.effort
    for limit, actions, outcome in ((effort, 1, Outcome.WON), (effort - 1, 3, Outcome.ENDLESS)):
        monkeypatch.setattr(limits, "EFFORT_LIMIT", limit)
        assert played(DETOUR, "E", "tilt", mods).outcome is outcome
        result = solve(*load(DETOUR, "tilt", mods), count=count)
        assert (result.status, result.actions, result.count) == (Status.OPTIMAL, actions, count or None)


def test_a_count_leaves_out_a_solution_that_the_game_calls_endless(tmp_path, monkeypatch):
    mods = [clock_mod(tmp_path, f"when_entered: [{', '.join([COUNT] * 100)}]")]
    board = ".G . .\nK # .\n. . .g"
    assert solve(*load(board, "tilt", mods), count=True).count == 2
    monkeypatch.setattr(limits, "BURST_LIMIT", 2000)
    result = solve(*load(board, "tilt", mods), count=True)
    assert (result.count, result.optima) == (1, ())


def test_ordinary_actions_are_not_heavy(tmp_path):
    loaded = load(DETOUR, "tilt", [clock_mod(tmp_path, f"when_entered: {COUNT}")])
    rules = compile_level(*loaded, Budget(inf, inf, inf, threads=1))
    assert len(rules.children(rules.opening()[:, :-1].copy(), 0)) == 4
    assert not rules.heavy
