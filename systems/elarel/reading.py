"""A world that notes what each turn reads, so that a search need not play the same turn twice."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from typing import Any, cast

from components.core.catalogue import Catalogue
from components.core.events import Event
from components.core.geometry import Position
from components.elarel import pieces
from components.elarel.pieces import MapLayer
from systems.core.traits import Traits
from systems.elarel.world import GROUNDS, SIGHTED, ElarelWorld, neighbours

_EVERYTHING = "everything"


@lru_cache(maxsize=256)
def _shore_topics(seas: frozenset[Position]) -> frozenset[Hashable]:
    return frozenset(("holes", cell) for sea in seas for cell in neighbours(sea))


class _NotingDict(defaultdict[Any, Any]):
    """An index that notes each key that is looked up, or None if it is gone through."""

    def __init__(self, name: str, reads: set[Hashable], default: Callable[[], Any] | None = None) -> None:
        super().__init__(default)
        self._name, self._note = name, reads.add

    def get(self, key: Any, default: Any = None) -> Any:
        self._note((self._name, key))
        return dict.get(self, key, default)

    def __contains__(self, key: object) -> bool:
        self._note((self._name, key))
        return dict.__contains__(self, key)

    def __getitem__(self, key: Any) -> Any:
        self._note((self._name, key))
        return dict.__getitem__(self, key)

    def values(self) -> Any:
        self._note((self._name, None))
        return dict.values(self)

    def __bool__(self) -> bool:
        """The rules skip an empty index only to save time, which would hide what they look for."""
        return True


class _NotingView:
    """A view of an index by component, which tells `note` of each component that is asked for."""

    def __init__(self, index: dict[type, Any], note: Callable[[type], object]) -> None:
        self._index, self._note = index, note

    def __getitem__(self, cls: type) -> Any:
        self._note(cls)
        return self._index[cls]


class ReadNotingWorld(ElarelWorld):
    """An elarel world that puts in `reads` each *topic* that the rules consult, and reports no events.

    A topic is a place in an index, or a component. Two positions with the same pieces under every topic that
    a turn read have the same turn. An index that is added to `ElarelWorld` has to be noted here.
    """

    def __init__(self, catalogue: Catalogue, width: int, height: int) -> None:
        super().__init__(catalogue, width, height)
        self.reads: set[Hashable] = set()
        reads = self.reads
        self.layers = {layer: _NotingDict(layer.value, reads) for layer in MapLayer}
        self.occupants, self.decks = self.layers[MapLayer.BOARD], self.layers[MapLayer.DECK]
        self.fliers = _NotingDict("fliers", reads)
        self.grounds = _NotingDict("grounds", reads)
        self.members = _NotingDict("members", reads, set)
        self.watchers = _NotingDict("watchers", reads, set)
        self._having, self._due = self.having, self.due
        self._having_view = cast(dict[type, set[int]], _NotingView(self._having, reads.add))
        self._due_view = cast(dict[type, set[Position]], _NotingView(self._due, self._note_due))
        self.having, self.due = self._having_view, self._due_view
        self._due_noted: set[type] = set()
        self._treasure_cells: list[Position] | None = None

    @property
    def tasks_done(self) -> bool:
        """One chest that is left settles it, so the turn need not depend on all the others."""
        for cell in self._treasure_cells or ():
            if (entity := self.occupants.get(cell)) is not None and pieces.Treasure in self.traits[entity]:
                return False
        return super().tasks_done

    def begin_reading(self) -> None:
        """Drop what earlier turns left in the caches, which would spare this one some reading."""
        if self._treasure_cells is None:
            x, y = self.where[self.player]
            cells = sorted(self.where[each] for each in self.having[pieces.Treasure])
            # The furthest is likely to be left the longest.
            self._treasure_cells = sorted(cells, key=lambda at: -abs(at.x - x) - abs(at.y - y))
        self.reads.clear()
        self._due_noted.clear()
        self.stuck = {}
        self.stale_lasers |= self.having[pieces.Laser]
        if self.catalogue.has_code:
            self.reads.add(_EVERYTHING)

    def pending(self) -> Hashable | None:
        """What the step left in `turn` for the systems. A mod's behaviours keep more than that."""
        turn = self.turn
        if self.catalogue.mods or turn.pressed:
            return None
        # Only a rider can tell a wait from a step that ended here.
        drifts = turn.waited and self.where[self.player] in self.decks
        return drifts, self._facts(turn.disturbed), self._facts(turn.spent), frozenset(turn.vacated)

    def _facts(self, entities: set[int]) -> Hashable:
        return frozenset(
            [(self.traits[each].key, self.where[each]) for each in entities if each in self.where]
        )

    def topics_of(self, traits: Traits, position: Position | None) -> Iterator[Hashable]:
        """Each topic under which such a piece would be found."""
        yield _EVERYTHING
        yield from traits
        if position is None:
            return
        yield from ((traits.layer, position), (traits.layer, None))
        if traits.layer in GROUNDS:
            yield from (("grounds", position), ("grounds", None))
        if pieces.Hole in traits:
            yield "holes", position
        if pieces.Flier in traits:
            yield from (("fliers", position), ("fliers", None))
        if pieces.Wired in traits:
            yield from (("members", group) for group in traits[pieces.Wired].groups)
        for cls in SIGHTED:
            if cls in traits:
                yield from (("watchers", (cls, axis, position[axis])) for axis in (0, 1))

    def _report(self, entity: int) -> None:
        self._count_change()

    def emit(self, event: Event) -> None:
        pass

    def _note_due(self, cls: type) -> None:
        """Work is due by what stands on a ground or, for a hole, by the sea beside it."""
        if cls in self._due_noted:
            return
        self._due_noted.add(cls)
        if cls is not pieces.Hole:
            if grounds := self.having[cls]:
                self.reads.update((MapLayer.BOARD.value, self.where[each]) for each in grounds)
        elif seas := frozenset(map(self.where.__getitem__, self.having[pieces.Sea])):
            self.reads.update(_shore_topics(seas))

    # Keeping an index up to date is not reading it.

    def _exchange(self, entity: int, old: dict[type, Any], new: dict[type, Any]) -> None:
        self.having = self._having
        super()._exchange(entity, old, new)
        self.having = self._having_view

    def _note(self, entity: int, traits: Traits, position: Position, present: bool) -> None:
        self.due = self._due
        super()._note(entity, traits, position, present)
        self.due = self._due_view
