"""How often Python sweeps for garbage, and when the memory that it frees goes back to the system."""

import ctypes
import gc
import sys

_USUAL = gc.get_threshold()


def sweep_rarely() -> None:
    """For starting up, which makes objects by the hundred thousand, and drops few."""
    gc.set_threshold(500_000)


def sweep_as_usual() -> None:
    # This counts all that was made meanwhile as old, so that no frame waits for it to be swept three times.
    gc.freeze()
    gc.unfreeze()
    gc.set_threshold(*_USUAL)


def return_free_memory() -> None:
    """The GNU C library keeps what lies freed between living blocks, such as a closed screen's pictures."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(ctypes.c_size_t(0))
