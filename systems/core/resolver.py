"""Running a game's systems, tick by tick, until its board rests or is found endless."""

from collections.abc import Callable
from typing import Generic, TypeVar

import esper

from systems.core import limits
from systems.core.limits import OutOfEffort
from systems.core.rule_set import RuleSet

A = TypeVar("A")

# A show of ever new counters would fill the memory.
_MOST_KINDS_ON_SHOW = 100_000


class Resolver(Generic[A]):
    """The one place where Actions begin and ticks run, for a session and a search alike. It keeps no history.

    A new one is resolving the start of its level.
    """

    def __init__(self, rules: RuleSet[A]) -> None:
        self.rules = rules
        self.world = world = rules.world
        self._seen: set[tuple[int, int]] = set()
        world.activate()
        for place, system in enumerate(rules.systems):
            esper.add_processor(system, priority=-place)
        world.begin_resolving()
        try:
            rules.open()
        except OutOfEffort:
            world.finish(rules.endless)

    def begin(self, action: A) -> int:
        """Give the Action's Work. One that raises IllegalAction may have changed the world."""
        world = self.world
        world.begin_resolving()
        self._seen.clear()
        try:
            self.rules.perform(action)
        except OutOfEffort:
            world.finish(self.rules.endless)
        return world.work

    def tick(self) -> None:
        world = self.world
        if not self._run_systems(limits.BURST_LIMIT):
            world.finish(self.rules.endless)
        elif world.resolving:
            state = world.digest, world.stage
            if state in self._seen or len(self._seen) + 1 >= limits.TICK_LIMIT:
                world.finish(self.rules.endless)
            self._seen.add(state)

    def settle(self, pulse: Callable[[], object] | None = None) -> None:
        """`pulse` is called between ticks, and may raise."""
        while self.world.resolving:
            self.tick()
            if pulse and self.world.resolving:
                pulse()

    def tick_for_show(self) -> bool:
        """Move an endless board on, with no effect on its score. False once that has become too heavy."""
        world = self.world
        tallies, world.resolving, world.effort = world.tallies.copy(), True, 0
        light = self._run_systems(limits.SHOW_LIMIT)
        world.tallies, world.resolving = tallies, False
        return light and world.kinds < _MOST_KINDS_ON_SHOW

    def _run_systems(self, burst: int) -> bool:
        """False if a limit of effort cut the tick short."""
        world = self.world
        world.tick_over = world.again = False
        world.allow(burst)
        world.activate()
        try:
            esper.process(world)
        except OutOfEffort:
            return False
        return True
