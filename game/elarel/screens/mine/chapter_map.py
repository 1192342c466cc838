"""The map of elarel's chapters: the mine cut through, with a gallery for each chapter."""

import math
import time
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

from PIL import Image

from game.elarel.chapters import MapChapter, shipped_chapters
from game.elarel.commands import moves_text
from game.elarel.files.map_files import title_of
from game.elarel.pictures import map_picture
from game.elarel.progress import MineProgress, shipped_map
from game.elarel.screens.menu import open_editor
from game.elarel.screens.page import MinePage
from game.elarel.screens.view import tileset_for
from game.kit.stars import Star
from game.ui.app import App
from game.ui.page import paint_star
from game.ui.play.buttons import glass
from game.ui.widgets import UI, Box, Drawing, Label, Painter, Panel, PushButton, style
from systems.elarel.rendering.art.tilesets import Art, Tileset, picture
from systems.elarel.rendering.cutaway import LADDER, ROCK, SKY, cutaway, with_ragged_top

CELL, DETAILS = 40, 104
COLUMNS = 18  # of a gallery, from one ladder to the other
SKY_ROWS, GALLERY_ROWS, OVERLAP = 3, 4, 0.55
PREVIEW = 150, 88
FIRST_BUDGET, WORK_BUDGET = 0.25, 0.02  # seconds for reading levels: on opening, and then in each frame
# What is left lying at the ends of each kind of gallery.
_PROPS = {"topsoil": "0", "slate": "_", "ice": "I", "works": "G", "lake": "r", "magma": "F", "crystal": "g"}


def _gallery_rows(index: int, last: bool, look: str, beside: int) -> list[str]:
    """The way in is on the left of the first gallery, and each way down at the far end."""
    inner = COLUMNS - 2
    rows = [
        LADDER + ROCK * (inner + 1),
        LADDER + " " * inner + (" " if last else ROCK),
        LADDER + " " * (inner - 1) + _PROPS.get(look, "P") + ("H" if last else LADDER),
        ROCK * (inner + 1) + (ROCK if last else LADDER),
    ]
    return [ROCK * beside + row[:: -1 if index % 2 else 1] + ROCK * beside for row in rows]


@lru_cache(maxsize=10)
def _gallery(index: int, last: bool, look: str, beside: int, tileset: Tileset, side: int) -> Image.Image:
    rows = _gallery_rows(index, last, look, beside)
    sky = [SKY * len(rows[0])] * SKY_ROWS * (index == 0)
    image = cutaway([*sky, *rows], tileset, side, index * 5)
    return with_ragged_top(image, side, index) if index else image


@lru_cache(maxsize=24)
def _preview(path: Path, tileset: Tileset, scale: float) -> Image.Image:
    return map_picture(*shipped_map(path), tileset, (round(PREVIEW[0] * scale), round(PREVIEW[1] * scale)), 0)


@dataclass(eq=False)
class _Doorway(PushButton):
    """The button of one level. Only its own drawing shows."""

    def paint(self, painter: Painter) -> None:
        if self.draw:
            self.draw(painter, self.shown)


