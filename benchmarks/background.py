"""What background work costs the frames of a new installation, and whether it ends.

    xvfb-run -s "-screen 0 1280x720x24" python -m benchmarks.background [--compiled] [PART ...]

The parts are menu, play, cards, editor and ending. They take about three minutes.
`--compiled` keeps the usual compile cache, and so leaves the compiler out. This needs Linux's /proc.

Every frame is drawn, while each kind of work runs and is stopped by turns. A frame lasts from when it is due
until its picture is finished, and is late if it takes SPARE longer than the median with the work stopped.
"Own" is the most processor time that the game's Python threads took in one frame, and is set against the
scene with no work at all. The control is a process at the workers' priority that the game does not suspend.
It shows what priority alone achieves, and is not judged.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Any

from benchmarks.frame_timing import HEADING, REFRESH, WARM_SECONDS, WORK_SECONDS, Game, Steps, while_

ROOT = Path(__file__).parents[1]
MOST_IDLE = 0.05  # of one core
IDLE_SECONDS, END_SECONDS = 3, 5
SAMPLE_SECONDS = 4  # of work that outlasts it
MENU, PLAY, PAGE, EDITOR = "Main menu", "Play", "A Levelset's page", "Editor"
HARD_LEVEL = ROOT / "benchmarks/solver_levels/standard/small-1.yaml"
SMALL_LEVEL = ROOT / "assets/generated/daily/2027-01-05.yaml"
PARTS = "menu", "play", "cards", "editor", "ending"


# Processes.


def _stat(pid: int | str) -> list[str]:
    """The fields after the name, or none if the process has gone."""
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return []


def session_of(leader: int) -> list[int]:
    """The living processes of that session, to which an orphan still belongs."""
    stats = {int(each.name): _stat(each.name) for each in Path("/proc").glob("[0-9]*")}
    return [pid for pid, stat in stats.items() if stat and int(stat[3]) == leader and stat[0] != "Z"]


def session_seconds(leader: int) -> float:
    """The processor time of its processes, and of those that they have waited for."""
    ticks = sum(int(each) for pid in session_of(leader) for each in _stat(pid)[11:15])
    return ticks / os.sysconf("SC_CLK_TCK")


# The kinds of work.


def making_ahead(game: Game, scene: str) -> None:
    from game.chromentum.progress.making_ahead import coming_days, make_ahead
    from game.kit.background import STARTS_AFTER, BackgroundWork

    work = BackgroundWork()
    make_ahead(work, coming_days(date(2099, 1, 1)))
    work.start()
    game.measure(
        scene, "making levels ahead", while_(lambda: work.update(STARTS_AFTER) or work.busy), SAMPLE_SECONDS
    )
    work.close()


def sound(game: Game, scene: str) -> None:
    from systems.audio.effects import PLAIN

    def steps() -> Steps:
        yield from while_(lambda: not (mixer.made_ahead and mixer.music.playing and mixer.ambience.playing))
        for name in PLAIN:
            app.play_sound(name)
            yield

    app, mixer = game.app, game.app.mixer
    app.change(music_volume=0.5, ambience_volume=0.5, sound_volume=0.5)
    game.measure(scene, "making music and effects", steps())
    app.change(music_volume=0, ambience_volume=0, sound_volume=0)
    app.loops.close()


def hard_play(game: Game, claimed: bool = False) -> Any:
    from game.chromentum.definition import CHROMENTUM
    from game.ui.play.screen import PlayScreen

    level, catalogue = CHROMENTUM.read(HARD_LEVEL)
    if claimed:
        command = sys.executable, "-c", "from game.cli.main import main; main()", "solve", "--json"
        # In a home of its own, or the proof would be known.
        with tempfile.TemporaryDirectory() as home:
            found = subprocess.check_output(
                [*command, HARD_LEVEL], env=os.environ | {"CHROMENTUM_HOME": home}
            )
        level = replace(
            level, solution=tuple(CHROMENTUM.parse_actions(json.loads(found)["solution"]))
        ).with_claim()
    screen = PlayScreen(game.app, CHROMENTUM, level, catalogue)
    # Held back, so that the screen's own first frames are not counted against it.
    claim, screen.claim = screen.claim, None
    return game.show(screen), claim


# The scenes.


def first_launch(game: Game) -> None:
    """The work of the first minute, and then the rest that follows it."""
    from game.chromentum.progress.level_index import LevelIndex
    from game.kit.background import BackgroundWork
    from game.menus.start import start_background_work

    app = start_background_work(game.app)
    work, index, main_menu = app.service(BackgroundWork), app.service(LevelIndex), app.open("main menu")
    app.sign_in(app.profiles.create("Ada"))
    while app.screen is not main_menu:
        app.remove(app.screen)
    game.frames(WARM_SECONDS)
    kind, busy = "compiling, and reading levels", lambda: work.busy or index.indexing
    game.measure(MENU, kind, while_(busy), SAMPLE_SECONDS)
    screen, _ = hard_play(game)
    game.measure(PLAY, kind, while_(busy), SAMPLE_SECONDS)
    screen.close()

    options, began = app.open("options"), time.perf_counter()
    game.frames(WARM_SECONDS)
    own = max(game.frames(600, while_(lambda: busy() or app.idle < 6.5), drawn=False).owns)
    print(
        f"The first launch's work ends after {time.perf_counter() - began:.0f} s more in a still menu. "
        f"Own, until then: {1000 * own:.1f} ms{'  MISSED' * (own > REFRESH)}"
    )
    game.met &= own <= REFRESH
    before = session_seconds(os.getpid())
    game.frames(IDLE_SECONDS, drawn=False)
    share = (session_seconds(os.getpid()) - before) / IDLE_SECONDS
    missed = busy() or share > MOST_IDLE
    print(f"In a still menu all the game's processes then use {share:.1%} of one core{'  MISSED' * missed}")
    game.met &= not missed
    options.close()


def menu(game: Game) -> None:
    game.frames(WARM_SECONDS)
    sound(game, MENU)
    making_ahead(game, MENU)
    game.report(MENU)


def play(game: Game) -> None:
    screen, _ = hard_play(game)
    game.frame(lambda: screen.command("hint"))
    game.measure(PLAY, "a hint", while_(lambda: screen.mode.ladder.searching))
    screen.command("cancel_hint")
    sound(game, PLAY)
    making_ahead(game, PLAY)
    game.report(PLAY)
    screen.close()

    screen, claim = hard_play(game, claimed=True)
    screen.claim = claim
    game.measure(PLAY, "proving a claim", while_(lambda: not claim.over))
    claim.close()
    game.report(PLAY)
    screen.close()


def cards(game: Game) -> None:
    from game.chromentum.screens.levels import Levels
    from game.chromentum.screens.thumbnails import Thumbnails
    from game.storage.levelset import Levelset, find_levelsets, write_levelset
    from game.storage.paths import user_levels

    (folder := user_levels() / "mine").mkdir(parents=True)
    copies = [Path(shutil.copy(path, folder)) for path in islice(sorted(SMALL_LEVEL.parent.iterdir()), 6)]
    write_levelset(Levelset(folder, "Mine", tuple(path.name for path in copies)))
    sets = find_levelsets()[0]
    screen = game.show(Levels(game.app, sets, next(s for s in sets if s.folder == folder), lambda: sets))
    thumbnails = game.app.service(Thumbnails)
    game.measure(PAGE, "drawing cards", while_(lambda: thumbnails.busy))
    thumbnails.on_new_screen()
    thumbnails.close()
    game.report(PAGE)
    screen.close()


def editor(game: Game) -> None:
    from game.chromentum.screens.editor.screen import ChromentumEditor
    from game.storage.paths import user_levels

    user_levels().mkdir(parents=True, exist_ok=True)
    game.app.push(screen := ChromentumEditor(game.app, Path(shutil.copy(SMALL_LEVEL, user_levels()))))
    solver, strip = screen.solver, screen.suggestions
    game.frames(WORK_SECONDS, while_(lambda: screen.toolbox.pictures.wanted))

    def click(step: Callable[[], object]) -> None:
        """With the frames that draw the board anew, which are slow with no work too."""
        game.frame(step)
        game.frames(WARM_SECONDS, while_(lambda: not screen.canvas.view.settled))

    click(lambda: screen.flip(vertically=True))
    game.measure(EDITOR, "analysis", while_(lambda: solver.busy or not solver.appraisal))
    click(strip.toggle)
    pictured = while_(lambda: not strip.cards or len(strip.pictures.ready) < len(strip.cards))
    game.measure(EDITOR, "Suggest, to its first pictures", pictured)
    strip.close()
    game.frames(WARM_SECONDS)
    game.report(EDITOR)
    screen.close()


def scenes(words: list[str]) -> bool:
    from game.kit.collector import sweep_in_pauses

    game = Game()
    sweep_in_pauses()
    first_launch(game)
    print(HEADING)
    for scene in (menu, play, cards, editor):
        if scene.__name__ in words:
            scene(game)
    game.app.close()
    return game.met


def at_work() -> None:
    """The game as a player starts it, with several workers busy."""
    from game.chromentum.definition import CHROMENTUM
    from game.menus.start import run

    def first(app: Any) -> None:
        from game.ui.play.screen import PlayScreen

        app.mixer.audible = True
        app.open("main menu")
        app.push(screen := PlayScreen(app, CHROMENTUM, *CHROMENTUM.read(HARD_LEVEL)))
        screen.command("hint")

    run(first)


def launch(home: Path, words: list[str]) -> subprocess.Popen[bytes]:
    environment = os.environ | {"CHROMENTUM_HOME": str(home)}
    if "--compiled" not in words:
        environment["NUMBA_CACHE_DIR"] = str(home / "kernels")
    command = [sys.executable, "-m", "benchmarks.background", *words]
    return subprocess.Popen(command, env=environment, cwd=ROOT, start_new_session=True)


def ends(home: Path, how: str, number: int) -> bool:
    """SIGTERM quits as the window's close button does."""
    game, deadline = launch(home, ["at work"]), time.monotonic() + 60
    # The game, its resource tracker, and the workers for levels, the hint, sound and the compiler.
    while len(session_of(game.pid)) < 6 and time.monotonic() < deadline and game.poll() is None:
        time.sleep(0.1)
    time.sleep(2)
    children, began = len(session_of(game.pid)) - 1, time.monotonic()
    game.send_signal(number)
    while (left := session_of(game.pid)) and time.monotonic() < began + END_SECONDS:
        time.sleep(0.02)
    seconds, missed = time.monotonic() - began, bool(left) or children < 3
    print(f"{seconds:.1f} s after a {how}, {len(left)} of {children} processes are left{'  MISSED' * missed}")
    for pid in left:
        os.kill(pid, signal.SIGKILL)
    game.wait()
    return not missed


def main(words: list[str]) -> bool:
    if words[:1] == ["at work"]:
        at_work()
        return True
    if words[:1] == ["scenes"]:
        return scenes(words)
    flags = [word for word in words if word == "--compiled"]
    parts = [word for word in words if word not in flags] or list(PARTS)
    if not set(parts) <= set(PARTS):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        met = [parts == ["ending"] or launch(Path(folder, "home"), ["scenes", *flags, *parts]).wait() == 0]
        if "ending" in parts:
            endings = {"quit": signal.SIGTERM, "kill": signal.SIGKILL}
            met += [ends(Path(folder, how), how, number) for how, number in endings.items()]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1:]))
