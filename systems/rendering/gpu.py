"""Small helpers round arcade's OpenGL objects."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial, wraps
from importlib.resources import files
from typing import Any, TypeVar

import numpy as np
from arcade.gl import BufferDescription, Context, Program, Texture2D
from pyglet import gl

from components.core.theme import Colour
from systems.rendering.shapes import Floats

# The texture unit that each sampler reads, in every shader.
_SAMPLERS = (
    "atlas",
    "light_map",
    "board_depth",
    "board_colour",
    "source",
    "heights",
    "figure_depth",
    "cast_shadows",
)
UNITS = {name: index for index, name in enumerate(_SAMPLERS)}

CORNERS = np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)], np.float32)

T = TypeVar("T")


def per_context(make: Callable[..., T]) -> Callable[..., T]:
    """Like functools.cache, but what is made lives on its first argument, a context, and dies with it."""

    @wraps(make)
    def find(ctx: Context, *args: Any) -> T:
        made: dict[Any, T] = vars(ctx).setdefault("chromentum_objects", {})
        if (make, args) not in made:
            made[make, args] = make(ctx, *args)
        return made[make, args]

    return find


def latest_per_context(most: int, make: Callable[..., T]) -> Callable[..., T]:
    """Like `per_context`, but only so many are kept, and the longest unused gives way."""
    cache_of = per_context(lambda ctx: lru_cache(most)(partial(make, ctx)))
    return lambda ctx, *args: cache_of(ctx)(*args)


def _shader_text(name: str) -> str:
    return (files("assets") / "shaders" / f"{name}.glsl").read_text(encoding="utf-8")


@per_context
def program(ctx: Context, name: str, *defines: str) -> Program:
    """assets/shaders/NAME.glsl follows common.glsl. If it has no vertex stage, it takes fill.glsl's."""
    own = _shader_text(name)
    text = _shader_text("common") + ("" if "#ifdef VERTEX" in own else _shader_text("fill")) + own
    head = "#version 330\n" + "".join(f"#define {word}\n" for word in defines)
    made = ctx.program(
        vertex_shader=f"{head}#define VERTEX\n#define PASS out\n{text}",
        fragment_shader=f"{head}#define FRAGMENT\n#define PASS in\n{text}",
    )
    return uniforms(made, **UNITS)


@per_context
def _held(ctx: Context, target: Program) -> dict[str, Any]:
    return {}


def is_software(ctx: Context) -> bool:
    return any(name in ctx.info.RENDERER.lower() for name in ("llvmpipe", "softpipe", "swrast", "software"))


def blue_first_texture(ctx: Context, size: tuple[int, int]) -> Texture2D:
    """One that reads like any other, but that software OpenGL stores as it does a window."""
    texture = ctx.texture(size, wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
    texture.use(UNITS["source"])
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
    return texture


def pixel_viewport() -> tuple[int, ...]:
    """arcade gives the window's in points, which on a scaled display do not multiply back exactly."""
    box = (gl.GLint * 4)()
    gl.glGetIntegerv(gl.GL_VIEWPORT, box)
    return tuple(box)


def clear_colour(colour: Sequence[int]) -> None:
    """Fill the active target. arcade would clear its depths too, which doubles the work."""
    gl.glClearColor(*(part / 255 for part in colour[:3]), 1)
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)


def uniforms(target: Program, **values: Any) -> Program:
    """Set those that the compiler kept, and that have changed."""
    held = _held(target.ctx, target)
    for name, value in values.items():
        if held.get(name) != value:
            held[name] = value
            target.set_uniform_safe(name, value)
    return target


def columns(matrix: Floats) -> bytes:
    return matrix.T.astype(np.float32).tobytes()


def unit(colour: Colour) -> tuple[float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255


@contextmanager
def drawing(ctx: Context, *flags: int) -> Iterator[None]:
    """Only these flags, with premultiplied alpha; arcade's own state comes back afterwards."""
    before = ctx.blend_func
    with ctx.enabled_only(*flags):
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        try:
            yield
        finally:
            ctx.blend_func = before


class Sprites:
    """Many copies of one square, each with a row of numbers that its shader reads as vec4 attributes."""

    def __init__(self, ctx: Context, *names: str) -> None:
        self._rows = ctx.buffer(reserve=16 * len(names), usage="stream")
        corners = ctx.buffer(data=CORNERS.tobytes())
        self._geometry = ctx.geometry(
            [
                BufferDescription(corners, "2f", ["in_corner"]),
                BufferDescription(self._rows, " ".join(["4f"] * len(names)), names, instanced=True),
            ],
            mode=ctx.TRIANGLE_STRIP,
        )
        self._count = 0

    def load(self, rows: Floats) -> None:
        self._count = len(rows)
        if self._count:
            data = rows.astype(np.float32).tobytes()
            self._rows.orphan(len(data))
            self._rows.write(data)

    def draw(self, shader: Program) -> None:
        if self._count:
            self._geometry.render(shader, vertices=4, instances=self._count)


class Quad:
    """One square that fills the viewport."""

    def __init__(self, ctx: Context) -> None:
        # Software OpenGL knows two triangles for a rectangle, but not a strip.
        corners = ctx.buffer(data=CORNERS[[0, 1, 2, 2, 1, 3]].tobytes())
        geometry = ctx.geometry([BufferDescription(corners, "2f", ["in_corner"])], mode=ctx.TRIANGLES)
        self.draw = geometry.render