class ChapterMap(MinePage):
    """The screen on which a shipped level is chosen. A bar beneath describes the one that is pointed at."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.chapters = shipped_chapters()
        self._paths = {f"level {number}": path for number, path in enumerate(self.chapters.playlist, 1)}
        self.stars: dict[Path, Star] = defaultdict(lambda: Star.NONE)

    def on_show(self) -> None:
        self.progress = MineProgress(self.app.profile, self.chapters)
        self.here = self.progress.next_level or self.progress.last_played or self.chapters.playlist[0]
        self.chosen, self._centred = self.here, ""
        # The nearest are read first, so the last of this list.
        here = self._number(self.here)
        self.unread = sorted(self.chapters.playlist, key=lambda path: -abs(self._number(path) - here))
        self._read_stars(FIRST_BUDGET)
        self.ui.refresh(focus=f"level {self._number(self.here)}")

    def _number(self, path: Path) -> int:
        return self.chapters.playlist.index(path) + 1

    def _read_stars(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while self.unread and time.perf_counter() < deadline:
            path = self.unread.pop()
            if (star := self.progress.star(path)) != self.stars[path]:
                self.stars[path] = star
                self.ui.refresh()

    def update(self, seconds: float) -> None:
        ui = self.ui
        self._read_stars(WORK_BUDGET)
        ui.settle()
        focus = ui.focus
        if (
            focus
            and focus.scroll
            and focus.key != self._centred
            and (self.app.using_keys or not self._centred)
        ):
            self._centred = focus.key
            focus.scroll.move(focus.shown.cy - focus.scroll.box.cy)
        pointed = ui.focus if self.app.using_keys else ui.hover
        if pointed and (path := self._paths.get(pointed.key, self.chosen)) != self.chosen:
            self.chosen = path
            ui.refresh()

    def build(self, ui: UI) -> None:
        details, room = ui.bounds.cut("bottom", DETAILS, 0)
        beside = math.ceil((room.w / CELL - COLUMNS) / 2)
        self.add_rock()
        with ui.scroll(room, key="mine"):
            top = 0.0
            for index, chapter in enumerate(self.chapters.chapters):
                last = chapter is self.chapters.chapters[-1]
                sky = SKY_ROWS * (index == 0)
                rows = sky + GALLERY_ROWS
                band = Box(
                    room.cx - (COLUMNS / 2 + beside) * CELL, top, (COLUMNS + 2 * beside) * CELL, rows * CELL
                )
                look = (
                    index,
                    last,
                    chapter.look,
                    beside,
                    tileset_for(self.app, chapter.look),
                    self.pixels(CELL),
                )
                ui.add(Drawing(band, partial(_paint_gallery, look=look)))
                gallery = Box(room.cx - COLUMNS / 2 * CELL, top + sky * CELL, COLUMNS * CELL, 3 * CELL)
                self._add_chapter(gallery, index, chapter)
                top = band.bottom - OVERLAP * CELL
        self._add_details(details)

    def _add_chapter(self, gallery: Box, index: int, chapter: MapChapter) -> None:
        ui, levels, backwards = self.ui, chapter.levels, index % 2 == 1
        solved = sum(bool(self.stars[path]) for path in levels)
        name, tally = f"{index + 1}. {chapter.name}", f"{solved} / {len(levels)}"
        width = ui.text_width(name, 15, True) + ui.text_width(tally, 12, True) + 44
        sign = Box(gallery.x, gallery.y + 8, gallery.w, 27).inset(CELL * 1.3, 0)
        sign = sign.place(width, sign.h, "right" if backwards else "left")
        ui.add(Drawing(sign, glass(8), tip=chapter.about))
        ui.add(Label(sign.inset(12, 0), name, 15, style.GOLD, bold=True))
        ink = style.GREEN if solved == len(levels) else style.MUTED
        ui.add(Label(sign.inset(12, 0), tally, 12, ink, bold=True, align="right"))
        # Between the way in and what lies at the far end.
        row = Box(
            gallery.x + CELL * (2 if backwards else 1.2),
            gallery.y + CELL + 4,
            (COLUMNS - 3.2) * CELL,
            2 * CELL - 3,
        )
        places = row.columns(len(levels), 0)
        for path, place in zip(levels, reversed(places) if backwards else places, strict=True):
            ui.add(
                _Doorway(
                    place.place(min(place.w - 2, 52), place.h),
                    on_click=partial(self.play, path),
                    on_right_click=partial(open_editor, self.app, path),
                    draw=partial(self._paint_doorway, path=path, backwards=backwards),
                    tip="Click to play, or right-click to edit a copy",
                    key=f"level {self._number(path)}",
                    default=path == self.here,
                    sound="open",
                )
            )

    def _title(self, path: Path) -> str:
        return f"{self._number(path)}. {title_of(shipped_map(path).level, path)}"

    def _paint_doorway(self, painter: Painter, box: Box, path: Path, backwards: bool) -> None:
        star, tileset = self.stars[path], tileset_for(self.app)
        door = box.place(min(46, box.w), min(46, box.w), "bottom")
        if path in (self.chosen, self.here):
            painter.rect(
                door.inset(-4),
                style.fade(style.GOLD if path == self.here else style.WHITE, 0.75),
                radius=10,
                blur=9,
            )
        painter.image(door, picture(tileset, Art("doorway", bool(star)), self.pixels(door.w)))
        ink = style.INK if star else style.TEXT
        painter.text(door.moved(0, 3), str(self._number(path)), 14, ink, bold=True, align="center")
        if star:
            paint_star(painter, Box.around(door.cx, door.y - 12, 22, 22), star)
        if star and self.progress.credit(path).is_new:
            badge = door.place(34, 14, "bottom")
            painter.rect(badge, style.ACCENT, radius=7)
            painter.text(badge, "NEW", 9, style.NIGHT, bold=True, align="center")
        if path == self.here:
            miner = Box.around(door.cx + (1 if backwards else -1) * 27, door.bottom - 21, 42, 42)
            painter.image(miner, picture(tileset, Art("player", mirrored=backwards), self.pixels(miner.w)))
        if path == self.here and not star:
            pointer = picture(tileset, Art("chevron", turn=2), self.pixels(24))
            painter.image(Box.around(door.cx, door.y - 13, 24, 24), pointer, tint=style.GOLD)

    def _add_details(self, bar: Box) -> None:
        ui, path, progress = self.ui, self.chosen, self.progress
        chapter, level = self.chapters.chapter_of(path), shipped_map(path).level
        assert chapter
        ui.add(
            Panel(
                bar.inset(-2, 0)._replace(h=bar.h + 2),
                radius=0,
                shadow=True,
                tip="The level that is pointed at",
            )
        )
        inner = bar.place(min(bar.w, 1000), bar.h).inset(14, 8)
        side, inner = inner.cut("left", 96, 14)
        back, tally = side.rows(2, 4)
        ui.add(PushButton(back, "Back", self.back, icon="left", sound="", tip="Go back (Esc)"))
        stars = [self.stars[each] for each in self.chapters.playlist]
        tip = f"Levels solved, {stars.count(Star.GOLD)} of them with a Gold Star. They earn no Star Points"
        ui.add(
            Label(
                tally,
                f"{sum(map(bool, stars))} / {len(stars)}",
                15,
                bold=True,
                align="center",
                tip=tip,
                key="tally",
            )
        )
        frame, inner = inner.cut("left", PREVIEW[0], 14)
        image = _preview(path, tileset_for(self.app, chapter.look), min(2.5, self.app.pixels_per_unit))
        ui.add(Drawing(frame, lambda painter, box: painter.image(box, image, radius=8)))
        name, about, record = inner.rows((5, 4, 4), 0)
        ui.add(Label(name, self._title(path), 20, style.GOLD, bold=True, key="name"))
        ui.add(Label(about, f"{chapter.name}. {chapter.about}", 13, style.MUTED))
        records = progress.records(path)
        facts = [
            f"Your best: {moves_text(len(records.best))}" if records.best is not None else "",
            "Your star is from an earlier level" * (progress.star(path) > records.star),
            f"Gold Star: {moves_text(len(level.solution))}" if level.solution else "",
            "Part of the way through" * records.begun,
        ]
        ui.add(Label(record, "  ·  ".join(filter(None, facts)), 13, key="record"))


def _paint_gallery(painter: Painter, box: Box, look: tuple[int, bool, str, int, Tileset, int]) -> None:
    """It is made only once it comes into view."""
    painter.image(box.inset(-0.5), _gallery(*look))
