"""Send seeded random input to every screen, and watch for errors and for growth in memory or GPU objects.

python -m benchmarks.stress [EVENTS [SEED]]
"""

import gc
import os
import random
import sys
import tempfile
import traceback
import weakref
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from tests.window import open_player

KEYS = [
    *"abcdefghijklmnopqrstuvwxyz012345",
    *["up", "down", "left", "right", "enter", "space", "tab"] * 5,
    *["escape", "backspace", "delete", "home", "end", "pageup", "pagedown", "period", "minus", "f1", "f6"],
]
MODIFIERS = [""] * 8 + ["ctrl+", "shift+", "ctrl+shift+", "alt+"]
PAD = ["up", "down", "left", "right", "a", "a", "b", "x", "y", "back", "leftshoulder", "rightshoulder"]
TEXTS = ["Ada", "No", "1984", "É/\\'\"", "山田", " ", "a b\nc", "x" * 70, "%s{0}[red]"]
# The ways in from the main menu, as the buttons to click.
CLICKS = [
    *[
        "Map",
        "Editor",
        "elarel",
        "Options",
        "player",
        "Endless",
        "Daily",
        "Map/More puzzles/Older levels",
        "Editor/Story",
    ],
    *["elarel/Map of the mine", "elarel/continue", "elarel/Editor", "Continue"],
]
VISIT = 120  # events before starting again from the main menu, so that no screen takes them all
DRAWN = 0.1  # the share of events that a frame follows
# From the middle of the run to its end. Caches are bounded, but go on filling for a while.
MOST_GROWTH_MB, MOST_GROWTH_GPU = 40, 40


