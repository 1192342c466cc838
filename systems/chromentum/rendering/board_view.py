"""One board in 3D: what the play screen, the editor and pictures all draw with."""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import partial
from typing import NamedTuple

import numpy as np
from arcade.gl import Context

from components.chromentum.level import Level
from components.core.camera import Camera
from components.core.catalogue import Catalogue
from components.core.geometry import Position
from components.core.stage_models import Character
from components.core.theme import Theme
from systems.chromentum.rendering.beams import rays
from systems.chromentum.rendering.board_layer import JITTERS, BoardLayer
from systems.chromentum.rendering.board_mesh import HEADROOM, UNDERSIDE, BoardMesh
from systems.chromentum.rendering.figures import FigurePainter
from systems.chromentum.rendering.labels import LabelPainter, placed_labels
from systems.chromentum.rendering.lighting import SHADOW_FALL, SPREAD, LightMap
from systems.chromentum.rendering.marks import Mark, for_colour_blind, mark_faces, occupied_circles
from systems.chromentum.rendering.mesh import Mesh
from systems.chromentum.rendering.picking import HeightField
from systems.chromentum.rendering.prop_painter import PropPainter
from systems.chromentum.rendering.scene import (
    PieceVisual,
    Square,
    coloured_by_circle,
    marked,
    outline,
    read_cell,
    resting_ball,
)
from systems.chromentum.rendering.stage import Stage, StagePlan
from systems.chromentum.rendering.surroundings import Surroundings
from systems.chromentum.rendering.tiles import TileMaker
from systems.rendering.atlas import atlas_for
from systems.rendering.backdrop import Backdrop
from systems.rendering.balls import BallPainter, lens_uniforms
from systems.rendering.coarse_picture import CoarsePicture
from systems.rendering.coarseness import CoarsenessChooser, is_slight
from systems.rendering.gpu import UNITS, Sprites, drawing, is_software, program, uniforms, unit
from systems.rendering.projection import Frame, Projection, box_corners, frame_points
from systems.rendering.shapes import Ball, Floats, has_figure, wears_model


@dataclass(frozen=True, slots=True)
class Effects:
    """The options that change the picture."""

    backdrop: bool = True
    starfield: bool = True
    cuteness: bool = True
    balls_3d: bool = True
    colour_blind: bool = False

    @classmethod
    def of(cls, settings: object) -> "Effects":
        """From anything with attributes of these names."""
        return cls(*(getattr(settings, option.name) for option in fields(cls)))


class _Style(NamedTuple):
    """All but the tiles that decides a board's mesh."""

    theme: Theme
    alone: bool
    surrounded: bool
    colour_blind: bool


