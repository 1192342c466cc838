"""Ideas about what a Gold Chromate can be besides the striker."""

from collections.abc import Iterator

from game.chromentum.ideas.idea import IdeaFamily, Note, Notes
from game.chromentum.ideas.steps import Step

FAMILY = IdeaFamily("Golds")


@FAMILY.idea(
    "Strike and Stay",
    2,
    "One Shoot sends a Silver Chromate home and leaves the Gold on its own Circle.",
    "Think about where the striker stops, as well as where the struck one goes.",
    "Your last strike has two jobs to do.",
)
def strike_and_stay(step: Step, notes: Notes) -> bool:
    return (
        step.won
        and any(step.is_gold(strike.striker) and step.lands(strike.roll) for strike in step.strikes)
        and bool(step.moved_silvers())
    )


@FAMILY.idea(
    "Golden Link",
    2,
    "One Gold Chromate stands in the line, to carry the other's strike.",
    "A Gold Chromate is the one piece of a line that you can put wherever you like.",
    "One of your Gold Chromates is more use standing still.",
)
def golden_link(step: Step, notes: Notes) -> bool:
    return any(step.is_gold(ball) and ball != step.actor for strike in step.strikes for ball in strike.links)


@FAMILY.idea(
    "Catcher",
    2,
    "A Gold Chromate waits just past a Circle, to stop a Silver one on it.",
    "Someone should be waiting at the other end.",
    "A Gold Chromate can take a strike as well as give one.",
)
def catcher(step: Step, notes: Notes) -> bool:
    return any(
        not step.is_gold(strike.striker)
        and step.is_gold(strike.line[0])
        and strike.line[0] != step.actor
        and step.lands(strike.roll)
        for strike in (*step.strikes, *step.happenings.cut_short)
    )


@FAMILY.idea(
    "Passenger",
    2,
    "A Gold Chromate is struck by another, to get where it could not go by itself.",
    "A Gold Chromate need not travel under its own power.",
    "One Gold Chromate has the run-up, and the other has the position.",
)
def passenger(step: Step, notes: Notes) -> bool:
    return any(
        step.is_gold(strike.striker)
        and step.is_gold(roll.ball)
        and roll.ball != step.actor
        and not step.board.covered(roll.ball)
        for strike, roll in step.launches()
    )


def _note_struck_golds(step: Step, notes: Notes) -> Iterator[Note]:
    yield from notes
    for strike, roll in step.launches():
        if step.is_gold(roll.ball) and step.is_gold(strike.striker) and roll.ball != strike.striker:
            yield from ((roll.ball, "struck"), (strike.striker, "striker"))


@FAMILY.idea(
    "Leapfrog",
    4,
    "Two Gold Chromates take turns at striking each other onward.",
    "Neither Gold Chromate gets far alone. Each owes the other a push.",
    "The one that was helped can turn round and help.",
    notes=_note_struck_golds,
    fewest=2,
)
def leapfrog(step: Step, notes: Notes) -> bool:
    return any(
        (strike.striker, "struck") in notes
        and (roll.ball, "striker") in notes
        and roll.ball != strike.striker
        for strike, roll in step.launches()
    )


def _note_gold_homes(step: Step, notes: Notes) -> Iterator[Note]:
    yield from notes
    yield from ((ball, ball) for ball in step.moved if step.is_gold(ball) and step.began_home(ball))


@FAMILY.idea(
    "Swap Roles",
    3,
    "The Gold Chromate on a Circle leaves it to work, and another takes its place.",
    "The Gold Chromate that looks finished is the one best placed to work.",
    "A Gold Circle does not mind which Gold Chromate it gets.",
    notes=_note_gold_homes,
)
def swap_roles(step: Step, notes: Notes) -> bool:
    if not step.won:
        return False
    left = set(_note_gold_homes(step, notes))
    return any(ball and step.end(ball) != home for ball, home in left)
