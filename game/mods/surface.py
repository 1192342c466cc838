"""What a Python mod may use of the objects that it is handed. Their other members are internal."""

from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from components.geometry import Direction, Facing, Position

C = TypeVar("C")


class Board(Protocol):
    """The world of a level in play. An entity is a number."""

    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    def placed(self, cls: type[C]) -> list[tuple[int, Position, C]]:
        """Each piece with the component, in reading order."""

    def get(self, entity: int | None, cls: type[C]) -> C | None:
        """The entity's component of that type, if it has one."""

    def has(self, entity: int | None, cls: type) -> bool:
        """Whether it has one."""

    def at(self, position: Position, layer: str) -> int | None:
        """The piece in a layer: tile, extra, circle or chromate."""

    def chromate_at(self, position: Position) -> int | None:
        """The same, for the chromate layer."""

    def passable(self, position: Position, heading: Direction, chromate: int | None = None) -> bool:
        """Whether the way from a tile is open, to this Chromate if one is given."""

    def put(self, entity: int, component: Any) -> None:
        """Add one of the mod's components, or replace the one of its type."""

    def remove(self, entity: int, cls: type) -> None:
        """Take one of the mod's components away."""

    def roll(self, entity: int, heading: Direction, momentum: int) -> None:
        """Set a Chromate rolling, whether it was or not."""

    def stop(self, entity: int) -> None:
        """Bring a Chromate to rest."""

    def teleport(self, entity: int, position: Position) -> None:
        """Put a piece on another tile, if there is room for it."""

    def add_piece(self, name: str, position: Position, facing: Facing = ...) -> int | None:
        """A new piece, if there is room for it."""

    def remove_piece(self, entity: int) -> None:
        """Take away anything but a tile."""

    def become(self, entity: int, name: str) -> None:
        """Make a piece into another of its layer."""

    def lose(self) -> None:
        """The level is lost."""


class Firing(Protocol):
    """What a mod's condition or effect is about."""

    @property
    def world(self) -> Board: ...

    @property
    def here(self) -> Position: ...

    @property
    def piece(self) -> int:
        """The entity whose behaviour this is."""

    @property
    def facing(self) -> Facing:
        """How that piece faces."""

    @property
    def subject(self) -> int | None:
        """The Chromate, if there is one."""

    @property
    def heading(self) -> Direction | None:
        """The trigger's, if it has one."""

    @property
    def momentum(self) -> int:
        """The trigger's."""


if TYPE_CHECKING:
    from systems.chromentum import board
    from systems.core import behaviours

    def _the_real_ones_keep_these_promises(
        real: board.Board, firing: behaviours.Firing
    ) -> tuple[Board, Firing]:
        return real, firing
