"""Which of the user's levels the editor last had open. Losing this costs nothing, so it is cached."""

import os
from contextlib import suppress
from pathlib import Path

from components.core.faults import Fault
from game.chromentum.editor.level_document import Slot
from game.storage.atomic import read_limited, write_atomically
from game.storage.paths import cache_folder, user_levels

LONGEST_PATH = 1 << 16


def _file() -> Path:
    return cache_folder() / "last-edited"


def _is_own(slot: Slot) -> bool:
    return bool(slot.path and slot.levelset and slot.levelset.folder.parent == user_levels())


def keep_bookmark(slot: Slot) -> None:
    if slot.path and _is_own(slot):
        with suppress(Fault):
            write_atomically(_file(), os.fsencode(slot.path))


def bookmarked() -> Slot | None:
    """None if the level has since left its Levelset."""
    with suppress(Fault, ValueError):
        slot = Slot.of(Path(os.fsdecode(read_limited(_file(), LONGEST_PATH))))
        return slot if _is_own(slot) else None
    return None
