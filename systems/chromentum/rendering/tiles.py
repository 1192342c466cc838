"""Assembles the mesh of one tile from its ground, its cliffs and the models that stand on it."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

import numpy as np

from components.core.geometry import DIRECTIONS, Direction
from components.core.theme import Colour, Theme, blend
from systems.chromentum.rendering import models
from systems.chromentum.rendering.mesh import NOTHING, Builder, Paint, laid, turn_about_middle, turned
from systems.chromentum.rendering.models import BLACK, FILM, ORNAMENTS, WHITE, PieceFaces, ornament
from systems.chromentum.rendering.picking import SLAB
from systems.chromentum.rendering.primitives import height_over
from systems.chromentum.rendering.scene import GROUND_LEVEL, STEP, PieceVisual, Square, link_badge, marked
from systems.rendering.atlas import Atlas
from systems.rendering.shapes import Floats

# The solid faces and the clear ones.
Faces = tuple[Floats, Floats]
VARIANTS = 4
LIP = 0.05
BRINK = 0.055
RIM_WIDTH, RIM_HEIGHT = 0.13, 0.17
TAG_AT = 0.34
NO_PATCH = (0.0, 0.0, 0.0, 0.0)


def covered_to(neighbour: Square | None) -> int:
    """How many steps of a cliff a neighbour hides; -1 leaves the edge of the slab open too."""
    return -1 if neighbour is None or neighbour.is_empty else math.floor(neighbour.elevation)


class TileMaker:
    """The maker of tiles' meshes. Each is centred on the origin, and kept, since boards repeat them.

    A board that is `rimmed` has a low wall along its edges, and one that is not `grounded` floats.
    """

    def __init__(
        self, theme: Theme, atlas: Atlas, grid: bool, rimmed: bool, grounded: bool, colour_blind: bool
    ) -> None:
        self._rimmed, self._grounded, self._colour_blind = rimmed, grounded, colour_blind
        self._rim = lru_cache(maxsize=512)(self._make_rim)
        self._theme, self._atlas, self._grid = theme, atlas, grid
        self.faces = lru_cache(maxsize=2048)(self._faces)
        self._piece = lru_cache(maxsize=512)(self._make_piece)
        self._cliff = lru_cache(maxsize=512)(self._make_cliff)
        self._fitting = lru_cache(maxsize=4)(self._make_fitting)

    def _faces(self, square: Square, variant: int, beside: tuple[int, ...]) -> Faces:
        """`beside` is covered_to() of the neighbours, clockwise from north."""
        top = Paint(NO_PATCH) if square.is_empty else self._ground(square, variant)
        if square.is_empty:
            parts = [(NOTHING, self._ghost() if self._grid else NOTHING)]
        else:
            parts = [self._surface(square, top), *self._fittings(square)]
        for figure in square.pieces:
            if figure.look.model or not square.is_empty:
                parts += self._placed(figure, square, top.colour)
        if square.link is not None:
            beneath = np.concatenate([faces for part in parts for faces in part])
            parts.append(self._link_tag(square.link, height_over(beneath, TAG_AT, TAG_AT, 0.13)))
        solid, clear = (
            laid(np.concatenate(group), square.height(), square.rise) for group in zip(*parts, strict=True)
        )
        cliffs = []
        hedge = square.tile.shape == "wall" and not square.tile.colour and self._theme.wall_side == "leaves"
        for side in () if square.is_empty else DIRECTIONS:
            ends = self._edge(square, side)
            cliffs.append(self._cliff(side, *ends, beside[side], top.colour, hedge))
            # A Wall is a barrier already.
            if self._rimmed and beside[side] < 0 and not (square.walled and square.tile.height):
                cliffs.append(self._rim(side, *ends, beside[side.turned(1)] < 0))
        if square.swing:
            solid = np.concatenate([solid, *cliffs[: len(cliffs) * square.slopes]])
            turn_about_middle(solid, square.swing)
            turn_about_middle(clear, square.swing)
            # It is lifted clear of its neighbours, and leaves a dark socket.
            solid[:, 2] += 0.02
            clear[:, 2] += 0.02
            socket = Builder()
            socket.sheet(0.5, square.elevation * STEP, Paint(self._atlas.marking("blank"), BLACK))
            cliffs = [socket.array(), *(() if square.slopes else cliffs)]
        return np.concatenate([solid, *cliffs]), clear

    def _ground(self, square: Square, variant: int) -> Paint:
        theme, look = self._theme, square.tile.look
        floor = theme.floor
        tint = look.colour if look.shape in ("floor", "slide") and look.shape_is != "replaced" else None
        if square.slopes:
            paint = Paint(self._atlas.top("ramp"), tint or theme.ramp, gloss=0.3)
        elif look.shape == "slide":
            paint = Paint(self._atlas.top("slide"), tint or theme.slide, gloss=0.8)
        elif tint:
            paint = Paint(self._atlas.top("plain"), tint)
        else:
            colour = blend(floor.colour, BLACK, 0.07 * (variant % 2))
            paint = Paint(self._atlas.top(floor.material, variant), colour, floor.trim, floor.glow)
        # Higher ground is paler, which tells elevations apart even from straight above.
        paler = min(0.12 * square.elevation, 0.2 + 0.04 * square.elevation)
        if not (square.slopes or tint or look.shape == "slide"):
            paler = 0.8 * (1 - 0.58**square.elevation)
        return replace(paint, colour=blend(paint.colour, WHITE, paler))

    def _surface(self, square: Square, top: Paint) -> Faces:
        builder = Builder()
        if square.tile.shape != "pit":
            builder.sheet(0.5, 0, top)
        return turned(builder.array(), square.tile.facing.direction * square.slopes), NOTHING

    def _fittings(self, square: Square) -> list[Faces]:
        """What shows a tile's open sides."""
        sides = square.tile.sides
        first = next((side for side in sides if side.turned(1) in sides), None)
        if square.bends and len(sides) == 2 and first is not None:
            return [_turn(self._fitting(models.bank), first)]
        return [_turn(self._fitting(models.kerb), side) for side in DIRECTIONS if sides and side not in sides]

    def _make_fitting(self, make: Callable[[PieceFaces], None]) -> Faces:
        model = PieceFaces(self._theme, self._atlas, None)
        make(model)
        return model.solid.array(), model.clear.array()

    def _placed(self, figure: PieceVisual, square: Square, ground: Colour) -> list[Faces]:
        shape = figure.look.shape
        stands = shape in ORNAMENTS or figure.look.shape_is == "replaced"
        faces = self._piece(figure, figure is square.tile, None if stands else ground)
        if shape == "fence" and figure is square.extra and figure.sides:
            return [_turn(faces, side) for side in figure.sides]
        faces = _turn(faces, figure.facing.direction, figure.facing.mirrored)
        if shape == "circle" and square.bends:
            faces = faces[0], faces[1].copy()
            faces[1][:, :2] = faces[1][:, :2] * 0.88 + square.middle
        return [faces]

    def _make_piece(self, figure: PieceVisual, is_tile: bool, ground: Colour | None) -> Faces:
        look = marked(figure.look, figure.colour_name) if self._colour_blind else figure.look
        model = PieceFaces(self._theme, self._atlas, figure.colour)
        painted_pit = figure.shape == "pit" and not is_tile
        ornament(model, look, with_shape=not painted_pit)
        if painted_pit:
            model.clear.sheet(0.44, FILM, model.lit("fill", figure.colour or BLACK, 0))
        elif ground is not None:
            if not is_tile and look.shape != "none":
                ground = figure.colour or self._theme.slide
                model.clear.sheet(0.42, FILM, model.lit("fill", ground, 0, 0.85))
            model.badge(look, 0.36, FILM, ground, figure.colour if look.shape == "none" else None)
        return model.solid.array(), model.clear.array()

    def _link_tag(self, label: str, height: float) -> Faces:
        """In a corner, where a Chromate does not hide it, and over whatever stands there."""
        icon, colour = link_badge(label)
        tag = Builder()
        tag.sheet(0.3, height + 0.07, Paint(self._atlas.icon("dot"), BLACK, BLACK, 1), TAG_AT, TAG_AT)
        tag.sheet(0.1, height + 0.075, Paint(self._atlas.icon(icon), colour, colour, 1), TAG_AT, TAG_AT)
        return NOTHING, tag.array()

    def _ghost(self) -> Floats:
        model = PieceFaces(self._theme, self._atlas, None)
        model.clear.sheet(0.5, 0, model.lit("ghost", WHITE, 1, 0.3))
        return model.clear.array()

    @staticmethod
    def _edge(square: Square, side: Direction) -> tuple[float, float]:
        """The elevations of a side's left and right ends, as seen from outside."""
        if not square.slopes:
            return square.elevation, square.elevation
        uphill = square.tile.facing.direction.opposite
        left, right = (square.elevation + (uphill in (side, side.turned(turn))) for turn in (1, -1))
        return left, right

    def _make_cliff(
        self, side: Direction, left: float, right: float, hidden: int, top: Colour, hedge: bool
    ) -> Floats:
        """Under a `hedge` it is of leaves, so that the hedge grows from the ground and not from a plinth."""
        if max(left, right) <= hidden:
            return NOTHING
        finish, builder = self._theme.side, Builder()
        if hedge:
            finish = replace(self._theme.wall, material="leaves")
        rock = Paint(self._atlas.side(finish.material), finish.colour, finish.trim, finish.glow, 0.1)
        blank = self._atlas.marking("blank")

        def band(high: tuple[float, float], low: tuple[float, float], paint: Paint, y: float = -0.5) -> None:
            builder.face([(0.5, y, high[0]), (-0.5, y, high[1]), (-0.5, y, low[1]), (0.5, y, low[0])], paint)

        level = min(left, right)
        if left != right:
            band((left * STEP, right * STEP), (level * STEP,) * 2, replace(rock, patch=blank))
        for step in range(max(hidden, 0), math.ceil(level)):
            band((min(step + 1, level) * STEP,) * 2, (step * STEP,) * 2, rock)
        if hidden < 0:
            band((0, 0), (-SLAB, -SLAB), rock)
            if self._grounded:
                band(
                    (-SLAB, -SLAB), (GROUND_LEVEL,) * 2, replace(rock, colour=blend(rock.colour, BLACK, 0.2))
                )
            else:
                self._keel(builder, Paint(blank, blend(finish.colour, BLACK, 0.35), gloss=0))
        if hedge:
            return turned(builder.array(), side)
        edge = left * STEP, right * STEP
        band(edge, (edge[0] - LIP, edge[1] - LIP), Paint(blank, blend(top, BLACK, 0.1)), -0.503)
        if hidden >= 0 and left == right:
            # A dark line along the brink shows a cliff that faces away from the camera.
            z, inner = edge[0] + FILM / 2, BRINK - 0.5
            brink = Paint(blank, blend(finish.colour, BLACK, 0.45), gloss=0)
            builder.face([(-0.5, -0.5, z), (0.5, -0.5, z), (0.5, inner, z), (-0.5, inner, z)], brink)
        return turned(builder.array(), side)

    def _make_rim(self, side: Direction, left: float, right: float, corner: bool) -> Floats:
        """The wall outside an edge of the board. With `corner`, it meets another at its clockwise end."""
        builder, colour, blank = Builder(), self._theme.edge, self._atlas.marking("blank")
        face, top = Paint(blank, blend(colour, BLACK, 0.22), gloss=0.3), Paint(blank, colour, gloss=0.4)
        builder.bar((-0.5, -0.5 - RIM_WIDTH, -0.08), (0.5, -0.5, RIM_HEIGHT), face, top)
        faces = [laid(builder.array(), (left + right) / 2 * STEP, ((left - right) * STEP, 0))]
        if corner:
            post, z = Builder(), left * STEP
            outline = [(0.1, z - 0.1), (0.1, z + RIM_HEIGHT + 0.05), (0.06, z + RIM_HEIGHT + 0.09)]
            post.tower(outline, face, top, 0.3, at=(0.55, -0.55), shoulder=top)
            faces.append(post.array())
        return turned(np.concatenate(faces), side)

    @staticmethod
    def _keel(builder: Builder, paint: Paint) -> None:
        """The board's underside tapers away, so that it floats."""
        low, half = -SLAB - 0.3, 0.5 - 0.3 * math.tan(0.35)
        builder.face(
            [(0.5, -0.5, -SLAB), (-0.5, -0.5, -SLAB), (-half, -half, low), (half, -half, low)], paint
        )


def _turn(faces: Faces, quarters: int, mirrored: bool = False) -> Faces:
    return turned(faces[0], quarters, mirrored), turned(faces[1], quarters, mirrored)
