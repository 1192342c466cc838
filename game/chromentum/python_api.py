"""What a Python mod is handed. Arguments are checked here, so that a slip is blamed on the mod's own line."""

from collections.abc import Sequence

from components.chromentum.chromate import SLIDING, Chromate, Rolling
from components.core.common import Piece
from components.core.geometry import Direction, Facing, Position
from game.mods.python_api import ModBoard, ModFiring, require
from systems.chromentum import steps
from systems.chromentum.world import ChromentumWorld
from systems.core import behaviours

# The rules keep these in step with each other, so each changes only through the methods that are named.
_MANAGED: dict[type, str] = {Position: "teleport", Piece: "become", Rolling: "roll or stop"}


class Board(ModBoard):
    """The world of a level in play. An entity is a number."""

    _world: ChromentumWorld
    _lasting = (Chromate, Facing)

    def at(self, position: Position, layer: str) -> int | None:
        """The piece in a layer: tile, extra, circle or chromate."""
        return self._world.at(position, layer)

    def chromate_at(self, position: Position) -> int | None:
        """The same, for the chromate layer."""
        return self._world.chromate_at(position)

    def passable(self, position: Position, heading: Direction, chromate: int | None = None) -> bool:
        """Whether the way from a tile is open, to this Chromate if one is given."""
        return self._world.passable(position, heading, chromate)

    def roll(self, entity: int, heading: Direction, momentum: int) -> None:
        """Set a Chromate rolling, whether it was or not."""
        require("heading", heading, Direction)
        require("momentum", momentum, int)
        if not self.has(entity, Chromate):
            raise TypeError("only a Chromate can roll")
        self._world.roll(entity, heading, momentum)

    def stop(self, entity: int) -> None:
        """Bring a Chromate to rest."""
        self._world.stop(entity)

    def teleport(self, entity: int, position: Position) -> None:
        """Put a piece on another tile, if there is room for it."""
        require("position", position, Position)
        self._world.teleport(entity, position)

    def add_piece(self, name: str, position: Position, facing: Facing = Facing()) -> int | None:
        """A new piece, if there is room for it."""
        require("position", position, Position)
        require("facing", facing, Facing)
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
        require("position", position, Position)
        self._require_chromate(entity)
        return steps.swap(self._world, entity, position)

    def elevation(self, position: Position) -> int:
        """A tile's elevation."""
        return self._world.elevation(position)

    def set_elevation(self, position: Position, elevation: int) -> None:
        """Raise or lower a tile. The elevation is held from 0 to 4."""
        require("position", position, Position)
        require("elevation", elevation, int)
        self._world.set_elevation(position, elevation)

    def signal(self, position: Position, value: int = 1) -> None:
        """Fire `when_signalled` on the other tiles with this tile's link, likewise."""
        require("position", position, Position)
        require("value", value, int)
        self._world.behaviours.send(behaviours.BehaviourFiring(self._world, "", position), value)

    def again(self) -> None:
        """Have another tick after this one, even if nothing rolls."""
        self._world.behaviours.prolong()

    def lose(self) -> None:
        """The level is lost."""
        self._world.lose()

    def _require_chromate(self, entity: int) -> None:
        if not self.has(entity, Chromate):
            raise TypeError("only a Chromate can step or swap")

    def _pushed(self, entity: int, heading: Direction, pushes: Sequence[type | str]) -> list[str]:
        require("heading", heading, Direction)
        self._require_chromate(entity)
        listed = [pushes] if isinstance(pushes, type | str) else pushes
        return [each if isinstance(each, str) else each.__name__ for each in listed]

    def _require_own(self, cls: type) -> None:
        if cls in _MANAGED:
            raise TypeError(f"a {cls.__name__} is changed with {_MANAGED[cls]}")


class Firing(ModFiring):
    """What a mod's condition or effect is about. Its `subject` is the Chromate, if there is one."""

    __slots__ = ()
    board_type = Board
