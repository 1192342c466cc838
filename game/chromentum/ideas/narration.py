"""A solution in words, for whoever designs a level."""

from collections.abc import Iterator, Sequence

from components.chromentum.actions import Move
from game.chromentum.ideas.catalogue import IDEAS
from game.chromentum.ideas.steps import Roll, Step

_STOPS = {"barred": " (barred)", "yielded": " (gives way)"}


def narrate(steps: Sequence[Step], ideas: Sequence[str] = ()) -> Iterator[str]:
    """A line for each step, which ends with those of the ideas that it completes."""
    places = {name: IDEAS[name].shown_at(steps) for name in ideas}
    for index, step in enumerate(steps):
        parts = ["walks"] * isinstance(step.action, Move) + [_told(step, roll) for roll in step.rolls]
        completed = ", ".join(name for name, place in places.items() if place == index)
        yield f"{step.action!s:<7} {'; '.join(parts)}" + f"  <{completed}>" * bool(completed)


def _told(step: Step, roll: Roll) -> str:
    turns = [
        at
        for at, old, new in zip(roll.tiles[1:-1], roll.headings, roll.headings[1:], strict=False)
        if old != new
    ]
    way = ">".join(at.name for at in (roll.tiles[0], *turns, *roll.tiles[1:][-1:]))
    told = f"{'G' if step.is_gold(roll.ball) else 'S'} {'falls ' * (roll.cause == 'gravity')}{way}"
    told += (
        " crawling" * (roll.crawled and roll.cause != "gravity")
        + _STOPS.get(roll.stop, "")
        + " home" * step.lands(roll)
    )
    for strike in (*step.strikes, *step.happenings.cut_short):
        if strike.roll is roll:
            told += " strikes " + "+".join(at.name for at in strike.tiles)
            told += " (stuck)" * (not strike.launched and strike in step.strikes)
    return told
