"""Random strokes that suit their piece: lanes of Slide, rounded corners, flights of Ramps, runs of Fence."""

from random import Random

from components.chromentum.fence import Fence
from components.chromentum.level import Placement
from components.chromentum.pieces import Layer
from components.chromentum.tiles import Bend, Slope, Surface
from components.core.geometry import DIRECTIONS, Direction, Facing, Position
from game.chromentum.generator.design import FLOOR, Stroke, Terrain
from game.chromentum.generator.shapes import block

_Aimed = list[tuple[Position, Direction]]


def stroke_for(random: Random, terrain: Terrain, name: str) -> Stroke | None:
    """None if this try finds no room. The caller still has to check that the result is sound."""
    piece = terrain.catalogue.pieces[name]
    level = terrain.level
    if piece.layer == Layer.TILE:
        free = [at for at in terrain.grounds if level[at].tile == FLOOR]
    else:
        free = [at for at in terrain.flat if level[at].extra is None]
    if not free:
        return None
    if piece.has(Slope):
        aimed = _flight(random, terrain, free)
    elif piece.has(Bend):
        aimed = _bend(random, terrain, free)
    elif piece.has(Fence):
        side = random.choice(DIRECTIONS)
        aimed = [(at, side) for at in _run(random, terrain, free, side.turned(1), random.randint(1, 3))]
    elif piece.layer == Layer.TILE and not piece.has(Surface):
        aimed = [(random.choice(free), random.choice(DIRECTIONS))]
    else:
        aimed = [(at, Direction.NORTH) for at in _patch(random, terrain, free, piece.layer == Layer.TILE)]
    marks = terrain.symmetry.spread(((at, Placement(name, Facing(way))) for at, way in aimed), piece)
    if not marks or any(at not in free for at in marks):
        return None
    return Stroke(name, tuple(sorted(marks.items(), key=lambda mark: mark[0])))


def _run(random: Random, terrain: Terrain, free: list[Position], way: Direction, most: int) -> list[Position]:
    """A straight run of joined tiles, grown both ways from a random one."""
    run = [random.choice(free)]
    for heading in (way, way.opposite):
        while len(run) < most and terrain.ways[run[-1]].get(heading) in free:
            run.append(run[-1].step(heading))
        run.reverse()
    return run


def _patch(random: Random, terrain: Terrain, free: list[Position], broad: bool) -> list[Position]:
    way = random.choice(DIRECTIONS)
    if not broad:
        return _run(random, terrain, free, way, random.randint(1, 3))
    if random.randrange(2):
        return _run(random, terrain, free, way, random.choice((2, 3, 25, 25)))
    corner = random.choice(free)
    return [
        at for at in block(corner, corner.step(way, random.randint(1, 2)).step(way.turned(1))) if at in free
    ]


def _bend(random: Random, terrain: Terrain, free: list[Position]) -> _Aimed:
    """Mostly where the outline turns anyway, and otherwise with its back to an edge."""
    ways = terrain.ways
    wanted = random.choice((2, 2, 2, 3))
    choices = [
        (at, way) for at in free if len(ways[at]) == wanted for way in ways[at] if way.turned(1) in ways[at]
    ]
    return [random.choice(choices)] if choices else []


def _flight(random: Random, terrain: Terrain, free: list[Position]) -> _Aimed:
    """Ramps side by side, up to the next terrace or, less often, up to the rim."""
    grounds, level = terrain.grounds, terrain.level
    feet = [(at, way) for at in free for way in terrain.ways[at]]
    stairs = [
        (at, way)
        for at, way in feet
        if (top := at.step(way.opposite)) in grounds and grounds[top].heights[way] == level[at].elevation + 1
    ]
    rims = [(at, way) for at, way in feet if at.step(way.opposite) not in grounds and level[at].elevation < 4]
    choices = stairs if stairs and random.randrange(5) else rims
    if not choices:
        return []
    at, way = random.choice(choices)
    flight = [(at, way)]
    for _ in range(random.choice((0, 0, 1, 2))):
        if (beside := (flight[-1][0].step(way.turned(1)), way)) in choices:
            flight.append(beside)
    return flight
