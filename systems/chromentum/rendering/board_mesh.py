"""The board's faces, in patches of tiles, so that changing one tile rebuilds and redraws little."""

from collections.abc import Iterable, Mapping
from itertools import product

import numpy as np
from arcade.gl import Context, Program

from components.core.geometry import DIRECTIONS, Position
from systems.chromentum.rendering.coarse_mesh import CoarseMesh
from systems.chromentum.rendering.mesh import Mesh
from systems.chromentum.rendering.scene import Square
from systems.chromentum.rendering.tiles import VARIANTS, Faces, TileMaker, covered_to
from systems.rendering.projection import box_corners
from systems.rendering.shapes import Floats

CHUNK = 5
UNDERSIDE = -0.65
# Above the highest thing that stands on a tile.
HEADROOM = 1.05


class _Chunk:
    """One patch of tiles, with its solid mesh and its clear one."""

    def __init__(self, ctx: Context) -> None:
        self.faces: dict[Position, Faces] = {}
        self.meshes = Mesh(ctx), Mesh(ctx)


class BoardMesh:
    """The faces of a whole board. `boxes` holds each chunk's corners, in the order that `draw` takes."""

    def __init__(self, ctx: Context, maker: TileMaker, width: int, height: int) -> None:
        self._ctx, self._maker = ctx, maker
        self._coarse: tuple[CoarseMesh, CoarseMesh] | None = None
        self._coarse_fits = False
        keys = list(product(range(0, height, CHUNK), range(0, width, CHUNK)))
        self._chunks = {key: _Chunk(ctx) for key in keys}
        self._low = np.array([(x - 0.65, y - 0.65, UNDERSIDE) for y, x in keys])
        self._high = np.array(
            [(min(x + CHUNK, width) - 0.35, min(y + CHUNK, height) - 0.35, 0) for y, x in keys]
        )
        self.boxes = box_corners(self._low, self._high)

    def update(self, squares: Mapping[Position, Square], changed: Iterable[Position]) -> None:
        """A neighbour's cliffs depend on a tile too."""
        touched, self._coarse_fits = set(), False
        around = {near for at in changed for near in (at, *map(at.step, DIRECTIONS))}
        for at in around & squares.keys():
            beside = tuple(covered_to(squares.get(at.step(side))) for side in DIRECTIONS)
            # Odd and even make a chequer, and the rest breaks up the pattern.
            variant = (at.x + at.y) % 2 + 2 * (hash(at) >> 7) % VARIANTS
            solid, clear = (part.copy() for part in self._maker.faces(squares[at], variant, beside))
            solid[:, :2] += at
            clear[:, :2] += at
            key = at.y - at.y % CHUNK, at.x - at.x % CHUNK
            self._chunks[key].faces[at] = solid, clear
            touched.add(key)
        for index, (key, chunk) in enumerate(self._chunks.items()):
            if key in touched:
                order = sorted(chunk.faces)
                for part, mesh in enumerate(chunk.meshes):
                    mesh.load(np.concatenate([chunk.faces[at][part] for at in order]))
                self._high[index, 2] = max(squares[at].height() for at in order) + HEADROOM
        self.boxes = box_corners(self._low, self._high)

    def coarse(self) -> tuple[CoarseMesh, CoarseMesh]:
        """The solid faces and the clear ones, for a coarse picture."""
        self._coarse = self._coarse or (CoarseMesh(self._ctx), CoarseMesh(self._ctx))
        if not self._coarse_fits:
            self._coarse_fits = True
            tiles = [chunk.faces[at] for chunk in self._chunks.values() for at in sorted(chunk.faces)]
            for part, mesh in enumerate(self._coarse):
                mesh.load([faces[part] for faces in tiles])
        return self._coarse

    def draw(self, shader: Program, chosen: Iterable[bool], clear: bool = False) -> None:
        for chunk, wanted in zip(self._chunks.values(), chosen, strict=True):
            if wanted:
                chunk.meshes[clear].draw(shader)


def overlapping(corners: Floats, low: Floats, high: Floats) -> list[bool]:
    """Which groups of flat points reach into a rectangle."""
    return list(((corners.max(axis=1) >= low) & (corners.min(axis=1) <= high)).all(axis=1))
