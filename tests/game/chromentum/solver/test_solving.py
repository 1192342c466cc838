import json
from itertools import product
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from components.chromentum.actions import format_actions, parse_actions
from components.core.common import Outcome
from components.core.faults import IllegalAction
from game.chromentum.files.level import read_level
from game.chromentum.solver import solving
from game.chromentum.solver.budget import Budget
from game.chromentum.solver.results import Status
from game.chromentum.solver.solving import SolverDisagrees, solve
from game.chromentum.solver.space import explore
from game.storage.paths import SHIPPED_MODS
from systems.chromentum.paths import legal_actions
from systems.chromentum.rules import new_session
from systems.core.resolver import Resolver
from tests.boards import load, with_walled_magnet
from tests.game.chromentum.solver.chance import random_level

BENCHMARK = Path(__file__).parents[4] / "benchmarks" / "solver_levels" / "standard"
OPTIMA = json.loads((BENCHMARK / "optima.json").read_text())
LANE = ".G . . . .S . .s <"
OPEN_ROOM = """
    .G . . .
    .  . . .
    .  . .S .
    .  . .s .
"""


def benchmark(name):
    return read_level(BENCHMARK / f"{name}.yaml")


def endless_search():
    rows = [["."] * 25 for _ in range(25)]
    for place in range(4, 20, 2):
        rows[place][place], rows[place + 1][23 - place], rows[0][place] = ".S", ".s", ".G"
    return load("\n".join(map(" ".join, rows)))


@pytest.mark.parametrize("name", OPTIMA)
def test_benchmark_levels_have_their_known_optima(name):
    result = solve(*read_level(BENCHMARK / name))
    assert (result.status, result.actions, result.work) == (Status.OPTIMAL, *OPTIMA[name].values())


@pytest.mark.parametrize("name", ["twins-1", "shoot-2"])
def test_threads_change_nothing(name):
    one, three = (solve(*benchmark(name), threads=threads, count=True) for threads in (1, 3))
    assert (one.solution, one.states, one.count) == (three.solution, three.states, three.count)


def test_a_level_that_wins_by_itself_takes_no_actions():
    result = solve(*load(".G . .s <S", more=""), count=True)
    assert (result.status, result.solution, result.work, result.count) == (Status.OPTIMAL, (), 0, 1)


@pytest.mark.parametrize("actions", ["move, shoot", "tilt"])
@pytest.mark.parametrize("board", [".G .S # .s", ".G .g .g", ".G .S .s .s", ". .S .s # .g"])
def test_unsolvable_is_proved(board, actions):
    assert solve(*load(board, actions), count=True).count == 0


def test_it_solves_from_a_later_position():
    assert solve(*load(LANE), after=parse_actions("a2-b2")).solution == parse_actions("b2:d2")
    assert solve(*load(LANE), after=parse_actions("a2:d2")).solution == ()
    assert solve(*load(OPEN_ROOM), after=parse_actions("a1-a3 a3:b3")).status is Status.UNSOLVABLE
    with pytest.raises(IllegalAction, match="Action 2, a2-c2"):
        solve(*load(LANE), after=parse_actions("a2-b2 a2-c2"))


def test_any_number_of_chromates_fits():
    rows = [[".Ss"] * 25 for _ in range(25)]
    rows[12][:6] = [".G", ".", ".", ".S", ".s", "#"]
    result = solve(*load("\n".join(map(" ".join, rows))))
    assert (result.actions, result.work) == (1, 2)


def every_optimum(session, depth):
    """By trying every sequence of Actions through the systems."""
    if session.outcome is Outcome.WON:
        yield session.work, session.history
    elif session.outcome is Outcome.PLAYING and session.actions < depth:
        for action, before in product(legal_actions(session.world), [session.actions]):
            with session.preview(action):
                if session.actions > before:
                    yield from every_optimum(session, depth)


def test_optima_are_those_that_brute_force_finds():
    random, several = Random(1), 0
    while several < 4:
        loaded = random_level(random, size=4, silvers=2)
        result = solve(*loaded, list_optima=100)
        if result.actions == 2:
            with new_session(*loaded) as session:
                session.settle()
                wins = list(every_optimum(session, 2))
            assert result.work == min(work for work, _ in wins)
            assert set(result.optima) == {actions for work, actions in wins if work == result.work}
            assert result.count == len(result.optima)
            several += result.count > 1


