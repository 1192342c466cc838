"""What a Python mod is handed. Arguments are checked here, so that a slip is blamed on the mod's own line."""

from collections.abc import Sequence
from typing import Any, TypeVar

from components.chromentum.chromate import SLIDING, Chromate, Rolling
from components.core.behaviour import TESTS
from components.core.catalogue import FieldType, FieldValue
from components.core.common import Piece
from components.core.events import Sounded
from components.core.faults import unknown
from components.core.geometry import Direction, Facing, Position
from game.mods.component_types import parse_field_value
from game.mods.words.sounds import SOUNDS
from systems.chromentum import steps
from systems.chromentum.world import ChromentumWorld
from systems.core import behaviours

C = TypeVar("C")

# The rules keep these in step with each other, so each changes only through the methods that are named.
_MANAGED: dict[type, str] = {Position: "teleport", Piece: "become", Rolling: "roll or stop"}


def _require(name: str, value: object, kind: type) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be {'an' if kind is int else 'a'} {kind.__name__}, not {value!r}")


class Board:
    """The world of a level in play. An entity is a number."""

    def __init__(self, world: ChromentumWorld) -> None:
        self._world = world

    @property
    def width(self) -> int:
        return self._world.width

    @property
    def height(self) -> int:
        return self._world.height

    def placed(self, cls: type[C]) -> list[tuple[int, Position, C]]:
        """Each piece with the component, in reading order."""
        return self._world.placed(cls)

    def get(self, entity: int | None, cls: type[C]) -> C | None:
        """The entity's component of that type, if it has one."""
        return self._world.get(entity, cls)

    def has(self, entity: int | None, cls: type) -> bool:
        """Whether it has one."""
        return self._world.has(entity, cls)

    def at(self, position: Position, layer: str) -> int | None:
        """The piece in a layer: tile, extra, circle or chromate."""
        return self._world.at(position, layer)

    def chromate_at(self, position: Position) -> int | None:
        """The same, for the chromate layer."""
        return self._world.chromate_at(position)

    def passable(self, position: Position, heading: Direction, chromate: int | None = None) -> bool:
        """Whether the way from a tile is open, to this Chromate if one is given."""
        return self._world.passable(position, heading, chromate)

    def put(self, entity: int, component: Any) -> None:
        """Add one of the mod's components, or replace the one of its type."""
        if isinstance(component, type):
            raise TypeError(f"put takes a component, such as {component.__name__}(), and not its class")
        self._require_own(type(component))
        hash(component)
        self._world.put(entity, component)

    def remove(self, entity: int, cls: type) -> None:
        """Take one of the mod's components away."""
        self._require_own(cls)
        if cls in (Chromate, Facing):
            raise TypeError(f"a piece cannot lose its {cls.__name__}; use become or remove_piece")
        self._world.remove(entity, cls)

    def roll(self, entity: int, heading: Direction, momentum: int) -> None:
        """Set a Chromate rolling, whether it was or not."""
        _require("heading", heading, Direction)
        _require("momentum", momentum, int)
        if not self.has(entity, Chromate):
            raise TypeError("only a Chromate can roll")
        self._world.roll(entity, heading, momentum)

    def stop(self, entity: int) -> None:
        """Bring a Chromate to rest."""
        self._world.stop(entity)

    def teleport(self, entity: int, position: Position) -> None:
        """Put a piece on another tile, if there is room for it."""
        _require("position", position, Position)
        self._world.teleport(entity, position)

    def add_piece(self, name: str, position: Position, facing: Facing = Facing()) -> int | None:
        """A new piece, if there is room for it."""
        _require("position", position, Position)
        _require("facing", facing, Facing)
        return self._world.add_piece(name, position, facing)

    def remove_piece(self, entity: int) -> None:
        """Take away anything but a tile."""
        self._world.remove_piece(entity)

    def become(self, entity: int, name: str) -> None:
        """Make a piece into another of its layer."""
        self._world.become(entity, name)

    def step(
        self, entity: int, heading: Direction, pushes: Sequence[type | str] = (), at_most: int = 1
    ) -> bool:
        """Take a Chromate to the next tile, as the effect `step` does. False if it could not go."""
        return steps.step(self._world, entity, heading, self._pushed(entity, heading, pushes), at_most)

    def can_step(
        self, entity: int, heading: Direction, pushes: Sequence[type | str] = (), at_most: int = 1
    ) -> bool:
        """Whether the same `step` would move it."""
        return bool(
            steps.stepping_line(self._world, entity, heading, self._pushed(entity, heading, pushes), at_most)
        )

    def slide(self, entity: int, heading: Direction) -> None:
        """Set a Chromate rolling until something stops it, with nothing passed on."""
        self.roll(entity, heading, SLIDING)

    def swap(self, entity: int, position: Position) -> bool:
        """Have a Chromate change places with whatever is on a tile. False if it could not."""
        _require("position", position, Position)
        self._require_chromate(entity)
        return steps.swap(self._world, entity, position)

    def elevation(self, position: Position) -> int:
        """A tile's elevation."""
        return self._world.elevation(position)

    def set_elevation(self, position: Position, elevation: int) -> None:
        """Raise or lower a tile. The elevation is held from 0 to 4."""
        _require("position", position, Position)
        _require("elevation", elevation, int)
        self._world.set_elevation(position, elevation)

    def variable(self, name: str) -> FieldValue:
        """The value of one of the level's variables."""
        return self._world.behaviours.variable(self._variable(name).name)

    def set_variable(self, name: str, value: FieldValue) -> None:
        """Give one a value. A number is held within its bounds."""
        kind = self._variable(name)
        held = kind.from_number(value) if isinstance(value, int) else parse_field_value(kind, str(value))
        self._world.behaviours.set_variable(name, held)

    def linked(self, position: Position) -> list[Position]:
        """The other tiles with this tile's link."""
        return list(self._world.behaviours.linked(position))

    def fire(
        self, behaviour: str, position: Position, heading: Direction | None = None, signal: int = 0
    ) -> None:
        """Fire a named behaviour or a trigger on a tile, once the code in hand has finished."""
        _require("position", position, Position)
        world = self._world
        if behaviour in TESTS or not (
            behaviour.startswith("when_") or behaviour in world.behaviours.reacting
        ):
            raise ValueError(unknown("behaviour", behaviour, world.behaviours.reacting.keys() - TESTS))
        subject = world.chromate_at(position)
        world.behaviours.fire_later(
            behaviours.BehaviourFiring(world, behaviour, position, subject, heading, signal=signal)
        )

    def signal(self, position: Position, value: int = 1) -> None:
        """Fire `when_signalled` on the other tiles with this tile's link, likewise."""
        _require("position", position, Position)
        _require("value", value, int)
        self._world.behaviours.send(behaviours.BehaviourFiring(self._world, "", position), value)

    def sound(self, name: str, position: Position) -> None:
        """Play one of the game's sounds."""
        if name not in SOUNDS:
            raise ValueError(unknown("sound", name, SOUNDS))
        self._world.emit(Sounded(name, position))

    def again(self) -> None:
        """Have another tick after this one, even if nothing rolls."""
        self._world.behaviours.prolong()

    def win(self) -> None:
        """The level is won."""
        self._world.behaviours.win()

    def lose(self) -> None:
        """The level is lost."""
        self._world.lose()

    def _variable(self, name: str) -> FieldType:
        known = kind.fields if (kind := self._world.catalogue.variables) else {}
        if name not in known:
            raise ValueError(unknown("variable", name, known))
        return known[name]

    def _require_chromate(self, entity: int) -> None:
        if not self.has(entity, Chromate):
            raise TypeError("only a Chromate can step or swap")

    def _pushed(self, entity: int, heading: Direction, pushes: Sequence[type | str]) -> list[str]:
        _require("heading", heading, Direction)
        self._require_chromate(entity)
        listed = [pushes] if isinstance(pushes, type | str) else pushes
        return [each if isinstance(each, str) else each.__name__ for each in listed]

    @staticmethod
    def _require_own(cls: type) -> None:
        if cls in _MANAGED:
            raise TypeError(f"a {cls.__name__} is changed with {_MANAGED[cls]}")


class Firing:
    """What a mod's condition or effect is about.

    `piece` has the behaviour, stands `here` and faces `facing`. `subject` is the Chromate, if there is one,
    and `heading` and `momentum` are the trigger's. `signal` is the number that came with it. `chosen` and
    `second` are the direction and the second tile of the Action in hand, if it has them.
    """

    __slots__ = (
        "chosen",
        "facing",
        "heading",
        "here",
        "momentum",
        "piece",
        "second",
        "signal",
        "subject",
        "world",
    )

    def __init__(self, firing: behaviours.BehaviourFiring) -> None:
        self.world, self.here = Board(firing.world), firing.here
        self.piece, self.facing, self.subject = firing.piece, firing.facing, firing.subject
        self.heading, self.momentum = firing.heading, firing.momentum
        interpreter = firing.world.behaviours
        self.signal, self.chosen, self.second = firing.signal, interpreter.chosen, interpreter.second_tile
