"""Saving and loading during play. Whatever a load replaces is set aside, and can be gone back to."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from components.core.common import Outcome
from game.elarel.commands import moves_text
from game.elarel.files.map_files import SHIPPED_MAPS, original_folders, read_map, title_of, user_maps
from game.elarel.files.saves import ENDING, MapRun, read_saved, saves_folder, write_saved
from game.elarel.positions import MapPositionStore
from game.elarel.records import Records, keep_last_position
from game.elarel.saved_runs import ReplacedRuns, SavedRun, with_redo
from game.kit.positions import Attempt
from game.storage.level_files import is_text_level
from game.ui.app import App
from game.ui.editor.file_dialog import FileDialog

if TYPE_CHECKING:
    from game.elarel.screens.play import ElarelPlay

_OVER = {
    Outcome.LOST: "Not saved: you are dead. Undo first.",
    Outcome.WON: "Not saved: the level is won, so there is nothing left to play.",
}


def map_places() -> dict[str, Path]:
    """Short cuts for a file dialog."""
    originals = [folder for folder in original_folders() if folder.is_dir()]
    return {
        "Shipped": SHIPPED_MAPS,
        "Mine": user_maps(),
        **dict(zip(("Original", "App Store"), originals, strict=False)),
    }


def load_dialog(app: App, then: Callable[[Path], None]) -> FileDialog:
    title, places = "Open a saved game or a level", {"Saves": saves_folder(), **map_places()}
    return FileDialog(app, title, saves_folder(), [ENDING, ".txt"], then, places=places, also=is_text_level)


class Saving:
    """The commands that save and load, and the lines of play that they have replaced."""

    def __init__(self, mode: ElarelPlay) -> None:
        self.mode, self.screen, self.app = mode, mode.screen, mode.app
        self.aside = ReplacedRuns()
        self._stored: dict[str, tuple[Records, list[SavedRun]]] = {}  # each level's lines, as on disk
        self._level: str | None = None  # the digest of the level in play

    @property
    def _way_back(self) -> str:
        return f"Go back ({self.screen.key_names['go_back']}) returns to where you were."

    def enter(self) -> None:
        """If another level has come into play, take up its lines, and its position if that is another."""
        records, run, positions = self.mode.records, self.mode.run, self.screen.keeper.store
        before, self._level = self._level, records.key
        if not isinstance(positions, MapPositionStore) or records.key == before:
            return
        now = SavedRun.of(run)
        if records.key not in self._stored:
            self._stored[records.key] = records, records.lines(run)
        # A line that is the game in play is no place to go back to.
        self.aside.drop(now)
        if not self.aside.of_level(records.key):
            for line in reversed(self._stored[records.key][1]):
                self.aside.keep(line, now, oldest=True)
        if not positions.current:
            # After a load, the play that it replaced is the first to go back to.
            self.aside.keep(SavedRun.at(positions.load(), run), now, oldest=before is not None)

    def store_lines(self) -> None:
        for key, (records, before) in self._stored.items():
            if (lines := self.aside.of_level(key)) != before:
                records.keep_lines(lines, before)
                self._stored[key] = records, lines

    def _may_save(self) -> bool:
        """A game that cannot be played on must not take the place of a save that can."""
        mode = self.mode
        mode.finish_turn()
        refusal = _OVER.get(mode.run.session.outcome)
        if mode.controller.watched:
            refusal = "The solution is not yours to save. Restart first."
        if refusal:
            mode.sound("refuse")
            self.app.toast(refusal)
        return not refusal

    def quick_save(self) -> None:
        if self._may_save():
            self.mode.records.quick_save(self.mode.run)
            self.mode.sound("save")
            self.app.toast(f"Quick-saved. Press {self.screen.key_names['quick_load']} to come back here.")

    def save_as(self) -> None:
        if not self._may_save():
            return
        run = self.mode.run

        def save(path: Path) -> None:
            write_saved(path, run)
            self.app.toast("The game is saved.")

        name = re.sub(r"\W+", "-", title_of(run.level, run.path)).strip("-").lower() or "game"
        places = {"Saves": saves_folder()}
        self.app.push(
            FileDialog(self.app, "Save the game", saves_folder(), [ENDING], save, name=name, places=places)
        )

    def leave(self) -> None:
        mode, run = self.mode, self.mode.run
        unfinished = run.moves and run.session.outcome is not Outcome.WON
        if unfinished and not (self.screen.testing or mode.controller.watched or mode.records.profile):
            keep_last_position(run)

    def quick_load(self) -> None:
        if (saved := self.mode.records.quick_load()) is None:
            key = self.screen.key_names["quick_save"]
            self.app.toast(f"This level has no quick-save yet. Press {key} to make one.")
            return
        self._take(SavedRun.at(SavedRun.taken_from(saved).attempt, self.mode.run), "Quick-loaded.")

    def load(self) -> None:
        self.app.push(load_dialog(self.app, self._open))

    def _open(self, path: Path) -> None:
        screen, is_level = self.screen, is_text_level(path)
        run = MapRun(*read_map(path, screen.mods), path) if is_level else read_saved(path, screen.mods)
        with closing(run):
            line = SavedRun.of(run)
            records = Records(self.mode.records.profile, run.level, run.catalogue)
            if is_level and records.profile and records.key != self._level:
                line = SavedRun.at(MapPositionStore(records, lambda: run).load(), run)
        elsewhere = " Its moves now lead elsewhere, so the position is restored without them."
        self._take(line, "Loaded." + elsewhere * bool(line.origin))

    def _take(self, line: SavedRun, news: str) -> None:
        mode = self.mode
        mode.finish_turn()
        if not mode.controller.watched:
            line = with_redo(line, SavedRun.of(mode.run))
        kept = self._switch_to(line)
        mode.sound("open")
        redo = f" Redo has the next {moves_text(len(line.undone))}." * bool(line.undone)
        self.app.toast(news + redo + f" {self._way_back}" * kept)

    def make_way(self) -> None:
        """The level is about to begin again."""
        if self._set_aside(SavedRun.at(Attempt(), self.mode.run)):
            self.app.toast(self._way_back)

    def _set_aside(self, coming: SavedRun, oldest: bool = False) -> bool:
        """True if the game in play has something that would be lost."""
        mode = self.mode
        mode.finish_turn()
        self.screen.keeper.store_if_changed()
        return not mode.controller.watched and self.aside.keep(SavedRun.of(mode.run), coming, oldest)

    def _switch_to(self, line: SavedRun, oldest: bool = False) -> bool:
        screen, run, kept = self.screen, self.mode.run, self._set_aside(line, oldest)
        if (line.level, line.path, line.key) == (run.level, run.path, self._level):
            screen.controller.begin(replace(line.attempt, hinted=screen.controller.hinted))
        else:
            screen.enter(line.level, line.catalogue, line.path, line.attempt)
        screen.controller.pass_over_win()
        screen.keeper.note_change()
        return kept

    def go_back(self) -> None:
        if not self.aside.lines:
            self.app.toast("There is no load to take back.")
            return
        self.mode.finish_turn()
        # While the line is still among those set aside, so that it is never missing from the disk.
        self.screen.keeper.store_if_changed()
        self._switch_to(self.aside.lines.pop(), oldest=True)
        self.mode.sound("undo")
        again = f" {self.screen.key_names['go_back']} again"
        more = {0: "", 1: f"{again} returns to the other line of play."}.get(
            len(self.aside.lines), f"{again} goes on through your other lines of play."
        )
        self.app.toast(f"Back at move {len(self.mode.run.moves)}.{more}")
