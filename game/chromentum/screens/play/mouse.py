"""What the mouse does over the board: it aims, clicks for Actions, and moves the camera."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from components.chromentum.actions import Move, Shoot
from components.core.geometry import Position
from systems.chromentum.input.camera_rig import WHEEL_STEP
from systems.input.gestures import Gesture, Gestures

if TYPE_CHECKING:
    from game.chromentum.screens.play.mode import ChromentumPlay

# Degrees of orbit for each unit of the window that the pointer is dragged.
DRAG_TURN = 0.35


class Mouse:
    """The mouse input of one play mode. Its points are the window's."""

    def __init__(self, mode: ChromentumPlay) -> None:
        self._mode = mode
        self._gestures = Gestures()
        self._orbiting = False
        self._pressed: Position | None = None  # the tile that was aimed at as the button went down

    def point_again(self) -> None:
        mode = self._mode
        if mode.pointer.at:
            mode.aiming.target = self.pick(*mode.pointer.at)

    def pick(self, x: float, y: float) -> Position | None:
        mode = self._mode
        mode.screen.ui.settle()
        # A Chromate jumps to show what is behind it, so in the air it takes no clicks.
        actors = mode.animation.actors.values()
        mode.view.balls = {actor.position: actor.ball for actor in actors if not actor.ball.lift}
        return mode.view.pick(x, y) or self._marked_gap(x, y)

    def _marked_gap(self, x: float, y: float) -> Position | None:
        """An Empty tile has nothing to point at, but an own Action may pick one."""
        mode, own = self._mode, self._mode.own.aiming
        if not (own.kinds and mode.controller.in_control):
            return None
        places = own.options(own.kind, own.tiles) if own.kind else own.starts()
        away = {at: math.dist(mode.view.locate(at), (x, y)) for at in places}
        nearest = min(away, key=away.__getitem__, default=None)
        return nearest if nearest and away[nearest] < mode.view.projection.tile_span[0] / 2 else None

    def move(self, x: float, y: float) -> None:
        self._mode.ambience.wake()
        self._mode.pointer.at = x, y
        self.point_again()

    def leave(self) -> None:
        mode = self._mode
        mode.ambience.wake()
        if mode.pointer.at:
            mode.pointer.at = mode.aiming.target = None

    def press(self, x: float, y: float, button: int, modifiers: int) -> None:
        mode = self._mode
        # Chromates fidget, so picking again could find another tile than the one that is previewed.
        if mode.pointer.at != (x, y) or not mode.aim:
            self.move(x, y)
        self._pressed = mode.aiming.target
        self._gestures.press(x, y, button, modifiers)

    def drag(self, x: float, y: float, dx: float, dy: float) -> None:
        mode = self._mode
        if gesture := self._gestures.drag(x, y):
            mode.ambience.wake()
            mode.pointer.at = mode.aiming.target = None
        if gesture is Gesture.ORBIT and self._gestures.primary and self._aim_by_drag(x, y):
            return
        if gesture is Gesture.ORBIT:
            turn = DRAG_TURN / mode.app.points_per_unit
            mode.rig.orbit(dx * turn, -dy * turn)
        elif gesture is Gesture.PAN:
            across, up = mode.view.projection.tile_span
            mode.rig.pan(-dx / across, -dy / up)

    def _aim_by_drag(self, x: float, y: float) -> bool:
        """A drag that has begun to turn the camera goes on so, whatever passes under its start."""
        self._orbiting = self._orbiting or not self._mode.own.drag(self._gestures.start, x, y)
        return not self._orbiting

    def release(self, x: float, y: float) -> None:
        mode = self._mode
        mode.own.release()
        self._orbiting = False
        if gesture := self._gestures.release():
            at = self._pressed
            if not (gesture is Gesture.PRIMARY and mode.own.click(at)):
                mode.act(Move.kind if gesture is Gesture.PRIMARY else Shoot.kind, at, "mouse")
        self.move(x, y)

    def scroll(self, x: float, y: float, notches: float) -> None:
        self._mode.ambience.wake()
        self._mode.rig.zoom(WHEEL_STEP ** max(-5, min(notches, 5)), self.pick(x, y))
