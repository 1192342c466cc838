"""The tile cursor, with which the keyboard and the gamepad do on the board what the mouse does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, key

from components.core.geometry import STEPS, Direction, Position
from game.chromentum.editor.areas import Area
from game.chromentum.screens.editor.tools import Tool
from systems.chromentum.rendering.scene import compass

if TYPE_CHECKING:
    from game.chromentum.screens.editor.screen import ChromentumEditor

ENTER = {key.ENTER, key.NUM_ENTER}
MOST_PANS = 50  # of half a tile each, which crosses the largest board


class Cursor:
    """The keyboard's place on the board. It is the canvas's `hover`, so mouse and keys can take turns."""

    def __init__(self, editor: ChromentumEditor) -> None:
        self.editor, self.canvas = editor, editor.canvas
        self._last: Position | None = None  # where it comes back, after the pointer has left the board
        self._corner: Position | None = None  # of the area that the arrows are stretching
        self._stretched: Area | None = None
        self._latched = False  # the Select tool stands in for Shift

    @property
    def _stretching(self) -> bool:
        return self._corner is not None and self.editor.level_editor.area is self._stretched

    def _appear(self) -> Position:
        canvas, level_editor = self.canvas, self.editor.level_editor
        canvas.follow()
        middle = Position(level_editor.level.width // 2, level_editor.level.height // 2)
        places = canvas.hover, level_editor.area and level_editor.area.pivot, self._last, middle
        at = canvas.hover = self._last = next(at for at in places if at and at in level_editor.level)
        return at

    def step(self, on_screen: Direction, modifiers: int) -> None:
        canvas, level_editor, mode = self.canvas, self.editor.level_editor, self.canvas.mode(modifiers)
        if mode is Tool.PAN:
            right, down = STEPS[on_screen]
            canvas.pan(right, -down)
            return
        hidden, at, area = canvas.hover is None, self._appear(), level_editor.area
        to = at.step(compass(canvas.view.camera.yaw, on_screen))
        to = to if to in level_editor.level else at
        if modifiers & key.MOD_SHIFT or (self._latched and self._stretching):
            self._stretch(at, to)
        elif area and mode is Tool.PAINT:
            self.editor.nudge(on_screen)
            to = at if level_editor.area == area else to
        elif hidden:
            to = at
        canvas.hover = self._last = to
        if self.editor.app.window.held & ENTER:
            canvas.extend(0, 0, modifiers)
        self._keep_in_view(to)

    def _stretch(self, start: Position, to: Position) -> None:
        if self._corner is None or not self._stretching:
            self._corner, self._latched = start, False
        self._stretched = self.editor.level_editor.area = Area.between(self._corner, to)

    def press(self, modifiers: int) -> None:
        """A click, or with Shift a right click. A cursor that cannot be seen only appears."""
        canvas, hidden, at = self.canvas, self.canvas.hover is None, self._appear()
        if hidden:
            self._keep_in_view(at)
        elif modifiers & key.MOD_SHIFT:
            canvas.click(at, MOUSE_BUTTON_RIGHT, 0)
        elif canvas.tool is Tool.SELECT and not (self._latched and self._stretching):
            self._corner = None
            self._stretch(at, at)
            self._latched = True
        elif canvas.tool in (Tool.SELECT, Tool.PAN):
            canvas.tool, self._latched = Tool.PAINT, False
        else:
            canvas.click(at, MOUSE_BUTTON_LEFT, modifiers)
            if not self.editor.app.window.held & ENTER:
                canvas.release()  # A gamepad reports no release.

    def _keep_in_view(self, at: Position) -> None:
        canvas, room = self.canvas, self.canvas.box.inset(6, 24)
        for _ in range(MOST_PANS):
            x, y = self.editor.app.to_units(*canvas.view.locate(at))
            if room.contains(x, y):
                return
            canvas.pan(((x >= room.right) - (x < room.x)) / 2, ((y < room.y) - (y >= room.bottom)) / 2)
