"""Shapes on a tile that is 100 units square, finished in a tileset's own manner."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from PIL import Image, ImageChops, ImageDraw, ImageFilter

Colour = tuple[int, int, int]
Point = tuple[float, float]
Finish = Literal["shaded", "paper", "line"]

SIDE = 200  # pixels; every picture is scaled down from this, which smooths its edges
_UNIT = SIDE / 100
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def mix(a: Colour, b: Colour, amount: float) -> Colour:
    red, green, blue = (round(p + (q - p) * amount) for p, q in zip(a, b, strict=True))
    return red, green, blue


def ring_of(x: float, y: float, radius: float, start: float, end: float, count: int = 24) -> list[Point]:
    """Points along an arc. Degrees run clockwise from east."""
    angles = (math.radians(start + (end - start) * i / count) for i in range(count + 1))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def mirrored(points: Sequence[Point]) -> list[Point]:
    return [(100 - x, y) for x, y in points]


def curve(points: Sequence[Point]) -> list[Point]:
    """A closed outline with its corners cut off, three times over. Repeat a point to keep it sharp."""
    outline = list(points)
    for _ in range(3):
        pairs = zip(outline, [*outline[1:], outline[0]], strict=True)
        outline = [
            (a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for a, b in pairs for t in (0.25, 0.75)
        ]
    return outline


def _shifted(mask: Image.Image, dx: float, dy: float) -> Image.Image:
    moved = Image.new("L", mask.size)
    moved.paste(mask, (round(dx * _UNIT), round(dy * _UNIT)))
    return moved


def _grown(mask: Image.Image, units: float) -> Image.Image:
    return mask.filter(ImageFilter.BoxBlur(units * _UNIT)).point(lambda value: min(255, value * 6))


class TilePen:
    """A material is a name in the palette, with + or - signs to lighten or darken it.

    A shape is solid, with light and an outline, unless it is given an `ink` strength: then it is a flat
    marking. `turn` is in quarters clockwise, and turns the shapes but not the light.
    """

    def __init__(self, palette: Mapping[str, Colour], finish: Finish, turn: int = 0) -> None:
        self.palette, self.finish, self.turn = palette, finish, turn
        self.image = Image.new("RGBA", (SIDE, SIDE))

    def colour(self, material: str) -> Colour:
        name = material.rstrip("+-")
        signs = material[len(name) :]
        return mix(self.palette[name], WHITE if "+" in signs else self.palette["shade"], 0.2 * len(signs))

    def _at(self, x: float, y: float) -> Point:
        for _ in range(self.turn):
            x, y = 100 - y, x
        return x * _UNIT, y * _UNIT

    def _bounds(self, x0: float, y0: float, x1: float, y1: float) -> tuple[float, float, float, float]:
        (left, top), (right, bottom) = self._at(x0, y0), self._at(x1, y1)
        return min(left, right), min(top, bottom), max(left, right), max(top, bottom)

    def box(
        self, x0: float, y0: float, x1: float, y1: float, material: str, r: float = 0, ink: float = 0
    ) -> None:
        bounds = self._bounds(x0, y0, x1, y1)
        self._shape(lambda draw: draw.rounded_rectangle(bounds, r * _UNIT, 255), material, ink)

    def fill(self, material: str, ink: float = 1) -> None:
        self.box(-5, -5, 105, 105, material, ink=ink)

    def disc(self, x: float, y: float, r: float, material: str, ry: float = 0, ink: float = 0) -> None:
        bounds = self._bounds(x - r, y - (ry or r), x + r, y + (ry or r))
        self._shape(lambda draw: draw.ellipse(bounds, 255), material, ink)

    def poly(self, points: Sequence[Point], material: str, ink: float = 0) -> None:
        self._shape(lambda draw: draw.polygon([self._at(*point) for point in points], 255), material, ink)

    def line(self, points: Sequence[Point], material: str, width: float = 3, ink: float = 0) -> None:
        def stroke(draw: ImageDraw.ImageDraw) -> None:
            path, r = [self._at(*point) for point in points], width * _UNIT / 2
            draw.line(path, 255, round(2 * r))
            for x, y in path:
                draw.ellipse((x - r + 0.5, y - r + 0.5, x + r - 0.5, y + r - 0.5), 255)

        self._shape(stroke, material, ink)

    def glow(self, x: float, y: float, r: float, material: str, ink: float = 0.6, ry: float = 0) -> None:
        mask = Image.new("L", self.image.size)
        ry = ry or r
        ImageDraw.Draw(mask).ellipse(self._bounds(x - r * 0.7, y - ry * 0.7, x + r * 0.7, y + ry * 0.7), 255)
        self.paint(
            mask.filter(ImageFilter.GaussianBlur(min(r, ry) * _UNIT * 0.2)), self.colour(material), ink
        )

    def danger(self) -> None:
        """The red halo of whatever kills at a touch."""
        self.glow(50, 50, 54, "beam", 0.62)

    def paint(self, mask: Image.Image, colour: Colour, ink: float = 1, at: tuple[int, int] = (0, 0)) -> None:
        layer = Image.new("RGBA", mask.size, colour)
        layer.putalpha(mask if ink == 1 else mask.point(lambda value: value * ink))
        self.image.alpha_composite(layer, at)

    def _shape(self, outline: Callable[[ImageDraw.ImageDraw], None], material: str, ink: float) -> None:
        whole = Image.new("L", self.image.size)
        outline(ImageDraw.Draw(whole))
        if not (found := whole.getbbox()):
            return
        pad = round(5 * _UNIT)
        at = max(0, found[0] - pad), max(0, found[1] - pad)
        mask = whole.crop((*at, min(SIDE, found[2] + pad), min(SIDE, found[3] + pad)))
        colour, shade = self.colour(material), self.palette["shade"]
        if ink:
            self.paint(mask, colour, ink, at)
        elif self.finish == "line":
            self.paint(_grown(mask, 2), mix(colour, WHITE, 0.25 if max(colour) > 90 else 0.8), 1, at)
            self.paint(mask, mix(colour, shade, 0.66), 1, at)
        elif self.finish == "paper":
            self.paint(_grown(mask, 2.4), mix(colour, shade, 0.72), 1, at)
            self.paint(mask, colour, 1, at)
            self.paint(ImageChops.subtract(mask, _shifted(mask, -2.5, -4.5)), shade, 0.16, at)
        else:
            self.paint(_grown(mask, 1.7), mix(colour, shade, 0.86), 1, at)
            self.paint(mask, mix(colour, WHITE, 0.12), 1, at)
            falling = Image.linear_gradient("L").resize(mask.size)
            self.paint(ImageChops.multiply(mask, falling), shade, 0.3, at)
            self.paint(ImageChops.subtract(mask, _shifted(mask, 1.2, 2)), WHITE, 0.34, at)
            self.paint(ImageChops.subtract(mask, _shifted(mask, -1.5, -2.4)), shade, 0.3, at)


Picture = Callable[[TilePen, int], None]
