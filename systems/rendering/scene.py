"""What is to be drawn, as plain values read from a level or from a world's components."""

import math
import zlib
from collections.abc import Iterable, Mapping
from colorsys import hsv_to_rgb
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor

from components.catalogue import Catalogue
from components.common import Piece
from components.geometry import STEPS, Direction, Facing, Position
from components.level import Cell
from components.look import Look
from components.stock import GOLD, SILVER, Bend, Chromate, Circle, Fence, Layer, Slope, Surface
from components.theme import Colour

Point = tuple[float, float, float]
Floats = NDArray[np.floating[Any]]

# A tile is one unit wide and centred on its Position; x is east, y is south and z is up.
STEP = 0.42
WALL_HEIGHT = 0.5
RADIUS = 0.37
# A Chromate rounds a Corner on an arc, whose middle is this far from the tile's middle on each axis.
BEND_OFFSET = 0.1

TALL = ("wall", "block", "gate")

LINK_ICONS = ("dot", "triangle", "square", "diamond", "plus", "heart", "cross")
LINK_COLOURS = (
    (255, 240, 110),
    (120, 255, 150),
    (255, 150, 225),
    (130, 230, 255),
    (255, 170, 100),
    (255, 255, 255),
)

METALS: dict[str, Colour] = {GOLD: (255, 200, 64), SILVER: (214, 226, 242)}


@dataclass(frozen=True, slots=True)
class Figure:
    """One piece as it looks now. `sides` are a tile's open sides, or those that a Fence closes."""

    look: Look
    facing: Facing = Facing()
    sides: frozenset[Direction] = frozenset()
    colour: Colour | None = None


@dataclass(frozen=True, slots=True)
class Square:
    """Everything on one tile that stands still."""

    tile: Figure
    elevation: int = 0
    bends: bool = False
    slopes: bool = False
    extra: Figure | None = None
    circle: Figure | None = None
    link: str | None = None

    @property
    def is_empty(self) -> bool:
        return self.tile.look.shape == "none"

    @property
    def covered(self) -> bool:
        return self.extra is not None and self.extra.look.shape == "cover"

    @property
    def rise(self) -> tuple[float, float]:
        """The height gained for each unit east and south."""
        if not self.slopes:
            return 0, 0
        dx, dy = STEPS[self.tile.facing.direction]
        return -dx * STEP, -dy * STEP

    @property
    def middle(self) -> tuple[float, float]:
        """Where a Chromate rests, from the tile's centre."""
        if not self.bends:
            return 0, 0
        steps = [STEPS[side] for side in self.tile.sides]
        return sum(dx for dx, _ in steps) * BEND_OFFSET, sum(dy for _, dy in steps) * BEND_OFFSET

    def height(self, dx: float = 0, dy: float = 0) -> float:
        """Of the ground, at an offset from the tile's centre."""
        east, south = self.rise
        return (self.elevation + self.slopes / 2) * STEP + east * dx + south * dy

    @property
    def top(self) -> float:
        """Of whatever a pointer would touch at the tile's centre."""
        tall = self.tile.look.shape in TALL or (self.extra is not None and self.extra.look.shape in TALL)
        return self.height() + WALL_HEIGHT * tall


@dataclass(slots=True)
class Ball:
    """A Chromate to draw. `spin` is a quaternion that turns it from facing the camera; `lift` is its jump."""

    centre: Point
    colour: Colour = METALS[SILVER]
    look: Look = field(default_factory=lambda: Look("ball"))
    face: str = "calm"
    spin: tuple[float, float, float, float] = (0, 0, 0, 1)
    radius: float = RADIUS
    squash: float = 0
    opacity: float = 1
    flash: float = 0
    covered: bool = False
    lift: float = 0


def metal(name: str) -> Colour:
    """The colour of a Chromate or Circle whose look gives none."""
    if name in METALS:
        return METALS[name]
    if name in ImageColor.colormap:
        red, green, blue = ImageColor.getrgb(name)[:3]
        return red, green, blue
    hue = zlib.crc32(name.encode()) % 360 / 360
    red, green, blue = (round(part * 255) for part in hsv_to_rgb(hue, 0.7, 1))
    return red, green, blue


