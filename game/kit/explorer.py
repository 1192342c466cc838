"""Trying Actions from any position of a level, through the game's own systems."""

from collections.abc import Callable, Container, Iterator
from typing import Generic, NamedTuple, TypeVar

from components.core.common import Outcome
from components.core.faults import IllegalAction
from systems.core.resolver import Resolver
from systems.core.rule_set import RuleSet
from systems.core.world import Journal

A = TypeVar("A")


class Child(NamedTuple):
    """The end of one Action: a win, or a position at rest. `changes` is there for a position that is new."""

    work: int
    won: bool
    digest: int
    changes: Journal | None


class Explorer(Generic[A]):
    """A level's world that can jump between positions, where a session could only undo its way back.

    A position is given by its *changes*: what each entity is that has been touched since the level's start.
    `pulse` is called before each Action and between ticks, and may raise.
    """

    def __init__(self, rules: RuleSet[A], pulse: Callable[[], object]) -> None:
        self._rules = rules
        self._pulse = pulse
        self._resolver = Resolver(rules)
        self._resolver.settle()
        self._world = world = rules.world
        self.opening = world.outcome
        self.start = world.digest
        self._at_start = {entity: world.placing(entity) for entity in world.traits}
        self._now: Journal = {}

    def play(self, changes: Journal, action: A) -> tuple[Outcome, int, Journal]:
        """The outcome, digest and changes after one Action. Raises IllegalAction."""
        self._go_to(changes)
        touched: Journal = {}
        try:
            self._resolve(action, touched)
            return self._world.outcome, self._world.digest, self._reached(touched)
        finally:
            self._world.restore(touched)

    def children(self, changes: Journal, known: Container[int]) -> Iterator[tuple[A, Child]]:
        """Each Action that wins or leads to another position at rest. `known` digests need no changes."""
        self._go_to(changes)
        world, before = self._world, self._world.digest
        for action in self._rules.legal_actions():
            touched: Journal = {}
            child = reached = None
            try:
                work = self._resolve(action, touched)
                if world.outcome is Outcome.WON:
                    child = Child(work, True, world.digest, None)
                elif world.outcome is Outcome.PLAYING and world.digest != before:
                    reached = None if world.digest in known else self._reached(touched)
                    child = Child(work, False, world.digest, reached)
            except IllegalAction:
                pass
            finally:
                # A new position needs the ids of the entities that were made on the way to it.
                (world.roll_back if reached is None else world.restore)(touched)
            if child:
                yield action, child

    def _resolve(self, action: A, touched: Journal) -> int:
        self._pulse()
        world = self._world
        world.events.clear()
        world.journal, world.outcome = touched, Outcome.PLAYING
        try:
            work = self._resolver.begin(action)
            self._resolver.settle(self._pulse)
        finally:
            world.resolving = False
        return work

    def _reached(self, touched: Journal) -> Journal:
        return self._now | {entity: self._world.placing(entity) for entity in touched}

    def _go_to(self, changes: Journal) -> None:
        now, at_start = self._now, self._at_start
        wanted = {entity: at_start.get(entity) for entity in now.keys() - changes.keys()}
        wanted |= {entity: placed for entity, placed in changes.items() if now.get(entity, ()) is not placed}
        self._world.restore(wanted)
        self._now = changes
