"""How often Python sweeps for garbage, and when the memory that it frees goes back to the system."""

import ctypes
import gc
import sys

_USUAL = gc.get_threshold()


def sweep_rarely() -> None:
    """For starting up, which makes objects by the hundred thousand, and drops few."""
    gc.set_threshold(500_000)


def sweep_as_usual() -> None:
    # What was made meanwhile lasts as long as the game, and a sweep through it takes as long as six frames.
    gc.freeze()
    gc.set_threshold(*_USUAL)


def return_free_memory() -> None:
    """The GNU C library keeps what lies freed between living blocks, such as a closed screen's pictures."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(ctypes.c_size_t(0))
