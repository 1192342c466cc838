"""What is remembered of a level between visits: its best solution, quick-save, position and lines."""

import json
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.faults import Fault
from components.elarel.level import Map
from components.elarel.moves import Step, format_moves, parse_moves
from game.elarel.files.map_files import digest_with_mods, map_digest
from game.elarel.files.saves import (
    ENDING,
    MAX_BYTES,
    MapRun,
    from_saved,
    read_saved,
    saves_folder,
    to_saved,
    write_saved,
)
from game.elarel.saved_runs import SavedRun
from game.kit.migration import refile, released_texts
from game.kit.stars import Star
from game.storage.atomic import read_limited, write_atomically
from game.storage.paths import data_folder
from game.storage.profiles import Profile

BEST, QUICK, POSITION = "elarel", "elarel-quick", "elarel-position"
LINES = "elarel-lines"


class Records:
    """With no profile, as under `chromentum play`, saves go to files and solutions are not kept."""

    def __init__(self, profile: Profile | None, level: Map, catalogue: Catalogue) -> None:
        self.profile, self.catalogue = profile, catalogue
        self.key = map_digest(level, catalogue)
        if profile and catalogue.mods:
            old_keys = [digest_with_mods(level, texts) for texts in released_texts(profile, catalogue.mods)]
            refile(profile, (BEST, QUICK, POSITION), old_keys, self.key, _merged)

    @property
    def best(self) -> str | None:
        return _moves_in(self.profile.get(BEST, self.key)) if self.profile else None

    def note_win(self, moves: Sequence[Step]) -> None:
        def better(old: dict[str, Any] | None) -> dict[str, Any]:
            known = _moves_in(old)
            return {"moves": known if known is not None and len(known) <= len(moves) else format_moves(moves)}

        if self.profile:
            self.profile.update(BEST, self.key, better)
            self._put(POSITION, None)

    def _file(self, shelf: str) -> Path:
        if shelf == QUICK:
            return saves_folder() / f"quick-{self.key}{ENDING}"
        return data_folder() / "positions" / f"{shelf}-{self.key}.json"

    def _get(self, shelf: str) -> dict[str, Any] | None:
        if self.profile:
            return self.profile.get(shelf, self.key)
        with suppress(Fault, ValueError, RecursionError):
            if isinstance(value := json.loads(read_limited(self._file(shelf), MAX_BYTES)), dict):
                return value
        return None

    def _put(self, shelf: str, value: dict[str, Any] | None) -> None:
        if self.profile:
            self.profile.delete(shelf, self.key) if value is None else self.profile.put(
                shelf, self.key, value
            )
        elif value is not None:
            write_atomically(self._file(shelf), json.dumps(value) + "\n")
        else:
            with suppress(OSError):
                self._file(shelf).unlink()

    def quick_save(self, game: MapRun) -> None:
        self._put(QUICK, to_saved(game))

    def quick_load(self) -> MapRun | None:
        if not self.profile:
            file = self._file(QUICK)
            return read_saved(file, catalogue=self.catalogue) if file.is_file() else None
        saved = self._get(QUICK)
        return None if saved is None else from_saved(saved, catalogue=self.catalogue)

    @property
    def begun(self) -> bool:
        return bool(_moves_in(self._get(POSITION)))

    def keep_position(self, game: MapRun) -> None:
        """With what Redo has, so that a stray Restart loses nothing. A game that is won is not kept."""
        undone = game.session.undone
        unfinished = (game.moves or undone) and game.session.outcome is not Outcome.WON
        self._put(POSITION, to_saved(game) | {"undone": format_moves(undone)} if unfinished else None)

    def is_position_of(self, game: MapRun) -> bool:
        """A quick look, with no replay."""
        saved = self._get(POSITION) or {}
        moves = format_moves(game.moves), format_moves(game.session.undone)
        return (saved.get("moves", ""), saved.get("undone", "")) == moves

    def position(self, level: Map, path: Path | None) -> MapRun | None:
        """None also if what is stored cannot be read."""
        if (saved := self._get(POSITION)) is None:
            return None
        with suppress(Fault):
            undone = parse_moves(str(saved.pop("undone", "")))
            game = from_saved(saved, catalogue=self.catalogue)
            game.level, game.path = level, path
            if not undone:
                return game
            with closing(game):
                return replace(SavedRun.of(game), undone=undone).open()
        return None

    def _stored_lines(self) -> list[Any]:
        lines = (self._get(LINES) or {}).get("lines")
        return lines if isinstance(lines, list) else []

    def lines(self, like: MapRun) -> list[SavedRun]:
        """The level's lines that were set aside, oldest first."""
        found = []
        for stored in self._stored_lines():
            with suppress(Fault):
                found.append(SavedRun.from_stored(stored, like))
        return found

    def keep_lines(self, lines: Sequence[SavedRun], before: Sequence[SavedRun]) -> None:
        """Replace the lines known `before`. Any that another window has stored meanwhile stay."""
        ours = [line.stored for line in lines]
        known = [*ours, *(line.stored for line in before)]
        stored = [*(each for each in self._stored_lines() if each not in known), *ours]
        self._put(LINES, {"lines": stored} if stored else None)


def keep_last_position(game: MapRun) -> None:
    """With no profile, the game that was left is a saved game like any other."""
    write_saved(saves_folder() / f"last-position{ENDING}", game)


def star_for(level: Map, moves: Sequence[str] | None) -> Star:
    if moves is None:
        return Star.NONE
    return Star.SILVER if level.solution and len(moves) > len(level.solution) else Star.GOLD


def _merged(shelf: str, present: dict[str, Any] | None, old: dict[str, Any]) -> dict[str, Any]:
    shorter = present and shelf == BEST and len(_moves_in(old) or "") < len(_moves_in(present) or "")
    return old if present is None or shorter else present


def _moves_in(record: dict[str, Any] | None) -> str | None:
    moves = (record or {}).get("moves")
    return moves if isinstance(moves, str) else None


def resumed(profile: Profile | None, level: Map, catalogue: Catalogue, path: Path) -> MapRun:
    """The level where this player left it, or else at its start."""
    left = Records(profile, level, catalogue).position(level, path) if profile else None
    return left or MapRun(level, catalogue, path)
