"""When a mod's behaviours fire, and what the systems know of the effects that make them up.

A behaviour is a checked tree of words, which are declared in `game/mods/words/` and in each game's `words/`.
It runs with a tile (*here*), the piece that has it (*self*) and perhaps a piece that moves (the *subject*).
docs/modding.md gives the order in which behaviours fire.
"""

from enum import StrEnum
from typing import Any, ClassVar, Protocol

from components.core.geometry import Position

MOMENTUM_CAP = 1000
# More signals than any Action has the effort for.
SIGNAL_BUDGET = 100_000
# No sum goes beyond this, either way. It is also what `unlimited` stands for.
LARGEST_NUMBER = 1 << 28
# The tile in view where there is none. No tile of a board lies in line with it.
NOWHERE = Position(-1, -1)


class Trigger(StrEnum):
    """A moment at which behaviours fire."""

    ENTERING = "when_entering"
    LEAVING = "when_leaving"
    ENTERED = "when_entered"
    LEFT = "when_left"
    BUMPED = "when_bumped"
    RESTED = "when_rested"
    STRUCK = "when_struck"
    SIGNALLED = "when_signalled"
    LEVEL_STARTS = "when_level_starts"
    TICK = "when_tick"
    ACTION_ENDS = "when_action_ends"
    CLICKED = "when_clicked"


# These are asked many times, even while the player only aims, so they may block and do nothing else.
TESTS = frozenset({Trigger.ENTERING, Trigger.LEAVING})
# These need no tile, so a mod can have them for the whole level.
LEVEL_TRIGGERS = (Trigger.LEVEL_STARTS, Trigger.TICK, Trigger.ACTION_ENDS)


class Effect(Protocol):
    """One step of a behaviour, as the interpreter sees it."""

    # Whether it only chooses or places other effects, and so does not itself count as firing.
    nests: ClassVar[bool]

    def apply(self, interpreter: Any, firing: Any) -> str | None:
        """Give the reason if it did nothing. What it did do, it reports by events."""

    def blocks(self, interpreter: Any, firing: Any) -> bool: ...


class Predicate(Protocol):
    """A condition, as the interpreter sees it."""

    def holds(self, interpreter: Any, firing: Any) -> bool: ...


class Amount(Protocol):
    """A number that is worked out when it is wanted."""

    def number(self, interpreter: Any, firing: Any) -> int: ...
