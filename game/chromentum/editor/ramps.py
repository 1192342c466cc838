"""Finding Ramps that lead nowhere."""

from functools import lru_cache

from components.chromentum.level import Level, Placement
from components.chromentum.tiles import Elevation, Slope
from components.core.catalogue import Catalogue
from components.core.geometry import Direction, Position
from systems.chromentum.ground import Ground, read_ground


@lru_cache(maxsize=1024)
def _ground(tile: Placement, elevation: int, catalogue: Catalogue) -> Ground:
    return read_ground(
        [*catalogue.pieces[tile.piece].build(tile.facing, tile.settings), Elevation(elevation)], ()
    )


def loose_ramps(level: Level, catalogue: Catalogue) -> dict[Position, str]:
    """Each Ramp with a step at one end, or with neither end joined, and what is wrong with it.

    One end against a Wall or the edge is a common design, and is not reported.
    """

    def height(at: Position, side: Direction) -> int | None:
        return _ground(level[at].tile, level[at].elevation, catalogue).heights[side] if at in level else None

    slopes = {name for name, piece in catalogue.pieces.items() if piece.has(Slope)}
    loose = {}
    for y, row in enumerate(level.rows):
        for x in [x for x, cell in enumerate(row) if cell.tile.piece in slopes]:
            at = Position(x, y)
            down = _ground(row[x].tile, row[x].elevation, catalogue).downhill
            assert down is not None
            ends = {"foot": down, "top": down.opposite}
            met = {end: height(at.step(side), side.opposite) for end, side in ends.items()}
            for end, side in ends.items():
                if met[end] not in (None, own := height(at, side)):
                    loose[at] = f"its {end} is at {own}, but {at.step(side).name} is at {met[end]}"
            if set(met.values()) == {None}:
                loose[at] = "neither end joins a tile"
    return loose
