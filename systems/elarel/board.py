"""elarel's world, with the indexes that let a turn cost what it changes and not the size of the level."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any

import esper

from components.catalogue import Catalogue
from components.common import Piece
from components.elarel import stock
from components.elarel.events import Became
from components.elarel.stock import Layer
from components.geometry import DIRECTIONS, Direction, Position
from systems.core.world import World

if TYPE_CHECKING:
    from systems.elarel.behaviours import Behaviours

# Those that some system asks for every turn.
_LISTED = (
    stock.Player, stock.Treasure, stock.Stairs, stock.Coasting, stock.Crawls, stock.Hunts, stock.Generates,
    stock.Waiting, stock.Conditions,
)  # fmt: skip
_SIGHTED = (stock.Stalks, stock.Grows)
_GROUNDS = (Layer.GROUND, Layer.UNDER)
_DRY: dict[type, Any] = {}


class Traits(dict[type, Any]):
    """All of an entity's components but its position, by type. Like pieces share one; do not change it."""

    def __init__(self, components: Iterable[Any], seed: int) -> None:
        super().__init__((type(component), component) for component in components)
        self.layer: str = self[Piece].layer if Piece in self else ""
        self.listed = [cls for cls in _LISTED if cls in self]
        self.sighted = [cls for cls in _SIGHTED if cls in self]
        # A random number for each place, whose sum over the board tells states apart (Zobrist hashing).
        random = Random(seed)
        self.keys_at: dict[Position | None, int] = defaultdict(lambda: random.getrandbits(96))


@dataclass(slots=True)
class Turn:
    """What is pending within one turn. Nothing here outlasts it, so undo need not restore it."""

    disturbed: set[int] = field(default_factory=set)
    vacated: set[Position] = field(default_factory=set)
    # The pieces whose groups are to be toggled, each with its place, its groups and the signal's value.
    pressed: list[tuple[int, Position, tuple[int, ...], int]] = field(default_factory=list)
    # Those that have had their one step.
    spent: set[int] = field(default_factory=set)
    waited: bool = False
    ended: bool = False
    steps: int = 0
    carried: int = 0
    sweep_began: int = 0
    seen: set[Any] = field(default_factory=set)


@cache
def neighbours(position: Position) -> tuple[Position, ...]:
    """North, east, south and west, on the board or not."""
    return tuple(position.step(direction) for direction in DIRECTIONS)


