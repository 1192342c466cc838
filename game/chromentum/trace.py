"""Chromentum's events in words, for the trace."""

from components.chromentum import events
from components.chromentum.chromate import SLIDING, UNLIMITED, Rolling
from components.core.behaviour import NOWHERE, Trigger
from components.core.events import Event, Fired, Settled
from components.core.geometry import Direction
from game.kit.trace import TraceWording
from systems.core.traits import Traits

_STARTS = {"shoot": "is shot", "tilt": "is tilted", "gravity": "starts down the Ramp", "strike": "is sent"}
_STOPS = {
    "spent": "comes to rest",
    "barred": "stops: the way is not passable",
    "yielded": "stops: another Chromate has the way",
    "behaviour": "is stopped",
}


def _motion(heading: Direction, momentum: int) -> str:
    if momentum == SLIDING:
        return f"{heading.name.lower()}, sliding"
    return f"{heading.name.lower()}, momentum {'unlimited' if momentum >= UNLIMITED else momentum}"


class ChromentumWording(TraceWording):
    """The wording of a Chromentum level's trace."""

    def motion(self, traits: Traits) -> str:
        roll = traits.get(Rolling)
        return f"it rolls on {_motion(roll.heading, roll.momentum)}" if roll else super().motion(traits)

    def aside(self, event: Event, tick: list[Event]) -> str | None:
        if not isinstance(event, events.Struck) or not event.line:
            return None
        last, kinds = event.line[-1], self.world.catalogue.component_types.values()
        started = any(isinstance(each, events.Started) and each.entity == last for each in tick)
        if (
            started
            or last not in self.world.where
            or not any(Trigger.BUMPED in each.behaviours for each in kinds)
        ):
            return None
        tile = self.tile(self.world.where[last])
        return (
            f"{tile} has no room to roll, so it bumps nothing; leave a free tile before what it should bump"
        )

    def event(self, event: Event) -> str | None:
        at = self.tile
        match event:
            case events.Travelled(_, path, shoot):
                return f"{'red line' if shoot else 'path'} {' '.join(map(at, path))}"
            case events.Started(_, position, heading, momentum, cause):
                return f"{at(position)} {_STARTS.get(cause, 'is set rolling')} {_motion(heading, momentum)}"
            case events.Stepped(_, origin, position):
                return f"{at(origin)} steps to {at(position)}"
            case events.Advanced(_, origin, position, _, heading, _, momentum, crawled):
                goes = "crawls" if crawled else "rolls"
                return f"{at(origin)} {goes} to {at(position)}, {_motion(heading, momentum)}"
            case events.Struck(_, position, heading, momentum, line):
                return f"{at(position)} strikes a line of {len(line)}, {_motion(heading, momentum)}"
            case events.Stopped(_, position, _, _, cause) if cause in _STOPS:
                return f"{at(position)} {_STOPS[cause]}"
            case Fired(position, owner, trigger):
                return self.fired(owner, trigger, "" if position == NOWHERE else at(position))
            case Settled(outcome):
                return "at rest" if outcome == "playing" else outcome.value
        return self.change(event)
