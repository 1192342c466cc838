"""Ideas about which Chromate goes to which Circle, and when."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from game.chromentum.ideas.idea import IdeaFamily, Note, Notes
from game.chromentum.ideas.steps import Step, gap

FAMILY = IdeaFamily("Circles")


def _note_homes(step: Step, notes: Notes) -> Iterator[Note]:
    """The Circle that each Silver Chromate has been taken off."""
    yield from notes
    yield from ((ball, ball) for ball in step.moved_silvers() if step.began_home(ball))


@FAMILY.idea(
    "Move Along",
    2,
    "A Silver Chromate gives up its Circle to another, and goes on to a different one.",
    "A Chromate on a Circle is not always on the right Circle.",
    "The Circle that is filled may be the only one that the other Chromate can reach.",
    notes=_note_homes,
)
def move_along(step: Step, notes: Notes) -> bool:
    return step.won and any(
        ball and step.ends_home(ball) and step.end(ball) != home for ball, home in _note_homes(step, notes)
    )


@FAMILY.idea(
    "Step Aside",
    3,
    "A Silver Chromate is knocked off its Circle, and later put back on the same one.",
    "Something that looks finished is in the way.",
    "You may have to undo a part of the level that came ready solved.",
    notes=_note_homes,
    fewest=2,
)
def step_aside(step: Step, notes: Notes) -> bool:
    return any(ball in step.moved and step.end(ball) == home for ball, home in notes if ball)


@FAMILY.idea(
    "Sacrifice",
    3,
    "A Silver Chromate is knocked off its Circle for good, and another takes its place.",
    "There is a Chromate to spare, and it is not the one that you think.",
    "Count the Chromates and the Circles. Which one can you do without?",
    notes=_note_homes,
)
def sacrifice(step: Step, notes: Notes) -> bool:
    return step.won and any(ball and not step.ends_home(ball) for ball, _ in _note_homes(step, notes))


def _note_loans(step: Step, notes: Notes) -> Iterator[Note]:
    yield from notes
    yield from ((ball, "off") for ball in step.moved_silvers() if step.began_home(ball))
    for strike in step.strikes:
        buffer = strike.line[0]
        if (buffer, "off") in notes and not step.began_home(buffer) and step.lands(strike.roll):
            yield buffer, "used"


@FAMILY.idea(
    "Lend a Buffer",
    4,
    "A Silver Chromate is taken off its Circle to stop another, and still ends on a Circle.",
    "You need something to stop against, and the only thing to hand is already home.",
    "A Chromate that is home can be borrowed.",
    notes=_note_loans,
)
def lend_a_buffer(step: Step, notes: Notes) -> bool:
    return step.won and any(
        ball and fact == "used" and step.ends_home(ball) for ball, fact in _note_loans(step, notes)
    )


def _note_passed(step: Step, notes: Notes) -> Iterator[Note]:
    yield from notes
    for roll in step.rolls:
        if not step.is_gold(roll.ball):
            for at, heading in zip(roll.tiles[1:-1], roll.headings[1:], strict=False):
                if step.suits(roll.ball, at):
                    yield roll.ball, (at, heading.opposite)


@FAMILY.idea(
    "Overshoot",
    2,
    "A Silver Chromate is sent right over its Circle, and brought back from the far side.",
    "If it cannot stop there on the way out, it might on the way back.",
    "Too far can be the right distance.",
    notes=_note_passed,
    fewest=2,
)
def overshoot(step: Step, notes: Notes) -> bool:
    return any(
        step.lands(roll) and (roll.ball, (roll.end, roll.headings[-1])) in notes for roll in step.rolls
    )


def _note_retreats(step: Step, notes: Notes) -> Iterator[Note]:
    yield from notes
    for ball in step.moved_silvers():
        circles = [at for at in step.board.circles if step.suits(ball, at)]
        end = step.end(ball)
        if end and ball not in circles:
            # Straight away from it, and not merely past it.
            yield from (
                (ball, at)
                for at in circles
                if gap(end, at) == gap(end, ball) + gap(ball, at) and (end.x == at.x or end.y == at.y)
            )


@FAMILY.idea(
    "Wrong Way",
    2,
    "A Silver Chromate is first sent straight away from its Circle.",
    "It is lined up with its Circle, but it is too close.",
    "Things have to get worse before they get better.",
    notes=_note_retreats,
    fewest=2,
)
def wrong_way(step: Step, notes: Notes) -> bool:
    return step.won and any(ball and step.end(ball) == circle for ball, circle in notes)


def _note_origins(step: Step, notes: Notes) -> Iterable[Note]:
    return notes or [(ball, ball) for ball in step.before if not step.is_gold(ball)]


@FAMILY.idea(
    "Crossed Paths",
    3,
    "Two Silver Chromates each go to the Circle that is nearer to the other.",
    "The nearest Circle is not always the right one.",
    "Are you sure which Chromate belongs to which Circle?",
    notes=_note_origins,
)
def crossed_paths(step: Step, notes: Notes) -> bool:
    if not step.won:
        return False
    trips = [
        (origin, end)
        for ball, origin in _note_origins(step, notes)
        if ball and (end := step.end(ball)) and step.ends_home(ball) and origin not in step.board.circles
    ]
    return any(gap(a, d) < gap(a, b) and gap(c, b) < gap(c, d) for (a, b), (c, d) in combinations(trips, 2))


@FAMILY.idea(
    "Decoy",
    2,
    "The Silver Chromate beside a Circle is left out, and one from far away fills it.",
    "The Chromate that is nearest may be there for another reason.",
    "Not every Silver Chromate needs a Circle. Look at the distant one.",
    notes=_note_origins,
)
def decoy(step: Step, notes: Notes) -> bool:
    if not step.won:
        return False
    origins = [(ball, origin) for ball, origin in _note_origins(step, notes) if ball]
    spares = [
        origin for ball, origin in origins if not step.ends_home(ball) and origin not in step.board.circles
    ]
    return any(
        gap(spare, end) == 1 and gap(origin, end) > 3
        for ball, origin in origins
        if (end := step.end(ball)) and step.ends_home(ball)
        for spare in spares
    )


def _note_gold_origins(step: Step, notes: Notes) -> Iterable[Note]:
    return notes or [(ball, ball) for ball in step.before if step.is_gold(ball)]


@FAMILY.idea(
    "Shut the Door",
    3,
    "One Gold Chromate must go through a gap before another plugs it with a Silver.",
    "Filling that Circle closes a way. Who should be on the other side by then?",
    "The easy shot is right, but not yet.",
    notes=_note_gold_origins,
    fewest=2,
)
def shut_the_door(step: Step, notes: Notes) -> bool:
    walk = step.board.can_walk
    doors = [roll.end for roll in step.rolls if step.lands(roll) and not step.is_gold(roll.ball)]
    return any(
        gold
        and gold != step.actor
        and door not in (gold, origin)
        and walk(origin, gold, ())
        and not walk(origin, gold, (door,))
        for door in doors
        for gold, origin in notes
    )
