"""A folder's files, read into memory to be compared, copied or packed."""

import os
from pathlib import Path

from game.storage.archives import MAX_SIZE, check_size
from game.storage.atomic import read_limited
from game.storage.level_files import is_text_level
from game.storage.names import is_clutter, yaml_stem

FolderFiles = dict[str, bytes]  # by their place in the folder


def files_in(folder: Path, with_code: bool = False) -> FolderFiles:
    """All that the game can use in a folder, within the limits of a zip."""
    paths, size = [], 0
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_clutter(name)]
        for path in (Path(parent, name) for name in names if not is_clutter(name)):
            is_data = yaml_stem(path.name) or is_text_level(path) or path.suffix.lower() in (".png", ".wav")
            if (is_data or with_code) and path.is_file() and path.resolve().is_relative_to(folder.resolve()):
                paths.append(path)
                check_size(len(paths), size := size + path.stat().st_size, folder)
    return {path.relative_to(folder).as_posix(): read_limited(path, MAX_SIZE) for path in sorted(paths)}
