"""The memo of Actions gives the children that running each Action gives."""

from math import inf
from random import Random

import numpy as np
import pytest

from game.chromentum.files.level import read_level
from game.chromentum.solver.budget import Budget
from game.chromentum.solver.kernels import mod_memo
from game.chromentum.solver.kernels.store import WINS
from game.chromentum.solver.modded import ModdedEngine
from game.storage.paths import SHIPPED_MODS
from tests.boards import load, write_mod
from tests.game.chromentum.solver.chance import random_board
from tests.game.chromentum.solver.random_mods import (
    random_rolling_level,
    write_random_mod,
    write_reshaping_mod,
)
from tests.game.mods.random_behaviours import OWN_ACTIONS
from tests.game.mods.test_mechanics import MECHANICS


def hits_in_agreement(loaded, states=150, prepare=lambda world: None):
    """Expand the first states both ways. Gives how often the memo knew the answer."""
    recalling, running = (ModdedEngine(*loaded, Budget(inf, inf, inf, threads=1)) for _ in range(2))
    running.lane[0]["memoises"] = False
    prepare(recalling.lane[0])
    keys = [tuple(row[:-2]) for row in running.opening().tolist() if not row[-1] & WINS]
    for engine in (recalling, running):
        engine.set_pruning(True)
    for key in (keys[index] for index in range(states) if index < len(keys)):
        ours, theirs = (
            [
                row[-2:] if row[-1] & WINS else row
                for row in engine.children(np.array([[*key, 0]]), 0).tolist()
            ]
            for engine in (recalling, running)
        )
        assert ours == theirs
        keys += {tuple(row[:-2]) for row in ours if row[:-2]} - {*keys}
    return int(recalling.lane[0]["hits"])


def test_on_random_mods(tmp_path):
    random, hits = Random(3), []
    for number in range(60):
        mod = write_random_mod(random, tmp_path / f"mod{number}", gentle_share=0.5)
        for _ in range(3):
            chromates = random.sample(["G", "G", "S", "S", "P", "Q"], 4)
            board = random_board(random, 4, 4, chromates, "s", ["D", "|n"], {".": 12, "#": 1, "A": 1, "L": 1})
            board = board.translate(str.maketrans("^>v<", "....", "1"))
            hits.append(hits_in_agreement(load(board, ", ".join(OWN_ACTIONS), [mod]), 30))
    assert sum(each > 20 for each in hits) > 15


def test_on_moves_and_shoots_among_random_mods(tmp_path):
    random, hits = Random(18), []
    for number in range(20):
        mod = write_reshaping_mod(random, tmp_path, f"mod{number}")
        hits += (hits_in_agreement(random_rolling_level(random, mod), 25) for _ in range(4))
    assert sum(each > 50 for each in hits) > 20


@pytest.mark.parametrize("name", ["conveyor", "crumbling", "lift", "paint", "pressure-plate", "teleporter"])
def test_on_the_levels_of_shipped_mods(name):
    paths = sorted((SHIPPED_MODS / name).glob("levels/[0-9]*.yaml"))
    assert sum(hits_in_agreement(read_level(path, [SHIPPED_MODS / name]), 100) for path in paths) > 0


def test_on_each_mechanic(tmp_path):
    hits = 0
    for number, (mod, board, _, actions, more) in enumerate(MECHANICS.values()):
        hits += hits_in_agreement(load(board, actions, [write_mod(tmp_path, mod, f"mod{number}")], more))
    assert hits > 20


CROWD = "\n".join([". .S . .S . .s . . .s .", ". . .S . . . .S . . .G", ". .S . .S . .S . .S . ."] * 3)


@pytest.mark.parametrize(("mod", "action"), [("sokoban", "step"), ("ricochet", "slide")])
def test_where_a_key_takes_several_words(mod, action):
    assert hits_in_agreement(load(CROWD, action, [SHIPPED_MODS / mod]), 40) > 0


def test_when_it_is_full():
    def fill(world):
        world["edge_count"] = mod_memo.EDGE_ROWS // 2 - 30

    loaded = load(". . .s .\n.G .S . .\n. . . .", "step", [SHIPPED_MODS / "sokoban"])
    assert 0 < hits_in_agreement(loaded, prepare=fill) < hits_in_agreement(loaded)
