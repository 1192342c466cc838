from contextlib import closing, suppress
from math import inf
from random import Random

import pytest

from game.chromentum.solver.budget import Budget, LimitReached
from game.chromentum.solver.compile import compile_level
from game.chromentum.solver.kernels import stock_groups
from game.chromentum.solver.kernels.store import WINS
from game.chromentum.solver.modded import ModdedEngine
from game.chromentum.solver.results import Status
from game.chromentum.solver.search import Search
from game.chromentum.solver.solving import solve
from tests.boards import load
from tests.game.chromentum.solver.chance import assert_rules_agree, random_board, random_level


@pytest.mark.parametrize("seed", range(4))
def test_compiled_rules_equal_the_systems(seed):
    random = Random(seed)
    assert sum(assert_rules_agree(random_level(random, silvers=5), random, states=6) for _ in range(12)) > 200


@pytest.mark.parametrize("actions", ["tilt", "shoot"])
def test_they_agree_when_a_key_needs_several_words(actions):
    random = Random(actions)
    boards = [random_board(random, 8, 7, "GG" + "S" * 16, "ssg") for _ in range(4)]
    assert sum(assert_rules_agree(load(board, actions), random, states=5) for board in boards) > 40


@pytest.mark.parametrize("seed", range(4))
def test_pruning_changes_neither_the_optimum_nor_the_count(seed):
    random = Random(seed)
    solved = saved = 0
    for _ in range(60):
        loaded = random_level(random, size=6)
        pruned, whole = (
            solve(*loaded, prune=prune, count=True, state_limit=20_000) for prune in (True, False)
        )
        if whole.status is not Status.LIMIT:
            assert (pruned.status, pruned.actions, pruned.work) == (whole.status, whole.actions, whole.work)
            assert pruned.count == whole.count
            solved += whole.status is Status.OPTIMAL
            saved += whole.states - pruned.states
    assert solved > 10
    assert saved > 0


def searched(engine, states, pruned):
    """The size of each layer, and the least Work of a win."""
    root = engine.opening()
    if not len(root) or root[0, -1] & WINS:
        return [], None
    engine.set_pruning(pruned)
    search = Search(engine, root, Budget(inf, inf, states, threads=2))
    with closing(search), suppress(LimitReached):
        search.run()
    return search.layers, search.work


def both_engines(loaded):
    budget = Budget(inf, inf, inf, threads=1)
    general = ModdedEngine(*loaded, budget)
    general._world["tilts_in_groups"] = general.lane[0]["tilts_in_groups"] = False
    return compile_level(*loaded, budget), general


@pytest.mark.parametrize(
    ("size", "chromates", "circles", "boards", "states"),
    [
        (5, "GSS", "sg", 40, 5_000),
        (9, "GGSSSSSS", "sss", 8, 5_000),
        (14, "GSSSSS", "ssg", 6, 20_000),
        (12, "GGG" + "S" * 11, "ssssgg", 3, 10_000),
        (25, "GGSSSSS", "ssss", 2, 60_000),
        (14, "G" * 10 + "S" * 60, "s" * 12, 2, 300),
    ],
)
def test_tilts_from_the_memo_are_those_that_the_general_kernel_plays(
    size, chromates, circles, boards, states
):
    random, seen = Random(size), 0
    for _ in range(boards):
        stock, general = both_engines(load(random_board(random, size, size, chromates, circles), "tilt"))
        layers, work = searched(general, states, pruned=False)
        assert searched(stock, states, pruned=False) == (layers, work)
        # A hopeless start aside, only Tilts that change nothing are pruned.
        assert searched(stock, states, pruned=True) in [(layers, work), *[([0, 1, 1], None)] * (work is None)]
        seen += sum(layers[-1:])
    assert seen > states / 10


def test_tilts_stay_right_when_the_memo_is_full_and_a_lane_is_long():
    random = Random(1)
    board = random_board(random, 25, 25, "GGGG" + "S" * 8, "s" * 8, tiles={".": 40, "#": 1, "L": 1, "7": 1})
    stock, general = both_engines(load(board, "tilt"))
    assert searched(stock, 3_000, pruned=False) == searched(general, 3_000, pruned=False)
    memo = stock.lane[1]
    memo["known"] = stock_groups.GROUPS - 800
    assert searched(stock, 30_000, pruned=False) == searched(general, 30_000, pruned=False)
    assert memo["known"] < stock_groups.GROUPS - 800
    assert memo["lanes"] > (memo["lane_to"] > 0).sum()


@pytest.mark.parametrize("seed", range(3))
def test_wanting_only_the_best_way_stores_the_same_states_by_the_same_ways(seed):
    def searched(loaded, best_only, threads):
        budget = Budget(inf, inf, 30_000, threads)
        rules = compile_level(*loaded, budget)
        rules.batch, rules.children_alone = 64 if threads > 1 else rules.batch, 0
        root = rules.opening()
        if not len(root) or root[0, -1] & WINS:
            return None, 0
        rules.set_pruning(True)
        if best_only:
            rules.want_best_way_only()
        with closing(Search(rules, root, budget)) as search, suppress(LimitReached):
            search.run()
        stored = search.nodes[: search.states].tobytes(), search.layers, search.solution(), search.work
        return stored, search._expansion._children

    random, made, spared = Random(seed), 0, 0
    for number in range(100):
        loaded = random_level(random, 7, actions=random.choice(["move, shoot"] * 3 + ["shoot", "move"]))
        every, many = searched(loaded, False, 1)
        best, few = searched(loaded, True, 1 if number % 10 else 3)
        assert best == every
        made, spared = made + many, spared + many - few
    assert spared > made / 5


def test_the_best_way_is_as_good_as_plain_search_finds():
    random, won = Random(9), 0
    for _ in range(700):
        loaded = random_level(random, 6, actions=random.choice(["move, shoot", "shoot"]))
        plain = solve(*loaded, prune=False, state_limit=20_000)
        if not plain.limit:
            quick = solve(*loaded)
            assert (quick.status, quick.actions, quick.work) == (plain.status, plain.actions, plain.work)
            won += (plain.actions or 0) > 2
    assert won > 20
