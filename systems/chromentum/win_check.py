"""Steps 1 and 4 of the tick: is the level won?"""

from components.chromentum.chromate import Chromate
from components.chromentum.circle import Circle
from components.core.common import Outcome
from systems.chromentum.world import ChromentumWorld
from systems.core.rule_set import System


class WinCheck(System[ChromentumWorld]):
    """The system that wins the level, by its Circles or by a mod's condition."""

    def __init__(self, name: str, by_circles: bool) -> None:
        self.name = name
        # A board that starts with no Circle is not won by having none left.
        self.by_circles = by_circles

    def run(self, board: ChromentumWorld) -> None:
        if (self.by_circles and _circles_filled(board)) or any(won(board) for won in board.catalogue.wins):
            board.finish(Outcome.WON)


def _circles_filled(board: ChromentumWorld) -> bool:
    traits = board.traits
    for circle in board.having[Circle]:
        chromate = board.resting_at(board.where[circle])
        if chromate is None or traits[chromate][Chromate].colour != traits[circle][Circle].colour:
            return False
    return True
