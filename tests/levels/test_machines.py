"""The measure of a Bonus machine, and the shipped machines against it and against their sketches."""

import pytest

from game.chromentum.files.level import parse_level, read_level
from game.chromentum.generator.machines import run_machine
from game.storage.levelset import read_levelset
from game.storage.paths import SHIPPED_LEVELS
from scripts.machines import Machine, machines

PATHS = [path for name in ("bonus-1", "bonus-2") for path in read_levelset(SHIPPED_LEVELS / name).paths]


def run(rows, solution=""):
    width = max(len(row.split()) for row in rows)
    board = "".join(f"  {row}{' _' * (width - len(row.split()))}\n" for row in [*rows, "_", "_"])
    return run_machine(*parse_level(f"board: |\n{board}solution: '{solution}'\n"))


@pytest.mark.parametrize(
    ("rows", "solution", "parts"),
    [
        ([".G . ~S ~s"], "a1:b1", {"relay"}),
        ([".G . ~S|w ~S ~x ~s"], "a1:b1", {"cradle", "fence", "tunnel"}),
        ([".G . ~7S", "_ _ ~S", "_ _ ~s"], "a1:b1", {"cradle", "bent line"}),
        ([".G . ~S _ ~s"], "a1:b1", {"backstop"}),
        ([">S1 > .s ~ <"], "", {"drop", "swing", "brake"}),
        ([">S1 > < ~s1"], "", {"drop", "climb"}),
        (["_ _ vS", ".G . ~S ~s", "_ _ ~", "_ _ ~s"], "a2:b2", {"relay", "latch", "drop"}),
        (["_ _ _ vS", "_ _ _ ~", "_ _ _ ~", ">S ~ ~ ~ ~s", "_ _ _ ~s"], "", {"drop", "giving way"}),
        (["_ vS", "_ ~", "_ ~", ">S ~ ~s", "_ ~s"], "", {"drop", "crossing"}),
    ],
)
def test_a_part_counts_only_when_it_works(rows, solution, parts):
    assert run(rows, solution).parts == parts


def test_the_finale_is_those_that_land_in_the_last_three_ticks():
    lanes = [">S " + "~ " * length + "~s" for length in (1, 2, 3, 4, 4)]
    assert run([*lanes, ">S ~ ~ ~ ~ ~"]).finale == 4


def test_a_plain_run_falls_short_twice():
    assert len(list(run([".G . ~S ~s"], "a1:b1").faults())) == 2


@pytest.mark.parametrize(
    ("path", "sketch"), list(zip(PATHS, machines(), strict=True)), ids=[p.stem for p in PATHS]
)
def test_a_shipped_machine_is_its_sketch_and_has_parts_a_finale_and_a_nudge(path, sketch):
    level, catalogue = read_level(path)
    built = Machine(*sketch).build().level
    assert (level.name, level.rows, level.solution) == (built.name, built.rows, built.solution)
    assert not list(run_machine(level, catalogue).faults())
    assert level.nudge