@cache
def around(position: Position) -> tuple[Position, ...]:
    x, y = position
    return tuple(Position(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy)


class Board(World):
    behaviours: "Behaviours"

    def __init__(self, catalogue: Catalogue, width: int, height: int) -> None:
        super().__init__(catalogue, width, height)
        self.turn = Turn()
        # Equal for equal states, whichever entities make them up.
        self.digest = 0
        self.traits: dict[int, Traits] = {}
        self.where: dict[int, Position] = {}
        self.occupants: dict[Position, int] = {}
        self.fliers: dict[Position, int] = {}
        # The components of a cell's grounds together. The top ground's hide the lower one's.
        self.grounds: dict[Position, dict[type, Any]] = {}
        self.having: dict[type, set[int]] = {cls: set() for cls in _LISTED}
        self.members: dict[int, set[int]] = defaultdict(set)
        # Who watches along each column (axis 0) and row (axis 1).
        self.watchers: dict[tuple[type, int, int], set[int]] = defaultdict(set)
        # The cells where each kind of ground has something to do.
        self.due: dict[type, set[Position]] = defaultdict(set)
        # A kind of ground whose loads are all stuck, and the cells in which a change could free one.
        self.stuck: dict[type, set[Position]] = {}
        # Beams are traced again only when a cell that they cross has changed.
        self.beams: dict[int, tuple[Position, ...]] = {}
        self.lit: dict[Position, set[int]] = {}
        self.stale_lasers: set[int] = set()
        self._interned: dict[frozenset[Any], Traits] = {}

    @property
    def player(self) -> int:
        return next(iter(self.having[stock.Player]))

    @property
    def conditions(self) -> stock.Conditions:
        conditions: stock.Conditions = self.traits[self.conditions_entity][stock.Conditions]
        return conditions

    @property
    def conditions_entity(self) -> int:
        return next(iter(self.having[stock.Conditions]))

    @property
    def tasks_done(self) -> bool:
        return not self.having[stock.Treasure] and not self.due[stock.Goal]

    def ground(self, position: Position) -> dict[type, Any]:
        return self.grounds.get(position, _DRY)

    def ground_with(self, position: Position, cls: type) -> int:
        """The top ground here that has a component which the cell is known to have."""
        found = (self._index.get((position, layer)) for layer in _GROUNDS)
        return next(entity for entity in found if entity is not None and cls in self.traits[entity])

    def next_to(self, position: Position, heading: Direction) -> Position | None:
        there = neighbours(position)[heading]
        return there if 0 <= there[0] < self.width and 0 <= there[1] < self.height else None

    def in_reading_order(self, entities: Iterable[int]) -> list[int]:
        return sorted(entities, key=lambda entity: self.where[entity][::-1])

    def put(self, entity: int, component: Any) -> None:
        traits = self.traits[entity]
        if type(component) is Position:
            self._record(entity)
            self._leave(entity)
            esper.add_component(entity, component)
            self._list(entity, traits, component)
        elif traits.get(type(component)) != component:
            self.alter(entity, {**traits, type(component): component}.values())

    def remove(self, entity: int, cls: type) -> None:
        if cls in self.traits[entity]:
            self.alter(entity, [each for each in self.traits[entity].values() if type(each) is not cls])

    def alter(self, entity: int, components: Iterable[Any]) -> None:
        """Give an entity these components where it stands, and report it."""
        position = self.where.get(entity)
        self.rewrite(entity, components if position is None else (*components, position))
        if position is not None:
            self.emit(Became(entity, position, self.traits[entity]))

    def _enter(self, entity: int) -> None:
        components: tuple[Any, ...] = esper.components_for_entity(entity)
        if not components:
            return
        key = frozenset(each for each in components if type(each) is not Position)
        if key not in self._interned:
            self._interned[key] = Traits(key, len(self._interned))
        self._list(entity, self._interned[key], esper.try_component(entity, Position))

    def _list(self, entity: int, traits: Traits, position: Position | None) -> None:
        self.traits[entity] = traits
        self.digest += traits.keys_at[position]
        for cls in traits.listed:
            self.having[cls].add(entity)
        if position is None:
            return
        self.where[entity] = position
        self._index[position, traits.layer] = entity
        if traits.layer == Layer.BOARD:
            self.occupants[position] = entity
            if stock.Flier in traits:
                self.fliers[position] = entity
        self._note(entity, traits, position, True)

    def _leave(self, entity: int) -> None:
        traits, position = self.traits.pop(entity, None), self.where.pop(entity, None)
        if traits is None:
            return
        self.digest -= traits.keys_at[position]
        for cls in traits.listed:
            self.having[cls].discard(entity)
        if position is None:
            return
        # While undo puts pieces back one by one, another may have taken this place already.
        if self._index.get((position, traits.layer)) == entity:
            del self._index[position, traits.layer]
            if traits.layer == Layer.BOARD:
                del self.occupants[position]
        if self.fliers.get(position) == entity:
            del self.fliers[position]
        self._note(entity, traits, position, False)

    def _note(self, entity: int, traits: Traits, position: Position, present: bool) -> None:
        """Bring up to date whatever depends on a cell that a piece has entered or left."""
        change = set.add if present else set.discard
        for cls in traits.sighted:
            change(self.watchers[cls, 0, position.x], entity)
            change(self.watchers[cls, 1, position.y], entity)
        if stock.Wired in traits:
            for group in traits[stock.Wired].groups:
                change(self.members[group], entity)
        if stock.Laser in traits:
            self.stale_lasers.add(entity)
        if self.stuck:
            self.stuck = {cls: cells for cls, cells in self.stuck.items() if position not in cells}
        if position in self.lit:
            self.stale_lasers |= self.lit[position]
        if traits.layer in _GROUNDS:
            self._read_ground(position)
        elif position in self.grounds:
            self._review_load(position)

    def _read_ground(self, position: Position) -> None:
        before = self.grounds.pop(position, _DRY)
        merged: dict[type, Any] = {}
        for layer in reversed(_GROUNDS):
            if (entity := self._index.get((position, layer))) is not None:
                merged.update(self.traits[entity])
        if merged:
            self.grounds[position] = merged
        for cls in before:
            self.due[cls].discard(position)
        self._review_load(position)
        if any(cls in before or cls in merged for cls in (stock.Sea, stock.Hole)):
            for cell in (position, *neighbours(position)):
                if stock.Hole in self.ground(cell):
                    floods = any(stock.Sea in self.ground(each) for each in neighbours(cell))
                    self._mark(stock.Hole, cell, floods)

    def _review_load(self, position: Position) -> None:
        ground = self.ground(position)
        occupant = self.occupants.get(position)
        load = _DRY if occupant is None else self.traits[occupant]
        if stock.Conveyor in ground:
            self._mark(stock.Conveyor, position, stock.Loose in load)
        if stock.FastForward in ground:
            self._mark(stock.FastForward, position, stock.Skids in load)
        if stock.Plate in ground:
            self._mark(stock.Plate, position, ground[stock.Plate].down != bool(load))
        if stock.Goal in ground:
            self._mark(stock.Goal, position, stock.Ballast not in load)

    def _mark(self, cls: type, position: Position, due: bool) -> None:
        if due:
            self.due[cls].add(position)
            self.stuck.pop(cls, None)
        else:
            self.due[cls].discard(position)
