"""The symmetries that make a layout look deliberate: whatever is drawn once appears in every image."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from components.chromentum.level import Placement
from components.core.catalogue import PieceType
from components.core.geometry import Direction, Facing, Position


class Transform(NamedTuple):
    """A turn or reflection: east and west exchanged if `mirrored`, and then turned clockwise."""

    mirrored: bool
    quarters: int

    def of_facing(self, facing: Facing) -> Facing:
        direction = Direction(-facing.direction % 4) if self.mirrored else facing.direction
        return Facing(direction.turned(self.quarters), facing.mirrored != self.mirrored)


IMAGES = tuple(Transform(mirrored, quarters) for mirrored in (False, True) for quarters in range(4))
SAME, HALF_TURN, MIRROR, DIAGONAL, FLIP = IMAGES[0], IMAGES[2], IMAGES[4], IMAGES[5], IMAGES[6]
SYMMETRIES = {
    "mirror": (SAME, MIRROR),
    "flip": (SAME, FLIP),
    "half-turn": (SAME, HALF_TURN),
    "cross": (SAME, MIRROR, FLIP, HALF_TURN),
    "diagonal": (SAME, DIAGONAL),
    "pinwheel": IMAGES[:4],
}


def needs_square(images: Iterable[Transform]) -> bool:
    return any(image.quarters % 2 for image in images)


@dataclass(frozen=True)
class Symmetry:
    """The transforms that map a layout of this size onto itself."""

    width: int
    height: int
    images: tuple[Transform, ...] = (SAME,)

    def moved(self, at: Position, image: Transform) -> Position:
        x, y, width, height = self.width - 1 - at.x if image.mirrored else at.x, at.y, self.width, self.height
        for _ in range(image.quarters):
            x, y, width, height = height - 1 - y, x, height, width
        return Position(x, y)

    def orbit(self, tiles: Iterable[Position]) -> set[Position]:
        return {self.moved(at, image) for at in tiles for image in self.images}

    def spread(
        self, marks: Iterable[tuple[Position, Placement]], piece: PieceType
    ) -> dict[Position, Placement] | None:
        """The marks in every image, or None if two images want different things on one tile."""
        spread: dict[Position, Placement] = {}
        for at, placement in marks:
            for image in self.images:
                facing = piece.canonical(image.of_facing(placement.facing))
                placed = replace(placement, facing=facing)
                if spread.setdefault(self.moved(at, image), placed) != placed:
                    return None
        return spread

    def is_symmetric(self, tiles: Collection[Position]) -> bool:
        return any(all(self.moved(at, image) in tiles for at in tiles) for image in self.images[1:])

    def is_tidy(self, tiles: Collection[Position]) -> bool:
        """Whether the tiles are their own image, or else an unbroken straight row."""
        if self.is_symmetric(tiles):
            return True
        xs, ys = {at.x for at in tiles}, {at.y for at in tiles}
        in_line = min(len(xs), len(ys)) == 1 and len(tiles) > 1
        return in_line and max(xs) - min(xs) + max(ys) - min(ys) == len(tiles) - 1
