"""A level as a short ASCII code: a version, then its file, compressed, in Base64."""

import base64
import re
import zlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.faults import Fault
from game.chromentum.files.level import format_level
from game.kit.carrying import needs_of
from game.kit.needed_mods import NeededMods, with_mods_inside
from game.kit.transfer import Export
from game.mods.carried import CARRYING_FORMAT
from game.storage.models import FORMAT
from game.storage.yaml_document import MAX_BYTES

MAX_CODE = 100_000
_CODE = re.compile(r"CHR([0-9]{1,6}):([A-Za-z0-9+/]*)")
_UNSEEN = re.compile(r"[\s>\u00ad\u200b]")
_DAMAGED = "The level code is damaged or cut short. Copy the whole of it again."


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
    carried, packed = needs_of(content).carried, base64.b64encode(zlib.compress(content, 9)).rstrip(b"=")
    is_first_format = not carried and text.startswith(f"format: {FORMAT}\n")
    code = b"CHR%d:%s" % (FORMAT if is_first_format else CARRYING_FORMAT, packed)
    if len(code) > MAX_CODE:
        cause = f"With its mods, the level's code would be over the limit of {MAX_CODE:,} characters."
        raise Fault(f"{cause} Export it as a file.")
    return Export(code, carried, needed.python)


def holds_code(text: str) -> bool:
    return bool(_CODE.search(_UNSEEN.sub("", text[: MAX_CODE + 1])))


def told_of_code(fault: Fault) -> Fault:
    """A fault in a code's level, whose lines nobody can see."""
    if fault.file is not None or fault.line is None:
        return fault
    return Fault(f"In the code's level: {fault.cause}")


def read_code(pasted: str) -> bytes:
    """The level file in a code, which may be wrapped over lines or stand among other words."""
    if len(pasted) > MAX_CODE:
        raise Fault(f"That is too long for a level code, which has at most {MAX_CODE:,} characters.")
    found = _CODE.search(_UNSEEN.sub("", pasted))
    if not found:
        raise Fault(f"That is not a level code. One starts with CHR{FORMAT}: or CHR{CARRYING_FORMAT}:")
    if int(found[1]) not in (FORMAT, CARRYING_FORMAT):
        cause = f"The level code has format {found[1]}, and this game reads format {CARRYING_FORMAT}"
        raise Fault(f"{cause}; update it.")
    # The compressed data marks its own end, so neither this padding nor words after the code are read.
    padded = found[2] + "A" * (-len(found[2]) % 4)
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(base64.b64decode(padded), MAX_BYTES + 1)
    except zlib.error:
        raise Fault(_DAMAGED) from None
    if len(content) > MAX_BYTES:
        raise Fault(f"The level in that code is larger than the limit of {MAX_BYTES // 1024} KB.")
    if not inflater.eof:
        raise Fault(_DAMAGED)
    return content
