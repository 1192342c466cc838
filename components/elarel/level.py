"""An elarel level as a plain, immutable value."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from components.core.catalogue import Catalogue, FieldValue, PieceType
from components.core.geometry import DIRECTIONS, Facing, Position
from components.elarel.moves import MapMove
from components.elarel.pieces import MapLayer

MAX_SIDE = 64


class MapCell(NamedTuple):
    """The glyphs here: two at most, of which one at most is on the board. The first ground is on top."""

    board: str = ""
    ground: str = ""


class Terminal(NamedTuple):
    """One member of a connection group: what is on the board, or else all the ground, of one cell."""

    position: Position
    on_board: bool

    def __str__(self) -> str:
        return f"{'b' if self.on_board else 'g'}({self.position.x}, {self.position.y})"


Group = tuple[Terminal, ...]


@dataclass(frozen=True, slots=True)
class Map:
    """An elarel level. `proved` says that no solution is shorter than the stored one.

    `claim` is what its notes call proved, while no proof is known: see `claimed`.
    """

    rows: tuple[tuple[MapCell, ...], ...]
    groups: tuple[Group, ...] = ()
    name: str = ""
    intro: str = ""
    solution: tuple[MapMove, ...] | None = None
    proved: bool = False
    mods: tuple[str, ...] = ()
    variables: tuple[tuple[str, FieldValue], ...] = ()
    nudge: str = ""
    idea: str = ""
    claim: object = field(default=None, compare=False, repr=False)

    @property
    def claimed(self) -> bool:
        """Whether the notes said `proved: true` of this very map and solution, with no proof known."""
        return not self.proved and self.claim == (self.rows, self.groups, self.solution)

    def with_claim(self) -> "Map":
        return replace(self, claim=(self.rows, self.groups, self.solution))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def contains(self, position: Position) -> bool:
        return 0 <= position.x < self.width and 0 <= position.y < self.height

    def cell(self, position: Position) -> MapCell:
        return self.rows[position.y][position.x]

    def cells(self) -> Iterator[tuple[Position, MapCell]]:
        for y, row in enumerate(self.rows):
            for x, cell in enumerate(row):
                yield Position(x, y), cell


class Meaning(NamedTuple):
    """The piece and facing that a glyph of a map stands for."""

    piece: PieceType
    facing: Facing

    @property
    def on_board(self) -> bool:
        return self.piece.layer != MapLayer.GROUND


def legend(catalogue: Catalogue) -> dict[str, Meaning]:
    """What each glyph stands for."""
    return {
        glyph: Meaning(piece, Facing(direction))
        for piece in catalogue.pieces.values()
        for glyph, direction in zip(piece.glyphs, DIRECTIONS, strict=False)
    }
