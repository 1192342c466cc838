"""The tops and sides of tiles, and the markings that lie on them."""

from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw

from systems.rendering.art.brushes import (
    SIZE,
    R,
    X,
    Y,
    blurred,
    box,
    cells,
    cloud,
    ease,
    emboss,
    inside,
    noise,
    painting,
    stroke,
)
from systems.rendering.shapes import Floats


def _slab(
    shade: Floats | float,
    height_field: Floats | float = 0,
    trim: Floats | float = 0,
    glint: Floats | float = 0,
    corner: float = 0.12,
    joint: float = 0.42,
) -> Image.Image:
    """A tile with a bevelled edge and a joint around it, so that tiles can be counted."""
    edge = box(0.965, corner)
    body = inside(edge)
    lit = shade + emboss(ease(0, -0.09, edge) * 0.022 + height_field)
    return painting(lit * body + joint * (1 - body), trim, glint * body)


def _panel(seed: int) -> Image.Image:
    inset = box(0.7, 0.14)
    corners = ease(0.4, 0.44, np.minimum(np.abs(X), np.abs(Y)))
    shade = 1 + 0.018 * noise(seed, 3, 120) - 0.035 * (X + Y) + 0.04 * inside(inset)
    return _slab(shade, ease(-0.03, 0.03, inset) * 0.004, stroke(inset, 0.04) * corners * 0.75)


def _turf(seed: int) -> Image.Image:
    blades = noise(seed + 9, 64, 26)
    flowers = np.zeros_like(X)
    for x, y in np.random.default_rng(seed).uniform(-0.72, 0.72, (seed % 3, 2)):
        dx, dy = X - float(x), Y - float(y)
        petals = 0.05 + 0.018 * np.cos(5 * np.arctan2(dy, dx))
        flowers += stroke(np.hypot(dx, dy) - petals / 2 - 0.012, 0.04)
    return _slab(1 + 0.05 * cloud(seed, 3) + 0.055 * blades, trim=flowers, corner=0.2, joint=0.62)


def _frost(seed: int) -> Image.Image:
    sparkle = ease(0.98, 1.15, noise(seed + 5, 70))
    return _slab(1 + 0.02 * noise(seed, 80), cloud(seed, 3, 3) * 0.014, 0, sparkle * 0.5, 0.26, 0.62)


def _basalt(seed: int) -> Image.Image:
    seam, tone = cells(seed, 3)
    height_field = ease(0, 0.06, seam) * 0.003 + cloud(seed, 8, 3) * 0.004
    heat = ease(-0.025, 0.02, box(0.985, 0.16)) * (0.65 + 0.35 * noise(seed, 4))
    return _slab(1 + 0.06 * tone - 0.12 * inside(seam - 0.012), height_field, heat, corner=0.16)


def _flagstone(seed: int) -> Image.Image:
    border, lozenge = box(0.74, 0.02), np.abs(X) + np.abs(Y) - 0.2
    carved = stroke(border, 0.05, 0.025)
    shade = 1 + 0.05 * cloud(seed, 3) + 0.025 * noise(seed, 90) - 0.08 * carved
    return _slab(
        shade, cloud(seed, 6, 3) * 0.003 - carved * 0.005, inside(lozenge + 0.07) * 0.45, corner=0.07
    )


def _grid(seed: int) -> Image.Image:
    edge = box(0.9, 0.14)
    mesh = np.maximum(stroke((X * 2.5) % 1 - 0.5, 0.03, 0.03), stroke((Y * 2.5) % 1 - 0.5, 0.03, 0.03))
    line = stroke(edge, 0.035) + 0.3 * np.exp(-np.abs(edge) * 11)
    return _slab(1 + 0.16 * mesh + 0.03 * noise(seed, 2), trim=line)


