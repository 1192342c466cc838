"""An estimate of how hard a person finds a level, from more than its length."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from components.core.geometry import Position
from game.chromentum.ideas.catalogue import IDEAS
from game.chromentum.ideas.steps import Step, gap


@dataclass(frozen=True)
class Difficulty:
    """The parts of the estimate.

    `rarity` is how unlikely random play is to find an optimum, in bits. `setbacks` counts the Actions of the
    solution that leave the board looking farther from won. `dead_ends` is the share of the positions before
    the win that are plainly lost. `ideas` are those needed, deepest first.
    """

    rarity: float
    setbacks: int
    dead_ends: float
    ideas: tuple[str, ...]
    won_with_no_plan: bool

    @property
    def score(self) -> float:
        """About 1 for a first lesson and 20 for the hardest. Length alone adds less and less."""
        tiers = [IDEAS[name].tier for name in self.ideas]
        insight = sum(tier * weight for tier, weight in zip(tiers, (1, 0.5, 0.25), strict=False))
        search = self.rarity**0.75 / 2.5 + 0.6 * min(self.setbacks, 5) + 2 * self.dead_ends
        return round((insight + search) * (0.6 if self.won_with_no_plan else 1), 1)


def _distance(circles: Mapping[Position, str], chromates: Mapping[Position, str]) -> int:
    total = 0
    for goal, wanted in circles.items():
        if chromates.get(goal) != wanted:
            total += min([gap(goal, at) for at, colour in chromates.items() if colour == wanted], default=0)
    return total


def setbacks(steps: Sequence[Step]) -> int:
    """The steps that the player with no plan would see as going backwards."""
    count, distance = 0, None
    for step, following in pairwise(steps):
        circles = step.board.circles
        if any(step.before[ball] in circles.values() for ball in step.moved):
            before = _distance(circles, step.before) if distance is None else distance
            distance = _distance(circles, following.before)
            count += distance > before
    return count
