"""Small random changes to a design. Each returns None when its try comes to nothing."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from components.core.geometry import DIRECTIONS, Position
from game.chromentum.generator.brushes import stroke_for
from game.chromentum.generator.design import WALL, Design, Mark, Terrain

_TRIES = 12


def tidy_tiles(random: Random, terrain: Terrain, count: int) -> list[Position] | None:
    """That many tiles, arranged symmetrically or in a row."""
    symmetry, flat = terrain.symmetry, terrain.flat
    if len(symmetry.images) == 1:
        return random.sample(flat, count) if count <= len(flat) else None
    if count > 1 and random.randrange(4) == 0:
        start, way = random.choice(flat), random.choice(DIRECTIONS)
        return [start.step(way, distance) for distance in range(count)]
    image = random.choice(symmetry.images[1:])
    tiles: dict[Position, None] = {}
    for _ in range(_TRIES * count):
        at = random.choice(flat)
        pair = dict.fromkeys((at, symmetry.moved(at, image)))
        if len(tiles | pair) <= count:
            tiles |= pair
        if len(tiles) == count:
            return list(tiles)
    return None


def rearranged(random: Random, terrain: Terrain, marks: Sequence[Mark]) -> tuple[Mark, ...] | None:
    """All the marks of one piece, in a new and tidy arrangement."""
    chosen = random.choice(marks)[1]
    others = [mark for mark in marks if mark[1] != chosen]
    count = len(marks) - len(others)
    tiles = tidy_tiles(random, terrain, count) if count > 1 else None
    return (*others, *((at, chosen) for at in tiles or random.choices(terrain.flat, k=count)))


def shift_chromate(random: Random, design: Design) -> Design | None:
    chromates = list(design.chromates)
    index = random.randrange(len(chromates))
    at, placement = chromates[index]
    near = at.step(random.choice(DIRECTIONS))
    chromates[index] = near if random.randrange(2) else random.choice(design.terrain.flat), placement
    return replace(design, chromates=tuple(chromates))


def arrange_chromates(random: Random, design: Design) -> Design | None:
    chromates = rearranged(random, design.terrain, design.chromates)
    return replace(design, chromates=chromates) if chromates else None


def arrange_circles(random: Random, design: Design) -> Design | None:
    circles = rearranged(random, design.terrain, design.circles)
    return replace(design, circles=circles) if circles else None


def add_stroke(random: Random, terrain: Terrain, piece: str, tries: int = 3) -> Terrain | None:
    for _ in range(tries):
        stroke = stroke_for(random, terrain, piece)
        if stroke and (painted := terrain.painted((*terrain.strokes, stroke))).is_sound():
            return painted
    return None


def repaint(random: Random, design: Design, pieces: Sequence[str], most_strokes: int) -> Design | None:
    """Add a stroke, paint one afresh, or take one away. Only Walls may vanish altogether."""
    terrain = design.terrain
    strokes = list(terrain.strokes)
    if not strokes or (len(strokes) < most_strokes and random.randrange(3) == 0):
        painted = add_stroke(random, terrain, random.choice(pieces)) if pieces else None
    else:
        piece = strokes.pop(random.randrange(len(strokes))).piece
        painted = terrain.painted(strokes)
        spare = piece == WALL.piece or any(stroke.piece == piece for stroke in strokes)
        if not (spare and random.randrange(3) == 0 and painted.is_sound()):
            painted = add_stroke(random, painted, piece)
    return replace(design, terrain=painted) if painted else None
