"""Dead positions of a level whose Chromates move only by steps, worked out from the words' declarations.

Footprints say which kinds of Chromate can step and which can only be pushed. What the win implies says where
they are wanted. A Chromate's *prospects* on a tile are the goals that it could reach were nothing in its way.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from components.chromentum.chromate import Chromate
from components.chromentum.circle import Circle
from components.chromentum.level import STOCK_ACTIONS, Level
from components.chromentum.tiles import Slope
from components.core.catalogue import Catalogue, PieceType
from components.core.geometry import DIRECTIONS, Direction, Position
from game.chromentum.solver.mod_domains import SCENERY, BoardDomains, PlaceDomain, fits_names, is_open
from game.mods.footprint import (
    BlocksWay,
    Change,
    CreatesPiece,
    FiresBehaviours,
    InView,
    LosesLevel,
    OnEveryTile,
    PacesSubject,
    ProlongsResolving,
    PushesPieces,
    RemovesPiece,
    ReplacesPiece,
    SendsSignal,
    StepsSubject,
    TurnsPiece,
    WritesField,
    WritesVariable,
)
from game.mods.nodes import BehaviourNode, behaviours_of, trees_of_action, trees_of_rules

# With no other changes than these, Chromates move by steps alone, and only the level's condition wins.
_UNDERSTOOD = (
    BlocksWay,
    CreatesPiece,
    FiresBehaviours,
    LosesLevel,
    PacesSubject,
    ProlongsResolving,
    PushesPieces,
    RemovesPiece,
    ReplacesPiece,
    SendsSignal,
    StepsSubject,
    TurnsPiece,
    WritesField,
    WritesVariable,
)
# Goals beyond so many share bits, which only makes fewer positions look dead.
GOAL_BITS = 62

Test = Callable[[PieceType], bool]


class Prospects(NamedTuple):
    """The goals that pieces can still reach.

    By piece and tile, a bit for each goal in reach. A win takes `needed` Chromates and all of `goals`.
    """

    reach: dict[tuple[str, Position], int]
    goals: int
    needed: int


def step_prospects(
    level: Level, catalogue: Catalogue, domains: BoardDomains, changes: Iterable[Change]
) -> Prospects | None:
    """The most telling that can be found, if the level's `changes` allow any."""
    pieces = [catalogue.pieces[name] for domain in domains.all() for name in domain.pieces]
    rolls = level.actions & STOCK_ACTIONS or any(piece.has(Slope) for piece in pieces)
    if rolls or domains.chromates.made or not all(isinstance(each, _UNDERSTOOD) for each in changes):
        return None
    analysis = _StepAnalysis(level, catalogue, domains)
    return min(analysis.all(), key=lambda each: len(each.reach) / each.needed, default=None)


