"""The play screen's cost on a 25 x 25 board with 40 Chromates rolling, beside an empty arcade frame.

xvfb-run -s "-screen 0 1280x720x24" python benchmarks/frame.py [frames] [start] [memory] [idle]
"""

from __future__ import annotations

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, cast
from unittest.mock import patch

if TYPE_CHECKING:
    from components.chromentum.actions import Action
    from components.chromentum.level import Level
    from game.chromentum.screens.play.mode import ChromentumPlay
    from game.ui.app import App
    from game.ui.play.screen import PlayScreen

SIZE = 1280, 720
# It has trees, water and falling snow, so nothing is left out of the picture.
THEME = "glacier"
ROUNDS, FRAMES = 9, 40
STARTS = 5
ACTIONS = 1000
IDLE_SECONDS = 10
BARE_PROGRAM = (
    "import time, arcade; window = arcade.Window(1280, 720, antialiasing=False); "
    "window.clear(); window.flip(); window.ctx.finish(); print(time.process_time(), flush=True)"
)


def busy_level(actions: str) -> str:
    """No Empty tile: every kind of piece at random, round eight Slide loops that hold five Chromates each."""
    choose = random.Random(25).choice
    kinds = [".", ".", ".", ".1", ".2", "#", "#1", "~", ">", "v1", "L", "~7", ".x", ".|n", ".s", ".g"]
    rows = [[choose(kinds) for _ in range(25)] for _ in range(25)]
    for top in (1, 7, 13, 19):
        for left in (0, 13):
            rows[top][left : left + 12] = ["~F", "~G", *["~", "~S"] * 4, "~", "~7"]
            rows[top + 4][left : left + 12] = ["~L", *["~"] * 10, "~J"]
            for row in rows[top + 1 : top + 4]:
                row[left] = row[left + 11] = "~"
    return f"name: Rush Hour\ntheme: {THEME}\nactions: [{actions}]\nboard: |\n" + "".join(
        f"  {' '.join(row)}\n" for row in rows
    )


def open_screen(actions: str) -> tuple[App, PlayScreen[Level, Action], ChromentumPlay]:
    from game.menus.start import connect
    from game.ui.launch import open_app

    app = connect(open_app())
    from game.chromentum.definition import CHROMENTUM
    from game.chromentum.files.level import parse_level
    from game.ui.play.screen import PlayScreen

    app.strict = True
    app.push(screen := PlayScreen(app, CHROMENTUM, *parse_level(busy_level(actions))))
    assert app.window.get_size() == SIZE
    return app, screen, cast("ChromentumPlay", screen.mode)


def report(name: str, value: float, limit: float | None, unit: str, detail: str) -> bool:
    met = limit is None or value <= limit
    verdict = "" if limit is None else f"(at most {limit:g}) {'ok' if met else 'MISSED'}"
    print(f"{name:34}{value:7.2f} {unit:3}{verdict:22}{detail}", flush=True)
    return met


def frames() -> bool:
    app, screen, mode = open_screen("tilt")

    def rolling() -> None:
        app.update(1 / 60)
        app.draw()

    def orbiting() -> None:
        mode.rig.orbit(0.5, 0)
        rolling()

    def measure(frame: Callable[[], None]) -> tuple[float, float, float]:
        """Milliseconds for the mean frame: on the clock, of all threads, and of Python's before it waits."""
        own, began, used = 0.0, time.perf_counter(), time.process_time()
        for _ in range(FRAMES):
            before = time.thread_time()
            frame()
            own += time.thread_time() - before
            app.ctx.finish()
        each = 1000 / FRAMES
        return (time.perf_counter() - began) * each, (time.process_time() - used) * each, own * each

    measure(rolling)
    screen.command("right")
    measure(orbiting)
    rounds = []
    for _ in range(ROUNDS):
        mode.rig.reset()
        measure(rolling)
        assert len(mode.session.world.rolling()) == 40
        rounds.append((*measure(app.window.clear)[:2], *measure(rolling), *measure(orbiting)[:2]))
    coarser = []
    # Coarser than the game ever draws, to show how much of the frame is the shading of pixels.
    with patch("systems.rendering.coarseness.CoarsenessChooser.choose", return_value=3):
        for _ in range(ROUNDS):
            mode.rig.reset()
            coarser.append((measure(orbiting)[0], measure(app.window.clear)[0]))
    blurred, empty_later = map(statistics.median, zip(*coarser, strict=True))
    medians = map(statistics.median, zip(*rounds, strict=True))
    empty, empty_work, frame, work, python, orbit, orbit_work = medians
    print(f"{app.ctx.info.RENDERER}; an empty frame takes {empty:.2f} ms")
    return all(
        [
            report("Frame", frame / empty, 20, "x", f"{frame:.1f} ms"),
            report("Frame, by processor time", work / empty_work, 20, "x", f"{work:.1f} ms"),
            report("Python's share", python / empty, 3, "x", f"{python:.2f} ms, the driver's calls included"),
            report("Frame while the camera moves", orbit / empty, 20, "x", f"{orbit:.1f} ms"),
            report("The same, by processor time", orbit_work / empty_work, 20, "x", f"{orbit_work:.1f} ms"),
            report("The same, with only 240 rows", blurred / empty_later, None, "x", f"{blurred:.1f} ms"),
        ]
    )


