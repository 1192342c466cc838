"""What a Python mod is handed. Arguments are checked here, so that a slip is blamed on the mod's own line."""

from typing import Any, TypeVar

from components.chromentum.chromate import Chromate, Rolling
from components.core.common import Piece
from components.core.geometry import Direction, Facing, Position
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

    def lose(self) -> None:
        """The level is lost."""
        self._world.lose()

    @staticmethod
    def _require_own(cls: type) -> None:
        if cls in _MANAGED:
            raise TypeError(f"a {cls.__name__} is changed with {_MANAGED[cls]}")


class Firing:
    """What a mod's condition or effect is about.

    `piece` has the behaviour, stands `here` and faces `facing`. `subject` is the Chromate, if there is one,
    and `heading` and `momentum` are the trigger's.
    """

    __slots__ = ("facing", "heading", "here", "momentum", "piece", "subject", "world")

    def __init__(self, firing: behaviours.Firing) -> None:
        self.world, self.here = Board(firing.world), firing.here
        self.piece, self.facing, self.subject = firing.piece, firing.facing, firing.subject
        self.heading, self.momentum = firing.heading, firing.momentum
