"""The mod that `chromentum mod new` writes."""

import json
import os
import re
from pathlib import Path

from components.core.faults import Fault
from game.chromentum.dialect import chromentum_dialect
from game.chromentum.files.level import format_level, parse_level
from game.chromentum.level_schema import level_schema
from game.mods.schema import mod_schema
from game.storage.atomic import write_atomically
from game.storage.paths import ASSETS

TEMPLATE = ASSETS / "new-mod"


def write_new_mod(folder: Path) -> Path:
    """Returns the sample level. The schemas go with it, so that an editor completes both files."""
    try:
        taken = os.path.lexists(folder) and any(folder.iterdir())
    except OSError as error:
        raise Fault(f"cannot hold a new mod: {error.strerror}", folder) from error
    if taken:
        raise Fault("already holds files; name a new or empty folder", folder)
    sample = folder / "levels" / "sample.yaml"
    # Named after the folder, so that two new mods can be loaded together.
    words = re.findall("[a-z0-9]+", folder.resolve().name.lower()[:30])
    manifest = (TEMPLATE / "mod.yaml").read_text("utf-8")
    manifest = manifest.replace("Spring:", f"Spring{''.join(words).title()}:")
    write_atomically(folder / "mod.yaml", manifest.replace("spring:", f"{'-'.join(['spring', *words])}:"))
    for name, schema in (("mod", mod_schema(chromentum_dialect())), ("level", level_schema())):
        write_atomically(folder / ".schemas" / f"{name}.json", json.dumps(schema, indent=2))
    level, catalogue = parse_level((TEMPLATE / "sample.yaml").read_bytes(), [folder])
    header = "# yaml-language-server: $schema=../.schemas/level.json\n"
    write_atomically(sample, header + format_level(level, catalogue))
    return sample
