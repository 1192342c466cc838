"""Finding the installed Levelsets, and the page of those that are not on the map."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from components.core.faults import Fault, quoted
from game.chromentum.progress.journey import HIDDEN_TITLE
from game.chromentum.progress.player_progress import PlayerProgress
from game.chromentum.screens.campaign import progress_of
from game.chromentum.screens.level_page import SeaPage
from game.chromentum.screens.levels import Levels
from game.kit.stars import Star
from game.storage.levelset import Levelset, find_levelsets
from game.storage.names import names_in, valid_text
from game.storage.paths import user_levels
from game.ui.app import App
from game.ui.widgets import UI, Box, Label, ProgressBar, PushButton, style

CAPTION = 56
STUDY_BUDGET = 0.004  # seconds of each frame


class InstalledLevelsets:
    """The Levelsets that were found, and why anything was left out."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.look_again()

    def look_again(self) -> list[Levelset]:
        self._entries = names_in(user_levels())
        self.levelsets, self.faults = find_levelsets()
        self.app.files_changed()
        return self.levelsets

    def look_if_changed(self) -> None:
        if self._entries != names_in(user_levels()):
            self.look_again()


class LevelsetPage(SeaPage):
    """A page on which a Levelset is chosen."""

    def __init__(self, app: App, installed: InstalledLevelsets) -> None:
        super().__init__(app)
        self.installed = installed

    @property
    def levelsets(self) -> list[Levelset]:
        return self.installed.levelsets

    def on_show(self) -> None:
        self.installed.look_if_changed()

    def choose(self, levelset: Levelset, lock: str) -> None:
        self.app.play_sound("refuse" if lock else "open")
        if lock:
            self.app.toast(lock)
        else:
            self.show_levels(levelset)

    def show_levels(self, levelset: Levelset) -> Levels:
        self.app.acknowledge()
        self.app.push(levels := Levels(self.app, self.levelsets, levelset, self.installed.look_again))
        return levels

    def _show_attic(self) -> None:
        self.app.acknowledge()
        self.app.push(Attic(self.app, self.installed))

    def play_on(self, levelset: Levelset) -> None:
        """Open the level of this set that is due. If none is, stay here."""
        levels = self.show_levels(levelset)
        if (place := levels.due()) is None:
            levels.close()
        else:
            levels.play(place)


class MoreLevelsets(LevelsetPage):
    """The page of the Levelsets that are not on the map. `belongs` picks the mods' and the user's."""

    title = "More puzzles"

    def __init__(self, app: App, installed: InstalledLevelsets, belongs: Callable[[Levelset], bool]) -> None:
        super().__init__(app, installed)
        self._belongs = belongs

    def on_show(self) -> None:
        super().on_show()
        self.player_progress = progress_of(self.app)
        self._listed = list(filter(self._belongs, self.levelsets))
        # There may be thousands of user levels, so their stars are worked out a few at a time.
        self._unread = {levelset: levelset.paths[:] for levelset in self._listed}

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
        strip, body = self.header(self.title)
        self.points(strip, player_progress)
        if not self.in_attic and any(each.is_attic for each in self.levelsets):
            box, tip = (
                strip.inset(104, 0).cut("left", 140)[0],
                "The Attic: levels from earlier versions of the game",
            )
            ui.add(
                PushButton(
                    box, "Older levels", self._show_attic, icon="attic", size=15, sound="open", tip=tip
                )
            )
        body = self._footer(body)
        columns = 4 if body.w > body.h else 3
        with ui.scroll(body.inset(-4)) as inner:
            # A sliver of a fourth row shows that there is more.
            height = min(230, (inner.h - 20 - 30 * (len(self._listed) > 3 * columns)) / 3)
            boxes = inner.stack(len(self._listed), height, 10, columns)
            for box, levelset in zip(boxes, self._listed, strict=True):
                self._levelset_button(box, levelset, player_progress)

    def _footer(self, body: Box) -> Box:
        """Returns the room above it."""
        if faults := self.installed.faults:
            notice, body = body.cut("bottom", 34)
            explain = partial(self.app.tell, "Levelsets left out", valid_text("\n\n".join(map(str, faults))))
            text, tip = left_out(faults), "See what is wrong"
            self.ui.add(PushButton(notice, text, explain, icon="warning", size=14, color=style.RED, tip=tip))
        return body

    def _levelset_button(self, box: Box, levelset: Levelset, player_progress: PlayerProgress) -> None:
        unread = levelset in self._unread
        stars = [Star.NONE] * len(levelset.levels) if unread else player_progress.stars(levelset)
        gated = levelset.requires or levelset.is_attic
        lock = "" if unread and not gated else player_progress.entry_lock(levelset, self.levelsets)
        title = HIDDEN_TITLE if lock else levelset.name
        solved = len(stars) - stars.count(Star.NONE)
        gold = 0 < solved == len(stars)
        earned = (
            f"{sum(stars)} of {2 * len(stars)} Star Points"
            if levelset.earns_points
            else "Earns no Star Points"
        )
        tip = "\n".join(filter(None, (title, lock) if lock else (title, levelset.description, earned)))
        if levelset.requires and not levelset.prerequisite(self.levelsets):
            in_circle = levelset.circle(self.levelsets) or levelset.answers_to(levelset.requires)
            why = "leads back to this set" if in_circle else "is not installed"
            tip += f"\nIt follows {quoted(levelset.requires)}, which {why}, so it is open."
        cover = levelset.paths[stars.index(min(stars))] if stars else None  # the next to solve
        if levelset.is_attic and not lock:
            locks = player_progress.level_locks(levelset, self.levelsets)
            cover = levelset.paths[min(range(len(stars)), key=lambda at: (bool(locks[at]), stars[at]))]
        face = self.thumbnail_face(cover, CAPTION, locked=bool(lock), gold=gold)
        self.ui.add(
            PushButton(
                box,
                "",
                partial(self.choose, levelset, lock),
                sound="",
                draw=face,
                tip=tip,
                key=str(levelset.folder),
                default=not (lock or gold),
            )
        )
        name, rest = box.cut("bottom", CAPTION)[0].inset(10, 6).cut("top", 24, 2)
        count, bar = rest.cut("right", 46, 4)
        self.ui.add(Label(name, title, 14, style.MUTED if lock else style.TEXT, bold=True, shadow=gold))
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


class Attic(MoreLevelsets):
    """The page of the retired levels, by the set that they stood in."""

    title = "The Attic"

    def __init__(self, app: App, installed: InstalledLevelsets) -> None:
        super().__init__(app, installed, lambda levelset: levelset.is_attic)

    @property
    def in_attic(self) -> bool:
        return True

    def _footer(self, body: Box) -> Box:
        notice, body = body.cut("bottom", 20)
        note = "Levels from earlier versions of the game. A star here counts for the level that replaced it."
        self.ui.add(Label(notice, note, 15, align="center", plate=True))
        return body


def left_out(faults: Sequence[Fault]) -> str:
    return valid_text("Left out: " + ", ".join(dict.fromkeys(_entry_name(fault.file) for fault in faults)))


def _entry_name(file: object) -> str:
    """What the player sees of it in their levels folder."""
    path = Path(str(file))
    return path.relative_to(user_levels()).parts[0] if user_levels() in path.parents else path.parent.name
