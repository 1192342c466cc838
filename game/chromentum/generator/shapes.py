"""The outline of a board: a named motif, overlapping blocks, or rooms joined by corridors."""

from collections.abc import Callable, Collection
from random import Random
from typing import NamedTuple

from components.core.geometry import DIRECTIONS, Position
from game.chromentum.generator.symmetries import Symmetry

# Past this size, a board stays provable only as rooms and corridors.
LARGEST_HALL = 9


class TileOffsets(NamedTuple):
    """A tile, measured from the middle of the board (`across`, `down`) and from its edges (`side`, `end`)."""

    across: int
    down: int
    side: int
    end: int
    top: int
    bottom: int


# Whether a tile belongs, given a proportion `k` of 1 or more.
MOTIFS: dict[str, Callable[[TileOffsets, int], bool]] = {
    "hall": lambda t, k: True,
    "octagon": lambda t, k: t.side + t.end >= k,
    "diamond": lambda t, k: t.side + t.end > k,
    "cross": lambda t, k: max(t.side, t.end) >= k,
    "ring": lambda t, k: min(t.side, t.end) <= k,
    "wreath": lambda t, k: t.side + t.end >= k and t.across + t.down >= k,
    "bridge": lambda t, k: t.side <= k or t.down == 0,
    "hourglass": lambda t, k: t.across <= t.down + k,
    "butterfly": lambda t, k: t.down <= t.across + k - 1,
    "clover": lambda t, k: not (t.across == 0 and t.end < k) and not (t.down == 0 and t.side < k),
    "window": lambda t, k: not (t.across == t.down == k),
    "spectacles": lambda t, k: t.side + t.end >= 1 and not (t.down == 0 and t.side == k),
    "cog": lambda t, k: min(t.side, t.end) >= 1 or (max(t.side, t.end) % 2 == k % 2 and t.side != t.end),
    "compass": lambda t, k: min(t.side, t.end) >= 1 or min(t.across, t.down) < k,
    "fort": lambda t, k: min(t.side, t.end) >= 1 or max(t.side, t.end) <= k,
    "pyramid": lambda t, k: t.across < t.top + k,
    "anvil": lambda t, k: t.top <= k or t.across <= 1,
    "horseshoe": lambda t, k: (t.side > k - 1 and t.bottom <= k) or (t.side <= k and t.side + t.bottom > 0),
    "crown": lambda t, k: t.top >= k or t.across % 2 == 0,
    "shield": lambda t, k: t.across < t.bottom + k,
    "heart": lambda t, k: t.across <= t.bottom + k - 1 and (t.top > 0 or (t.across > 0 and t.side > 0)),
    "mushroom": lambda t, k: t.side + t.top >= k and (t.bottom >= 2 or t.across <= 1),
    "arch": lambda t, k: t.side + t.top >= k and (t.side <= 1 or t.bottom > k),
    "goblet": lambda t, k: (t.bottom == 0 and t.side > 0) or t.across < max(t.bottom - 1, 1) + k - 1,
}


def offsets_of(at: Position, symmetry: Symmetry) -> TileOffsets:
    right, bottom = symmetry.width - 1 - at.x, symmetry.height - 1 - at.y
    across, down = abs(at.x - right) // 2, abs(at.y - bottom) // 2
    return TileOffsets(across, down, min(at.x, right), min(at.y, bottom), at.y, bottom)


def block(corner: Position, other: Position) -> list[Position]:
    (left, right), (top, bottom) = sorted((corner.x, other.x)), sorted((corner.y, other.y))
    return [Position(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def every_tile(symmetry: Symmetry) -> list[Position]:
    return block(Position(0, 0), Position(symmetry.width - 1, symmetry.height - 1))


def reach(start: Position, neighbours: Callable[[Position], Collection[Position]]) -> set[Position]:
    found, todo = {start}, [start]
    while todo:
        new = [at for at in neighbours(todo.pop()) if at not in found]
        found.update(new)
        todo += new
    return found


def beside(at: Position, tiles: Collection[Position]) -> list[Position]:
    return [near for way in DIRECTIONS if (near := at.step(way)) in tiles]


def outline(random: Random, symmetry: Symmetry) -> tuple[str, set[Position]] | None:
    """A name and the open tiles: connected, symmetric and as large as the board. None if the try fails."""
    if max(symmetry.width, symmetry.height) > LARGEST_HALL:
        name, tiles = "circuit", _rooms(random, symmetry)
    elif random.randrange(3) == 0 or (len(symmetry.images) == 4 and random.randrange(3) == 0):
        name, tiles = "court", _blocks(random, symmetry)
    else:
        name = random.choice(list(MOTIFS))
        proportion = random.randint(1, max(1, (min(symmetry.width, symmetry.height) - 1) // 3))
        tiles = {at for at in every_tile(symmetry) if MOTIFS[name](offsets_of(at, symmetry), proportion)}
        if name != "hall" and len(tiles) == symmetry.width * symmetry.height:
            return None
    spans = len({at.x for at in tiles}) == symmetry.width and len({at.y for at in tiles}) == symmetry.height
    if (
        not spans
        or symmetry.orbit(tiles) != tiles
        or reach(min(tiles), lambda at: beside(at, tiles)) != tiles
    ):
        return None
    return name, tiles


def _blocks(random: Random, symmetry: Symmetry) -> set[Position]:
    """Broad blocks, each touching an edge so that the board is used to its full size."""
    tiles: set[Position] = set()
    for _ in range(random.randint(1, 3)):
        width = random.randint(2, max(2, symmetry.width * 2 // 3))
        height = random.randint(2, max(2, symmetry.height * 2 // 3))
        x, y = random.randint(0, symmetry.width - width), random.randint(0, symmetry.height - height)
        x, y = random.choice([(0, y), (x, 0), (x, symmetry.height - height), (x, y)])
        tiles |= symmetry.orbit(block(Position(x, y), Position(x + width - 1, y + height - 1)))
    return tiles


def _rooms(random: Random, symmetry: Symmetry) -> set[Position]:
    """Rooms on a coarse lattice, so that no two corridors run side by side."""

    def lattice(length: int) -> list[int]:
        near_half = list(range(1, length // 2 - 2, 3 if length < 17 else 4))
        middle = [length // 2] if length % 2 else []
        return sorted({*near_half, *middle, *(length - 1 - each for each in near_half)}) or [1, length - 2]

    xs, ys = lattice(symmetry.width), lattice(symmetry.height)
    stops = [Position(xs[0], random.choice(ys)), Position(random.choice(xs), ys[0])]
    stops += [Position(random.choice(xs), random.choice(ys)) for _ in range(random.randint(0, 2))]
    random.shuffle(stops)
    tiles: set[Position] = set()
    for here, there in zip(stops, [*stops[1:], symmetry.moved(stops[0], symmetry.images[1])], strict=True):
        bend = random.choice([Position(here.x, there.y), Position(there.x, here.y)])
        tiles.update(block(here, bend), block(bend, there))
        room = block(Position(here.x - 1, here.y - 1), Position(here.x + 1, here.y + 1))
        tiles.update(room if random.randrange(3) else beside(here, room))
    return symmetry.orbit(tiles)