class _StepAnalysis:
    """The ways in which each kind of Chromate can move in one level, and what its win asks of them."""

    def __init__(self, level: Level, catalogue: Catalogue, domains: BoardDomains) -> None:
        self._level, self._catalogue, self._domains = level, catalogue, domains
        self._chromates = {catalogue.pieces[name] for name in domains.chromates.pieces}
        self._scenery = {
            catalogue.pieces[name] for each in domains.all() for name in each.pieces
        } - self._chromates
        self._walkers: set[PieceType] = set()
        self._pushed: set[PieceType] = set()
        self._may_vanish = False
        for piece in (*self._chromates, *self._scenery):
            self._note(
                behaviours_of(piece, catalogue.component_types),
                ({piece} & self._chromates) or self._chromates,
            )
        for kind in domains.actions:
            self._note(trees_of_action(kind), self._standing_on(kind.picks[0] if kind.picks else ()))
        self._note(tuple(map(trees_of_rules, domains.rules)), self._chromates)
        grounds = {position: domains.grounds(cell) for position, cell in level.cells()}
        self._ways = {
            (position, way)
            for position, way in product(grounds, DIRECTIONS)
            if any(
                is_open(*pair, way)
                for pair in product(grounds[position], grounds.get(position.step(way), ()))
            )
        }

    def all(self) -> Iterator[Prospects]:
        wins: list[Any] = [each.win for each in self._domains.rules if each.win]
        if not wins:
            colours = {circle.colour for piece in self._scenery if (circle := piece.get(Circle))}
            for colour in sorted(colours):
                yield from self._covering(partial(_has, Circle(colour)), partial(_has, Chromate(colour)))
        for implied in (each for win in wins for each in win.implies()):
            if isinstance(implied, OnEveryTile) and isinstance(implied.implied, InView):
                named = partial(fits_names, names=[implied.name], catalogue=self._catalogue)
                yield from self._covering(named, implied.implied.test)
                yield from self._housing(named, implied.implied.test)

    def _covering(self, is_goal: Test, covers: Test) -> Iterator[Prospects]:
        """Each goal that never goes away, and that nothing else on its tile can satisfy, needs a Chromate."""
        goals = [
            position
            for position, _ in self._level.cells()
            if any(
                not each.empties and all(map(is_goal, self._pieces(each))) for each in self._layers(position)
            )
            and not self._may_hold(position, covers)
        ]
        if goals:
            bits = {goal: 1 << number % GOAL_BITS for number, goal in enumerate(goals)}
            yield Prospects(
                self._reach(filter(covers, self._chromates), bits), sum({*bits.values()}), len(goals)
            )

    def _housing(self, is_guest: Test, houses: Test) -> Iterator[Prospects]:
        """Each such Chromate, if none can go away, needs some tile that could satisfy it."""
        guests = {piece for piece in self._chromates if is_guest(piece) and not houses(piece)}
        placed = (
            self._catalogue.pieces[cell.chromate.piece] for _, cell in self._level.cells() if cell.chromate
        )
        if (needed := sum(piece in guests for piece in placed)) and not self._may_vanish:
            homes = {position: 1 for position, _ in self._level.cells() if self._may_hold(position, houses)}
            yield Prospects(self._reach(guests, homes), 1, needed)

    def _reach(
        self, pieces: Iterable[PieceType], goals: dict[Position, int]
    ) -> dict[tuple[str, Position], int]:
        reach: dict[tuple[str, Position], int] = {}
        for piece in pieces:
            bits, waiting = dict(goals), list(goals)
            while waiting:
                there = waiting.pop()
                for way in DIRECTIONS:
                    here = there.step(way.opposite)
                    if self._can_go(piece, here, way) and bits[there] & ~bits.get(here, 0):
                        bits[here] = bits.get(here, 0) | bits[there]
                        waiting.append(here)
            reach |= {(piece.name, position): each for position, each in bits.items()}
        return reach

    def _can_go(self, piece: PieceType, here: Position, way: Direction) -> bool:
        pushable = piece in self._pushed and (here.step(way.opposite), way) in self._ways
        return (here, way) in self._ways and (pushable or piece in self._walkers)

    def _note(self, tree: object, subjects: set[PieceType]) -> None:
        """`subjects` are the kinds that the subject can be."""
        if isinstance(tree, tuple):
            for each in tree:
                self._note(each, subjects)
        elif isinstance(tree, BehaviourNode) and (footprint := tree.footprint()):
            for change in footprint.changes:
                if isinstance(change, StepsSubject):
                    self._walkers |= subjects
                elif isinstance(change, PushesPieces):
                    self._pushed |= {piece for piece in self._chromates if piece.answers_to(change.name)}
                self._may_vanish |= isinstance(change, RemovesPiece | ReplacesPiece)
            inner = self._standing_on([footprint.visits]) if footprint.elsewhere else subjects
            self._note(tuple(vars(tree).values()), inner)

    def _standing_on(self, names: Iterable[str]) -> set[PieceType]:
        """The kinds of Chromate that can be on the tile of a piece with one of the names, or on any tile."""
        named = [name for name in names if name]
        if not named or any(piece.answers_to(name) for piece in self._scenery for name in named):
            return self._chromates
        return {piece for piece in self._chromates if any(map(piece.answers_to, named))}

    def _layers(self, position: Position) -> list[PlaceDomain]:
        return [self._domains.of(self._level[position])[layer] for layer in SCENERY]

    def _pieces(self, domain: PlaceDomain) -> list[PieceType]:
        return [self._catalogue.pieces[name] for name in domain.pieces]

    def _may_hold(self, position: Position, test: Test) -> bool:
        return any(test(piece) for domain in self._layers(position) for piece in self._pieces(domain))


def _has(component: object, piece: PieceType) -> bool:
    return component in piece.components
