"""Step 2 of the tick: a Chromate at rest on a Ramp starts down it."""

from components.chromentum.chromate import Chromate, Rolling
from components.chromentum.tiles import Slope
from systems.chromentum.world import ChromentumWorld
from systems.core.rule_set import System


class RampGravity(System[ChromentumWorld]):
    """The system that starts resting Chromates down Ramps."""

    name = "ramp_gravity"

    def run(self, board: ChromentumWorld) -> None:
        if not board.having[Slope]:
            return
        falling = []
        for entity in board.having[Chromate] - board.having[Rolling]:
            position = board.where[entity]
            downhill = board.ground(position).downhill
            if (
                downhill is not None
                and board.chromate_at(position.step(downhill)) is None
                and board.passable(position, downhill, entity)
            ):
                falling.append((position.y, position.x, entity, downhill))
        for _, _, entity, downhill in sorted(falling):
            board.roll(entity, downhill, 0, "gravity")
