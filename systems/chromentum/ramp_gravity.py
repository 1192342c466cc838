"""Step 2 of the tick: a Chromate at rest on a Ramp starts down it."""

from components.geometry import Position
from components.stock import Chromate, Rolling
from systems.chromentum.board import Board
from systems.core.rule_set import System


class RampGravity(System[Board]):
    name = "ramp_gravity"

    def run(self, board: Board) -> None:
        falling = []
        for entity, _ in board.query(Chromate):
            position = board.need(entity, Position)
            downhill = board.ground(position).downhill
            if (
                downhill is not None
                and not board.has(entity, Rolling)
                and board.chromate_at(position.step(downhill)) is None
                and board.passable(position, downhill, entity)
            ):
                falling.append((position.y, position.x, entity, downhill))
        for _, _, entity, downhill in sorted(falling):
            board.roll(entity, downhill, 0, "gravity")
