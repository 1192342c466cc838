"""Distances in an explicit graph of states."""

import numpy as np
from numpy.typing import NDArray

from game.chromentum.solver.kernels.compiler import INTS, array_of, kernel

Indices = NDArray[np.int32]
_INDICES = array_of(np.int32)


@kernel(_INDICES, _INDICES, _INDICES, INTS, _INDICES, _INDICES)
def spread_back(
    parents: Indices,
    children: Indices,
    distance: Indices,
    ends: NDArray[np.int64],
    sources: Indices,
    queue: Indices,
) -> None:
    """Given the states at distance 1, and -1 for the others, fill in the rest.

    The last three are working space.
    """
    for child in children:
        ends[child] += 1
    for state in range(1, len(ends)):
        ends[state] += ends[state - 1]
    for edge in range(len(children)):
        ends[children[edge]] -= 1
        sources[ends[children[edge]]] = parents[edge]
    found = index = 0
    for state in range(len(distance)):
        if distance[state] == 1:
            queue[found] = state
            found += 1
    while index < found:
        state = queue[index]
        index += 1
        for edge in range(ends[state], ends[state + 1]):
            if distance[sources[edge]] < 0:
                distance[sources[edge]] = distance[state] + 1
                queue[found] = sources[edge]
                found += 1
