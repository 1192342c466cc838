"""The pictures for the shipped levels' cards, which `scripts/card_pictures.py` draws ahead of time."""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from PIL import Image

from game.storage.paths import ASSETS, SHIPPED_LEVELS, SHIPPED_MODS

ROOT = ASSETS.parent


@dataclass
class ShippedPictures:
    """One game's folder of pictures. `art` names the sources of their look, as patterns from the root.

    A picture is named after its level's contents, and the folder holds a digest of the art that drew it.
    So after a change to either there is no picture, and never a stale one.
    """

    folder: Path
    art: Sequence[str]

    @property
    def art_file(self) -> Path:
        return self.folder / "art.digest"

    @cached_property
    def art_digest(self) -> str:
        return _digest(path for pattern in self.art for path in ROOT.glob(pattern))

    @property
    def current(self) -> bool:
        with suppress(OSError):
            return self.art_file.read_bytes().strip() == self.art_digest.encode()
        return False

    def file_for(self, level: Path) -> Path:
        """Raises OSError. A map's notes count as part of it."""
        parts = dict.fromkeys((level, level.with_suffix(".yaml")))
        content = b"".join(part.read_bytes() for part in parts if part == level or part.exists())
        if SHIPPED_MODS in level.parents or b"mods" in content:
            content += (_mods_digest(SHIPPED_MODS) + _mods_digest(level.parent / "mods")).encode()
        return self.folder / f"{hashlib.sha256(content).hexdigest()[:16]}.webp"

    def load(self, level: Path) -> Image.Image | None:
        """None for a level of the user's, whose mods may be any."""
        if {SHIPPED_LEVELS, SHIPPED_MODS}.isdisjoint(level.parents) or not self.current:
            return None
        with suppress(OSError), Image.open(self.file_for(level), formats=["WEBP"]) as image:
            return image.convert("RGBA")
        return None


@cache
def _mods_digest(folder: Path) -> str:
    return _digest(path for path in folder.rglob("*.*") if "levels" not in path.relative_to(folder).parts)


def _digest(paths: Iterable[Path]) -> str:
    """Of contents alone, since an installation has other dates, and of nothing that a system leaves about."""
    files = (path for path in paths if path.is_file() and path.suffix not in (".pyc", ".db", ".ini"))
    each = sorted(hashlib.sha256(path.read_bytes()).digest() for path in files if path.name[0] != ".")
    return hashlib.sha256(b"".join(each)).hexdigest()[:32]
