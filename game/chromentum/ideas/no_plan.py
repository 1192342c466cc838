"""The player with no plan.

It looks two Actions ahead, takes the Action that can bring the Chromates nearest to the Circles, never
undoes, and never goes back to a position. It gives up after 20 Actions, or as many as the stored
solution has and a quarter more.
"""

from collections.abc import Callable, Hashable
from contextlib import suppress
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.chromentum.actions import Action
from components.chromentum.chromate import GOLD, Chromate
from components.chromentum.circle import Circle
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.faults import IllegalAction
from game.chromentum.ideas.steps import gap
from game.chromentum.solver.budget import Budget, LimitReached
from game.chromentum.solver.kernels.store import PARENT_SHIFT, WINS, Rows
from game.chromentum.solver.stock import StockEngine, plain_tiles
from game.kit.solving import Progress
from systems.chromentum.rules import ChromentumSession, new_session

PATIENCE = 20
STRICT_TRIES = 8
# Actions played through the systems, for a level with a mod.
MOST_PLAYS = 20_000
_WON, _FAR = -1, 1 << 20


class Prospect(NamedTuple):
    """An Action's outlook: the least distance within two Actions, and the distance after this one."""

    best: int
    next: int
    position: Hashable
    action: Action | int


_Look = Callable[[Hashable, list[Action | int]], list[Prospect]]


def no_plan_wins(
    level: Level,
    catalogue: Catalogue,
    *,
    strict: bool = False,
    progress: Callable[[Progress], object] | None = None,
) -> bool | None:
    """Ties go to the Action that is nearer at once, and then to the first.

    With `strict`, it has more tries, twice as long and with ties broken at random, and wins if any does.
    None if a level with a mod takes too long to tell. `progress` is then called now and then.
    """
    patience = max(PATIENCE, len(level.solution or ()) * 5 // 4) * (1 + strict)
    tries = [None, *map(Random, range(STRICT_TRIES * strict))]
    tiles = None if catalogue.mods else plain_tiles(level, catalogue)
    if tiles is not None:
        sight = _StockSight(level, catalogue, tiles)
        if sight.start is None:
            return sight.won
        return any(
            _wins(sight.look, sight.start, random, patience, i % 2 == 0) for i, random in enumerate(tries)
        )
    with new_session(level, catalogue) as session:
        session.settle()
        if session.outcome is not Outcome.PLAYING:
            return session.outcome is Outcome.WON
        look, start = _SystemsSight(session, progress).look, session.changes()
        try:
            return any(_wins(look, start, random, patience, i % 2 == 0) for i, random in enumerate(tries))
        except LimitReached:
            return None


def _wins(look: _Look, position: Hashable, random: Random | None, patience: int, eager: bool) -> bool:
    visited, route = {position}, list[Action | int]()
    for _ in range(patience):
        options = [
            each for each in look(position, route) if each.position not in visited or each.next == _WON
        ]
        if not options:
            return False
        ranks = [each[:2] if eager else each[:1] for each in options]
        best = min(ranks)
        if best[0] == _WON:
            return True
        ties = [each for each, rank in zip(options, ranks, strict=True) if rank == best]
        chosen = random.choice(ties) if random else ties[0]
        visited.add(position := chosen.position)
        route.append(chosen.action)
    return False


class _StockSight:
    """The look ahead on a level of stock pieces, by the kernels."""

    def __init__(self, level: Level, catalogue: Catalogue, tiles: list[int]) -> None:
        self._rules = rules = StockEngine(level, tiles, Budget(inf, inf, inf, threads=1))
        rules.set_pruning(False)
        root = rules.opening()
        self.won = bool(len(root) and root[0, -1] & WINS)
        self.start = tuple(root[0, : rules.words].tolist()) if len(root) and not self.won else None
        self._out = rules.new_children(rules.batch)
        self._known: dict[Hashable, list[Prospect]] = {}
        ys, xs = np.divmod(np.arange(len(tiles)), level.width)
        golds = int(rules.board["golds"])
        # For each colour, its columns of a position, and the distance from each tile to each of its Circles.
        self._colours = []
        for gold, columns in ((True, slice(golds)), (False, slice(golds, None))):
            circles = [
                at
                for at, cell in level.cells()
                if cell.circle
                and (each := catalogue.pieces[cell.circle.piece].get(Circle))
                and (each.colour == GOLD) == gold
            ]
            if circles and range(int(rules.board["balls"]))[columns]:
                gaps = np.stack([abs(xs - at.x) + abs(ys - at.y) for at in circles], axis=1)
                self._colours.append((columns, gaps.astype(np.int8)))

    def _distances(self, children: Rows) -> NDArray[np.int64]:
        tiles = self._rules.tiles_in(children).T
        total = np.zeros(len(children), np.int64)
        for columns, gaps in self._colours:
            total += gaps[tiles[columns]].min(axis=0).sum(axis=1)
        return np.where(children[:, -1] & WINS, _WON, total)

    def look(self, position: Hashable, route: list[Action | int]) -> list[Prospect]:
        if position not in self._known:
            assert isinstance(position, tuple)
            rules, words = self._rules, self._rules.words
            children = rules.children(np.array([[*position, 0]], np.int64), 0)
            nearest = self._distances(children)
            best, nodes, first = nearest.copy(), np.ascontiguousarray(children[:, :-1]), 0
            while first < len(nodes) and _WON not in nearest:
                first, count, _ = rules.expand(rules.lane, nodes, first, len(nodes), self._out, rules.batch)
                further = self._out[:count]
                np.minimum.at(best, further[:, -2] >> PARENT_SHIFT, self._distances(further))
            keys = map(tuple, children[:, :words].tolist())
            self._known[position] = list(
                map(Prospect, best.tolist(), nearest.tolist(), keys, range(len(nodes)))
            )
        return self._known[position]


class _SystemsSight:
    """The look ahead on any level, by playing each Action and taking it back."""

    def __init__(self, session: ChromentumSession, progress: Callable[[Progress], object] | None) -> None:
        self._session, self._progress, self._plays = session, progress, 0
        self._best: dict[Hashable, int] = {}

    def _distance(self) -> int:
        world, outcome = self._session.world, self._session.outcome
        if outcome is not Outcome.PLAYING:
            return _WON if outcome is Outcome.WON else _FAR
        chromates = [(at, each.colour) for _, at, each in world.placed(Chromate)]
        return sum(
            min((gap(goal, at) for at, colour in chromates if colour == circle.colour), default=_FAR)
            for _, goal, circle in world.placed(Circle)
        )

    def _options(self, deeper: bool) -> list[Prospect]:
        session, options = self._session, []
        for action in session.rules.legal_actions():
            self._plays += 1
            if self._plays > MOST_PLAYS:
                raise LimitReached("states")
            if self._progress and self._plays % 100 == 0:
                self._progress(Progress(states=self._plays))
            with suppress(IllegalAction), session.preview(action):
                best = distance = self._distance()
                position = session.changes() if deeper else None
                if deeper and session.outcome is Outcome.PLAYING:
                    if position not in self._best:
                        self._best[position] = min([distance, *(each.next for each in self._options(False))])
                    best = self._best[position]
                if session.outcome in (Outcome.PLAYING, Outcome.WON):
                    options.append(Prospect(best, distance, position, action))
        return options

    def look(self, position: Hashable, route: list[Action | int]) -> list[Prospect]:
        session = self._session
        while session.actions > len(route):
            session.undo()
        for action in route[session.actions :]:
            assert not isinstance(action, int)
            session.play(action)
        return self._options(True)
