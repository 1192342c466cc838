"""Noticing that resolving will never end."""

from collections import ChainMap

from systems.core.world import Journal, World

TICK_LIMIT = 10_000


class LoopWatch:
    """Keeps the state at ticks 1, 2, 4, 8 and so on, and notices when any of them comes round again.

    Each is kept as a journal of the ticks up to the next, so a tick costs what it changes and not the size
    of the board.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self._ticks = 0
        self._journals: list[Journal] = []
        self._marks: dict[tuple[int, int], int] = {}

    def endless_after_tick(self) -> bool:
        world = self._world
        self._ticks += 1
        mark = world.signature, world.stage
        if self._ticks >= TICK_LIMIT or (mark in self._marks and self._is_as_at(self._marks[mark])):
            return True
        if self._ticks & (self._ticks - 1) == 0:
            self.stop()
            self._marks[mark] = len(self._journals)
            self._journals.append({})
            world.journals.append(self._journals[-1])
        return False

    def stop(self) -> None:
        if self._journals:
            self._world.journals = [each for each in self._world.journals if each is not self._journals[-1]]

    def _is_as_at(self, kept: int) -> bool:
        return not self._world.differs_from(dict(ChainMap(*self._journals[kept:])))
