"""Places a scene in part of the window: the whole board if it fits, and otherwise the part that matters."""

import math
from collections.abc import Collection, Sequence

from components.core.geometry import Position
from game.ui.app import App
from game.ui.widgets import UI, Box, Label, Panel, style
from systems.elarel.rendering.art.rocks import DEFAULT_ROCK
from systems.elarel.rendering.art.tilesets import Tileset, find_tileset
from systems.elarel.rendering.scene import Scene
from systems.elarel.rendering.sprites import Sprite, deep_sprites
from systems.elarel.rendering.view import MapRenderer

# Of a cell, in UI units.
SMALLEST_WHOLE, CLOSE_UP, LARGEST = 22, 34, 76
ZOOM_STEP = 1.25
WALL_SHOWN = 0.5  # cells of the rock round a cave, at the least


def tileset_for(app: App, look: str = DEFAULT_ROCK) -> Tileset:
    return find_tileset(app.settings.elarel_tileset, look, app.settings.colour_blind)


class MapView:
    """A scrolling, zooming view of a scene. `room` is in UI units, and a `focus` is a place in cells.

    A buried scene fills the window, and `room` is the part that no widget covers. `look` names the rock.
    """

    def __init__(self, app: App, scene: Scene, always_whole: bool = False, look: str = DEFAULT_ROCK) -> None:
        self.app, self.scene, self.always_whole, self.look = app, scene, always_whole, look
        self.room = app.bounds
        self.zoom = 0
        left, top, right, bottom = scene.hollow
        margin = WALL_SHOWN * scene.buried
        self.centre = self._middle = (left + right) / 2, (top + bottom) / 2
        self._extent = right - left + 1 + 2 * margin, bottom - top + 1 + 2 * margin
        self._closeness = 1.0  # less while the view has drawn back to take something in
        self._drawn = self._wanted = 0  # the pixels to a cell of the tiles, and of the last frame
        self._renderer = MapRenderer(app.ctx)

    @property
    def tileset(self) -> Tileset:
        return tileset_for(self.app, self.look)

    @property
    def _fit(self) -> float:
        return min(self.room.w / self._extent[0], self.room.h / self._extent[1], LARGEST)

    @property
    def scrolls(self) -> bool:
        return self.pixels / self.app.pixels_per_unit > self._fit + 0.01

    @property
    def in_view(self) -> tuple[float, float, float, float]:
        """The window's left, top, right and bottom, in cells."""
        bounds, side = self.app.bounds, self.side
        left, top = self.centre[0] - self.room.cx / side, self.centre[1] - self.room.cy / side
        return left, top, left + bounds.w / side, top + bounds.h / side

    @property
    def pixels(self) -> int:
        """A cell is a whole number of pixels, so that tiles meet without seams."""
        usual = self._fit if self.always_whole or self._fit >= SMALLEST_WHOLE else CLOSE_UP
        side = min(max(usual * ZOOM_STEP**self.zoom, self._fit), LARGEST)
        return max(2, min(240, math.floor(side * self.app.pixels_per_unit)))

    @property
    def side(self) -> float:
        return self.pixels / self.app.pixels_per_unit * self._closeness

    def zoom_by(self, steps: int) -> None:
        before = self.pixels
        self.zoom += steps
        if self.pixels == before:
            self.zoom -= steps

    def follow(self, focus: tuple[float, float], share: float = 1) -> bool:
        """Go this share of the way to where the focus is well in view. True if the view moved."""
        centre = []
        for now, wanted, room in zip(self.centre, focus, (self.room.w, self.room.h), strict=True):
            slack = room / self.side * 0.12
            gap = min(max(now, wanted - slack), wanted + slack) - now
            centre.append(now + (gap if abs(gap) < 0.02 else gap * share))
        return self.look_at(centre[0], centre[1])

    def take_in(self, focus: tuple[float, float], cells: Collection[Position], share: float) -> bool:
        """Follow the focus, and draw back far enough to show these cells too. True if the view moved."""
        before, closeness = (self._closeness, self.centre), 1.0
        if cells and self.scrolls:
            resting, room = self.pixels / self.app.pixels_per_unit, self.room
            xs, ys = zip(focus, *cells, strict=True)
            side = min(room.w / (max(xs) - min(xs) + 3), room.h / (max(ys) - min(ys) + 3))
            closeness = min(1, max(side, self._fit) / resting)
        gap = closeness - self._closeness
        self._closeness += gap if abs(gap) < 0.003 else gap * share
        if cells and self.scrolls:
            centre = []
            for now, along, length in zip(self.centre, (xs, ys), (room.w, room.h), strict=True):
                reach = max(length / self.side - 3, max(along) - min(along)) / 2
                gap = min(max(now, max(along) - reach), min(along) + reach) - now
                centre.append(now + (gap if abs(gap) < 0.02 else gap * share))
            self.look_at(centre[0], centre[1])
        else:
            self.follow(focus, share)
        return before != (self._closeness, self.centre)

    def look_at(self, x: float, y: float) -> bool:
        def held(value: float, middle: float, extent: float, room: float) -> float:
            spare = max(0, extent - room / self.side) / 2
            return min(max(value, middle - spare), middle + spare)

        before, middle, extent = self.centre, self._middle, self._extent
        self.centre = held(x, middle[0], extent[0], self.room.w), held(y, middle[1], extent[1], self.room.h)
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
            if scene.contains(Position(column, row)) and (scene.buried or self.room.contains(x, y))
            else None
        )

    def draw(self, effects: Sequence[Sprite] = (), jolt: tuple[float, float] = (0, 0)) -> None:
        """`jolt` shifts the picture, in cells."""
        app, buried, pixels = self.app, self.scene.buried, self.pixels
        self.look_at(*self.centre)
        # While the size changes from frame to frame, the tiles are stretched and not made again.
        if pixels == self._wanted or not (self._drawn and buried) or app.settings.reduced_motion:
            self._drawn = pixels
        self._wanted = pixels
        self._renderer.update(self.scene, self.tileset, self._drawn, effects, self._surroundings())
        app.window.clear((*self.tileset.backdrop, 255))
        corner = self.box_of(Position(0, 0)).moved(jolt[0] * self.side, jolt[1] * self.side)
        scale = app.pixels_per_unit
        left, top = round(corner.x * scale), round((app.bounds.h - corner.y) * scale)
        # The window's scissor is in points, whatever its pixels.
        room = app.bounds if buried else self.room.inset(-4).within(app.bounds)
        sides = [
            round(each * app.points_per_unit) for each in (room.x, app.bounds.h - room.bottom, room.w, room.h)
        ]
        zoom = pixels * self._closeness / self._drawn
        self._renderer.draw((left, top), scale / app.points_per_unit, sides, zoom)

    @property
    def stretched(self) -> bool:
        """True while another frame is needed to make the tiles sharp."""
        return self._drawn != self._wanted

    def _surroundings(self) -> list[Sprite]:
        scene = self.scene
        left, top, right, bottom = self.in_view
        blocks = deep_sprites(left - 1, top - 1, right + 1, bottom + 1) if scene.buried else ()
        return [
            each for each in blocks if not (1 < each.x < scene.width - 2 and 1 < each.y < scene.height - 2)
        ]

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
