"""The SQLite file under all profiles: JSON values by owner, category and key, kept safe.

Every change is one transaction, on disk before the call returns. One that the disk refuses stays in memory
and is tried again with the next. Each operation opens the file anew, so two copies of the game can share it.
"""

import json
import secrets
import shutil
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from components.core.faults import Fault
from game.storage.atomic import write_atomically

T = TypeVar("T")
Value = dict[str, Any]
Change = Callable[[Value | None], Value | None]
Address = tuple[str, str, str]  # owner, category, key

FORMAT = 1
# The header holds the format twice, the second time added to this, so that damage is not taken for newness.
SIGNATURE = 0x43680000
SCHEMA = """CREATE TABLE entry (
    owner TEXT NOT NULL, shelf TEXT NOT NULL, key TEXT NOT NULL,
    value TEXT NOT NULL, checksum INTEGER NOT NULL,
    PRIMARY KEY (owner, shelf, key)
) WITHOUT ROWID"""
BACKUP_EVERY = 30  # seconds, for changes that do not ask for one at once
# SQLITE_ERROR is what a mangled schema gives, since the statements themselves never change.
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class DamagedStore(Exception):
    """The error of a profiles file that fails its checks."""


def set_aside(path: Path) -> Path:
    """Copy a damaged file to a name of its own, where nothing will ever overwrite it."""
    kept = path.with_name(f"{path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}")
    shutil.copyfile(path, kept)
    return kept