def _leaves(seed: int) -> Image.Image:
    """Small leaves in layers, of which the outer are the brighter."""
    random, count = np.random.default_rng(seed), 520
    picture = Image.new("L", (SIZE, SIZE), 92)
    pen = ImageDraw.Draw(picture)
    outline = np.array([-1, -0.4 + 0.55j, 0.3 + 0.5j, 1.1, 0.3 - 0.5j, -0.4 - 0.55j]) * SIZE / 21
    places = random.uniform(0, SIZE, (count, 2)) @ (1, 1j)
    leaves = places[:, None] + outline * np.exp(1j * random.uniform(0, 2 * np.pi, (count, 1)))
    tones = np.linspace(100, 160, count) + random.uniform(-14, 14, count)
    for leaf, tone in zip(leaves.tolist(), tones.tolist(), strict=True):
        pen.polygon([(point.real, point.imag) for point in leaf], fill=round(tone))
    berries = ease(0.95, 1.0, noise(seed + 3, 16))
    return painting(np.asarray(picture, np.float32) / 122, berries)


def _slide(seed: int) -> Image.Image:
    """Polished, with streaks of light that no Floor has."""
    slant = X + Y * 0.8
    streaks = 0.2 * stroke(slant + 0.5, 0.36, 0.04) + 0.17 * stroke(slant + 0.08, 0.1, 0.03)
    streaks += 0.1 * stroke(slant - 0.95, 0.16, 0.03)
    rim = box(0.9, 0.1)
    shade = 0.98 - 0.1 * (X + Y) / 2 + 0.14 * ease(-0.35, 0, rim) + 0.02 * noise(seed, 3)
    return _slab(shade, glint=streaks * inside(rim) + 0.35 * stroke(rim, 0.025), joint=0.5)


def _ramp(seed: int) -> Image.Image:
    """Rising to the south. It is dark at the foot and pale at the top, and its grain runs downhill."""
    rise = (Y + 1) / 2
    planks = stroke((X * 2) % 1 - 0.5, 0.05, 0.04) * inside(np.abs(X) - 0.9)
    shade = (0.52 + 0.72 * rise) * (1 + 0.04 * noise(seed, 40, 3) - 0.2 * planks)
    return painting(shade, glint=0.25 * ease(0.86, 0.94, Y))


TOPS: dict[str, Callable[[int], Image.Image]] = {
    "panel": _panel,
    "turf": _turf,
    "frost": _frost,
    "basalt": _basalt,
    "flagstone": _flagstone,
    "grid": _grid,
    "leaves": _leaves,
    "plain": lambda seed: _slab(1 + 0.02 * cloud(seed, 4)),
    "slide": _slide,
    "ramp": _ramp,
}


def _course(shade: Floats, trim: Floats | float = 0) -> Image.Image:
    """One step of elevation seen from the side, with a seam below it so that steps can be counted."""
    seams = ease(0.84, 0.98, Y) * 0.3 + ease(0.95, 1, np.abs(X)) * 0.2
    return painting(shade * (1 - seams) + 0.16 * ease(-0.84, -0.98, Y), trim)


def _brick() -> Image.Image:
    row = np.floor(Y + 1)
    joints = np.maximum(stroke(Y, 0.07, 0.03), stroke((X + row * 0.5) % 1 - 0.5, 0.03, 0.015))
    return _course(
        1 + 0.06 * cloud(4, 5) + 0.05 * np.sin(np.floor(X + row * 0.5 + 0.5) * 4 + row) - 0.3 * joints
    )


def _strata() -> Image.Image:
    vein = stroke(Y - 0.15 + 0.3 * cloud(8, 3) * (1 - X * X), 0.07, 0.06)
    return _course(1 + 0.13 * noise(2, 14, 2) + 0.05 * noise(3, 40, 6), vein * 0.7)


