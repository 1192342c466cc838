"""Place the pieces of the Laboratory's levels, from the sketches in laboratory.yaml.

    python -m scripts.laboratory [SKETCH...] [--rooms N] [--seed N]

A sketch gives a room, the pieces to scatter in it, and the trick that its level is about. The room is walked
from thousands of starts at once, and again with the trick forbidden. A start and a place for the Circles are
kept if they take at least two more Actions without the trick. The best boards are printed, to choose from.
"""

import argparse
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, reduce
from itertools import combinations, islice, pairwise, permutations
from math import inf, log2
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray

from components.chromentum.actions import format_actions
from components.chromentum.level import Level, Placement
from components.chromentum.pieces import Layer
from components.core.catalogue import Catalogue
from game.chromentum.files.board_text import Legend, read_board, write_board
from game.chromentum.files.level import parse_level
from game.chromentum.generator.needs import NeedsAnalysis, cleared, with_substitute
from game.chromentum.ideas.no_plan import PATIENCE, no_plan_wins
from game.chromentum.solver.budget import Budget, LimitReached
from game.chromentum.solver.kernels.store import PARENT_SHIFT, WINS, Rows
from game.chromentum.solver.modded import ModdedEngine
from game.chromentum.solver.positions import ChromateRows, chromates_in
from game.chromentum.solver.results import Result
from game.chromentum.solver.search import Search
from game.chromentum.solver.solving import solve
from game.chromentum.solver.space import Space
from game.storage.paths import SHIPPED_MODS

SKETCHES = Path(__file__).with_suffix(".yaml")
# Other glyphs for the pieces whose own belong to two mods.
GLYPHS = {"bomb": "W", "turntable": "I"}
COLOURS = {"g": "gold", "r": "ruby", "s": "silver"}
CHROMATES = ("G", "S", "V", "R")
HOLDS_CIRCLES = ("floor", "slide")
PLAIN = ("floor", "wall", "empty")
MOST_STATES = 60_000
MOST_STARTS = 5_000
MOST_GOALS = 256


@dataclass(frozen=True, eq=False)
class Sketch:
    """What is known of a level before its pieces are placed. laboratory.yaml explains the fields."""

    name: str
    mods: list[str]
    room: str
    idea: str = ""
    loose: str = ""
    circles: str = ""
    length: Sequence[int] = (4, 7)
    actions: Sequence[str] = ("move", "shoot")
    helps: Sequence[str] = ()
    bans: Sequence[dict[str, Any]] = field(default_factory=list)

    @property
    def cells(self) -> list[str]:
        return self.room.split()

    @property
    def width(self) -> int:
        return len(self.room.splitlines()[0].split())

    @property
    def chromates(self) -> list[str]:
        return [each for each in self.loose.split() if each in CHROMATES]

    def catalogue(self, ban: dict[str, Any] | None = None) -> Catalogue:
        return _catalogue(tuple(self.mods), json.dumps(ban or {}))

    def legend(self) -> Legend:
        catalogue = self.catalogue()
        return Legend(catalogue, {name: glyph for name, glyph in GLYPHS.items() if name in catalogue.pieces})

    def without_tricks(self, level: Level) -> Iterator[tuple[Level, Catalogue]]:
        """The level with each part of its trick made impossible in turn."""
        for piece in self.helps:
            yield with_substitute(level, self.catalogue(), piece), self.catalogue()
        for ban in self.bans:
            yield level, self.catalogue(ban)


def read_sketches() -> dict[str, Sketch]:
    return {name: Sketch(name, **keys) for name, keys in yaml.safe_load(SKETCHES.read_text("utf-8")).items()}


@cache
def _catalogue(mods: tuple[str, ...], ban: str) -> Catalogue:
    """The mods, with the level lost whenever a condition of the ban holds at its `Component.trigger`."""
    carried = {}
    for mod in mods if json.loads(ban) else ():
        data = yaml.safe_load((SHIPPED_MODS / mod / "mod.yaml").read_text("utf-8"))
        for place, condition in json.loads(ban).items():
            component, trigger = place.split(".")
            if (keys := data["components"].get(component)) is not None:
                effects = keys.get(trigger, [])
                effects = effects if isinstance(effects, list) else [effects]
                keys[trigger] = [{"if": condition, "then": "lose"}, *effects]
                carried[mod] = {"mod.yaml": yaml.safe_dump(json.loads(json.dumps(data)), sort_keys=False)}
    text = {"format": 2, "mods": list(mods), "board": ". . .\n" * 3, "carried": carried}
    return parse_level(yaml.safe_dump(text))[1]


