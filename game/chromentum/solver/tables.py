"""Memory for a search's large tables."""

from math import prod

import numpy as np
from numpy.typing import NDArray

_HUGE_PAGE = 2 << 20


def new_table(shape: tuple[int, ...]) -> NDArray[np.int64]:
    """Like `np.empty`, but a table of a megabyte or more lies on whole huge pages.

    Touching fresh memory in small pages is a tenth of a short search. numpy asks the system for huge ones
    from 4 MB up, and gets them only where they fit whole. The room to spare is never touched.
    """
    size = prod(shape) * 8
    if size < _HUGE_PAGE // 2:
        return np.empty(shape, np.int64)
    room = np.empty(size + 2 * _HUGE_PAGE, np.uint8)
    first = -room.ctypes.data % _HUGE_PAGE
    return room[first : first + size].view(np.int64).reshape(shape)
