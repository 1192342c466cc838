from random import Random

import pytest

from game.chromentum.solver.results import Status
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
