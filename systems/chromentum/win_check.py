"""Steps 1 and 4 of the tick: is the level won?"""

from components.common import Outcome
from components.stock import Chromate, Circle
from systems.chromentum.board import Board
from systems.core.rule_set import System


class WinCheck(System[Board]):
    """The system that wins the level, by its Circles or by a mod's condition."""

    def __init__(self, name: str, by_circles: bool) -> None:
        self.name = name
        # A board that starts with no Circle is not won by having none left.
        self.by_circles = by_circles

    def run(self, board: Board) -> None:
        if (self.by_circles and _circles_filled(board)) or any(won(board) for won in board.catalogue.wins):
            board.finish(Outcome.WON)


def _circles_filled(board: Board) -> bool:
    traits = board.traits
    for circle in board.having[Circle]:
        chromate = board.resting_at(board.where[circle])
        if chromate is None or traits[chromate][Chromate].colour != traits[circle][Circle].colour:
            return False
    return True
