"""The end of step 2: with nothing rolling, resolving ends."""

from components.chromentum.chromate import Chromate, Rolling
from components.core.behaviour import Trigger
from systems.chromentum.win_check import WinCheck
from systems.chromentum.world import ChromentumWorld
from systems.core.limits import CHROMATE_EFFORT, ROLLING_EFFORT, TICK_EFFORT
from systems.core.rule_set import System

# The board's stage once `when_action_ends` has had its turn, or when there is no Action to end.
ACTION_ENDED = 1


class RestCheck(System[ChromentumWorld]):
    """The system that ends resolving when nothing rolls, and else counts the effort of the tick."""

    name = "rest_check"

    def __init__(self, win_check: WinCheck) -> None:
        self.win_check = win_check

    def run(self, board: ChromentumWorld) -> None:
        if rolling := len(board.having[Rolling]):
            chromates = len(board.having[Chromate])
            board.spend_on_rules(TICK_EFFORT + CHROMATE_EFFORT * chromates + ROLLING_EFFORT * rolling)
            return
        if board.again:
            board.spend_on_rules(TICK_EFFORT)
            board.tick_over = True
            return
        if board.stage != ACTION_ENDED:
            self._judge(board)
            board.stage = ACTION_ENDED
            if board.behaviours.fire_everywhere(Trigger.ACTION_ENDS):
                board.tick_over = True
                return
        # A behaviour may have completed the level since step 1.
        self.win_check.run(board)
        self._judge(board)
        board.finish()

    def _judge(self, board: ChromentumWorld) -> None:
        board.behaviours.judge()
        if board.resolving and any(lost(board) for lost in board.catalogue.losses):
            board.lose()
