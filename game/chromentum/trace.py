"""Events in words, for `replay --trace`."""

import json
from typing import Any

from components.chromentum import events
from components.chromentum.chromate import SLIDING, UNLIMITED
from components.core.behaviour import NOWHERE
from components.core.events import (
    Changed,
    Event,
    Fired,
    Removed,
    Settled,
    Spawned,
    Teleported,
    VariableChanged,
)
from components.core.geometry import Direction, Position
from systems.core.world import World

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


def describe(event: Event, world: World) -> str | None:
    """None for an event that says nothing new."""

    def at(position: Position) -> str:
        return position.name if world.contains(position) else "the edge"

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
        case VariableChanged(name, before, after):
            return f"{name} goes from {before} to {after}".lower()
        case Fired(position, owner, trigger) if (
            owner in world.catalogue.actions and trigger == "when_clicked"
        ):
            return f"the Action {owner} begins" + ("" if position == NOWHERE else f" on {at(position)}")
        case Fired(position, mod, trigger) if position == NOWHERE:
            return f"the mod {mod} fires {trigger}"
        case Fired(position, component, trigger):
            return f"{at(position)} fires {component}.{trigger}"
        case Teleported(_, origin, position):
            return f"{at(origin)} is teleported to {at(position)}"
        case Changed(_, position, how):
            return f"{at(position)} {how or 'changes'}"
        case Spawned(_, position, name):
            return f"{at(position)} gains {name}"
        case Removed(_, position, name):
            return f"{at(position)} loses {name}"
        case Settled(outcome):
            return "at rest" if outcome == "playing" else outcome.value
    return None


def _lines(happened: list[Event], world: World) -> list[str]:
    return [line for event in happened if (line := describe(event, world))]


def print_as_text(action: Any, tick: int, happened: list[Event], world: World) -> None:
    if tick == 0:
        print("start" if action is None else action)
    for line in _lines(happened, world):
        print(f"  {f'tick {tick}' if tick else '':9} {line}")


def print_as_json(action: Any, tick: int, happened: list[Event], world: World) -> None:
    if lines := _lines(happened, world):
        print(json.dumps({"action": None if action is None else str(action), "tick": tick, "events": lines}))
