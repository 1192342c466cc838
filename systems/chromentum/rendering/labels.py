"""Draws labels. They face the camera and lie over everything, so that they can be read from any side."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from arcade.gl import Context
from PIL import Image

from components.core.geometry import Position
from components.core.theme import Colour
from systems.chromentum.rendering.scene import Square
from systems.rendering.art.labels import paint_label
from systems.rendering.atlas import Patch
from systems.rendering.balls import lens_uniforms
from systems.rendering.gpu import UNITS, Sprites, drawing, program, uniforms
from systems.rendering.projection import Projection
from systems.rendering.shapes import Ball, Point, figure_height

WHITE = (255, 255, 255)
# In tiles.
HEIGHT, SMALL_HEIGHT, WIDEST = 0.46, 0.34, 1.15
# In pixels.
SHEET_WIDTH, GAP = 2048, 8
MOST_KEPT = 96


class PlacedLabel(NamedTuple):
    """A label over a point of the board. `shift` moves it up the screen, in tiles."""

    text: str
    rim: Colour
    point: Point
    height: float
    shift: float


def placed_labels(
    squares: Mapping[Position, Square], labelled: Iterable[Position], balls: Sequence[Ball]
) -> Iterator[PlacedLabel]:
    """A tile's label slips down from under a Chromate as that arrives, and a Chromate's floats over it."""
    nearest: dict[tuple[int, int], float] = {}
    for ball in balls:
        x, y, z = ball.foot
        tile = round(x), round(y)
        nearest[tile] = min(math.dist((x, y), tile), nearest.get(tile, 1))
        if text := ball.look.text:
            half = figure_height(ball.look) / 2
            yield PlacedLabel(text, ball.colour, (x, y, z + half), SMALL_HEIGHT, max(half, 0.36) + 0.07)
    for at in labelled:
        square = squares[at]
        pieces = [piece for piece in square.pieces if piece.look.label]
        aside = min(max((0.5 - nearest.get(at, 1)) * 3, 0), 1)
        yield PlacedLabel(
            " · ".join(piece.look.text for piece in pieces),
            pieces[-1].colour or WHITE,
            (at.x, at.y, square.top + 0.08 * (1 - aside)),
            HEIGHT + (SMALL_HEIGHT - HEIGHT) * aside,
            -0.27 * aside,
        )


class LabelPainter:
    """The painter of labels, which keeps their pictures on one sheet."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._sprites = Sprites(ctx, "in_place", "in_patch", "in_size")
        self._pictures: dict[tuple[str, Colour, int], Image.Image] = {}
        self._patches: dict[tuple[str, Colour], tuple[Patch, float]] = {}

    def draw(self, projection: Projection, labels: Sequence[PlacedLabel]) -> None:
        wanted = {(label.text, label.rim) for label in labels}
        if not wanted <= self._patches.keys():
            self._pack(wanted | self._patches.keys() if len(self._patches) < MOST_KEPT else wanted)
        rows = []
        for label in labels:
            patch, aspect = self._patches[label.text, label.rim]
            height = min(label.height, WIDEST / aspect)
            rows.append((*label.point, label.shift, *patch, height * aspect / 2, height / 2, 0, 0))
        array = np.array(rows, np.float32)
        self._sprites.load(array[np.argsort(array[:, :3] @ projection.axes[2])])
        self._sheet.use(UNITS["source"])
        with drawing(self._ctx, self._ctx.BLEND):
            self._sprites.draw(uniforms(program(self._ctx, "label"), **lens_uniforms(projection)))

    def _pack(self, wanted: set[tuple[str, Colour]]) -> None:
        # So many labels mean a large board, on which each is small.
        height = 96 if len(wanted) <= 2 * MOST_KEPT else 32
        keys = [(*each, height) for each in sorted(wanted)]
        self._pictures = {key: self._pictures.get(key) or paint_label(*key) for key in keys}
        corners, x, y = [], GAP, GAP
        for picture in self._pictures.values():
            if x + picture.width + GAP > SHEET_WIDTH:
                x, y = GAP, y + height + GAP
            corners.append((x, y))
            x += picture.width + GAP
        sheet = Image.new("RGBa", (SHEET_WIDTH, y + height + GAP))
        self._patches = {}
        for (x, y), ((text, rim, _), picture) in zip(corners, self._pictures.items(), strict=True):
            sheet.paste(picture.convert("RGBa"), (x, y))
            # A margin of nothing lets the plate's edge be smooth.
            left, top, width, tall = np.divide((x - 2, y - 2, picture.width + 4, height + 4), sheet.size * 2)
            self._patches[text, rim] = (left, top, width, tall), (picture.width + 4) / (height + 4)
        self._sheet = self._ctx.texture(sheet.size, data=sheet.tobytes())
        self._sheet.build_mipmaps(0, 3)
        self._sheet.filter = self._ctx.LINEAR_MIPMAP_LINEAR, self._ctx.LINEAR
