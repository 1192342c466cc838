"""The ground of a mod's level: laid out before the search, and cut down to what is used after it."""

from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import product
from random import Random

from components.chromentum.level import MIN_SIZE, Cell, Level, Placement
from components.core.catalogue import Catalogue
from components.core.geometry import Position
from game.chromentum.generator.design import EMPTY, FLOOR, Stroke, Terrain, open_ground
from game.chromentum.generator.layout import lay_out
from game.chromentum.generator.modded.plan import LevelPlan
from game.chromentum.generator.request import LevelRequest
from game.chromentum.generator.shapes import LARGEST_HALL, beside
from game.chromentum.generator.symmetries import SYMMETRIES, Symmetry
from game.chromentum.generator.terraces import terraces

_USUAL_SIDES = 4, 6
# The systems search some hundred times more slowly than the compiled engine.
_SIDES_FOR_CODE = 4, 5


def lay_out_for(
    random: Random,
    request: LevelRequest,
    plan: LevelPlan,
    catalogue: Catalogue,
    length: int,
    painted: list[str],
) -> tuple[str, str, Terrain] | None:
    """The names of its shape and symmetry, and the terrain. A size that is asked for includes the border."""
    bordered = bool(plan.border) and min(request.size or [MIN_SIZE + 2]) >= MIN_SIZE + 2
    usual = _SIDES_FOR_CODE if catalogue.has_code else _USUAL_SIDES if plan.complete else None
    size = request.size and (request.size[0] - 2 * bordered, request.size[1] - 2 * bordered)
    if size is None and (sides := plan.sides or usual):
        low, high = sorted(random.randint(*sides) for _ in range(2))
        size = high, low
    layout: tuple[str, str, Terrain] | None
    if (
        size
        and plan.complete
        and not painted
        and (bordered or max(size) > LARGEST_HALL or random.randrange(2))
    ):
        floor = Level(((Cell(FLOOR),) * size[0],) * size[1], actions=request.actions)
        layout = "room", "mirror", Terrain(floor, catalogue, Symmetry(*size, SYMMETRIES["mirror"]))
    else:
        layout = lay_out(random, replace(request, size=size), catalogue, length, painted)
    if layout is None:
        return None
    shape, symmetry, terrain = layout
    if plan.elevation and "ramp" not in painted and min(terrain.base.width, terrain.base.height) > MIN_SIZE:
        if (heights := terraces(random, terrain.symmetry, terrain.grounds)) is None:
            return None
        cells = {at: replace(terrain.base[at], elevation=height) for at, height in heights.items()}
        terrain = replace(terrain, base=terrain.base.with_cells(cells))
    return shape, symmetry, _bordered(terrain, plan.border) if plan.border and bordered else terrain


def _bordered(terrain: Terrain, border: str) -> Terrain:
    base, wall = terrain.base, Cell(Placement(border))
    rows = [(wall, *(wall if cell.tile == EMPTY else cell for cell in row), wall) for row in base.rows]
    edge = (wall,) * (base.width + 2)
    strokes = (
        Stroke(stroke.piece, tuple((Position(at.x + 1, at.y + 1), placed) for at, placed in stroke.marks))
        for stroke in terrain.strokes
    )
    symmetry = replace(terrain.symmetry, width=base.width + 2, height=base.height + 2)
    return Terrain(replace(base, rows=(edge, *rows, edge)), terrain.catalogue, symmetry, tuple(strokes))


def trimmed(
    level: Level,
    catalogue: Catalogue,
    border: str,
    used: Collection[Position],
    keeps: Callable[[Level], object],
) -> Level:
    """With the Floor walled up that is a dead end or far from the play, wherever `keeps` allows it."""
    wall, tried = Cell(Placement(border)), set(used)
    while True:
        ground = open_ground(level, catalogue)
        spare = (
            at
            for at in ground
            if at not in tried and level[at] == Cell(FLOOR)
            if len(beside(at, ground)) <= 1
            or (len(beside(at, ground)) == 2 and not beside(at, used) and _is_corner(at, ground))
        )
        if (at := next(spare, None)) is None:
            return level
        tried.add(at)
        if keeps(smaller := level.with_cells({at: wall})):
            level = smaller


def _is_corner(at: Position, ground: Collection[Position]) -> bool:
    """Whether its two neighbours stay joined without it."""
    one, other = beside(at, ground)
    across = Position(one.x + other.x - at.x, one.y + other.y - at.y)
    return across != at and across in ground


def with_thin_border(level: Level, border: str, crop: bool) -> Level:
    """The border's tiles that touch nothing else become Empty. With `crop`, Empty margins go too."""
    inner = [at for at, cell in level.cells() if cell.tile.piece not in (border, EMPTY.piece)]
    near = {Position(at.x + dx, at.y + dy) for at in inner for dx, dy in product((-1, 0, 1), repeat=2)}
    level = level.with_cells({at: Cell(EMPTY) for at, _ in level.cells() if at not in near})
    if not crop:
        return level
    xs, ys = [at.x for at in near if at in level], [at.y for at in near if at in level]
    return replace(level, rows=tuple(row[min(xs) : max(xs) + 1] for row in level.rows[min(ys) : max(ys) + 1]))
