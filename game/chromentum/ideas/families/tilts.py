"""Ideas about Tilts, which move every Chromate at once."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from components.chromentum.actions import Tilt
from components.chromentum.chromate import GOLD
from components.core.geometry import DIRECTIONS, STEPS, Direction, Position
from game.chromentum.ideas.idea import IdeaFamily, Note, Notes
from game.chromentum.ideas.steps import Step

FAMILY = IdeaFamily("Tilts")


def _way(step: Step) -> Direction:
    assert isinstance(step.action, Tilt)
    return step.action.direction


@FAMILY.idea(
    "Stopper",
    1,
    "A Circle in the open is reached by stopping against a Chromate that has no Circle there.",
    "No edge will stop it on that Circle. What else could?",
    "One Chromate has to get there first, to be leant on.",
    play="tilts",
)
def stopper(step: Step, notes: Notes) -> bool:
    return step.won and any(
        step.lands(roll)
        and step.board.passable(roll.end, roll.headings[-1])
        and roll.ahead in step.after
        and roll.ahead not in step.board.circles
        for roll in step.rolls
    )


@FAMILY.idea(
    "Split a Pair",
    1,
    "Two Chromates side by side are parted by catching one of them on something.",
    "While they are together they do the same thing. What could hold just one back?",
    "Look for a place where one is stopped and its neighbour is not.",
    play="tilts",
)
def split_a_pair(step: Step, notes: Notes) -> bool:
    beside = _way(step).turned(1)
    return any(
        (other := ball.step(beside)) in step.before and (ball in step.moved) != (other in step.moved)
        for ball in step.before
    )


def _note_neighbours(step: Step, notes: Notes) -> Iterator[Note]:
    yield from notes
    yield from ((ball, way) for ball, way in _mixed_pairs(step.before))


def _mixed_pairs(colours: Mapping[Position, str]) -> Iterator[tuple[Position, Direction]]:
    """Each Gold Chromate with the side on which a Silver one touches it."""
    for at, colour in colours.items():
        if colour == GOLD:
            yield from ((at, way) for way in DIRECTIONS if colours.get(at.step(way), GOLD) != GOLD)


@FAMILY.idea(
    "Change Places",
    3,
    "A Gold and a Silver Chromate that lie in the wrong order are made to pass each other.",
    "They are in the wrong order, and cannot pass in one lane.",
    "Find a siding where one can wait while the other goes by.",
    play="tilts",
    notes=_note_neighbours,
)
def change_places(step: Step, notes: Notes) -> bool:
    if not step.won or len(step.before) > 3:
        return False
    pairs = set(_mixed_pairs(step.after))
    return any(
        ball and (step.end(ball), way.opposite) in pairs for ball, way in _note_neighbours(step, notes)
    )


def _note_stays(step: Step, notes: Notes) -> Iterator[Note]:
    for ball in step.before:
        if step.began_home(ball) and ball not in step.moved:
            yield from (note for note in notes if note[0] == ball)
            yield ball, _way(step)


@FAMILY.idea(
    "Safe Harbour",
    2,
    "A Chromate stays on its Circle through Tilts three different ways, while the rest travel.",
    "One Circle keeps its Chromate against every Tilt but one.",
    "Fill the sheltered Circle first, and then mind which way you never tilt.",
    play="tilts",
    notes=_note_stays,
    fewest=3,
)
def safe_harbour(step: Step, notes: Notes) -> bool:
    stays = [ball for ball, _ in set(_note_stays(step, notes))]
    return any(stays.count(ball) >= 3 for ball in stays)


def _note_last_tilts(step: Step, notes: Notes) -> Iterator[Note]:
    earlier = next((ways for _, ways in notes), ())
    yield None, (*earlier[-3:], _way(step))


@FAMILY.idea(
    "Stir",
    2,
    "Tilting right round the compass does not bring the Chromates back to where they were.",
    "Going round in a circle can get you somewhere.",
    "Each time round, something ends up a little different.",
    play="tilts",
    notes=_note_last_tilts,
    fewest=5,
)
def stir(step: Step, notes: Notes) -> bool:
    ways = [*next((ways for _, ways in notes), ()), _way(step)]
    return len(ways) == 5 and {(after - before) % 4 for before, after in pairwise(ways)} in ({1}, {3})


@FAMILY.idea(
    "Tilt Again",
    3,
    "A Tilt is one push, so the same Tilt twice running can do something new.",
    "A Tilt is one push, not a lasting slope.",
    "After a Corner has turned a Chromate, the way that you just tilted may be open again.",
    play="tilts",
    notes=lambda step, notes: [(None, _way(step))],
    fewest=2,
)
def tilt_again(step: Step, notes: Notes) -> bool:
    return (None, _way(step)) in notes


@FAMILY.idea(
    "Against the Tilt",
    2,
    "Corners carry one Chromate the opposite way to the Tilt, while another goes with it.",
    "One Tilt can send two Chromates in opposite directions.",
    "Not everything ends up on the side that you tilt towards.",
    play="tilts",
)
def against_the_tilt(step: Step, notes: Notes) -> bool:
    dx, dy = STEPS[_way(step)]
    gains = [(at.x - ball.x) * dx + (at.y - ball.y) * dy for ball, at in step.moved.items() if at]
    return min(gains, default=0) < 0 < max(gains, default=0)


def _note_evictions(step: Step, notes: Notes) -> Iterator[Note]:
    yield from notes
    yield from ((ball, ball) for ball in step.moved if step.began_home(ball))


@FAMILY.idea(
    "Musical Chairs",
    3,
    "Two Chromates that reach Circles both leave them, and each ends on the other's.",
    "Being on a Circle early means little when everything moves at once.",
    "The Circle that a Chromate reaches first may be meant for another.",
    play="tilts",
    notes=_note_evictions,
)
def musical_chairs(step: Step, notes: Notes) -> bool:
    if not step.won:
        return False
    trips = {(home, step.end(ball)) for ball, home in _note_evictions(step, notes) if ball}
    return any(home != end and (end, home) in trips for home, end in trips)
