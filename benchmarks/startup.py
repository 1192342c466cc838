"""Time to the main menu's first frame, with the shipped levels and with ten times as many; and idle CPU.

xvfb-run -s "-screen 0 1280x720x24" python benchmarks/startup.py
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 5
MOST_SLOWDOWN = 1.5
IDLE_SECONDS = 5


def first_frame() -> None:
    from game.menus.start import connect
    from game.ui.launch import open_app

    app = connect(open_app())
    app.open("main menu")
    app.frame(0)
    app.ctx.finish()
    print(flush=True)
    app.close()


def idle_share() -> None:
    """Print the share of one core that the Options screen takes once nothing moves."""
    from game.menus.start import connect
    from game.ui.launch import open_app

    app = connect(open_app())
    import pyglet

    def stop(_: float, began: float) -> None:
        print((time.process_time() - began) / IDLE_SECONDS)
        app.quit()

    def start(_: float) -> None:
        pyglet.clock.schedule_once(stop, IDLE_SECONDS, time.process_time())

    app.open("options")
    pyglet.clock.schedule_once(start, 8)
    app.run()
    app.close()


def furnish(home: Path, copies: int) -> int:
    """A player who has solved every shipped level, and `copies` more of each set. Returns the level count."""
    os.environ["CHROMENTUM_HOME"] = str(home)
    from components.chromentum.actions import format_actions
    from game.chromentum.files.level import read_level
    from game.chromentum.progress.level_index import LevelIndex
    from game.chromentum.progress.player_progress import RECORDS
    from game.storage.paths import user_levels
    from game.storage.profiles import Profiles
    from game.storage.settings import store_settings

    level_index, player = LevelIndex(), Profiles(print).create("Ada")
    store_settings({"player": player.id})
    for levelset in level_index.scoring:
        for path in levelset.paths:
            entry = {"actions": format_actions(read_level(path).level.solution or ()), "hinted": False}
            player.put(RECORDS, level_index.summary(path).digest, {"solutions": [entry]})
        for copy in range(copies):
            shutil.copytree(levelset.folder, user_levels() / f"{levelset.folder.name}-{copy}")
    return (copies + 1) * sum(len(levelset.levels) for levelset in level_index.scoring)


def launch(home: Path, task: str) -> tuple[float, str]:
    began = time.perf_counter()
    environment = os.environ | {"CHROMENTUM_HOME": str(home)}
    with subprocess.Popen([sys.executable, __file__, task], env=environment, stdout=subprocess.PIPE) as game:
        assert game.stdout
        line = game.stdout.readline()
        seconds = time.perf_counter() - began
    assert game.returncode == 0
    return seconds, line.decode()


def main() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        homes = [Path(folder) / name for name in ("plain", "tenfold")]
        counts = [furnish(home, copies) for home, copies in zip(homes, (0, 9), strict=True)]
        cold = [launch(home, "first_frame")[0] for home in homes]
        rounds = [[launch(home, "first_frame")[0] for home in homes] for _ in range(RUNS)]
        idle = float(launch(homes[0], "idle_share")[1])
    warm = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for count, first, later in zip(counts, cold, warm, strict=True):
        print(f"{count:>5} levels: {later:.2f} s to the first frame ({first:.2f} s with no cache)")
    print(f"Ten times the levels take {warm[1] / warm[0]:.2f} times as long (target: {MOST_SLOWDOWN})")
    print(f"A still menu uses {idle:.1%} of one core")
    return warm[1] / warm[0] <= MOST_SLOWDOWN


if __name__ == "__main__":
    if len(sys.argv) > 1:
        {"first_frame": first_frame, "idle_share": idle_share}[sys.argv[1]]()
    else:
        sys.exit(not main())
