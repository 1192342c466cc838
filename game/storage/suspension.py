"""The suspension of worker processes while software OpenGL draws a frame, on Linux.

Such a frame wants every core. Even at the lowest priority a worker slows it.
"""

import os
import signal
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

from game.storage.priority import Priority

# After each frame, for work that the player waits for. Frames that follow without a gap would starve it.
LEAST_TURN = 1 / 8  # of the frame's time
LONGEST_TURN = 0.005  # seconds

_at_work: dict[int, Priority] = {}  # by process id


def kill_when_closed(pid: int, reader: Connection) -> bool:
    """Have the system kill the process, which shares `reader`, once the pipe's other end closes.

    A suspended process cannot notice for itself that the game has been killed. So where this returns False,
    the process must never be suspended.
    """
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(reader, fcntl.F_SETOWN, pid)
            fcntl.fcntl(reader, fcntl.F_SETSIG, signal.SIGKILL)
            fcntl.fcntl(reader, fcntl.F_SETFL, os.O_ASYNC)
            return True
    return False


def leave_process_group() -> None:
    """For the worker to call. If the game's shell exits, a suspended process in its group is hung up."""
    if sys.platform == "linux":
        os.setpgrp()


@contextmanager
def suspendable(pid: int, priority: Priority) -> Iterator[None]:
    """For as long as a job runs. Between jobs nobody watches the process, so its id might pass to another."""
    _at_work[pid] = priority
    try:
        yield
    finally:
        _at_work.pop(pid, None)


class Suspension:
    """The turns that frames and workers take at the processor."""

    def __init__(self) -> None:
        self._turn_ends = 0.0

    @contextmanager
    def frame(self) -> Iterator[None]:
        """No worker runs inside this."""
        workers = _at_work.copy()
        if Priority.BELOW_NORMAL in workers.values():
            time.sleep(max(0, self._turn_ends - time.monotonic()))
        began = time.monotonic()
        try:
            _set_running(workers, False)
            yield
        finally:
            _set_running(workers, True)
            ended = time.monotonic()
            self._turn_ends = ended + min(LEAST_TURN * (ended - began), LONGEST_TURN)


def _set_running(pids: Iterable[int], running: bool) -> None:
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGCONT if running else signal.SIGSTOP)
