"""What is to be drawn, as plain values read from a level or from a world's components."""

import math
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from components.chromentum.chromate import GOLD, SILVER, Chromate
from components.chromentum.circle import Circle
from components.chromentum.fence import Fence
from components.chromentum.level import Cell
from components.chromentum.pieces import Layer
from components.chromentum.tiles import Bend, Slope, Surface, Void
from components.core.catalogue import Catalogue
from components.core.common import Piece
from components.core.geometry import DIRECTIONS, STEPS, Direction, Facing, Position
from components.core.look import Icon, Look, Motion
from components.core.stage_models import Character
from components.core.theme import Colour
from systems.rendering.projection import box_corners
from systems.rendering.shapes import METALS, RADIUS, Ball, Floats, Point, metal, model_height

# A tile is one unit wide and centred on its Position; x is east, y is south and z is up.
STEP = 0.42
WALL_HEIGHT = 0.5
# Of the land that the board stands on.
GROUND_LEVEL = -0.6
# A Chromate rounds a Corner on an arc, whose middle is this far from the tile's middle on each axis.
BEND_OFFSET = 0.1

TALL = ("wall", "block", "gate")

COLOUR_ICONS: tuple[Icon, ...] = ("heart", "triangle", "square", "plus", "drop", "bolt", "cross", "ring")
LINK_ICONS = ("dot", "triangle", "square", "diamond", "plus", "heart", "cross")
LINK_COLOURS = (
    (255, 240, 110),
    (120, 255, 150),
    (255, 150, 225),
    (130, 230, 255),
    (255, 170, 100),
    (255, 255, 255),
)


@dataclass(frozen=True, slots=True)
class PieceVisual:
    """One piece as it looks now. `sides` are a tile's open sides, or those that a Fence closes."""

    look: Look
    facing: Facing = Facing()
    sides: frozenset[Direction] = frozenset()
    colour: Colour | None = None
    # Whether its facing matters to the rules.
    turns: bool = False
    # The name of a Chromate's or a Circle's colour in the rules.
    colour_name: str = ""
    # Who a Chromate is in the story.
    character: Character | None = None

    @property
    def shape(self) -> str:
        """The look's shape, unless a model stands in its place. A tile keeps its ground."""
        look = self.look
        return "model" if look.shape_is == "replaced" and look.shape != "slide" else look.shape

    @property
    def height(self) -> float:
        return max(WALL_HEIGHT * (self.shape in TALL), model_height(self.look) if self.look.model else 0)


@dataclass(frozen=True, slots=True)
class Square:
    """Everything on one tile that stands still. `elevation` has a fraction while the tile rises or sinks."""

    tile: PieceVisual
    elevation: float = 0
    bends: bool = False
    slopes: bool = False
    extra: PieceVisual | None = None
    circle: PieceVisual | None = None
    link: str | None = None
    # Whether the tile is a Wall to the rules, whatever it looks like.
    walled: bool = False
    # While the tile swings round: the radians by which it is still clockwise of its facing.
    swing: float = 0

    @property
    def pieces(self) -> list[PieceVisual]:
        return [piece for piece in (self.tile, self.circle, self.extra) if piece]

    def closed(self, side: Direction) -> bool:
        """Whether a Fence, a bank or a kerb stands along this side."""
        kerbed = bool(self.tile.sides) and side not in self.tile.sides
        return kerbed or (self.extra is not None and side in self.extra.sides)

    @property
    def is_empty(self) -> bool:
        return self.tile.look.shape == "none"

    @property
    def covered(self) -> bool:
        return self.extra is not None and self.extra.shape == "cover"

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
        return self.height() + max(self.tile.height, self.extra.height if self.extra else 0)


def link_badge(label: str) -> tuple[str, Colour]:
    """The icon and colour that tiles with one link share. Neighbouring letters and numbers all differ."""
    number = sum(map(ord, label))
    return LINK_ICONS[number % len(LINK_ICONS)], LINK_COLOURS[number % len(LINK_COLOURS)]


