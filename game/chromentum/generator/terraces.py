"""Elevation, in bands that share the layout's symmetry."""

from collections.abc import Callable, Collection
from random import Random

from components.core.geometry import Position
from game.chromentum.generator.shapes import TileOffsets, offsets_of
from game.chromentum.generator.symmetries import Symmetry

# How far each tile lies along the slope.
_SLOPES: tuple[Callable[[TileOffsets], int], ...] = (
    lambda t: t.bottom,
    lambda t: t.bottom,
    lambda t: t.across,
    lambda t: t.down,
    lambda t: -t.across,
    lambda t: -t.down,
    lambda t: min(t.side, t.end),
    lambda t: -min(t.side, t.end),
    lambda t: -max(t.across, t.down),
    lambda t: min(t.side, t.bottom),
    lambda t: -min(t.side, t.top),
    lambda t: min(t.across, t.down),
)
_SMALLEST_TERRACE = 3


def terraces(random: Random, symmetry: Symmetry, tiles: Collection[Position]) -> dict[Position, int] | None:
    """Each tile's elevation, with two or more terraces. None if this try fails."""
    slopes = [{at: slope(offsets_of(at, symmetry)) for at in tiles} for slope in _SLOPES]
    slopes += [{at: -at.x for at in tiles}, {at: min(at.x, symmetry.height - 1 - at.y) for at in tiles}]
    slopes += [{at: -min(at.y, symmetry.width - 1 - at.x) for at in tiles}]
    along = random.choice(slopes)
    if any(along[symmetry.moved(at, image)] != along[at] for at in tiles for image in symmetry.images):
        return None
    low, high = min(along.values()), max(along.values())
    stride = random.randint(2, 3) + (high - low) // 10
    # A terrace gives up a row to the Ramps that climb from it, so all but the top are at least two deep.
    steps = list(range(low + random.randint(2, 3), high + 1, stride))[: random.randint(1, 4)]
    heights = {at: sum(along[at] >= step for step in steps) for at in tiles}
    summit = sum(height == len(steps) for height in heights.values())
    return heights if steps and summit >= _SMALLEST_TERRACE else None
