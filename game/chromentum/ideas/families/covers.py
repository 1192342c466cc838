"""Ideas about Covers, which stop the player and nothing else."""

from collections.abc import Iterator

from game.chromentum.ideas.idea import IdeaFamily, Note, Notes
from game.chromentum.ideas.steps import Step

FAMILY = IdeaFamily("Covers")


@FAMILY.idea(
    "Tunnel",
    1,
    "A Gold Chromate cannot be led under a Cover, but it can roll through and carry on beyond.",
    "A Cover stops your hand, not your Chromate.",
    "You cannot walk to the other side. How else do you travel?",
    fewest=2,
)
def tunnel(step: Step, notes: Notes) -> bool:
    covered = step.board.covered
    return not step.won and any(
        roll.cause == "shoot"
        and any(map(covered, roll.tiles))
        and not covered(roll.end)
        and not step.board.can_walk(roll.ball, roll.end, step.before)
        for roll in step.rolls
    )


def _note_freed(step: Step, notes: Notes) -> Iterator[Note]:
    yield from notes
    yield from ((ball, None) for ball in step.moved if step.is_gold(ball) and step.board.covered(ball))


@FAMILY.idea(
    "Rescue",
    2,
    "A Gold Chromate is knocked out from under a Cover, and then does the work.",
    "The Gold Chromate that you cannot use is the one that you need.",
    "A Cover does not keep out a strike.",
    notes=_note_freed,
    fewest=2,
)
def rescue(step: Step, notes: Notes) -> bool:
    return (step.actor, None) in notes


@FAMILY.idea(
    "Burial",
    3,
    "A Gold Chromate is given up under a Cover, because that is where it is wanted.",
    "You can afford to lose the use of a Gold Chromate.",
    "A Chromate that you cannot pick up still takes up a tile.",
    fewest=2,
)
def burial(step: Step, notes: Notes) -> bool:
    return not step.won and any(
        at and step.is_gold(ball) and step.board.covered(at) and not step.ends_home(ball)
        for ball, at in step.moved.items()
    )
