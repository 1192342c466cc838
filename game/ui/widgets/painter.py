"""Draws the kit. Shapes, text and icons are all quads of one shader, kept in a buffer between frames."""

from __future__ import annotations

import math
import weakref
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription, Texture2D
from PIL import Image

from game.ui.widgets import icons, style, text
from game.ui.widgets.box import Box
from game.ui.widgets.style import Color
from systems.rendering.gpu import pixel_viewport

VERTEX = """#version 330
uniform vec2 window;
uniform float zoom;
in vec2 in_position, in_local, in_uv;
in vec4 in_shape, in_color, in_edge;
in float in_line;
out vec2 local, uv;
out vec4 color;
flat out vec4 shape, edge;
flat out float line;
void main() {
    gl_Position = vec4((in_position / window * 2.0 - 1.0) * vec2(zoom, -zoom), 0, 1);
    local = in_local; uv = in_uv; color = in_color; shape = in_shape; edge = in_edge; line = in_line;
}"""
FRAGMENT = """#version 330
uniform sampler2D picture;
uniform float opacity;
in vec2 local, uv;
in vec4 color;
flat in vec4 shape, edge;  // shape: half width, half height, corner radius, softness
flat in float line;
out vec4 pixel;
void main() {
    vec2 corner = abs(local) - shape.xy + shape.z;
    float depth = shape.z - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0);
    vec4 fill = color * textureLod(picture, uv, 0.0);
    float rim = edge.a * clamp(line + 0.5 - depth, 0.0, 1.0);
    pixel = vec4(mix(fill.rgb * fill.a, edge.rgb, rim), mix(fill.a, 1.0, rim));
    pixel *= opacity * smoothstep(-shape.w, shape.w, depth);
}"""
CORNERS = np.array([(0, 0), (1, 0), (0, 1), (1, 0), (1, 1), (0, 1)], "f4")
EVERYWHERE = (-1e6, -1e6, 1e6, 1e6)
Region = tuple[float, float, float, float]


class AtlasFull(Exception):
    """The error of a texture atlas that has no room for another image."""


@dataclass(eq=False)
class PictureTexture:
    """An image's texture. A weak reference to a bare one still answers while arcade waits to delete it."""

    texture: Texture2D


