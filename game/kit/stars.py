"""The star that a win earns."""

from enum import IntEnum


class Star(IntEnum):
    """The value is its worth in Star Points."""

    NONE = 0
    SILVER = 1
    GOLD = 2
