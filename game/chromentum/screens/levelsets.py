"""The Levelset select screen."""

import time
from functools import partial
from pathlib import Path

from components.core.faults import quoted
from game.chromentum.progress.player_progress import PlayerProgress
from game.chromentum.screens.campaign import progress_of
from game.chromentum.screens.level_page import LevelPage
from game.chromentum.screens.levels import Levels
from game.kit.stars import Star
from game.storage.levelset import Levelset, find_levelsets
from game.storage.names import names_in
from game.storage.paths import user_levels
from game.storage.profile_store import Value
from game.ui.app import App
from game.ui.widgets import UI, Box, Button, Label, ProgressBar, style

CAPTION = 56
STUDY_BUDGET = 0.004  # seconds of each frame


class Levelsets(LevelPage):
    """The page of installed Levelsets."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.look_again()

    def look_again(self) -> list[Levelset]:
        self._entries = names_in(user_levels())
        self.levelsets, self.faults = find_levelsets()
        self.app.files_changed()
        return self.levelsets

    def on_show(self) -> None:
        if self._entries != names_in(user_levels()):
            self.look_again()
        self.player_progress = progress_of(self.app)
        # There may be thousands of user levels, so their stars are worked out a few at a time.
        self._unread = {levelset: levelset.paths[:] for levelset in self.levelsets if not levelset.shipped}

    def update(self, seconds: float) -> None:
        deadline = time.perf_counter() + STUDY_BUDGET
        while self._unread and time.perf_counter() < deadline:
            levelset, paths = next(iter(self._unread.items()))
            if paths:
                self.player_progress.star(paths.pop())
            else:
                del self._unread[levelset]
                self.ui.refresh()

    def build(self, ui: UI) -> None:
        player_progress = self.player_progress
        strip, body = self.header("Choose a Levelset")
        self.points(strip, player_progress)
        if self.faults:
            notice, body = body.cut("bottom", 34)
            names = ", ".join(dict.fromkeys(_entry_name(fault.file) for fault in self.faults))
            explain = partial(self.app.tell, "Levelsets left out", _shown("\n\n".join(map(str, self.faults))))
            text, tip = _shown(f"Left out: {names}"), "See what is wrong"
            ui.add(Button(notice, text, explain, icon="warning", size=14, color=style.RED, tip=tip))
        columns = 5 if body.w > body.h else 3
        with ui.scroll(body.inset(-4)) as inner:
            # A sliver of a fourth row shows that there is more.
            height = min(230, (inner.h - 20 - 30 * (len(self.levelsets) > 15)) / 3)
            boxes = inner.stack(len(self.levelsets), height, 10, columns)
            for box, levelset in zip(boxes, self.levelsets, strict=True):
                self._levelset_button(box, levelset, player_progress)

    def _levelset_button(self, box: Box, levelset: Levelset, player_progress: PlayerProgress) -> None:
        unread = levelset in self._unread
        stars = [Star.NONE] * len(levelset.levels) if unread else player_progress.stars(levelset)
        lock = "" if unread else player_progress.set_lock(levelset, self.levelsets)
        if (
            levelset.earns_points
            and levelset.unlock == "bonus"
            and all(locks := player_progress.level_locks(levelset, self.levelsets))
        ):
            lock = next(iter(locks), "")
        solved = len(stars) - stars.count(Star.NONE)
        gold = 0 < solved == len(stars)
        earned = (
            f"{sum(stars)} of {2 * len(stars)} Star Points"
            if levelset.earns_points
            else "Earns no Star Points"
        )
        tip = "\n".join(filter(None, (levelset.name, levelset.description, lock or earned)))
        if levelset.requires and not levelset.prerequisite(self.levelsets):
            tip += f"\nIt follows {quoted(levelset.requires)}, which is not installed, so it is open."
        cover = levelset.paths[stars.index(min(stars))] if stars else None  # the next to solve
        face = self.thumbnail_face(cover, CAPTION, locked=bool(lock), gold=gold)
        self.ui.add(
            Button(
                box,
                "",
                partial(self._open, levelset),
                draw=face,
                tip=tip,
                key=str(levelset.folder),
                default=not (lock or gold),
            )
        )
        name, rest = box.cut("bottom", CAPTION)[0].inset(10, 6).cut("top", 24, 2)
        count, bar = rest.cut("right", 46, 4)
        self.ui.add(
            Label(name, levelset.name, 16, style.MUTED if lock else style.TEXT, bold=True, shadow=gold)
        )
        self.ui.add(
            ProgressBar(bar.place(bar.w, 6), solved / max(1, len(stars)), style.WHITE if gold else style.GOLD)
        )
        self.ui.add(
            Label(
                count,
                f"{'…' if unread else solved}/{len(stars)}",
                13,
                style.TEXT if gold else style.MUTED,
                align="right",
            )
        )

    def _open(self, levelset: Levelset) -> None:
        self.app.push(Levels(self.app, self.levelsets, levelset, self.look_again))


def _shown(text: str) -> str:
    """A file's name need not be valid Unicode."""
    return text.encode(errors="replace").decode()


def _entry_name(file: object) -> str:
    """What the player sees of it in their levels folder."""
    path = Path(str(file))
    return path.relative_to(user_levels()).parts[0] if user_levels() in path.parents else path.parent.name


def open_levelset(app: App, folder: Path) -> None:
    menu = Levelsets(app)
    app.push(menu)
    for levelset in menu.levelsets:
        if levelset.folder == folder:
            app.push(Levels(app, menu.levelsets, levelset, menu.look_again))


def carry_on(app: App, latest: Value) -> None:
    """Go straight back to where the player last was, with the usual screens to return through."""
    menu = Levelsets(app)
    app.push(menu)
    for levelset in menu.levelsets:
        if (levelset.folder.name, levelset.shipped) == (latest["folder"], latest["shipped"]):
            levels = Levels(app, menu.levelsets, levelset, menu.look_again)
            app.push(levels)
            levels.carry_on(latest["file"])
            return
