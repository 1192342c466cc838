"""Step 5 of the tick: each strike runs down its line and starts the last Chromate."""

from components.chromentum.events import Struck
from components.core.behaviour import Trigger
from components.core.geometry import Position, reading_order
from systems.chromentum.world import ChromentumWorld, Motion
from systems.core.behaviours import BehaviourFiring
from systems.core.rule_set import System


class CollisionTransfer(System[ChromentumWorld]):
    """The system that passes each strike down its line of Chromates."""

    name = "collision_transfer"

    def run(self, board: ChromentumWorld) -> None:
        if not board.notes.strikes:
            return
        struck: dict[int, Motion] = {}
        starting: dict[int, Motion] = {}
        for strike in board.notes.strikes:
            line, is_ring = _line(board, strike)
            board.emit(Struck(*strike, tuple(member.entity for member in line)))
            for member in line:
                _keep_strongest(struck, member)
            if line and not is_ring and board.can_advance(line[-1]):
                _keep_strongest(starting, line[-1])
        for entity, _, heading, momentum in starting.values():
            board.roll(entity, heading, momentum, "strike")
        for entity, here, heading, momentum in sorted(
            struck.values(), key=lambda m: reading_order(m.position)
        ):
            if board.get(entity, Position) == here:
                board.behaviours.fire(BehaviourFiring(board, Trigger.STRUCK, here, entity, heading, momentum))


def _line(board: ChromentumWorld, strike: Motion) -> tuple[list[Motion], bool]:
    """The Chromates that the strike passes, each with the heading its tile gives, and whether they close."""
    line: dict[Motion, None] = {}
    last = strike
    while board.joined(last.position, last.heading) and (entity := board.resting_at(last.ahead)) is not None:
        last = Motion(entity, last.ahead, board.ground(last.ahead).exits[last.heading], strike.momentum)
        if last in line:
            return list(line), True
        line[last] = None
    return list(line), False


def _keep_strongest(best: dict[int, Motion], motion: Motion) -> None:
    if motion.entity not in best or motion.priority > best[motion.entity].priority:
        best[motion.entity] = motion
