"""The cost of a brush stroke on a 25 x 25 level, beside an ordinary frame of the editor.

xvfb-run -s "-screen 0 1280x720x24" python -m benchmarks.brush
"""

import os
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.frame import busy_level, report

LIMIT = 2
STROKES, LENGTH = 30, 6
LEFT_BUTTON = 1


def measure(folder: Path) -> bool:
    from game.menus.start import connect
    from game.ui.launch import open_app

    app = connect(open_app())
    from components.core.geometry import Position
    from game.chromentum.screens.editor.screen import ChromentumEditor

    (folder / "level.yaml").write_text(busy_level("move, shoot"))
    app.strict = True
    app.push(editor := ChromentumEditor(app, folder / "level.yaml"))
    window, view, chance = app.window, editor.canvas.view, random.Random(6)

    def frame(event: Callable[[], object] = lambda: None) -> float:
        """Milliseconds from an input event to the finished picture."""
        began = time.perf_counter()
        event()
        # No game time passes, so that the solver does not start and compete for the processor.
        editor.update(0)
        app.draw()
        app.ctx.finish()
        return (time.perf_counter() - began) * 1000

    def pixels(x: int, y: int) -> bytes:
        return bytes(app.ctx.screen.read(viewport=(x - 3, y - 3, 6, 6)))

    def paint(x: int, y: int, first: bool) -> float | None:
        """None if the tile was what the brush is already."""
        (across, up), level = view.locate(Position(x, y)), editor.level_editor.level
        at = round(across), round(up)
        # The pointer's outline comes first, so that only paint can change these pixels.
        frame(lambda: editor.on_mouse_motion(*at))
        before = pixels(*at)
        if first:
            cost = frame(lambda: window.on_mouse_press(*at, LEFT_BUTTON, 0))
        else:
            cost = frame(lambda: window.on_mouse_drag(*at, 0, 0, LEFT_BUTTON, 0))
        if editor.level_editor.level is level:
            return None
        shown.append(pixels(*at) != before)
        return cost

    shown: list[bool] = []
    ordinary: list[float] = []
    presses: list[float] = []
    drags: list[float] = []
    for stroke in range(STROKES):
        editor.level_editor.choose(
            editor.level_editor.catalogue.pieces[("slide", "wall", "empty")[stroke % 3]]
        )
        frame()
        while editor.wants_frame():
            frame()
        ordinary += [frame() for _ in range(LENGTH)]
        x, y = chance.randrange(25 - LENGTH), chance.randrange(25)
        costs = [paint(x + step, y, step == 0) for step in range(LENGTH)]
        window.on_mouse_release(0, 0, LEFT_BUTTON, 0)
        presses += filter(None, costs[:1])
        drags += filter(None, costs[1:])
    usual = statistics.median(ordinary)
    print(f"{app.ctx.info.RENDERER}; an ordinary frame takes {usual:.1f} ms")
    print(f"{sum(shown)} of {len(shown)} painted tiles showed in the next frame")
    results = [
        report(name, (cost := statistics.median(costs)) / usual, LIMIT, "x", f"{cost:.1f} ms")
        for name, costs in (("First tile of a stroke", presses), ("Each further tile", drags))
    ]
    app.close()
    return all(results) and all(shown)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHROMENTUM_HOME"] = home
        sys.exit(0 if measure(Path(home)) else 1)
