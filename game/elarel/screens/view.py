"""Draws a scene in part of the window: the whole board if it fits, and otherwise the part that matters."""

import math
from collections.abc import Sequence

import arcade
from pyglet.math import Mat4, Vec3

from components.core.geometry import Position
from game.ui.app import App
from game.ui.widgets import UI, Box, Label, Panel, style
from systems.elarel.rendering.art.tilesets import Art, Tileset, find_tileset, picture
from systems.elarel.rendering.scene import DEPTHS, EFFECTS, FLOOR, Scene, Sprite

# Of a cell, in UI units.
SMALLEST_WHOLE, CLOSE_UP, LARGEST = 14, 26, 76
ZOOM_STEP = 1.25


class MapView:
    """`room` is in UI units. The view keeps `focus`, a place in cells, away from the room's edges."""

    def __init__(self, app: App, scene: Scene, always_whole: bool = False) -> None:
        self.app, self.scene, self.always_whole = app, scene, always_whole
        self.room = app.bounds
        self.zoom = 0
        self.centre = (scene.width - 1) / 2, (scene.height - 1) / 2
        self._built: tuple[Tileset, int, Scene] | None = None
        self._lists: list[arcade.SpriteList[arcade.Sprite]] = []
        self._sprites: dict[int, list[tuple[int, arcade.Sprite]]] = {}
        self._textures: dict[Art, arcade.Texture] = {}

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
        app, ctx = self.app, self.app.ctx
        self.look_at(*self.centre)
        self._update(effects)
        app.window.clear((*self.tileset.backdrop, 255))
        corner, scale = self.box_of(Position(0, 0)), app.pixels_per_unit
        ratio = scale / app.points_per_unit
        left, top = round(corner.x * scale), round((app.bounds.h - corner.y) * scale)
        # The window's scissor is in points, whatever its pixels.
        room = self.room.inset(-4).within(app.bounds)
        sides = (room.x, app.bounds.h - room.bottom, room.w, room.h)
        ctx.scissor = tuple(round(each * app.points_per_unit) for each in sides)
        ctx.view_matrix = Mat4.from_scale(Vec3(1 / ratio, 1 / ratio, 1)) @ Mat4.from_translation(
            Vec3(left, top, 0)
        )
        try:
            for sprites in self._lists:
                sprites.draw()
        finally:
            ctx.view_matrix, ctx.scissor = Mat4(), None

    def _update(self, effects: Sequence[Sprite]) -> None:
        scene = self.scene
        if self._built != (self.tileset, self.pixels, scene):
            self._start_afresh()
        for entity in scene.changed:
            cards, shown = scene.cards(entity), self._sprites.pop(entity, [])
            if [depth for depth, _ in shown] == [card.depth for card in cards]:
                for card, (_, sprite) in zip(cards, shown, strict=True):
                    self._dress(sprite, card)
            else:
                for depth, sprite in shown:
                    self._lists[depth].remove(sprite)
                shown = [(card.depth, self._add(card)) for card in cards]
            if shown:
                self._sprites[entity] = shown
        scene.changed.clear()
        pool = self._lists[EFFECTS]
        while len(pool) > len(effects):
            pool.pop()
        for sprite, card in zip(pool, effects, strict=False):
            self._dress(sprite, card)
        for card in effects[len(pool) :]:
            self._add(card._replace(depth=EFFECTS))

    def _start_afresh(self) -> None:
        self._built = self.tileset, self.pixels, self.scene
        atlas = arcade.DefaultTextureAtlas((1024, 1024), ctx=self.app.ctx)
        self._lists = [arcade.SpriteList(atlas=atlas) for _ in DEPTHS]
        self._sprites, self._textures = {}, {}
        for card in self.scene.floor():
            self._add(card._replace(depth=FLOOR))
        self.scene.changed.update(self.scene.actors)

    def _texture(self, art: Art) -> arcade.Texture:
        if art not in self._textures:
            assert self._built
            self._textures[art] = arcade.Texture(
                picture(self._built[0], art, self._built[1]),
                hit_box_algorithm=arcade.hitbox.algo_bounding_box,
                hash=f"elarel {self._built[0].title} {self._built[1]} {art}",
            )
        return self._textures[art]

    def _add(self, card: Sprite) -> arcade.Sprite:
        sprite = arcade.Sprite(self._texture(card.art))
        self._dress(sprite, card)
        self._lists[card.depth].append(sprite)
        return sprite

    def _dress(self, sprite: arcade.Sprite, card: Sprite) -> None:
        assert self._built
        side = self._built[1]
        sprite.texture = self._texture(card.art)
        sprite.position = (card.x + 0.5) * side, -(card.y + 0.5) * side
        sprite.scale = card.w, card.h
        sprite.color = (*card.tint, round(255 * card.opacity))

    def close(self) -> None:
        self._built, self._lists, self._sprites, self._textures = None, [], {}, {}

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
    solid = False
