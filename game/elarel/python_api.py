"""What a Python mod for elarel is handed."""

from components.core.faults import unknown
from components.core.geometry import Direction, Facing, Position
from components.elarel import pieces
from components.elarel.pieces import MapLayer
from game.mods.python_api import ModBoard, ModFiring, require
from systems.elarel import changes, mod_motion
from systems.elarel.switches import press
from systems.elarel.world import ElarelWorld


class MapBoard(ModBoard):
    """The world of an elarel level in play. Its layers are ground, frame and board."""

    _world: ElarelWorld

    @property
    def player(self) -> int:
        """The player's entity."""
        return self._world.player

    @property
    def gravity(self) -> Direction:
        """The way that blackballs fall."""
        return self._world.conditions.gravity

    def at(self, position: Position, layer: str) -> int | None:
        """The piece in a layer of a cell."""
        return self._world.at(position, MapLayer(layer))

    def teleport(self, entity: int, position: Position) -> None:
        """Put a piece of the board layer in another cell, if that is free."""
        require("position", position, Position)
        self._world.behaviours.teleport(entity, position)

    def add_piece(self, name: str, position: Position, facing: Facing = Facing()) -> int | None:
        """A new piece, if there is room for it."""
        require("position", position, Position)
        require("facing", facing, Facing)
        self._require_piece(name)
        return (
            self._world.behaviours.spawn(name, position, facing) if self._world.contains(position) else None
        )

    def remove_piece(self, entity: int) -> None:
        """Take a piece away. That kills the player."""
        if entity in self._world.where:
            self._world.behaviours.remove(entity)

    def become(self, entity: int, name: str) -> None:
        """Make a piece into another, as the effect `become` does."""
        self._require_piece(name)
        if entity in self._world.where:
            self._world.behaviours.become(entity, name, Facing())

    def step(self, entity: int, heading: Direction) -> bool:
        """Take a piece to the next cell, as the effect `step` does. False if it could not go."""
        return self._movable(entity, heading) and mod_motion.step_piece(self._world, entity, heading)

    def can_step(self, entity: int, heading: Direction) -> bool:
        """Whether the next cell that way is free, and admits it."""
        return self._movable(entity, heading) and mod_motion.can_step(self._world, entity, heading)

    def slide(self, entity: int, heading: Direction) -> bool:
        """Send a piece on until it is blocked. False if it did not move."""
        return self._movable(entity, heading) and mod_motion.slide_piece(self._world, entity, heading)

    def swap(self, entity: int, heading: Direction) -> bool:
        """Have a piece change places with what is in the next cell. False if it could not."""
        return self._movable(entity, heading) and mod_motion.swap_piece(self._world, entity, heading)

    def signal(self, position: Position, value: int = 1) -> None:
        """Toggle the groups of the pieces in a cell, at the pushbuttons' place in the sweep."""
        require("position", position, Position)
        require("value", value, int)
        for entity in self._world.behaviours.scenery(position):
            if self.has(entity, pieces.Wired):
                press(self._world, entity, value)

    def lose(self, cause: str = "That was fatal.") -> None:
        """The player dies, and is told the cause."""
        require("cause", cause, str)
        changes.die(self._world, cause)

    def _movable(self, entity: int, heading: Direction) -> bool:
        require("heading", heading, Direction)
        return mod_motion.can_move(self._world, entity)

    def _require_piece(self, name: str) -> None:
        if name not in self._world.catalogue.pieces:
            raise ValueError(unknown("piece", name, self._world.catalogue.pieces))

    def _require_own(self, cls: type) -> None:
        """The rules keep their own components in step with each other."""
        kind = self._world.catalogue.component_types.get(cls.__name__)
        if cls is not Facing and not (kind and kind.mod):
            raise TypeError(f"{cls.__name__} is not a mod's component; use become, teleport or step")


class MapFiring(ModFiring):
    """What a mod's condition or effect is about. Its `subject` is what moves, or stands here."""

    __slots__ = ()
    board_type = MapBoard
