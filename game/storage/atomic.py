"""Whole-file reads and writes that fail with a plain message and never leave half a file."""

import os
import re
import secrets
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from components.core.faults import Fault, quoted

WINDOWS = os.name == "nt"
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)  # seconds between tries at a file that is in use
# Access denied, sharing violation and lock violation: what Windows says of a file that is open elsewhere.
_IN_USE = (5, 32, 33)
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)


def windows_name_problem(name: str) -> str | None:
    """Why Windows cannot have a file or a folder of this name, if it cannot."""
    if device := _DEVICE.match(name):
        return f"Windows keeps the name {quoted(device[1])} for a device"
    if sign := re.search(r'[\x00-\x1f<>:"|?*]', name):
        return f"Windows allows no {quoted(sign[0])} in a name"
    if name.endswith((".", " ")) and name != "..":
        return "Windows allows no dot or space at the end of a name"
    return None


def check_name(path: Path) -> None:
    """Windows would open a device for such a name, or use another name than the one given."""
    if "\0" in str(path):
        raise Fault("is not a usable file name; choose another", str(path).replace("\0", ""))
    if WINDOWS:
        place = PureWindowsPath(str(path))
        for name in place.parts[bool(place.anchor) :]:
            if problem := windows_name_problem(name):
                raise Fault(f"is not a usable file name: {problem}; choose another", path)


def _in_use(error: Exception) -> bool:
    return getattr(error, "winerror", None) in _IN_USE


def retry_while_in_use(operation: Callable[[], object]) -> None:
    """Windows cannot move or replace an open file, and virus scanners open each new one for a moment."""
    for pause in PAUSES:
        try:
            operation()
            return
        except OSError as error:
            if not _in_use(error):
                raise
        time.sleep(pause)
    operation()


def cause_of(error: Exception) -> str:
    if _in_use(error):
        return "another program has it open, or it is protected; close it there and try again"
    return getattr(error, "strerror", None) or str(error)


def read_limited(path: Path, limit: int) -> bytes:
    check_name(path)
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise Fault(f"cannot be read: {cause_of(error)}", path) from error
    if len(content) > limit:
        raise Fault(f"is larger than the limit of {limit // 1024} KB", path)
    return content


def write_atomically(path: Path, content: bytes | str) -> None:
    """Replace `path`, making its folder if need be. A crash leaves the old file or the new one."""
    check_name(path)
    temporary = None
    try:
        # Resolved, so that a symbolic link stays a link.
        target = Path(os.path.realpath(path))
        if target.is_dir():
            raise Fault("cannot be written: it is a folder", path)
        if target.is_file() and not os.access(target, os.W_OK):
            raise Fault("cannot be written: it is read-only", path)
        target.parent.mkdir(parents=True, exist_ok=True)
        temporary = fresh = target.parent / f".{secrets.token_hex(6)}.tmp"
        with fresh.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, fresh)
        retry_while_in_use(lambda: fresh.replace(target))
    except (OSError, ValueError) as error:
        if temporary:
            with suppress(OSError):
                temporary.unlink()
        raise Fault(f"cannot be written: {cause_of(error)}", path) from error
