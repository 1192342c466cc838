from random import Random

import pytest

from game.solver.results import Status
from game.solver.solving import solve
from tests.game.solver.chance import assert_rules_agree
from tests.game.solver.random_mods import random_modded_level, write_random_mod


def levels(seed, folder, mods, each):
    random = Random(seed)
    for number in range(mods):
        mod = write_random_mod(random, folder / f"mod{number}")
        for _ in range(each):
            yield random_modded_level(random, mod), random


@pytest.mark.parametrize("seed", range(4))
def test_compiled_rules_equal_the_systems(seed, tmp_path):
    compared = sum(assert_rules_agree(*pair, states=3) for pair in levels(seed, tmp_path, mods=8, each=3))
    assert compared > 200


@pytest.mark.parametrize("seed", range(2))
def test_pruning_changes_neither_the_optimum_nor_the_count(seed, tmp_path):
    solved = 0
    for loaded, _ in levels(seed, tmp_path, mods=8, each=6):
        pruned, whole = (solve(*loaded, prune=prune, count=True, state_limit=500) for prune in (True, False))
        assert (pruned.status, pruned.actions, pruned.work) == (whole.status, whole.actions, whole.work)
        assert (pruned.count, pruned.states) == (whole.count, whole.states)
        solved += whole.status is Status.OPTIMAL
    assert solved > 5
