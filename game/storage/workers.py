"""Slow work in another process, so that no frame waits for it."""

import multiprocessing
import os
import pickle
import pkgutil
import signal
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from math import inf
from queue import SimpleQueue
from typing import Any, Self

from components.core.faults import Fault
from game.storage.log import log_error
from game.storage.priority import Priority, set_priority
from game.storage.suspension import kill_when_closed, leave_process_group, suspendable

# How long a cancelled job may run on before its process is replaced.
GRACE_SECONDS = 2.0
_LOOK_SECONDS = 0.02
# A screen is built again for each new report, and nobody reads more than a few a second.
_SHOWN_SECONDS = 0.25


def all_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class Cancelled(BaseException):
    """The exception that a cancelled job's `progress` raises. Like Ctrl+C, it passes `except Exception`."""


class WorkerError(Exception):
    """The failure of a job, through no fault of the user's files. The text says how."""


@dataclass(eq=False)
class Job:
    """A call that a Worker makes, and its outcome.

    Read its fields once a frame: a background thread fills them in, `done` last.
    """

    call: tuple[Callable[..., Any] | str, tuple[Any, ...], dict[str, Any]]
    progress: Any = None
    result: Any = None
    error: Fault | WorkerError | None = None
    done: bool = False
    cancelled: bool = False

    @property
    def cause(self) -> str:
        """The error as a player is told it: a Fault whole, and only the last line of a traceback."""
        text = str(self.error)
        return text if isinstance(self.error, Fault) else text.strip().splitlines()[-1]

    def cancel(self) -> None:
        """It will never be `done`, unless it already is."""
        self.cancelled = True


class Worker:
    """A process that runs one job at a time. It starts with the first job and ends with its parent.

    No method blocks: starting the process, and all traffic with it, happen on a thread.
    """

    def __init__(self, priority: Priority = Priority.BELOW_NORMAL) -> None:
        self._priority = priority
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._latest: Job | None = None
        self._thread: threading.Thread | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def submit(self, function: Callable[..., Any] | str, *arguments: Any, **keywords: Any) -> Job:
        """Cancel the last job, and call `function(*arguments, **keywords, progress=report)` in the process.

        `function` is a module's own, or its name as "module:function", which spares this process the import.
        It should call `report(value)` a few times a second: that sets `Job.progress`, and raises Cancelled
        when the job is no longer wanted. Arguments and results are pickled.
        """
        self.cancel()
        self._latest = Job((function, arguments, keywords))
        if self._thread is None:
            supervisor = _Supervisor(self._jobs, self._priority)
            self._thread = threading.Thread(target=supervisor.run, name="worker", daemon=True)
            self._thread.start()
        self._jobs.put(self._latest)
        return self._latest

    def cancel(self) -> None:
        if self._latest:
            self._latest.cancel()

    def close(self) -> None:
        """End the process. A later job starts another."""
        self.cancel()
        if self._thread:
            self._jobs.put(None)
            self._jobs, self._thread = SimpleQueue(), None


class _Supervisor:
    """The thread that owns the process."""

    def __init__(self, jobs: SimpleQueue[Job | None], priority: Priority) -> None:
        self._jobs, self._priority = jobs, priority
        self._process: Any = None
        self._pipe: Any = None
        self._parent_alive: Any = None  # the writing end of a pipe that carries nothing
        self._may_suspend = False

    def run(self) -> None:
        while job := self._jobs.get():
            if job.cancelled:
                continue
            try:
                self._see_through(job)
            except (EOFError, OSError):
                self._stop()
                job.error = WorkerError("the worker process ended, perhaps for lack of memory")
            except Exception:
                self._stop()
                job.error = WorkerError(traceback.format_exc())
            if isinstance(job.error, WorkerError) and not job.cancelled:
                log_error(job.error)
            job.done = not job.cancelled
        self._stop()

    def _see_through(self, job: Job) -> None:
        call = pickle.dumps(job.call)
        if self._process is None or not self._process.is_alive():
            self._start()
        with suspendable(self._process.pid, self._priority) if self._may_suspend else nullcontext():
            self._pipe.send_bytes(call)
            self._await(job)

    def _await(self, job: Job) -> None:
        deadline, latest, shown_at = None, None, -inf
        while True:
            if job.cancelled and deadline is None:
                self._pipe.send_bytes(b"")
                deadline = time.monotonic() + GRACE_SECONDS
            if self._pipe.poll(_LOOK_SECONDS):
                field, value = self._pipe.recv()
                if field != "progress":
                    job.progress = latest
                    setattr(job, field, value)
                    return
                latest = value
            # To kill a job while it compiles would only make the next one start that again.
            elif deadline and time.monotonic() > deadline and not getattr(latest, "compiling", False):
                self._stop()
                return
            if latest is not job.progress and time.monotonic() > shown_at + _SHOWN_SECONDS:
                job.progress, shown_at = latest, time.monotonic()

    def _start(self) -> None:
        self._stop()
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        watched, self._parent_alive = context.Pipe(duplex=False)
        with theirs, watched:
            process = context.Process(target=_serve, args=(theirs, watched, self._priority), daemon=True)
            process.start()
            self._process = process
            set_priority(process, self._priority)
            self._may_suspend = kill_when_closed(self._process.pid, watched)

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.join()
            self._pipe.close()
            self._parent_alive.close()


def _serve(pipe: Any, watched: Any, priority: Priority) -> None:
    """The worker process, which only keeps `watched` open. An empty message cancels the call before it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if priority.beside_frames:  # a command's workers must pause with it, on Ctrl+Z
        leave_process_group()
    calls: SimpleQueue[tuple[bytes, threading.Event]] = SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, calls), daemon=True).start()
    with suppress(OSError):  # the parent has gone
        while True:
            pipe.send_bytes(_answer(pipe, *calls.get()))


def _listen(pipe: Any, calls: SimpleQueue[tuple[bytes, threading.Event]]) -> None:
    cancelled = threading.Event()
    with suppress(EOFError, OSError):
        while True:
            if message := pipe.recv_bytes():
                cancelled = threading.Event()
                calls.put((message, cancelled))
            else:
                cancelled.set()
    # The pipe closes however the parent ends, even if it is killed.
    os._exit(0)


def _answer(pipe: Any, call: bytes, cancelled: threading.Event) -> bytes:
    def report(value: Any = None) -> None:
        if cancelled.is_set():
            raise Cancelled
        pipe.send(("progress", value))

    try:
        function, arguments, keywords = pickle.loads(call)
        if isinstance(function, str):
            function = pkgutil.resolve_name(function)
        return pickle.dumps(("result", function(*arguments, **keywords, progress=report)))
    except Cancelled:
        return pickle.dumps(("result", None))
    except Fault as fault:
        return pickle.dumps(("error", fault))
    except Exception:
        return pickle.dumps(("error", WorkerError(traceback.format_exc())))
