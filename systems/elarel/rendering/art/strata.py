"""Pictures of rock and earth that join their neighbours, and of the wall behind them.

A tile's `joins` has a bit for each neighbour of its own kind: north, east, south and west, then north-east,
south-east, south-west and north-west. The grain repeats every few cells, and `phase` is the place in it.
"""

from typing import Any

import numpy as np
from PIL import Image

from systems.elarel.rendering.art.rocks import Grain, Rock
from systems.rendering.picture_cache import picture_cache

Values = np.ndarray[Any, Any]
REPEAT = 4  # cells
ENCLOSED = 255
_MASTER = 320  # pixels to a repeat
_ROUNDING = 0.2
# Each corner's two sides.
_CORNERS = ((0, 1), (2, 1), (2, 3), (0, 3))


def phase_of(x: int, y: int) -> int:
    return x % REPEAT + y % REPEAT * REPEAT


def simplest(joins: int) -> int:
    """Without the corners that make no difference, so that fewer pictures are needed."""
    for corner, (a, b) in enumerate(_CORNERS):
        if not joins >> a & joins >> b & 1:
            joins &= ~(16 << corner)
    return joins


def _stones(grain: Grain, x: Values, y: Values) -> tuple[Values, Values]:
    random = np.random.default_rng(grain.across * 31 + grain.down)
    seeds = random.uniform(0.12, 0.88, (3, grain.down, grain.across)).astype("f4")
    column, row = x.astype(int), y.astype(int)
    first = second = np.full((_MASTER, _MASTER), 9, "f4")
    tone = np.zeros_like(first)
    for dx, dy in np.ndindex(3, 3):
        i, j = column + dx - 1, row + dy - 1
        seed_x, seed_y, shade = seeds[:, j % grain.down, i % grain.across]
        u, v = x - i.astype("f4") - seed_x, y - j.astype("f4") - seed_y
        distance = np.sqrt(u * u + v * v)
        tone = np.where(distance < first, (shade - 0.5) * 0.7 - 0.42 * v - 0.16 * u, tone)
        first, second = np.minimum(first, distance), np.minimum(second, np.maximum(first, distance))
    return tone, second - first


def _bricks(grain: Grain, x: Values, y: Values) -> tuple[Values, Values]:
    shades = np.random.default_rng(grain.down).uniform(-0.3, 0.3, (grain.down, grain.across))
    row = y.astype(int)
    x = x + row % 2 / 2
    across, down = 0.5 - abs(x % 1 - 0.5), 0.5 - abs(y % 1 - 0.5)
    tone = shades[row, x.astype(int) % grain.across] - 0.3 * (y % 1 - 0.5)
    return tone, np.minimum(across * grain.down / grain.across, down)


@picture_cache(megabytes=7)
def _master(grain: Grain) -> tuple[Image.Image, Image.Image]:
    """How light each point is, about 0, and how far it is in a crack, from 0 to 1."""
    steps = (np.arange(_MASTER, dtype="f4") + 0.5) / _MASTER
    x, y = steps[None, :], steps[:, None]
    if grain.kind in ("stones", "bricks"):
        tone, gap = (_stones if grain.kind == "stones" else _bricks)(grain, x * grain.across, y * grain.down)
    else:
        tone = 0 * (x + y)
        gap = abs((x + y) * grain.across % 1 - 0.5) if grain.kind == "hatching" else tone + 1
    crack = np.clip(2 - 2 * gap / grain.joint, 0, 1)
    return Image.fromarray(tone.astype("f4")), Image.fromarray(crack.astype("f4"))


@picture_cache(megabytes=24)
def _surface(grain: Grain, side: int) -> Values:
    """The tone, the cracks and a slow wave, over one whole repeat."""
    size = REPEAT * side
    tone, crack = (
        np.asarray(each.resize((size, size), Image.Resampling.BILINEAR)) for each in _master(grain)
    )
    turn = (np.arange(size, dtype="f4") + 0.5) / size * np.float32(2 * np.pi)
    x, y = turn[None, :], turn[:, None]
    wave = (np.sin(5 * x + 2 * y) + np.sin(6 * y - 3 * x + 1) + 0.6 * np.sin(13 * x + 11 * y)) / 5.2 + 0.5
    return np.stack([tone, crack, wave])