SIDES: dict[str, Callable[[], Image.Image]] = {
    "panel": lambda: _course(1 - 0.08 * Y, stroke(Y + 0.05, 0.13, 0.04) * inside(np.abs(X) - 0.5, 0.03)),
    "soil": lambda: _course(1 + 0.1 * noise(1, 4, 7) + 0.14 * ease(0.6, 0.8, noise(2, 20, 9))),
    "strata": _strata,
    "brick": _brick,
    "grid": lambda: _course(1 - 0.1 * Y, stroke(Y + 0.8, 0.12, 0.04) + 0.3 * np.exp(-np.abs(Y + 0.8) * 3)),
    "leaves": lambda: _leaves(11),
}


def _shadowed(mask: Floats, glint: Floats | float = 0) -> Image.Image:
    return painting(0.2, mask, glint, np.maximum(mask, np.minimum(blurred(mask, 4) * 1.3, 0.7)))


def _circle(kind: str) -> Image.Image:
    """Wider than a Chromate. A double one has an inner ring, and a beaded one a broken rim."""
    ring = stroke(R - 0.84, 0.17)
    if kind == "beaded":
        ring = ring * inside(np.abs((np.arctan2(Y, X) * 5 / np.pi) % 1 - 0.5) - 0.33, 0.03)
    if kind == "double":
        ring = np.maximum(ring, stroke(R - 0.45, 0.07))
    glint = ring * np.maximum(0, np.cos(2 * np.arctan2(Y, X) - 1.5)) ** 4 * 0.3
    return painting(0.24, ring, glint, np.maximum(ring, inside(R - 0.985) * (0.6 + 0.3 * ease(0.6, 0.8, R))))


def _lane() -> Image.Image:
    """The way round a Corner that is open to the north and the east."""
    dx, dy = np.minimum(X - 0.68, 0), np.maximum(Y + 0.68, 0)
    centre = np.hypot(dx, dy) - 0.68
    return _shadowed(stroke(centre, 0.11) * 0.95)


def _belt() -> Image.Image:
    bed = inside(np.abs(X) - 0.76)
    return painting(
        0.5 + 0.16 * ease(-0.6, 0.6, np.sin(Y * np.pi * 6)), 1 - bed, alpha=inside(box(0.96, 0.08))
    )


def _even(alpha: Floats) -> Image.Image:
    return painting(1, 1, alpha=alpha)


def _frame(half: float, width: float) -> Image.Image:
    edge = box(half, 0.14)
    return _even(np.maximum(stroke(edge, width), 0.16 * inside(edge)))


def _ribbon() -> Image.Image:
    core = inside(np.abs(X) - 0.6, 0.14)
    return painting(0.15, core, alpha=np.maximum(core, 0.8 * ease(1, 0.8, np.abs(X))))


MARKINGS: dict[str, Callable[[], Image.Image]] = {
    "blank": lambda: painting(1),
    "trim": lambda: painting(1, 1),
    "circle": lambda: _circle("single"),
    "double circle": lambda: _circle("double"),
    "beaded circle": lambda: _circle("beaded"),
    "hoop": lambda: painting(0.16, stroke(R - 0.8, 0.14), alpha=stroke(R - 0.8, 0.25) * 0.95),
    "rising light": lambda: _even(ease(-0.7, 1, Y) ** 1.5 * 0.7),
    "lane": _lane,
    "belt": _belt,
    "stripes": lambda: painting(1, ease(-0.15, 0.15, np.sin((X * 3.5 + Y * 2.5) * np.pi))),
    "halo": lambda: _even(ease(1, 0, R) ** 1.5),
    "glow": lambda: _even(ease(1, 0.55, R) ** 1.5 * (0.3 + 0.65 * ease(0.4, 0.56, R))),
    "outline": lambda: _frame(0.88, 0.1),
    "ghost": lambda: _frame(0.92, 0.04),
    "fill": lambda: _even(inside(box(0.97, 0.1))),
    "ring": lambda: _even(np.maximum(stroke(R - 0.8, 0.08), 0.5 * ease(0.18, 0, np.abs(R - 0.8)))),
    "ribbon": _ribbon,
}
