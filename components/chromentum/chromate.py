"""The Chromate: a ball of some colour, resting or rolling."""

from dataclasses import dataclass

from components.core.geometry import Direction

# Above anything that Ramps can add in one resolving, and small enough for 32-bit arithmetic.
UNLIMITED = 1 << 28
# The momentum of a slide, which is unlimited too and is never passed on.
SLIDING = UNLIMITED + 1

GOLD = "gold"

SILVER = "silver"


@dataclass(frozen=True, slots=True)
class Chromate:
    """A ball of this colour."""

    colour: str = SILVER


@dataclass(frozen=True, slots=True)
class Controllable:
    """The player can Move and Shoot this Chromate."""


@dataclass(frozen=True, slots=True)
class Rolling:
    """A Chromate without this is resting. Momentum is in half units."""

    heading: Direction
    momentum: int
