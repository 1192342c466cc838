"""The share of the processor that a worker process gets beside the game."""

import os
import sys
from contextlib import suppress
from enum import Enum
from multiprocessing.process import BaseProcess

_NICEST = 19


class Priority(Enum):
    """A process's claim on the processor.

    It is an increase in `nice`, a priority class of Windows, and whether frames are being drawn meanwhile.
    """

    COMMAND = 5, 0x4000, False
    BELOW_NORMAL = 5, 0x4000, True  # the player waits for the result
    IDLE = _NICEST, 0x40, True  # nobody does

    def __init__(self, niceness: int, windows_class: int, beside_frames: bool) -> None:
        self.niceness, self.windows_class, self.beside_frames = niceness, windows_class, beside_frames


def set_priority(process: BaseProcess, priority: Priority) -> None:
    """For a process that has just been started, so that its imports already yield to the game."""
    if sys.platform == "win32":
        import ctypes

        # There a process's sentinel is its handle.
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(process.sentinel), priority.windows_class)
    elif process.pid:
        with suppress(OSError):
            own = os.getpriority(os.PRIO_PROCESS, 0)
            os.setpriority(os.PRIO_PROCESS, process.pid, min(own + priority.niceness, _NICEST))
            if priority.beside_frames:
                give_way_at_once(process.pid)


def give_way_at_once(pid: int) -> None:
    """As a lower class does on Windows. Linux lets even the nicest process finish its turn before a frame."""
    if sys.platform == "linux":
        os.sched_setscheduler(pid, os.SCHED_IDLE, os.sched_param(0))
