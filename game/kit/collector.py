"""How often Python sweeps for garbage, and when the memory that it frees goes back to the system."""

import ctypes
import gc
import sys

_YOUNG, _MIDDLE, _FULL = gc.get_threshold()
# Python makes a full sweep itself only if the window has had no pause for this many of the usual spells.
_OVERDUE = 10 * _FULL


def sweep_rarely() -> None:
    """For starting up, which makes objects by the hundred thousand, and drops few."""
    gc.set_threshold(500_000)


def sweep_in_pauses() -> None:
    """For the running window. A full sweep takes as long as two frames, so it waits for `sweep_if_due`."""
    # What was made meanwhile lasts as long as the game, and a sweep through it takes as long as six frames.
    gc.freeze()
    gc.set_threshold(_YOUNG, _MIDDLE, _OVERDUE)


def sweep_if_due() -> None:
    """For a moment when nothing on the screen moves."""
    if gc.get_threshold()[2] == _OVERDUE and gc.get_count()[2] > _FULL:
        gc.collect()


def return_free_memory() -> None:
    """The GNU C library keeps what lies freed between living blocks, such as a closed screen's pictures."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(ctypes.c_size_t(0))
