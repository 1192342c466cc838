"""The mod that `chromentum mod new` writes."""

import json
import os
import re
import zlib
from pathlib import Path

from components.core.faults import Fault
from game.chromentum.dialect import chromentum_dialect
from game.chromentum.files.level import format_level, parse_level
from game.chromentum.level_schema import level_schema
from game.mods.schema import mod_schema
from game.storage.atomic import write_atomically
from game.storage.paths import ASSETS

TEMPLATE = ASSETS / "new-mod"
_MOST_LETTERS = 24


def write_new_mod(folder: Path) -> Path:
    """Returns the sample level. The schemas go with it, so that an editor completes both files."""
    try:
        taken = os.path.lexists(folder) and any(folder.iterdir())
    except OSError as error:
        raise Fault(f"cannot hold a new mod: {error.strerror}", folder) from error
    if taken:
        raise Fault("already holds files; name a new or empty folder", folder)
    sample = folder / "levels" / "sample.yaml"
    words = _piece_words(folder.resolve().name)
    manifest = (TEMPLATE / "mod.yaml").read_text("utf-8")
    manifest = manifest.replace("Spring:", f"{''.join(map(str.capitalize, words))}:")
    write_atomically(folder / "mod.yaml", manifest.replace("spring:", f"{'-'.join(words)}:"))
    for name, schema in (("mod", mod_schema(chromentum_dialect())), ("level", level_schema())):
        write_atomically(folder / ".schemas" / f"{name}.json", json.dumps(schema, indent=2))
    level, catalogue = parse_level((TEMPLATE / "sample.yaml").read_bytes(), [folder])
    header = "# yaml-language-server: $schema=../.schemas/level.json\n"
    write_atomically(sample, header + format_level(level, catalogue))
    return sample


def _piece_words(folder_name: str) -> list[str]:
    """The words of the sample piece's name. They follow the folder's, so that two new mods load together."""
    kept = folder_name.lower()[:_MOST_LETTERS]
    words = re.findall("[a-z0-9]+", kept)
    if not ("spring" in kept and words[0][0].isalpha()):
        words.insert(0, "spring")
    if not folder_name.isascii() or len(folder_name) > _MOST_LETTERS:
        # What was left out may be all that tells two folders apart.
        words.append(str(zlib.crc32(os.fsencode(folder_name)) % 10_000))
    return words
