"""The map that is open in the editor: its file, its history and its draft."""

import os
from collections.abc import Sequence
from pathlib import Path

from components.elarel.level import Map
from game.editor.drafts import Draft, DraftKeeper
from game.editor.history import History
from game.elarel import editing
from game.elarel.files import find_map, next_unused, read_map, title_of, user_maps, write_map
from game.files.paths import ASSETS, SHIPPED_LEVELS

KIND = "elarel"


class Desk:
    """`path` is where Save writes. It is None for a new level and, with `keep_shipped`, for a shipped one."""

    def __init__(
        self, path: Path | None = None, mods: Sequence[Path] = (), keep_shipped: bool = True
    ) -> None:
        self.mods = mods
        path = find_map(path) if path else None
        level = read_map(path, mods, needs_player=False).level if path and os.path.lexists(path) else None
        self.catalogue = editing.brush_catalogue(level.mods if level else (), path, mods)
        self.history = History(level or editing.new_map(self.catalogue))
        shipped = path and any(
            path.resolve().is_relative_to(each.resolve()) for each in (SHIPPED_LEVELS, ASSETS)
        )
        self.path = None if shipped and keep_shipped else path
        self.keeper = DraftKeeper(
            KIND, self.path, self.history, lambda each: editing.draft_text(each, self.catalogue)
        )

    @property
    def level(self) -> Map:
        return self.history.present

    @property
    def title(self) -> str:
        return title_of(self.level, self.path)

    def recover(self, draft: Draft) -> None:
        level, self.catalogue = editing.from_draft(draft.text, self.path, self.mods)
        self.history.record(level, "Recover")
        if not self.history.dirty:
            draft.discard()
        self.keeper.flush()

    def save(self, path: Path | None = None) -> Path:
        """With no file yet, to levelN in the user's folder. A solution that no longer wins is dropped."""
        path = path or self.path or next_unused(user_maps())
        level = self.level
        if level.solution is not None and editing.has_player(level, self.catalogue):
            level = editing.without_stale_solution(level, self.catalogue)
        write_map(path, level, self.catalogue)
        self.history.record(level, "Drop the solution")
        self.history.mark_saved()
        self.path = self.keeper.target = path
        self.keeper.flush()
        return path
