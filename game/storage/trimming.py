"""Keeping a folder of the cache within its size."""

import math
import os
from pathlib import Path


def trim_folder(folder: Path, most_bytes: float = math.inf, most_files: float = math.inf) -> None:
    """The files that were touched longest ago go first."""
    total = 0
    newest_first = sorted(os.scandir(folder), key=lambda entry: entry.stat().st_mtime, reverse=True)
    for count, entry in enumerate(newest_first, 1):
        total += entry.stat().st_size
        if total > most_bytes or count > most_files:
            Path(entry).unlink()