class Monkey:
    """A player who does anything at all. Each error but a Fault is counted, and printed once."""

    def __init__(self, seed: int, home: Path) -> None:
        self.player = open_player(640, 480)
        self.app, self.chance, self.home = self.player.app, random.Random(seed), home
        self.seen: Counter[str] = Counter()
        self.errors: Counter[tuple[str, int | None]] = Counter()
        self.visits = 0
        self.acts: dict[Callable[[], None], int] = {
            self._solve: 1, self._click_widget: 20, self._click: 22, self._key: 26, self._pad: 8,
            self._move: 6, self._drag: 6, self._wheel: 3, self._type: 3, self._wait: 6,
        }  # fmt: skip
        self.shown: weakref.WeakSet[object] = weakref.WeakSet()
        self.app.change(solutions=True, shoot_preview=True)
        self.doors: list[Callable[[], None]] = [
            *(partial(self._click_through, way.split("/")) for way in CLICKS),
            self._open_notebook,
            self._open_workbench,
            partial(self._open_level, "quest-*"),
            partial(self._open_level, "laboratory-*"),
        ]

    def _click_through(self, names: list[str]) -> None:
        for name in names:
            # What the monkey did last time may have left a question in the way, or taken a button away.
            if any(name in (each.key, getattr(each, "text", None)) for each in self.player.widgets):
                self.player.click(name)
            elif self.app.screen.overlay:
                self.app.screen.close()

    def _open_notebook(self) -> None:
        """With a few more ideas in it, since random play finds none."""
        from game.chromentum.ideas.catalogue import IDEAS
        from game.chromentum.ideas.examples import example_for
        from game.chromentum.progress.found_ideas import finds_in, keep_finds

        assert self.app.profile
        for name in self.chance.sample(sorted(IDEAS), 3):
            level, catalogue = example_for(name)
            keep_finds(self.app.profile, finds_in(level, catalogue, level.solution or (), "", None))
        self._click_through(["Notebook"])

    def _shipped_level(self, sets: str) -> Path:
        from game.storage.levelset import read_levelset
        from game.storage.paths import SHIPPED_LEVELS

        folder = self.chance.choice(sorted(SHIPPED_LEVELS.glob(sets)))
        return self.chance.choice(read_levelset(folder).paths)

    def _open_workbench(self) -> None:
        from game.chromentum.screens.workbench import Workbench

        self.app.push(Workbench(self.app, self._shipped_level("laboratory-*")))

    def _open_level(self, sets: str) -> None:
        """Even one that is locked."""
        from game.chromentum.progress.player_progress import LevelRef
        from game.chromentum.screens.levels import Levels
        from game.chromentum.screens.world_map.screen import open_levelset

        path = self._shipped_level(sets)
        open_levelset(self.app, path.parent)
        levels = self.app.screen
        assert isinstance(levels, Levels)
        levels.play(LevelRef(levels.levelset, levels.levelset.paths.index(path)))

    def run(self, events: int) -> None:
        visit = min(VISIT, events // len(self.doors) + 1)
        for number in range(events):
            try:
                self._step(number % visit == 0)
            except Exception as error:
                place = traceback.extract_tb(error.__traceback__)[-1]
                if not self.errors[place.filename, place.lineno]:
                    traceback.print_exc()
                self.errors[place.filename, place.lineno] += 1
                self.go_home()

    def _step(self, afresh: bool) -> None:
        if afresh or not self.app.screens:
            self.go_home()
            self.visits += 1
            self.doors[self.visits % len(self.doors)]()
            self.app.draw()
        self._stay_at_home()
        self.shown.update(self.app.screens)
        self.seen[type(self.app.screen).__name__] += 1
        self.chance.choices(list(self.acts), list(self.acts.values()))[0]()
        self.player.wait(0.05)
        self.player.sounds.clear()
        if self.app.screens and self.chance.random() < DRAWN:
            self.app.draw()
            self.app.ctx.gc()

    def go_home(self) -> None:
        from game.menus.main_menu import MainMenu

        app = self.app
        app.quit()
        if not app.profiles.all():
            app.sign_in(app.profiles.create("Monkey"))
        app.push(MainMenu(app))
        while len(app.screens) > 1:
            app.screen.back()

    def measure(self) -> tuple[float, int]:
        """Megabytes of memory and live GPU objects, at the main menu."""
        self.go_home()
        self.app.draw()
        gc.collect()
        self.app.ctx.gc()
        kinds = ("texture", "framebuffer", "buffer", "program", "vertex_array", "geometry")
        live = sum(made - freed for made, freed in (getattr(self.app.ctx.stats, kind) for kind in kinds))
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6, live

    @property
    def left_behind(self) -> list[object]:
        """The closed screens that something still holds."""
        return [screen for screen in self.shown if screen not in self.app.screens]

    def _stay_at_home(self) -> None:
        """A file dialog could otherwise be led to replace any of the user's files."""
        from game.ui.editor.file_dialog import FileDialog

        dialog = next((screen for screen in self.app.screens if isinstance(screen, FileDialog)), None)
        if dialog:
            typed = dialog.name.strip().strip("\"'")
            if typed.startswith(("/", "~")) or ".." in typed or not dialog.folder.is_relative_to(self.home):
                while dialog in self.app.screens:
                    self.app.screen.close()

    def _solve(self) -> None:
        """Random play seldom wins, and what follows a win needs its share of abuse too."""
        from game.ui.play.screen import PlayScreen

        screen = self.app.screen
        if isinstance(screen, PlayScreen) and screen.controller.in_control and screen.level.solution:
            screen.restart()
            screen.replay(screen.level.solution)
            screen.controller.replaying = False
            for _ in range(len(screen.level.solution) + 2):
                self.player.press("n")
                self.player.wait(0.5, step=0.1)

    def _point(self) -> tuple[int, int]:
        return round(self.chance.gauss(320, 130)), round(self.chance.gauss(240, 100))

    def _button(self) -> int:
        return self.chance.choice([1, 1, 1, 4, 4, 2])

    def _click_widget(self) -> None:
        if widgets := [widget for widget in self.player.widgets if widget.interactive]:
            box = self.chance.choice(widgets).shown
            self.player.click(self.app.to_points(box.cx, box.cy), self.chance.choice([1] * 6 + [4]))

    def _click(self) -> None:
        self.player.click(self._point(), self._button(), self.chance.choice([0] * 5 + [1, 2]))

    def _key(self) -> None:
        self.player.press(self.chance.choice(MODIFIERS) + self.chance.choice(KEYS))

    def _pad(self) -> None:
        self.player.pad(self.chance.choice(PAD))

    def _move(self) -> None:
        self.player.hover(self._point())

    def _drag(self) -> None:
        self.player.drag(self._point(), self._point(), self._button(), self.chance.choice([0, 0, 1, 2]))

    def _wheel(self) -> None:
        self.player.send("on_mouse_scroll", *self._point(), 0, self.chance.choice([-3, -1, -0.2, 0.2, 1, 3]))

    def _type(self) -> None:
        self.app.clipboard = self.chance.choice(TEXTS)
        self.player.type(self.chance.choice(TEXTS))

    def _wait(self) -> None:
        self.player.wait(self.chance.choice([0.3, 1, 2]), step=0.1)


def forbid_writes_outside(home: Path) -> None:
    def watch(event: str, details: tuple[Any, ...]) -> None:
        writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
        if (writes or event in ("os.remove", "os.rename", "shutil.rmtree")) and isinstance(
            details[0], str | Path
        ):
            path = Path(details[0])
            # A relative name is one inside a folder that is being removed, and that has been checked.
            allowed = path.is_relative_to(home) or "__pycache__" in path.parts or path.parts[1:2] == ("dev",)
            assert allowed or (event == "os.remove" and not path.is_absolute()), f"the game wrote to {path}"

    sys.addaudithook(watch)


def main(events: int = 100_000, seed: int = 1, rounds: int = 10) -> bool:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        os.environ.update(CHROMENTUM_HOME=folder, HOME=folder)
        random.seed(seed)
        monkey = Monkey(seed, home)
        forbid_writes_outside(home)
        measures = []
        for _ in range(rounds):
            monkey.run(events // rounds)
            measures.append(monkey.measure())
            print(
                f"{monkey.seen.total():>7} events  {measures[-1][0]:4.0f} MB  {measures[-1][1]} GPU objects",
                f" {len(gc.get_objects())} Python objects",
                *sorted(type(each).__name__ for each in monkey.left_behind),
                flush=True,
            )
        left_behind = len(monkey.left_behind)
        monkey.app.close()
    print(", ".join(f"{name} {count}" for name, count in monkey.seen.most_common()))
    memory, objects = (
        last - middle for middle, last in zip(measures[(rounds - 1) // 2], measures[-1], strict=True)
    )
    print(f"Growth over the second half: {memory:.0f} MB, {objects} GPU objects")
    print(f"Closed screens that are still held: {left_behind}")
    print(f"Errors: {monkey.errors.total()}")
    return not (monkey.errors or left_behind) and memory <= MOST_GROWTH_MB and objects <= MOST_GROWTH_GPU


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
