"""Ideas about where a Chromate stops: against what, and with how much momentum."""

from collections.abc import Iterator

from components.chromentum.actions import Move, Shoot
from game.chromentum.ideas.idea import SHOOT_ONLY, IdeaFamily, Note, Notes
from game.chromentum.ideas.steps import Step, Strike, gap

FAMILY = IdeaFamily("Stopping")


@FAMILY.idea(
    "Backstop",
    2,
    "A Silver Chromate that would roll too far stops on its Circle against one that cannot budge.",
    "It would roll too far. What could be in its way?",
    "A Chromate with its back to something is as good as a Wall.",
)
def backstop(step: Step, notes: Notes) -> bool:
    return any(
        not strike.launched
        and not step.is_gold(strike.striker)
        and not step.is_gold(strike.line[0])
        and step.lands(strike.roll)
        for strike in (*step.strikes, *(each for each in step.happenings.cut_short if _is_stuck(step, each)))
    )


def _is_stuck(step: Step, strike: Strike) -> bool:
    return not step.board.passable(strike.tiles[-1], strike.headings[-1])


@FAMILY.idea(
    "Two Birds",
    2,
    "One Shoot brings two Silver Chromates to their Circles.",
    "Where one Chromate stops, another can start.",
    "Two of these Circles are one job, not two.",
)
def two_birds(step: Step, notes: Notes) -> bool:
    return sum(map(step.ends_home, step.moved_silvers())) > 1


@FAMILY.idea(
    "Dud",
    2,
    "A Gold Chromate strikes a line that cannot move, only to stop itself there.",
    "A strike that moves nothing still stops the striker.",
    "Not every strike is meant to move something.",
)
def dud(step: Step, notes: Notes) -> bool:
    if len(step.rolls) != 1 or not isinstance(step.action, Shoot):
        return False
    strikes = (*step.strikes, *step.happenings.cut_short)
    # Where a Move could have gone, the strike was no way to stop.
    return any(_is_stuck(step, strike) for strike in strikes) and not (
        Move.kind in step.board.actions
        and step.board.can_walk(step.action.start, step.rolls[0].end, step.before)
    )


@FAMILY.idea(
    "Odd Step",
    1,
    "With no Moves, a Shoot goes an even distance, unless the edge cuts it short.",
    "Think of the board as a chessboard. Which colour do your Shoots keep you on?",
    "To reach the tiles in between, waste some momentum.",
    allows=SHOOT_ONLY,
)
def odd_step(step: Step, notes: Notes) -> bool:
    if Move.kind in step.board.actions or len(step.rolls) != 1:
        return False
    roll = step.rolls[0]
    return (
        roll.stop == "barred"
        and gap(roll.ball, roll.end) % 2 == 1
        and not any(map(step.board.slippery, roll.tiles))
    )


@FAMILY.idea(
    "Crawl",
    2,
    "A Chromate that sets off from a Slide has half a unit over, and that buys a whole tile.",
    "Leaving a Slide costs nothing, and the last half unit goes a long way.",
    "The same strike carries farther from some tiles than from others.",
)
def crawl(step: Step, notes: Notes) -> bool:
    board = step.board
    return any(
        roll.crawled
        and step.lands(roll)
        and board.slippery(roll.tiles[0])
        and not board.slippery(roll.end)
        and board.downhill(roll.tiles[-2]) is None
        for roll in step.rolls
    )


@FAMILY.idea(
    "Stop on a Slide",
    3,
    "A Chromate that crawls onto a Slide rests there, with nothing in its way.",
    "Nothing slows down on a Slide. But what if it arrives with nothing left?",
    "It takes an odd half unit to run out just before a Slide.",
)
def stop_on_a_slide(step: Step, notes: Notes) -> bool:
    return any(
        roll.crawled
        and not step.is_gold(roll.ball)
        and step.board.slippery(roll.end)
        and step.end(roll.ball) == roll.end
        and step.board.passable(roll.end, roll.headings[-1])
        for roll in step.rolls
    )


def _note_cleared(step: Step, notes: Notes) -> Iterator[Note]:
    yield from notes
    yield from (
        (roll.ball, (roll.tiles[0], roll.headings[0] % 2))
        for _, roll in step.launches()
        if not step.is_gold(roll.ball)
    )


@FAMILY.idea(
    "Clear the Runway",
    2,
    "A Silver Chromate is knocked aside to make room for a long run-up at another.",
    "A hard strike needs a long run-up. What is standing on it?",
    "Make room before you make the shot.",
    notes=_note_cleared,
    fewest=2,
)
def clear_the_runway(step: Step, notes: Notes) -> bool:
    action = step.action
    if not isinstance(action, Shoot) or not step.strikes or gap(action.start, action.target) < 2:
        return False
    way, launched = action.start.direction_to(action.target), step.strikes[0].launched
    if way is None or launched is None:
        return False
    runway = {action.start.step(way, tiles) for tiles in range(gap(action.start, action.target))}
    return any(at in runway and axis != way % 2 and ball != launched.ball for ball, (at, axis) in notes)
