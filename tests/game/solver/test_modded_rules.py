from random import Random

import pytest

from game.files.level import read_level
from game.files.paths import SHIPPED_MODS
from game.replay import play_through
from game.solver.results import Status
from game.solver.solving import solve
from systems.chromentum.rules import new_session
from tests.boards import load
from tests.game.solver.chance import assert_rules_agree
from tests.game.solver.random_mods import random_modded_level, write_random_mod

EXAMPLES = sorted(
    path for path in SHIPPED_MODS.glob("*/levels/*.yaml") if not path.with_suffix(".txt").exists()
)


def levels(seed, folder, mods, each):
    random = Random(seed)
    for number in range(mods):
        mod = write_random_mod(random, folder / f"mod{number}")
        for _ in range(each):
            yield random_modded_level(random, mod), random


@pytest.mark.parametrize("seed", range(4))
def test_compiled_rules_equal_the_systems(seed, tmp_path):
    compared = sum(assert_rules_agree(*pair, states=3) for pair in levels(seed, tmp_path, mods=9, each=4))
    assert compared > 200


@pytest.mark.parametrize("seed", range(2))
def test_pruning_changes_neither_the_optimum_nor_the_count(seed, tmp_path):
    solved = saved = 0
    for loaded, _ in levels(seed, tmp_path, mods=8, each=6):
        pruned, whole = (solve(*loaded, prune=prune, count=True, state_limit=500) for prune in (True, False))
        if whole.status is not Status.LIMIT:
            assert (pruned.status, pruned.actions, pruned.work) == (whole.status, whole.actions, whole.work)
            assert pruned.count == whole.count
            solved += whole.status is Status.OPTIMAL
            saved += whole.states - pruned.states
    assert solved > 5
    assert saved > 0


def test_a_chromate_that_only_a_mod_can_free_is_not_given_up():
    """With stock rules a Silver Chromate in a corner is lost. Here a belt carries it out."""
    board = """
        .S . .s
        .  . .
        .G . .
    """
    assert solve(*load(board)).status is Status.UNSOLVABLE
    belts = board.replace(".S . .s", "K(e)S K(e) .s")
    assert solve(*load(belts, mods=[SHIPPED_MODS / "conveyor"])).actions == 0


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_example_levels_solve_to_their_stored_optima(path):
    level, catalogue = read_level(path, [path.parent.parent])
    result = solve(level, catalogue)
    assert result.engine == ("systems" if catalogue.has_code else "compiled")
    with new_session(level, catalogue) as session:
        play_through(session, level.solution)
        assert (result.actions, result.work) == (session.actions, session.work)
