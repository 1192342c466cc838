"""The waits on a new installation, each against the same thing later on.

    python -m benchmarks.waits [solving] [opening]

`solving` starts with an empty compile cache, and takes a few minutes. `opening` draws without a window.
Every measurement is a process of its own.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path
from statistics import median
from typing import Any

ROOT = Path(__file__).parents[1]
MOST_RATIO = 2
RUNS = 3
SMALL = "board: |\n  .G . . .\n  . . . .\n  . . .S .\n  . . .s .\n"
SMALL_MODDED = ROOT / "assets/mods/sokoban/levels/01-first-delivery.yaml"
LARGE = ROOT / "benchmarks/solver_levels/standard/small-1.yaml"
LARGE_MODDED = ROOT / "assets/mods/sokoban/levels/11-strongroom.yaml"


# What the measured processes run. Each gives its seconds.


def hint(level: str) -> float:
    from game.chromentum.definition import CHROMENTUM
    from game.chromentum.solver.hints import Hints
    from game.kit.hints import Verdict

    loaded = CHROMENTUM.read(Path(level))
    hints, session = Hints(*loaded), CHROMENTUM.new_session(*loaded)
    session.settle()
    began = time.perf_counter()
    hints.ask(session)
    while not (found := hints.poll()):
        time.sleep(0.005)
    assert found.verdict is Verdict.WINNABLE, found
    return time.perf_counter() - began


def new_game() -> Any:
    from game.menus.start import start_background_work
    from tests.window import open_player

    player = open_player(1280, 720)
    start_background_work(player.app).sign_in(player.app.profiles.create("Ada"))
    player.app.open("main menu")
    player.screenshot()
    return player


def background() -> float:
    from game.kit.background import BackgroundWork

    app, began = new_game().app, time.perf_counter()
    while app.service(BackgroundWork).busy:
        app.update(0.05)
        time.sleep(0.05)
    app.close()
    return time.perf_counter() - began


def opening(what: str) -> float:
    """From the click to the first frame of play. For `daily page`, to the first frame with the puzzle."""
    player = new_game()
    app = player.app

    from game.chromentum.progress.challenges import daily
    from game.chromentum.screens.levels import Levels
    from game.storage.levelset import find_levelsets
    from game.ui.play.screen import PlayScreen

    def timed(click: Callable[[], object], done: Callable[[], object]) -> float:
        began = time.perf_counter()
        click()
        player.until(done, 600)
        player.screenshot()
        return time.perf_counter() - began

    if what == "shipped":
        sets = find_levelsets()[0]
        app.push(Levels(app, sets, sets[0], lambda: sets))
        button = "level 1"
    elif what == "endless":
        app.open("endless")
        button = "master"
    else:
        seconds = timed(lambda: app.open("daily"), daily(app.profile, date.today()).level)
        button = "Play"
    if what != "daily page":
        player.screenshot()
        seconds = timed(
            lambda: player.click(button), lambda: any(isinstance(each, PlayScreen) for each in app.screens)
        )
    app.close()
    return seconds


TASKS: dict[str, Callable[..., float]] = {"hint": hint, "background": background, "open": opening}


def measure(home: Path, task: str, *arguments: object) -> float:
    environment = os.environ | {"CHROMENTUM_HOME": str(home), "NUMBA_CACHE_DIR": str(home / "kernels")}
    start = ("-c", "from game.cli.main import main; main()", "solve", "--json")
    command = [sys.executable, *(start if task == "solve" else ("-m", "benchmarks.waits", task))]
    began = time.perf_counter()
    output = subprocess.check_output([*command, *map(str, arguments)], env=environment, cwd=ROOT)
    if task != "solve":
        return float(output)
    assert json.loads(output)["status"] == "optimal", output
    return time.perf_counter() - began


def report(name: str, first: float, later: float, judged: bool = True) -> bool:
    met = first <= MOST_RATIO * later
    verdict = "" if met else "  MISSED" if judged else "  (bound by the compiler)"
    print(f"{name:52} {first:6.2f} s {later:6.2f} s {first / later:5.1f}x{verdict}", flush=True)
    return met or not judged


def solving(folder: Path) -> bool:
    home, small = folder / "home", folder / "small.yaml"
    small.write_text(SMALL)
    measure(folder / "bytecode", "solve", small)  # An installer compiles Python's own files.
    cold = {
        "Small solve, nothing compiled": ("solve", small),
        "Small hint, nothing compiled": ("hint", small),
        "Small modded solve, nothing compiled": ("solve", SMALL_MODDED),
    }
    launched = {
        "Large solve, after the first launch": ("solve", LARGE),
        "Large hint, after the first launch": ("hint", LARGE),
        "Large modded solve, after the first launch": ("solve", LARGE_MODDED),
    }
    firsts = {name: measure(folder / f"new-{at}", *task) for at, (name, task) in enumerate(cold.items())}
    unlaunched = measure(folder / "unlaunched", "solve", LARGE)
    print(f"The first launch's background work takes {measure(home, 'background'):.0f} s")
    firsts |= {name: measure(home, *task) for name, task in launched.items()}
    laters = {
        name: median(measure(home, *task) for _ in range(RUNS)) for name, task in (cold | launched).items()
    }
    met = [report(name, firsts[name], later) for name, later in laters.items()]
    report("Large solve, nothing compiled", unlaunched, laters[next(iter(launched))], judged=False)
    return all(met)


def openings(folder: Path) -> bool:
    def first_time(what: str) -> float:
        return median(measure(folder / f"{what} {run}", "open", what) for run in range(RUNS))

    shipped = first_time("shipped")
    names = {"endless": "Endless Master", "daily page": "Daily's page", "daily": "Daily's puzzle"}
    met = [
        report(f"{name}, against a shipped level", first_time(what), shipped) for what, name in names.items()
    ]
    return all(met)


def main(words: list[str]) -> int:
    if words and words[0] in TASKS:
        print(TASKS[words[0]](*words[1:]))
        return 0
    parts = {"solving": solving, "opening": openings}
    if not set(words) <= set(parts):
        sys.exit(__doc__)
    print(f"{'':52} {'first':>8} {'against':>8}  (at most {MOST_RATIO}x)")
    with tempfile.TemporaryDirectory() as folder:
        met = [parts[name](Path(folder)) for name in words or parts]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
