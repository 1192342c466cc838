"""Where the beams of pieces' looks begin and end. They are only a picture: no rule reads them."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from components.core.geometry import STEPS, Direction, Facing, Position
from components.core.look import Beam
from components.core.theme import Colour
from systems.chromentum.rendering.scene import STEP, Square
from systems.rendering.shapes import Ball, Point

BEAM_HEIGHT = 0.3
RED = (255, 48, 64)


class Ray(NamedTuple):
    """A straight stretch of light. If it `lands`, a flare is drawn at its end."""

    start: Point
    end: Point
    colour: Colour
    lands: bool


def rays(
    squares: Mapping[Position, Square], shining: Iterable[Position], balls: Sequence[Ball]
) -> Iterator[Ray]:
    """Those of the pieces on the `shining` tiles, and those of the Chromates."""
    for at in shining:
        start = at.x, at.y, squares[at].height() + BEAM_HEIGHT
        for piece in squares[at].pieces:
            if beam := piece.look.beam:
                yield from _shine(beam, piece.facing, piece.colour, start, squares, balls)
    for ball in balls:
        if beam := ball.look.beam:
            x, y, z = ball.foot
            facing = Facing(Direction(round(ball.heading / (math.pi / 2)) % 4), ball.mirrored)
            yield from _shine(beam, facing, ball.colour, (x, y, z + BEAM_HEIGHT), squares, balls)


def _shine(
    beam: Beam,
    facing: Facing,
    own: Colour | None,
    start: Point,
    squares: Mapping[Position, Square],
    balls: Sequence[Ball],
) -> Iterator[Ray]:
    x, y, z = start
    for side in {*beam.across, *beam.along}:
        direction = facing.towards(side)
        dx, dy = STEPS[direction]
        length, lands = _clear_length(beam, start, direction, squares) if side in beam.along else (0.5, False)
        for ball in () if "chromates" in beam.through else balls:
            bx, by, bz = ball.centre
            ahead, aside = (bx - x) * dx + (by - y) * dy, (bx - x) * dy - (by - y) * dx
            inside = ball.radius**2 - aside**2 - (bz - z) ** 2
            if inside > 0 and 0 < (distance := ahead - math.sqrt(inside)) < length:
                length, lands = distance, True
        yield Ray(start, (x + dx * length, y + dy * length, z), beam.colour or own or RED, lands)


def _clear_length(
    beam: Beam, start: Point, direction: Direction, squares: Mapping[Position, Square]
) -> tuple[float, bool]:
    """How far it shines with no Chromate in the way, and whether something stops it there."""
    x, y, z = start
    here = Position(round(x), round(y))
    dx, dy = STEPS[direction]
    edge = (here.x - x) * dx + (here.y - y) * dy + 0.5
    # Through gaps it goes on only to reach another tile, and does not hang in the sky.
    last_ground, tiles = edge, 0
    while tiles != beam.reach and (square := squares.get(there := here.step(direction))):
        left = squares.get(here, square)
        if "fences" not in beam.through:
            if left.closed(direction):
                return edge - 0.1, True
            if square.closed(direction.opposite):
                return edge + 0.02, True
        if square.is_empty or square.height() < left.height() - 0.75 * STEP:
            if "gaps" not in beam.through:
                break
        elif "walls" not in beam.through:
            if square.height() > z:
                return edge - 0.02, True
            if square.walled:
                return edge + (0.5 if square.tile.look.model else 0.02), True
        if not square.is_empty:
            last_ground = edge + 1
        here, edge, tiles = there, edge + 1, tiles + 1
    return last_ground, False
