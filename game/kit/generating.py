"""What the generators of every game share: the words of a request, the folder, and work on every core."""

import re
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from components.core.faults import Fault, quoted
from game.kit.solving import Progress
from game.storage.priority import Priority
from game.storage.workers import Job, Worker

T = TypeVar("T")

DEFAULT_TIME_LIMIT = 600.0
_LOOK_SECONDS = 0.02


@dataclass(frozen=True)
class GenerationProgress:
    """The number of levels made and of layouts tried so far.

    Until one is made, `finding` says what stands in the way, and `far` that nothing has come near.
    """

    made: int = 0
    tried: int = 0
    compiling: bool = False
    finding: str = ""
    far: bool = False


class OutOfTime(Fault):
    """The fault of a request whose time limit has run out."""


Report = Callable[[GenerationProgress], object]


def read_size(size: str | None) -> tuple[int, int] | None:
    if size is None:
        return None
    if not (match := re.fullmatch(r"\s*([0-9]{1,4})\s*(?:[xX×]\s*([0-9]{1,4})\s*)?", size)):
        raise Fault(f"a size is written 7 or 9x5, not {quoted(size)}")
    return int(match[1]), int(match[2] or match[1])


def read_difficulty(difficulty: str, named: Mapping[str, tuple[int, int]], ranges: str) -> tuple[int, int]:
    """The shortest and longest optimum. `ranges` says how to write one in numbers."""
    if match := re.fullmatch(r"\s*([0-9]{1,4})\s*(?:[-–]\s*([0-9]{1,4})\s*)?", difficulty):
        return int(match[1]), int(match[2] or match[1])
    if (name := difficulty.strip().lower()) not in named:
        raise Fault(f"a difficulty is {', '.join(named)} or a range of {ranges}, not {quoted(difficulty)}")
    return named[name]


def slug(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.lower().replace("'", "")).strip("-")


def numbered_stem(number: int, name: str, digits: int = 2) -> str:
    return f"{number:0{digits}}-{slug(name)}"


def require_room(folder: Path, is_level: Callable[[Path], bool] = lambda path: False) -> None:
    """Before any search, so that neither the wait nor anyone's levels are lost."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = any(path.suffix.lower() in (".yaml", ".yml") or is_level(path) for path in folder.iterdir())
    except (OSError, ValueError) as error:
        raise Fault(f"cannot be used as a folder: {getattr(error, 'strerror', error)}", folder) from error
    if taken:
        raise Fault("already holds levels, which would be overwritten; name a new or empty folder", folder)


def in_seed_order(
    attempt: Callable[..., T], seeds: Iterator[str], jobs: int, on_progress: Callable[[Progress], None]
) -> Generator[T, None, None]:
    """`attempt(seed, progress=...)` for each seed. With more than one job it runs in workers."""
    if jobs == 1:
        yield from (attempt(seed, progress=on_progress) for seed in seeds)
        return
    with ExitStack() as stack:
        workers = [stack.enter_context(Worker(Priority.COMMAND)) for _ in range(jobs)]
        latest: dict[Worker, Job | None] = dict.fromkeys(workers)
        waiting: deque[Job] = deque()
        while True:
            for worker, job in latest.items():
                if job is None or job.done:
                    latest[worker] = job = worker.submit(attempt, next(seeds))
                    waiting.append(job)
            on_progress(waiting[0].progress or Progress())
            if not waiting[0].done:
                time.sleep(_LOOK_SECONDS)
            while waiting and waiting[0].done:
                job = waiting.popleft()
                if job.error:
                    raise job.error
                yield job.result
