"""Whole-file reads and writes that fail with a plain message and never leave half a file."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from components.faults import Fault


def read_limited(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise Fault(f"cannot be read: {getattr(error, 'strerror', error)}", path) from error
    if len(content) > limit:
        raise Fault(f"is larger than the limit of {limit // 1024} KB", path)
    return content


def write_atomically(path: Path, content: bytes | str) -> None:
    """Replace `path`, making its folder if need be. A crash leaves the old file or the new one."""
    # Resolved, so that a symbolic link stays a link.
    target = Path(os.path.realpath(path))
    temporary = target.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise Fault(f"cannot be written: {error.strerror}", path) from error
