"""What is remembered of a level beside its position: its best solution, its quick-save and its lines."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from components.core.catalogue import Catalogue
from components.core.faults import Fault
from components.elarel.level import Map
from components.elarel.moves import MapMove, format_moves
from game.elarel.files.map_files import digest_with_mods, map_digest, typed_map_digest
from game.elarel.files.saves import (
    ENDING,
    MapRun,
    from_saved,
    read_saved,
    saves_folder,
    to_saved,
    write_saved,
)
from game.elarel.saved_runs import SavedRun
from game.kit.migration import refile, released_texts
from game.kit.positions import SavedValue
from game.kit.stars import Star
from game.storage.profiles import Profile
from game.storage.proofs import known_optimum

BEST, QUICK, POSITION = "elarel", "elarel-quick", "elarel-position"
LINES = "elarel-lines"


class Records:
    """One player's records of one level, as its file has it.

    With no profile, as under `chromentum play`, saves go to files and solutions are not kept.
    """

    def __init__(self, profile: Profile | None, level: Map, catalogue: Catalogue) -> None:
        self.profile, self.level, self.catalogue = profile, level, catalogue
        self.key = map_digest(level, catalogue)
        self._quick, self._lines = self._saved_under(self.key)
        if catalogue.mods:
            self._refile()

    def _saved_under(self, key: str) -> tuple[SavedValue, SavedValue]:
        quick = SavedValue(self.profile, QUICK, key, saves_folder() / f"quick-{key}{ENDING}")
        return quick, SavedValue(self.profile, LINES, key)

    def _refile(self) -> None:
        """Bring here what earlier releases filed under other keys."""
        typed = typed_map_digest(self.level, self.catalogue)
        if self.profile:
            texts = released_texts(self.profile, self.catalogue.mods)
            old_keys = [typed, *(digest_with_mods(self.level, each) for each in texts)]
            refile(self.profile, (BEST, QUICK, POSITION, LINES), old_keys, self.key, _merged)
            return
        for old, new in zip(self._saved_under(typed), (self._quick, self._lines), strict=True):
            with suppress(OSError):
                if not new.file.exists():
                    old.file.rename(new.file)

    @property
    def best(self) -> str | None:
        return _moves_in(self.profile.get(BEST, self.key)) if self.profile else None

    @property
    def star(self) -> Star:
        return self._star_of(self.profile.get(BEST, self.key) if self.profile else None)

    def _star_of(self, record: dict[str, Any] | None) -> Star:
        star = star_for(self.level, _moves_in(record))
        return min(star, Star.SILVER) if record and (record.get("beaten") or record.get("hinted")) else star

    def note_win(self, moves: Sequence[MapMove], hinted: bool = False) -> None:
        """A win is marked `beaten` if a way shorter than both it and the stored one is known by then.

        So finding a claim false takes away no Gold Star that was already earned. Nor does a `hinted` win.
        """
        stored = format_moves(self.level.solution or ())
        optimum = known_optimum(self.key, stored) if stored else None
        beaten = optimum is not None and len(optimum) < len(moves) <= len(stored)

        def better(old: dict[str, Any] | None) -> dict[str, Any]:
            known = _moves_in(old)
            if old and known is not None and len(known) <= len(moves):
                unaided = not (hinted or beaten) and star_for(self.level, moves) is Star.GOLD
                return {key: value for key, value in old.items() if not (unaided and key == "hinted")}
            marks = {"beaten": beaten, "hinted": hinted} if self._star_of(old) is not Star.GOLD else {}
            mark = {key: True for key, applies in marks.items() if applies}
            return {"moves": format_moves(moves), **mark}

        if self.profile:
            self.profile.update(BEST, self.key, better)

    def quick_save(self, game: MapRun) -> None:
        self._quick.put(to_saved(game))

    def quick_load(self) -> MapRun | None:
        if not self.profile:
            file = self._quick.file
            return read_saved(file, catalogue=self.catalogue) if file.is_file() else None
        saved = self._quick.get()
        return None if saved is None else from_saved(saved, catalogue=self.catalogue)

    @property
    def begun(self) -> bool:
        return bool(_moves_in(SavedValue(self.profile, POSITION, self.key).get()))

    def _stored_lines(self) -> list[Any]:
        lines = (self._lines.get() or {}).get("lines")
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
        self._lines.put({"lines": stored} if stored else None)


def keep_last_position(game: MapRun) -> None:
    """With no profile, the game that was left is a saved game like any other."""
    write_saved(saves_folder() / f"last-position{ENDING}", game)


def star_for(level: Map, moves: Sequence[str] | None) -> Star:
    if moves is None:
        return Star.NONE
    return Star.SILVER if level.solution and len(moves) > len(level.solution) else Star.GOLD


def _merged(category: str, present: dict[str, Any] | None, old: dict[str, Any]) -> dict[str, Any]:
    if present and category == LINES:
        return {"lines": [*old.get("lines", ()), *present.get("lines", ())]}
    shorter = present and category == BEST and len(_moves_in(old) or "") < len(_moves_in(present) or "")
    return old if present is None or shorter else present


def _moves_in(record: dict[str, Any] | None) -> str | None:
    moves = (record or {}).get("moves")
    return moves if isinstance(moves, str) else None
