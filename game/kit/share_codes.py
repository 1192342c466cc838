"""A level of any game as a short ASCII code: its game and format, then its file, compressed, in Base64."""

import base64
import re
import zlib

from components.core.faults import Fault
from game.mods.carried import CARRYING_FORMAT
from game.storage.models import FORMAT
from game.storage.yaml_document import MAX_BYTES

MAX_CODE = 100_000
_UNSEEN = re.compile(r"[\s>\u00ad\u200b]")
_DAMAGED = "The level code is damaged or cut short. Copy the whole of it again."


class ShareCodes:
    """The codes of one game, which start with its `prefix`."""

    def __init__(self, prefix: str) -> None:
        self._prefix, self._pattern = prefix, re.compile(prefix + r"([0-9]{1,6}):([A-Za-z0-9+/]*)")

    def make(self, content: bytes, version: int) -> bytes:
        packed = base64.b64encode(zlib.compress(content, 9)).rstrip(b"=")
        code = f"{self._prefix}{version}:".encode() + packed
        if len(code) > MAX_CODE:
            cause = f"With its mods, the level's code would be over the limit of {MAX_CODE:,} characters."
            raise Fault(f"{cause} Export it as a file.")
        return code

    def found_in(self, text: str) -> bool:
        return bool(self._pattern.search(_UNSEEN.sub("", text[: MAX_CODE + 1])))

    def read(self, pasted: str) -> bytes:
        """The level file in a code, which may be wrapped over lines or stand among other words."""
        if len(pasted) > MAX_CODE:
            raise Fault(f"That is too long for a level code, which has at most {MAX_CODE:,} characters.")
        found = self._pattern.search(_UNSEEN.sub("", pasted))
        if not found:
            starts = f"{self._prefix}{FORMAT}: or {self._prefix}{CARRYING_FORMAT}:"
            raise Fault(f"That is not a level code. One starts with {starts}")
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


def told_of_code(fault: Fault) -> Fault:
    """A fault in a code's level, whose lines nobody can see."""
    if fault.file is not None or fault.line is None:
        return fault
    return Fault(f"In the code's level: {fault.cause}")