def dodges(sketch: Sketch, level: Level, actions: int) -> bool:
    """Whether the level can be won without its trick, in at most one Action more than the optimum."""
    for variant, catalogue in sketch.without_tricks(level):
        result = solve(variant, catalogue, state_limit=MOST_STATES, threads=1, verify=False)
        if (result.actions or result.lower_bound or inf) <= actions + 1:
            return True
    return False


class PositionGraph:
    """Every position that a room can reach from many starts, and the Actions between them.

    A start moves the Chromates on the tiles `taken` to those in its row of `starts`. A position's `codes`
    are its Chromates, each as 1024 * colour + tile, in order. The last position stands for a mod's own win.
    """

    def __init__(self, level: Level, catalogue: Catalogue, taken: list[int], starts: Rows) -> None:
        budget = Budget(inf, inf, MOST_STATES, threads=1)
        self._level, self._catalogue = level, catalogue
        self._engine = engine = ModdedEngine(level, catalogue, budget)
        if not len(engine.opening()):
            raise LimitReached("start")
        roots = self._roots(taken, starts)
        search = Search(engine, roots[:1], budget)
        search.add(roots)
        search.layers[-1] = search.size
        parents, children = [], []
        while search.layers[-2] < search.layers[-1]:
            for batch, _ in search.children(*search.layers[-2:]):
                search.add(batch)
                parents.append(batch[:, -2] >> PARENT_SHIFT)
                children.append(np.where(batch[:, -1] & WINS, -1, search.locate(batch)))
            search.layers.append(search.size)
        self.size, self.roots = search.size + 1, search.locate(roots)
        # Each position is its own child too, so that none has an empty run of children.
        parent = np.concatenate([np.arange(self.size), *parents])
        order = np.argsort(parent, kind="stable")
        self.children = np.concatenate([np.arange(self.size), *children])[order] % self.size
        self.firsts = np.searchsorted(parent[order], np.arange(self.size + 1))
        tiles, colours = self._chromates(search.nodes[: search.size])
        shades = sum(number * (colours == name) for number, name in enumerate(COLOURS.values(), 1))
        self.codes = np.pad(np.sort(np.where(shades, shades * 1024 + tiles, 0), axis=1), ((0, 1), (0, 0)))

    def _chromates(self, keys: Rows) -> ChromateRows:
        none = np.zeros(0, np.int32)
        found = chromates_in(Space(self._level, False, none, none, self._engine, keys), self._catalogue)
        assert found is not None
        return found

    def _roots(self, taken: list[int], starts: Rows) -> Rows:
        """The opening's key is rewritten for each start, because compiling takes longer than searching."""
        opening, world = self._engine.opening(), self._engine._world
        if self._engine.words > 1:
            raise LimitReached("a key of several words")
        roots = np.repeat(opening, len(starts), axis=0)
        for record, tile in enumerate(self._chromates(opening)[0][0].tolist()):
            if tile in taken:
                first_bit = int(world["first_ball_bit"] + record * world["ball_bits"])
                roots[:, 0] += starts[:, taken.index(tile)] - tile << first_bit
        return roots

    def children_of(self, position: int) -> Rows:
        return self.children[self.firsts[position] + 1 : self.firsts[position + 1]]

    def arrangements(self, colours: str) -> tuple[Rows, Rows]:
        """Positions, and beside each the tiles of some of its Chromates that have those colours."""
        if not colours:
            return np.array([self.size - 1]), np.zeros((1, 0), np.int64)
        shades = [list(COLOURS).index(each) + 1 for each in colours]
        positions, tiles = [], []
        for columns in combinations(range(self.codes.shape[1]), len(colours)):
            chosen = self.codes[:, columns]
            positions.append(np.flatnonzero((chosen >> 10 == shades).all(axis=1)))
            tiles.append(chosen[positions[-1]] & 1023)
        return np.concatenate(positions), np.concatenate(tiles)

    def reach(self, colours: str, goals: Rows, depth: int) -> list[NDArray[np.uint8]]:
        """For each number of Actions, a row of bits for each position: the goals that it can meet by then."""
        positions, tiles = self.arrangements(colours)
        keys, wanted = _keys(tiles), _keys(goals)
        numbers = np.minimum(np.searchsorted(wanted, keys), len(goals) - 1)
        positions, numbers = positions[wanted[numbers] == keys], numbers[wanted[numbers] == keys]
        met = np.zeros((self.size, 8 * -(-len(goals) // 64)), np.uint8)
        np.bitwise_or.at(met, (positions, numbers >> 3), (128 >> (numbers & 7)).astype(np.uint8))
        layers = [met]
        for _ in range(depth):
            words = np.ascontiguousarray(layers[-1].view(np.uint64).T)
            wider = [np.bitwise_or.reduceat(word[self.children], self.firsts[:-1]) for word in words]
            layers.append(np.stack(wider, axis=1).view(np.uint8))
        return layers

    def lengths(self, reach: list[NDArray[np.uint8]]) -> NDArray[np.uint8]:
        """The Actions from each start to each goal, or the number of layers if those are too few."""
        return reduce(np.add, (np.unpackbits(~layer[self.roots], axis=1) for layer in reach))

    def gaps(self, colours: str, goal: list[int], positions: Rows | slice) -> Rows:
        """For each position, the distances from the Circles to the nearest Chromates of their colours."""
        codes, width = self.codes[positions], self._level.width
        ys, xs = np.divmod(np.arange(1024), width)
        total = np.zeros(len(codes), np.int64)
        for colour, tile in zip(colours, goal, strict=True):
            far = np.full((len(COLOURS) + 1, 1024), 2 * width)
            far[list(COLOURS).index(colour) + 1] = abs(ys - tile // width) + abs(xs - tile % width)
            total += reduce(np.minimum, far.ravel()[codes.T])
        return total

    def greed_wins(self, start: int, gaps: Rows, random: Random) -> bool:
        """A quick stand-in for `no_plan_wins`, which plays a level with mods through the systems."""
        ahead = cache(lambda position: min(gaps[self.children_of(position)].min(initial=99), gaps[position]))
        for attempt in range(8):
            position, visited = start, {start}
            for _ in range(PATIENCE):
                options = [each for each in self.children_of(position).tolist() if each not in visited]
                if not options:
                    break
                random.shuffle(options)
                position = min(options, key=lambda each: (ahead(each), gaps[each] * (attempt % 2)))
                if not ahead(position):
                    return True
                visited.add(position)
        return False


def _keys(tiles: Rows) -> Rows:
    return tiles @ 1024 ** np.arange(tiles.shape[1])[::-1]


def furnished(sketch: Sketch, random: Random) -> tuple[Level, list[int], Rows]:
    """The room with its loose pieces, the tiles of its loose Chromates, and the starts to try for those."""

    def one_of(choices: str) -> str:
        return random.choice(choices.split("/")).replace("?", random.choice("nesw"))

    cells, width = [one_of(cell) for cell in sketch.cells], sketch.width
    pieces = [one_of(each) for each in sketch.loose.split() if each not in CHROMATES]
    floors = [tile for tile, cell in enumerate(cells) if cell == "."]
    for tile, piece in zip(random.sample(floors, len(pieces)), pieces, strict=True):
        cells[tile] = piece
    plain = [tile for tile, cell in enumerate(cells) if re.fullmatch(r"[.~]\d?[gs]?", cell)]
    starts = np.array(list(permutations(plain, len(sketch.chromates))))
    for column, (one, other) in enumerate(pairwise(sketch.chromates)):
        starts = starts[(one != other) | (starts[:, column] < starts[:, column + 1])]
    starts = starts[random.sample(range(len(starts)), min(len(starts), MOST_STARTS))]
    for tile, piece in zip(starts[0], sketch.chromates, strict=True):
        cells[tile] += piece
    text = "\n".join(" ".join(cells[first : first + width]) for first in range(0, len(cells), width))
    rows = read_board(re.sub(r"(?<!\S),", ".", text), sketch.legend())[0]
    return Level(rows, actions=frozenset(sketch.actions)), starts[0].tolist(), starts


def placements(sketch: Sketch, random: Random) -> Iterator[tuple[float, Level]]:
    """For one furnishing of the room, the most promising starts and Circles that need the trick."""
    level, taken, starts = furnished(sketch, random)
    cells = [cell for _, cell in level.cells()]
    fixed = {(cell.circle.piece[0], tile) for tile, cell in enumerate(cells) if cell.circle}
    colours = "".join(sorted([*sketch.circles, *(colour for colour, _ in fixed)]))
    bare = level.with_cells({at: cleared(cell, Layer.CIRCLE) for at, cell in level.cells()})
    graph = PositionGraph(bare, sketch.catalogue(), taken, starts)
    tiles = graph.arrangements(colours)[1]
    allowed = [
        goal
        for goal in tiles[np.unique(_keys(tiles), return_index=True)[1]].tolist()
        if fixed <= (circles := set(zip(colours, goal, strict=True)))
        and all(cells[tile].tile.piece in HOLDS_CIRCLES for _, tile in circles - fixed)
    ]
    if not allowed:
        return
    goals = np.array(sorted(random.sample(allowed, min(len(allowed), MOST_GOALS))), np.int64)
    fewest, most = sketch.length
    reach = graph.reach(colours, goals, most)
    lengths = graph.lengths(reach)
    good = (fewest <= lengths) & (lengths <= most)
    for variant in sketch.without_tricks(bare):
        if good.any():
            other = PositionGraph(*variant, taken, starts)
            good &= other.lengths(other.reach(colours, goals, most + 1)) > lengths + 1
    for piece in special_pieces(bare, sketch.catalogue()):
        if (
            good.any()
            and sketch.catalogue().pieces[piece].mod
            and piece not in (*sketch.helps, "numbered-pad")
        ):
            plainer = with_substitute(bare, sketch.catalogue(), piece)
            other = PositionGraph(plainer, sketch.catalogue(), taken, starts)
            good &= other.lengths(other.reach(colours, goals, most)) != lengths

    def promise(start: int, goal: int) -> float:
        """Higher for a short way that leads away from the goal, and that few others match."""
        way, choices = [graph.roots[start]], 1
        for layer in reversed(reach[: lengths[start, goal]]):
            children = graph.children_of(way[-1])
            onward = children[layer[children, goal >> 3] & 128 >> (goal & 7) != 0]
            way.append(onward[0])
            choices *= len(onward)
        gaps = graph.gaps(colours, goals[goal].tolist(), np.array(way)).tolist()
        detours = sum(after > before for before, after in pairwise(gaps))
        unmoved = set.intersection(*map(set, graph.codes[way[: None if colours else -1]].tolist()))
        return 2 * min(detours, 2) - 0.3 * gaps[0] - 0.6 * len(way) - 0.5 * log2(choices) - 3 * len(unmoved)

    pairs = np.argwhere(good)
    pairs = pairs[random.sample(range(len(pairs)), min(len(pairs), 600))].tolist()
    for score, start, goal in sorted(((promise(*pair), *pair) for pair in pairs), reverse=True)[:50]:
        gaps = graph.gaps(colours, goals[goal].tolist(), slice(None))
        if not colours or not graph.greed_wins(graph.roots[start], gaps, random):
            placed = [replace(cell, circle=None) for cell in cells]
            for tile in taken:
                placed[tile] = replace(placed[tile], chromate=None)
            for old, new in zip(taken, starts[start], strict=True):
                placed[new] = replace(placed[new], chromate=cells[old].chromate)
            for colour, tile in zip(colours, goals[goal], strict=True):
                placed[tile] = replace(placed[tile], circle=Placement(f"{COLOURS[colour]}-circle"))
            yield score, level.with_cells(dict(zip((at for at, _ in level.cells()), placed, strict=True)))


def special_pieces(level: Level, catalogue: Catalogue) -> list[str]:
    """The level's tiles other than Floor, Wall and Empty, and its mods' Chromates."""
    tiles = {cell.tile.piece for _, cell in level.cells()}.difference(PLAIN)
    chromates = {cell.chromate.piece for _, cell in level.cells() if cell.chromate}
    return sorted(tiles | {name for name in chromates if catalogue.pieces[name].mod})


def faults(level: Level, catalogue: Catalogue, optimum: Result, sketch: Sketch | None) -> Iterator[str]:
    """What the level holds or names and does not need. A stock tile may serve just to enforce the trick."""
    needs = NeedsAnalysis(level, catalogue, optimum, strict=True, state_limit=MOST_STATES)
    pieces = special_pieces(level, catalogue)
    for name in (each for each in pieces if not needs.matters(each)):
        plainer = with_substitute(level, catalogue, name)
        if catalogue.pieces[name].mod or not sketch or not dodges(sketch, plainer, optimum.actions or 0):
            yield f"{name} is scenery"
    for mod in catalogue.mods:
        if not any(catalogue.pieces[name].mod == mod.name and needs.fires(name) for name in pieces):
            yield f"{mod.name} is not needed"
    yield from (f"{at.name} is spare" for at in needs.spare_chromates())


def tidied(sketch: Sketch, level: Level) -> Level:
    """The solved level with a plainer outline, where Floor can come or go without changing the puzzle."""
    catalogue, actions = sketch.catalogue(), len(level.solution or ())

    def raggedness(level: Level) -> int:
        ground = np.pad([[int(cell.tile.piece != "empty") for cell in row] for row in level.rows], 1)
        return int(np.abs(np.diff(np.diff(ground, axis=0), axis=1)).sum())

    for at, _ in [*level.cells()] * 2:
        piece = {"floor": "empty", "empty": "floor"}.get(level[at].tile.piece)
        if piece and len(level[at].placements) == 1 and not level[at].elevation:
            other = level.with_cells({at: replace(level[at], tile=Placement(piece))})
            if raggedness(other) < raggedness(level):
                optimum = solve(other, catalogue, state_limit=MOST_STATES, threads=1, verify=False)
                if (
                    optimum.solution == level.solution
                    and not dodges(sketch, other, actions)
                    and not any(faults(other, catalogue, optimum, sketch))
                    and no_plan_wins(other, catalogue) is False
                ):
                    level = other
    return level


def best_boards(sketch: Sketch, rooms: int, seed: int) -> Iterator[Level]:
    """Solved levels that meet every demand, the most promising first."""
    random, catalogue = Random(f"{sketch.name} {seed}"), sketch.catalogue()
    found: list[tuple[float, Level]] = []
    for _ in range(rooms):
        with suppress(LimitReached):
            found += islice(placements(sketch, random), 12)
    for _, level in sorted(found, key=lambda each: -each[0]):
        optimum = solve(level, catalogue, state_limit=MOST_STATES, threads=1, verify=False)
        # The graph knows nothing of wins in the middle of an Action, so the trick is tested again.
        if (
            optimum.solution
            and len(optimum.solution) >= sketch.length[0]
            and not any(faults(level, catalogue, optimum, sketch))
            and not dodges(sketch, level, len(optimum.solution))
            and no_plan_wins(level, catalogue) is False
        ):
            yield replace(level, solution=optimum.solution)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    sketches = read_sketches()
    parser.add_argument("sketches", nargs="*", metavar="SKETCH", help="all by default")
    parser.add_argument("--rooms", type=int, default=20, help="furnishings to try for each sketch")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if strangers := set(options.sketches) - set(sketches):
        parser.error(f"no sketch is called {min(strangers)}")
    for sketch in (sketches[name] for name in options.sketches or sketches):
        for board in islice(best_boards(sketch, options.rooms, options.seed), 3):
            level = tidied(sketch, board)
            print(f"{sketch.name}: {format_actions(level.solution or ())}")
            print(write_board(level.rows, sketch.legend()), flush=True)


if __name__ == "__main__":
    main()
