"""Ideas about strikes, and the lines of Chromates that pass them on."""

from collections.abc import Iterator

from game.chromentum.ideas.idea import IdeaFamily, Note, Notes
from game.chromentum.ideas.steps import Step

FAMILY = IdeaFamily("Lines")


@FAMILY.idea(
    "Cradle",
    1,
    "A strike runs down a line of Chromates, and only the last one leaves.",
    "The Chromate that you strike need not be the one that moves.",
    "Which end of a line feels the blow?",
)
def cradle(step: Step, notes: Notes) -> bool:
    return any(strike.links for strike in step.strikes)


@FAMILY.idea(
    "Relay",
    1,
    "A struck Silver Chromate rolls on and strikes another that you could not reach.",
    "Gold is not the only colour that can strike.",
    "If you cannot get behind a Chromate, perhaps something else can.",
)
def relay(step: Step, notes: Notes) -> bool:
    return any(not step.is_gold(s.striker) and not step.is_gold(roll.ball) for s, roll in step.launches())


@FAMILY.idea(
    "Through the Fence",
    1,
    "A Fence stops a Chromate, but not its strike.",
    "A Fence keeps Chromates apart. Does it keep everything apart?",
    "You need not be on the same side as the Chromate that you want to move.",
    play="any",
)
def through_the_fence(step: Step, notes: Notes) -> bool:
    return any(
        step.board.fenced(at, heading)
        for strike, _ in step.launches()
        for at, heading in zip(
            (strike.roll.end, *strike.tiles), (strike.heading, *strike.headings), strict=True
        )
    )


@FAMILY.idea(
    "Undisturbed",
    2,
    "A strike passes through a Chromate on its Circle and leaves it there.",
    "A Chromate that is home can be struck and stay home, if it has company.",
    "Being finished does not stop a Chromate from being useful.",
)
def undisturbed(step: Step, notes: Notes) -> bool:
    return any(
        step.suits(ball, at) and step.end(ball) == at and not step.is_gold(ball)
        for strike in step.strikes
        for ball, at in zip(strike.links, strike.tiles, strict=False)
    )


def _note_strays(step: Step, notes: Notes) -> Iterator[Note]:
    yield from (note for note in notes if note[0] not in step.moved)
    yield from ((ball, None) for ball in step.moved_silvers() if not step.ends_home(ball))


@FAMILY.idea(
    "Missing Link",
    3,
    "A Silver Chromate is parked off the Circles, to carry a later strike to another.",
    "A strike crosses a Chromate for nothing. Is there a gap worth filling?",
    "One Chromate has a job to do on the way, as part of a line.",
    notes=_note_strays,
    fewest=2,
)
def missing_link(step: Step, notes: Notes) -> bool:
    return any((ball, None) in notes for strike in step.strikes for ball in strike.links)


def _note_axes(step: Step, notes: Notes) -> Iterator[Note]:
    yield from (note for note in notes if note[0] not in step.moved)
    for strike in step.strikes:
        for ball, heading in zip(strike.links, strike.headings, strict=False):
            if ball not in step.moved:
                yield ball, heading % 2


@FAMILY.idea(
    "Crossroads",
    3,
    "One Chromate stays put, and carries strikes both along its row and along its column.",
    "One Chromate can belong to two lines.",
    "Something here is best left where it is, and used from two sides.",
    notes=_note_axes,
    fewest=2,
)
def crossroads(step: Step, notes: Notes) -> bool:
    return any(
        (ball, 1 - heading % 2) in notes
        for strike in step.strikes
        for ball, heading in zip(strike.links, strike.headings, strict=False)
    )


def _note_launches(step: Step, notes: Notes) -> Iterator[Note]:
    yield from notes
    for _, roll in step.launches():
        if not step.is_gold(roll.ball):
            yield roll.ball, (roll.tiles[0], roll.headings[0])


@FAMILY.idea(
    "Reload",
    3,
    "A second Silver Chromate is brought to where the first stood, and sent the same way.",
    "There is one good place to be struck from, and more than one Chromate that needs it.",
    "What worked for one Chromate can work for the next, if it stands in the same place.",
    notes=_note_launches,
    fewest=2,
)
def reload(step: Step, notes: Notes) -> bool:
    return any(
        ball != roll.ball and fact == (roll.tiles[0], roll.headings[0]) and not step.is_gold(roll.ball)
        for _, roll in step.launches()
        for ball, fact in notes
    )


@FAMILY.idea(
    "Second Blow",
    4,
    "One Shoot strikes the same Silver Chromate into motion twice.",
    "A Chromate that has stopped may not be finished: the momentum is still about.",
    "Follow the momentum after it has left the first Chromate. Where does it end up?",
)
def second_blow(step: Step, notes: Notes) -> bool:
    balls = [roll.ball for _, roll in step.launches() if not step.is_gold(roll.ball)]
    return len(set(balls)) < len(balls)
