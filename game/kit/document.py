"""The thing that is open in an editor, whichever game it belongs to."""

import hashlib
import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import ClassVar, Generic, TypeVar

from components.core.faults import Fault
from game.kit.drafts import Draft, DraftWriter, drafts_for, find_drafts
from game.kit.history import History
from game.storage.atomic import cause_of, check_name, read_limited
from game.storage.paths import cache_folder
from game.storage.yaml_document import MAX_BYTES

T = TypeVar("T")


class ChangedOnDisk(Fault):
    """A refusal to save, because that would overwrite what the editor has not seen."""


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _version(path: Path) -> str:
    check_name(path)
    try:
        return digest_of(read_limited(path, MAX_BYTES)) if os.path.lexists(path) else ""
    except Fault:
        return "unreadable"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A place to put a copy together, so that its real file is written just once."""
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache_folder(), ignore_cleanup_errors=True) as folder:
            yield Path(folder)
    except OSError as error:
        raise Fault(f"The copy could not be made: {cause_of(error)}") from error


class EditedDocument(ABC, Generic[T]):
    """A value being edited: its files, its history, its draft, and what the files held when last seen.

    A subclass calls `_look` before it reads its files, `_begin` once it has a history, and writes only
    inside `_saving`.
    """

    draft_kind: ClassVar[str]
    history: History[T]
    draft_writer: DraftWriter
    _seen: tuple[str, ...] = ()

    @property
    @abstractmethod
    def files(self) -> Sequence[Path]:
        """What saving would overwrite, the main file first. Empty until there is a place for it."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    def target(self) -> Path | None:
        """What the document's drafts are filed under."""
        return self.files[0] if self.files else None

    @abstractmethod
    def _draft_text(self, value: T) -> str: ...

    @abstractmethod
    def _restore(self, draft: Draft) -> None:
        """Record the draft's value in the history."""

    @abstractmethod
    def draft_title(self, draft: Draft) -> str: ...

    @property
    def seen(self) -> tuple[str, ...]:
        """The version of each file that the edits are based on."""
        return self._seen

    @seen.setter
    def seen(self, versions: tuple[str, ...]) -> None:
        self._seen = versions

    def _versions_now(self) -> tuple[str, ...]:
        """A digest of each file, or "" where there is none."""
        return tuple(map(_version, self.files))

    def _look(self) -> None:
        self.seen = self._versions_now()

    def _begin(self, history: History[T]) -> None:
        self.history = history
        self.draft_writer = DraftWriter(
            self.draft_kind, self.target, history, self._draft_text, lambda: self.seen
        )

    def changed_on_disk(self) -> Path | None:
        """A file that something else has written since. One that has gone holds nothing to lose."""
        files = self.files
        versions = zip(files, self._versions_now(), (*self.seen, *[""] * len(files)), strict=False)
        return next((path for path, now, seen in versions if now not in (seen, "")), None)

    @contextmanager
    def _saving(self, overwrite: bool, elsewhere: bool = False) -> Iterator[None]:
        """Refuses to overwrite others' changes unasked. If the block succeeds, the document is saved."""
        if not (overwrite or elsewhere) and (changed := self.changed_on_disk()):
            raise ChangedOnDisk("has been changed by another program or window", changed)
        before = self._versions_now()
        try:
            yield
        except Fault:
            # What a failed save did write must not pass for another program's change.
            if self._versions_now() != before:
                self._look()
            raise
        self._look()
        self._mark_saved()

    def _mark_saved(self) -> None:
        self.history.mark_saved()
        self.draft_writer.target = self.target
        self.draft_writer.flush()

    def is_own_file(self, path: Path) -> bool:
        return any(os.path.realpath(path) == os.path.realpath(each) for each in self.files)

    def drafts(self, anywhere: bool = False) -> list[Draft]:
        """Others' unsaved work on this document, newest first; with `anywhere`, then that on any other."""
        own = drafts_for(self.draft_kind, self.target)
        rest = [draft for draft in find_drafts(self.draft_kind) if draft not in own] if anywhere else []
        return [draft for draft in (*own, *rest) if not self.draft_writer.wrote(draft)]

    def recover(self, draft: Draft) -> None:
        """If the files have changed since the draft was begun, saving will ask first."""
        self._restore(draft)
        if draft.based_on is not None and draft.is_for(self.target) and self.history.dirty:
            self.seen = draft.based_on
        self.draft_writer.flush()
        draft.discard()
