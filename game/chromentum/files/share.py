"""Chromentum's share codes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from game.chromentum.files.level import format_level
from game.kit.carrying import needs_of
from game.kit.needed_mods import NeededMods, with_mods_inside
from game.kit.share_codes import ShareCodes
from game.kit.transfer import Export
from game.mods.carried import CARRYING_FORMAT
from game.storage.models import FORMAT

_CODES = ShareCodes("CHR")
holds_code, read_code = _CODES.found_in, _CODES.read


def level_code(
    level: Level, catalogue: Catalogue, near: Path | None = None, given: Sequence[Path] = ()
) -> Export:
    """With the YAML mods that it needs, which are found from `near` and among the `given`.

    A proof does not travel: whoever pastes the code has no reason to believe it.
    """
    text = format_level(replace(level, proved=False, claim=None), catalogue)
    # Lined-up columns are for people, and would only lengthen the code.
    text = re.sub(r"(?m)^board: \|\n( .*\n)+", lambda board: re.sub(r"(?<=\S) +", " ", board[0]), text)
    content = with_mods_inside(text.encode(), near, needed := NeededMods(given))
    carried = needs_of(content).carried
    is_first_format = not carried and text.startswith(f"format: {FORMAT}\n")
    return Export(
        _CODES.make(content, FORMAT if is_first_format else CARRYING_FORMAT), carried, needed.python
    )