def link_badge(label: str) -> tuple[str, Colour]:
    """The icon and colour that tiles with one link share. Neighbouring letters and numbers all differ."""
    number = sum(map(ord, label))
    return LINK_ICONS[number % len(LINK_ICONS)], LINK_COLOURS[number % len(LINK_COLOURS)]


def figure_of(components: Iterable[Any], catalogue: Catalogue) -> Figure:
    held = {type(component): component for component in components}
    look = catalogue.pieces[held[Piece].name].look.given(held.values())
    facing = held.get(Facing, Facing())
    sided, coloured = held.get(Surface) or held.get(Fence), held.get(Chromate) or held.get(Circle)
    sides = frozenset(map(facing.towards, sided.sides)) if sided else frozenset()
    return Figure(look, facing, sides, look.colour or (metal(coloured.colour) if coloured else None))


def square_of(
    layers: Mapping[str, list[Any]], elevation: int, link: str | None, catalogue: Catalogue
) -> Square:
    """`layers` gives the components of the piece in each occupied layer."""
    figures = {layer: figure_of(components, catalogue) for layer, components in layers.items()}
    kinds = set(map(type, layers.get(Layer.TILE, ())))
    return Square(
        figures.get(Layer.TILE, Figure(Look("none"))),
        elevation,
        Bend in kinds,
        Slope in kinds,
        figures.get(Layer.EXTRA),
        figures.get(Layer.CIRCLE),
        link,
    )


@lru_cache(maxsize=2048)
def read_cell(cell: Cell, catalogue: Catalogue) -> tuple[Square, Figure | None]:
    """A level's cell as its Square and its Chromate."""
    layers: dict[str, list[Any]] = {
        layer: catalogue.pieces[placed.piece].build(placed.facing, placed.settings)
        for layer in Layer
        if (placed := cell.on(layer))
    }
    chromate = layers.pop(Layer.CHROMATE, None)
    return square_of(layers, cell.elevation, cell.link, catalogue), figure_of(
        chromate, catalogue
    ) if chromate else None


def ground_point(square: Square, position: Position) -> Point:
    dx, dy = square.middle
    return position.x + dx, position.y + dy, square.height(dx, dy)


def resting_ball(figure: Figure, square: Square, position: Position) -> Ball:
    x, y, z = ground_point(square, position)
    return Ball((x, y, z + RADIUS), figure.colour or METALS[SILVER], figure.look, covered=square.covered)


def half_way(square: Square, position: Position, side: Direction, along: float) -> Point:
    """The ground under a Chromate that is `along` of the way from a tile's middle to one of its sides."""
    sx, sy = STEPS[side]
    mx, my = square.middle
    # A quadratic curve whose handle lies on the tile's centre line, so that it leaves square to the side.
    handle = 2 * BEND_OFFSET if square.bends else 0.25
    near, pull, far = (1 - along) ** 2, 2 * along * (1 - along), along**2
    reach = pull * handle + far * 0.5
    dx, dy = near * mx + reach * sx, near * my + reach * sy
    return position.x + dx, position.y + dy, square.height(dx, dy)


def between(squares: Mapping[Position, Square], start: Position, end: Position, along: float) -> Point:
    """The ground `along` of the way from one tile's middle to its neighbour's."""
    first, second = squares[start], squares[end]
    if not (first.bends or first.slopes or second.bends or second.slopes):
        return (
            start.x + (end.x - start.x) * along,
            start.y + (end.y - start.y) * along,
            second.elevation * STEP,
        )
    side = start.direction_to(end)
    if side is None:
        return ground_point(second, end)
    if along < 0.5:
        return half_way(first, start, side, along * 2)
    return half_way(second, end, side.opposite, 2 - along * 2)


def compass(yaw: float, on_screen: Direction) -> Direction:
    """The board's direction that points most nearly this way on the screen."""
    return on_screen.turned(math.floor(yaw / 90 + 0.5))
