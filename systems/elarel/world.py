"""elarel's world, with the lists of pending work that let a turn cost only what it changes."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any

from components.core.catalogue import Catalogue
from components.core.geometry import DIRECTIONS, Direction, Position
from components.elarel import pieces
from components.elarel.events import Became
from components.elarel.pieces import MapLayer
from systems.core.limits import CHANGE_EFFORT, LOOK_EFFORT
from systems.core.traits import Traits
from systems.core.world import World

if TYPE_CHECKING:
    from systems.elarel.behaviours import ElarelInterpreter

SIGHTED = (pieces.Stalks, pieces.Grows)
_NOTED = frozenset({pieces.Flier, pieces.Wired, pieces.Laser, *SIGHTED})
_LOADED = frozenset({pieces.Conveyor, pieces.FastForward, pieces.Plate, pieces.Goal})
GROUNDS = (MapLayer.GROUND, MapLayer.UNDER)
_DRY: dict[type, Any] = {}


@dataclass(slots=True)
class Turn:
    """The work that is pending within one turn. None of it outlasts the turn, so undo need not restore it."""

    disturbed: set[int] = field(default_factory=set)
    vacated: set[Position] = field(default_factory=set)
    # The pieces whose groups are to be toggled, each with its place, its groups and the signal's value.
    pressed: dict[int, tuple[int, Position, tuple[int, ...], int]] = field(default_factory=dict)
    # Those that have had their one step.
    spent: set[int] = field(default_factory=set)
    # How often a mod has sent each piece each way, from each state of the board.
    shoves: dict[tuple[int, int, Direction], int] = field(default_factory=dict)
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


class ElarelWorld(World):
    """The world of one elarel level. It adds what each cell's pieces come to, and where work is due."""

    behaviours: "ElarelInterpreter"

    def __init__(self, catalogue: Catalogue, width: int, height: int) -> None:
        super().__init__(catalogue, width, height)
        self.turn = Turn()
        self.occupants, self.decks = self.layers[MapLayer.BOARD], self.layers[MapLayer.DECK]
        self.fliers: dict[Position, int] = {}
        # The components of a cell's grounds together. The top ground's hide the lower one's.
        self.grounds: dict[Position, dict[type, Any]] = {}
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

    @property
    def player(self) -> int:
        return next(iter(self.having[pieces.Player]))

    # What a turn memo calls the player.
    walker = player

    @property
    def conditions(self) -> pieces.Conditions:
        conditions: pieces.Conditions = self.traits[self.conditions_entity][pieces.Conditions]
        return conditions

    @property
    def conditions_entity(self) -> int:
        return next(iter(self.having[pieces.Conditions]))

    @property
    def tasks_done(self) -> bool:
        return not self.having[pieces.Treasure] and not self.due[pieces.Goal]

    def ground(self, position: Position) -> dict[type, Any]:
        return self.grounds.get(position, _DRY)

    def ground_with(self, position: Position, cls: type) -> int:
        """The top ground here that has a component which the cell is known to have."""
        found = (self.at(position, layer) for layer in GROUNDS)
        return next(entity for entity in found if entity is not None and cls in self.traits[entity])

    def next_to(self, position: Position, heading: Direction) -> Position | None:
        there = neighbours(position)[heading]
        return there if 0 <= there[0] < self.width and 0 <= there[1] < self.height else None

    def in_reading_order(self, entities: Collection[int]) -> list[int]:
        return sorted(entities, key=lambda entity: self.where[entity][::-1]) if entities else []

    def look_at(self, count: int) -> None:
        """Count the effort of going through so many pieces or cells.

        The first sweep is free, because what it can skip depends on the turns before.
        """
        if self.stage:
            self.spend_on_rules(LOOK_EFFORT * count)

    def put(self, entity: int, component: Any) -> None:
        before = self.traits[entity]
        super().put(entity, component)
        if self.traits[entity] is not before:
            self._report(entity)

    def remove(self, entity: int, cls: type) -> None:
        if cls in self.traits[entity]:
            super().remove(entity, cls)
            self._report(entity)

    def alter(self, entity: int, components: Iterable[Any]) -> None:
        """Give an entity these components where it stands, and report it."""
        position = self.where.get(entity)
        self.rewrite(entity, components if position is None else (*components, position))
        self._report(entity)

    def _report(self, entity: int) -> None:
        self._count_change()
        if (position := self.where.get(entity)) is not None:
            self.emit(Became(entity, position, self.traits[entity]))

    def _count_change(self) -> None:
        # Counted here and judged at the next `spend`, since a piece may be half way through a change.
        self.effort += CHANGE_EFFORT
        self._ceiling += CHANGE_EFFORT

    def _note(self, entity: int, traits: Traits, position: Position, present: bool) -> None:
        if not _NOTED.isdisjoint(traits):
            self._note_kind(entity, traits, position, present)
        if self.stuck:
            self.stuck = {cls: cells for cls, cells in self.stuck.items() if position not in cells}
        if position in self.lit:
            self.stale_lasers |= self.lit[position]
        if traits.layer in GROUNDS:
            self._read_ground(position)
        elif position in self.grounds and not _LOADED.isdisjoint(self.grounds[position]):
            self._review_load(position)

    def _note_kind(self, entity: int, traits: Traits, position: Position, present: bool) -> None:
        change = set.add if present else set.discard
        if pieces.Flier in traits and traits.layer == MapLayer.BOARD:
            if present:
                self.fliers[position] = entity
            # While undo puts pieces back one by one, another may have taken this place already.
            elif self.fliers.get(position) == entity:
                del self.fliers[position]
        for cls in SIGHTED:
            if cls in traits:
                change(self.watchers[cls, 0, position.x], entity)
                change(self.watchers[cls, 1, position.y], entity)
        if pieces.Wired in traits:
            for group in traits[pieces.Wired].groups:
                change(self.members[group], entity)
        if pieces.Laser in traits:
            self.stale_lasers.add(entity)

    def _read_ground(self, position: Position) -> None:
        before = self.grounds.pop(position, _DRY)
        merged: dict[type, Any] = {}
        for layer in reversed(GROUNDS):
            if (entity := self.at(position, layer)) is not None:
                merged.update(self.traits[entity])
        if merged:
            self.grounds[position] = merged
        for cls in before:
            self.due[cls].discard(position)
        self._review_load(position)
        if any(cls in before or cls in merged for cls in (pieces.Sea, pieces.Hole)):
            for cell in (position, *neighbours(position)):
                if pieces.Hole in self.ground(cell):
                    floods = any(pieces.Sea in self.ground(each) for each in neighbours(cell))
                    self._mark(pieces.Hole, cell, floods)

    def _review_load(self, position: Position) -> None:
        ground = self.ground(position)
        occupant = self.occupants.get(position)
        load = _DRY if occupant is None else self.traits[occupant]
        if pieces.Conveyor in ground:
            self._mark(pieces.Conveyor, position, pieces.Loose in load)
        if pieces.FastForward in ground:
            self._mark(pieces.FastForward, position, pieces.Skids in load)
        if pieces.Plate in ground:
            self._mark(pieces.Plate, position, ground[pieces.Plate].down != bool(load))
        if pieces.Goal in ground:
            self._mark(pieces.Goal, position, pieces.Ballast not in load)

    def _mark(self, cls: type, position: Position, due: bool) -> None:
        if due:
            self.due[cls].add(position)
            self.stuck.pop(cls, None)
        else:
            self.due[cls].discard(position)
