"""The camera's arithmetic: framing a board, and going between the board and the window."""

import math
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from components.core.camera import Camera
from components.core.look import ModelPart
from systems.rendering.shapes import Floats, Point

# Left, bottom, width and height, in the window's units from its bottom left.
Frame = tuple[float, float, float, float]

PITCH_RANGE = (15.0, 90.0)
ZOOM_RANGE = (0.5, 8.0)
# However small the board, the frame is at least this many tiles high.
FEWEST_TILES = 4.2

_CORNERS = np.array(list(product((0, 1), repeat=3)))


@dataclass(frozen=True, eq=False)
class Projection:
    """A view of a board. `matrix` leads to clip space; `axes` has the screen's right, up and back as rows."""

    matrix: Floats
    inverse: Floats
    eye: Floats
    axes: Floats
    size: tuple[float, float]
    # How many window points a tile at the middle of the board measures, across and up.
    tile_span: tuple[float, float]

    def project(self, points: Floats) -> Floats:
        """Board points, one a row, as window points."""
        clip = points @ self.matrix[:, :3].T + self.matrix[:, 3]
        return np.asarray((clip[..., :2] / clip[..., 3:] + 1) / 2 * self.size)

    def locate(self, point: Point) -> tuple[float, float]:
        x, y = self.project(np.array(point))
        return float(x), float(y)

    def ray(self, x: float, y: float) -> Floats:
        """The direction from the eye through a window point."""
        far = self.inverse @ (2 * x / self.size[0] - 1, 2 * y / self.size[1] - 1, 1, 1)
        direction = far[:3] / far[3] - self.eye
        return np.asarray(direction / np.linalg.norm(direction))


def box_corners(low: Floats, high: Floats) -> Floats:
    """The eight corners of each box."""
    return np.asarray(low[..., None, :] + (high - low)[..., None, :] * _CORNERS)


def rotation(axis: Point, angle: float) -> Floats:
    """About a unit axis."""
    x, y, z = axis
    c, s = math.cos(angle), math.sin(angle)
    t = 1 - c
    return np.array(
        [
            [t * x * x + c, t * x * y - s * z, t * x * z + s * y],
            [t * x * y + s * z, t * y * y + c, t * y * z - s * x],
            [t * x * z - s * y, t * y * z + s * x, t * z * z + c],
        ]
    )


def part_axes(part: ModelPart) -> Floats:
    """The matrix that leans, tilts and then turns a part of a model."""
    turn, tilt, lean = map(math.radians, (part.turn, part.tilt, part.lean))
    return rotation((0, 0, 1), turn) @ rotation((1, 0, 0), tilt) @ rotation((0, 1, 0), lean)


def _axes(camera: Camera) -> Floats:
    yaw, pitch = math.radians(camera.yaw), math.radians(camera.pitch)
    ahead = np.array([math.sin(yaw), -math.cos(yaw), 0])
    up = np.array([0, 0, 1])
    return np.array(
        [
            [math.cos(yaw), math.sin(yaw), 0],
            ahead * math.sin(pitch) + up * math.cos(pitch),
            up * math.sin(pitch) - ahead * math.cos(pitch),
        ]
    )


def _bounds(points: Floats) -> tuple[Floats, Floats]:
    """The least and the most of each column. numpy is ten times quicker along rows."""
    rows = np.ascontiguousarray(points.T)
    return rows.min(axis=1), rows.max(axis=1)


def frame_points(
    points: Floats,
    camera: Camera,
    size: tuple[float, float],
    frame: Frame | None = None,
    tilt: tuple[float, float] = (0, 0),
) -> Projection:
    """A lens in which, at zoom 1, the points just fill the frame. `tilt` lowers the east and south edges."""
    left, bottom, width, height = frame or (0, 0, *size)
    low, high = _bounds(points)
    target = (low + high) / 2
    reach = float(np.linalg.norm(high - low)) / 2
    distance = 3.2 * reach + 5
    axes = _axes(camera)

    seen = (points - target) @ axes.T
    flat = seen[:, :2] / (distance - seen[:, 2:])
    least, most = _bounds(flat)
    span = np.maximum(most - least, 1e-6)
    scale = max(min(width / span[0], height / span[1], height * distance / FEWEST_TILES), 1)
    scale *= max(camera.zoom, 0.01)
    shift = np.array([left + width / 2, bottom + height / 2]) - (least + most) / 2 * scale

    if lean := math.hypot(*tilt):
        axes = axes @ rotation((-tilt[1] / lean, tilt[0] / lean, 0), lean)
    eye = target + np.array([camera.x, camera.y, 0]) + axes[2] * distance
    view = np.eye(4)
    view[:3, :3], view[:3, 3] = axes, -axes @ eye
    near, far = distance * 0.2, distance * 2.5
    projection = np.array(
        [
            [2 * scale / size[0], 0, 1 - 2 * shift[0] / size[0], 0],
            [0, 2 * scale / size[1], 1 - 2 * shift[1] / size[1], 0],
            [0, 0, (far + near) / (near - far), 2 * far * near / (near - far)],
            [0, 0, -1, 0],
        ]
    )
    matrix = projection @ view
    return Projection(
        matrix,
        np.linalg.inv(matrix),
        eye,
        axes,
        size,
        (scale / distance, scale / distance * max(axes[2, 2], 0.2)),
    )


def orbited(camera: Camera, yaw: float, pitch: float) -> Camera:
    low, high = PITCH_RANGE
    return replace(camera, yaw=camera.yaw + yaw, pitch=min(max(camera.pitch + pitch, low), high))


def zoomed(camera: Camera, factor: float) -> Camera:
    low, high = ZOOM_RANGE
    return replace(camera, zoom=min(max(camera.zoom * factor, low), high))


def panned(camera: Camera, right: float, up: float, limit: float) -> Camera:
    """Moved by tiles along the screen's directions, to at most `limit` from the board's middle."""
    yaw = math.radians(camera.yaw)
    x = camera.x + right * math.cos(yaw) + up * math.sin(yaw)
    y = camera.y + right * math.sin(yaw) - up * math.cos(yaw)
    return replace(camera, x=min(max(x, -limit), limit), y=min(max(y, -limit), limit))
