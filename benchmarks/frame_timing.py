"""The real window with its frames timed, and the limits by which `background.py` judges them."""

import signal
import subprocess
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from statistics import median
from typing import Any
from unittest.mock import patch

REFRESH = 1 / 60
SPARE = 0.010  # seconds; about what a frame at 60 Hz has to spare with a graphics card
MOST_MEDIAN = 1.25
MOST_EXTRA_LATE = 0.02  # of the frames; a shared machine makes as many late by chance
WARM_SECONDS, QUIET_SECONDS = 1, 2
TURN_SECONDS = 0.4  # with the work running, and then with it stopped
WORK_SECONDS = 90  # at most, for work that is seen to its end
HEADING = f"{'Times in milliseconds':34} seconds  median   worst     own slowing    late stopped"

Steps = Iterator[None]  # what a scene does: one step before each frame


class PythonClock:
    """The processor time of this process's Python threads, which hold each other up, without OpenGL's."""

    def __init__(self) -> None:
        self._seconds: dict[int, float] = {}

    def read(self) -> float:
        for thread in threading.enumerate():
            if thread.native_id:
                with suppress(OSError):  # Linux's clock for that thread, unless it has just ended
                    self._seconds[thread.native_id] = time.clock_gettime(~thread.native_id << 3 | 6)
        return sum(self._seconds.values())


@dataclass
class Frames:
    """The seconds of some frames, by the wall clock and of Python's processor time."""

    walls: list[float] = field(default_factory=list)
    owns: list[float] = field(default_factory=list)
    ended: bool = False  # the scene had no more steps

    def add(self, other: "Frames") -> None:
        self.walls += other.walls
        self.owns += other.owns
        self.ended = other.ended


@dataclass
class Trial:
    """The frames beside some work, and those drawn in between with it stopped.

    They take turns because the machine's own speed drifts by half within seconds.
    """

    working: Frames = field(default_factory=Frames)
    stopped: Frames = field(default_factory=Frames)
    seconds: float = 0  # for which the work was free to run

    @property
    def slowing(self) -> float:
        return median(self.working.walls) / median(self.stopped.walls)

    @property
    def own(self) -> float:
        return max(self.working.owns + self.stopped.owns)

    def late(self, frames: Frames) -> float:
        usual = median(self.stopped.walls)
        return sum(wall > usual + SPARE for wall in frames.walls) / len(frames.walls)

    def row(self) -> str:
        walls = self.working.walls
        times = "".join(f"{1000 * each:8.1f}" for each in (median(walls), max(walls), self.own))
        late = f"{self.late(self.working):8.1%}{self.late(self.stopped):8.1%}"
        return f"{self.seconds:8.1f}{times}{self.slowing:7.2f}x{late}"

    def misses(self, quiet: Frames) -> list[str]:
        missed = {
            "median": self.slowing > MOST_MEDIAN,
            "late": self.late(self.working) - self.late(self.stopped) > MOST_EXTRA_LATE,
            "own": self.own > max(quiet.owns) + SPARE,
        }
        return [name for name, miss in missed.items() if miss]


class Game:
    """The real window of a new player, with its frames timed."""

    def __init__(self) -> None:
        from game.menus.start import connect
        from game.ui.launch import open_app

        self.app = app = connect(open_app())
        app.strict = True
        # The renderer paints each face as it first shows, which is no background work.
        app.change(cuteness=False)
        # Each sound is made as it would be with an audio device, but only when it is being measured.
        app.change(music_volume=0, ambience_volume=0, sound_volume=0)
        app.mixer.audible = True
        self.met = True
        self._clock, self._kinds = PythonClock(), defaultdict[str, dict[str, Trial]](dict)

    def frame(self, step: Callable[[], object] = lambda: None, drawn: bool = True) -> float:
        """As pyglet's loop does it. The seconds from when it was due."""
        app, due = self.app, time.perf_counter()
        app.window.dispatch_events()
        if drawn:
            app.wake(keys=False)
        step()
        app.frame(REFRESH)
        app.ctx.finish()
        spent = time.perf_counter() - due
        time.sleep(pause := max(REFRESH - spent, 0.001))
        return time.perf_counter() - due - pause

    def frames(self, seconds: float, steps: Steps | None = None, drawn: bool = True) -> Frames:
        """For that long, or until the steps end."""
        frames, end, own = Frames(), time.perf_counter() + seconds, self._clock.read()

        def step() -> None:
            frames.ended = steps is not None and next(steps, False) is not None

        while not frames.ended and time.perf_counter() < end:
            frames.walls.append(self.frame(step, drawn))
            before, own = own, self._clock.read()
            frames.owns.append(own - before)
        return frames

    def show(self, screen: Any) -> Any:
        self.app.push(screen)
        self.frames(WARM_SECONDS)
        return screen

    def measure(self, scene: str, kind: str, steps: Steps, seconds: float = WORK_SECONDS) -> None:
        self._kinds[scene][kind] = trial = self._trial(steps, seconds, self._workers_stopped)
        if seconds == WORK_SECONDS and not trial.working.ended:
            sys.exit(f"{scene}: {kind} had not ended after {seconds} s")

    def _trial(
        self, steps: Steps | None, seconds: float, stopped: Callable[[], AbstractContextManager[None]]
    ) -> Trial:
        trial = Trial()
        while not trial.working.ended and trial.seconds < seconds:
            began = time.perf_counter()
            trial.working.add(self.frames(TURN_SECONDS, steps))
            trial.seconds += time.perf_counter() - began
            with stopped():
                trial.stopped.add(self.frames(TURN_SECONDS))
        return trial

    @contextmanager
    def _workers_stopped(self) -> Iterator[None]:
        """Each worker stays suspended from the first frame that finds it at work."""
        from game.storage.suspension import Suspension

        with ExitStack() as held:

            def drawing() -> AbstractContextManager[None]:
                return nullcontext(held.enter_context(Suspension().frame()))

            with patch.object(self.app, "_drawing", drawing):
                yield

    def _beside_a_loop(self) -> Trial:
        from game.storage.priority import give_way_at_once

        @contextmanager
        def stopped() -> Iterator[None]:
            loop.send_signal(signal.SIGSTOP)
            yield
            loop.send_signal(signal.SIGCONT)

        with subprocess.Popen([sys.executable, "-c", "while True: sorted(map(str, range(9999)))"]) as loop:
            try:
                give_way_at_once(loop.pid)
                return self._trial(None, QUIET_SECONDS, stopped)
            finally:
                loop.kill()

    def report(self, scene: str) -> None:
        """Once the work is over, so that the game's Python can be set against the same scene without it."""
        quiet = self.frames(QUIET_SECONDS)
        times = median(quiet.walls), max(quiet.walls), max(quiet.owns)
        print(f"{scene + ', no work':42}" + "".join(f"{1000 * each:8.1f}" for each in times))
        print(f"  {'control: a loop, not suspended':32}{self._beside_a_loop().row()}")
        for kind, trial in self._kinds.pop(scene).items():
            misses = trial.misses(quiet)
            print(f"  {kind:32}{trial.row()}{'  MISSED: ' * bool(misses)}{', '.join(misses)}", flush=True)
            self.met &= not misses


def while_(busy: Callable[[], object]) -> Steps:
    """And for the frames that show the result."""
    yield
    while busy():
        yield
    yield from [None] * 3
