"""The mod that `chromentum mod new` writes."""

import json
import os
from pathlib import Path

from components.faults import Fault
from game.files.atomic import write_atomically
from game.files.level import format_level, parse_level
from game.files.paths import ASSETS
from game.mods.schema import level_schema, mod_schema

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
    write_atomically(folder / "mod.yaml", (TEMPLATE / "mod.yaml").read_bytes())
    for name, schema in (("mod", mod_schema()), ("level", level_schema())):
        write_atomically(folder / ".schemas" / f"{name}.json", json.dumps(schema, indent=2))
    level, catalogue = parse_level((TEMPLATE / "sample.yaml").read_bytes(), [folder])
    header = "# yaml-language-server: $schema=../.schemas/level.json\n"
    write_atomically(sample, header + format_level(level, catalogue))
    return sample
