"""Shrink the example of an idea, and store it in game/chromentum/ideas/examples.yaml if it is smaller.

    python -m scripts.smallest_levels IDEA[=LEVEL]... [--tries N] [--seed N]

LEVEL is a file to start from, which must need the idea. Without one, the stored example is the start.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from components.chromentum.actions import format_actions
from components.chromentum.level import MIN_SIZE, MOVE_AND_SHOOT, Cell, Level, Placement
from components.chromentum.pieces import Layer
from components.chromentum.symmetry import turn_level
from components.core.catalogue import Catalogue
from components.core.geometry import DIRECTIONS, Facing
from game.chromentum.files.level import format_level, read_level
from game.chromentum.generator.design import EMPTY, FLOOR, holds, open_ground
from game.chromentum.generator.needs import cleared
from game.chromentum.generator.request import PAINTED, TILT
from game.chromentum.ideas.catalogue import IDEAS, idea_named, ideas_shown
from game.chromentum.ideas.examples import EXAMPLES, example_for, stored_examples
from game.chromentum.ideas.near_optima import NearOptima
from game.chromentum.ideas.needed import needed_ideas
from game.chromentum.ideas.recording import record_steps
from game.chromentum.solver.budget import LimitReached
from game.chromentum.solver.solving import solve
from game.storage.yaml_document import format_document, parse_document

_NOTHING = Cell(EMPTY)
_ACTION_COST, _OTHER_IDEA_COST = 5, 3


def cropped(rows: list[list[Cell]], catalogue: Catalogue) -> tuple[tuple[Cell, ...], ...] | None:
    """The open tiles alone, as low as they can lie, in the middle of a board of the least size."""
    tiles = open_ground(Level(tuple(map(tuple, rows))), catalogue) if rows and rows[0] else {}
    if not tiles:
        return None
    lowest = min(rows[at.y][at.x].elevation for at in tiles)

    def span(places: list[int]) -> range:
        short = max(0, MIN_SIZE - (max(places) - min(places) + 1))
        return range(min(places) - short // 2, max(places) + 1 + (short + 1) // 2)

    return tuple(
        tuple(
            replace(rows[y][x], elevation=rows[y][x].elevation - lowest) if (x, y) in tiles else _NOTHING
            for x in span([at.x for at in tiles])
        )
        for y in span([at.y for at in tiles])
    )


def clutter(level: Level) -> int:
    cells = [cell for _, cell in level.cells() if cell.tile != EMPTY]
    pieces = sum(
        1 + 2 * (c.tile != FLOOR) + 2 * bool(c.extra) + 3 * bool(c.chromate) + bool(c.circle) for c in cells
    )
    return pieces + (level.width + level.height) // 2 + 6 * (level.actions not in (MOVE_AND_SHOOT, TILT))


def judged(level: Level, catalogue: Catalogue, name: str, most: float) -> tuple[int, Level] | None:
    """The level's size and the level with a solution, if it needs the idea and is no larger than `most`."""
    try:
        graph = NearOptima(level, catalogue, 100_000)
    except LimitReached:
        return None
    size = clutter(level) + _ACTION_COST * (graph.length or 0)
    if not graph.length or size > most:
        return None
    steps = record_steps(level, catalogue, graph.solution())
    # An example shows its idea from a board at rest.
    if (
        not steps
        or any(not level[at].chromate for at in steps[0].before)
        or IDEAS[name].shown_at(steps) is None
    ):
        return None
    size += _OTHER_IDEA_COST * (len(ideas_shown(steps)) - 1)
    if size > most or not needed_ideas(level, catalogue, [name]).needed:
        return None
    return size, replace(level, solution=graph.solution())


def _restaged(level: Level, catalogue: Catalogue) -> Iterator[Level]:
    """The level begun later in its solution, or won sooner."""
    steps = record_steps(level, catalogue, level.solution or ())
    for layer, order in ((Layer.CHROMATE, steps[-2::-1]), (Layer.CIRCLE, steps[:-1])):
        bare = level.with_cells({at: cleared(cell, layer) for at, cell in level.cells()})
        for step in order:
            marks = {at: Placement(f"{colour}-{layer}") for at, colour in step.after.items()}
            if layer == Layer.CIRCLE:
                kinds = {cell.circle for _, cell in level.cells()}
                marks = {at: mark for at, mark in marks.items() if mark in kinds}
            yield bare.with_cells({at: bare[at].holding(layer, mark) for at, mark in marks.items()})


