"""Digests of source code, by which a cache tells that the code that filled it has changed."""

import hashlib
from pathlib import Path


def source_digest(*folders: Path) -> bytes:
    sources = sorted(path for folder in folders for path in folder.rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).digest()
