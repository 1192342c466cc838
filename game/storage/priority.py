"""The share of the processor that a worker process gets beside the game."""

import os
import sys
from contextlib import suppress
from enum import Enum
from multiprocessing.process import BaseProcess

_NICEST = 19


class Priority(Enum):
    """A process's claim on the processor, as an increase in `nice` and as a priority class of Windows."""

    BELOW_NORMAL = 5, 0x4000  # the player waits for the result
    IDLE = _NICEST, 0x40  # nobody does


def set_priority(process: BaseProcess, priority: Priority) -> None:
    """For a process that has just been started, so that its imports already yield to the game."""
    niceness, priority_class = priority.value
    if sys.platform == "win32":
        import ctypes

        # There a process's sentinel is its handle.
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(process.sentinel), priority_class)
    elif process.pid:
        with suppress(OSError):
            own = os.getpriority(os.PRIO_PROCESS, 0)
            os.setpriority(os.PRIO_PROCESS, process.pid, min(own + niceness, _NICEST))
