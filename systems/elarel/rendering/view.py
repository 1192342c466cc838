"""Draws an elarel scene with OpenGL."""

from collections.abc import Sequence

import arcade
from pyglet.math import Mat4, Vec3

from systems.elarel.rendering.art.tilesets import Art, Tileset, picture
from systems.elarel.rendering.scene import Scene
from systems.elarel.rendering.sprites import DEPTHS, EFFECTS, Sprite

_SURROUNDINGS = len(DEPTHS)  # the list of the rock round the map, which is drawn first


class MapRenderer:
    """A scene's sprites on the graphics card, a list for each depth. Only those that change are touched."""

    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx
        self._built: tuple[Tileset, int, Scene] | None = None
        self._lists: list[arcade.SpriteList[arcade.Sprite]] = []
        self._sprites: dict[int, list[tuple[int, arcade.Sprite]]] = {}
        self._textures: dict[Art, arcade.Texture] = {}
        self._surroundings: Sequence[Sprite] = ()

    def draw(self, corner: tuple[int, int], pixel_ratio: float, scissor: Sequence[int], zoom: float) -> None:
        """`corner` is the map's top left, in pixels from the window's bottom left."""
        ctx, scale = self._ctx, 1 / pixel_ratio
        ctx.scissor = tuple(scissor)
        ctx.view_matrix = Mat4.from_scale(Vec3(scale, scale, 1)) @ Mat4.from_translation(Vec3(*corner, 0))
        ctx.view_matrix @= Mat4.from_scale(Vec3(zoom, zoom, 1))
        try:
            for sprites in (self._lists[_SURROUNDINGS], *self._lists[:_SURROUNDINGS]):
                sprites.draw()
        finally:
            ctx.view_matrix, ctx.scissor = Mat4(), None

    def update(
        self,
        scene: Scene,
        tileset: Tileset,
        pixels: int,
        effects: Sequence[Sprite],
        surroundings: Sequence[Sprite],
    ) -> None:
        """`pixels` is the side of a cell."""
        if self._built != (tileset, pixels, scene):
            self._start_afresh(scene, tileset, pixels)
        for entity in sorted(scene.changed):
            wanted, shown = scene.sprites_of(entity), self._sprites.pop(entity, [])
            if [depth for depth, _ in shown] == [sprite.depth for sprite in wanted]:
                for sprite, (_, drawn) in zip(wanted, shown, strict=True):
                    self._dress(drawn, sprite)
            else:
                for depth, drawn in shown:
                    self._lists[depth].remove(drawn)
                shown = [(sprite.depth, self._add(sprite)) for sprite in wanted]
            if shown:
                self._sprites[entity] = shown
        scene.changed.clear()
        self._fill(EFFECTS, effects)
        if surroundings != self._surroundings:
            self._surroundings = surroundings
            self._fill(_SURROUNDINGS, surroundings)

    def _fill(self, depth: int, sprites: Sequence[Sprite]) -> None:
        pool = self._lists[depth]
        while len(pool) > len(sprites):
            pool.pop()
        for drawn, sprite in zip(pool, sprites, strict=False):
            self._dress(drawn, sprite)
        for sprite in sprites[len(pool) :]:
            self._add(sprite._replace(depth=depth))

    def _start_afresh(self, scene: Scene, tileset: Tileset, pixels: int) -> None:
        self._built = tileset, pixels, scene
        atlas = arcade.DefaultTextureAtlas((1024, 1024), ctx=self._ctx)
        self._lists = [arcade.SpriteList(atlas=atlas) for _ in range(_SURROUNDINGS + 1)]
        self._sprites, self._textures, self._surroundings = {}, {}, ()
        for sprite in scene.background():
            self._add(sprite)
        scene.changed.update(scene.actors)

    def _texture(self, art: Art) -> arcade.Texture:
        if art not in self._textures:
            assert self._built
            self._textures[art] = arcade.Texture(
                picture(self._built[0], art, self._built[1]),
                hit_box_algorithm=arcade.hitbox.algo_bounding_box,
                hash=f"elarel {id(self._built[0])} {self._built[1]} {art}",
            )
        return self._textures[art]

    def _add(self, sprite: Sprite) -> arcade.Sprite:
        drawn = arcade.Sprite(self._texture(sprite.art))
        self._dress(drawn, sprite)
        self._lists[sprite.depth].append(drawn)
        return drawn

    def _dress(self, drawn: arcade.Sprite, sprite: Sprite) -> None:
        assert self._built
        side = self._built[1]
        drawn.texture = self._texture(sprite.art)
        drawn.position = (sprite.x + 0.5) * side, -(sprite.y + 0.5) * side
        drawn.scale = sprite.w, sprite.h
        drawn.color = (*sprite.tint, round(255 * sprite.opacity))

    def release(self) -> None:
        self._built, self._lists, self._sprites, self._textures = None, [], {}, {}
