"""One texture that holds every painting, each made when it is first wanted."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from arcade.gl import Context
from PIL import Image, ImageOps
from pyglet import gl

from components.core.stage_models import Feature, Rgb
from systems.rendering.art.brushes import SIZE
from systems.rendering.art.faces import paint_face
from systems.rendering.art.features import paint_features
from systems.rendering.art.icons import paint_icon
from systems.rendering.art.materials import MARKINGS, SIDES, TOPS
from systems.rendering.gpu import per_context
from systems.rendering.paintings import paintings_for

# Left, top, width and height, as fractions of the atlas.
Patch = tuple[float, float, float, float]

ACROSS = 12
LEVELS = 5
# Kept clear round each painting, so that filtering does not reach its neighbour.
MARGIN = 1.5
# Mods' images and characters' features share these last places, and the one longest unused gives way.
IMAGE_PLACES = 48
EVEN = ("blank", "trim")


def _padded(path: Path) -> Image.Image:
    with Image.open(path) as source:
        return ImageOps.pad(source.convert("RGBA"), (SIZE, SIZE), color=(0, 0, 0, 0))


def _levels(picture: Image.Image) -> bytes:
    """The pixels of the picture at each of its sizes, the largest first."""
    levels = [picture]
    while len(levels) < LEVELS:
        levels.append(levels[-1].reduce(2))
    return b"".join(level.tobytes() for level in levels)


class Atlas:
    """The texture, and the place in it of each painting."""

    def __init__(self, ctx: Context) -> None:
        self.texture = ctx.texture((1, 1), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        # It is given its true size only after its filter, so that the driver makes room for it just once.
        self.texture.filter = ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR
        self.texture.use(0)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAX_LEVEL, LEVELS - 1)
        for level in range(LEVELS):
            side = ACROSS * SIZE >> level
            gl.glTexImage2D(
                gl.GL_TEXTURE_2D, level, gl.GL_RGBA8, side, side, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, None
            )
        self._paintings = paintings_for(ctx)
        self._patches: dict[Hashable, Patch] = {}
        self._images: dict[Hashable, tuple[int, Patch]] = {}

    def top(self, material: str, variant: int = 0) -> Patch:
        return self._find(("top", material, variant), partial(TOPS[material], variant + 1))

    def side(self, material: str) -> Patch:
        return self._find(("side", material), SIDES[material])

    def marking(self, name: str) -> Patch:
        left, top, width, height = self._find(name, MARKINGS[name])
        # An even colour is read at one point, so that thin faces cannot blur in its neighbours.
        return (left + width / 2, top + height / 2, 0, 0) if name in EVEN else (left, top, width, height)

    def icon(self, name: str) -> Patch:
        return self._find(("icon", name), partial(paint_icon, name))

    def face(self, name: str) -> Patch:
        return self._patches.get(key := ("face", name)) or self._find(key, partial(paint_face, name))

    def image(self, path: Path) -> Patch | None:
        """None if the file has gone, or been spoilt, since its mod was checked."""
        try:
            key = path, path.stat().st_mtime_ns
            return self._borrow(key, partial(_padded, path))
        except (OSError, Image.DecompressionBombError):
            return None

    def features(self, features: tuple[tuple[Feature, Rgb], ...]) -> Patch:
        return self._borrow(features, partial(paint_features, features))

    def _borrow(self, key: Hashable, paint: Callable[[], Image.Image]) -> Patch:
        if key not in self._images:
            picture, place = paint(), ACROSS * ACROSS - 1 - len(self._images)
            if len(self._images) == IMAGE_PLACES:
                place = self._images.pop(next(iter(self._images)))[0]
            self._images[key] = place, self._write(place, _levels(picture))
        self._images[key] = self._images.pop(key)
        return self._images[key][1]

    def _find(self, key: Hashable, paint: Callable[[], Image.Image]) -> Patch:
        if key not in self._patches:
            levels = self._paintings.fetch(("atlas", key), lambda: _levels(paint()))
            self._patches[key] = self._write(len(self._patches), levels)
        return self._patches[key]

    def _write(self, place: int, levels: bytes) -> Patch:
        row, column = divmod(place, ACROSS)
        start = 0
        for level in range(LEVELS):
            side = SIZE >> level
            end = start + side * side * 4
            self.texture.write(levels[start:end], level, (column * side, row * side, side, side))
            start = end
        whole = ACROSS * SIZE
        span = (SIZE - 2 * MARGIN) / whole
        return (column * SIZE + MARGIN) / whole, (row * SIZE + MARGIN) / whole, span, span


@per_context
def atlas_for(ctx: Context) -> Atlas:
    return Atlas(ctx)
