"""What a game gives a session: its world, its Actions and its systems."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, Protocol, TypeVar

import esper

from components.catalogue import CodeSystem
from components.common import Outcome
from systems.core.world import World

A = TypeVar("A", contravariant=True)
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
    def __init__(self, name: str, function: Callable[[Any], None]) -> None:
        self.name = name
        self.function = function

    def run(self, world: World) -> None:
        self.function(world)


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
        """The outcome when resolving repeats a state or reaches the tick limit."""

    def open(self) -> None:
        """Do what happens as the level starts, before its first tick."""

    def perform(self, action: A) -> int:
        """Begin an Action and return its Work, or raise IllegalAction. The session undoes a refused one."""
