"""The interpreter for mods' behaviours: it fires triggers, and each word's node says what the word does."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from components.core.behaviour import NOWHERE, Effect, Trigger
from components.core.catalogue import ComponentType, FieldValue
from components.core.common import Link, Outcome, Piece
from components.core.events import Changed, Fired, Removed, Spawned, Teleported, VariableChanged
from components.core.geometry import Direction, Facing, Position
from components.core.mod_rules import ModRules
from systems.core import limits
from systems.core.world import World

W = TypeVar("W", bound=World)

# In place of a trigger, for a signal on its way to the linked tiles.
_SIGNAL = ""


@dataclass(slots=True)
class BehaviourFiring:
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
    # Where a trace, if one is kept, records the behaviour in hand.
    record: Any = None


# A firing that waits its turn, and the tile on which its subject must still be, if any.
_Waiting = tuple[BehaviourFiring, Position | None]


class Interpreter(Generic[W]):
    """What fires behaviours, and offers their words the changes that each game makes in its own way.

    `layers` are the layers that stay put, lowest first. What stands in `mover_layer` is a tile's occupant.
    """

    def __init__(
        self, world: W, layers: Sequence[str], mover_layer: str, rules: Sequence[ModRules] = ()
    ) -> None:
        self.world = world
        self.rules = tuple(rules)
        # The direction and the second tile of the Action in hand, where it has them.
        self.chosen: Direction | None = None
        self.second_tile: Position | None = None
        # Whether a trace is kept. Only then do words look for a reason that takes work to find.
        self.explaining = False
        self.layers = tuple(layers)
        self.mover_layer = mover_layer
        self.reacting: dict[str, list[ComponentType]] = {}
        for kind in world.catalogue.component_types.values():
            for trigger in kind.behaviours:
                self.reacting.setdefault(trigger, []).append(kind)
        self._waiting: deque[_Waiting] = deque()
        self._delivering = False
        self._linked: dict[Position, list[Position]] = {}
        self._unreported: Fired | None = None

    def begin_resolving(self) -> None:
        self._waiting.clear()
        self.chosen = self.second_tile = None

    def start_variables(self, values: Mapping[str, FieldValue]) -> None:
        """Make the entity that holds the level's variables, if any mod has some."""
        if kind := self.world.catalogue.variables:
            self.world.spawn(kind.cls(**values))

    def variable(self, name: str) -> FieldValue:
        value: FieldValue = getattr(self._variables()[1], name)
        return value

    def set_variable(self, name: str, value: FieldValue) -> bool:
        """Whether it changed."""
        entity, values = self._variables()
        if (before := getattr(values, name)) != value:
            self.world.put(entity, replace(values, **{name: value}))
            self.world.emit(VariableChanged(name, before, value))
        return bool(before != value)

    def shown_variables(self) -> list[tuple[str, FieldValue]]:
        """The label and the present value of each variable that a mod asks to have on show."""
        return [(label, self.variable(name)) for each in self.rules for name, label in each.shown.items()]

    def _variables(self) -> tuple[int, Any]:
        kind = self.world.catalogue.variables
        assert kind is not None
        (entity,) = self.world.having[kind.cls]
        return entity, self.world.traits[entity][kind.cls]

    def fire(self, firing: BehaviourFiring, passing: bool = False) -> None:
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
            if self._waiting:
                self.deliver()

    def fire_later(self, firing: BehaviourFiring, subject_on: Position | None = None) -> None:
        """Fire once the piece in hand has finished, unless the subject has left the tile `subject_on`."""
        if firing.trigger in self.reacting:
            self._waiting.append((firing, subject_on))

    def reacts(self, trigger: str, firing: BehaviourFiring) -> bool:
        """Whether the subject, or a piece on the tile in view, has a behaviour for the trigger."""
        entities = (firing.subject, *self.scenery(firing.here))
        return any(
            self.world.has(each, kind.cls) for kind in self.reacting.get(trigger, ()) for each in entities
        )

    def deliver(self) -> None:
        """Fire all that is waiting, oldest first. What that sets off joins the end of the queue."""
        if self._delivering:
            return
        self._delivering = True
        try:
            while self._waiting and self.world.resolving:
                self._fire_waiting(*self._waiting.popleft())
        finally:
            self._delivering = False

    def run_for(self, owner: str, effects: Iterable[Effect], firing: BehaviourFiring) -> None:
        """Run effects that belong to an Action or to the level, and all that they set off."""
        self.world.spend(limits.FIRING_EFFORT)
        self._unreported = Fired(firing.here, owner, firing.trigger)
        self.run(effects, firing)
        self.deliver()

    def judge(self) -> None:
        """End the level if it meets the `win` of every mod that has one, or else the `lose` of any."""
        if not self.world.resolving or not self.rules:
            return
        firing = BehaviourFiring(self.world, Trigger.TICK, NOWHERE)
        wins = [each.win for each in self.rules if each.win]
        if wins and all(self.holds(win, firing) for win in wins):
            self.win()
        elif any(self.holds(each.lose, firing) for each in self.rules if each.lose):
            self.lose()

    def fire_everywhere(self, trigger: str) -> bool:
        """Fire on each tile where some piece has the trigger now, in reading order, and then for the level.

        False if nothing has it.
        """
        kinds = self.reacting.get(trigger, ())
        if not (kinds or self.rules):
            return False
        tiles = {(at.y, at.x) for kind in kinds for _, at, _ in self.world.placed(kind.cls)}
        for y, x in sorted(tiles):
            here = Position(x, y)
            self.fire(BehaviourFiring(self.world, trigger, here, self.occupant(here)))
        fired = bool(tiles)
        for each in self.rules:
            if trigger in each.behaviours:
                self.run_for(
                    each.mod, each.behaviours[trigger], BehaviourFiring(self.world, trigger, NOWHERE)
                )
                fired = True
        return fired

    def blocks(self, firing: BehaviourFiring) -> bool:
        """Ask a trigger that can only block. Nothing changes."""
        if firing.trigger not in self.reacting:
            return False
        for entity in (*self.scenery(firing.here), firing.subject):
            for kind in self._take_up(firing, entity):
                self.world.spend(limits.FIRING_EFFORT)
                if any(effect.blocks(self, firing) for effect in kind.behaviours[firing.trigger]):
                    return True
        return False

    def holds(self, condition: Any, firing: BehaviourFiring) -> bool:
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

    def heading(self, firing: BehaviourFiring) -> Direction | None:
        return firing.heading

    def has(self, entity: int | None, name: str) -> bool:
        """Whether it has the component of that name or, where there is no such component, is that piece."""
        if kind := self.world.catalogue.component_types.get(name):
            return self.world.has(entity, kind.cls)
        piece = self.world.get(entity, Piece)
        return piece is not None and piece.name == name

    def pieces_with(self, name: str) -> list[int]:
        """Each piece on the board that `has` the name, in reading order and lowest layer first."""
        world = self.world
        if kind := world.catalogue.component_types.get(name):
            found = [entity for entity in world.having[kind.cls] if entity in world.where]
        else:
            layer = world.layers[world.catalogue.pieces[name].layer]
            found = [entity for entity in layer.values() if world.traits[entity][Piece].name == name]
        world.spend(limits.FIRING_EFFORT + limits.LOOK_EFFORT * len(found))
        ranks = {layer: rank for rank, layer in enumerate(self.layers)}
        return sorted(
            found, key=lambda e: (world.where[e][::-1], ranks.get(world.traits[e].layer, len(ranks)))
        )

    def moved(self, firing: BehaviourFiring, there: Position) -> BehaviourFiring:
        """The same firing with another tile in view, and that tile's occupant as its subject."""
        self.world.spend(limits.VIEW_EFFORT)
        return replace(firing, here=there, subject=self.occupant(there))

    def target(self, target: str, firing: BehaviourFiring) -> int | None:
        """The piece that `self` or a layer names. The layer of what moves means the subject."""
        if target not in ("self", self.mover_layer):
            return self.world.at(firing.here, target)
        entity = firing.piece if target == "self" else firing.subject
        return entity if self.world.has(entity, Piece) else None

    def run(self, effects: Iterable[Effect], firing: BehaviourFiring) -> None:
        for effect in effects:
            if not self.world.resolving:
                return
            self.world.spend(limits.CONDITION_EFFORT if effect.nests else limits.EFFECT_EFFORT)
            if self._unreported and not effect.nests:
                self.world.emit(self._unreported)
                self._unreported = None
            effect.apply(self, firing)

    def send(self, firing: BehaviourFiring, signal: int) -> None:
        self._waiting.append((BehaviourFiring(self.world, _SIGNAL, firing.here, signal=signal), None))

    def unheard(self, firing: BehaviourFiring) -> str | None:
        """Why a signal from this firing would set nothing off, if that is so."""
        tiles = self.linked(firing.here)
        if not tiles:
            return "no other tile has this tile's link"
        views = (replace(firing, here=at, subject=self.occupant(at)) for at in tiles)
        heard = any(self.reacts(Trigger.SIGNALLED, view) for view in views)
        return None if heard else f"no piece on a linked tile has {Trigger.SIGNALLED}"

    def prolong(self) -> None:
        self.world.again = True

    def win(self) -> None:
        self.world.finish(Outcome.WON)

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

    def _take_up(self, firing: BehaviourFiring, entity: int | None) -> list[ComponentType]:
        """Make `entity` the firing's piece, and give those of its components that have the trigger."""
        if entity is None or (traits := self.world.traits.get(entity)) is None:
            return []
        kinds = [kind for kind in self.reacting[firing.trigger] if kind.cls in traits]
        if kinds:
            firing.piece, firing.facing = entity, traits[Facing]
        return kinds

    def _fire_waiting(self, firing: BehaviourFiring, subject_on: Position | None) -> None:
        world = self.world
        if firing.trigger == _SIGNAL:
            for here in self.linked(firing.here):
                world.spend(limits.FIRING_EFFORT)
                self.fire(
                    BehaviourFiring(world, Trigger.SIGNALLED, here, self.occupant(here), signal=firing.signal)
                )
            return
        world.spend(limits.FIRING_EFFORT)
        if subject_on is not None and world.get(firing.subject, Position) != subject_on:
            return
        if firing.subject not in world.where:
            firing.subject = self.occupant(firing.here)
        if firing.trigger != Trigger.RESTED or self.is_at_rest(firing.subject):
            self.fire(firing)

    def is_at_rest(self, entity: int | None) -> bool:
        return True
