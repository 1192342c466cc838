"""One board's entities, in an esper world of their own."""

import weakref
from collections import Counter, deque
from collections.abc import Iterable
from itertools import count
from typing import Any, TypeVar

import esper

from components.catalogue import Catalogue
from components.common import Outcome, Piece
from components.events import Event, Restored
from components.geometry import Position

C = TypeVar("C")

# What each touched entity was when the journal was opened; None for one that did not exist.
Journal = dict[int, tuple[Any, ...] | None]

MAX_EVENTS = 20_000

_names = (f"chromentum-{number}" for number in count())
_closed: list[str] = []


def _delete_closed() -> None:
    """Not done by the finaliser itself, which can run in the middle of another world's work."""
    while _closed:
        name = _closed.pop()
        if esper.current_world == name:
            esper.switch_world("default")
        esper.delete_world(name)


class World:
    """Components are immutable and every change comes through here, so undo and loop detection miss none."""

    def __init__(self, catalogue: Catalogue, width: int, height: int) -> None:
        self.catalogue = catalogue
        self.width = width
        self.height = height
        self.outcome = Outcome.PLAYING
        self.resolving = False
        self.tick_over = False
        # How far resolving has got, where that is not in the components. Loop detection compares it too.
        self.stage = 0
        self.events: deque[Event] = deque()
        self.tallies: Counter[str] = Counter()
        # Counts the changes in each layer, for those that cache what they read from it.
        self.revisions: Counter[str] = Counter()
        # Sums where things are: states with different sums differ, and most comparisons end there.
        self.signature = 0
        self.journals: list[Journal] = []
        self._index: dict[tuple[Position, str], int] = {}
        _delete_closed()
        self._name = next(_names)
        self._finaliser = weakref.finalize(self, _closed.append, self._name)
        esper.switch_world(self._name)

    def activate(self) -> None:
        """Make this esper's current world. Every method does so itself; direct esper calls need it first."""
        if esper.current_world != self._name:
            if not self._finaliser.alive:
                raise RuntimeError("this world is closed")
            esper.switch_world(self._name)

    def close(self) -> None:
        self._finaliser()
        _delete_closed()

    def contains(self, position: Position) -> bool:
        return 0 <= position.x < self.width and 0 <= position.y < self.height

    def at(self, position: Position, layer: str) -> int | None:
        return self._index.get((position, layer))

    def get(self, entity: int | None, cls: type[C]) -> C | None:
        if entity is None:
            return None
        if esper.current_world != self._name:
            self.activate()
        return esper.try_component(entity, cls)

    def need(self, entity: int, cls: type[C]) -> C:
        """A component that the entity is known to have."""
        if esper.current_world != self._name:
            self.activate()
        return esper.component_for_entity(entity, cls)

    def has(self, entity: int | None, cls: type) -> bool:
        return self.get(entity, cls) is not None

    def components(self, entity: int) -> tuple[Any, ...]:
        """Empty once the entity is removed."""
        self.activate()
        return esper.components_for_entity(entity) if esper.entity_exists(entity) else ()

    def query(self, cls: type[C]) -> list[tuple[int, C]]:
        """Each entity with the component, in no fixed order. The list is esper's own: do not change it."""
        self.activate()
        return esper.get_component(cls)

    def placed(self, cls: type[C]) -> list[tuple[int, Position, C]]:
        """Each piece with the component, in reading order."""
        self.activate()
        found = [
            (entity, at, component)
            for entity, component in esper.get_component(cls)
            if (at := esper.try_component(entity, Position)) is not None
        ]
        return found if len(found) < 2 else sorted(found, key=lambda row: row[1][::-1])

    def spawn(self, *components: Any) -> int:
        self.activate()
        entity = esper.create_entity(*components)
        for journal in self.journals:
            journal[entity] = None
        self._enter(entity)
        return entity

    def put(self, entity: int, component: Any) -> None:
        """Add a component, or replace the one of its type."""
        self._record(entity)
        moves = type(component) is Position or type(component) is Piece
        if moves:
            self._leave(entity)
        esper.add_component(entity, component)
        if moves:
            self._enter(entity)

    def remove(self, entity: int, cls: type) -> None:
        if not self.has(entity, cls):
            return
        self._record(entity)
        if cls is Position or cls is Piece:
            self._leave(entity)
        esper.remove_component(entity, cls)

    def rewrite(self, entity: int, components: Iterable[Any]) -> None:
        """Give the entity exactly these components."""
        self._record(entity)
        self._leave(entity)
        for old in self.components(entity):
            esper.remove_component(entity, type(old))
        for new in components:
            esper.add_component(entity, new)
        self._enter(entity)

    def despawn(self, entity: int) -> None:
        # The bare id is kept, because esper cannot give it out again when undo brings the piece back.
        self.rewrite(entity, ())

    def emit(self, event: Event) -> None:
        if len(self.events) >= MAX_EVENTS:
            self.events.clear()
            self.events.append(Restored())
        self.events.append(event)

    def finish(self, outcome: Outcome = Outcome.PLAYING) -> None:
        """End resolving at once. The first outcome stands, so an endless board can no longer win."""
        self.resolving = False
        if self.outcome is Outcome.PLAYING:
            self.outcome = outcome

    def roll_back(self, journal: Journal) -> None:
        for entity, before in journal.items():
            self.rewrite(entity, before or ())
            if before is None:
                esper.delete_entity(entity, immediate=True)

    def differs_from(self, journal: Journal) -> bool:
        """Whether anything changed since the journal was opened. Like pieces are interchangeable."""
        before = Counter(frozenset(each) for each in journal.values() if each)
        return before != Counter(frozenset(each) for each in map(self.components, journal) if each)

    def state(self) -> frozenset[tuple[frozenset[Any], int]]:
        """Everything on the board as one hashable value, without the entities' numbers."""
        self.activate()
        pieces = (frozenset(self.components(entity)) for entity in esper.get_entities())
        return frozenset(Counter(each for each in pieces if each).items())

    def _record(self, entity: int) -> None:
        if esper.current_world != self._name:
            self.activate()
        for journal in self.journals:
            if entity not in journal:
                journal[entity] = esper.components_for_entity(entity)
        if piece := esper.try_component(entity, Piece):
            self._revise(esper.try_component(entity, Position), piece.layer)

    def _revise(self, position: Position | None, layer: str) -> None:
        """A piece is about to change or leave, or has just arrived."""
        self.revisions[layer] += 1

    def _enter(self, entity: int) -> None:
        position, piece = esper.try_component(entity, Position), esper.try_component(entity, Piece)
        if position is not None and piece:
            self._index[position, piece.layer] = entity
            self.signature += hash(position)
            self._revise(position, piece.layer)

    def _leave(self, entity: int) -> None:
        position, piece = esper.try_component(entity, Position), esper.try_component(entity, Piece)
        if position is not None and piece:
            self.signature -= hash(position)
            # When pieces move together, a follower may have taken this place already.
            if self._index.get((position, piece.layer)) == entity:
                del self._index[position, piece.layer]
