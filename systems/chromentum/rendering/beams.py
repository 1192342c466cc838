"""Where the beams of pieces' looks begin and end. They are only a picture: no rule reads them."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from components.core.geometry import STEPS, Direction, Facing, Position
from components.core.look import Beam
from components.core.theme import Colour
from systems.chromentum.rendering.scene import STEP, Square
from systems.rendering.shapes import Ball, Point

BEAM_HEIGHT = 0.3
# More than the half step between a Ramp's middle and its neighbour's.
CLIFF = 0.75 * STEP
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
    colour, (x, y, z) = beam.colour or own or RED, start
    waiting = [(start, facing.towards(side), beam.reach) for side in beam.along]
    for side in beam.across:
        dx, dy = STEPS[facing.towards(side)]
        yield Ray(start, (x + dx / 2, y + dy / 2, z), colour, False)
    # Mirrors can lead a beam round in a ring.
    seen = set()
    while waiting:
        origin, direction, reach = waiting.pop()
        (x, y, _), (dx, dy) = origin, STEPS[direction]
        seen.add((x, y, direction))
        course, lands = _course(replace(beam, reach=reach), origin, direction, squares)
        whole, height = course[-1]
        length = min(
            [whole, *_distances_to(balls if "chromates" in beam.stopped_by else (), x, y, direction)]
        )
        for (near, low), (far, high) in pairwise(course):
            if near < length:
                end = min(far, length)
                flare = end == length and (lands or length < whole)
                yield Ray(
                    (x + dx * near, y + dy * near, low), (x + dx * end, y + dy * end, high), colour, flare
                )
        there = Position(round(x + dx * whole), round(y + dy * whole))
        if lands and length == whole and math.dist(there, (x + dx * whole, y + dy * whole)) < 0.01:
            onward = _reflected(squares[there], direction)
            if onward is not None and (*there, onward) not in seen:
                waiting.append(((*there, height), onward, reach and reach - round(whole)))


def _distances_to(balls: Iterable[Ball], x: float, y: float, direction: Direction) -> Iterator[float]:
    """How far off each Chromate in the way is."""
    dx, dy = STEPS[direction]
    for ball in balls:
        bx, by, _ = ball.centre
        ahead, aside = (bx - x) * dx + (by - y) * dy, (bx - x) * dy - (by - y) * dx
        inside = ball.radius**2 - aside**2
        if inside > 0 and ball.lift < BEAM_HEIGHT and (reached := ahead - math.sqrt(inside)) > 0:
            yield reached


def _reflected(square: Square, heading: Direction) -> Direction | None:
    """The way in which a mirror on this tile sends a beam on."""
    for piece in square.pieces:
        if piece.look.reflects:
            forward, side = piece.facing.direction, piece.facing.towards(piece.look.reflects)
            ways = {
                forward: side,
                side: forward,
                forward.opposite: side.opposite,
                side.opposite: forward.opposite,
            }
            return ways[heading]
    return None


def _course(
    beam: Beam, start: Point, direction: Direction, squares: Mapping[Position, Square]
) -> tuple[list[tuple[float, float]], bool]:
    """The distance and height of each bend, with no Chromate in the way, and whether it lands on something.

    It follows the ground, so that it is seen to reach whatever it does reach.
    """
    x, y, z = start
    here, stops = Position(round(x), round(y)), beam.stopped_by
    dx, dy = STEPS[direction]
    edge = (here.x - x) * dx + (here.y - y) * dy + 0.5
    # It crosses a gap only to reach another tile, and does not hang in the sky.
    course, last_ground, tiles = [(0.0, z)], edge, 0
    while tiles != beam.reach and (square := squares.get(there := here.step(direction))):
        if "fences" in stops and here in squares and squares[here].closed(direction):
            return [*course, (edge - 0.1, z)], True
        if "fences" in stops and square.closed(direction.opposite):
            return [*course, (edge + 0.02, z)], True
        climb = 0 if square.is_empty else square.height() + BEAM_HEIGHT - z
        if ("gaps" in stops and square.is_empty) or ("cliffs" in stops and climb < -CLIFF):
            break
        mirror = _reflected(square, direction) is not None
        modelled = mirror or any(piece.look.model for piece in square.pieces)
        walled = "walls" in stops and square.walled
        if (walled and not modelled) or ("cliffs" in stops and climb > CLIFF):
            return [*course, (edge + 0.02, z)], True
        if abs(climb) > 0.01:
            foot = max(edge - 0.12 * (climb > 0), course[-1][0])
            course += [(foot, z), (foot + 0.12, z := z + climb)]
        if walled or mirror or (modelled and "models" in stops):
            return [*course, (edge + 0.5, z)], True
        if not square.is_empty:
            last_ground = edge + 1
        here, edge, tiles = there, edge + 1, tiles + 1
    return [*course, (last_ground, z)], False
