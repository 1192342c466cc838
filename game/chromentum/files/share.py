"""A level as a short ASCII code: a version, then its file, compressed, in Base64."""

import base64
import re
import zlib
from dataclasses import replace

from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.faults import Fault
from game.chromentum.files.level import format_level
from game.storage.models import FORMAT
from game.storage.yaml_document import MAX_BYTES

MAX_CODE = 100_000
_CODE = re.compile(r"CHR([0-9]{1,6}):([A-Za-z0-9+/]*)")
_DAMAGED = "The level code is damaged or cut short. Copy the whole of it again."


def level_code(level: Level, catalogue: Catalogue) -> str:
    """A proof does not travel: whoever pastes the code has no reason to believe it."""
    text = format_level(replace(level, proved=False, claim=None), catalogue)
    head, mark, board = text.rpartition("\nboard: |\n")
    # Lined-up columns are for people, and would only lengthen the code.
    text = head + mark + re.sub(r"(?<=\S) +", " ", board)
    return f"CHR{FORMAT}:{base64.b64encode(zlib.compress(text.encode(), 9)).decode().rstrip('=')}"


def read_code(pasted: str) -> bytes:
    """The level file in a code, which may be wrapped over lines or stand among other words."""
    if len(pasted) > MAX_CODE:
        raise Fault(f"That is too long for a level code, which has at most {MAX_CODE:,} characters.")
    found = _CODE.search(re.sub(r"[\s>\u00ad\u200b]", "", pasted))
    if not found:
        raise Fault(f"That is not a level code. One starts with CHR{FORMAT}:")
    if int(found[1]) != FORMAT:
        raise Fault(f"The level code has format {found[1]}, and this game reads format {FORMAT}; update it.")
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
