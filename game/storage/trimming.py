"""Keeping a folder of the cache within its size."""

import os
from pathlib import Path


def trim_folder(folder: Path, most_bytes: int) -> None:
    """The files that were touched longest ago go first."""
    total = 0
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.stat().st_mtime, reverse=True):
        total += entry.stat().st_size
        if total > most_bytes:
            Path(entry).unlink()
