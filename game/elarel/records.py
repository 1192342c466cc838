"""What is remembered of a level between visits: the best solution, the quick-save and the position."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from components.catalogue import Catalogue
from components.elarel.level import Map
from components.elarel.moves import Step, format_moves
from components.faults import Fault
from game.elarel.files import digest_with_mods, fingerprint
from game.elarel.saves import ENDING, Game, from_saved, read_saved, saves_folder, to_saved, write_saved
from game.files.profiles import Profile
from game.progress.migration import refile, released_texts
from game.progress.standing import Star

BEST, QUICK, POSITION = "elarel", "elarel-quick", "elarel-position"


class Records:
    """With no profile, as under `chromentum play`, saves go to files and solutions are not kept."""

    def __init__(self, profile: Profile | None, level: Map, catalogue: Catalogue) -> None:
        self.profile, self.catalogue = profile, catalogue
        self.key = fingerprint(level, catalogue)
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
            self.forget(POSITION)

    def file(self, shelf: str) -> Path:
        return saves_folder() / (f"quick-{self.key}{ENDING}" if shelf == QUICK else f"last-position{ENDING}")

    def store(self, shelf: str, game: Game) -> None:
        if self.profile:
            self.profile.put(shelf, self.key, to_saved(game))
        else:
            write_saved(self.file(shelf), game)

    def forget(self, shelf: str) -> None:
        if self.profile:
            self.profile.delete(shelf, self.key)

    def has(self, shelf: str) -> bool:
        return self.profile.get(shelf, self.key) is not None if self.profile else self.file(shelf).is_file()

    def load(self, shelf: str) -> Game | None:
        if not self.has(shelf):
            return None
        if self.profile:
            return from_saved(self.profile.get(shelf, self.key), catalogue=self.catalogue)
        return read_saved(self.file(shelf), catalogue=self.catalogue)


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


def resumed(profile: Profile | None, level: Map, catalogue: Catalogue, path: Path) -> Game:
    """The level where this player left it, or else at its start."""
    with suppress(Fault):
        if profile and (game := Records(profile, level, catalogue).load(POSITION)):
            game.level, game.path = level, path
            return game
    return Game(level, catalogue, path)
