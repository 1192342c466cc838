"""Saving and loading during play. Whatever a load replaces is set aside, and can be gone back to."""

from __future__ import annotations

import re
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from components.core.common import Outcome
from components.core.faults import Fault
from game.elarel.commands import moves_text
from game.elarel.files.map_files import SHIPPED_MAPS, original_folders, read_map, title_of, user_maps
from game.elarel.files.saves import ENDING, MapRun, read_saved, saves_folder, write_saved
from game.elarel.records import Records, keep_last_position, resumed
from game.elarel.saved_runs import ReplacedRuns, SavedRun, with_redo
from game.storage.level_files import is_text_level
from game.ui.editor.file_dialog import FileDialog

if TYPE_CHECKING:
    from game.elarel.screens.play import ElarelPlay

WAY_BACK = "Go back (B) returns to where you were."
HELD_SAVE_EVERY = 2.0  # seconds between saves of the position, while moves come without a pause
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


class Saving:
    def __init__(self, screen: ElarelPlay) -> None:
        self.screen, self.app = screen, screen.app
        self.aside = ReplacedRuns()
        self._stored: dict[
            str, tuple[Records, list[SavedRun]]
        ] = {}  # each level's lines, as they are on disk
        self._unsaved_for: float | None = None  # seconds, since a move that is not stored yet
        self._warned = False

    def enter(self, from_level: str | None) -> None:
        """Take up the lines of the level that has come into play, and its position if that is another."""
        screen = self.screen
        records, game = screen.records, screen.game
        self._unsaved_for = None
        if screen.testing or records.key == from_level:
            return
        now = SavedRun.of(game)
        if records.key not in self._stored:
            self._stored[records.key] = records, records.lines(game)
        # A line that is the game in play is no place to go back to.
        self.aside.drop(now)
        if not self.aside.of_level(records.key):
            for line in reversed(self._stored[records.key][1]):
                self.aside.keep(line, now, oldest=True)
        if not records.is_position_of(game) and (left := records.position(game.level, game.path)):
            with closing(left):
                # After a load, the play that it replaced is the first to go back to.
                self.aside.keep(SavedRun.of(left), now, oldest=from_level is not None)

    def moved(self) -> None:
        self._unsaved_for = self._unsaved_for or 0.0

    def keep_up(self, seconds: float, hurried: bool) -> None:
        """Store a new position at once or, while the player is `hurried`, at the first pause."""
        if self._unsaved_for is None or self.screen.game.session.resolving:
            return
        self._unsaved_for += seconds
        if not hurried or self._unsaved_for >= HELD_SAVE_EVERY:
            try:
                self._store()
            except Fault as fault:
                if not self._warned:
                    self.app.toast(f"Your position is not being saved. {fault}")
                self._warned = True

    def _store(self) -> None:
        screen, self._unsaved_for = self.screen, None
        if screen.testing:
            return
        # The lines go first, since they hold the position that is about to be replaced.
        for key, (records, before) in self._stored.items():
            if (lines := self.aside.of_level(key)) != before:
                records.keep_lines(lines, before)
                self._stored[key] = records, lines
        if not screen.watched:
            screen.records.keep_position(screen.game)

    def _may_save(self) -> bool:
        """A game that cannot be played on must not take the place of a save that can."""
        screen = self.screen
        screen.finish_turn()
        refusal = _OVER.get(screen.game.session.outcome)
        if screen.watched:
            refusal = "The solution is not yours to save. Restart first."
        if refusal:
            screen.sound("refuse")
            self.app.toast(refusal)
        return not refusal

    def quick_save(self) -> None:
        if self._may_save():
            self.screen.records.quick_save(self.screen.game)
            self.screen.sound("save")
            self.app.toast("Quick-saved. Press E to come back here.")

    def save_as(self) -> None:
        if not self._may_save():
            return
        game = self.screen.game

        def save(path: Path) -> None:
            write_saved(path, game)
            self.app.toast("The game is saved.")

        name = re.sub(r"\W+", "-", title_of(game.level, game.path)).strip("-").lower() or "game"
        places = {"Saves": saves_folder()}
        self.app.push(
            FileDialog(self.app, "Save the game", saves_folder(), [ENDING], save, name=name, places=places)
        )

    def keep_position(self) -> None:
        self.screen.finish_turn()
        self._store()

    def leave(self) -> None:
        screen, game = self.screen, self.screen.game
        self.keep_position()
        unfinished = game.moves and game.session.outcome is not Outcome.WON
        if unfinished and not (screen.testing or screen.watched or screen.records.profile):
            keep_last_position(game)

    def quick_load(self) -> None:
        screen = self.screen
        if (saved := screen.records.quick_load()) is None:
            self.app.toast("This level has no quick-save yet. Press Q to make one.")
            return
        saved.level, saved.path = screen.game.level, screen.game.path
        self._take(saved, "Quick-loaded.")

    def load(self) -> None:
        title, places = "Open a saved game or a level", {"Saves": saves_folder(), **map_places()}
        self.app.push(
            FileDialog(
                self.app,
                title,
                saves_folder(),
                [ENDING, ".txt"],
                self._open,
                places=places,
                also=is_text_level,
            )
        )

    def _open(self, path: Path) -> None:
        screen = self.screen
        game = (
            MapRun(*read_map(path, screen.mods), path)
            if is_text_level(path)
            else read_saved(path, screen.mods)
        )
        self.keep_position()
        records = screen.records_of(game)
        if records.profile and records.key != screen.records.key and is_text_level(path):
            game.close()
            game = resumed(records.profile, game.level, game.catalogue, path)
        elsewhere = " Its moves now lead elsewhere, so the position is restored without them."
        self._take(game, "Loaded." + elsewhere * bool(game.origin))

    def _take(self, game: MapRun, news: str) -> None:
        screen = self.screen
        screen.finish_turn()
        if not screen.watched:
            game = with_redo(game, SavedRun.of(screen.game))
        kept = self.replace(game)
        screen.sound("open")
        redo = f" Redo has the next {moves_text(len(game.session.undone))}." * bool(game.session.undone)
        self.app.toast(news + redo + f" {WAY_BACK}" * kept)

    def replace(self, game: MapRun, oldest: bool = False) -> bool:
        """Play this game in place of the present one. True if that had play, which is set aside."""
        screen = self.screen
        screen.finish_turn()
        kept = not screen.watched and self.aside.keep(SavedRun.of(screen.game), SavedRun.of(game), oldest)
        screen.switch_to(game)
        self.moved()
        return kept

    def go_back(self) -> None:
        if not self.aside.lines:
            self.app.toast("There is no load to take back.")
            return
        self.keep_position()
        game = self.aside.lines[-1].open()
        self.aside.lines.pop()
        self.replace(game, oldest=True)
        self.screen.sound("undo")
        more = {0: "", 1: " B again returns to the other line of play."}.get(
            len(self.aside.lines), " B again goes on through your other lines of play."
        )
        self.app.toast(f"Back at move {len(game.moves)}.{more}")
