"""Seeded random levels, and the walk that holds compiled rules equal to the systems."""

from math import inf

import numpy as np

from game.chromentum.solver.budget import Budget
from game.chromentum.solver.compile import compile_level
from game.chromentum.solver.kernels.store import WINS
from game.chromentum.solver.search import works
from game.chromentum.solver.through_systems import SystemsRules
from tests.boards import load

TILES = {".": 40, "~": 14, "#": 3, "_": 2} | dict.fromkeys(["L", "F", "7", "J", "~L", "~F", "~7", "~J"], 2)
ACTIONS = ["move, shoot"] * 3 + ["shoot", "tilt", "tilt", "move"]


def random_cells(random, width, height, tiles=TILES):
    """Ground with a terrace, most of whose edge is Ramps, and some Ramps that lead nowhere."""
    left, top = random.randrange(width + 2), random.randrange(height + 1)
    cells = {}
    for y in range(height):
        for x in range(width):
            tile = random.choices(list(tiles), list(tiles.values()))[0]
            if x == left - 1 and y >= top and random.random() < 0.7:
                tile = "<"
            elif y == top - 1 and x >= left and random.random() < 0.7:
                tile = "^"
            elif random.random() < 0.03:
                tile = random.choice("^>v<")
            cells[x, y] = tile + "1" * (x >= left and y >= top)
    return cells


def random_board(
    random, width, height, chromates, circles, extras=("x", "|n", "|e", "|s", "|w"), tiles=TILES
):
    cells = random_cells(random, width, height, tiles)
    ground = [at for at, cell in cells.items() if cell[0] not in "_#"]
    flat = [at for at in ground if cells[at][0] not in "^>v<"]
    for places, marks in (
        (flat, random.choices(extras, k=len(flat) // 7)),
        (ground, chromates),
        (flat, circles),
    ):
        for at, mark in zip(random.sample(places, min(len(marks), len(places))), marks, strict=False):
            cells[at] += mark
    return "\n".join(" ".join(cells[x, y] for x in range(width)) for y in range(height))


def random_level(random, size=5, silvers=3, actions=None):
    chromates = "G" * random.choice([1, 1, 2]) + "S" * random.randint(1, silvers)
    circles = random.sample(chromates.lower(), random.randint(1, len(chromates) - 1))
    board = random_board(random, random.randint(3, size), random.randint(3, size), chromates, circles)
    return load(board, actions or random.choice(ACTIONS))


def _by_action(rules, key):
    children = rules.children(np.array([[*key, 0]], np.int64), 0)
    return {
        str(rules.action(row[-1])): (work, None if row[-1] & WINS else tuple(row[: rules.words]))
        for row, work in zip(children.tolist(), works(children, rules.words).tolist(), strict=True)
        if row[-1] & WINS or tuple(row[: rules.words]) != key
    }


def assert_rules_agree(loaded, random, states):
    """From random reachable states, both must offer the same Actions with the same Work and the same wins.

    Their states must also pair off one to one. Returns the number of Actions compared.
    """
    budget = Budget(inf, inf, inf, threads=1)
    compiled, systems = compile_level(*loaded, budget), SystemsRules(*loaded, budget)
    assert compiled.engine == "compiled"
    ours, theirs = compiled.opening(), systems.opening()
    assert (ours[:, -1] & WINS).tolist() == (theirs[:, -1] & WINS).tolist()
    if not len(ours) or ours[0, -1] & WINS:
        return 0
    paired = {tuple(ours[0, : compiled.words].tolist()): (0,)}
    waiting, compared, paths = list(paired), 0, dict.fromkeys(paired, "")
    for _ in range(states):
        if not waiting:
            break
        key = waiting.pop(random.randrange(len(waiting)))
        ours, theirs = _by_action(compiled, key), _by_action(systems, paired[key])
        assert ours.keys() == theirs.keys(), (paths[key], ours.keys() ^ theirs.keys())
        for action, (work, child) in ours.items():
            where = f"{paths[key]} {action}"
            assert (work, child is None) == (theirs[action][0], theirs[action][1] is None), where
            if child is not None:
                if child not in paired:
                    waiting.append(child)
                    paths[child] = where
                assert paired.setdefault(child, theirs[action][1]) == theirs[action][1], where
        compared += len(ours)
    assert len(set(paired.values())) == len(paired)
    return compared