def _patch(grain: Grain, side: int, phase: int) -> Values:
    top, left = phase // REPEAT * side, phase % REPEAT * side
    return _surface(grain, side)[:, top : top + side, left : left + side]


@picture_cache(megabytes=12)
def _depths(joins: int, side: int) -> tuple[Values, Values]:
    """How far each point is from the air, and from the air above, in cells."""
    steps = (np.arange(side, dtype="f4") + 0.5) / side
    x, y = np.meshgrid(steps, steps)
    to_side = (y, 1 - x, 1 - y, x)
    depth, below = np.full_like(x, 2), np.full_like(x, 2)
    for corner, (a, b) in enumerate(_CORNERS):
        first, second = (to_side[each] if not joins >> each & 1 else None for each in (a, b))
        if first is not None and second is not None:
            inside = np.hypot(np.maximum(_ROUNDING - first, 0), np.maximum(_ROUNDING - second, 0))
            near = np.where(inside > 0, _ROUNDING - inside, np.minimum(first, second))
        elif first is not None or second is not None:
            near = to_side[b if first is None else a]
        elif not joins & 16 << corner:
            near = np.hypot(to_side[a], to_side[b])
            below = np.minimum(below, near) if a == 0 else below
        else:
            continue
        depth = np.minimum(depth, near)
    return depth, below if joins & 1 else y


def _blend(under: Values, over: Any, amount: Values) -> Values:
    blended: Values = under + (np.asarray(over, "f4") - under) * np.clip(amount, 0, 1)[..., None]
    return blended


def _body(rock: Rock, surface: Values, lit: Values) -> Values:
    tone, crack, wave = surface
    colour = _blend(np.asarray(rock.deep, "f4"), rock.face, lit)
    colour = colour * (1 + tone * 0.55 - crack * (0.26 if rock.seams else 0.4))[..., None]
    return _blend(colour, rock.vein, crack * wave * (0.07 + 0.9 * lit)) if rock.vein else colour


def _image(colour: Values, alpha: Values | None = None) -> Image.Image:
    opacity = np.ones(colour.shape[:2], "f4") if alpha is None else np.clip(alpha, 0, 1)
    return Image.fromarray(np.dstack([colour.clip(0, 255), opacity * 255]).astype("u1"))


def rock_tile(rock: Rock, joins: int, phase: int, side: int) -> Image.Image:
    surface = _patch(rock.grain, side, phase)
    (depth, below), wave = _depths(joins, side), surface[2]
    rough = wave * 0.055 if rock.cap_depth else 0
    depth = depth - rough
    colour = _body(rock, surface, np.clip((0.94 - depth) * 1.45, 0, 1) ** 1.5)
    if rock.seams:
        colour = colour * (1 - 0.3 * np.clip((0.035 - _depths(0, side)[0]) * side, 0, 1))[..., None]
    if rock.cap_depth:
        edge = 0.05 + rock.cap_depth * (0.75 + 0.5 * wave + 0.5 * surface[0])
        colour = colour * (1 - 0.35 * np.clip((edge + 0.05 - below) * side, 0, 1))[..., None]
        cap = np.asarray(rock.cap, "f4") * (1.12 - 0.36 * np.minimum(below / edge, 1))[..., None]
        colour = _blend(colour, cap, (edge - below) * side)
    colour = _blend(colour, rock.outline, (0.032 - depth) * side + 0.5)
    return _image(colour, depth * side + 0.5)


def deep_rock(rock: Rock, side: int) -> Image.Image:
    """A whole repeat of the rock that is far from any air."""
    surface = _surface(rock.grain, side)
    return _image(_body(rock, surface, np.zeros_like(surface[0])))


def back_tile(rock: Rock, phase: int, side: int) -> Image.Image:
    """The wall behind the air. A peg at each corner helps in counting cells."""
    tone, crack, _ = _patch(rock.back_grain, side, phase)
    colour = np.asarray(rock.back, "f4") * (1 + tone * 0.13 - crack * 0.09)[..., None]
    peg = np.clip((0.04 - _depths(15, side)[0]) * side + 0.5, 0, 1)
    return _image(_blend(colour, rock.outline, peg * 0.28))
