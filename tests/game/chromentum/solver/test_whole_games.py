"""Games that are written as mods, held to searches that share nothing with the solver."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from game.chromentum.solver.results import Status
from game.chromentum.solver.solving import solve
from game.kit.search import search
from game.storage.paths import SHIPPED_MODS
from systems.chromentum.rules import ChromentumRules
from tests.boards import load, write_mod

WAYS = {"n": -1j, "e": 1, "s": 1j, "w": -1}


def fewest(start, children, is_won):
    seen, layer, depth = {start}, [start], 0
    while layer:
        if any(map(is_won, layer)):
            return depth
        layer = {child for state in layer for child in children(state)} - seen
        seen |= layer
        depth += 1
    return None


def scatter(random, size, walls, *groups):
    """A square board's cells by x + yj. Each mark of a group has an open tile of its own."""
    cells = {x + y * 1j: "#" if random.random() < walls else "." for y in range(size) for x in range(size)}
    floor = [at for at, cell in cells.items() if cell == "."]
    for marks in groups:
        for at, mark in zip(random.sample(floor, len(marks)), marks, strict=True):
            cells[at] += mark
    return cells


def drawn(cells):
    size = round(len(cells) ** 0.5)
    return "\n".join(" ".join(cells[x + y * 1j] for x in range(size)) for y in range(size))


def marked(cells, mark):
    return frozenset(at for at, cell in cells.items() if mark in cell.partition("|")[0])


def sokoban_optimum(cells):
    floor, targets = marked(cells, "."), marked(cells, "s")

    def children(state):
        keeper, boxes = state
        for way in WAYS.values():
            if keeper + way in floor - boxes:
                yield keeper + way, boxes
            elif keeper + way in boxes and keeper + 2 * way in floor - boxes:
                yield keeper + way, boxes ^ {keeper + way, keeper + 2 * way}

    return fewest((*marked(cells, "G"), marked(cells, "S")), children, lambda state: targets <= state[1])


def ricochet_optimum(cells):
    floor, goals = marked(cells, "."), marked(cells, "g")
    fences = {at + WAYS[cell[-1]] / 2 for at, cell in cells.items() if "|" in cell}

    def stop(at, way, robots):
        while at + way in floor - robots and at + way / 2 not in fences:
            at += way
        return at

    def children(state):
        gold, others = state
        for way in WAYS.values():
            yield stop(gold, way, others), others
            yield from ((gold, others - {at} | {stop(at, way, others | {gold})}) for at in others)

    return fewest((*marked(cells, "G"), marked(cells, "S")), children, lambda state: state[0] in goals)


def test_sokoban_has_the_optima_of_an_independent_search():
    random, answers = Random(1), Counter()
    for _ in range(150):
        boxes = random.randint(1, 3)
        cells = scatter(random, 5, 0.1, "G" + "S" * boxes, "s" * random.randint(1, boxes))
        result = solve(*load(drawn(cells), "step", [SHIPPED_MODS / "sokoban"]))
        assert (result.engine, result.actions) == ("compiled", sokoban_optimum(cells)), drawn(cells)
        answers[result.status] += 1
    assert min(answers[Status.OPTIMAL], answers[Status.UNSOLVABLE]) > 20


def test_ricochet_has_the_optima_of_an_independent_search():
    random, longest = Random(2), 0
    for _ in range(60):
        fences = [f"|{random.choice('nesw')}" for _ in range(5)]
        cells = scatter(random, 6, 0.08, "G" + "S" * random.randint(0, 2), "g", fences)
        result = solve(*load(drawn(cells), "slide", [SHIPPED_MODS / "ricochet"]))
        assert (result.engine, result.actions) == ("compiled", ricochet_optimum(cells)), drawn(cells)
        longest = max(longest, result.actions or 0)
    assert longest > 6


STEPS = {
    "one push": "{pick: [Controllable, direction], do: {step: {towards: onward, pushes: silver-chromate}}}",
    "a line": "{pick: direction, do: {each: {Controllable: {step: {towards: onward, at_most: 3}}}}}",
    "a pull": "{pick: [Controllable, direction], do: [step: onward, beside: {reverse: {step: onward}}]}",
    "from a Circle": "{pick: [{piece: [Controllable, Circle]}, direction], do: {step: onward}}",
}
WINS = [
    "",
    "win: {every: {silver-circle: silver-chromate}}",
    "win: {every: {silver-chromate: {tile_has: Circle}}}",
    "win: [{every: {Circle: filled}}, {some: Controllable}]",
    "win: {every: {Circle: {any: [{colour: silver}, {colour: gold}]}}}",
    "win: {any: [{every: {Circle: {colour: silver}}}, {none: Odd}]}",
]
ODDITIES = [
    ("wall", "when_bumped: {become: floor}"),
    ("floor", "when_entered: {step: clockwise}"),
    ("floor", "when_entered: {remove: chromate}"),
    ("floor", "when_entered: {each: {Circle: {remove: self}}}"),
    ("floor", "when_rested: win"),
    ("floor", "when_rested: {recolour: silver}"),
    ("floor", "when_entering: {if: {heading: north}, then: block}"),
    ("corner", "when_bumped: {rotate: clockwise}"),
]


@pytest.mark.parametrize("name", STEPS)
def test_pruning_a_game_of_steps_changes_neither_its_optimum_nor_its_count(name, tmp_path):
    random, solved, saved = Random(name), 0, 0
    for number, (win, (parent, behaviour)) in enumerate(product(WINS, ODDITIES)):
        text = f"""
            actions: {{walk: {STEPS[name]}}}
            {win}
            components: {{Odd: {{{behaviour}}}}}
            pieces: {{odd: {{parent: {parent}, glyph: O, components: [Odd]}}}}
        """
        mod = write_mod(tmp_path, text, f"mod{number}")
        for _ in range(3):
            cells = scatter(
                random, 4, 0.05, "G" + "S" * random.randint(1, 2), "s" * random.randint(1, 2), ["|e"]
            )
            cells[random.choice([at for at, cell in cells.items() if cell == "."])] = "O"
            loaded = load(drawn(cells), "walk", [mod])
            pruned, whole = (solve(*loaded, prune=prune, count=True) for prune in (True, False))
            assert (pruned.actions, pruned.count) == (whole.actions, whole.count), f"{text}\n{drawn(cells)}"
            if pruned.states < whole.states < 150:
                plain = search(ChromentumRules(*loaded), count=True)
                assert (plain.status, plain.count) == (pruned.status, pruned.count)
            solved, saved = solved + bool(whole.actions), saved + whole.states - pruned.states
    assert solved > 15
    assert saved > 0
