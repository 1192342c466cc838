"""Work that is done before anyone waits for it, with the processor time that the game leaves over."""

from collections.abc import Hashable
from typing import NamedTuple

from game.kit.service import Service
from game.storage.priority import Priority
from game.storage.workers import Job, Worker

STARTS_AFTER = 1.0  # seconds; not even starting a process competes with the first frames


class BackgroundTask(NamedTuple):
    """A worker's job, named as "module:function", which leaves its result on disk."""

    function: str
    arguments: tuple[Hashable, ...] = ()


class BackgroundWork(Service):
    """The tasks that wait, and the one process that does them. That ends when none is left.

    Nothing runs before `start`, and no task runs twice, even if it fails.
    """

    def __init__(self) -> None:
        self._worker = Worker(Priority.IDLE)
        self._job: Job | None = None
        self._waiting: list[BackgroundTask] = []
        self._begun: set[BackgroundTask] = set()
        self._delay: float | None = None

    @property
    def busy(self) -> bool:
        return bool(self._job or self._waiting)

    def start(self) -> None:
        self._delay = STARTS_AFTER

    def add(self, *tasks: BackgroundTask, first: bool = False) -> None:
        """In this order, and behind those that wait already unless they are to come `first`."""
        new = [task for task in tasks if task not in self._begun]
        self._waiting = list(dict.fromkeys(new + self._waiting if first else self._waiting + new))

    def update(self, seconds: float) -> bool:
        if self._delay is None or (self._job and not self._job.done):
            return False
        self._delay -= seconds
        if self._waiting and self._delay <= 0:
            self._begun.add(task := self._waiting.pop(0))
            self._job = self._worker.submit(task.function, *task.arguments)
        elif self._job:
            self.close()
        return False

    def close(self) -> None:
        self._job = None
        self._worker.close()
