"""The levels that one arrangement of Chromates could become, by where its Circles are put.

One walk of the positions near the start offers thousands of goals, each with a shortest way to it.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from random import Random

import numpy as np
from numpy.typing import NDArray

from components.chromentum.actions import Action
from components.chromentum.chromate import GOLD
from components.chromentum.level import MAX_SIZE
from components.core.geometry import Position
from game.chromentum.generator.design import Design
from game.chromentum.ideas.step_cache import Route, StepCache
from game.chromentum.ideas.steps import Step
from game.chromentum.solver.budget import Budget, LimitReached
from game.chromentum.solver.kernels.store import PARENT_SHIFT
from game.chromentum.solver.search import Search
from game.chromentum.solver.stock import StockEngine, plain_tiles

_PRIME = 1009
# By colour and tile. Their sum tells one arrangement from another.
_HASHES = np.array(
    [[Random(2 * tile + gold).getrandbits(52) for tile in range(MAX_SIZE**2)] for gold in (0, 1)], np.int64
)


@dataclass(frozen=True)
class Ending:
    """Circles by colour, and the steps that fill them. In the `instant`, the last runs on past the win."""

    circles: Mapping[Position, str]
    steps: Sequence[Step]
    instant: bool = False


class Endings:
    """The positions within so many Actions of a design that has no Circles, as far as the limit allows."""

    def __init__(self, design: Design, most: int, state_limit: int) -> None:
        level = design.level
        tiles = plain_tiles(level, design.terrain.catalogue)
        assert tiles is not None
        budget = Budget(inf, inf, state_limit, threads=1)
        self._rules = rules = StockEngine(level, tiles, budget)
        self._width, self.states = level.width, 0
        root = rules.opening()
        if not len(root):
            return
        rules.set_pruning(True)
        search = Search(rules, root, budget)
        with suppress(LimitReached):
            while len(search.layers) - 2 < most and search.layers[-2] < search.layers[-1]:
                for children, _ in search.children(*search.layers[-2:]):
                    search.add(children)
                search.layers.append(search.size)
        # A layer that was cut short still has true depths.
        layers = [*search.layers, search.size]
        self.states, self._nodes = search.size, search.nodes[: search.size]
        self._depth = np.repeat(np.arange(len(layers) - 1), np.diff(layers))
        self._tiles = rules.tiles_in(self._nodes)
        self._golds = int(rules.board["golds"])
        self._holds: dict[tuple[Position, str], NDArray[np.bool_]] = {}
        self._ways: dict[int, tuple[Route, tuple[Step, ...]] | None] = {0: ((), ())}

    def likely(
        self, random: Random, fewest: int, near: Sequence[Position], gold_circles: bool, count: int
    ) -> list[int]:
        """Positions that are deep enough, have much displaced, and are like the goal so far, `near`."""
        if self.states < 2:
            return []
        tiles = self._tiles if gold_circles else self._tiles[:, self._golds :]
        keys = _HASHES[0][self._tiles[:, self._golds :]].sum(axis=1)
        if gold_circles:
            keys += _HASHES[1][self._tiles[:, : self._golds]].sum(axis=1)
        firsts = np.unique(keys, return_index=True)[1]
        firsts = firsts[firsts > 0]
        worth = np.zeros(MAX_SIZE**2, np.int64)
        worth[[at.y * self._width + at.x for at in near]] = random.choice((0, 2, 4))
        worth[tiles[0]] -= random.choice((0, 2, 3))
        shortfall = np.maximum(fewest - self._depth[firsts], 0)
        scatter = (firsts * random.randrange(1, _PRIME) + keys[firsts] % _PRIME) % _PRIME
        ranks = (worth[tiles[firsts]].sum(axis=1) - 6 * shortfall) * _PRIME + 7 * scatter
        return firsts[np.argsort(-ranks, kind="stable")[:count]].tolist()

    def _way_to(self, node: int, cache: StepCache) -> tuple[Route, tuple[Step, ...]] | None:
        if node not in self._ways:
            row = self._nodes[node]
            parent = int(row[-1]) >> PARENT_SHIFT
            way = self._way_to(parent, cache)
            if way:
                children = self._rules.children(self._nodes, parent)
                same = (children[:, :-2] == row[:-1]).all(axis=1)
                action: Action = self._rules.action(int(children[same.argmax(), -1]))
                route, steps = way
                step = cache.step(route, steps[-1].after if steps else cache.start, action, False)
                way = ((*route, action), (*steps, step)) if step else None
            self._ways[node] = way
        return self._ways[node]

    def _first_depth(self, circles: Mapping[Position, str]) -> float:
        filled = np.ones(self.states, bool)
        for mark in circles.items():
            if mark not in self._holds:
                at, colour = mark
                columns = self._tiles[:, : self._golds] if colour == GOLD else self._tiles[:, self._golds :]
                self._holds[mark] = (columns == at.y * self._width + at.x).any(axis=1)
            filled &= self._holds[mark]
        first = int(filled.argmax())
        return int(self._depth[first]) if filled[first] else inf

    def at(
        self, random: Random, node: int, cache: StepCache, gold_circles: bool, instant: bool
    ) -> Iterator[Ending]:
        """A few ways to put Circles under that position, such that no fewer Actions fill them."""
        way = self._way_to(node, cache)
        if way is None:
            return
        steps = way[1]
        for chromates in _instants(steps[-1]) if instant else [steps[-1].after]:
            start, active = steps[0].before, {at for step in steps for at in step.taking_part()}
            level = {at: colour for at, colour in chromates.items() if cache.board.downhill(at) is None}
            chosen = {at: c for at, c in level.items() if c != GOLD or gold_circles}
            moved = {at: c for at, c in chosen.items() if start.get(at) != c}
            useful = {at: c for at, c in chosen.items() if at in moved or at in active}
            options = [useful, moved]
            if len(useful) > 1:
                spare = random.choice(list(useful))
                options.append({at: colour for at, colour in useful.items() if at != spare})
            for index, circles in enumerate(options):
                if circles and circles not in options[:index] and self._first_depth(circles) >= len(steps):
                    yield Ending(circles, _with_circles(steps, circles), instant)


def _instants(step: Step) -> Iterator[dict[Position, str]]:
    """Where the Chromates are at each strike that sends one on."""
    places = {ball: ball for ball in step.before}
    for strike, _ in step.launches():
        places[strike.striker] = strike.roll.end
        yield {at: step.before[ball] for ball, at in places.items()}


def _with_circles(steps: Sequence[Step], circles: Mapping[Position, str]) -> list[Step]:
    board = replace(steps[0].board, circles=circles)
    happenings = [*(step.happenings for step in steps[:-1]), replace(steps[-1].happenings, won=True)]
    return [Step(board, step.action, step.before, each) for step, each in zip(steps, happenings, strict=True)]
