"""The interpreter for mods' behaviours: it fires triggers, and each word's node says what the word does."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from components.core.behaviour import Effect, Trigger
from components.core.catalogue import ComponentType
from components.core.common import Link, Outcome, Piece
from components.core.events import Changed, Fired, Removed, Spawned, Teleported
from components.core.geometry import Direction, Facing, Position
from systems.core import limits
from systems.core.world import World

W = TypeVar("W", bound=World)


@dataclass(slots=True)
class Firing:
    """What a behaviour is about. `piece` has the behaviour, and faced `facing` when it began."""

    world: Any
    trigger: str
    here: Position
    subject: int | None = None
    heading: Direction | None = None
    momentum: int = 0
    signal: int = 0
    travelling: bool = False
    piece: int = 0
    facing: Facing = Facing()


class Interpreter(Generic[W]):
    """What fires behaviours, and offers their words the changes that each game makes in its own way.

    `layers` are the layers that stay put, lowest first. What stands in `mover_layer` is a tile's occupant.
    """

    def __init__(self, world: W, layers: Sequence[str], mover_layer: str) -> None:
        self.world = world
        self.layers = tuple(layers)
        self.mover_layer = mover_layer
        self.reacting: dict[str, list[ComponentType]] = {}
        for kind in world.catalogue.component_types.values():
            for trigger in kind.behaviours:
                self.reacting.setdefault(trigger, []).append(kind)
        self._signals: deque[tuple[Position, int]] = deque()
        self._linked: dict[Position, list[Position]] = {}
        self._unreported: Fired | None = None

    def begin_resolving(self) -> None:
        self._signals.clear()

    def fire(self, firing: Firing, passing: bool = False) -> None:
        """Run the trigger on each piece here, then on the subject. `passing` is the middle of a path."""
        if firing.trigger not in self.reacting:
            return
        for layer in (*self.layers, None):
            entity = firing.subject if layer is None else self.world.at(firing.here, layer)
            if layer is not None and entity == firing.subject:
                continue
            for kind in self._take_up(firing, entity):
                if kind.fires_on_paths or not passing:
                    self.world.spend(limits.FIRING_EFFORT)
                    self._unreported = Fired(firing.here, kind.name, firing.trigger)
                    self.run(kind.behaviours[firing.trigger], firing)
            if firing.trigger != Trigger.SIGNALLED:
                self._deliver_signals()

    def fire_everywhere(self, trigger: str) -> bool:
        """Fire on each tile where some piece has the trigger now, in reading order. False if none has."""
        kinds = self.reacting.get(trigger, ())
        tiles = {(at.y, at.x) for kind in kinds for _, at, _ in self.world.placed(kind.cls)}
        for y, x in sorted(tiles):
            here = Position(x, y)
            self.fire(Firing(self.world, trigger, here, self.occupant(here)))
        return bool(tiles)

    def blocks(self, firing: Firing) -> bool:
        """Ask a trigger that can only block. Nothing changes."""
        if firing.trigger not in self.reacting:
            return False
        for entity in (*self.scenery(firing.here), firing.subject):
            for kind in self._take_up(firing, entity):
                self.world.spend(limits.FIRING_EFFORT)
                if any(effect.blocks(self, firing) for effect in kind.behaviours[firing.trigger]):
                    return True
        return False

    def holds(self, condition: Any, firing: Firing) -> bool:
        """Test a condition, at its price. A word that holds several tests each through here."""
        self.world.spend(limits.CONDITION_EFFORT)
        return bool(condition.holds(self, firing))

    def occupant(self, position: Position) -> int | None:
        return self.world.at(position, self.mover_layer)

    def scenery(self, position: Position) -> list[int]:
        return [entity for layer in self.layers if (entity := self.world.at(position, layer)) is not None]

    def linked(self, position: Position) -> list[Position]:
        """The other tiles with this tile's link, in reading order. The level fixes the links."""
        if position not in self._linked:
            own = [self.world.get(entity, Link) for entity in self.scenery(position)]
            labels = {link.label for link in own if link}
            links = self.world.placed(Link) if labels else ()
            self._linked[position] = [at for _, at, link in links if link.label in labels and at != position]
        return self._linked[position]

    def heading(self, firing: Firing) -> Direction | None:
        return firing.heading

    def has(self, entity: int | None, component: str) -> bool:
        return self.world.has(entity, self.world.catalogue.component_types[component].cls)

    def moved(self, firing: Firing, there: Position) -> Firing:
        """The same firing with another tile in view, and that tile's occupant as its subject."""
        self.world.spend(limits.VIEW_EFFORT)
        return replace(firing, here=there, subject=self.occupant(there))

    def target(self, target: str, firing: Firing) -> int | None:
        """The piece that `self` or a layer names. The layer of what moves means the subject."""
        if target not in ("self", self.mover_layer):
            return self.world.at(firing.here, target)
        entity = firing.piece if target == "self" else firing.subject
        return entity if self.world.has(entity, Piece) else None

    def run(self, effects: Iterable[Effect], firing: Firing) -> None:
        for effect in effects:
            if not self.world.resolving:
                return
            self.world.spend(limits.CONDITION_EFFORT if effect.nests else limits.EFFECT_EFFORT)
            if self._unreported and not effect.nests:
                self.world.emit(self._unreported)
                self._unreported = None
            effect.apply(self, firing)

    def send(self, firing: Firing, signal: int) -> None:
        self._signals.append((firing.here, signal))

    def lose(self) -> None:
        self.world.finish(Outcome.LOST)

    def sees_past(self, position: Position, direction: Direction) -> bool:
        """Whether a look in this direction goes on beyond this tile."""
        self.world.spend(limits.PASS_EFFORT)
        return self.occupant(position) is None and self.world.contains(position.step(direction))

    def fits(self, piece: str, position: Position) -> bool:
        """Whether the tile could hold such a piece."""
        return self.world.contains(position)

    def spawn(self, piece: str, position: Position, facing: Facing) -> int | None:
        kind = self.world.catalogue.pieces[piece]
        if self.world.at(position, kind.layer) is not None or not self.fits(piece, position):
            return None
        self.world.spend(limits.PIECE_EFFORT)
        entity = self.world.spawn(position, *kind.build(facing))
        self.world.emit(Spawned(entity, position, piece))
        return entity

    def remove(self, entity: int) -> None:
        world = self.world
        world.emit(Removed(entity, world.need(entity, Position), world.need(entity, Piece).name))
        world.despawn(entity)

    def become(self, entity: int, piece: str, facing: Facing) -> None:
        """Exchange the old piece's components for the new one's. `facing` is for an old one that has none."""
        world, pieces = self.world, self.world.catalogue.pieces
        world.spend(limits.PIECE_EFFORT)
        old = pieces[world.need(entity, Piece).name]
        new = pieces[piece].build(world.need(entity, Facing) if old.turns else facing)
        dropped = set(map(type, (*old.components, *new)))
        world.rewrite(entity, [*(c for c in world.components(entity) if type(c) not in dropped), *new])
        world.emit(Changed(entity, world.need(entity, Position), f"{old.name} becomes {piece}"))

    def teleport(self, entity: int, there: Position) -> None:
        piece = self.world.get(entity, Piece)
        if piece and self.world.at(there, piece.layer) is None and self.fits(piece.name, there):
            self.world.emit(Teleported(entity, self.world.need(entity, Position), there))
            self.world.put(entity, there)

    def _take_up(self, firing: Firing, entity: int | None) -> list[ComponentType]:
        """Make `entity` the firing's piece, and give those of its components that have the trigger."""
        if entity is None or (traits := self.world.traits.get(entity)) is None:
            return []
        kinds = [kind for kind in self.reacting[firing.trigger] if kind.cls in traits]
        if kinds:
            firing.piece, firing.facing = entity, traits[Facing]
        return kinds

    def _deliver_signals(self) -> None:
        while self._signals and self.world.resolving:
            origin, signal = self._signals.popleft()
            for here in self.linked(origin):
                self.world.spend(limits.FIRING_EFFORT)
                self.fire(Firing(self.world, Trigger.SIGNALLED, here, self.occupant(here), signal=signal))
