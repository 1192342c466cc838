"""A level's cast and props, and the plan of where the props stand and what they would hide."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from components.chromentum.staging import Prop
from components.core.geometry import Position
from components.core.stage_models import Character, Footing, PropModel
from components.core.theme import blend
from systems.chromentum.rendering.mesh import turn_about_middle, turned
from systems.chromentum.rendering.prop_faces import coat_faces, prop_pieces
from systems.chromentum.rendering.scene import GROUND_LEVEL, Square
from systems.rendering.projection import box_corners, rotation
from systems.rendering.shapes import RADIUS, Ball, Floats

# The points of each open tile that must stay in sight, from its middle.
SAMPLES = np.array([(0, 0), (-0.3, -0.3), (0.3, -0.3), (-0.3, 0.3), (0.3, 0.3)])
# How far past the board the camera draws back to take in props: west, north, east, south, and how high.
FRAMED_BEFORE, FRAMED_AFTER, FRAMED_HEIGHT = (0.8, 0.3), (0.8, 0.0), 1.2


@dataclass(frozen=True, slots=True)
class Stage:
    """Who starts on which tile, and each prop with what it looks like."""

    cast: tuple[tuple[Position, Character], ...] = ()
    props: tuple[tuple[Prop, PropModel | Character], ...] = ()


@dataclass(frozen=True, slots=True)
class StandingProp:
    """One prop in board space. `boxes` has the low and the high corner of each part.

    A character has a `ball` for a head. `stands` is "air" for one that is on a Wall.
    """

    faces: Floats
    ball: Ball | None
    boxes: Floats
    x: float
    y: float
    radius: float
    stands: Footing
    on_wall: bool
    clear: bool = False


def tile_under(prop: Prop) -> Position:
    return Position(math.floor(prop.x + 0.5), math.floor(prop.y + 0.5))


def _standing(prop: Prop, model: PropModel | Character, square: Square | None) -> StandingProp:
    on_wall = square is not None and not square.is_empty
    foot = np.array([prop.x, prop.y, (square.top if square and on_wall else GROUND_LEVEL) + prop.up])
    if isinstance(model, Character):
        radius = RADIUS * prop.size
        centre = prop.x, prop.y, float(foot[2]) + radius * 1.75
        ball = Ball(centre, prop.colour or model.colour, radius=radius * 0.7, character=model)
        coat = coat_faces(blend(model.eyes or model.colour, (30, 20, 60), 0.35))
        coat[:, :3] = coat[:, :3] * radius + foot
        boxes = foot + radius * np.array([[(-0.8, -0.8, 0), (0.8, 0.8, 2.3)]])
        stands: Footing = "air" if on_wall or prop.up > 0 else "ground"
        return StandingProp(coat, ball, boxes, prop.x, prop.y, radius, stands, on_wall)
    pieces = prop_pieces(model, prop.colour)
    faces = turned(np.concatenate(pieces), 0, prop.mirrored)
    leaning = rotation((1, 0, 0), math.radians(prop.recline)).T
    faces[:, :3], faces[:, 3:6] = faces[:, :3] @ leaning, faces[:, 3:6] @ leaning
    turn_about_middle(faces, math.radians(prop.turn))
    faces[:, :3] *= prop.size
    radius = float(np.hypot(faces[:, 0], faces[:, 1]).max())
    faces[:, :3] += foot
    starts = np.cumsum([0, *map(len, pieces[:-1])])
    boxes = np.stack([each.reduceat(faces[:, :3], starts) for each in (np.minimum, np.maximum)], axis=1)
    stands = "air" if on_wall or prop.up > 0 else model.stands
    return StandingProp(faces, None, boxes, prop.x, prop.y, radius, stands, on_wall, model.opacity < 1)


def _blocked(points: Floats, eye: Floats, boxes: Floats) -> Floats:
    """For each point, whether any of the boxes lies between it and the eye."""
    ways = eye - points
    ways = np.where(np.abs(ways) < 1e-9, 1e-9, ways)
    ends = (boxes[None] - points[:, None, None]) / ways[:, None, None]
    enter, leave = ends.min(axis=2).max(axis=2), ends.max(axis=2).min(axis=2)
    return np.asarray((np.maximum(enter, 0) < np.minimum(leave, 1)).any(axis=1))


class StagePlan:
    """The props of one stage, standing on or by one board."""

    def __init__(self, stage: Stage, squares: Mapping[Position, Square]) -> None:
        self.props = [_standing(prop, model, squares.get(tile_under(prop))) for prop, model in stage.props]
        self.open_tiles = [at for at, each in squares.items() if not (each.is_empty or each.walled)]
        points = [
            (at.x + dx, at.y + dy, squares[at].height(dx, dy) + 0.02)
            for at in self.open_tiles
            for dx, dy in SAMPLES.tolist()
        ]
        self._points = np.reshape(points, (-1, 3))

    def hidden_tiles(self, eye: Floats) -> list[list[Position]]:
        """For each prop, the open tiles that it would hide from this eye."""
        result = []
        for prop in self.props:
            whole = np.array([[prop.boxes[:, 0].min(axis=0), prop.boxes[:, 1].max(axis=0)]])
            near = np.flatnonzero(_blocked(self._points, eye, whole))
            behind = near[np.flatnonzero(_blocked(self._points[near], eye, prop.boxes))] // len(SAMPLES)
            result.append([self.open_tiles[index] for index in np.unique(behind)])
        return result

    def framed(self, outline: Floats) -> Floats:
        """The points to keep in view. Props add to the board's only a little, so that it stays large."""
        if not self.props:
            return outline
        low, high = outline.min(axis=0), outline.max(axis=0)
        least = np.append(low[:2] - FRAMED_BEFORE, low[2])
        most = np.append(high[:2] + FRAMED_AFTER, max(FRAMED_HEIGHT, high[2]))
        boxes = np.clip(np.concatenate([prop.boxes for prop in self.props]), least, most)
        return np.concatenate([outline, box_corners(boxes[:, 0], boxes[:, 1]).reshape(-1, 3)])
