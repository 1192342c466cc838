"""Deleting a level, which only moves its files aside."""

import os
import shutil
from itertools import count
from pathlib import Path

from components.faults import Fault
from game.editor.drafts import draft_for
from game.elarel.desk import KIND
from game.elarel.files import is_another_file, notes_file
from game.elarel.names import map_beside
from game.files.paths import deleted_folder

_DRAFT = ".draft.json"


def delete_map(path: Path) -> Path:
    """Move a map and its notes to the deleted folder, over nothing that is there. Returns where it is."""
    folder, notes = deleted_folder(), notes_file(path)
    stems = (path.stem if number == 1 else f"{path.stem}-{number}" for number in count(1))
    endings = (".txt", ".yaml", ".yml", _DRAFT)
    stem = next(s for s in stems if not any(os.path.lexists(folder / (s + ending)) for ending in endings))
    target = folder / f"{stem}.txt"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        shutil.move(path, target)
        if os.path.lexists(notes) and not is_another_file(notes):
            # level1 and level1.txt share their notes.
            (shutil.copy if map_beside(notes) else shutil.move)(notes, folder / (stem + notes.suffix))
        # Or else it would be offered for the next level to take this name.
        if draft := draft_for(KIND, path):
            shutil.move(draft.file, folder / (stem + _DRAFT))
    except OSError as error:
        raise Fault(f"could not be moved to {folder}: {error.strerror}", path) from error
    return target
