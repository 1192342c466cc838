"""The first design of a search: a layout for the brief, often with an idea's smallest level set into it."""

from dataclasses import dataclass, replace
from functools import cache
from random import Random

from components.chromentum.level import Cell, Level
from components.chromentum.symmetry import orientations
from components.core.catalogue import Catalogue
from components.core.geometry import DIRECTIONS, Position
from game.chromentum.generator import design as stock
from game.chromentum.generator.composing.brief import Brief
from game.chromentum.generator.design import Design, Mark, Terrain, open_ground
from game.chromentum.generator.edits import add_stroke
from game.chromentum.generator.layout import lay_out
from game.chromentum.generator.request import GOLDS, PAINTED, TILT, LevelRequest
from game.chromentum.generator.shapes import every_tile, outline
from game.chromentum.generator.symmetries import SYMMETRIES, Symmetry, needs_square
from game.chromentum.ideas.catalogue import IDEAS
from game.chromentum.ideas.examples import example_for
from game.chromentum.ideas.steps import gap

_TRIES = 80
# These happen by chance on few layouts, so a search for one mostly starts from its smallest level.
_NEEDS_ITS_TRACK = ("Corners", "Ramps", "Timing")


@dataclass(frozen=True)
class Opening:
    """A first design, the pieces that may be painted on it, and the names of its outline and symmetry.

    Its Circles, if any, are only a hint of where the goal should lie.
    """

    design: Design
    paints: tuple[str, ...]
    shape: str
    symmetry: str
    gold_circles: bool


def pieces_of(level: Level) -> list[str]:
    return [placed.piece for _, cell in level.cells() for placed in cell.placements]


def open_with(random: Random, brief: Brief, catalogue: Catalogue) -> Opening | None:
    examples = [example_for(name).level for name in brief.ideas]
    alike = [each for each in examples if (each.actions == TILT) == (brief.actions == TILT)]
    used = {piece for each in examples for piece in pieces_of(each)}
    wanted = [name for name in PAINTED if name in brief.mechanics]
    suggested = [name for name in PAINTED if name in used and name not in wanted]
    spices = ["fence", "corner", "slide-corner"] + ["slide", "slide", "cover"] * (brief.actions != TILT)
    paints = [*wanted, *suggested]
    if len(paints) < random.choice((1, 1, 2)):
        paints.append(random.choice(spices))
    golds = brief.golds or max(
        [2 if GOLDS in brief.mechanics or (random.randrange(5) == 0 and brief.chromates[1] > 3) else 1]
        + [
            pieces_of(each).count(stock.GOLD_CHROMATE.piece) > 1 and _is_about_golds(each) and 2
            for each in alike
        ]
    )
    chromates = random.randint(*brief.chromates)
    gold_circles = brief.gold_circles
    if gold_circles is None:
        gold_circles = random.randrange(10) < (
            7 if stock.GOLD_CIRCLE.piece in used or brief.actions == TILT else 2
        )

    found: tuple[str, str, Design] | None = None
    if brief.shape:
        paints = wanted if brief.locked else [name for name in paints if name != "ramp" or name in wanted]
        found = "court", "mirror", _on_shape(random, brief, brief.shape, catalogue, paints)
    else:
        motif = random.choice(alike) if alike else None
        if motif and random.randrange(4) >= (3 if _needs_track(motif) else 1):
            motif = None
        width, height = brief.largest
        for _ in range(_TRIES):
            size = brief.size or (random.randint(min(4, width), width), random.randint(3, height))
            if motif:
                found = _around(random, motif, catalogue, brief, size, wanted)
            elif laid := lay_out(
                random, LevelRequest(size=size, actions=brief.actions), catalogue, 0, paints
            ):
                found = laid[0], laid[1], Design(laid[2])
            if found and (brief.size or _is_snug(found[2].terrain, chromates, brief)):
                break
            found = None
    if found is None:
        return None
    design = _peopled(random, found[2], golds, chromates)
    extras = () if brief.shape else (stock.WALL.piece,)
    return Opening(design, (*paints, *extras), found[0], found[1], gold_circles)


def _is_about_golds(example: Level) -> bool:
    return IDEAS[example.ideas[0]].family in ("Golds", "Covers") or example.ideas[0] == "shut-the-door"


def _needs_track(example: Level) -> bool:
    idea = IDEAS[example.ideas[0]]
    return idea.tier > 2 and (idea.family in _NEEDS_ITS_TRACK or "ramp" in pieces_of(example))


