"""What the stock components on one tile come to, packed in a word.

The word for a tile is the sum of the words for its pieces and its elevation.
"""

from components.chromentum.cover import Cover
from components.chromentum.fence import Fence
from components.chromentum.tiles import Bend, Friction, Slope, Surface
from components.core.catalogue import PieceType
from components.core.geometry import Facing, Side
from game.chromentum.solver.kernels.compiler import inlined

# One bit for each direction.
_OPEN, _FENCED, _RAISED = 0, 4, 8
BENDS = 1 << 12
COVERED = 1 << 13
ELEVATION_SHIFT = 14
# The bits from here to the friction are for each set of rules to use.
FIRST_FREE_BIT = 1 << 17
_FRICTION_SHIFT = 32
LEVEL_GROUND = 4


def ground_of(piece: PieceType, facing: Facing) -> int:
    word = BENDS * piece.has(Bend) + COVERED * piece.has(Cover)
    for sided, shift in ((piece.get(Surface), _OPEN), (piece.get(Fence), _FENCED)):
        word += sum(1 << shift + facing.towards(side) for side in sided.sides) if sided else 0
    if piece.has(Slope):
        word += 1 << _RAISED + facing.towards(Side.BACK)
    if friction := piece.get(Friction):
        word += friction.cost << _FRICTION_SHIFT
    return word


@inlined
def open_sides(ground: int) -> int:
    return ground >> _OPEN & 15


@inlined
def _height(ground: int, side: int) -> int:
    return (ground >> ELEVATION_SHIFT & 7) + (ground >> _RAISED + side & 1)


@inlined
def are_joined(ground: int, beside: int, direction: int) -> bool:
    both_open = open_sides(ground) >> direction & open_sides(beside) >> (direction ^ 2) & 1
    return both_open != 0 and _height(ground, direction) == _height(beside, direction ^ 2)


@inlined
def are_fenced(ground: int, beside: int, direction: int) -> bool:
    return (ground >> _FENCED + direction | beside >> _FENCED + (direction ^ 2)) & 1 != 0


@inlined
def heading_within(ground: int, heading: int) -> int:
    """The heading of a Chromate that has entered the tile."""
    if ground & BENDS and open_sides(ground) >> (heading ^ 2) & 1:
        for side in range(4):
            if side != heading ^ 2 and open_sides(ground) >> side & 1:
                return side
    return heading


@inlined
def half_cost(ground: int, heading: int) -> int:
    return (
        (ground >> _FRICTION_SHIFT)
        + (ground >> _RAISED + heading & 1)
        - (ground >> _RAISED + (heading ^ 2) & 1)
    )


@inlined
def slopes(ground: int) -> bool:
    return ground >> _RAISED & 15 != 0


@inlined
def downhill_of(ground: int) -> int:
    for side in range(4):
        if ground >> _RAISED + side & 1:
            return side ^ 2
    return LEVEL_GROUND


@inlined
def neighbour(tile: int, direction: int, width: int, tiles: int) -> int:
    """The next tile, with tiles numbered from 0 in reading order; -1 off the board."""
    if direction == 1:
        return tile + 1 if (tile + 1) % width else -1
    if direction == 3:
        return tile - 1 if tile % width else -1
    beside = tile + (direction - 1) * width
    return beside if 0 <= beside < tiles else -1
