"""Places a scene in part of the window: the whole board if it fits, and otherwise the part that matters."""

import math
from collections.abc import Sequence

from components.core.geometry import Position
from game.ui.app import App
from game.ui.widgets import UI, Box, Label, Panel, style
from systems.elarel.rendering.art.tilesets import Tileset, find_tileset
from systems.elarel.rendering.scene import Scene, Sprite
from systems.elarel.rendering.view import MapRenderer

# Of a cell, in UI units.
SMALLEST_WHOLE, CLOSE_UP, LARGEST = 14, 26, 76
ZOOM_STEP = 1.25


class MapView:
    """A scrolling, zooming view of a scene. `room` is in UI units, and a `focus` is a place in cells."""

    def __init__(self, app: App, scene: Scene, always_whole: bool = False) -> None:
        self.app, self.scene, self.always_whole = app, scene, always_whole
        self.room = app.bounds
        self.zoom = 0
        self.centre = (scene.width - 1) / 2, (scene.height - 1) / 2
        self._renderer = MapRenderer(app.ctx)

    @property
    def tileset(self) -> Tileset:
        return find_tileset(self.app.settings.elarel_tileset)

    @property
    def _fit(self) -> float:
        return min(self.room.w / self.scene.width, self.room.h / self.scene.height, LARGEST)

    @property
    def pixels(self) -> int:
        """A cell is a whole number of pixels, so that tiles meet without seams."""
        usual = self._fit if self.always_whole or self._fit >= SMALLEST_WHOLE else CLOSE_UP
        side = min(max(usual * ZOOM_STEP**self.zoom, self._fit), LARGEST)
        return max(2, min(240, math.floor(side * self.app.pixels_per_unit)))

    @property
    def side(self) -> float:
        return self.pixels / self.app.pixels_per_unit

    def zoom_by(self, steps: int) -> None:
        before = self.pixels
        self.zoom += steps
        if self.pixels == before:
            self.zoom -= steps

    def follow(self, focus: tuple[float, float], share: float = 1) -> bool:
        """Go this share of the way to where the focus is well in view. True if the view moved."""
        centre = []
        for now, wanted, room in zip(self.centre, focus, (self.room.w, self.room.h), strict=True):
            slack = room / self.side * 0.22
            gap = min(max(now, wanted - slack), wanted + slack) - now
            centre.append(now + (gap if abs(gap) < 0.02 else gap * share))
        return self.look_at(centre[0], centre[1])

    def look_at(self, x: float, y: float) -> bool:
        def held(value: float, cells: int, room: float) -> float:
            spare = max(0, cells - room / self.side) / 2
            return min(max(value, (cells - 1) / 2 - spare), (cells - 1) / 2 + spare)

        before = self.centre
        self.centre = held(x, self.scene.width, self.room.w), held(y, self.scene.height, self.room.h)
        return self.centre != before

    def box_of(self, cell: Position) -> Box:
        side, (x, y) = self.side, self.centre
        return Box.around(self.room.cx + (cell.x - x) * side, self.room.cy + (cell.y - y) * side, side, side)

    def cell_at(self, x: float, y: float, clamp: bool = False) -> Position | None:
        """The cell under a window point or, with `clamp`, the nearest."""
        (x, y), corner, scene = self.app.to_units(x, y), self.box_of(Position(0, 0)), self.scene
        column, row = math.floor((x - corner.x) / corner.w), math.floor((y - corner.y) / corner.h)
        if clamp:
            return Position(min(max(column, 0), scene.width - 1), min(max(row, 0), scene.height - 1))
        return (
            Position(column, row)
            if scene.contains(Position(column, row)) and self.room.contains(x, y)
            else None
        )

    def draw(self, effects: Sequence[Sprite] = ()) -> None:
        app = self.app
        self.look_at(*self.centre)
        self._renderer.update(self.scene, self.tileset, self.pixels, effects)
        app.window.clear((*self.tileset.backdrop, 255))
        corner, scale = self.box_of(Position(0, 0)), app.pixels_per_unit
        ratio = scale / app.points_per_unit
        left, top = round(corner.x * scale), round((app.bounds.h - corner.y) * scale)
        # The window's scissor is in points, whatever its pixels.
        room = self.room.inset(-4).within(app.bounds)
        sides = (room.x, app.bounds.h - room.bottom, room.w, room.h)
        self._renderer.draw((left, top), ratio, [round(each * app.points_per_unit) for each in sides])

    def close(self) -> None:
        self._renderer.release()

    def add_tooltip(self, ui: UI, cell: Position) -> None:
        """Says what each piece in a cell does. Nothing in it takes the pointer."""
        if not (pieces := self.scene.describe(cell)):
            return
        width, owner = 250, self.box_of(cell)
        heights = [ui.text_height(tooltip, width, 13) for _, tooltip in pieces]
        box = Box(0, 0, width + 24, sum(heights) + 24 * len(pieces) + 14)
        below = owner.bottom + 8 + box.h < self.room.bottom
        box = box.moved(owner.cx - box.w / 2, owner.bottom + 8 if below else owner.y - 8 - box.h)
        box = box.within(ui.bounds.inset(6))
        ui.add(_Bubble(box, radius=9, edge=style.fade(style.ACCENT, 0.5), shadow=True))
        rest = box.inset(12, 8)
        for (title, tooltip), height in zip(pieces, heights, strict=True):
            line, rest = rest.cut("top", 20, 0)
            words, rest = rest.cut("top", height, 4)
            ui.add(Label(line, title, 14, style.GOLD, bold=True))
            ui.add(Label(words, tooltip, 13, wrap=True))


class _Bubble(Panel):
    """A panel that the pointer passes through."""

    solid = False
