"""Each demand on the shipped puzzles can fail, and can be met."""

from dataclasses import replace

import pytest

from components.core.geometry import Position
from game.chromentum.generator import set_demands as demands
from game.chromentum.generator.assessment import assess
from game.chromentum.generator.set_demands import Puzzle
from game.chromentum.ideas.examples import example_for


@pytest.fixture(scope="module")
def good():
    level, catalogue = example_for("lift")
    return Puzzle("set/lift", replace(level, nudge="Up."), replace(assess(level, catalogue), no_plan=False))


def measured(puzzle, **changes):
    return puzzle._replace(measures=replace(puzzle.measures, **changes))


def graded(puzzle, rarities):
    return [
        measured(puzzle, difficulty=replace(puzzle.measures.difficulty, rarity=each, won_with_no_plan=False))
        for each in rarities
    ]


def test_a_puzzle_needs_a_nudge_its_ideas_and_every_chromate(good):
    def faults(*puzzles):
        return [fault.removeprefix("set/lift: ") for fault in demands.puzzle_faults(puzzles)]

    assert faults(good) == []
    assert faults(good._replace(level=replace(good.level, nudge=""))) == ["has no nudge"]
    assert faults(good._replace(level=replace(good.level, ideas=()))) == [
        "names no idea; it needs lift cradle"
    ]
    assert faults(good._replace(level=replace(good.level, ideas=("lift", "knot")))) == ["does not need knot"]
    assert faults(measured(good, idle=(Position(0, 0),))) == ["has idle Chromates on a1"]
    easy = measured(good, no_plan=True)
    assert faults(*[good] * 5, easy) == [] and len(faults(*[good] * 6, easy)) == 1


def test_a_set_rises_with_breathers(good):
    def faults(rarities):
        return " ".join(demands.order_faults("set", graded(good, rarities)))

    assert faults([5, 20, 8, 30, 50, 25, 60, 70]) == ""
    assert faults([5, 8, 20, 25, 30, 50]) == "set: has fewer than 2 breathers"
    assert "follows the order" in faults([70, 60, 25, 50, 30, 8]) and "follows the order" in faults([9] * 5)
    easy, hard = graded(good, [5, 6]), graded(good, [40, 50])
    assert not list(demands.ranking_faults({"one": easy, "two": hard}))
    assert list(demands.ranking_faults({"one": hard, "two": easy}))


def test_the_collection_is_counted(good):
    five, seven, easy = measured(good, chromates=5), measured(good, chromates=7), measured(good, no_plan=True)
    enough = [five] * 46 + [seven] * 20 + [easy] * 20
    assert not list(demands.count_faults(enough))
    assert list(demands.count_faults([*enough[1:], easy])) == [
        "21 puzzles are won with no plan, over 20",
        "65 puzzles have 5 or more Chromates, under 66",
    ]
