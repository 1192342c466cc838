"""A level that is open in an editor: what the editor's frame asks of any game's document."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from components.core.catalogue import Catalogue
from game.kit.document import EditedDocument
from game.kit.drafts import Draft
from game.kit.game_core import L


class EditedLevel(EditedDocument[L]):
    """A document that holds one level. `mods` are the `--mod` folders."""

    mods: Sequence[Path] = ()

    @property
    def level(self) -> L:
        return self.history.present

    @property
    def title(self) -> str:
        return self.level.name or (self.files[0].stem if self.files else "Untitled")

    @property
    def near(self) -> Path | None:
        """Where the level's mods are looked for."""
        return self.files[0] if self.files else None

    def draft_title(self, draft: Draft) -> str:
        return draft.target.stem if draft.target else self.title

    @abstractmethod
    def playable(self) -> tuple[L, Catalogue]:
        """The level as players will meet it."""

    @abstractmethod
    def save(self, *, overwrite: bool = False) -> Path:
        """Write inside `_saving`. Returns the main file."""

    def edit(self, level: L, name: str) -> bool:
        """One step to undo. Says whether anything changed, as do the methods below."""
        return self.history.record(level, name)

    def set(self, name: str, /, **fields: Any) -> bool:
        return self.edit(changed(self.level, **fields), name)

    def undo(self) -> bool:
        return self.history.undo()

    def redo(self) -> bool:
        return self.history.redo()


def changed(level: L, /, **fields: Any) -> L:
    """`dataclasses.replace`, for a level of any game."""
    return cast(L, replace(cast(Any, level), **fields))
