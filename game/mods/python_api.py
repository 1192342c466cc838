"""What a Python mod of any game is handed. Arguments are checked, so that a slip is blamed on its line."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, TypeVar

from components.core.behaviour import TESTS
from components.core.catalogue import FieldType, FieldValue
from components.core.events import Sounded
from components.core.faults import unknown
from components.core.geometry import Direction, Facing, Position
from game.mods.component_types import parse_field_value
from game.mods.words.sounds import SOUNDS
from systems.core import behaviours
from systems.core.world import World

C = TypeVar("C")


def require(name: str, value: object, kind: type) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be {'an' if kind is int else 'a'} {kind.__name__}, not {value!r}")


class ModBoard(ABC):
    """The part of a level in play that every game offers alike. An entity is a number."""

    # What a piece cannot be without.
    _lasting: ClassVar[tuple[type, ...]] = (Facing,)

    def __init__(self, world: Any) -> None:
        self._world: Any = world
        self._store: World = world

    @property
    def width(self) -> int:
        return self._store.width

    @property
    def height(self) -> int:
        return self._store.height

    def placed(self, cls: type[C]) -> list[tuple[int, Position, C]]:
        """Each piece with the component, in reading order."""
        return self._store.placed(cls)

    def get(self, entity: int | None, cls: type[C]) -> C | None:
        """The entity's component of that type, if it has one."""
        return self._store.get(entity, cls)

    def has(self, entity: int | None, cls: type) -> bool:
        """Whether it has one."""
        return self._store.has(entity, cls)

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
        if cls in self._lasting:
            raise TypeError(f"a piece cannot lose its {cls.__name__}; use become or remove_piece")
        self._world.remove(entity, cls)

    def variable(self, name: str) -> FieldValue:
        """The value of one of the level's variables."""
        value: FieldValue = self._world.behaviours.variable(self._variable(name).name)
        return value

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
        require("position", position, Position)
        world = self._world
        if behaviour in TESTS or not (
            behaviour.startswith("when_") or behaviour in world.behaviours.reacting
        ):
            raise ValueError(unknown("behaviour", behaviour, world.behaviours.reacting.keys() - TESTS))
        subject = world.behaviours.occupant(position)
        world.behaviours.fire_later(
            behaviours.BehaviourFiring(world, behaviour, position, subject, heading, signal=signal)
        )

    def sound(self, name: str, position: Position) -> None:
        """Play one of the game's sounds."""
        if name not in SOUNDS:
            raise ValueError(unknown("sound", name, SOUNDS))
        self._world.emit(Sounded(name, position))

    def win(self) -> None:
        """The level is won."""
        self._world.behaviours.win()

    def _variable(self, name: str) -> FieldType:
        known = kind.fields if (kind := self._store.catalogue.variables) else {}
        if name not in known:
            raise ValueError(unknown("variable", name, known))
        return known[name]

    @abstractmethod
    def _require_own(self, cls: type) -> None:
        """Raise unless a mod may put and remove this component."""


class ModFiring:
    """What a mod's condition or effect is about.

    `piece` has the behaviour, stands `here` and faces `facing`. `subject` is what moves, if anything does,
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

    board_type: ClassVar[type[Any]]

    def __init__(self, firing: behaviours.BehaviourFiring) -> None:
        self.world, self.here = self.board_type(firing.world), firing.here
        self.piece, self.facing, self.subject = firing.piece, firing.facing, firing.subject
        self.heading, self.momentum = firing.heading, firing.momentum
        interpreter = firing.world.behaviours
        self.signal, self.chosen, self.second = firing.signal, interpreter.chosen, interpreter.second_tile
