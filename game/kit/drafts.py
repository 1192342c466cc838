"""Unsaved work, kept on disk so that a crash or a closed window does not lose it."""

import hashlib
import os
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from components.core.faults import Fault
from components.core.geometry import Position
from game.kit.history import History
from game.storage.atomic import read_limited, write_atomically
from game.storage.models import FORMAT
from game.storage.paths import data_folder

PAUSE = 1.0  # seconds from an edit to its draft
MAX_BYTES = 32 << 20


class _DraftFile(BaseModel):
    """A draft as it is stored."""

    format: int
    target: str | None
    text: str
    based_on: tuple[str, ...] | None = None
    locks: tuple[Position, ...] | None = None


@dataclass(frozen=True)
class Draft:
    """The text that was not saved, and the file that it was meant for, if any.

    `based_on` identifies what was on disk when the editing began. `locks` are the tiles that the
    designer had locked, in an editor that has locks.
    """

    file: Path
    target: Path | None
    text: str
    based_on: tuple[str, ...] | None = None
    locks: tuple[Position, ...] | None = None
    written: float = field(default=0, compare=False)

    def is_for(self, target: Path | None) -> bool:
        # The file's name also matches a target whose own name is not valid text.
        if f"-{_digest(target)}" in self.file.name:
            return True
        return _real(self.target) == _real(target)

    def discard(self) -> None:
        with suppress(OSError):
            self.file.unlink()


def _real(path: Path | None) -> str | None:
    return os.path.normcase(os.path.realpath(path)) if path else None


def _digest(target: Path | None) -> str:
    return hashlib.sha256(os.fsencode(target.absolute()) if target else b"").hexdigest()[:16]


def read_draft(file: Path) -> Draft:
    try:
        stored = _DraftFile.model_validate_json(read_limited(file, MAX_BYTES))
    except ValidationError:
        raise Fault("is a damaged draft", file) from None
    if "\0" in (stored.target or ""):
        raise Fault("is a damaged draft", file)
    if stored.format > FORMAT:
        raise Fault("is a draft from a newer version of the game", file)
    target = Path(stored.target) if stored.target else None
    return Draft(file, target, stored.text, stored.based_on, stored.locks)


def find_drafts(kind: str) -> list[Draft]:
    """The newest first. One that cannot be read is left where it is."""
    found = []
    for file in (data_folder() / "drafts").glob(f"{kind}-*.json"):
        with suppress(Fault, OSError):
            found.append(replace(read_draft(file), written=file.stat().st_mtime))
    return sorted(found, key=lambda draft: -draft.written)


def drafts_for(kind: str, target: Path | None) -> list[Draft]:
    """The newest first. Each window that left work on the file has its own."""
    return [draft for draft in find_drafts(kind) if draft.is_for(target)]


def draft_for(kind: str, target: Path | None) -> Draft | None:
    return next(iter(drafts_for(kind, target)), None)


class DraftWriter:
    """A mirror of a history's unsaved value in a draft, which it removes once there is no such value.

    Its draft is its own: it never replaces or removes another, so that waits until the user decides on it.
    """

    def __init__(
        self,
        kind: str,
        target: Path | None,
        history: History[Any],
        to_text: Callable[[Any], str],
        based_on: Callable[[], tuple[str, ...]],
    ) -> None:
        self.kind, self.target, self.history = kind, target, history
        self.to_text, self.based_on = to_text, based_on
        self.locks: Callable[[], tuple[Position, ...] | None] = lambda: None
        self._token = secrets.token_hex(4)
        self._seen = history.present, history.saved
        self._waited = 0.0
        self._written: Path | None = None

    def wrote(self, draft: Draft) -> bool:
        return draft.file == self._written

    def update(self, seconds: float) -> None:
        """Call this every frame."""
        edited = self._seen[0] is not self.history.present or self._seen[1] is not self.history.saved
        self._waited = self._waited + seconds if edited or self._written else 0
        if self._waited >= PAUSE:
            self._waited = 0
            # Another window may have taken the draft for one that was left behind, and removed it.
            if edited or (self._written and not os.path.lexists(self._written)):
                # A full disk is reported by Save; here it would interrupt every edit.
                with suppress(Fault):
                    self.flush()

    def flush(self) -> None:
        """Bring the draft up to date now: after saving, before testing, and in `save_work`."""
        self._waited = 0
        if not self.history.dirty:
            self.discard()
            return
        file = data_folder() / "drafts" / f"{self.kind}-{_digest(self.target)}-{self._token}.json"
        target = str(self.target.absolute()).encode(errors="replace").decode() if self.target else None
        text = self.to_text(self.history.present)
        stored = _DraftFile(
            format=FORMAT, target=target, text=text, based_on=self.based_on(), locks=self.locks()
        )
        write_atomically(file, stored.model_dump_json())
        if file != self._written:
            self.discard()
        self._seen, self._written = (self.history.present, self.history.saved), file

    def discard(self) -> None:
        """The user chose to drop the changes."""
        self._seen = self.history.present, self.history.saved
        if self._written:
            with suppress(OSError):
                self._written.unlink()
        self._written = None
