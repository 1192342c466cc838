"""Overlays on the board: highlighted tiles, and the lines of Moves, Shoots and hints."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Literal

import numpy as np

from components.core.geometry import Position
from components.core.theme import Colour
from systems.chromentum.rendering.mesh import NOTHING, Builder, Paint, laid
from systems.chromentum.rendering.scene import PieceVisual, Square, between, ground_point
from systems.rendering.atlas import Atlas
from systems.rendering.shapes import Ball, Floats, Point

GREEN = (110, 255, 150)
RED = (255, 62, 70)
WHITE = (255, 255, 255)
# What stands in for green and red, which differ in brightness and under every common colour blindness.
SAFE_COLOURS = {GREEN: (170, 228, 255), RED: (240, 104, 0)}
HOVER = 0.03
LINE_HOVER = 0.085
LINE_WIDTH = 0.22


@dataclass(frozen=True, slots=True)
class TileMark:
    """A highlight on one tile. `style` is `outline`, `fill`, `ring`, `halo`, `glow`, `hoop` or an icon."""

    position: Position
    colour: Colour = WHITE
    style: str = "outline"
    opacity: float = 1


@dataclass(frozen=True, slots=True)
class PathMark:
    """A line through the tiles' middles. Between neighbours it follows the ground."""

    path: tuple[Position, ...]
    colour: Colour = GREEN
    end: Literal["ring", "arrow", "none"] = "ring"
    opacity: float = 1
    dashed: bool = False


Mark = TileMark | PathMark


def action_line(path: tuple[Position, ...], shoot: bool) -> PathMark:
    """Red with an arrowhead for a Shoot; green with a ring for a Move."""
    return PathMark(path, RED, "arrow") if shoot else PathMark(path, GREEN, "ring")


def for_colour_blind(mark: Mark) -> Mark:
    """Green becomes pale blue and, for a line, dashed. Red becomes a darker orange."""
    if isinstance(mark, PathMark) and mark.colour == GREEN:
        mark = replace(mark, dashed=True)
    return replace(mark, colour=SAFE_COLOURS.get(mark.colour, mark.colour))


def occupied_circles(balls: Iterable[Ball], circles: Mapping[tuple[int, int], PieceVisual]) -> Iterator[Mark]:
    """A hoop that stands clear of each Chromate on a Circle, and a glow if the Circle is its own."""
    for ball in balls if circles else ():
        x, y, _ = ball.centre
        at = round(x), round(y)
        if at in circles and ball.opacity == 1 and abs(x - at[0]) + abs(y - at[1]) < 0.4:
            colour = circles[at].colour or WHITE
            if circles[at].colour_name == ball.colour_name:
                yield TileMark(Position(*at), ball.look.colour_in_circle or colour, "glow")
            yield TileMark(Position(*at), colour, "hoop")


def mark_faces(marks: Sequence[Mark], squares: Mapping[Position, Square], atlas: Atlas) -> Floats:
    parts = [NOTHING]
    for mark in marks:
        if isinstance(mark, PathMark):
            if len(mark.path) > 1 and all(at in squares for at in mark.path):
                parts.append(_line(mark, squares, atlas))
        elif square := squares.get(mark.position):
            framing = mark.style in ("outline", "fill")
            marking = framing or mark.style in ("ring", "halo", "glow", "hoop")
            patch = atlas.marking(mark.style) if marking else atlas.icon(mark.style)
            glow = float(mark.style in ("glow", "hoop"))
            paint = Paint(patch, mark.colour, mark.colour, glow, opacity=mark.opacity)
            half = 0.5 if framing else 0.88 if mark.style == "glow" else 0.56 if marking else 0.3
            faces = _sheet(paint, half, square.top + HOVER, square.rise).copy()
            if mark.style == "glow":
                faces = np.concatenate([faces, laid(_rising_light(paint, atlas), square.top, square.rise)])
            faces[:, :2] += mark.position if framing else ground_point(square, mark.position)[:2]
            parts.append(faces)
    return np.concatenate(parts)


@lru_cache(maxsize=256)
def _sheet(paint: Paint, half: float, height: float, rise: tuple[float, float]) -> Floats:
    builder = Builder()
    builder.sheet(half, 0, paint)
    return laid(builder.array(), height, rise)


def _rising_light(paint: Paint, atlas: Atlas) -> Floats:
    builder = Builder()
    left, top, width, height = atlas.marking("rising light")
    # Seen edge on, the whole painting would bring in its neighbours in the atlas as a dashed ring.
    wall = replace(paint, patch=(left + width / 2, top + height * 0.12, 0, height * 0.76))
    builder.tower([(0.48, 0), (0.54, 0.5)], wall, None, 1, 6, panes=True)
    return builder.array()


def _course(path: Sequence[Position], squares: Mapping[Position, Square]) -> Floats:
    points: list[Point] = [ground_point(squares[path[0]], path[0])]
    for start, end in pairwise(path):
        if abs(start.x - end.x) + abs(start.y - end.y) == 1:
            points += [between(squares, start, end, along) for along in np.arange(1, 7) / 6]
        else:
            points.append(ground_point(squares[end], end))
    course = np.array(points)
    # Easing each point towards its neighbours rounds the turns. Heights stay, to keep it above Ramps.
    for _ in range(2 if len(course) == 6 * len(path) - 5 else 0):
        course[1:-1, :2] = (course[:-2, :2] + course[2:, :2]) / 4 + course[1:-1, :2] / 2
    course[:, 2] += LINE_HOVER
    return course


def _line(mark: PathMark, squares: Mapping[Position, Square], atlas: Atlas) -> Floats:
    course = _course(mark.path, squares)
    tip, last = course[-1].copy(), course[-1] - course[-2]
    ahead = last / (math.hypot(*last[:2]) or 1)
    if mark.end != "none":
        course = course[:-1] if len(course) > 2 else np.array([course[0], tip - ahead * 0.2])
    tangents = np.gradient(course[:, :2], axis=0)
    across = tangents[:, ::-1] * (-1, 1) / np.maximum(np.hypot(*tangents.T), 1e-6)[:, None]
    offsets = np.pad(across, ((0, 0), (0, 1))) * LINE_WIDTH / 2
    builder = Builder()

    def paint(patch: tuple[float, float, float, float]) -> Paint:
        return Paint(patch, mark.colour, mark.colour, opacity=mark.opacity)

    ribbon = paint(atlas.marking("ribbon"))
    edges = zip((course - offsets).tolist(), (course + offsets).tolist(), strict=True)
    for index, ((near_left, near_right), (far_left, far_right)) in enumerate(pairwise(edges)):
        if mark.dashed and index % 3 == 2:
            continue
        builder.face(
            [far_left, far_right, near_right, near_left], ribbon, ((0, 0.5), (1, 0.5), (1, 0.5), (0, 0.5))
        )
    if mark.end != "none":
        side = np.array([-ahead[1], ahead[0], 0])
        half = 0.27 if mark.end == "arrow" else 0.36
        corners = [tip + (side * x + ahead * y) * half for x, y in ((-1, 1), (1, 1), (1, -1), (-1, -1))]
        builder.face(
            [tuple(corner) for corner in corners],
            paint(atlas.icon("triangle" if mark.end == "arrow" else "ring")),
        )
    return builder.array()
