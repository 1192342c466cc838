"""Step 6 of the tick: every rolling Chromate claims the tile ahead."""

from components.core.geometry import Position
from systems.chromentum.world import ChromentumWorld, Motion
from systems.core.rule_set import System


class Advance(System[ChromentumWorld]):
    """The system that moves rolling Chromates one tile, and stops those that lose their claim."""

    name = "advance"

    def run(self, board: ChromentumWorld) -> None:
        rolling = {motion.position: motion for motion in board.rolling()}
        # Only a mod can have closed a way since the impact step tried it.
        modded = bool(board.catalogue.mods)
        barred = {motion for motion in rolling.values() if modded and not board.can_advance(motion)}
        claims: dict[Position, Motion] = {}
        for motion in rolling.values():
            if barred and motion in barred:
                continue
            ahead = motion.position.step(motion.heading)
            if board.chromate_at(ahead) is None:
                if ahead not in claims or motion.priority > claims[ahead].priority:
                    claims[ahead] = motion
            elif ahead in rolling and rolling[ahead].heading == board.ground(ahead).exits[motion.heading]:
                claims[ahead] = motion

        # Whoever follows one that stops must stop too. What is left advances, a whole ring included.
        advancing = set(claims.values())
        for motion in [each for each in rolling.values() if each not in advancing]:
            stopping: Motion | None = motion
            while stopping is not None:
                advancing.discard(stopping)
                board.stop(stopping.entity, "barred" if stopping in barred else "yielded")
                stopping = claims.pop(stopping.position, None)

        board.notes.advances = [motion for motion in rolling.values() if motion in advancing]
        for entity, origin, heading, _ in board.notes.advances:
            board.put(entity, origin.step(heading))
        board.tallies["ticks"] += bool(advancing)
