"""Word of a compile on standard error, where that is a file or a pipe and cannot show a moving line."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

COMPILING = "compiling the solver, which happens once"
REPEAT_SECONDS = 10.0


def _say(words: str) -> None:
    print(words, file=sys.stderr, flush=True)


@contextmanager
def compile_notice() -> Iterator[Callable[[bool], None]]:
    """Gives a function to be told whether a compile is going on. A thread reports until it is over."""
    over: threading.Event | None = None
    told = False

    def repeat(over: threading.Event) -> None:
        began = time.monotonic()
        while not over.wait(REPEAT_SECONDS):
            _say(f"Still compiling, after {time.monotonic() - began:.0f} s.")

    def tell(compiling: bool) -> None:
        nonlocal over, told
        if compiling and over is None:
            if not told:
                _say(f"{COMPILING.capitalize()}.")
            over, told = threading.Event(), True
            threading.Thread(target=repeat, args=(over,), daemon=True).start()
        elif over and not compiling:
            over.set()
            over = None

    try:
        yield tell
    finally:
        tell(False)