def _removals(level: Level, catalogue: Catalogue) -> Iterator[Level]:
    yield from _restaged(level, catalogue)
    rows = level.rows
    yield from (replace(level, rows=rows[:y] + rows[y + 1 :]) for y in range(level.height))
    yield from (replace(level, rows=tuple(r[:x] + r[x + 1 :] for r in rows)) for x in range(level.width))
    yield level.with_cells({at: replace(cell, elevation=0) for at, cell in level.cells()})
    if level.actions != TILT:
        yield replace(level, actions=MOVE_AND_SHOOT)
    circles = [at for at, cell in level.cells() if cell.circle]
    for at, cell in level.cells():
        if cell.tile != EMPTY:
            for plainer in dict.fromkeys([_NOTHING, *(cleared(cell, layer) for layer in Layer)]):
                yield level.with_cells({at: plainer})
        if cell.chromate:
            without = level.with_cells({at: cleared(cell, Layer.CHROMATE)})
            yield from (without.with_cells({each: cleared(without[each], Layer.CIRCLE)}) for each in circles)


def _varied(random: Random, level: Level, catalogue: Catalogue) -> Level:
    """A piece moved, or a tile changed."""
    at, cell = random.choice(list(level.cells()))
    if random.randrange(3):
        layer = random.choice((Layer.CHROMATE, Layer.CHROMATE, Layer.CIRCLE))
        at, cell = random.choice([each for each in level.cells() if each[1].on(layer)])
        to = random.choice(list(open_ground(level, catalogue)))
        swapped = {at: cell.holding(layer, level[to].on(layer)), to: level[to].holding(layer, cell.on(layer))}
        return level.with_cells(swapped)
    piece = catalogue.pieces[random.choice(("floor", "floor", "floor", *PAINTED))]
    placed = Placement(piece.name, piece.canonical(Facing(random.choice(DIRECTIONS))))
    return level.with_cells({at: cell.holding(piece.layer, placed)})


def shrink(
    level: Level, catalogue: Catalogue, name: str, tries: int, random: Random
) -> tuple[int, Level] | None:
    """Take away all that can go, between random changes that cost little."""
    seen: set[object] = set()

    def attempt(other: Level, most: float) -> tuple[int, Level] | None:
        rows = cropped([list(row) for row in other.rows], catalogue)
        if rows is None or (rows, other.actions) in seen:
            return None
        seen.add((rows, other.actions))
        cells = [cell for row in rows for cell in row]
        if any(not holds(catalogue, c.tile.piece, each.piece) for c in cells for each in c.placements[1:]):
            return None
        return judged(Level(rows, actions=other.actions), catalogue, name, most)

    def reduced(current: tuple[int, Level]) -> tuple[int, Level]:
        while smaller := next(
            filter(None, (attempt(each, current[0] - 1) for each in _removals(current[1], catalogue))), None
        ):
            current = smaller
        return current

    if (start := attempt(level, float("inf"))) is None:
        return None
    best = current = reduced(start)
    for _ in range(tries):
        if varied := attempt(_varied(random, current[1], catalogue), best[0] + 4):
            current = reduced(varied)
            best = current if current[0] < best[0] else best
    if best[1].height > best[1].width:
        best = attempt(turn_level(best[1], catalogue), best[0]) or best
    return best


def store(name: str, level: Level, catalogue: Catalogue) -> None:
    level = replace(level, solution=solve(level, catalogue, threads=1).solution)
    keys = dict(parse_document(format_level(level, catalogue)).data)
    examples = stored_examples()
    examples[name] = {key: value for key, value in keys.items() if key != "format"}
    EXAMPLES.write_text(
        format_document({each: examples[each] for each in IDEAS if each in examples}), "utf-8"
    )
    example_for.cache_clear()


def improve(name: str, level: Level, catalogue: Catalogue, tries: int, random: Random) -> str:
    found = shrink(level, catalogue, name, tries, random)
    if found is None:
        return f"{name}: the level does not need it"
    stored = name in stored_examples() and judged(*example_for(name), name, found[0])
    if not stored:
        store(name, found[1], catalogue)
    verdict = "no smaller" if stored else "stored"
    return f"{name}: size {found[0]}, {format_actions(found[1].solution or ())}: {verdict}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("ideas", nargs="+", metavar="IDEA[=LEVEL]")
    parser.add_argument("--tries", type=int, default=100, help="random changes for each idea")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for name, _, path in (each.partition("=") for each in options.ideas):
        level, catalogue = read_level(Path(path)) if path else example_for(idea_named(name).name)
        print(improve(name, level, catalogue, options.tries, Random(options.seed)), flush=True)


if __name__ == "__main__":
    main()
