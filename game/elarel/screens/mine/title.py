"""elarel's title screen."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from PIL import Image

from game.elarel.chapters import shipped_chapters
from game.elarel.files.map_files import title_of
from game.elarel.progress import MineProgress, shipped_map
from game.elarel.screens.dropped import choose_saved
from game.elarel.screens.menu import ElarelMenu, open_editor
from game.elarel.screens.mine.chapter_map import ChapterMap
from game.elarel.screens.mine.logo import ASPECT, ore_logo
from game.elarel.screens.page import MinePage
from game.elarel.screens.view import tileset_for
from game.ui.widgets import UI, Box, Drawing, Label, Painter, PushButton, style
from systems.elarel.rendering.art.tilesets import Tileset
from systems.elarel.rendering.cutaway import ROCK, SKY, cutaway

PREMISE = (
    "The miners of Elarel left in a hurry, and their pay is still down there. "
    "So is every loose stone, hanging just where it stopped. "
    "Nothing falls until you stir. Gather the chests, and find the stairs."
)
CELL, LOGO = 50, 104
_SKY_ROWS = 6
_UNDERGROUND = (
    "OOOOOOOOOOOOO|OO",
    "OOOOOOOOOO 0 | O",
    "OOOOOOOOO  x |cO",
    "OOOOOOOOOb   |OO",
    "OOOOOOOOOH F@ _O",
    "OOOOOOOOOOOOOOOO",
)


@lru_cache(maxsize=1)
def _illustration(tileset: Tileset, side: int, beside: int, above: int) -> Image.Image:
    """With so many more cells on each side, and as many more above as below."""
    rows = [ROCK * beside + row + ROCK * beside for row in (*_UNDERGROUND, *[_UNDERGROUND[-1]] * above)]
    return cutaway([*[SKY * len(rows[0])] * (_SKY_ROWS + above), *rows], tileset, side)


class ElarelTitle(MinePage):
    """The screen on which elarel opens: its name, its premise and the ways in."""

    def on_show(self) -> None:
        self.progress = MineProgress(self.app.profile, shipped_chapters())

    def build(self, ui: UI) -> None:
        stage = ui.bounds.place(len(_UNDERGROUND[0]) * CELL, (_SKY_ROWS + len(_UNDERGROUND)) * CELL)
        beside, above = math.ceil(stage.x / CELL), math.ceil(stage.y / CELL)
        image = _illustration(tileset_for(self.app), self.pixels(CELL), beside, above)
        ui.add(
            Drawing(
                stage.inset(-beside * CELL, -above * CELL), lambda painter, box: painter.image(box, image)
            )
        )
        self.header()
        left = max(stage.x - 60, 0) + 36
        ui.add(Drawing(Box(left, stage.y + 56, LOGO * ASPECT, LOGO), _paint_logo))
        words = Box(left + 4, stage.y + 166, stage.x + 490 - left, 96)
        ui.add(Label(words, PREMISE, 16, wrap=True, shadow=True))
        self._add_buttons(Box(left, stage.y + 346, 380, 232))

    def _add_buttons(self, room: Box) -> None:
        app, add, progress = self.app, self.ui.add, self.progress
        first, room = room.cut("top", 62)
        go: Callable[[], None]
        if path := progress.next_level:
            number = progress.chapters.playlist.index(path) + 1
            verb = "Continue" if number > 1 or progress.last_played else "Begin"
            note, go = f"{number}. {title_of(shipped_map(path).level, path)}", partial(self._go_down, path)
        else:
            verb, note, go = "Continue", "Every level is solved", self._open_map
        add(PushButton(first, "", go, kind="primary", default=True, key="continue", tip=f"{verb}: {note}"))
        top, bottom = first.inset(10, 5).rows((3, 2), 0)
        add(Label(top, verb, 21, style.INK, bold=True, align="center"))
        add(Label(bottom, note, 13, style.INK, align="center"))
        second, room = room.cut("top", 50)
        add(
            PushButton(second, "Map of the mine", self._open_map, icon="map", size=18, tip="Choose any level")
        )
        others: tuple[tuple[str, str, Callable[[], object], str], ...] = (
            ("More levels", "grid", lambda: app.push(ElarelMenu(app)), "Your own levels, packs and mods"),
            ("Editor", "pencil", partial(open_editor, app, None), "Make a level of your own"),
            ("Load", "folder", partial(choose_saved, app), "Open a saved game or a level"),
            ("Options", "gear", partial(app.open, "options"), "Sound, picture and keys"),
        )
        for box, (text, icon, run, tip) in zip(room.stack(4, 42, 8, 2), others, strict=True):
            add(PushButton(box, text, run, icon=icon, size=15, tip=tip))

    def _open_map(self) -> None:
        self.app.push(ChapterMap(self.app))

    def _go_down(self, path: Path) -> None:
        """Leaving the level then comes out on the map."""
        self._open_map()
        self.play(path)


def _paint_logo(painter: Painter, box: Box) -> None:
    painter.image(box, ore_logo(max(16, round(box.h * painter.scale))))
