"""Where mods' behaviours fall in the tick: at its start, and once Chromates have arrived."""

from components.chromentum.chromate import Chromate, Rolling
from components.core.behaviour import Trigger
from components.core.geometry import Position, reading_order
from systems.chromentum.world import ChromentumWorld
from systems.core.behaviours import BehaviourFiring
from systems.core.rule_set import System

_ON_ARRIVAL = frozenset({Trigger.LEFT, Trigger.ENTERED, Trigger.BUMPED})


class TickBehaviours(System[ChromentumWorld]):
    """The system that fires `when_tick`."""

    name = "tick_behaviours"

    def run(self, board: ChromentumWorld) -> None:
        board.behaviours.fire_everywhere(Trigger.TICK)


class Arrival(System[ChromentumWorld]):
    """The end of step 7: left, entered, bumped; then those out of momentum rest; then rested."""

    name = "arrival"

    def run(self, board: ChromentumWorld) -> None:
        notes = board.notes
        if not _ON_ARRIVAL.isdisjoint(board.behaviours.reacting):
            self._react(board)
        for motion in notes.advances:
            rest_if_spent(board, motion.entity)
        fire_rested(board)

    def _react(self, board: ChromentumWorld) -> None:
        fire, notes = board.behaviours.fire, board.notes
        arrivals = [
            (motion.entity, motion.ahead, roll.heading, roll.momentum)
            for motion in sorted(notes.advances, key=lambda motion: reading_order(motion.ahead))
            if (roll := board.get(motion.entity, Rolling))
        ]
        for entity, origin, heading, momentum in notes.advances:
            fire(BehaviourFiring(board, Trigger.LEFT, origin, entity, heading, momentum))
        for entity, here, heading, momentum in arrivals:
            if board.get(entity, Position) == here:
                fire(BehaviourFiring(board, Trigger.ENTERED, here, entity, heading, momentum))
        for bump in notes.bumps:
            if board.get(bump.entity, Position) == bump.position:
                fire(
                    BehaviourFiring(
                        board, Trigger.BUMPED, bump.ahead, bump.entity, bump.heading, bump.momentum
                    )
                )


def rest_if_spent(board: ChromentumWorld, entity: int) -> None:
    if entity in board.having[Rolling] and board.traits[entity][Rolling].momentum <= 0:
        board.stop(entity, "spent")


def fire_rested(board: ChromentumWorld) -> None:
    """For each Chromate that has stopped since the notes began and still rests, in reading order."""
    if Trigger.RESTED not in board.behaviours.reacting:
        return
    stopped = dict(board.notes.stopped)
    resting = [(e, at) for e, at, _ in board.placed(Chromate) if e in stopped and not board.has(e, Rolling)]
    for entity, here in resting:
        if board.resting_at(here) == entity:
            board.behaviours.fire(
                BehaviourFiring(board, Trigger.RESTED, here, entity, stopped[entity].heading)
            )
