"""Step 3 of the tick: head-on meetings, strikes, and stops against what cannot be passed."""

from components.chromentum.chromate import SLIDING
from systems.chromentum.world import ChromentumWorld, TickNotes
from systems.core.rule_set import System


class Impact(System[ChromentumWorld]):
    """The system that stops Chromates which meet something, and notes the strikes and bumps."""

    name = "impact"

    def run(self, board: ChromentumWorld) -> None:
        notes = board.notes = TickNotes()
        rolling = {motion.position: motion for motion in board.rolling()}
        yielding = [
            motion
            for motion in rolling.values()
            if (other := rolling.get(motion.position.step(motion.heading)))
            and other.heading == motion.heading.opposite
            and other.priority > motion.priority
            and board.joined(motion.position, motion.heading)
        ]
        for motion in yielding:
            board.stop(motion.entity, "yielded")
            del rolling[motion.position]
        for motion in rolling.values():
            entity, here, heading, momentum = motion
            if board.resting_at(here.step(heading)) is not None and board.joined(here, heading):
                (notes.bumps if momentum == SLIDING else notes.strikes).append(motion)
            elif not board.passable(here, heading, entity, momentum):
                notes.bumps.append(motion)
        board.tallies["strikes"] += len(notes.strikes)
        for motion in notes.strikes:
            board.stop(motion.entity, "strike")
        for motion in notes.bumps:
            board.stop(motion.entity, "barred")
