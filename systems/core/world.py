"""One board's entities, in an esper world of their own."""

import weakref
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from random import Random
from typing import Any, TypeVar

import esper

from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.events import Event, Restored
from components.core.geometry import Position
from systems.core import limits
from systems.core.traits import Traits

C = TypeVar("C")

# What an entity is and where, or None for one that does not exist.
Placed = tuple[Traits, Position | None] | None
# What each touched entity was when the journal was opened.
Journal = dict[int, Placed]

MAX_EVENTS = 20_000
_KEY_BITS = 96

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
    """The entities of one board, with the indexes that the systems of every game read.

    Components are immutable and every change comes through here, so undo and the indexes miss none.
    `traits`, `where`, `having` and `layers` are for reading only.
    """

    # The layers whose pieces no cache depends on.
    _unnoted_layers: frozenset[str] = frozenset()

    def __init__(self, catalogue: Catalogue, width: int, height: int) -> None:
        self.catalogue = catalogue
        self.width = width
        self.height = height
        self.outcome = Outcome.PLAYING
        self.resolving = False
        self.tick_over = False
        # Whether a behaviour of this tick has asked for another, even if nothing is in motion.
        self.again = False
        # How far resolving has got, where that is not in the components. Loop detection compares it too.
        self.stage = 0
        # The Work of the Action in hand, which its rule set states, and the effort that it has taken so far.
        self.work = 0
        self.effort = 0
        self._ceiling = limits.BURST_LIMIT
        self.events: deque[Event] = deque()
        self.tallies: Counter[str] = Counter()
        # Where a game counts the changes in its layers of scenery, for those that cache what they draw.
        self.revisions: Counter[str] = Counter()
        self.journal: Journal | None = None

        self.traits: dict[int, Traits] = {}
        self.where: dict[int, Position] = {}
        # The entities with each component other than Position, and the entity in each place of each layer.
        self.having: dict[type, set[int]] = defaultdict(set)
        self.layers: dict[str, dict[Position, int]] = defaultdict(dict)
        # Equal for equal states of this world, whichever entities make them up. It sums a random number for
        # each piece's traits times one for its place, so two states share it by a chance of 1 in 2 ** 95.
        self.digest = 0
        self._random = random = Random(0)
        self._place_keys: dict[Position | None, int] = defaultdict(partial(random.getrandbits, _KEY_BITS))
        self._interned: dict[frozenset[Any], Traits] = {}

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
        return self.layers[layer].get(position)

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
        traits, where = self.traits, self.where
        found = [(each, where[each], traits[each][cls]) for each in self.having[cls] if each in where]
        return found if len(found) < 2 else sorted(found, key=lambda row: row[1][::-1])

    def placing(self, entity: int) -> Placed:
        traits = self.traits.get(entity)
        return None if traits is None else (traits, self.where.get(entity))

    @property
    def kinds(self) -> int:
        """How many different sets of traits its entities have had."""
        return len(self._interned)

    def spawn(self, *components: Any) -> int:
        self.activate()
        entity = esper.create_entity()
        self.rewrite(entity, components)
        return entity

    def spawn_copy(self, model: int, position: Position) -> int:
        """Like `spawn` with a placed entity's components, and several times quicker. Most tiles are alike."""
        if esper.current_world != self._name:
            self.activate()
        traits = self.traits[model]
        entity = esper.create_entity(position, *traits.values())
        if self.journal is not None:
            self.journal[entity] = None
        for cls in traits:
            self.having[cls].add(entity)
        self.traits[entity], self.where[entity] = traits, position
        self.layers[traits.layer][position] = entity
        self.digest += traits.key * self._place_keys[position]
        if traits.layer not in self._unnoted_layers:
            self._note(entity, traits, position, True)
        return entity

    def put(self, entity: int, component: Any) -> None:
        """Add a component, or replace the one of its type."""
        traits = self.traits[entity]
        if type(component) is Position:
            self._move(entity, traits, component)
            return
        if (after := traits.after.get(component)) is None:
            after = traits.after[component] = self._intern({**traits, type(component): component})
        self._set(entity, after, self.where.get(entity))

    def remove(self, entity: int, cls: type) -> None:
        if (traits := self.traits.get(entity)) is None:
            return
        if cls is Position:
            self._set(entity, traits, None)
        elif cls in traits:
            if (after := traits.after.get(cls)) is None:
                after = traits.after[cls] = self._intern({k: v for k, v in traits.items() if k is not cls})
            self._set(entity, after, self.where.get(entity))

    def rewrite(self, entity: int, components: Iterable[Any]) -> None:
        """Give the entity exactly these components."""
        by_type = {type(component): component for component in components}
        position = by_type.pop(Position, None)
        self._set(entity, self._intern(by_type) if by_type or position else None, position)

    def despawn(self, entity: int) -> None:
        # The bare id is kept, because esper cannot give it out again when undo brings the piece back.
        self._set(entity, None, None)

    def begin_resolving(self) -> None:
        self.resolving, self.stage, self.work, self.effort = True, 0, 0, 0
        self.allow(limits.BURST_LIMIT)

    def allow(self, burst: int) -> None:
        """Let behaviours spend this much more."""
        self._ceiling = self.effort + burst

    def spend(self, effort: int) -> None:
        """Count a behaviour's work. Raises OutOfEffort, so call it between changes and not within one."""
        self.effort += effort
        if self.effort > self._ceiling or self.effort > limits.EFFORT_LIMIT:
            raise limits.OutOfEffort

    def spend_on_rules(self, effort: int) -> None:
        """Like `spend`, for a game's own systems. The size of the board bounds what they do in one tick."""
        self._ceiling += effort
        self.spend(effort)

    @contextmanager
    def finding_paths(self) -> Iterator[None]:
        """Looking for a path is no part of an Action, so it has an allowance of effort of its own."""
        kept = self.resolving, self.effort, self._ceiling
        self.resolving, self.effort, self._ceiling = False, 0, limits.EFFORT_LIMIT
        try:
            yield
        finally:
            self.resolving, self.effort, self._ceiling = kept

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

    def restore(self, placings: Journal) -> None:
        """Make entities what they once were, without a trace in the journal."""
        journal, self.journal = self.journal, None
        for entity, placed in placings.items():
            if placed is None:
                self._set(entity, None, None)
            elif placed[1] is not None and placed[0] is self.traits.get(entity):
                self._move(entity, placed[0], placed[1])
            else:
                self._set(entity, *placed)
        self.journal = journal

    def roll_back(self, journal: Journal) -> None:
        """Restore the entities, and give up the ids of those made since."""
        self.restore(journal)
        for entity, before in journal.items():
            if before is None:
                self.activate()
                esper.delete_entity(entity, immediate=True)

    def state(self) -> frozenset[tuple[frozenset[Any], int]]:
        """Everything on the board as one hashable value, without the entities' numbers."""
        return frozenset(Counter(frozenset(self.components(entity)) for entity in self.traits).items())

    def own_traits(self, traits: Traits) -> Traits:
        """This world's like of another world's traits."""
        return self._interned.get(traits.parts) or self._intern(traits)

    def _intern(self, components: dict[type, Any]) -> Traits:
        if (traits := self._interned.get(parts := frozenset(components.values()))) is None:
            traits = self._interned[parts] = Traits(components, parts, self._random.getrandbits(_KEY_BITS))
        return traits

    def _set(self, entity: int, traits: Traits | None, position: Position | None) -> None:
        """Make any change, in the store and the indexes together."""
        old, origin = self.traits.get(entity), self.where.get(entity)
        if old is traits and origin == position:
            return
        if esper.current_world != self._name:
            self.activate()
        if self.journal is not None and entity not in self.journal:
            self.journal[entity] = None if old is None else (old, origin)

        if old is not None:
            self.digest -= old.key * self._place_keys[origin]
            if origin is not None:
                # When pieces move together, a follower may have taken this place already.
                if (layer := self.layers[old.layer]).get(origin) == entity:
                    del layer[origin]
                if old.layer not in self._unnoted_layers:
                    self._note(entity, old, origin, False)
        if old is not traits:
            self._exchange(entity, old or {}, traits or {})
        if position is not None:
            self.where[entity] = position
            esper.add_component(entity, position)
        elif origin is not None:
            del self.where[entity]
            esper.remove_component(entity, Position)
        if traits is None:
            del self.traits[entity]
            return
        self.traits[entity] = traits
        self.digest += traits.key * self._place_keys[position]
        if position is not None:
            self.layers[traits.layer][position] = entity
            if traits.layer not in self._unnoted_layers:
                self._note(entity, traits, position, True)

    def _move(self, entity: int, traits: Traits, position: Position) -> None:
        """`_set` for the commonest change, in half the time."""
        if (origin := self.where.get(entity)) is None:
            self._set(entity, traits, position)
            return
        if esper.current_world != self._name:
            self.activate()
        if self.journal is not None and entity not in self.journal:
            self.journal[entity] = traits, origin
        layer, noted = self.layers[traits.layer], traits.layer not in self._unnoted_layers
        if layer.get(origin) == entity:
            del layer[origin]
        if noted:
            self._note(entity, traits, origin, False)
        layer[position], self.where[entity] = entity, position
        esper.add_component(entity, position)
        self.digest += traits.key * (self._place_keys[position] - self._place_keys[origin])
        if noted:
            self._note(entity, traits, position, True)

    def _exchange(self, entity: int, old: dict[type, Any], new: dict[type, Any]) -> None:
        for cls in old:
            if cls not in new:
                self.having[cls].discard(entity)
                esper.remove_component(entity, cls)
        for cls, component in new.items():
            if cls not in old:
                self.having[cls].add(entity)
            if old.get(cls) is not component:
                esper.add_component(entity, component)

    def _note(self, entity: int, traits: Traits, position: Position, present: bool) -> None:
        """A piece has entered a place or left it; a change is both. A game's caches are updated here."""
