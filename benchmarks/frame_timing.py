"""The real window with its frames timed, and the limits by which `background.py` judges them."""

import subprocess
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from statistics import median
from typing import Any

REFRESH = 1 / 60
SPARE = 0.010  # seconds; about what a frame at 60 Hz has to spare with a graphics card
MOST_MEDIAN = 1.25
MOST_EXTRA_LATE = 0.02  # of the frames; software OpenGL shares the cores, and misses as many by chance
WARM_SECONDS, QUIET_SECONDS = 1, 2
WORK_SECONDS = 30  # at most, for work that is seen to its end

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

    def late(self, quiet: "Frames") -> int:
        usual = median(quiet.walls)
        return sum(wall > usual + SPARE for wall in self.walls)

    def row(self, quiet: "Frames") -> str:
        walls = sorted(self.walls)
        times = median(walls), walls[len(walls) * 99 // 100], walls[-1], max(self.owns)
        ratio = median(walls) / median(quiet.walls)
        columns = "".join(f"{1000 * each:8.1f}" for each in times)
        return f"{len(walls):7}{columns}{self.late(quiet):6}{ratio:7.2f}x"

    def misses(self, quiet: "Frames") -> list[str]:
        extra_late = self.late(quiet) / len(self.walls) - quiet.late(quiet) / len(quiet.walls)
        missed = {
            "median": median(self.walls) > MOST_MEDIAN * median(quiet.walls),
            "late": extra_late > MOST_EXTRA_LATE,
            "own": max(self.owns) > max(quiet.owns) + SPARE,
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
        self._clock, self._kinds = PythonClock(), defaultdict[str, dict[str, Frames]](dict)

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
        going = True

        def step() -> None:
            nonlocal going
            going = steps is None or next(steps, False) is None

        while going and time.perf_counter() < end:
            frames.walls.append(self.frame(step, drawn))
            before, own = own, self._clock.read()
            frames.owns.append(own - before)
        return frames

    def show(self, screen: Any) -> Any:
        self.app.push(screen)
        self.frames(WARM_SECONDS)
        return screen

    def measure(self, scene: str, kind: str, steps: Steps, seconds: float = WORK_SECONDS) -> None:
        self._kinds[scene][kind] = self.frames(seconds, steps)
        if seconds == WORK_SECONDS and next(steps, False) is None:
            sys.exit(f"{scene}: {kind} had not ended after {seconds} s")

    def _beside_a_loop(self) -> Frames:
        from game.storage.priority import give_way_at_once

        with subprocess.Popen([sys.executable, "-c", "while True: sorted(map(str, range(9999)))"]) as loop:
            try:
                give_way_at_once(loop.pid)
                return self.frames(QUIET_SECONDS)
            finally:
                loop.kill()

    def report(self, scene: str) -> None:
        """Once the work is over: against the same scene without it."""
        quiet = self.frames(QUIET_SECONDS)
        print(f"{scene + ', no work':34}{quiet.row(quiet)}")
        print(f"  {'control: a bare loop':32}{self._beside_a_loop().row(quiet)}")
        for kind, frames in self._kinds.pop(scene).items():
            misses = frames.misses(quiet)
            print(
                f"  {kind:32}{frames.row(quiet)}{'  MISSED: ' * bool(misses)}{', '.join(misses)}", flush=True
            )
            self.met &= not misses


def while_(busy: Callable[[], object]) -> Steps:
    """And for the frames that show the result."""
    yield
    while busy():
        yield
    yield from [None] * 3
