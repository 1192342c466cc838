"""A modded Tilt that is put together from groups gives the children that playing it gives."""

from math import inf
from random import Random

import numpy as np
import pytest

from game.chromentum.solver.budget import Budget
from game.chromentum.solver.kernels import mod_tilt
from game.chromentum.solver.kernels.store import WINS
from game.chromentum.solver.modded import ModdedEngine
from tests.boards import load, write_mod
from tests.game.chromentum.solver.chance import TILES, assert_rules_agree, random_board
from tests.game.chromentum.solver.random_mods import write_random_mod, write_reshaping_mod

MEETINGS = ["entered"] * 3 + ["left", "bumped", "rested", "struck", "signalled"]
FLIP = """
components:
  Flip:
    when_entered: [{rotate: clockwise}, {turn: forward}]
pieces:
  flip: {parent: floor, glyph: A, components: {Flip: {}}}
"""


def hits_in_agreement(loaded, states=60, prepare=lambda world: None):
    """Expand the first states both ways. Gives how many Tilts were put together."""
    grouping, playing = (ModdedEngine(*loaded, Budget(inf, inf, inf, threads=1)) for _ in range(2))
    playing.lane[0]["tilts_in_groups"] = False
    prepare(grouping.lane[0])
    keys = [tuple(row[:-2]) for row in playing.opening().tolist() if not row[-1] & WINS]
    for index, key in ((index, keys[index]) for index in range(states) if index < len(keys)):
        for engine in (grouping, playing):
            engine.set_pruning(index % 4 == 3)
        ours, theirs = (each.children(np.array([[*key, 0]]), 0).tolist() for each in (grouping, playing))
        assert ours == theirs
        keys += sorted({tuple(row[:-2]) for row in ours if not row[-1] & WINS} - {*keys})
    return int(grouping.lane[0]["hits"])


def tilted(random, mod, side, chromates, extras=("x", "|n", "|e")):
    tiles = TILES | {f"{glyph}({random.choice('nesw')},link=a)": 80 / side**2 for glyph in "ABC"}
    board = random_board(random, side, side, chromates, random.choice(["s", "ss", "sg"]), extras, tiles)
    return load(board, "tilt", [mod])


def test_among_tiles_that_redirect_and_remake(tmp_path):
    random, hits = Random(5), []
    for number in range(60):
        mod = write_reshaping_mod(random, tmp_path, f"mod{number}", MEETINGS)
        for side in (4, 7):
            hits.append(hits_in_agreement(tilted(random, mod, side, "G" + "S" * random.randint(1, 5))))
    assert sum(each > 50 for each in hits) > 40


def test_on_random_mods(tmp_path):
    random, hits = Random(6), []
    for number in range(150):
        mod = write_random_mod(random, tmp_path / f"mod{number}", gentle_share=0.5)
        hits.append(hits_in_agreement(tilted(random, mod, 5, random.sample("GSSPQQ", 4)), 30))
    assert sum(each > 20 for each in hits) > 5


@pytest.mark.parametrize(("side", "chromates"), [(9, 14), (25, 9), (25, 63)])
def test_where_a_key_takes_several_words(tmp_path, side, chromates):
    random = Random(side)
    board = random_board(
        random, side, side, "S" * chromates, "ssss", tiles=TILES | {"#": 30, "A": 100 / side**2}
    )
    assert hits_in_agreement(load(board, "tilt", [write_mod(tmp_path, FLIP)]), 40) > 20


def test_when_the_groups_run_out(tmp_path):
    def fill(world):
        world["group_count"] = mod_tilt.GROUPS - 8 * mod_tilt.MOST_CHROMATES - 30

    loaded = load(".S . A .s\n. .S . .\n. # .S .\n.s A . .", "tilt", [write_mod(tmp_path, FLIP)])
    assert hits_in_agreement(loaded, prepare=fill) == hits_in_agreement(loaded) > 50


def test_a_win_that_no_group_makes_alone(tmp_path):
    loaded = load(".S . .s\n# A #\n.S . .s", "tilt", [write_mod(tmp_path, FLIP)])
    assert assert_rules_agree(loaded, Random(0), 5) == 1
    assert hits_in_agreement(loaded) > 0


def test_groups_that_keep_to_the_limit_of_effort_only_while_apart(tmp_path, monkeypatch):
    monkeypatch.setattr("game.chromentum.solver.modded.MAX_TICKS", 0)
    monkeypatch.setattr("systems.core.limits.EFFORT_LIMIT", 2500)
    monkeypatch.setattr("systems.core.limits.BURST_LIMIT", 2000)
    board = "\n".join([".S" + " ." * 24] * 4 + ["A .s" + " #" * 23])
    engine = ModdedEngine(*load(board, "tilt", [write_mod(tmp_path, FLIP)]), Budget(inf, inf, inf, threads=1))
    children = engine.children(np.array([[*engine.opening()[0, :-2], 0]]), 0)
    assert [str(engine.action(code)) for code in children[:, -1].tolist()] == ["N", "S", "W"]