class UiResources:
    """What all painters of a window share: the shader, an atlas of text and icons, and pictures."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx = ctx
        self.program = ctx.program(vertex_shader=VERTEX, fragment_shader=FRAGMENT)
        self.edition = 0  # goes up when the atlas is emptied, which outdates every painter's buffer
        self._pictures: weakref.WeakValueDictionary[int, PictureTexture] = weakref.WeakValueDictionary()
        self._start_atlas(1024)

    def _start_atlas(self, side: int) -> None:
        self.atlas = self.ctx.texture((side, side), components=1, filter=(self.ctx.NEAREST, self.ctx.NEAREST))
        self.atlas.swizzle = "111R"
        self.atlas.write(b"\xff" * 16, viewport=(0, 0, 4, 4))
        self.solid = (2 / side,) * 4
        self._masks: dict[Hashable, tuple[int, int, Region]] = {}
        self._shelves: dict[int, tuple[int, int]] = {}  # by height: where the next mask goes
        self._top = 4
        self.edition += 1

    def make_room(self, grow: bool) -> None:
        self._start_atlas(min(self.atlas.width * (2 if grow else 1), self.ctx.info.MAX_TEXTURE_SIZE))

    def mask(self, key: Hashable, make: Callable[[], Image.Image]) -> tuple[int, int, Region]:
        if key not in self._masks:
            image, side = make(), self.atlas.width
            (w, h), shelf = image.size, math.ceil(image.height / 8) * 8
            x, y = self._shelves.get(shelf, (side, 0))
            if x + w > side:
                x, y = 0, self._top
                self._top += shelf
            if w > side or y + h > side:
                raise AtlasFull
            self._shelves[shelf] = (x + w, y)
            self.atlas.write(image.tobytes(), viewport=(x, y, w, h))
            self._masks[key] = (w, h, (x / side, y / side, (x + w) / side, (y + h) / side))
        return self._masks[key]

    def picture(self, image: Image.Image) -> PictureTexture:
        """It lives as long as some painter shows it."""
        if (picture := self._pictures.get(id(image))) is None:
            clamp = self.ctx.CLAMP_TO_EDGE
            data = image.convert("RGBA").tobytes()
            picture = PictureTexture(self.ctx.texture(image.size, data=data, wrap_x=clamp, wrap_y=clamp))
            self._pictures[id(image)] = picture
            # Another image may come to have this one's id.
            forget = weakref.finalize(image, self._pictures.pop, id(image), None)
            weakref.finalize(picture, forget.detach)
        return picture


class Painter:
    """A recorder of a picture given in UI units, which draws it as often as asked at almost no cost."""

    def __init__(self, resources: UiResources) -> None:
        self.resources = resources
        self.scale = 1.0  # pixels to a UI unit
        self.text_scale = 1.0  # the player's text size
        self.opacity = 1.0
        self.edition = 0
        self._clip = EVERYWHERE
        self._quads: list[tuple[float, ...]] = []
        self._batches: list[tuple[Texture2D, int]] = []  # each texture, and the first quad that uses it
        self._pictures: list[PictureTexture] = []
        self._buffer = resources.ctx.buffer(reserve=19 * 4 * 60, usage="dynamic")
        names = ["in_position", "in_local", "in_uv", "in_shape", "in_color", "in_edge", "in_line"]
        layout = BufferDescription(self._buffer, "2f 2f 2f 4f 4f 4f 1f", names)
        self._geometry = resources.ctx.geometry([layout], mode=resources.ctx.TRIANGLES)

    def record(self, paint: Callable[[Painter], None]) -> None:
        # These must last until the new picture has taken those that it needs.
        shown, self._pictures = self._pictures, []
        for attempt in range(6):
            self._quads, self._batches, self._clip, self.opacity = [], [], EVERYWHERE, 1.0
            try:
                paint(self)
                break
            except AtlasFull:
                self.resources.make_room(grow=attempt > 0)
        del shown
        self.edition = self.resources.edition
        if self._quads:
            data = _vertices(np.array(self._quads, "f4")).tobytes()
            if len(data) > self._buffer.size:
                self._buffer.orphan(size=2 * len(data))
            self._buffer.write(data)

    def draw(self, opacity: float = 1, zoom: float = 1) -> None:
        if not self._quads:
            return
        ctx, program = self.resources.ctx, self.resources.program
        program["opacity"], program["zoom"] = opacity, zoom
        program["window"] = pixel_viewport()[2:]
        ends = [first for _, first in self._batches[1:]] + [len(self._quads)]
        blend = ctx.blend_func
        with ctx.enabled_only(ctx.BLEND):
            ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
            for (texture, first), end in zip(self._batches, ends, strict=True):
                texture.use(0)
                self._geometry.render(program, first=first * 6, vertices=(end - first) * 6)
        ctx.blend_func = blend

    def clip(self, box: Box | None) -> None:
        self._clip = self._pixels(box) if box else EVERYWHERE

    def rect(
        self,
        box: Box,
        color: Color,
        bottom: Color | None = None,
        *,
        radius: float = 0,
        edge: Color = style.CLEAR,
        line: float = 1,
        blur: float = 0,
    ) -> None:
        """A rounded rectangle that shades from `color` to `bottom`. With `blur` it is a shadow or a glow."""
        self._add(self._pixels(box), color, bottom, radius=radius, edge=edge, line=line, blur=blur)

    def disc(
        self, x: float, y: float, radius: float, color: Color, bottom: Color | None = None, **look: Any
    ) -> None:
        region = tuple(value * self.scale for value in (x - radius, y - radius, x + radius, y + radius))
        self._add(region, color, bottom, radius=radius, margin=1, **look)

    def line(self, x0: float, y0: float, x1: float, y1: float, color: Color, width: float = 1.5) -> None:
        box = Box.around((x0 + x1) / 2, (y0 + y1) / 2, math.hypot(x1 - x0, y1 - y0) + width, width)
        region = tuple(value * self.scale for value in (box.x, box.y, box.right, box.bottom))
        self._add(region, color, radius=width, margin=1, angle=math.atan2(y1 - y0, x1 - x0))

    def image(
        self, box: Box, image: Image.Image, *, radius: float = 0, tint: Color = style.WHITE, angle: float = 0
    ) -> None:
        """A picture that fills the box, cropped rather than stretched. It must not be changed afterwards."""
        wider = image.width * box.h / max(image.height * box.w, 1e-6)
        u, v = (0.5 / wider, 0.5) if wider > 1 else (0.5, 0.5 * wider)
        uv = (0.5 - u, 0.5 - v, 0.5 + u, 0.5 + v)
        self._pictures.append(picture := self.resources.picture(image))
        self._add(self._pixels(box), tint, radius=radius, uv=uv, texture=picture.texture, angle=angle)

    def icon(self, box: Box, name: str, color: Color = style.TEXT, bottom: Color | None = None) -> None:
        size = max(2, round(min(box.w, box.h) * self.scale))
        w, h, uv = self.resources.mask((name, size), lambda: icons.rasterise(name, size))
        x, y = round(box.cx * self.scale - w / 2), round(box.cy * self.scale - h / 2)
        self._add((x, y, x + w, y + h), color, bottom, uv=uv)

    def text(
        self,
        box: Box,
        words: str,
        size: float = style.BODY,
        color: Color = style.TEXT,
        *,
        bold: bool = False,
        align: str = "left",
        bottom: Color | None = None,
    ) -> None:
        """One line, centred in the box's height, and ending in an ellipsis if it is too long.

        Enlarged text gives back as much of its enlargement as it must to fit.
        """
        line, room = " ".join(words.splitlines()).replace("\t", " "), box.w * self.scale + 1
        pixels, usual = self.font_size(size), self.font_size(size / self.text_scale)
        while pixels > usual and (
            pixels > box.h * self.scale + 1 or text.shorten(line, pixels, bold, room) != line
        ):
            pixels -= 1
        line = text.shorten(line, pixels, bold, room)
        if not line.strip():
            return
        w, h, uv = self.resources.mask((line, pixels, bold), lambda: text.rasterise(line, pixels, bold))
        spare = box.w * self.scale - (w - 3)
        x = round(box.x * self.scale + spare * {"left": 0, "center": 0.5, "right": 1}[align]) - 1
        y = round(box.cy * self.scale - h / 2)
        self._add((x, y, x + w, y + h), color, bottom, uv=uv)

    def font_size(self, size: float) -> int:
        return max(4, round(size * self.scale * self.text_scale))

    def line_height(self, size: float) -> float:
        return size * self.text_scale * style.LINE_SPACING

    def size_to_fit(self, words: str, box: Box, size: float, bold: bool = False) -> float:
        """The size at which a paragraph is as much enlarged as its box allows."""
        usual = size / self.text_scale
        while (
            size > usual and len(self.wrap(words, box.w, size, bold)) > box.h / self.line_height(size) + 0.2
        ):
            size = max(usual, size - 0.5)
        return size

    def text_width(self, words: str, size: float = style.BODY, bold: bool = False) -> float:
        pixels = self.font_size(size)
        return max(text.width(line, pixels, bold) for line in words.split("\n")) / self.scale

    def wrap(self, words: str, width: float, size: float = style.BODY, bold: bool = False) -> tuple[str, ...]:
        return text.wrap(words, self.font_size(size), bold, width * self.scale + 0.5)

    def _pixels(self, box: Box) -> Region:
        scale = self.scale
        return round(box.x * scale), round(box.y * scale), round(box.right * scale), round(box.bottom * scale)

    def _add(
        self,
        region: tuple[float, ...],
        color: Color,
        bottom: Color | None = None,
        *,
        radius: float = 0,
        edge: Color = style.CLEAR,
        line: float = 1,
        blur: float = 0,
        margin: float = 0,
        angle: float = 0,
        uv: Region | None = None,
        texture: Texture2D | None = None,
    ) -> None:
        if region[2] <= region[0] or region[3] <= region[1]:
            return
        texture = texture or self.resources.atlas
        if not self._batches or self._batches[-1][0] is not texture:
            self._batches.append((texture, len(self._quads)))
        scale = self.scale
        self._quads.append(
            (
                *region,
                *self._clip,
                *(uv or self.resources.solid),
                *color,
                *(bottom or color),
                *edge,
                radius * scale,
                max(0.5, blur * scale),
                max(1, round(line * scale)),
                margin + blur * scale,
                angle,
                self.opacity,
            )
        )


def _vertices(quads: np.ndarray[Any, Any]) -> np.ndarray[Any, Any]:
    """Six vertices for each row that `Painter._add` recorded. Clipping moves the corners."""
    rows = quads[:, None, :]
    low, high, clip_low, clip_high, uv_low, uv_high = (rows[..., at : at + 2] for at in range(0, 12, 2))
    top, bottom, edge = (rows[..., at : at + 4] / 255 for at in (12, 16, 20))
    radius, soft, line, margin, angle, opacity = (rows[..., at : at + 1] for at in range(24, 30))
    size, centre = high - low, (high + low) / 2
    position = low - margin + CORNERS * (size + 2 * margin)
    position = np.where(angle == 0, np.clip(position, clip_low, clip_high), position)
    local, across = position - centre, (position - low) / size
    out = np.empty((len(quads), 6, 19), "f4")
    out[..., 0:2] = centre + local * np.cos(angle) + local[..., ::-1] * (-1, 1) * np.sin(angle)
    out[..., 2:4] = local
    out[..., 4:6] = uv_low + across * (uv_high - uv_low)
    out[..., 6:8] = size / 2
    out[..., 8:9] = np.minimum(radius, size.min(axis=-1, keepdims=True) / 2)
    out[..., 9:10] = soft
    out[..., 10:14] = top + np.clip(across[..., 1:], 0, 1) * (bottom - top)
    out[..., 14:18] = edge
    out[..., 13::4] *= opacity
    out[..., 18:] = line
    return out
