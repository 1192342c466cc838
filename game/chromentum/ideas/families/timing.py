"""Ideas about timing: two Chromates that roll at once, and the moment at which a level is won."""

from itertools import permutations

from game.chromentum.ideas.idea import IdeaFamily, Notes
from game.chromentum.ideas.steps import Step

FAMILY = IdeaFamily("Timing")


@FAMILY.idea(
    "The Instant",
    4,
    "The level is won in the Instant of a strike, before the struck Chromate can leave its Circle.",
    "Every Circle must be filled at once, but for how long?",
    "The strike that seems to spoil everything may come just too late to matter.",
    play="any",
)
def instant(step: Step, notes: Notes) -> bool:
    return any(
        step.suits(strike.line[-1], strike.tiles[-1])
        and step.board.passable(strike.tiles[-1], strike.headings[-1])
        for strike in step.happenings.cut_short
    )


@FAMILY.idea(
    "Follow",
    3,
    "One Action sets two Chromates rolling nose to tail, and neither strikes the other.",
    "A Chromate cannot strike one that is rolling away from it.",
    "Two Chromates can travel together, if they start together.",
)
def follow(step: Step, notes: Notes) -> bool:
    return any(
        (at, tick) in zip(leader.tiles, leader.ticks[1:], strict=False)
        for leader, follower in permutations(step.rolls, 2)
        if leader.ball != follower.ball and leader.cause == "gravity"
        for at, tick in zip(follower.tiles[1:], follower.ticks[1:], strict=True)
    )


@FAMILY.idea(
    "Head On",
    4,
    "Two rolling Chromates meet face to face, and one is sent back the way it came.",
    "Two Chromates can be on the same track at once, from opposite ends.",
    "There is nothing to stop against halfway, unless it is coming the other way.",
    play="any",
)
def head_on(step: Step, notes: Notes) -> bool:
    return any(meeting.head_on for meeting in step.happenings.meetings)


@FAMILY.idea(
    "Right of Way",
    5,
    "Two Chromates roll for one tile, and the slower stops short of it.",
    "A Chromate can be stopped by one that is only passing.",
    "When two want the same tile, momentum decides. Arrange the race.",
)
def right_of_way(step: Step, notes: Notes) -> bool:
    return any(not meeting.head_on and not meeting.level for meeting in step.happenings.meetings)


@FAMILY.idea(
    "Dead Heat",
    4,
    "Two Chromates reach for one tile with equal momentum, and the compass decides.",
    "When two arrive together, one has to give way, and it is always the same one.",
    "A tie can stop a Chromate where nothing else would.",
    play="any",
)
def dead_heat(step: Step, notes: Notes) -> bool:
    return any(not meeting.head_on and meeting.level for meeting in step.happenings.meetings)