def _is_snug(terrain: Terrain, chromates: int, brief: Brief) -> bool:
    """Room to move, and little more: spare floor lets a player get round an idea."""
    return 8 + 4 * chromates // 3 <= len(terrain.grounds) <= 13 + 3 * chromates // 2 + brief.fewest


def _on_shape(random: Random, brief: Brief, shape: Level, catalogue: Catalogue, paints: list[str]) -> Design:
    bare = shape.with_cells({at: replace(cell, chromate=None, circle=None) for at, cell in shape.cells()})
    base = Level(bare.rows, actions=brief.actions)
    terrain = Terrain(base, catalogue, Symmetry(shape.width, shape.height))
    for piece in paints:
        if piece not in pieces_of(base):
            terrain = add_stroke(random, terrain, piece, tries=12) or terrain
    return Design(terrain, tuple((at, placed) for at in brief.pinned if (placed := shape[at].chromate)))


def _around(
    random: Random,
    example: Level,
    catalogue: Catalogue,
    brief: Brief,
    size: tuple[int, int],
    paints: list[str],
) -> tuple[str, str, Design] | None:
    """A symmetric outline that holds the example, turned any way, and keeps some of the gaps beside it."""
    name = random.choice(list(SYMMETRIES))
    symmetry = Symmetry(*size, SYMMETRIES[name])
    if needs_square(symmetry.images) and (size[0] != size[1] or brief.actions == TILT):
        return None
    motif = random.choice(_orientations(example, catalogue))
    grounds = open_ground(motif, catalogue)
    xs, ys = [at.x for at in grounds], [at.y for at in grounds]
    if max(xs) - min(xs) >= size[0] or max(ys) - min(ys) >= size[1]:
        return None
    drawn = outline(random, symmetry)
    if drawn is None:
        return None
    dx, dy = random.randint(-min(xs), size[0] - 1 - max(xs)), random.randint(-min(ys), size[1] - 1 - max(ys))
    cells = {Position(at.x + dx, at.y + dy): motif[at] for at in grounds}
    share = random.choice((0, 2, 4))
    gaps = {
        Position(near.x + dx, near.y + dy)
        for at, ground in grounds.items()
        for way in DIRECTIONS
        if (near := at.step(way)) not in grounds
        and (way.opposite == ground.downhill or random.randrange(10) < share)
    }
    tiles = (drawn[1] - symmetry.orbit(gaps)) | symmetry.orbit(cells)
    level_tiles = [at for at, cell in cells.items() if cell.tile.piece != "ramp"]

    def cell_at(at: Position) -> Cell:
        if at in cells:
            return replace(cells[at], chromate=None, circle=None)
        if at not in tiles:
            return Cell(stock.EMPTY)
        return Cell(stock.FLOOR, cells[min(level_tiles, key=lambda each: gap(each, at))].elevation)

    flat = list(map(cell_at, every_tile(symmetry)))
    rows = tuple(tuple(flat[y * size[0] : (y + 1) * size[0]]) for y in range(size[1]))
    terrain: Terrain | None = Terrain(Level(rows, actions=brief.actions), catalogue, symmetry)
    if (len({at.x for at in tiles}), len({at.y for at in tiles})) != size or not (
        terrain and terrain.is_sound()
    ):
        return None
    for piece in paints:
        if terrain and piece not in pieces_of(terrain.base):
            terrain = add_stroke(random, terrain, piece, tries=12)
    if terrain is None:
        return None
    chromates = tuple((at, c.chromate) for at, c in cells.items() if c.chromate and at in terrain.grounds)
    return (
        "court",
        name,
        Design(terrain, chromates, tuple((at, c.circle) for at, c in cells.items() if c.circle)),
    )


@cache
def _orientations(example: Level, catalogue: Catalogue) -> list[Level]:
    return list(orientations(example, catalogue))


def _peopled(random: Random, design: Design, golds: int, count: int) -> Design:
    """More Chromates, the Silver ones mostly where they can be struck from two sides."""
    terrain = design.terrain
    have = [mark for mark in design.chromates if mark[1] == stock.GOLD_CHROMATE]
    marks: list[Mark] = [mark for mark in design.chromates if mark not in have[golds:]]
    while len(marks) < count or len(have) < golds:
        free = [at for at in terrain.flat if all(at != taken for taken, _ in marks)]
        if not free:
            break
        if len(have) < golds:
            have.append((random.choice(free), stock.GOLD_CHROMATE))
            marks.append(have[-1])
        else:
            best = max(random.choices(free, k=2), key=lambda at: len(terrain.ways[at]))
            marks.append((best, stock.SILVER_CHROMATE))
    return replace(design, chromates=tuple(marks))
