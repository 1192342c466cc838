"""Designs of about the length wanted, read off a whole state space. For stock pieces only."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.chromentum.level import MAX_SIZE, Placement
from components.core.geometry import Position
from game.chromentum.generator.design import (
    GOLD_CHROMATE,
    GOLD_CIRCLE,
    SILVER_CHROMATE,
    SILVER_CIRCLE,
    Design,
    Mark,
)
from game.chromentum.solver.space import Space

_MOST_CONSIDERED = 600
_PRIME = 1009


def distant_goals(random: Random, design: Design, space: Space, length: int) -> Iterator[Design]:
    """The Circles under an arrangement that is first reached after that many Actions."""
    golds, silvers = _count(design.chromates, GOLD_CHROMATE), _count(design.chromates, SILVER_CHROMATE)
    gold, silver = _count(design.circles, GOLD_CIRCLE), _count(design.circles, SILVER_CIRCLE)
    if not len(space) or gold > golds or silver > silvers:
        return
    goals = space.tiles()[:, [*range(gold), *range(golds, golds + silver)]]
    keys = goals.astype(np.int64) @ (MAX_SIZE**2) ** np.arange(gold + silver, dtype=np.int64)
    firsts = np.unique(keys, return_index=True)[1]
    for row in _nearest(random, firsts, space.depth, length):
        circles = [GOLD_CIRCLE] * gold + [SILVER_CIRCLE] * silver
        yield replace(design, circles=_marks(goals[row].tolist(), circles, space.level.width))


def distant_starts(random: Random, design: Design, space: Space, length: int) -> Iterator[Design]:
    """The Chromates where they lie that many Actions from a win."""
    if not len(space):
        return
    tiles = space.tiles()
    chromates = [
        each for each in (GOLD_CHROMATE, SILVER_CHROMATE) for _ in range(_count(design.chromates, each))
    ]
    for row in _nearest(random, np.flatnonzero(space.distance > 0), space.distance, length):
        yield replace(design, chromates=_marks(tiles[row].tolist(), chromates, space.level.width))


def _count(marks: Sequence[Mark], piece: Placement) -> int:
    return sum(placed == piece for _, placed in marks)


def _marks(tiles: Sequence[int], pieces: Sequence[Placement], width: int) -> tuple[Mark, ...]:
    return tuple(
        (Position(tile % width, tile // width), piece) for tile, piece in zip(tiles, pieces, strict=True)
    )


def _nearest(random: Random, rows: NDArray[Any], lengths: NDArray[Any], wanted: int) -> list[int]:
    """The rows whose length is nearest, with ties in an order that varies from one call to the next."""
    misses = np.abs(lengths[rows].astype(np.int64) - wanted)
    scatter = rows * random.randrange(1, _PRIME) % _PRIME
    return list(rows[np.argsort(misses * _PRIME + scatter, kind="stable")[:_MOST_CONSIDERED]])
