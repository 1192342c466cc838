"""The interpreter for mods' behaviours: the words that mean the same in every game."""

import operator
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from components import behaviour as ir
from components.catalogue import ComponentType
from components.common import Link, Outcome, Piece
from components.events import Changed, Fired, Removed, Sounded, Spawned, Teleported
from components.geometry import Direction, Facing, Position
from systems.core.world import World

W = TypeVar("W", bound=World)

_RELATIONS = {"==": operator.eq, ">=": operator.ge, "<=": operator.le}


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
    """A game adds its own words by extending `value`, `holds` and `apply`.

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
        self._delivered = 0
        self._unreported: Fired | None = None

    def begin_resolving(self) -> None:
        self._delivered = 0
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
                    self._unreported = Fired(firing.here, kind.name, firing.trigger)
                    self.run(kind.behaviours[firing.trigger], firing)
            if firing.trigger != ir.Trigger.SIGNALLED:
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
        return any(
            self._reaches_block(kind.behaviours[firing.trigger], firing)
            for entity in (*self.scenery(firing.here), firing.subject)
            for kind in self._take_up(firing, entity)
        )

    def occupant(self, position: Position) -> int | None:
        return self.world.at(position, self.mover_layer)

    def scenery(self, position: Position) -> list[int]:
        return [entity for layer in self.layers if (entity := self.world.at(position, layer)) is not None]

    def linked(self, position: Position) -> list[Position]:
        """The other tiles with this tile's link, in reading order."""
        links = self.world.placed(Link)
        own = [link for _, at, link in links if at == position]
        return list(dict.fromkeys(at for _, at, link in links if link in own and at != position))

    def heading(self, firing: Firing) -> Direction | None:
        return firing.heading

    def direction(self, bearing: ir.Bearing, firing: Firing) -> Direction | None:
        base = self.heading(firing) if bearing.from_heading else firing.facing.direction
        return None if base is None else Facing(base, firing.facing.mirrored).towards(bearing.quarters)

    def value(self, value: ir.Value, firing: Firing) -> int:
        match value:
            case ir.Constant(number):
                return number
            case ir.FieldOf():
                kind = self.world.catalogue.component_types[value.component]
                field = kind.fields[value.field]
                component = self.world.get(self._holder(value, firing), kind.cls)
                return field.to_number(getattr(component, value.field, field.default))
            case ir.SignalValue():
                return firing.signal
            case ir.Negated(inner):
                return -self.value(inner, firing)
        raise TypeError(value)

    def holds(self, condition: ir.Condition, firing: Firing) -> bool:
        match condition:
            case ir.Compare(left, relation, right):
                return bool(_RELATIONS[relation](self.value(left, firing), self.value(right, firing)))
            case ir.Not(inner):
                return not self.holds(inner, firing)
            case ir.AllOf(conditions):
                return all(self.holds(each, firing) for each in conditions)
            case ir.AnyOf(conditions):
                return any(self.holds(each, firing) for each in conditions)
            case ir.HeadingIs(bearing):
                heading = self.heading(firing)
                return heading is not None and heading == self.direction(bearing, firing)
            case ir.TileHas(name):
                return any(self._has(entity, name) for entity in self.scenery(firing.here))
            case ir.SubjectHas(name):
                return self._has(firing.subject, name)
            case ir.Occupied():
                return self.occupant(firing.here) is not None
            case ir.HoldsBeside(bearing, inner, far):
                there = self._beside(bearing, far, firing)
                return there is not None and self.holds(inner, there)
            case ir.HoldsLinked(inner):
                return any(self.holds(inner, self._moved(firing, at)) for at in self.linked(firing.here))
            case ir.CodeCondition(function, argument):
                return bool(function(firing, argument))
        raise TypeError(condition)

    def run(self, effects: Iterable[ir.Effect], firing: Firing) -> None:
        for effect in effects:
            if not self.world.resolving:
                return
            if isinstance(effect, ir.If):
                self.run(effect.then if self.holds(effect.condition, firing) else effect.otherwise, firing)
            elif isinstance(effect, ir.Beside):
                if there := self._beside(effect.bearing, effect.far, firing):
                    self.run(effect.effects, there)
            else:
                if self._unreported:
                    self.world.emit(self._unreported)
                    self._unreported = None
                self.apply(effect, firing)

    def apply(self, effect: ir.Effect, firing: Firing) -> None:
        match effect:
            case ir.Assign(field, value, add):
                start = self.value(field, firing) if add else 0
                self._write(field, start + self.value(value, firing), firing)
            case ir.Toggle(field):
                bounds = self.world.catalogue.component_types[field.component].fields[field.field]
                now = self.value(field, firing)
                self._write(field, bounds.low if now >= bounds.high else now + 1, firing)
            case ir.Become(target, piece):
                if (entity := self._target(target, firing)) is not None:
                    self.become(entity, piece, firing.facing)
            case ir.Remove(target):
                if (entity := self._target(target, firing)) is not None:
                    self.remove(entity)
            case ir.Rotate(target, quarters):
                if (entity := self._target(target, firing)) is not None:
                    self._rotate(entity, -quarters if firing.facing.mirrored else quarters)
            case ir.Spawn(piece):
                entity = self.spawn(piece, firing.here, firing.facing)
                if firing.subject is None and entity == self.occupant(firing.here):
                    firing.subject = entity
            case ir.Teleport():
                there = self._destination(effect, firing)
                if there is not None and firing.subject is not None:
                    self.teleport(firing.subject, there)
            case ir.Signal(value):
                self._signals.append((firing.here, self.value(value, firing)))
            case ir.Lose():
                self.world.finish(Outcome.LOST)
            case ir.PlaySound(sound):
                self.world.emit(Sounded(sound, firing.here))
            case ir.CodeEffect(function, argument):
                function(firing, argument)
            case _:
                raise TypeError(effect)

    def sees_past(self, position: Position, direction: Direction) -> bool:
        """Whether `along` goes on beyond this tile."""
        return self.occupant(position) is None and self.world.contains(position.step(direction))

    def fits(self, piece: str, position: Position) -> bool:
        """Whether the tile could hold such a piece."""
        return self.world.contains(position)

    def spawn(self, piece: str, position: Position, facing: Facing) -> int | None:
        kind = self.world.catalogue.pieces[piece]
        if self.world.at(position, kind.layer) is not None or not self.fits(piece, position):
            return None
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
        kinds = [kind for kind in self.reacting[firing.trigger] if self.world.has(entity, kind.cls)]
        if kinds and entity is not None:
            firing.piece, firing.facing = entity, self.world.need(entity, Facing)
        return kinds

    def _reaches_block(self, effects: Iterable[ir.Effect], firing: Firing) -> bool:
        return any(
            self._reaches_block(each.then if self.holds(each.condition, firing) else each.otherwise, firing)
            if isinstance(each, ir.If)
            else isinstance(each, ir.Block)
            for each in effects
        )

    def _deliver_signals(self) -> None:
        while self._signals and self.world.resolving:
            origin, signal = self._signals.popleft()
            for here in self.linked(origin):
                self._delivered += 1
                if self._delivered > ir.SIGNAL_BUDGET:
                    self.world.finish(Outcome.ENDLESS)
                    return
                self.fire(Firing(self.world, ir.Trigger.SIGNALLED, here, self.occupant(here), signal=signal))

    def _has(self, entity: int | None, component: str) -> bool:
        return self.world.has(entity, self.world.catalogue.component_types[component].cls)

    def _moved(self, firing: Firing, there: Position) -> Firing:
        return replace(firing, here=there, subject=self.occupant(there))

    def _beside(self, bearing: ir.Bearing, far: bool, firing: Firing) -> Firing | None:
        if (direction := self.direction(bearing, firing)) is None:
            return None
        # The first step is always taken, so that a Wall can look out.
        there = firing.here.step(direction)
        while far and self.sees_past(there, direction):
            there = there.step(direction)
        return self._moved(firing, there) if self.world.contains(there) else None

    def _destination(self, teleport: ir.Teleport, firing: Firing) -> Position | None:
        here = firing.here
        if teleport.bearing is not None:
            direction = self.direction(teleport.bearing, firing)
            return None if direction is None else here.step(direction, teleport.distance)
        others = self.linked(here)
        return next((at for at in others if (at.y, at.x) > (here.y, here.x)), others[0] if others else None)

    def _target(self, target: str, firing: Firing) -> int | None:
        if target not in ("self", self.mover_layer):
            return self.world.at(firing.here, target)
        entity = firing.piece if target == "self" else firing.subject
        return entity if self.world.has(entity, Piece) else None

    def _holder(self, field: ir.FieldOf, firing: Firing) -> int | None:
        candidates = (firing.piece,) if field.own else (firing.subject, *self.scenery(firing.here))
        return next((entity for entity in candidates if self._has(entity, field.component)), None)

    def _write(self, field: ir.FieldOf, number: int, firing: Firing) -> None:
        if (entity := self._holder(field, firing)) is None:
            return
        kind = self.world.catalogue.component_types[field.component]
        old: Any = self.world.need(entity, kind.cls)
        new = replace(old, **{field.field: kind.fields[field.field].from_number(number)})
        if new != old:
            self.world.put(entity, new)
            before, after = (str(getattr(each, field.field)).lower() for each in (old, new))
            how = f"{kind.name}.{field.field} goes from {before} to {after}"
            self.world.emit(Changed(entity, self.world.need(entity, Position), how))

    def _rotate(self, entity: int, quarters: int) -> None:
        world = self.world
        if world.catalogue.pieces[world.need(entity, Piece).name].turns:
            facing = world.need(entity, Facing)
            direction = facing.direction.turned(quarters)
            world.put(entity, Facing(direction, facing.mirrored))
            world.emit(Changed(entity, world.need(entity, Position), f"turns {direction.name.lower()}"))
