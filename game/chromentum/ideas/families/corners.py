"""Ideas about Corners, which turn both Chromates and strikes."""

from itertools import pairwise

from components.chromentum.actions import Shoot
from game.chromentum.ideas.idea import IdeaFamily, Notes
from game.chromentum.ideas.steps import Roll, Step, Strike, gap

FAMILY = IdeaFamily("Corners")


@FAMILY.idea(
    "Long Way Round",
    1,
    "A Gold Chromate is shot round two Corners or more, to strike from a side that has no run-up.",
    "Your run-up need not point at what you want to strike.",
    "There is no room behind it, but there is room round the bends.",
)
def long_way_round(step: Step, notes: Notes) -> bool:
    action = step.action
    if not isinstance(action, Shoot) or not step.strikes or not step.strikes[0].launched:
        return False
    roll = step.strikes[0].roll
    headings = [action.start.direction_to(action.target), *roll.headings]
    return roll.cause == "shoot" and sum(one != other for one, other in pairwise(headings)) > 1


@FAMILY.idea(
    "Side Door",
    2,
    "A Chromate that is parked on a Corner leaves at right angles to the strike.",
    "A Corner turns a Chromate that starts on it, too.",
    "A bend is also a place to stop.",
    notes=lambda step, notes: (*notes, *((ball, None) for ball in step.moved_silvers())),
    fewest=2,
)
def side_door(step: Step, notes: Notes) -> bool:
    return any(
        len(strike.line) == 1 and strike.headings[0] != strike.heading and (roll.ball, None) in notes
        for strike, roll in step.launches()
    )


@FAMILY.idea(
    "U-turn",
    2,
    "A Silver Chromate is struck one way, and two Corners bring it back the other.",
    "You can only push. But the board can turn a push into a pull.",
    "Try sending it away from where it should go.",
)
def u_turn(step: Step, notes: Notes) -> bool:
    return any(
        not step.is_gold(roll.ball) and roll.headings[0].opposite in roll.headings[:-1]
        for _, roll in step.launches()
    )


@FAMILY.idea(
    "Bent Line",
    2,
    "A strike follows a line of Chromates round a Corner.",
    "A line of Chromates need not be straight.",
    "What does a Corner do to a strike that only passes through?",
    play="any",
)
def bent_line(step: Step, notes: Notes) -> bool:
    return any(heading != strike.heading for strike, _ in step.launches() for heading in strike.headings[:-1])


@FAMILY.idea(
    "From Behind",
    3,
    "The momentum goes round a loop and strikes the Chromate that you shot from behind.",
    "What goes round comes round. Where will you be by then?",
    "The momentum that you give away can come back to you.",
)
def from_behind(step: Step, notes: Notes) -> bool:
    return bool(step.strikes) and any(
        ball == step.actor and heading == step.strikes[0].heading and strike.striker != ball
        for strike, _ in step.launches()
        for ball, heading in zip(strike.line, strike.headings, strict=True)
    )


@FAMILY.idea(
    "In Your Wake",
    3,
    "A Silver Chromate comes round to a Circle on the very run-up that sent it off.",
    "The tiles of your run-up are empty by the time that anything comes back.",
    "You may have to stand on the place that you are aiming for.",
)
def in_your_wake(step: Step, notes: Notes) -> bool:
    action = step.action
    return isinstance(action, Shoot) and any(
        step.lands(roll)
        and not step.is_gold(roll.ball)
        and gap(action.start, roll.end) + gap(roll.end, action.target) == gap(action.start, action.target)
        for roll in step.rolls
    )


@FAMILY.idea(
    "Loop the Loop",
    3,
    "A Chromate rolls across its own track, and comes out heading another way.",
    "The way to turn left may be to turn right three times.",
    "Follow the track to its very end, even where it crosses itself.",
    play="any",
)
def loop_the_loop(step: Step, notes: Notes) -> bool:
    return any(
        len(set(roll.tiles)) < len(set(zip(roll.tiles, roll.headings, strict=True))) for roll in step.rolls
    )


@FAMILY.idea(
    "Knot",
    5,
    "A line curls back to its own striker, which is knocked out sideways by its own strike.",
    "Once it has struck, the striker is a resting Chromate like any other.",
    "Trace the line all the way round. Who is last in it?",
)
def knot(step: Step, notes: Notes) -> bool:
    return any(
        strike.striker in strike.line or _curls_back_over_gap(step, strike, roll)
        for strike, roll in step.launches()
    )


def _curls_back_over_gap(step: Step, strike: Strike, roll: Roll) -> bool:
    """Whether the roll only closes a gap of one tile in the line, and knocks the striker out sideways."""
    return len(roll.tiles) == 2 and any(
        then.roll is roll
        and out.ball == strike.striker
        and out.headings[0] not in (strike.heading, strike.heading.opposite)
        for then, out in step.launches()
    )