def figure_of(components: Iterable[Any], catalogue: Catalogue) -> PieceVisual:
    held = {type(component): component for component in components}
    kind = catalogue.pieces[held[Piece].name]
    look = kind.look.given(held.values())
    facing = held.get(Facing, Facing())
    sided, coloured = held.get(Surface) or held.get(Fence), held.get(Chromate) or held.get(Circle)
    sides = frozenset(map(facing.towards, sided.sides)) if sided else frozenset()
    colour = look.colour or (metal(coloured.colour) if coloured else None)
    return PieceVisual(look, facing, sides, colour, kind.turns, coloured.colour if coloured else "")


def square_of(
    layers: Mapping[str, list[Any]], elevation: int, link: str | None, catalogue: Catalogue
) -> Square:
    """`layers` gives the components of the piece in each occupied layer."""
    figures = {layer: figure_of(components, catalogue) for layer, components in layers.items()}
    kinds = set(map(type, layers.get(Layer.TILE, ())))
    return Square(
        figures.get(Layer.TILE, PieceVisual(Look("none"))),
        elevation,
        Bend in kinds,
        Slope in kinds,
        figures.get(Layer.EXTRA),
        figures.get(Layer.CIRCLE),
        link,
        bool(kinds) and not kinds & {Surface, Void},
    )


@lru_cache(maxsize=2048)
def read_cell(cell: Cell, catalogue: Catalogue) -> tuple[Square, PieceVisual | None]:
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


def resting_ball(figure: PieceVisual, square: Square, position: Position) -> Ball:
    x, y, z = ground_point(square, position)
    ball = Ball((x, y, z + RADIUS), figure.colour or METALS[SILVER], figure.look, covered=square.covered)
    ball.heading, ball.mirrored = first_heading(figure), figure.facing.mirrored
    ball.tip = -square.rise[0], -square.rise[1]
    ball.colour_name, ball.character = figure.colour_name, figure.character
    return ball


def coloured_by_circle(ball: Ball, squares: Mapping[Position, Square]) -> Ball:
    """The ball in its look's `colour_in_circle`, if it is over a Circle of its own."""
    x, y, _ = ball.centre
    square, colour = squares.get(Position(round(x), round(y))), ball.look.colour_in_circle
    if colour and square and square.circle and square.circle.colour_name == ball.colour_name:
        return replace(ball, colour=colour)
    return ball


@lru_cache(maxsize=256)
def marked(look: Look, colour_name: str) -> Look:
    """A Chromate's or a Circle's look, with an icon that tells its colour if it has no mark of its own."""
    if not colour_name or look.icon or look.image or look.model:
        return look
    other = COLOUR_ICONS[zlib.crc32(colour_name.encode()) % len(COLOUR_ICONS)]
    return replace(
        look, icon="star" if colour_name == GOLD else "diamond" if colour_name == SILVER else other
    )


def motion_of(look: Look) -> Motion:
    return look.motion or ("drive" if look.model else "slide")


def first_heading(figure: PieceVisual) -> float:
    """A model that is free to face any way begins by facing the player."""
    free = not figure.turns and motion_of(figure.look) != "slide"
    return (Direction.SOUTH if free else figure.facing.direction) * math.pi / 2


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
            (first.elevation + (second.elevation - first.elevation) * along) * STEP,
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


def outline(squares: Mapping[Position, Square], whole: bool = False) -> Floats:
    """The points that the camera keeps in view. The `whole` board's do not depend on what is on it."""
    solid = {at: square for at, square in squares.items() if not square.is_empty}
    if whole or not solid:
        return box_corners(np.array([-0.5, -0.5, -0.3]), np.append(np.add(max(squares), 0.5), 1.4))
    # A tile with neighbours all round that are at least as high cannot reach the edge of the picture.
    tops = np.array(
        [
            (*at, max(square.height() + 0.6, square.top))
            for at, square in solid.items()
            if not all(
                near in solid and solid[near].height() >= square.height() for near in map(at.step, DIRECTIONS)
            )
        ]
    )
    low = np.column_stack([tops[:, :2] - 0.5, np.full(len(tops), -0.4)])
    return box_corners(low, tops + np.array([0.5, 0.5, 0])).reshape(-1, 3)