def test_a_state_limit_gives_a_true_lower_bound():
    result = solve(*benchmark("small-1"), state_limit=1000)
    assert (result.status, result.limit, result.solution) == (Status.LIMIT, "states", None)
    assert result.states <= 1000
    assert 3 < result.lower_bound < OPTIMA["small-1.yaml"]["actions"]


@pytest.mark.parametrize(
    ("name", "limits"), [("time", {"time_limit": 0.05}), ("memory", {"memory_limit": 1})]
)
def test_limits_end_a_search_that_would_not(name, limits):
    result = solve(*endless_search(), **limits)
    assert (result.status, result.limit) == (Status.LIMIT, name)
    assert result.lower_bound >= 1


def test_progress_can_cancel():
    def interrupt(progress):
        if progress.states:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve(*endless_search(), threads=2, progress=interrupt)


def test_a_solution_that_the_systems_refuse_is_never_reported(monkeypatch):
    monkeypatch.setattr(solving.Search, "solution", lambda _: parse_actions("a2:b2"))
    with pytest.raises(SolverDisagrees):
        solve(*load(LANE))


def test_a_python_mod_is_searched_through_the_systems_with_the_same_answers():
    plain = solve(*load(OPEN_ROOM), list_optima=10)
    slow = solve(*load(with_walled_magnet(OPEN_ROOM), mods=[SHIPPED_MODS / "magnet"]), list_optima=10)
    assert (plain.engine, slow.engine) == ("compiled", "systems")
    assert (
        list(map(format_actions, slow.optima)) == list(map(format_actions, plain.optima)) == ["a1:b1 c1:c2"]
    )


def test_explore_gives_each_position_its_distance():
    level, catalogue = load(OPEN_ROOM)
    space = explore(level, catalogue)
    assert space.complete
    assert space.tiles()[0].tolist() == [0, 10]
    solved = []
    for gold, silver in space.tiles().tolist():
        cells = [
            "." + "s" * (tile == 14) + "G" * (tile == gold) + "S" * (tile == silver) for tile in range(16)
        ]
        board = "\n".join(" ".join(cells[row : row + 4]) for row in range(0, 16, 4))
        solved.append(solve(*load(board), verify=False).actions)
    assert space.distance.tolist() == [-1 if actions is None else actions for actions in solved]
    assert {-1, 1, 2} == set(space.distance.tolist())


def test_explore_keeps_whole_layers_within_its_limit():
    whole, part = explore(*load(OPEN_ROOM)), explore(*load(OPEN_ROOM), state_limit=15)
    assert not part.complete
    assert part.depth.tolist() == whole.depth[whole.depth <= 1].tolist()


def test_the_systems_keep_to_the_time_limit_from_a_later_position():
    loaded = load(with_walled_magnet(OPEN_ROOM), mods=[SHIPPED_MODS / "magnet"])
    result = solve(*loaded, after=parse_actions("a1-a2"), time_limit=1e-6)
    assert (result.status, result.limit, result.lower_bound) == (Status.LIMIT, "time", 1)


def test_the_systems_watch_the_clock_while_one_action_rolls_on(monkeypatch):
    # Each Tilt rolls for 40 ticks or more before it repeats, and here a tick takes a second.
    loops = """
        ~FG ~ ~7 ~FS ~ ~ ~7
        ~   _ ~  ~   _ _ ~
        ~L  ~ ~J ~L  ~ ~ ~J
        .s  _ _  _   _ _ _
    """
    ticks, tick = [], Resolver.tick
    monkeypatch.setattr(Resolver, "tick", lambda resolver: ticks.append(tick(resolver)))
    monkeypatch.setattr(Budget, "elapsed", property(lambda _: len(ticks)))
    monkeypatch.setattr("game.kit.search.time", SimpleNamespace(perf_counter=lambda: len(ticks)))
    result = solve(*load(with_walled_magnet(loops), "tilt", [SHIPPED_MODS / "magnet"]), time_limit=10.5)
    assert (result.limit, len(ticks)) == ("time", 11)
