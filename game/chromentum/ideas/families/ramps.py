"""Ideas about Ramps, which store momentum and give it back."""

from collections.abc import Iterator

from components.chromentum.actions import Move
from game.chromentum.ideas.idea import SHOOT_ONLY, WITH_MOVES, IdeaFamily, Notes
from game.chromentum.ideas.steps import Roll, Step, gap

FAMILY = IdeaFamily("Ramps")


def _came_back(step: Step) -> Iterator[Roll]:
    """The rolls down a Ramp of those that have just rolled up it."""
    for index, roll in enumerate(step.rolls):
        if roll.cause == "gravity" and any(
            up.ball == roll.ball and up.headings[-1] == roll.headings[0].opposite for up in step.rolls[:index]
        ):
            yield roll


@FAMILY.idea(
    "Roll Back",
    1,
    "A Silver Chromate is sent up a Ramp so that it comes back down.",
    "What goes up need not get to the top.",
    "A Ramp can send a Chromate the way that you cannot push it.",
)
def roll_back(step: Step, notes: Notes) -> bool:
    return any(
        not step.is_gold(roll.ball) and step.end(roll.ball) != roll.tiles[0] for roll in _came_back(step)
    )


@FAMILY.idea(
    "Ramp Parity",
    2,
    "With no Moves, rolling back off a Ramp reaches the tiles that Shoots skip.",
    "Your Shoots keep missing by one tile. What else can move you just one?",
    "Falling short on a Ramp is a way to change step.",
    allows=SHOOT_ONLY,
)
def ramp_parity(step: Step, notes: Notes) -> bool:
    if Move.kind in step.board.actions or step.strikes or step.actor is None:
        return False
    return any(roll.ball == step.actor and gap(roll.ball, roll.end) % 2 == 1 for roll in _came_back(step))


@FAMILY.idea(
    "Free Fall",
    2,
    "A Gold Chromate is only Moved onto a Ramp, and the slope does the striking.",
    "A Shoot is not the only way to get rolling.",
    "What happens if you simply stand on a slope?",
    allows=WITH_MOVES,
)
def free_fall(step: Step, notes: Notes) -> bool:
    return isinstance(step.action, Move) and any(
        strike.striker == step.actor for strike, _ in step.launches()
    )


def _released(step: Step) -> Iterator[Roll]:
    started = set()
    for roll in step.rolls:
        if roll.cause == "gravity" and roll.ball != step.actor and roll.ball not in started:
            yield roll
        started.add(roll.ball)


@FAMILY.idea(
    "Pull the Prop",
    2,
    "Taking away the Chromate at the foot of a Ramp lets the one above roll to its Circle.",
    "Something here is only waiting for room to roll.",
    "Leaving a tile can do as much as arriving on one.",
)
def pull_the_prop(step: Step, notes: Notes) -> bool:
    return any(step.lands(roll) for roll in _released(step))


@FAMILY.idea(
    "Hold on a Ramp",
    3,
    "A Chromate is made to wait on a Ramp, propped up by another.",
    "A Chromate can rest on a slope, if it has something to lean on.",
    "A Ramp is one more place to keep a Chromate until you want it.",
    play="any",
    fewest=2,
)
def hold_on_a_ramp(step: Step, notes: Notes) -> bool:
    return not step.won and any(
        at and (way := step.board.downhill(at)) is not None and at.step(way) in step.after
        for at in step.moved.values()
    )


@FAMILY.idea(
    "Lift",
    4,
    "A strike climbs a Ramp for nothing, through a Chromate that is held on it.",
    "Rolling uphill costs momentum. Does a strike pay for the climb?",
    "A line of Chromates can reach from one elevation to the next.",
)
def lift(step: Step, notes: Notes) -> bool:
    return any(
        step.board.downhill(at) == heading.opposite
        for strike, _ in step.launches()
        for at, heading in zip(strike.tiles[:-1], strike.headings, strict=False)
    )


@FAMILY.idea(
    "Over the Crest",
    4,
    "A Chromate with too little momentum for a Ramp crawls over its top.",
    "Half a unit is enough to leave any tile, even uphill.",
    "You seem to be just short of the top. Where could you save half a unit?",
)
def over_the_crest(step: Step, notes: Notes) -> bool:
    return any(
        roll.crawled
        and step.board.downhill(roll.tiles[-2]) == roll.headings[-2].opposite
        and step.board.downhill(roll.end) is None
        for roll in step.rolls
    )


@FAMILY.idea(
    "Rebound",
    3,
    "A Ramp sends the struck Chromate back, to knock the one that you shot backwards.",
    "Whatever you send up that slope is coming back at you.",
    "Being struck may be the only way to get where you must go.",
)
def rebound(step: Step, notes: Notes) -> bool:
    returning = list(_came_back(step))
    return any(strike.roll in returning and step.actor in strike.line for strike, _ in step.launches())


@FAMILY.idea(
    "Back Stroke",
    3,
    "A Gold Chromate is shot up a Ramp, away from its target, and strikes on the way down.",
    "Try aiming away from what you want to strike.",
    "A slope can be your run-up.",
)
def back_stroke(step: Step, notes: Notes) -> bool:
    returning = list(_came_back(step))
    return any(strike.roll in returning and strike.striker == step.actor for strike, _ in step.launches())
