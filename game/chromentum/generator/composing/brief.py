"""What a level is to be composed to."""

from dataclasses import dataclass

from components.chromentum.level import MOVE_AND_SHOOT, Level
from components.core.geometry import Position


@dataclass(frozen=True)
class Brief:
    """The ideas and stock `mechanics` that a level must need, and its ranges of Actions and Chromates.

    The board has exactly the `size` given, or else is no more than `largest`. With a `shape`, it has that
    level's tiles instead, and the Chromates that are `pinned` there. Unless the shape is `locked`, its
    special tiles go where they play no part. `golds` and `gold_circles` are left to chance if None.

    With no `ideas`, the deepest that the first layout offers is taken. A `quick` level is not polished, keeps
    its pieces symmetric though some be scenery, and need only foil the plain player with no plan.
    """

    ideas: tuple[str, ...]
    fewest: int
    most: int
    chromates: tuple[int, int] = (2, 6)
    golds: int | None = None
    gold_circles: bool | None = None
    mechanics: tuple[str, ...] = ()
    actions: frozenset[str] = MOVE_AND_SHOOT
    size: tuple[int, int] | None = None
    largest: tuple[int, int] = (7, 7)
    shape: Level | None = None
    locked: bool = True
    pinned: tuple[Position, ...] = ()
    beats_no_plan: bool = True
    quick: bool = False
    state_limit: int = 12_000
