"""Noticing that resolving will never end."""

from systems.core.world import Journal, World

TICK_LIMIT = 10_000


class LoopWatch:
    """Brent's method: keep one earlier state, and take a new one whenever the tick count doubles.

    The state is kept as a journal, so a tick costs what it changes and not the size of the board.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self._ticks = 0
        self._journal: Journal = {}
        self._mark: tuple[int, int] | None = None

    def endless_after_tick(self) -> bool:
        world = self._world
        self._ticks += 1
        mark = world.signature, world.stage
        if self._ticks >= TICK_LIMIT or (mark == self._mark and not world.differs_from(self._journal)):
            return True
        if self._ticks & (self._ticks - 1) == 0:
            self.stop()
            self._journal, self._mark = {}, mark
            world.journals.append(self._journal)
        return False

    def stop(self) -> None:
        self._world.journals = [each for each in self._world.journals if each is not self._journal]
