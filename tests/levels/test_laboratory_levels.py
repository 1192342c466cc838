"""The Laboratory teaches, deepens and combines each mechanic, and each of its puzzles needs its trick."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from game.chromentum.files.level import read_level
from game.chromentum.generator.likeness import Likeness
from game.chromentum.generator.sightlines import hidden_tiles
from game.chromentum.ideas.no_plan import no_plan_wins
from game.chromentum.solver.solving import solve
from game.storage.levelset import find_levelsets
from game.storage.paths import SHIPPED_MODS
from scripts.laboratory import best_boards, dodges, faults, read_sketches

SETS = [each for each in find_levelsets(user=False)[0] if each.is_laboratory]
PATHS = {path.stem.split("-", 1)[1]: path for each in SETS for path in each.paths}
SKETCHES = read_sketches()
# Whole games, and a mod for elarel.
NO_MECHANICS = {"sokoban", "ricochet", "burrow"}
MECHANICS = sorted({each.parent.name for each in SHIPPED_MODS.glob("*/mod.yaml")} - NO_MECHANICS)


@cache
def loaded(name):
    return read_level(PATHS[name])


def test_there_are_three_sets_with_one_theme_each():
    assert len(PATHS) == sum(len(each.paths) for each in SETS) >= 51
    themes = [{loaded(name).level.theme for name in PATHS if PATHS[name] in each.paths} for each in SETS]
    assert [len(each) for each in themes] == [1, 1, 1] and len(set.union(*themes) - {None}) == 3
    assert set(SKETCHES) <= set(PATHS)


@pytest.mark.parametrize("mod", MECHANICS)
def test_a_mechanic_is_taught_then_deepened_then_combined(mod):
    first, *later = [name for name in PATHS if mod in loaded(name).level.mods]
    assert loaded(first).level.mods == (mod,) and loaded(first).level.messages
    assert len(loaded(later[-1]).level.mods) > 1
    # The Magnet is Python, and too slow to search for a puzzle.
    assert mod == "magnet" or (later[0] in SKETCHES and loaded(later[0]).level.mods == (mod,))


@pytest.mark.parametrize("name", PATHS)
def test_a_level_is_proved_and_presented_and_has_nothing_spare(name):
    level, catalogue = loaded(name)
    assert level.proved and level.nudge and level.camera and not hidden_tiles(level, catalogue)
    optimum = solve(level, catalogue, threads=1, verify=False)
    assert optimum.actions == len(level.solution) <= 7
    assert list(faults(level, catalogue, optimum, SKETCHES.get(name))) == []
    assert name in SKETCHES or level.messages


@pytest.mark.parametrize("name", SKETCHES)
def test_a_puzzle_needs_its_trick_and_a_plan(name):
    (level, catalogue), sketch = loaded(name), SKETCHES[name]
    assert sketch.idea and (sketch.helps or sketch.bans) and tuple(sketch.mods) == level.mods
    assert not dodges(sketch, level, len(level.solution))
    assert no_plan_wins(level, catalogue) is False


def test_a_trick_that_the_level_can_do_without_is_found_out():
    level = loaded("volunteer").level
    other = replace(SKETCHES["volunteer"], bans=[{"Pit.when_entered": {"colour": "silver"}}])
    assert dodges(other, level, len(level.solution))


def test_no_level_is_a_variation_of_another_or_of_a_mods_own():
    samples = [path for mod in MECHANICS for path in (SHIPPED_MODS / mod / "levels").glob("[0-9]*.yaml")]
    ours = {name: Likeness(*loaded(name)) for name in PATHS}
    theirs = [Likeness(*read_level(path, [path.parents[1]])) for path in samples]
    assert [pair for pair in combinations(ours, 2) if ours[pair[0]].resembles(ours[pair[1]])] == []
    assert [name for name in ours if any(map(ours[name].resembles, theirs))] == []


def test_the_script_finds_a_board_for_a_sketch():
    sketch = SKETCHES["low-gear"]
    level = next(best_boards(sketch, rooms=1, seed=0))
    assert solve(level, sketch.catalogue(), threads=1).solution == level.solution
    assert {cell.chromate.piece for _, cell in level.cells() if cell.chromate} >= {"heavy-chromate"}
