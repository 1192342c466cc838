"""Goals read off state spaces: positions that take another number of Actions with a piece's parent.

Few random boards need a given piece, but most boards have some such position.
"""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from components.chromentum.chromate import GOLD
from components.chromentum.level import MAX_SIZE, Placement
from components.chromentum.pieces import Layer
from components.core.geometry import Position
from game.chromentum.generator.modded.design import ModDesign
from game.chromentum.generator.piece_roles import colour_of
from game.chromentum.solver.positions import ChromateRows, chromates_in
from game.chromentum.solver.space import Space

_MOST_CONSIDERED = 60
_TILES = MAX_SIZE**2
_PRIME = 1009


def without_circles(design: ModDesign) -> ModDesign:
    return design.with_marks(mark for mark in design.marks if design.piece(mark).layer != Layer.CIRCLE)


def _goals(chromates: ChromateRows, colours: Sequence[str]) -> NDArray[np.int64]:
    """A sorted row for each position: colour and tile as one number for each Chromate, or else -1."""
    tiles, names = chromates
    goals = np.full(tiles.shape, -1, np.int64)
    for number, colour in enumerate(colours):
        goals = np.where(names == colour, tiles + number * _TILES, goals)
    return np.sort(goals, axis=1)


def _keys(goals: NDArray[np.int64]) -> NDArray[np.int64]:
    """Equal for equal rows, however many -1s they have. A rare clash only costs a goal."""
    return np.asarray(((goals + 1) ** 5 * 7919 + (goals + 1) ** 2).sum(axis=1))


def _depths(keys: NDArray[np.int64], goals: NDArray[np.int64], space: Space) -> NDArray[np.int64]:
    """The fewest Actions in which the space reaches each key, or a bound on that."""
    known, firsts = np.unique(_keys(goals), return_index=True)
    index = np.minimum(np.searchsorted(known, keys), len(known) - 1)
    beyond = np.iinfo(np.int32).max if space.complete else space.depth[-1] + 1
    return np.where(known[index] == keys, space.depth[firsts[index]], beyond)


def differing_goals(
    random: Random, bare: ModDesign, real: Space, plain: Sequence[Space], length: int
) -> Iterator[ModDesign]:
    """The design with Circles that `real` fills in up to `length` Actions, and no `plain` in as many.

    Those that `real` fills sooner come first, since the pieces must fire on the way there.
    """
    pieces = bare.catalogue.pieces
    decoded = [found for space in (real, *plain) if (found := chromates_in(space, bare.catalogue))]
    if len(decoded) <= len(plain):
        return
    offered = [name for name in bare.plan.pieces if pieces[name].layer == Layer.CIRCLE]
    circles = {str(colour_of(pieces[name])): name for name in random.sample(offered, len(offered))}
    # A Circle for the player's own Chromate is the duller goal.
    choices = [[colour for colour in circles if colour != GOLD], list(circles)]
    for colours in filter(None, choices if random.randrange(5) else choices[::-1]):
        goals, *others = (_goals(each, colours) for each in decoded)
        keys, rows = np.unique(_keys(goals), return_index=True)
        depths = real.depth[rows].astype(np.int64)
        gains = np.array([_depths(keys, *each) - depths for each in zip(others, plain, strict=True)])
        gains = gains.reshape(len(plain), len(rows))
        scatter = rows * random.randrange(1, _PRIME) % _PRIME
        order = np.lexsort((scatter, -depths, -(gains > 0).sum(axis=0)))
        usable = (depths > 0) & (depths <= length) & (gains != 0).all(axis=0)
        for index in order[usable[order]][:_MOST_CONSIDERED]:
            goal = goals[rows[index]][goals[rows[index]] >= 0]
            # Where a Chromate has been lost, a position with more of them may fill the same Circles.
            as_soon = (
                other[space.depth <= depths[index]]
                for other, space, gain in zip(others, plain, gains[:, index], strict=True)
                if gain > 0
            )
            if len(goal) and not any(
                (np.isin(each, goal).sum(axis=1) == len(goal)).any() for each in as_soon
            ):
                places = (divmod(each, _TILES) for each in goal.tolist())
                marks = (
                    (Position(*divmod(tile, real.level.width)[::-1]), Placement(circles[colours[number]]))
                    for number, tile in places
                )
                yield bare.with_marks((*bare.marks, *marks))
