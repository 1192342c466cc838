"""The message that a bundle shows when its own window cannot: with no OpenGL, or after a crash.

A player who double-clicked has no terminal. The message comes from a small second process, since that
outlives a crash in a graphics driver, and since Tk and pyglet cannot share a process on macOS.
"""

import faulthandler
import multiprocessing
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from components.core.faults import Fault
from game.storage.log import log_error, log_path

CRASHED = (
    "The game stopped unexpectedly. Your stars are safe, and it will open where you last were. "
    "If this happens again, update the graphics driver."
)


def has_no_terminal() -> bool:
    return hasattr(sys, "frozen") and not sys.stderr.isatty()


@contextmanager
def failures_shown() -> Iterator[None]:
    """A Fault that leaves the block, or a crash of the process inside it, is told in a window."""
    context, log = multiprocessing.get_context("spawn"), log_path()
    theirs, ours = context.Pipe(duplex=False)
    with ExitStack() as stack:
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            faulthandler.enable(stack.enter_context(log.open("ab")))
            stack.callback(faulthandler.disable)
        with theirs:
            context.Process(target=_watch, args=(theirs, log, _size(log))).start()
        message = ""
        try:
            yield
        except Fault as fault:
            message = str(fault) if str(log) in str(fault) else f"{fault}\n\n{log_error(fault)}"
            raise
        finally:
            with ours, suppress(OSError):
                ours.send(message)


def _size(log: Path) -> int:
    return log.stat().st_size if log.is_file() else 0


def _watch(pipe: Any, log: Path, logged: int) -> None:
    with suppress(KeyboardInterrupt):
        try:
            message = pipe.recv()
        except (EOFError, OSError):
            message = _crash_message(log, logged)
        if message:
            show_message(message)


def _crash_message(log: Path, logged: int) -> str:
    """Nothing for a game that was ended from outside, which leaves no report."""
    with suppress(OSError), log.open("r+b") as file:
        file.seek(logged)
        if b"(most recent call first)" in file.read():
            file.write(f"The crash above was at {time.ctime()}\n\n".encode())
            return f"{CRASHED}\n\nThe details are in the log: {log}"
    return ""


def show_message(text: str) -> None:
    import tkinter
    from tkinter import messagebox

    with suppress(tkinter.TclError):  # There is no display at all.
        root = tkinter.Tk()
        root.withdraw()
        root.option_add("*Dialog.msg.font", "TkDefaultFont")
        root.option_add("*Dialog.msg.wrapLength", "6i")
        messagebox.showerror("Chromentum", text)
        root.destroy()
