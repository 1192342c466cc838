"""What a game gives a session: its world, its Actions and its systems."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, Protocol, TypeVar

import esper

from components.core.catalogue import CodeSystem
from components.core.common import Outcome
from systems.core.world import World

A = TypeVar("A")
W = TypeVar("W", bound=World)


class System(esper.Processor, Generic[W]):
    """One named step of a tick. It is skipped once an earlier step has ended the tick or the resolving."""

    name: str

    def process(self, world: W) -> None:
        if world.resolving and not world.tick_over:
            self.run(world)

    def run(self, world: W) -> None:
        raise NotImplementedError


class _ModSystem(System[Any]):
    """A step of the tick that a Python mod supplies."""

    def __init__(self, name: str, function: Callable[[Any], None]) -> None:
        self.name = name
        self.function = function

    def run(self, world: Any) -> None:
        self.function(world)
        world.behaviours.deliver()


def with_mod_systems(stock: Iterable[System[Any]], extra: Iterable[CodeSystem]) -> list[System[Any]]:
    """Mods' systems that share an anchor run in the order in which they were added."""
    systems = list(stock)
    last_after: dict[str, str] = {}
    for each in extra:
        anchor = last_after.get(each.anchor, each.anchor) if each.after else each.anchor
        place = [system.name for system in systems].index(anchor) + each.after
        systems.insert(place, _ModSystem(each.name, each.function))
        if each.after:
            last_after[each.anchor] = each.name
    return systems


class RuleSet(Protocol[A]):
    """One level of one game, ready to be played."""

    @property
    def world(self) -> World: ...

    @property
    def systems(self) -> Sequence[System[Any]]:
        """One tick, in order. Some system ends the resolving with `world.finish`."""

    @property
    def endless(self) -> Outcome:
        """The outcome when resolving repeats a state or reaches a limit of ticks or effort."""

    def open(self) -> None:
        """Do what happens as the level starts, before its first tick."""

    def legal_actions(self) -> Sequence[A]:
        """Every Action worth trying in the world as it stands. `perform` may still refuse some."""

    def perform(self, action: A) -> None:
        """Begin an Action, or raise IllegalAction. The caller undoes a refused one.

        A game that scores Work sets `world.work`, before anything that could use up the Action's effort.
        """
