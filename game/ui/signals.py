"""The handling of signals that ask the process to end, so that the game saves its work first."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_ENDING = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


@contextmanager
def ending_cleanly(quit_soon: Callable[[], None]) -> Iterator[None]:
    """A signal inside the block calls `quit_soon`, and the process ends after the block."""
    received: list[int] = []

    def note(number: int, frame: object) -> None:
        received.append(number)
        signal.signal(number, signal.SIG_DFL)  # A second one ends even a game that hangs.
        quit_soon()

    main = threading.current_thread() is threading.main_thread()
    wanted = [number for number in _ENDING if main and signal.getsignal(number) is not signal.SIG_IGN]
    before = {number: signal.signal(number, note) for number in wanted}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler or signal.SIG_DFL)
    if received:
        raise SystemExit(128 + received[0])
