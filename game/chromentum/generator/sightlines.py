"""Whether a level's camera shows every tile, judged by the picking that the play screen uses."""

from dataclasses import replace

from components.chromentum.level import Level
from components.core.camera import Camera
from components.core.catalogue import Catalogue
from components.core.geometry import Position
from game.chromentum.generator.design import open_ground
from systems.chromentum.rendering.picking import HeightField
from systems.chromentum.rendering.scene import outline, read_cell, resting_ball
from systems.rendering.projection import frame_points

_WINDOW = 800, 600
_STEEPER = 4
_STEEPEST = 90


def hidden_tiles(level: Level, catalogue: Catalogue) -> list[Position]:
    """The open tiles whose middle is outside the window, or where a click would pick something else."""
    height_field, squares, balls = HeightField(level.width, level.height), {}, {}
    for at, cell in level.cells():
        squares[at], figure = read_cell(cell, catalogue)
        height_field.put(at, squares[at])
        if figure:
            balls[at] = resting_ball(figure, squares[at], at)
    projection = frame_points(outline(squares), level.camera or Camera(), _WINDOW)

    def is_hidden(at: Position) -> bool:
        x, y = projection.locate(balls[at].centre if at in balls else (at.x, at.y, squares[at].top))
        return (
            not (0 <= x < _WINDOW[0] and 0 <= y < _WINDOW[1])
            or height_field.pick(projection, x, y, balls) != at
        )

    return list(filter(is_hidden, open_ground(level, catalogue)))


def with_clear_view(level: Level, catalogue: Catalogue) -> Level:
    """The level, with its camera raised just as far as it takes to show every tile."""
    camera = level.camera or Camera()
    while camera.pitch < _STEEPEST and hidden_tiles(replace(level, camera=camera), catalogue):
        camera = replace(camera, pitch=min(camera.pitch + _STEEPER, _STEEPEST))
    return replace(level, camera=camera)
