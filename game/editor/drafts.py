"""Unsaved work, kept on disk so that a crash or a closed window does not lose it."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from components.faults import Fault
from game.editor.history import History
from game.files.atomic import read_limited, write_atomically
from game.files.models import FORMAT
from game.files.paths import data_folder

PAUSE = 1.0  # seconds from an edit to its draft
MAX_BYTES = 32 << 20


class _DraftFile(BaseModel):
    format: int
    target: str | None
    text: str


@dataclass(frozen=True)
class Draft:
    """The text that was not saved, and the file that it was meant for, if any."""

    file: Path
    target: Path | None
    text: str

    def discard(self) -> None:
        with suppress(OSError):
            self.file.unlink()


def _file(kind: str, target: Path | None) -> Path:
    digest = hashlib.sha256(os.fsencode(target.absolute()) if target else b"").hexdigest()[:16]
    return data_folder() / "drafts" / f"{kind}-{digest}.json"


def read_draft(file: Path) -> Draft:
    try:
        stored = _DraftFile.model_validate_json(read_limited(file, MAX_BYTES))
    except ValidationError:
        raise Fault("is a damaged draft", file) from None
    if stored.format > FORMAT:
        raise Fault("is a draft from a newer version of the game", file)
    return Draft(file, Path(stored.target) if stored.target else None, stored.text)


def find_drafts(kind: str) -> list[Draft]:
    """The newest first. One that cannot be read is left where it is."""
    found = []
    for file in (data_folder() / "drafts").glob(f"{kind}-*.json"):
        with suppress(Fault, OSError):
            found.append((file.stat().st_mtime, read_draft(file)))
    return [draft for _, draft in sorted(found, key=lambda pair: -pair[0])]


def draft_for(kind: str, target: Path | None) -> Draft | None:
    return next((draft for draft in find_drafts(kind) if draft.file == _file(kind, target)), None)


class DraftKeeper:
    """Mirrors a history's unsaved value in a draft, and removes the draft once there is none.

    It never removes a draft that it did not write, so an earlier one waits until the user decides on it.
    """

    def __init__(
        self, kind: str, target: Path | None, history: History[Any], to_text: Callable[[Any], str]
    ) -> None:
        self.kind, self.target, self.history, self.to_text = kind, target, history, to_text
        self._seen = history.present, history.saved
        self._waited = 0.0
        self._written: Path | None = None

    def update(self, seconds: float) -> None:
        """Call this every frame."""
        if self._seen[0] is not self.history.present or self._seen[1] is not self.history.saved:
            self._waited += seconds
            if self._waited >= PAUSE:
                # A full disk is reported by Save; here it would interrupt every edit.
                with suppress(Fault):
                    self.flush()

    def flush(self) -> None:
        """Bring the draft up to date now: after saving, before testing, and in `save_work`."""
        self._seen, self._waited = (self.history.present, self.history.saved), 0
        file = _file(self.kind, self.target)
        if not self.history.dirty:
            self.discard()
            return
        target = str(self.target.absolute()).encode(errors="replace").decode() if self.target else None
        stored = _DraftFile(format=FORMAT, target=target, text=self.to_text(self.history.present))
        write_atomically(file, stored.model_dump_json())
        if file != self._written:
            self.discard()
        self._written = file

    def discard(self) -> None:
        """The user chose to drop the changes."""
        self._seen = self.history.present, self.history.saved
        if self._written:
            with suppress(OSError):
                self._written.unlink()
        self._written = None
