"""Searching for a better puzzle within a shape that someone has drawn."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from components.catalogue import Catalogue
from components.level import Level
from game.generator.climb import Aim, Climb
from game.generator.design import lift
from game.generator.folds import IMAGES, SAME, Fold, Image
from game.solver.solving import solve


def fold_of(level: Level) -> Fold:
    """Every symmetry of the board's tiles and elevations, whichever way its pieces face."""
    plain = Fold(level.width, level.height)

    def holds(image: Image) -> bool:
        if image.quarters % 2 and level.width != level.height:
            return False
        twins = ((cell, level[plain.moved(at, image)]) for at, cell in level.cells())
        return all((a.tile.piece, a.elevation) == (b.tile.piece, b.elevation) for a, b in twins)

    return replace(plain, images=tuple(filter(holds, IMAGES)))


def improve(
    level: Level,
    catalogue: Catalogue,
    length: int,
    *,
    seed: str = "",
    paint: Sequence[str] = (),
    needs: Sequence[str] = (),
    move_circles: bool = True,
    symmetric: bool = True,
    effort: int = 3_000_000,
    state_limit: int = 100_000,
) -> Level | None:
    """The level with its Chromates and Circles rearranged, aiming at an optimum of `length` Actions.

    What is drawn stays. Up to three strokes of the pieces in `paint` may be added on plain Floor, if they
    matter. The result has a proved solution, which may be shorter. None means that nothing could be won.
    """
    fold = fold_of(level)
    design = lift(level, catalogue, fold if symmetric else replace(fold, images=(SAME,)))
    climb = Climb(Random(seed), design, Aim(length, paint, needs, 3, state_limit, move_circles))
    climb.deepen(effort)
    if climb.result is None:
        return None
    climb.polish(effort, slack=climb.length // 8)
    climb.simplify()
    best = climb.design.level
    return replace(best, solution=solve(best, catalogue, threads=1).solution, proved=True)
