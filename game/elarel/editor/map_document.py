"""The map that is open in the editor: its file, its history and its draft."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from components.core.catalogue import Catalogue
from components.core.faults import Fault
from components.elarel.level import Map
from game.elarel.dialect import elarel_catalogue
from game.elarel.editor import editing
from game.elarel.files.map_files import (
    find_map,
    is_another_file,
    next_unused,
    notes_file,
    notes_of,
    read_map,
    title_of,
    user_maps,
    write_map,
)
from game.kit.carrying import ModCarrier, carry_given_mods, renamed, with_entry
from game.kit.document import ChangedOnDisk, scratch_folder
from game.kit.drafts import Draft
from game.kit.edited_level import EditedLevel
from game.kit.history import History
from game.storage.atomic import check_name, read_limited, write_atomically
from game.storage.paths import ASSETS, SHIPPED_LEVELS
from game.storage.yaml_document import MAX_BYTES

KIND = "elarel"


class MapDocument(EditedLevel[Map]):
    """An elarel map that is open in the editor.

    `path` is where Save writes. It is None for a new level and, with `keep_shipped`, for a shipped one.
    """

    draft_kind = KIND

    def __init__(
        self, path: Path | None = None, mods: Sequence[Path] = (), keep_shipped: bool = True
    ) -> None:
        self.mods = mods
        path = find_map(path) if path else None
        shipped = path and any(
            path.resolve().is_relative_to(each.resolve()) for each in (SHIPPED_LEVELS, ASSETS)
        )
        self.path = None if shipped and keep_shipped else path
        self._home = path  # where the catalogue's mods were found
        self._carried: dict[str, str] = {}  # what those mods are called at `path`, once that is elsewhere
        self._needed: tuple[tuple[str, ...], Catalogue, Catalogue] | None = None
        self._look()
        level = read_map(path, mods, needs_player=False).level if path and os.path.lexists(path) else None
        self.catalogue = editing.brush_catalogue(level.mods if level else (), path, mods)
        self._begin(History(level or editing.new_map(self.catalogue)))

    @property
    def files(self) -> Sequence[Path]:
        return [self.path, notes_file(self.path)] if self.path else []

    @property
    def has_player(self) -> bool:
        return editing.has_player(self.level, self.catalogue)

    @property
    def title(self) -> str:
        return title_of(self.level, self.path)

    def playable(self) -> tuple[Map, Catalogue]:
        """With only the mods that it needs, since another's rules and moves would make it another puzzle."""
        names = tuple(notes_of(self.level, self.catalogue).get("mods", ()))
        if self._needed is None or self._needed[:2] != (names, self.catalogue):
            catalogue = self.catalogue
            with suppress(Fault):  # Its mods may have gone since they were loaded.
                catalogue = elarel_catalogue(names, self._home, self.mods)
            self._needed = names, self.catalogue, catalogue
        return self.level, self._needed[2]

    @property
    def mods_home(self) -> Path | None:
        """The file from which its mods were found."""
        return self._home

    def _draft_text(self, value: Map) -> str:
        return editing.draft_text(value, self.catalogue, self._carried)

    def draft_title(self, draft: Draft) -> str:
        return editing.name_in_draft(draft.text) or title_of(None, draft.target)

    def _restore(self, draft: Draft) -> None:
        home = draft.target or self._home
        level, self.catalogue = editing.from_draft(draft.text, home, self.mods)
        self._home, self._carried = home, {}
        self.history.record(level, "Recover")

    def save(self, path: Path | None = None, overwrite: bool = False) -> Path:
        """With no file yet, to levelN in the user's folder. A solution that no longer wins is dropped."""
        path = path or self.path or next_unused(user_maps())
        elsewhere = not self.is_own_file(path)
        with self._saving(overwrite, elsewhere):
            level = self.level
            if level.solution is not None and self.has_player:
                level = editing.without_stale_solution(*self.playable())
            if elsewhere or self._home != self.path:
                self._write_away_from_home(path, level, elsewhere, overwrite)
            else:
                write_map(path, level, self.catalogue)
                carry_given_mods(notes_of(level, self.catalogue).get("mods", ()), path, self.mods)
            self.history.record(level, "Drop the solution")
            self.path = path if elsewhere else self.path
        return path

    def _write_away_from_home(self, path: Path, level: Map, new_place: bool, overwrite: bool) -> None:
        """The map takes its mods and its comments along."""
        check_name(path)
        beside = notes_file(path)
        if os.path.lexists(beside) and is_another_file(beside):
            cause = f"was not saved: {beside.name} beside it is not a map's notes; choose another name"
            raise Fault(cause, path)
        if new_place and not (overwrite or os.path.lexists(path)) and os.path.lexists(beside):
            raise ChangedOnDisk("is there already, and this map's notes would take its place", beside)
        text, notes = self._file_texts(level)
        names = notes_of(level, self.catalogue).get("mods", ())
        carrier = ModCarrier(path.parent, self.mods, replacing=[path, beside])
        carried = self._carry(carrier, names, new_place)
        if renamed(names, carried) != names:
            notes = with_entry(notes, "mods", renamed(names, carried))
        carrier.write()
        write_atomically(path, text)
        if notes or os.path.lexists(beside):
            write_atomically(beside, notes or b"format: 1\n")
        self._carried = carried

    def _carry(self, carrier: ModCarrier, names: Sequence[str], new_place: bool) -> dict[str, str]:
        """A mod that has been carried once is taken from its copy, since the original may have gone."""
        known = {name: self._carried[name] for name in names if name in self._carried}
        if new_place:
            onward = carrier.take(known.values(), self.path)
            known = {name: onward.get(there, there) for name, there in known.items()}
        return known | carrier.take([name for name in names if name not in known], self._home)

    def _file_texts(self, level: Map) -> tuple[bytes, bytes]:
        """The map and its notes, as Save would write them over the map's own files."""
        with scratch_folder() as folder:
            copy, source = folder / "map.txt", self.path or self._home
            if source and not is_another_file(notes_file(source)):
                with suppress(Fault):
                    notes_file(copy).write_bytes(read_limited(notes_file(source), MAX_BYTES))
            try:
                write_map(copy, level, self.catalogue)
            except Fault as fault:
                raise Fault(f"The level {fault.cause}") from fault
            return copy.read_bytes(), notes_file(copy).read_bytes() if notes_file(copy).exists() else b""
