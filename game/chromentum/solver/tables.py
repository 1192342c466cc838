"""Memory for a search's large tables."""

from math import prod
from typing import Any

import numpy as np

_HUGE_PAGE = 2 << 20


def new_table(shape: tuple[int, ...], dtype: Any = np.int64) -> Any:
    """Like `np.empty`, but a table of a megabyte or more lies on whole huge pages.

    Touching fresh memory in small pages is a tenth of a short search. numpy asks the system for huge ones
    from 4 MB up, and gets them only where they fit whole. The room to spare is never touched.
    """
    size = prod(shape) * np.dtype(dtype).itemsize
    if size < _HUGE_PAGE // 2:
        return np.empty(shape, dtype)
    room = np.empty(size + 2 * _HUGE_PAGE, np.uint8)
    first = -room.ctypes.data % _HUGE_PAGE
    return room[first : first + size].view(dtype).reshape(shape)
