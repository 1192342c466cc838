"""The camera as the player steers it. It glides to where it is sent."""

import math
from collections.abc import Collection
from dataclasses import astuple, replace

from components.core.camera import Camera
from components.core.geometry import Position
from systems.rendering.projection import orbited, panned, zoomed

# What each command does to yaw, pitch and zoom in a second of being held.
STEERING = {
    "turn_left": (100, 0, 0),
    "turn_right": (-100, 0, 0),
    "raise": (0, 60, 0),
    "lower": (0, -60, 0),
    "zoom_in": (0, 0, 1.4),
    "zoom_out": (0, 0, -1.4),
}
TAP = 0.15
WHEEL_STEP = 1.15


class CameraRig:
    """The camera, and the goal towards which the player's input has sent it."""

    def __init__(self, home: Camera, width: int, height: int) -> None:
        self.home = self.goal = self.camera = home
        self._middle = (width - 1) / 2, (height - 1) / 2
        self._reach = max(width, height) / 2
        self._held_for = 0.0

    def steer(self, command: str, seconds: float = TAP) -> None:
        yaw, pitch, zoom = STEERING[command]
        self.goal = orbited(self.goal, yaw * seconds, pitch * seconds)
        if zoom:
            self.zoom(math.exp(zoom * seconds))

    def orbit(self, yaw: float, pitch: float) -> None:
        self.camera = self.goal = orbited(self.goal, yaw, pitch)

    def turn(self, degrees: float) -> None:
        self.goal = orbited(self.goal, degrees, 0)

    def pan(self, right: float, up: float) -> None:
        self.goal = panned(self.goal, right, up, self._reach)

    def zoom(self, factor: float, towards: Position | None = None) -> None:
        """In, it keeps a tile where it is on the screen. Out, it drifts back to the middle of the board."""
        before, after = self.goal, zoomed(self.goal, factor)
        if after.zoom < before.zoom:
            keep = max(after.zoom - self.home.zoom, 0) / max(before.zoom - self.home.zoom, 1e-6)
            self.goal = self._about(after, self.home.x, self.home.y, keep)
        elif towards:
            self.goal = self._about(after, *self._offset(towards), before.zoom / after.zoom)
        else:
            self.goal = after

    def follow(self, position: Position) -> None:
        self.goal = self._about(self.goal, *self._offset(position), 0.5)

    def reset(self) -> None:
        whole_turns = round((self.goal.yaw - self.home.yaw) / 360)
        self.goal = replace(self.home, yaw=self.home.yaw + 360 * whole_turns)

    def update(self, seconds: float, held: Collection[str], stick: tuple[float, float], glide: bool) -> None:
        steering = [command for command in held if command in STEERING]
        # The press has already given a tap's worth.
        self._held_for = self._held_for + seconds if steering else 0
        for command in steering if self._held_for > TAP else ():
            self.steer(command, seconds)
        if any(stick):
            self.goal = orbited(self.goal, -120 * stick[0] * seconds, 70 * stick[1] * seconds)
        if self.camera != self.goal:
            keep = math.exp(-seconds * 14) * glide
            pairs = list(zip(astuple(self.camera), astuple(self.goal), strict=True))
            near = all(abs(a - b) * keep < limit for (a, b), limit in zip(pairs, _CLOSE_ENOUGH, strict=True))
            self.camera = self.goal if near else Camera(*(goal + (now - goal) * keep for now, goal in pairs))

    def _offset(self, position: Position) -> tuple[float, float]:
        return position.x - self._middle[0], position.y - self._middle[1]

    @staticmethod
    def _about(camera: Camera, x: float, y: float, keep: float) -> Camera:
        return replace(camera, x=x + (camera.x - x) * keep, y=y + (camera.y - y) * keep)


_CLOSE_ENOUGH = (0.1, 0.1, 0.002, 0.005, 0.005)
