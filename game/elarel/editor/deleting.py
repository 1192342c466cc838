"""Deleting a level, which only moves its files aside."""

import os
from pathlib import Path

from game.elarel.editor.map_document import KIND
from game.elarel.files.map_files import is_another_file, notes_file
from game.kit.deleted import free_stem, move
from game.kit.drafts import drafts_for
from game.storage.atomic import read_limited, write_atomically
from game.storage.level_files import text_level_beside
from game.storage.paths import deleted_folder
from game.storage.yaml_document import MAX_BYTES


def delete_map(path: Path) -> Path:
    """Move a map and its notes to the deleted folder, over nothing that is there. Returns where it is."""
    folder, notes, stem = deleted_folder(), notes_file(path), free_stem(path.stem)
    target = move(path, folder / f"{stem}.txt")
    if os.path.lexists(notes) and not is_another_file(notes):
        # level1 and level1.txt share their notes.
        if text_level_beside(notes):
            write_atomically(folder / (stem + notes.suffix), read_limited(notes, MAX_BYTES))
        else:
            move(notes, folder / (stem + notes.suffix))
    # Or else they would be offered for the next level to take this name.
    for number, draft in enumerate(drafts_for(KIND, path), 1):
        move(draft.file, folder / f"{stem}.draft{number if number > 1 else ''}.json")
    return target