def first_frame(level: str) -> None:
    """Run `chromentum play`, and print a line when its first frame is on the screen."""
    from game.cli.main import main as command
    from game.ui import launch

    open_app = launch.open_app

    def open_watched_app() -> App:
        app = open_app()
        flip = app.window.flip

        def announce() -> None:
            flip()
            app.ctx.finish()
            print(time.process_time(), flush=True)
            os._exit(0)

        app.window.flip = announce  # type: ignore[method-assign]
        return app

    launch.open_app = open_watched_app
    sys.argv = ["chromentum", "play", level]
    command()


def start() -> bool:
    level = Path(os.environ["CHROMENTUM_HOME"], "busy.yaml")
    level.write_text(busy_level("move, shoot"), encoding="utf-8")

    def seconds(*arguments: str) -> tuple[float, float]:
        """On the clock, and of all threads."""
        began = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, *arguments], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as run:
            assert run.stdout is not None
            used = run.stdout.readline()
            assert used, "it ended before its first frame"
            return time.perf_counter() - began, float(used)

    rounds = [
        (*seconds("-c", BARE_PROGRAM), *seconds(__file__, "--first", str(level))) for _ in range(STARTS + 1)
    ]
    bare, bare_work, game, work = map(statistics.median, zip(*rounds[1:], strict=True))
    return all(
        [
            report("First frame", game / bare, 2.5, "x", f"{game:.2f} s against {bare:.2f} s"),
            report("First frame, by processor time", work / bare_work, None, "x", f"{work:.2f} s"),
        ]
    )


def _megabytes(field: str) -> float:
    lines = Path("/proc/self/status").read_text(encoding="utf-8").splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def memory() -> bool:
    from components.core.geometry import Position

    app, screen, mode = open_screen("move, shoot")
    controller, readings = screen.controller, []
    app.frame(0.1)
    for count in range(ACTIONS + 100):
        if count == 100:
            readings.append(_megabytes("VmRSS"))
        mode.aiming.select(Position(1, 1))
        (mode.shoot if count % 2 else mode.primary)(Position(2, 1))
        assert controller.session.actions == 1
        app.frame(0.1)
        app.frame(0.1)
        screen.command("undo")
        app.frame(0.1)
    growth = _megabytes("VmRSS") - readings[0]
    return all(
        [
            report("Peak memory", _megabytes("VmHWM"), 400, "MB", ""),
            report(f"Growth over {ACTIONS:,} Actions, undone", growth, 10, "MB", ""),
        ]
    )


def idle() -> bool:
    app, *_ = open_screen("move, shoot")
    import pyglet

    began, shares = [], []
    pyglet.clock.schedule_once(lambda _: began.append(time.process_time()), 10)

    def stop(_: float) -> None:
        shares.append((time.process_time() - began[0]) / IDLE_SECONDS * 100)
        app.quit()

    pyglet.clock.schedule_once(stop, 10 + IDLE_SECONDS)
    app.run()
    return report("A still board", shares[0], 10, "%", "of one core")


PARTS = {"frames": frames, "start": start, "memory": memory, "idle": idle}


def main() -> int:
    match sys.argv[1:]:
        case ["--first", level]:
            first_frame(level)
        case ["--part", name]:
            return not PARTS[name]()
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "CHROMENTUM_HOME": home, "LIBGL_ALWAYS_SOFTWARE": "1"}
        # A player's Python keeps what it has compiled, even if this one has been told not to.
        if environment.pop("PYTHONDONTWRITEBYTECODE", None):
            environment["PYTHONPYCACHEPREFIX"] = str(Path(home, "bytecode"))
        commands = [[sys.executable, __file__, "--part", name] for name in sys.argv[1:] or PARTS]
        return max([subprocess.run(command, env=environment, check=False).returncode for command in commands])


if __name__ == "__main__":
    sys.exit(main())