class ProfileStore:
    """The profiles file, its backup, and the changes not yet written. A category's SQL column is `shelf`."""

    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        """`tell` is given whatever the player ought to know."""
        self.path, self.tell = path, tell
        self.backup = path.with_name(f"{path.name}.backup")
        self.unsaved: dict[Address, list[Change]] = {}
        self._warned = False
        self._backed_up = time.monotonic()
        self._backup_due = False
        self._in_memory: bytes | None = None  # read in place of a damaged file that cannot be replaced
        self._attempt(lambda: self._image(self.path))

    def read(self, owner: str, category: str | None = None) -> dict[Address, Value]:
        def query() -> dict[Address, Value | None]:
            with self._open(self.path) as db:
                where = "owner = ? AND shelf = coalesce(?, shelf)"
                return dict(_rows(db, where, (owner, category))) if db else {}

        values: dict[Address, Value | None] = self._attempt(query) or {}
        for address, changes in self.unsaved.items():
            if address[0] == owner and category in (None, address[1]):
                values[address] = _apply(changes, values.get(address))
        return {address: value for address, value in values.items() if value is not None}

    def put(self, values: dict[Address, Value | None]) -> None:
        """Set several values at once. None deletes."""
        for address, value in values.items():
            self.unsaved[address] = [_constant(json.dumps(value))]
        self.flush(backup=time.monotonic() - self._backed_up > BACKUP_EVERY)

    def update(self, address: Address, change: Change) -> None:
        """Replace a value with a function of it, without losing what another copy has just written."""
        self.unsaved.setdefault(address, []).append(change)
        self.flush()

    def flush(self, backup: bool = True) -> None:
        written = self._attempt(self._write) if self.unsaved else False
        if written:
            self.unsaved.clear()
            self._backup_due = True
            if self._warned:
                self._warned = False
                self.tell("Saving works again, and all your progress is on disk.")
        if backup and self._backup_due and not self.unsaved:
            self._backed_up, self._backup_due = time.monotonic(), False
            if image := self._attempt(lambda: self._image(self.path)):
                # The progress itself is safe, and the next change tries again.
                with suppress(Fault):
                    write_atomically(self.backup, image)

    def _write(self) -> bool:
        with self._open(self.path, write=True) as db:
            assert db is not None
            for address, changes in self.unsaved.items():
                where = "owner = ? AND shelf = ? AND key = ?"
                value = _apply(changes, dict(_rows(db, where, address)).get(address))
                if value is None:
                    db.execute(f"DELETE FROM entry WHERE {where}", address)
                else:
                    row = (*address, json.dumps(value))
                    db.execute("INSERT OR REPLACE INTO entry VALUES (?, ?, ?, ?, ?)", (*row, _checksum(row)))
            db.execute("COMMIT")
        return True

    @contextmanager
    def _open(self, path: Path, write: bool = False) -> Iterator[sqlite3.Connection | None]:
        """A transaction, or None when reading and nothing has been stored yet."""
        in_memory = self._in_memory is not None
        if write and in_memory:
            raise OSError(0, "the damaged file cannot be replaced")
        if write:
            path.parent.mkdir(parents=True, exist_ok=True)
        # The backup is looked for first: it is only ever written after the first commit.
        had_backup = not in_memory and self.backup.exists()
        there = not in_memory and (write or path.exists())
        try:
            with closing(
                sqlite3.connect(path if there else ":memory:", timeout=10, isolation_level=None)
            ) as db:
                if self._in_memory:
                    db.deserialize(self._in_memory)
                db.text_factory = lambda raw: raw.decode(errors="replace")
                db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                version = db.execute("PRAGMA user_version").fetchone()[0]
                if version and db.execute("PRAGMA application_id").fetchone()[0] != SIGNATURE + version:
                    raise DamagedStore
                if version > FORMAT:
                    raise OSError(0, f"it has format {version}, from a newer version of the game")
                if version < 1 and had_backup:
                    raise DamagedStore
                if version < 1 and write:
                    db.execute(SCHEMA)
                    db.execute(f"PRAGMA user_version = {FORMAT}")
                    db.execute(f"PRAGMA application_id = {SIGNATURE + FORMAT}")
                yield db if version >= 1 or write else None
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in DAMAGE:
                raise DamagedStore from error
            raise
        except UnicodeDecodeError as error:  # SQLite's own message quotes the mangled schema
            raise DamagedStore from error

    def _image(self, path: Path) -> bytes | None:
        """The whole file, once every row of it has been checked."""
        with self._open(path) as db:
            if db is None:
                return None
            if db.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
                raise DamagedStore
            list(_rows(db, "TRUE", ()))
            return db.serialize()

    def _attempt(self, operation: Callable[[], T]) -> T | None:
        try:
            try:
                return operation()
            except DamagedStore:
                self._restore()
                return operation()
        except (OSError, sqlite3.Error, DamagedStore) as error:
            if not self._warned:
                self._warned = True
                cause = getattr(error, "strerror", None) or str(error) or "it is damaged"
                self.tell(
                    f"Progress cannot be saved to {self.path}: {cause}. You can play on. What you achieve is "
                    "kept until you quit, and is saved as soon as that is possible."
                )
            return None

    def _restore(self) -> None:
        image, kept = None, []
        with suppress(DamagedStore):
            image = self._image(self.backup)
        journal = self.path.with_name(f"{self.path.name}-journal")
        damaged = [path for path in (self.path, journal, *([] if image else [self.backup])) if path.exists()]
        try:
            kept = [set_aside(path) for path in damaged]
            for path in damaged:
                path.unlink(missing_ok=True)
            if image:
                write_atomically(self.path, image)
        except (OSError, Fault):
            self._in_memory = image or b""
        outcome = (
            "The backup is used instead." if image else "There is no usable backup, so profiles start afresh."
        )
        where = f" The damaged file is kept as {kept[0]}." if kept else ""
        self.tell(f"The profiles file was damaged or missing. {outcome}{where}")


def _constant(text: str) -> Change:
    return lambda _: json.loads(text)


def _apply(changes: list[Change], value: Value | None) -> Value | None:
    for change in changes:
        value = change(value)
    return value


def _checksum(row: tuple[object, ...]) -> int:
    """SQLite checks its structure, but would not notice a changed character."""
    return zlib.crc32("\0".join(map(str, row)).encode())


def _rows(
    db: sqlite3.Connection, where: str, values: tuple[str | None, ...]
) -> Iterator[tuple[Address, Value]]:
    query = f"SELECT owner, shelf, key, value, checksum FROM entry WHERE {where}"
    for owner, category, key, value, checksum in db.execute(query, values).fetchall():
        if checksum != _checksum((owner, category, key, value)):
            raise DamagedStore
        yield (owner, category, key), json.loads(value)
