"""Step 7 of the tick: a Chromate that advanced pays for two half tiles, and a Corner turns it."""

from components.chromentum.chromate import UNLIMITED, Rolling
from components.chromentum.events import Advanced
from systems.chromentum.world import ChromentumWorld
from systems.core.rule_set import System


class Momentum(System[ChromentumWorld]):
    """The system that charges for each advance.

    One that runs out is left rolling with 0, so that the tile it entered may still add some.
    """

    name = "momentum"

    def run(self, board: ChromentumWorld) -> None:
        for entity, origin, heading, momentum in board.notes.advances:
            if entity not in board.having[Rolling]:
                continue
            position = origin.step(heading)
            entered = board.ground(position)
            left, crawled = momentum, False
            if momentum < UNLIMITED:
                left -= board.ground(origin).costs[heading]
                crawled = left <= 0
                left = 0 if crawled else max(left - entered.costs[heading], 0)
            turned = entered.exits[heading]
            if (turned, left) != (heading, momentum):
                board.put(entity, Rolling(turned, left))
            board.emit(Advanced(entity, origin, position, heading, turned, momentum, left, crawled))
