"""The ground that a puzzle is searched for on: its size, symmetry, outline, terraces and first strokes."""

from dataclasses import replace
from random import Random

from components.chromentum.level import Cell, Level
from components.core.catalogue import Catalogue
from components.core.geometry import Facing
from game.chromentum.generator import design as stock
from game.chromentum.generator.brushes import stroke_for
from game.chromentum.generator.design import Terrain
from game.chromentum.generator.edits import add_stroke
from game.chromentum.generator.request import TILT, LevelRequest
from game.chromentum.generator.shapes import LARGEST_HALL, every_tile, outline
from game.chromentum.generator.symmetries import SYMMETRIES, Symmetry, needs_square
from game.chromentum.generator.terraces import terraces


def _size(random: Random, length: int, square: bool) -> tuple[int, int]:
    sides = (4, 5, 5, 5, 6, 7, 7) if length <= 5 else (5, 5, 6, 7, 7, 7, 8, 9)
    width, height = random.choice(sides), random.choice(sides)
    return (width, width) if square else (max(width, height), min(width, height))


def lay_out(
    random: Random, request: LevelRequest, catalogue: Catalogue, length: int, painted: list[str]
) -> tuple[str, str, Terrain] | None:
    symmetry_name = random.choice([*SYMMETRIES, "mirror", "mirror"])
    images = SYMMETRIES[symmetry_name]
    width, height = request.size or _size(random, length, needs_square(images))
    # A board that tilts is seen square on, and from there a diagonal symmetry looks like none.
    if (needs_square(images) and width != height) or (
        symmetry_name == "diagonal" and request.actions == TILT
    ):
        return None
    symmetry = Symmetry(width, height, images)
    drawn = outline(random, symmetry)
    if drawn is None:
        return None
    shape, tiles = drawn
    if not request.size and not 12 <= len(tiles) <= 46 and max(width, height) <= LARGEST_HALL:
        return None
    climbs = "ramp" in painted and min(width, height) > 3 and random.randrange(12) > 0
    heights = terraces(random, symmetry, tiles) if climbs else dict.fromkeys(tiles, 0)
    if heights is None:
        return None
    cells = [
        Cell(stock.FLOOR, heights[at]) if at in tiles else Cell(stock.EMPTY) for at in every_tile(symmetry)
    ]
    rows = tuple(tuple(cells[y * width : (y + 1) * width]) for y in range(height))
    terrain: Terrain | None = _stairs(
        random, Terrain(Level(rows, actions=request.actions), catalogue, symmetry)
    )
    if terrain and shape == "circuit":
        terrain = _with_tracks(terrain)
    for piece in painted:
        if terrain and not any(stroke.piece == piece for stroke in terrain.strokes):
            terrain = add_stroke(random, terrain, piece, tries=12)
    return (shape, symmetry_name, terrain) if terrain else None


def _stairs(random: Random, terrain: Terrain) -> Terrain | None:
    """Add Ramps until the terraces are one board."""
    for _ in range(40):
        if terrain.is_sound():
            return terrain
        stroke = stroke_for(random, terrain, "ramp")
        if stroke and (joined := terrain.painted((*terrain.strokes, stroke))).parts() < terrain.parts():
            terrain = joined
    return None


def _with_tracks(terrain: Terrain) -> Terrain:
    """Corridors become Slides and Slide Corners, which carry a Chromate from one room to the next."""
    tracks = {}
    for at, ways in terrain.ways.items():
        if len(ways) == 2 and terrain.level[at].tile == stock.FLOOR:
            one, other = ways
            if one == other.opposite:
                tracks[at] = stock.SLIDE
            elif at.step(one).step(other) not in terrain.grounds:
                tracks[at] = replace(
                    stock.SLIDE_CORNER, facing=Facing(one if one.turned(1) == other else other)
                )
    base = terrain.base
    return replace(
        terrain, base=base.with_cells({at: replace(base[at], tile=tile) for at, tile in tracks.items()})
    )