class BoardView:
    """One board in 3D. Set `theme`, `camera`, `tilt` and `effects` at any time.

    `stage` is read by `show_level`. `speaker` is a character and the face that they pull.
    Window points count from the bottom left.
    With `grid`, Empty tiles are outlined and can be picked, and the framing ignores what is on the board.
    """

    def __init__(self, ctx: Context, theme: Theme, grid: bool = False) -> None:
        self.theme = theme
        self.camera = Camera()
        self.tilt = (0.0, 0.0)
        self.effects = Effects()
        self.stage = Stage()
        self.speaker: tuple[Character, str] | None = None
        self.squares: dict[Position, Square] = {}
        self.balls: dict[Position, Ball] = {}
        self.painter = BallPainter(ctx)
        self._ctx, self._grid = ctx, grid
        self._backdrop = Backdrop(ctx)
        # A graphics card has time to smooth the edges even while the camera moves.
        self._passes = 1 if is_software(ctx) else 3
        self._marks = Mesh(ctx)
        self._marked: tuple[Mark, ...] | None = None
        self._sparks = Sprites(ctx, "in_place", "in_colour")
        self._beams = Sprites(ctx, "in_start", "in_end", "in_colour")
        self._labels = LabelPainter(ctx)
        self._figures: dict[tuple[int, int], FigurePainter] = {}
        self._labelled: set[Position] = set()
        self._shining: set[Position] = set()
        self._circles: dict[tuple[int, int], PieceVisual] = {}
        self._size: tuple[float, float] = (1, 1)
        self._frame: Frame | None = None
        self._board_size = (0, 0)
        self._shown: tuple[Level, Catalogue] | None = None
        self._changed: dict[Position, float] = {}
        self._outline: Floats = np.zeros((1, 3))
        self._projection: tuple[object, Projection] | None = None
        self._built: tuple[_Style, BoardMesh, LightMap] | None = None
        self._surroundings: Surroundings | None = None
        self._planned: object = None
        self._plan: StagePlan | None = None
        self._props: PropPainter | None = None
        self._scene_set = False
        self._alone = False
        self._layer: BoardLayer | None = None
        self._coarse: tuple[BoardLayer, CoarsePicture] | None = None
        self._chooser = CoarsenessChooser(is_software(ctx))
        self._last_camera = self.camera
        self._drawn_with: Projection | None = None

    def layout(self, size: tuple[float, float], frame: Frame | None = None) -> None:
        """The window's size in points, and the part of it that the board should fill."""
        self._size, self._frame = (max(size[0], 1), max(size[1], 1)), frame

    def show_level(self, level: Level, catalogue: Catalogue) -> None:
        """Cheap when little differs from the level last shown."""
        resized = (level.width, level.height) != self._board_size
        before = self._shown[0] if self._shown and self._shown[1] is catalogue and not resized else None
        if before is None:
            self.balls = {}
        squares = {}
        for y, row in enumerate(level.rows):
            if before and before.rows[y] == row:
                continue
            for x, cell in enumerate(row):
                at = Position(x, y)
                squares[at], chromate = read_cell(cell, catalogue)
                self.balls.pop(at, None)
                if chromate:
                    self.balls[at] = resting_ball(chromate, squares[at], at)
        if resized:
            self._board_size = level.width, level.height
            self._height_field = HeightField(*self._board_size)
            self.squares, self._changed, self._built = {}, {}, None
            self._labelled, self._shining, self._circles = set(), set(), {}
        self.put(squares)
        self._shown = level, catalogue
        cast = dict(self.stage.cast)
        for at, ball in self.balls.items():
            ball.character = cast.get(at)
        self._plan_props()
        if resized or not self._grid:
            self._outline, self._projection = outline(self.squares, whole=self._grid), None
            if self._plan and not self._grid:
                self._outline = self._plan.framed(self._outline)

    def _plan_props(self) -> None:
        """They depend on which tiles are open, and on how high those are."""
        props = self.stage.props
        ground = props and [(at, each.is_empty, each.walled, each.top) for at, each in self.squares.items()]
        if (props, ground) != self._planned:
            before, self._planned = self._plan, (props, ground)
            self._plan = StagePlan(self.stage, self.squares) if props else None
            self._scene_set &= before is self._plan

    def put(self, squares: Mapping[Position, Square]) -> None:
        """Change some tiles of the level on show."""
        for at, square in squares.items():
            old = self.squares.get(at, square)
            if at not in self.squares or old != square:
                self._changed[at] = max(old.height(), square.height(), self._changed.get(at, 0))
                self.squares[at] = square
                self._height_field.put(at, square)
                self._shown = self._marked = None
                self._labelled.discard(at)
                self._shining.discard(at)
                self._circles.pop(at, None)
                if square.circle and square.circle.shape == "circle":
                    self._circles[at] = square.circle
                for piece in square.pieces:
                    if piece.look.label:
                        self._labelled.add(at)
                    if piece.look.beam:
                        self._shining.add(at)

    @property
    def projection(self) -> Projection:
        key = self.camera, self._size, self._frame, self.tilt
        if self._projection is None or self._projection[0] != key:
            self._projection = key, frame_points(self._outline, *key)
        return self._projection[1]

    @property
    def settled(self) -> bool:
        """False while another frame would improve the picture."""
        current = self._built and self._built[0] == self._style and self._drawn_with is self.projection
        return bool(
            current and self._scene_set and not self._changed and self._layer and self._layer.finished
        )

    @property
    def _style(self) -> _Style:
        effects = self.effects
        return _Style(self.theme, self._alone, effects.backdrop and not self._alone, effects.colour_blind)

    def pick(self, x: float, y: float) -> Position | None:
        """The tile, or the tile of the Chromate, under a window point."""
        return self._height_field.pick(self.projection, x, y, self.balls, self._grid)

    def locate(self, position: Position, above: float = 0) -> tuple[float, float]:
        """The window point of a tile's centre, or of a point above it."""
        return self.projection.locate((position.x, position.y, self.squares[position].top + above))

    def draw(
        self,
        seconds: float = 0,
        marks: Iterable[Mark] = (),
        balls: Sequence[Ball] | None = None,
        sparks: Floats | None = None,
        smooth: bool = False,
        sky: bool = True,
    ) -> None:
        """Fill the active viewport. `balls` replaces the level's own; `smooth` finishes the edges at once.

        Without `sky` the tiles stand alone, with no rim or surroundings.
        """
        self._alone = not sky
        ctx, projection, effects = self._ctx, self.projection, self.effects
        shared = lens_uniforms(projection)
        left, bottom, width, height = shared["viewport"]
        moved = self._drawn_with not in (None, projection)
        mesh, light, layer = self._catch_up((max(width, 1), max(height, 1)))
        slightly, self._last_camera = moved and is_slight(self._last_camera, self.camera), self.camera
        now = time.perf_counter()
        coarseness = self._chooser.choose(moved, now, height, slightly) if sky and not smooth else 1
        passes, picture = len(JITTERS) if smooth else self._passes, None
        if coarseness > 1:
            passes, (layer, picture) = 1, self._coarsened(width // coarseness or 1, height // coarseness)
        layer.surroundings, layer.props = self._surroundings, self._props
        if layer.size in self._figures and not layer.finished:
            self._figures[layer.size].spoil()
        for _ in range(passes):
            layer.advance(mesh, projection, light, self.theme)

        shown = self._as_shown(self.balls.values() if balls is None else balls)
        self.painter.load(projection, shown, effects.cuteness, not effects.balls_3d)
        light.texture.use(UNITS["light_map"])
        layer.colour.use(UNITS["board_colour"])
        layer.depth.use(UNITS["board_depth"])
        if picture:
            with picture.showing(layer.colour, self.theme, seconds, effects.backdrop, effects.starfield):
                self.painter.draw_shadows()
        else:
            if sky:
                self._backdrop.draw(self.theme, seconds, effects.backdrop, effects.starfield, True)
            else:
                layer.show((left, bottom))
            self.painter.draw_shadows()
        # Marks give their own light, so they go over the Chromates' shadows.
        self._draw_marks((*occupied_circles(shown, self._circles), *marks), shared)
        figures = [ball for ball in shown if has_figure(ball.look) or wears_model(ball)]
        draw_figures = partial(self._draw_figures, figures, layer.size) if figures else None
        self.painter.draw(self.theme, self._board_size, draw_figures)
        # A preview's ghosts neither stop a beam nor move a label.
        real = [ball for ball in shown if ball.opacity == 1]
        if self._shining or any(ball.look.beam for ball in real):
            rows = [
                (*r.start, 0, *r.end, 0, *unit(r.colour), r.lands)
                for r in rays(self.squares, self._shining, real)
            ]
            self._beams.load(np.array(rows))
            with drawing(ctx, ctx.BLEND):
                self._beams.draw(uniforms(program(ctx, "beam"), among_figures=float(bool(figures)), **shared))
        if sparks is not None and len(sparks):
            self._sparks.load(sparks)
            with drawing(ctx, ctx.BLEND):
                self._sparks.draw(uniforms(program(ctx, "motes", "SPARKS"), **shared))
        if self._labelled or any(ball.look.label for ball in real):
            self._labels.draw(projection, list(placed_labels(self.squares, self._labelled, real)))

    def release(self) -> None:
        """Give back the window-sized pictures now: the garbage collector may be a long time coming."""
        self._layer = self._coarse = self._built = self._surroundings = self._props = None
        self._figures = {}

    def _as_shown(self, balls: Iterable[Ball]) -> list[Ball]:
        """With the bystanders, and in the colours, faces and marks of the moment."""
        shown = [
            coloured_by_circle(ball, self.squares) if ball.look.colour_in_circle else ball for ball in balls
        ]
        shown += self._props.bystanders if self._props else ()
        if self.speaker:
            who, face = self.speaker
            shown = [replace(ball, face=face) if ball.character == who else ball for ball in shown]
        if self.effects.colour_blind:
            shown = [
                ball if ball.look.icon else replace(ball, look=marked(ball.look, ball.colour_name))
                for ball in shown
            ]
        return shown

    def _coarsened(self, width: int, height: int) -> tuple[BoardLayer, CoarsePicture]:
        if self._coarse is None or self._coarse[0].size != (width, height):
            if self._coarse:
                self._figures.pop(self._coarse[0].size, None)
            size = width, height
            self._coarse = (
                BoardLayer(self._ctx, size, coarse=True),
                CoarsePicture(self._ctx, size, self._backdrop),
            )
        return self._coarse

    def _draw_figures(self, figures: Sequence[Ball], pixels: tuple[int, int]) -> None:
        painter = self._figures.get(pixels)
        if not painter or painter.theme != self.theme:
            painter = self._figures[pixels] = FigurePainter(self._ctx, self.theme, pixels)
        painter.draw(self.projection, figures, self._board_size)
        painter.depth.use(UNITS["figure_depth"])

    def _draw_marks(self, marks: tuple[Mark, ...], shared: Mapping[str, object]) -> None:
        ctx, atlas = self._ctx, atlas_for(self._ctx)
        if not marks:
            return
        if marks != self._marked:
            drawn = list(dict.fromkeys(map(for_colour_blind, marks) if self.effects.colour_blind else marks))
            self._marks.load(mark_faces(drawn, self.squares, atlas))
            self._marked = marks
        atlas.texture.use(UNITS["atlas"])
        with drawing(ctx, ctx.BLEND):
            self._marks.draw(uniforms(program(ctx, "board", "MARKS"), **shared))

    def _set_scene(self) -> None:
        ctx, theme, surrounded = self._ctx, self.theme, self._style.surrounded
        grounded = surrounded and theme.ground.material != "none"
        self._props = PropPainter(ctx, self._plan, theme, grounded) if self._plan else None
        self._surroundings = Surroundings(ctx, theme, *self._board_size, self._props) if surrounded else None
        self._scene_set, self._drawn_with = True, None

    def _catch_up(self, pixels: tuple[int, int]) -> tuple[BoardMesh, LightMap, BoardLayer]:
        """Bring the mesh and the light up to date, and note what of the kept picture that spoils."""
        ctx, projection = self._ctx, self.projection
        if self._layer is None or self._layer.size != pixels:
            self._layer, self._coarse, self._figures = BoardLayer(ctx, pixels), None, {}
        layers = [self._layer, *(self._coarse or ())[:1]]
        if self._built is None or self._built[0] != self._style:
            style = self._style
            self._scene_set = False
            grounded = style.surrounded and self.theme.ground.material != "none"
            maker = TileMaker(
                self.theme, atlas_for(ctx), self._grid, not style.alone, grounded, style.colour_blind
            )
            mesh, self._marked = BoardMesh(ctx, maker, *self._board_size), None
            light = LightMap(ctx, *self._board_size)
            mesh.update(self.squares, self.squares)
            light.mend(mesh, np.full(2, -1.5), np.add(self._board_size, 0.5))
            self._built, self._changed, self._drawn_with = (style, mesh, light), {}, None
        if not self._scene_set:
            self._set_scene()
        _, mesh, light = self._built
        if self._changed:
            mesh.update(self.squares, self._changed)
            places, top = np.array(list(self._changed)), max(self._changed.values()) + HEADROOM
            # A neighbour gains or loses its rim.
            low = places.min(axis=0) - 0.65 - SPREAD
            high = places.max(axis=0) + 0.65 + SPREAD + SHADOW_FALL * (top - UNDERSIDE)
            light.mend(mesh, low, high)
            if self._surroundings:
                self._surroundings.relight()
            for layer in layers:
                layer.spoil(projection, box_corners(np.append(low, UNDERSIDE), np.append(high, top)))
            self._changed = {}
        if self._drawn_with is not projection:
            # A Tilt is slight, and should not make trees come and go.
            if not (any(self.tilt) and self._drawn_with):
                for painter in (each for each in (self._props, self._surroundings) if each):
                    painter.look_from(projection)
            for layer in layers:
                layer.spoil()
            self._drawn_with = projection
        return mesh, light, self._layer
